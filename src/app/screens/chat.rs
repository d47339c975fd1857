//! The chat: one box that goes with the player from the room into the match and the results.

use std::time::Duration;

use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::{Rect, vec2};

use crate::app::input::{Device, Event, Press};
use crate::app::paint::{Art, Style, theme};
use crate::app::sound::Cue;
use crate::app::ui::{Button, Field, Ui, after, inset};
use crate::room::{Line, Room};
use crate::sim::Team;
use crate::store::{Key, PadButton};
use crate::text::ChatText;

const TEXT: Style = Style::sized(16.0);
const EMBLEM: f32 = 16.0;
const PAGE: usize = 5;
const FIELD_HEIGHT: f32 = 34.0;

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
    /// Where it was last drawn.
    panel: Rect,
}

impl ChatBox {
    pub fn new() -> Self {
        let (is_open, awaits_fresh_key, team_only, scrolled, was_too_fast, lines_seen, panel) =
            Default::default();
        let field = Field::new("", ChatText::MAX_CHARS);
        Self {
            field,
            is_open,
            awaits_fresh_key,
            team_only,
            scrolled,
            was_too_fast,
            lines_seen,
            panel,
        }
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
            Event::Up(_) | Event::Wheel(_) | Event::FocusLost => return false,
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

    /// `opener` is the key that opens it.
    pub fn draw(&mut self, ui: &mut Ui, room: &Room, panel: Rect, opener: Vec<String>) {
        for line in room.chat().since(std::mem::replace(&mut self.lines_seen, room.chat().count()))
        {
            tracing::info!(?line, "chat");
            ui.play(Cue::Chat);
        }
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
        let visible = (area.h / TEXT.line_height()) as usize;
        let mut rows = Vec::new();
        for line in room.chat().since(0).rev() {
            if rows.len() >= visible + self.scrolled {
                break;
            }
            rows.extend(rows_of(ui, line, area.w).into_iter().rev());
        }
        self.scrolled = self.scrolled.min(rows.len().saturating_sub(visible));
        let mut rect = Rect { y: area.bottom(), h: TEXT.line_height(), ..area };
        for Row { emblem, speaker, text, style } in
            rows.into_iter().skip(self.scrolled).take(visible)
        {
            rect.y -= rect.h;
            let mut indent = emblem.map_or(0.0, |team| {
                ui.canvas.art(
                    Art::Emblem(team),
                    vec2(rect.x + 6.0, rect.center().y),
                    12.0,
                    ui.palette.team(team),
                );
                EMBLEM
            });
            indent += speaker
                .map_or(0.0, |(name, style)| ui.canvas.text(&name, after(rect, indent), style));
            ui.canvas.text(&text, after(rect, indent), style);
        }
        let newest = Rect::new(area.right() - 96.0, area.bottom() - 30.0, 96.0, 28.0);
        if self.scrolled > 0
            && ui.button(newest, Button::new(ui.tr("chat-newest")).art(Art::Next, theme::ACCENT))
        {
            self.scrolled = 0;
        }
    }
}

struct Row {
    /// It tells the speaker's team without colour.
    emblem: Option<Team>,
    speaker: Option<(String, Style)>,
    text: String,
    style: Style,
}

fn rows_of(ui: &Ui, line: &Line, width: f32) -> Vec<Row> {
    let news =
        |key, name: &crate::text::Name| (None, ui.strings.with(key, name.as_str()), Style::SMALL);
    let (mut speaker, text, style) = match line {
        Line::Joined(name) => news("chat-joined", name),
        Line::Left(name) => news("chat-left", name),
        Line::NewOwner(name) => news("chat-new-owner", name),
        Line::Said(said) => {
            let name = ui.strings.with(
                if said.team_only { "chat-team-speaker" } else { "chat-speaker" },
                said.name.as_str(),
            );
            let name_style =
                TEXT.bold().color(said.team.map_or(theme::DIM, |team| ui.palette.team(team)));
            (
                Some((name, name_style)),
                said.text.to_string(),
                if said.team_only { TEXT.color(theme::HELP) } else { TEXT },
            )
        }
    };
    let mut emblem = if let Line::Said(said) = line { said.team } else { None };
    let (mut rows, emblem_width) = (Vec::new(), if emblem.is_some() { EMBLEM } else { 0.0 });
    let mut indent =
        speaker.as_ref().map_or(0.0, |(name, style)| emblem_width + ui.canvas.width(name, *style));
    if let Some((name, style)) = speaker.take_if(|_| indent > width * 0.6) {
        let lines = ui.canvas.wrap(&name, width, emblem_width, style).into_iter();
        rows.extend(lines.map(|text| Row {
            emblem: emblem.take(),
            speaker: None,
            text: text.into(),
            style,
        }));
        indent = 0.0;
    }
    let lines = ui.canvas.wrap(&text, width, indent, style).into_iter();
    rows.extend(lines.map(|text| Row {
        emblem: emblem.take(),
        speaker: speaker.take(),
        text: text.into(),
        style,
    }));
    rows
}
