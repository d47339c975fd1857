//! Buttons and tiles.

use std::convert::identity;
use std::hash::Hash;

use macroquad::color::Color;
use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::{Rect, vec2};

use super::bindings::{Response, ScreenMessage, Trigger};
use super::{Id, Ui, after, below, inset};
use crate::app::paint::{Art, Style, theme};
use crate::app::sound::Cue;
use crate::locale::Text;

pub(super) const RADIUS: f32 = 10.0;

pub struct Button {
    id: Id,
    label: Label,
    art: Option<(Art, Color)>,
    hotkey: Option<KeyCode>,
    /// The colour that marks the main thing to do, or the choice that is in force.
    lit: Option<Color>,
    is_default: bool,
    is_disabled: bool,
    skips_focus: bool,
}

enum Label {
    Text(Text),
    Literal(String),
}

impl Button {
    /// Returns a button that shows `text`, which is also its name.
    pub fn new(text: Text) -> Self {
        Self::named(text).label(text)
    }

    /// Returns a button with no label. `name` identifies it among the widgets around it.
    pub fn named(name: impl Hash) -> Self {
        let (art, hotkey, lit, is_default, is_disabled, skips_focus) = Default::default();
        let (id, label) = (Id::new(name), Label::Literal(String::new()));
        Self { id, label, art, hotkey, lit, is_default, is_disabled, skips_focus }
    }

    pub fn label(self, text: Text) -> Self {
        Self { label: Label::Text(text), ..self }
    }

    /// Shows a label that is already in the player's language.
    pub fn literal(self, label: String) -> Self {
        Self { label: Label::Literal(label), ..self }
    }

    pub fn art(self, art: Art, color: Color) -> Self {
        Self { art: Some((art, color)), ..self }
    }

    pub fn hotkey(self, key: KeyCode) -> Self {
        Self { hotkey: Some(key), ..self }
    }

    pub fn lit(self, lit: Option<Color>) -> Self {
        Self { lit, ..self }
    }

    /// Makes this the screen's main button, which has the focus at first.
    pub fn main(self) -> Self {
        Self { is_default: true, ..self.lit(Some(theme::ACCENT)) }
    }

    /// Gives this button the focus at first, without marking it as the main thing to do.
    pub fn focused(self) -> Self {
        Self { is_default: true, ..self }
    }

    /// Keeps the focus off this button, for a screen on which Space and the arrows have other work.
    pub fn unfocusable(self) -> Self {
        Self { skips_focus: true, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_disabled: !is_enabled, ..self }
    }
}

impl<M: 'static> Ui<'_, M> {
    pub fn panel(&mut self, rect: Rect) {
        self.canvas.round(rect, RADIUS + 4.0, theme::PANEL);
    }

    /// Draws the background of a widget, with a ring while it has the focus.
    pub fn surface(&mut self, rect: Rect, color: Color, has_focus: bool) {
        if has_focus && !self.is_touch() {
            self.canvas.framed(
                inset(rect, -4.0, -4.0),
                RADIUS + 4.0,
                (2.0, theme::TEXT),
                theme::PANEL,
            );
        }
        self.canvas.round(rect, RADIUS, color);
    }

    /// Draws the usual background, which lights up under the pointer.
    pub fn raised(&mut self, rect: Rect, has_focus: bool) {
        let color = if self.is_hovered(rect) { theme::HOVERED } else { theme::RAISED };
        self.surface(rect, color, has_focus);
    }

    /// Makes `rect` send `message` when it is pressed, and returns whether it has the focus.
    /// The caller draws it.
    pub fn pressable(&mut self, name: impl Hash, rect: Rect, is_default: bool, message: M) -> bool {
        let message = (self.address)(message);
        let has_focus = self.focusable(self.id(name), rect, is_default);
        self.painter().add_pressable(rect, has_focus, None, message);
        has_focus
    }

    /// Does what [`Self::pressable`] does, for a widget that also takes the focus when clicked.
    pub fn pressable_with_focus(&mut self, name: impl Hash, rect: Rect, message: M) -> bool {
        let (id, earlier) = (self.id(&name), self.widgets.bindings.len());
        let has_focus = self.pressable(name, rect, false, message);
        self.widgets.bindings[earlier..].iter_mut().for_each(|binding| binding.focus = Some(id));
        has_focus
    }

    pub fn button(&mut self, rect: Rect, button: Button, message: M) {
        let message = (self.address)(message);
        self.painter().add_button(rect, button, message);
    }

    /// Binds the key of a button that there is no room to show.
    pub fn hidden_button(&mut self, button: Button, message: M) {
        if let Some(key) = button.hotkey.filter(|_| !button.is_disabled) {
            self.on_key(key, message);
        }
    }

    /// Draws a button that takes no focus, for a screen on which the keys have other work.
    pub fn icon_button(&mut self, rect: Rect, art: Art, message: M) {
        self.raised(rect, false);
        self.canvas.art(art, rect.center(), 18.0, theme::TEXT);
        self.on_click(rect, message);
    }

    /// Draws a large button with a picture, a name and a line about it. The first has the focus.
    pub fn tile(
        &mut self,
        rect: Rect,
        (art, color): (Art, Color),
        [name, about]: [Text; 2],
        message: M,
    ) {
        let has_focus = self.pressable(name, rect, true, message);
        let is_lit = has_focus && !self.is_touch() || self.is_hovered(rect);
        self.surface(rect, if is_lit { theme::HOVERED } else { theme::RAISED }, has_focus);
        let hop = if is_lit { (self.seconds() * 5.0).sin().abs() * 5.0 } else { 0.0 };
        let (picture, words, align): (_, _, fn(Style) -> Style) = self.by_shape(
            (
                vec2(rect.center().x, rect.y + 50.0),
                below(inset(rect, 10.0, 0.0), 88.0),
                Style::centred,
            ),
            (
                vec2(rect.x + 34.0, rect.center().y),
                after(inset(rect, 6.0, rect.h / 2.0 - 27.0), 62.0),
                identity,
            ),
        );
        self.canvas.art(art, picture - vec2(0.0, hop), self.by_shape(60.0, 42.0), color);
        self.canvas.text(
            &self.tr(name),
            Rect { h: 32.0, ..words },
            align(Style::sized(22.0).bold()),
        );
        let (about, rest) = (self.tr(about), below(words, 32.0));
        match self.canvas.is_compact() {
            true => self.canvas.text(&about, rest, Style::SMALL),
            false => self.canvas.paragraph(&about, rest, align(Style::SMALL)),
        };
    }
}

// These are compiled once, rather than for each type of message.
impl Ui<'_> {
    fn add_pressable(
        &mut self,
        rect: Rect,
        has_focus: bool,
        hotkey: Option<KeyCode>,
        message: ScreenMessage,
    ) {
        let keys = [KeyCode::Space, KeyCode::Enter].into_iter().filter(|_| has_focus).chain(hotkey);
        for trigger in keys.map(Trigger::Key).chain([Trigger::Click(MouseButton::Left, rect)]) {
            if let Some(binding) = self.bind(trigger, Response::Send(message.clone())) {
                binding.cue = Some(Cue::Press);
            }
        }
    }

    fn add_button(&mut self, rect: Rect, button: Button, message: ScreenMessage) {
        let Button { id, label, art, hotkey, lit, is_default, is_disabled, skips_focus } = button;
        let label = match label {
            Label::Text(text) => self.tr(text),
            Label::Literal(label) => label,
        };
        let has_focus =
            !is_disabled && !skips_focus && self.focusable(self.scope.child(id), rect, is_default);
        if !is_disabled {
            self.add_pressable(rect, has_focus, hotkey, message);
        }
        let is_hovered = !is_disabled && self.is_hovered(rect);
        let (ground, ink) = match lit {
            Some(color) if is_disabled => (theme::mix(color, theme::PANEL, 0.6), theme::WELL),
            Some(color) => {
                (theme::mix(color, theme::TEXT, if is_hovered { 0.3 } else { 0.0 }), theme::WELL)
            }
            None if is_disabled => (theme::mix(theme::PANEL, theme::RAISED, 0.4), theme::GREY),
            None => (if is_hovered { theme::HOVERED } else { theme::RAISED }, theme::TEXT),
        };
        self.surface(rect, ground, has_focus);

        let mut room = inset(rect, self.by_shape(10.0, 5.0), 0.0);
        // A compact button has no width to spare for its key.
        let caps = self.menu_caps(self.by_shape(hotkey.as_slice(), &[]));
        room.w -= self.key_caps_width(&caps);
        self.key_caps(&caps, vec2(room.right() + 3.0, rect.center().y), ink.with_alpha(0.75));
        if let Some((art, color)) = art {
            self.canvas.art(
                art,
                vec2(
                    if label.is_empty() { room.center().x } else { room.x + 11.0 },
                    rect.center().y,
                ),
                18.0,
                if lit.is_some() { ink } else { color },
            );
            room = after(room, if label.is_empty() { 0.0 } else { 22.0 });
        }
        let style = Style::sized(self.by_shape(19.0, 17.0)).color(ink).centred();
        self.canvas.label(&label, room, Style { bold: lit.is_some(), ..style });
    }
}
