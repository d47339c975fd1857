//! The chat box, which goes with the player from the lobby into the match and the results.

use std::time::Duration;

use macroquad::color::Color;
use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};
use stackmates_room::Chat;
use stackmates_sim::ItemKind;
use stackmates_text::ChatText;

use super::chat_log::{TEXT, draw_lines};
use super::reactions::{Bubbles, REACTIONS, reaction_button};
use crate::app::input::{Device, InputEvent, Press};
use crate::app::model::Model;
use crate::app::paint::{Art, Style, theme};
use crate::app::screen::{Capture, Context};
use crate::app::sound::Cue;
use crate::app::ui::{Button, Edit, FINGER, Field, Ui, after, below, columns, foot, inset};
use crate::controls::{Key, PadButton};
use crate::locale::Text;
use crate::session::{RoomCommand, RoomSnapshot};

const LATEST_SHOWN: Duration = Duration::from_secs(6);
/// How many rows Page Up and Page Down scroll.
const PAGE: isize = 5;
const FIELD_HEIGHT: f32 = 34.0;

#[derive(Default)]
pub struct ChatBox {
    field: Field,
    pub is_open: bool,
    /// Whether repeats are ignored, so that a game key that is still held does not type.
    awaits_fresh_key: bool,
    team_only: bool,
    /// Whether a message to the team would reach anyone.
    has_team: bool,
    /// How many rows the view is above the newest.
    scrolled: usize,
    was_too_fast: bool,
    lines_seen: Option<u64>,
    /// When the latest line came.
    heard_at: Option<Duration>,
    /// Where the box was last drawn.
    panel: Rect,
    pub bubbles: Bubbles,
    /// The index of the reaction that was last sent.
    pub last_reaction: usize,
}

#[derive(Clone)]
pub enum Message {
    Open,
    /// Closes the box, and keeps what was typed.
    Close,
    /// Closes the box, and discards what was typed.
    Cancel,
    Edit(Edit),
    Send,
    /// Sends the reaction with this index.
    React(usize),
    /// Switches between everyone and the team.
    SwitchAudience,
    /// Switches the audience too, unless the button shows the rate limit's warning, which it then
    /// dismisses.
    PressAudience,
    ScrollBy(isize),
    ScrollToNewest,
    /// The view reports where it drew the box, and how far back the lines let it scroll.
    Measured {
        panel: Rect,
        scrolled: usize,
    },
}

/// How the screen around the chat wants it drawn.
pub struct Placement {
    /// The box's usual rectangle, which it leaves while it is raised.
    pub panel: Rect,
    /// The caps of the key that opens the box.
    pub opener: Vec<String>,
    /// The one device that types, while the others play on.
    pub typist: Option<Device>,
}

/// Returns the raised box's rectangle: at the top, since a phone's keyboard covers the lower half.
pub fn typing_panel(window: Rect) -> Rect {
    Rect { h: 270.0, ..inset(window, (window.w - 640.0).max(12.0) / 2.0, 6.0) }
}

impl ChatBox {
    pub fn new() -> Self {
        Self { field: Field::new("", ChatText::MAX_GRAPHEMES), ..Self::default() }
    }

    /// Returns whether the player is typing or reading back, and could use more room.
    pub fn is_in_use(&self) -> bool {
        self.is_open || self.scrolled > 0
    }

    /// Returns whether a line has come within the last few seconds.
    pub fn has_news(&self, now: Duration) -> bool {
        self.heard_at.is_some_and(|at| now < at + LATEST_SHOWN)
    }

    /// Captures every key but the function keys while the box is open.
    pub fn capture(&self, event: &InputEvent, model: &Model) -> Capture<Message> {
        use InputEvent::{Click, KeyDown, Typed};
        let edit_or = |otherwise| {
            Edit::of(event).map_or(otherwise, |edit| Capture::Send(Message::Edit(edit)))
        };
        Capture::Send(match *event {
            KeyDown(press) if self.is_open && press.name == Some(Key::Pad(PadButton::Y)) => {
                Message::SwitchAudience
            }
            KeyDown(press) if press.is_function_key() => return Capture::Pass,
            KeyDown(Press { key: KeyCode::PageUp, .. }) => Message::ScrollBy(PAGE),
            KeyDown(Press { key: KeyCode::PageDown, .. }) => Message::ScrollBy(-PAGE),
            _ if !self.is_open => return Capture::Pass,
            KeyDown(Press { key: KeyCode::Enter, is_repeat: false, .. }) => Message::Send,
            KeyDown(Press { key: KeyCode::Escape, .. }) => Message::Cancel,
            KeyDown(Press { key: KeyCode::Tab, .. }) => Message::SwitchAudience,
            Typed { is_repeat: true, .. } if self.awaits_fresh_key => return Capture::Swallow,
            Click(_, at) if self.panel.contains(at) => return Capture::Pass,
            // A tap that dismisses the raised box is not meant for what lies beneath.
            Click(..) if model.environment.is_for_thumbs() => Message::Close,
            Click(..) => return Capture::SendAndRetry(Message::Close),
            KeyDown(_) => return edit_or(Capture::Swallow),
            _ => return edit_or(Capture::Pass),
        })
    }

    /// Does what [`Self::capture`] does, on a screen where Enter opens the box.
    pub fn capture_or_open(&self, event: &InputEvent, model: &Model) -> Capture<Message> {
        self.capture(event, model).or_else(|| match event {
            InputEvent::KeyDown(press) if press.is(KeyCode::Enter) => Capture::Send(Message::Open),
            _ => Capture::Pass,
        })
    }

    pub fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Open => (self.is_open, self.awaits_fresh_key) = (true, true),
            Message::Close => self.is_open = false,
            Message::Cancel => {
                self.field.clear();
                self.is_open = false;
            }
            Message::Edit(edit) => {
                self.awaits_fresh_key &= !matches!(edit, Edit::Insert(_));
                cx.edit(&mut self.field, edit);
            }
            Message::Send => {
                let text = self.field.text().to_owned();
                if self.say(&text, cx) {
                    self.field.clear();
                    (self.is_open, self.scrolled) = (false, 0);
                }
            }
            Message::React(index) => {
                self.last_reaction = index;
                self.say(REACTIONS[index], cx);
            }
            Message::PressAudience if std::mem::take(&mut self.was_too_fast) => {}
            Message::SwitchAudience | Message::PressAudience => {
                self.team_only = self.has_team && !self.team_only
            }
            Message::ScrollBy(rows) => self.scrolled = self.scrolled.saturating_add_signed(rows),
            Message::ScrollToNewest => self.scrolled = 0,
            Message::Measured { panel, scrolled } => {
                (self.panel, self.scrolled) = (panel, scrolled)
            }
        }
    }

    /// Sends `text` unless it is blank. Returns false if the rate limit holds it back, or if it is for
    /// a team that has lost its last other member.
    pub fn say(&mut self, text: &str, cx: &mut Context) -> bool {
        let text = text.parse().ok();
        if text.is_some() && self.team_only && !self.has_team {
            return false;
        }
        self.was_too_fast =
            text.is_some() && cx.model.room.as_ref().is_some_and(|room| !room.may_say);
        if let Some(text) = text.filter(|_| !self.was_too_fast) {
            cx.perform(RoomCommand::Say { text, team_only: self.team_only });
        }
        !self.was_too_fast
    }

    /// Plays a sound for each new line of the room's chat.
    pub fn tick(&mut self, room: &RoomSnapshot, cx: &mut Context) {
        let chat = &room.chat;
        self.has_team = room.has_team_audience;
        // The lines that a reload has brought back are not news.
        let seen = self.lines_seen.replace(chat.count()).unwrap_or(chat.count());
        for line in chat.since(seen) {
            tracing::info!(?line, "chat");
            cx.perform(Cue::Chat);
            self.bubbles.add(line, cx.now());
            self.heard_at = Some(cx.now());
        }
    }

    pub fn view(
        &self,
        ui: &mut Ui<Message>,
        chat: &Chat,
        Placement { panel, opener, typist }: Placement,
    ) {
        let is_raised = self.is_open && ui.environment().is_for_thumbs();
        let panel = if is_raised { typing_panel(ui.canvas.window()) } else { panel };
        let (entry, log) =
            if is_raised { self.raised_frame(ui, panel) } else { self.docked_frame(ui, panel) };
        if !self.is_open {
            ui.on_click(entry, Message::Open);
        }
        let hint = match opener.first() {
            Some(key) if !self.is_open => ui.strings.with(Text::ChatHint, key.as_str()),
            _ => ui.tr(Text::ChatOpenHint),
        };
        ui.part("entry", Message::Edit).modal_field(
            entry,
            &self.field,
            &hint,
            (self.is_open, typist),
        );
        if ui.is_hovered(panel) {
            ui.on_wheel(Message::ScrollBy(2), Message::ScrollBy(-2));
        }
        let log = inset(log, 2.0, 0.0);
        let scrolled = draw_lines(&mut ui.painter(), log, chat.since(0), self.scrolled);
        if scrolled > 0 {
            let place =
                Rect { x: log.right() - 104.0, w: 104.0, ..foot(log, ui.by_shape(30.0, FINGER)) };
            ui.button(
                place,
                Button::new(Text::ChatNewest).art(Art::Next, theme::ACCENT),
                Message::ScrollToNewest,
            );
        }
        if is_raised {
            ui.block_clicks(panel);
        }
        if (panel, scrolled) != (self.panel, self.scrolled) {
            ui.report(Message::Measured { panel, scrolled });
        }
    }

    /// Draws the box in its usual place. Returns the rectangles of the field and of the lines above
    /// it.
    fn docked_frame(&self, ui: &mut Ui<Message>, panel: Rect) -> (Rect, Rect) {
        ui.panel(panel);
        let padding = ui.by_shape(10.0, 6.0);
        let inside = inset(panel, padding, padding);
        let mut entry = foot(inside, ui.by_shape(FIELD_HEIGHT, FINGER));
        let mut log = Rect { h: inside.h - entry.h - 4.0, ..inside };
        if ui.canvas.is_compact() {
            // A phone has no height to spare, so as many reactions as fit stand beside the field.
            let count = ((entry.w - 130.0) / (FINGER + 4.0)) as usize;
            entry.w -= count.min(REACTIONS.len()) as f32 * (FINGER + 4.0);
            let place = |index| Rect {
                x: entry.right() + 4.0 + index as f32 * (FINGER + 4.0),
                w: FINGER,
                ..entry
            };
            reactions(ui, (0..count).map(place));
            return (entry, log);
        }
        log.h -= 34.0;
        let row = Rect { y: log.bottom() + 4.0, h: 28.0, ..inside };
        match self.is_open {
            true => self.audience_line(ui, row),
            false => reactions(ui, columns(row, REACTIONS.len())),
        }
        (entry, log)
    }

    /// Draws the box over everything. Returns the rectangles of the field and of the lines under
    /// it.
    fn raised_frame(&self, ui: &mut Ui<Message>, panel: Rect) -> (Rect, Rect) {
        ui.canvas.cover(Some(theme::WELL.with_alpha(0.3)));
        ui.canvas.framed(panel, 14.0, (2.0, theme::HOVERED), theme::PANEL);
        let inside = inset(panel, 10.0, 10.0);
        let row = Rect { h: FINGER, ..inside };
        ui.icon_button(after(row, row.w - FINGER), Art::Cross, Message::Close);
        self.audience_button(ui, row.offset(vec2(0.0, FINGER + 6.0)));
        (Rect { w: row.w - FINGER - 6.0, ..row }, below(inside, 2.0 * (FINGER + 6.0)))
    }

    /// Draws the button that shows and switches the audience: everyone or the team.
    pub fn audience_button(&self, ui: &mut Ui<Message>, rect: Rect) {
        let (label, color) = self.audience();
        if !self.may_switch() && !self.was_too_fast {
            ui.canvas.text(&ui.tr(label), rect, Style::SMALL.centred());
            return;
        }
        ui.surface(rect, theme::RAISED, false);
        ui.canvas.art(Art::Item(ItemKind::Swap), vec2(rect.x + 21.0, rect.center().y), 18.0, color);
        let words = after(inset(rect, 10.0, 0.0), 22.0);
        ui.canvas.name(&ui.tr(label), words, Style::BODY.color(color).centred());
        ui.on_click(rect, Message::PressAudience);
    }

    fn may_switch(&self) -> bool {
        self.has_team || self.team_only
    }

    /// Returns the label that names the audience, or says why the last line was not sent.
    fn audience(&self) -> (Text, Color) {
        match (self.was_too_fast, self.team_only) {
            (true, _) => (Text::ChatTooFast, theme::HARM),
            (false, true) if !self.has_team => (Text::ChatNoTeam, theme::HARM),
            (false, true) => (Text::ChatToTeam, theme::HELP),
            (false, false) => (Text::ChatToAll, theme::TEXT),
        }
    }

    fn audience_line(&self, ui: &mut Ui<Message>, row: Rect) {
        let (label, color) = self.audience();
        if self.was_too_fast || !self.may_switch() {
            ui.canvas.text(&ui.tr(label), row, TEXT.color(color));
            return;
        }
        ui.on_click(row, Message::SwitchAudience);
        let switch = ui.menu_caps(&[if ui.device() == Device::Keyboard {
            KeyCode::Tab
        } else {
            KeyCode::F1
        }]);
        let width = ui.key_caps(&switch, vec2(row.x, row.center().y), theme::TEXT);
        ui.canvas.text(&ui.tr(label), after(row, width + 4.0), TEXT.color(color));
    }
}

/// Draws a button for each reaction, as far as there are `places`.
pub fn reactions(ui: &mut Ui<Message>, places: impl Iterator<Item = Rect>) {
    for (index, (place, emoji)) in places.zip(REACTIONS).enumerate() {
        reaction_button(ui, place, emoji, Message::React(index));
    }
}
