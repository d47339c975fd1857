//! The wait for a room.

use std::time::Duration;

use macroquad::input::KeyCode;
use macroquad::math::Rect;

use super::backdrop::{Mood, backdrop};
use super::visit::Scene;
use crate::app::Step;
use crate::app::paint::{STAGE, Style, theme};
use crate::app::ui::{Button, Ui};
use crate::play::Destination;

const COLUMN: Rect = Rect { x: 450.0, y: 0.0, w: 380.0, h: 50.0 };
const SLOW_CONNECTION: Duration = Duration::from_secs(12);

pub(super) fn connecting(
    ui: &mut Ui,
    Scene { client, now, .. }: Scene,
    destination: Option<&Destination>,
) -> Option<Step> {
    backdrop(ui, Mood::Festive);
    let code = destination?.code.to_string();
    ui.canvas.text(
        &ui.strings.with("connecting-title", code),
        Rect { y: 240.0, h: 50.0, ..STAGE },
        Style::HEADING.centred(),
    );
    let (status, done) = match client.progress() {
        None => (ui.tr("connecting-server"), 0.1),
        Some((reached, all)) => {
            let status = ui
                .strings
                .get("connecting-players", &[("reached", reached.into()), ("all", all.into())]);
            (status, (reached as f32 + 1.0) / (all as f32 + 2.0))
        }
    };
    ui.canvas.text(
        &status,
        Rect { y: 300.0, h: 30.0, ..STAGE },
        Style::BODY.color(theme::DIM).centred(),
    );
    let bar = Rect { y: 350.0, h: 10.0, ..COLUMN };
    ui.canvas.round(bar, 5.0, theme::RAISED);
    let glow = 0.75 + 0.25 * (ui.seconds() * 4.0).sin();
    ui.canvas.round(Rect { w: bar.w * done, ..bar }, 5.0, theme::ACCENT.with_alpha(glow));
    if now >= SLOW_CONNECTION {
        let style = Style::sized(17.0).color(theme::DIM).centred();
        ui.canvas.paragraph(&ui.tr("connecting-slow"), Rect::new(400.0, 480.0, 480.0, 0.0), style);
    }
    let cancel = Button::new(ui.tr("button-cancel")).hotkey(KeyCode::Escape);
    ui.button(Rect { y: 400.0, ..COLUMN }, cancel).then_some(Step::ToMenu)
}
