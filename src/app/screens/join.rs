//! Asks for a code and a server.

use macroquad::input::KeyCode;
use macroquad::math::Rect;
use stackmates_signaling::{DEFAULT_PORT, RoomCode};

use super::backdrop::{Mood, backdrop};
use crate::app::Step;
use crate::app::paint::{Style, theme};
use crate::app::ui::{Button, Field, Ui, columns, inset};
use crate::net::ServerUrl;
use crate::play::Destination;
use crate::sim::Preset;

const MAX_ADDRESS_CHARS: usize = 200;
/// The stage under either is free, and has the height for a heading and four rows.
const WIDE_PANEL: Rect = Rect::new(360.0, 110.0, 560.0, 350.0);
const UPRIGHT_PANEL: Rect = Rect::new(12.0, 110.0, 456.0, 350.0);
const CODE_Y: f32 = 162.0;
const SERVER_Y: f32 = 258.0;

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
            Rect { y: 34.0, h: 60.0, ..ui.canvas.stage() },
            Style::sized(44.0).bold().centred(),
        );
        let panel = ui.by_shape(WIDE_PANEL, UPRIGHT_PANEL);
        let column = Rect { h: 50.0, ..inset(panel, 28.0, 0.0) };
        ui.panel(panel);
        let mut is_submitted = false;
        for (label, hint, field, y) in [
            ("join-code", "join-code-hint", &mut self.code, CODE_Y),
            ("join-server", "join-server-hint", &mut self.server, SERVER_Y),
        ] {
            ui.canvas.text(&ui.tr(label), Rect { y: y - 28.0, h: 24.0, ..column }, Style::SMALL);
            is_submitted |= ui.field(Rect { y, ..column }, field, &ui.tr(hint), true);
        }
        if let Some(problem) = self.problem {
            let place = inset(Rect { y: SERVER_Y + 62.0, ..column }, 2.0, 0.0);
            ui.canvas.paragraph(&ui.tr(problem), place, Style::sized(17.0).color(theme::HARM));
        }
        let buttons: Vec<_> = columns(Rect { y: panel.bottom() - 76.0, ..column }, 2).collect();
        is_submitted |=
            ui.button(buttons[1], Button::new(ui.tr("join-go")).lit(Some(theme::ACCENT)));
        if ui.button(buttons[0], Button::new(ui.tr("button-back")).hotkey(KeyCode::Escape)) {
            return Some(Step::ToMenu);
        }
        let destination = is_submitted.then(|| self.destination())?;
        if let Err((problem, y)) = destination {
            self.problem = Some(problem);
            ui.focus(Rect { y, ..column });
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
