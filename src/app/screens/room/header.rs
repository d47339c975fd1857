//! The top of the room: what friends need in order to join, and the way out.

use std::time::Duration;

use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};
use stackmates_signaling::RoomCode;

use crate::app::paint::{Art, Style, theme};
use crate::app::ui::{Button, Ui};
use crate::net::ServerUrl;
use crate::room::RoomState;

const COPIED_SHOWN: Duration = Duration::from_secs(2);

pub struct Invitation {
    code: String,
    addresses: Vec<String>,
    pub link: String,
}

impl Invitation {
    /// There is at least one of `servers`, and the likeliest is first.
    pub fn new(code: &RoomCode, servers: &[ServerUrl]) -> Self {
        let addresses = servers.iter().map(|server| server.short().to_owned()).collect();
        Self { code: code.to_string(), addresses, link: servers[0].link(code) }
    }
}

#[derive(Default)]
pub(super) struct Header {
    copied_until: Duration,
}

impl Header {
    /// Says whether the player wants to leave.
    pub fn frame(
        &mut self,
        ui: &mut Ui,
        invitation: Option<&Invitation>,
        state: &RoomState,
        has_server: bool,
    ) -> bool {
        let (label, value) =
            (Rect::new(24.0, 16.0, 620.0, 24.0), Rect::new(24.0, 40.0, 620.0, 48.0));
        if let Some(Invitation { code, addresses, link }) = invitation {
            ui.canvas.text(&ui.tr("room-code"), label, Style::SMALL);
            let code_style =
                Style::sized(if code.len() > 10 { 28.0 } else { 40.0 }).bold().color(theme::ACCENT);
            let mut x = value.x + ui.canvas.text(code, value, code_style).max(120.0) + 10.0;
            if state.locked {
                ui.canvas.art(Art::Lock, vec2(x + 12.0, value.center().y), 26.0, theme::ACCENT);
            }
            x += 40.0;
            let (caption, color) = if has_server {
                ("room-address", theme::DIM)
            } else {
                ("room-server-lost", theme::HARM)
            };
            ui.canvas.text(
                &ui.tr(caption),
                Rect { x, w: 876.0 - x, ..label },
                Style::SMALL.color(color),
            );
            let addresses: Vec<_> = addresses.iter().map(String::as_str).collect();
            let (place, style) = (Rect { x, w: 876.0 - x, ..value }, Style::sized(24.0));
            match addresses[..] {
                [only] => _ = ui.canvas.text(only, place, style),
                _ => ui.names(&addresses, place, style),
            }
            let copy = if ui.now < self.copied_until { "room-copied" } else { "room-copy" };
            if ui.button(
                Rect::new(892.0, 34.0, 204.0, 44.0),
                Button::new(ui.tr(copy)).hotkey(KeyCode::I),
            ) {
                (ui.clipboard.write)(link);
                self.copied_until = ui.now + COPIED_SHOWN;
            }
        } else {
            ui.canvas.text(&ui.tr("room-offline-note"), label, Style::SMALL);
            ui.canvas.text(&ui.tr("menu-together"), value, Style::sized(36.0).bold());
        }
        ui.button(
            Rect::new(1108.0, 34.0, 148.0, 44.0),
            Button::new(ui.tr("room-leave")).hotkey(KeyCode::Escape),
        )
    }
}
