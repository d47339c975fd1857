//! The wait for a room.

use std::time::Duration;

use macroquad::input::KeyCode;
use macroquad::math::Rect;

use super::backdrop::{Mood, backdrop};
use super::visit::Scene;
use crate::app::Step;
use crate::app::paint::{Style, theme};
use crate::app::ui::{Button, Ui, inset};
use crate::net::Destination;

const SLOW_CONNECTION: Duration = Duration::from_secs(12);

pub(super) fn connecting(
    ui: &mut Ui,
    Scene { client, now, .. }: Scene,
    destination: Option<&Destination>,
) -> Option<Step> {
    backdrop(ui, Mood::Festive);
    let stage = ui.canvas.stage();
    let centred =
        |y, w: f32, h| Rect { y, h, ..inset(stage, ((stage.w - w) / 2.0).max(16.0), 0.0) };
    let code = destination?.code.to_string();
    ui.canvas.text(
        &ui.strings.with("connecting-title", code),
        centred(240.0, stage.w, 50.0),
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
    ui.canvas.text(&status, centred(300.0, stage.w, 30.0), Style::BODY.color(theme::DIM).centred());
    let bar = centred(350.0, 380.0, 10.0);
    ui.canvas.round(bar, 5.0, theme::RAISED);
    let glow = 0.75 + 0.25 * (ui.seconds() * 4.0).sin();
    ui.canvas.round(Rect { w: bar.w * done, ..bar }, 5.0, theme::ACCENT.with_alpha(glow));
    if now >= SLOW_CONNECTION {
        let style = Style::sized(17.0).color(theme::DIM).centred();
        ui.canvas.paragraph(&ui.tr("connecting-slow"), centred(480.0, 480.0, 0.0), style);
    }
    let cancel = Button::new(ui.tr("button-cancel")).hotkey(KeyCode::Escape);
    ui.button(centred(400.0, 380.0, 50.0), cancel).then_some(Step::ToMenu)
}
