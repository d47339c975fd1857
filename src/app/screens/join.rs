//! Asks for a nickname, a code and a server.

use macroquad::input::KeyCode;
use macroquad::math::Rect;
use stackmates_signaling::{DEFAULT_PORT, RoomCode};

use super::menu::{COLUMN, backdrop, keep_nickname, labelled_row, nickname_field};
use crate::app::paint::{STAGE, Style, theme};
use crate::app::ui::{Button, Field, Ui};
use crate::app::{Home, Step};
use crate::net::ServerUrl;
use crate::play::Destination;
use crate::sim::Preset;

const MAX_ADDRESS_CHARS: usize = 200;
const CODE_Y: f32 = 312.0;
const SERVER_Y: f32 = 408.0;

pub struct JoinForm {
    nickname: Field,
    /// It also takes a whole link.
    code: Field,
    server: Field,
    problem: Option<&'static str>,
}

fn server_field(server: &ServerUrl) -> Field {
    Field::new(server.short(), MAX_ADDRESS_CHARS)
}

impl JoinForm {
    pub(in crate::app) fn new(code: &str, home: &Home) -> Self {
        let server =
            server_field(&home.last_server().unwrap_or(ServerUrl::this_computer(DEFAULT_PORT)));
        Self {
            nickname: nickname_field(home),
            code: Field::new(code, MAX_ADDRESS_CHARS),
            server,
            problem: None,
        }
    }

    pub fn on(self, server: &ServerUrl) -> Self {
        Self { server: server_field(server), ..self }
    }

    pub(in crate::app) fn frame(&mut self, ui: &mut Ui, home: &mut Home) -> Option<Step> {
        backdrop(ui);
        ui.canvas.text(
            &ui.tr("menu-join"),
            Rect { y: 90.0, h: 60.0, ..STAGE },
            Style::sized(44.0).bold().centred(),
        );
        let mut is_submitted = false;
        for (label, hint, field, y) in [
            ("menu-nickname", "default-name", &mut self.nickname, 216.0),
            ("join-code", "join-code-hint", &mut self.code, CODE_Y),
            ("join-server", "join-server-hint", &mut self.server, SERVER_Y),
        ] {
            let (row, hint) = (labelled_row(ui, label, y), ui.tr(hint));
            is_submitted |= ui.field(row, field, &hint, label == "join-code");
        }
        if let Some(problem) = self.problem {
            ui.canvas.text(
                &ui.tr(problem),
                Rect { y: 468.0, h: 30.0, ..STAGE },
                Style::sized(17.0).color(theme::HARM).centred(),
            );
        }
        is_submitted |= ui.button(
            Rect { y: 508.0, ..COLUMN },
            Button::new(ui.tr("join-go")).lit(Some(theme::ACCENT)),
        );
        if ui.button(
            Rect { y: 570.0, ..COLUMN },
            Button::new(ui.tr("button-back")).hotkey(KeyCode::Escape, "Esc"),
        ) {
            return Some(Step::ToMenu);
        }
        let destination = is_submitted.then(|| self.destination())?;
        if let Err((problem, y)) = destination {
            self.problem = Some(problem);
            ui.focus(Some(Rect { y, ..COLUMN }));
        }
        keep_nickname(&self.nickname, home);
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
