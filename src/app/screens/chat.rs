//! The chat: one box that goes with the player from the room into the match and the results.

use std::time::Duration;

use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::{Rect, vec2};

use super::chat_log::{TEXT, draw_lines};
use crate::app::input::{Device, Event, Press};
use crate::app::paint::{Art, STAGE, theme};
use crate::app::sound::Cue;
use crate::app::ui::{Button, Field, Ui, after, inset};
use crate::room::Room;
use crate::store::{Key, PadButton};
use crate::text::ChatText;

const LATEST_SHOWN: Duration = Duration::from_secs(6);
const PAGE: usize = 5;
const FIELD_HEIGHT: f32 = 34.0;

#[derive(Default)]
pub struct ChatBox {
    field: Field,
    pub is_open: bool,
    /// A game key that is still held from before must not type.
    awaits_fresh_key: bool,
    team_only: bool,
    /// How many rows the view is above the newest.
    scrolled: usize,
    was_too_fast: bool,
    lines_seen: u64,
    heard_at: Option<Duration>,
    /// Where it was last drawn.
    panel: Rect,
}

impl ChatBox {
    pub fn new() -> Self {
        Self { field: Field::new("", ChatText::MAX_CHARS), ..Self::default() }
    }

    /// Whether the player is typing or reading back, and could use more room.
    pub fn is_in_use(&self) -> bool {
        self.is_open || self.scrolled > 0
    }

    pub fn open(&mut self) {
        (self.is_open, self.awaits_fresh_key) = (true, true);
    }

    /// Says whether it used `event`. While open it uses every key.
    pub fn handle(&mut self, event: Event, ui: &Ui, room: &mut Room, now: Duration) -> bool {
        match event {
            Event::Down(press) if self.is_open && press.name == Some(Key::Pad(PadButton::Y)) => {
                self.team_only ^= true
            }
            Event::Down(press) if press.is_function_key() => return false,
            Event::Down(Press { key: KeyCode::PageUp, .. }) => self.scrolled += PAGE,
            Event::Down(Press { key: KeyCode::PageDown, .. }) => {
                self.scrolled = self.scrolled.saturating_sub(PAGE)
            }
            _ if !self.is_open => return false,
            Event::Down(Press { key: KeyCode::Enter, is_repeat: true, .. }) => {}
            Event::Down(Press { key: KeyCode::Enter, .. }) => self.send(room, now),
            Event::Typed { is_repeat: true, .. } if self.awaits_fresh_key => {}
            Event::Down(Press { key: KeyCode::Escape, .. }) => self.is_open = false,
            Event::Down(Press { key: KeyCode::Tab, .. }) => self.team_only ^= true,
            Event::Down(_) | Event::Typed { .. } => {
                self.awaits_fresh_key &= !matches!(event, Event::Typed { .. });
                self.field.handle(event, ui.clipboard);
            }
            Event::Click(_, at) => {
                self.is_open = self.panel.contains(ui.canvas.to_stage(at));
                return false;
            }
            _ => return false,
        }
        true
    }

    /// For screens on which nothing else cares about the order of keys.
    pub fn take_events(&mut self, ui: &mut Ui, room: &mut Room, now: Duration) {
        if ui.is_live {
            let mut events = std::mem::take(&mut ui.events);
            events.retain(|&event| !self.handle(event, ui, room, now));
            ui.events = events;
            ui.pressed(KeyCode::Enter).then(|| self.open());
        }
    }

    fn send(&mut self, room: &mut Room, now: Duration) {
        let sent =
            self.field.text().parse().map_or(Ok(()), |text| room.say(text, self.team_only, now));
        self.was_too_fast = sent.is_err();
        if sent.is_ok() {
            self.field.clear();
            (self.is_open, self.scrolled) = (false, 0);
        }
    }

    /// Where there is no room for the box, its last rows show for a moment.
    pub fn draw_latest(&mut self, ui: &mut Ui, room: &Room) {
        self.hear(ui, room);
        if self.heard_at.is_some_and(|at| ui.now < at + LATEST_SHOWN) {
            let strip = Rect::new(STAGE.center().x - 400.0, 2.0, 800.0, 54.0);
            ui.canvas.framed(strip, 10.0, (2.0, theme::RAISED), theme::WELL);
            draw_lines(ui, inset(strip, 12.0, 5.0), room.chat().since(0), 0);
        }
    }

    fn hear(&mut self, ui: &mut Ui, room: &Room) {
        for line in room.chat().since(std::mem::replace(&mut self.lines_seen, room.chat().count()))
        {
            tracing::info!(?line, "chat");
            ui.play(Cue::Chat);
            self.heard_at = Some(ui.now);
        }
    }

    /// `opener` is the key that opens it.
    pub fn draw(&mut self, ui: &mut Ui, room: &Room, panel: Rect, opener: Vec<String>) {
        self.hear(ui, room);
        self.panel = panel;
        ui.panel(panel);
        let inside = inset(panel, 10.0, 10.0);
        let entry = Rect { y: inside.bottom() - FIELD_HEIGHT, h: FIELD_HEIGHT, ..inside };
        let mut log = Rect { h: inside.h - FIELD_HEIGHT - 6.0, ..inside };
        if self.is_open {
            log.h -= 30.0;
            self.draw_audience(ui, Rect { y: log.bottom() + 4.0, h: 26.0, ..inside });
        }
        if !self.is_open && ui.clicked(MouseButton::Left, entry) {
            self.open();
        }
        let hint = match opener.first() {
            Some(key) if !self.is_open => ui.strings.with("chat-hint", key.as_str()),
            _ => ui.tr("chat-open-hint"),
        };
        ui.draw_field(entry, &mut self.field, &hint, self.is_open && ui.is_live);
        ui.requests.caret.iter_mut().for_each(|caret| caret.is_modal |= self.is_open);
        if ui.is_hovered(panel)
            && let Some(turn) =
                ui.take(|event| if let Event::Wheel(turn) = event { Some(*turn) } else { None })
        {
            self.scrolled = self.scrolled.saturating_add_signed(2 * turn.signum() as isize);
        }
        self.draw_log(ui, room, inset(log, 2.0, 0.0));
    }

    fn draw_audience(&mut self, ui: &mut Ui, row: Rect) {
        if self.was_too_fast {
            ui.canvas.text(&ui.tr("chat-too-fast"), row, TEXT.color(theme::HARM));
            return;
        }
        self.team_only ^= ui.clicked(MouseButton::Left, row);
        let (label, color) = if self.team_only {
            ("chat-to-team", theme::HELP)
        } else {
            ("chat-to-all", theme::TEXT)
        };
        let switch =
            ui.menu_caps(&[if ui.device == Device::Keyboard { KeyCode::Tab } else { KeyCode::F1 }]);
        let width = ui.key_caps(&switch, vec2(row.x, row.center().y), theme::TEXT);
        ui.canvas.text(&ui.tr(label), after(row, width + 4.0), TEXT.color(color));
    }

    fn draw_log(&mut self, ui: &mut Ui, room: &Room, area: Rect) {
        self.scrolled = draw_lines(ui, area, room.chat().since(0), self.scrolled);
        let newest = Rect::new(area.right() - 96.0, area.bottom() - 30.0, 96.0, 28.0);
        if self.scrolled > 0
            && ui.button(newest, Button::new(ui.tr("chat-newest")).art(Art::Next, theme::ACCENT))
        {
            self.scrolled = 0;
        }
    }
}
