//! Buttons and tiles.

use std::convert::identity;

use macroquad::color::Color;
use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::{Rect, vec2};

use super::{Ui, after, below, inset};
use crate::app::paint::{Art, Style, theme};
use crate::app::sound::Cue;

pub(super) const RADIUS: f32 = 10.0;

#[derive(Default)]
pub struct Button {
    label: String,
    art: Option<(Art, Color)>,
    hotkey: Option<KeyCode>,
    /// Filled with this colour: the main thing to do, or the choice that is in force.
    lit: Option<Color>,
    is_default: bool,
    is_disabled: bool,
}

impl Button {
    pub fn new(label: String) -> Self {
        Self { label, ..Self::default() }
    }

    pub fn label(self, label: String) -> Self {
        Self { label, ..self }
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

    /// The screen's main button, which has the focus at first.
    pub fn main(self) -> Self {
        Self { is_default: true, ..self.lit(Some(theme::ACCENT)) }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_disabled: !is_enabled, ..self }
    }
}

impl Ui {
    pub fn panel(&mut self, rect: Rect) {
        self.canvas.round(rect, RADIUS + 4.0, theme::PANEL);
    }

    /// The ground of a widget, with a ring while it has the focus.
    pub fn surface(&mut self, rect: Rect, color: Color, has_focus: bool) {
        if has_focus && !self.is_touch {
            self.canvas.framed(
                inset(rect, -4.0, -4.0),
                RADIUS + 4.0,
                (2.0, theme::TEXT),
                theme::PANEL,
            );
        }
        self.canvas.round(rect, RADIUS, color);
    }

    /// The usual ground, which lights up under the pointer.
    pub fn raised(&mut self, rect: Rect, has_focus: bool) {
        let color = if self.is_hovered(rect) { theme::HOVERED } else { theme::RAISED };
        self.surface(rect, color, has_focus);
    }

    /// Makes `rect` pressable. Returns whether it has the focus, and whether it was pressed.
    pub fn pressable(&mut self, rect: Rect, is_default: bool) -> (bool, bool) {
        let has_focus = self.offer_focus(rect, is_default);
        let by_key = has_focus && (self.pressed(KeyCode::Space) || self.pressed(KeyCode::Enter));
        let is_pressed = by_key || self.clicked(MouseButton::Left, rect);
        if is_pressed {
            self.play(Cue::Press);
        }
        (has_focus, is_pressed)
    }

    pub fn button(&mut self, rect: Rect, button: Button) -> bool {
        let Button { label, art, hotkey, lit, is_default, is_disabled } = button;
        let (has_focus, is_pressed) =
            if is_disabled { (false, false) } else { self.pressable(rect, is_default) };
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

        let mut room = inset(rect, 10.0, 0.0);
        // An upright button has no width to spare for its key.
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
            room = after(room, 22.0);
        }
        let style = Style { bold: lit.is_some(), ..Style::BODY.color(ink).centred() };
        self.canvas.text(&label, room, style);
        let by_hotkey = !is_disabled && hotkey.is_some_and(|key| self.pressed(key));
        if by_hotkey {
            self.play(Cue::Press);
        }
        is_pressed || by_hotkey
    }

    /// For the mouse alone, where the keys have other work.
    pub fn icon_button(&mut self, rect: Rect, art: Art) -> bool {
        self.raised(rect, false);
        self.canvas.art(art, rect.center(), 18.0, theme::TEXT);
        self.clicked(MouseButton::Left, rect)
    }

    /// A large button with a picture, a name and a line about it.
    pub fn tile(
        &mut self,
        rect: Rect,
        (art, color): (Art, Color),
        [name, about]: [&str; 2],
        is_default: bool,
    ) -> bool {
        let (has_focus, is_pressed) = self.pressable(rect, is_default);
        let is_lit = has_focus && !self.is_touch || self.is_hovered(rect);
        self.surface(rect, if is_lit { theme::HOVERED } else { theme::RAISED }, has_focus);
        let hop = if is_lit { (self.seconds() * 5.0).sin().abs() * 5.0 } else { 0.0 };
        let (picture, words, align): (_, _, fn(Style) -> Style) = self.by_shape(
            (
                vec2(rect.center().x, rect.y + 50.0),
                below(inset(rect, 10.0, 0.0), 88.0),
                Style::centred,
            ),
            (vec2(rect.x + 46.0, rect.center().y), after(inset(rect, 10.0, 9.0), 82.0), identity),
        );
        self.canvas.art(art, picture - vec2(0.0, hop), self.by_shape(60.0, 52.0), color);
        self.canvas.text(
            &self.tr(name),
            Rect { h: 32.0, ..words },
            align(Style::sized(22.0).bold()),
        );
        self.canvas.paragraph(&self.tr(about), below(words, 32.0), align(Style::SMALL));
        is_pressed
    }
}
