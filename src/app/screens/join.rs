//! Asks for a code and a server.

use macroquad::input::KeyCode;
use macroquad::math::Rect;
use stackmates_signaling::{DEFAULT_PORT, RoomCode};

use super::backdrop::{Mood, backdrop};
use crate::app::Step;
use crate::app::paint::{STAGE, Style, theme};
use crate::app::ui::{Button, Field, Ui, columns, inset};
use crate::net::ServerUrl;
use crate::play::Destination;
use crate::sim::Preset;

const MAX_ADDRESS_CHARS: usize = 200;
const PANEL: Rect = Rect { x: 360.0, y: 130.0, w: 560.0, h: 350.0 };
const COLUMN: Rect = Rect { x: PANEL.x + 28.0, y: 0.0, w: PANEL.w - 56.0, h: 50.0 };
const CODE_Y: f32 = 182.0;
const SERVER_Y: f32 = 278.0;

pub struct JoinForm {
    /// It also takes a whole link.
    code: Field,
    server: Field,
    problem: Option<&'static str>,
}

impl JoinForm {
    pub fn new(code: &str, server: Option<ServerUrl>) -> Self {
        let server = server.unwrap_or(ServerUrl::this_computer(DEFAULT_PORT));
        let [code, server] = [code, server.short()].map(|text| Field::new(text, MAX_ADDRESS_CHARS));
        Self { code, server, problem: None }
    }

    pub(in crate::app) fn frame(&mut self, ui: &mut Ui) -> Option<Step> {
        backdrop(ui, Mood::Festive);
        ui.canvas.text(
            &ui.tr("menu-join"),
            Rect { y: 50.0, h: 60.0, ..STAGE },
            Style::sized(44.0).bold().centred(),
        );
        ui.panel(PANEL);
        let mut is_submitted = false;
        for (label, hint, field, y) in [
            ("join-code", "join-code-hint", &mut self.code, CODE_Y),
            ("join-server", "join-server-hint", &mut self.server, SERVER_Y),
        ] {
            ui.canvas.text(&ui.tr(label), Rect { y: y - 28.0, h: 24.0, ..COLUMN }, Style::SMALL);
            is_submitted |= ui.field(Rect { y, ..COLUMN }, field, &ui.tr(hint), true);
        }
        if let Some(problem) = self.problem {
            let place = inset(Rect { y: SERVER_Y + 62.0, ..COLUMN }, 2.0, 0.0);
            ui.canvas.paragraph(&ui.tr(problem), place, Style::sized(17.0).color(theme::HARM));
        }
        let buttons: Vec<_> = columns(Rect { y: PANEL.bottom() - 76.0, ..COLUMN }, 2).collect();
        is_submitted |=
            ui.button(buttons[1], Button::new(ui.tr("join-go")).lit(Some(theme::ACCENT)));
        if ui.button(buttons[0], Button::new(ui.tr("button-back")).hotkey(KeyCode::Escape)) {
            return Some(Step::ToMenu);
        }
        let destination = is_submitted.then(|| self.destination())?;
        if let Err((problem, y)) = destination {
            self.problem = Some(problem);
            ui.focus(Rect { y, ..COLUMN });
        }
        Some(Step::Enter(destination.ok()?, Preset::default().into()))
    }

    /// A failure comes with its message and the place of its field.
    fn destination(&self) -> Result<Destination, (&'static str, f32)> {
        let (server, code) = match ServerUrl::from_link(self.code.text()) {
            Some(linked) => linked,
            None => {
                let code: RoomCode =
                    self.code.text().parse().map_err(|_| ("join-bad-code", CODE_Y))?;
                (self.server.text().parse().map_err(|_| ("join-bad-server", SERVER_Y))?, code)
            }
        };
        Ok(Destination::new(vec![server], code, false))
    }
}
