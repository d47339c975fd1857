//! Buttons, steppers and the frame of a dialog.

use macroquad::color::Color;
use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::{Rect, vec2};

use super::{Ui, after, inset};
use crate::app::paint::{Art, STAGE, Style, theme};

const RADIUS: f32 = 10.0;

#[derive(Default)]
pub struct Button {
    label: String,
    art: Option<(Art, Color)>,
    hotkey: Option<(KeyCode, &'static str)>,
    /// Filled with this colour: the main thing to do, or the choice that is in force.
    lit: Option<Color>,
    is_default: bool,
    is_disabled: bool,
}

impl Button {
    pub fn new(label: String) -> Self {
        Self { label, ..Self::default() }
    }

    pub fn art(self, art: Art, color: Color) -> Self {
        Self { art: Some((art, color)), ..self }
    }

    pub fn hotkey(self, key: KeyCode, name: &'static str) -> Self {
        Self { hotkey: Some((key, name)), ..self }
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

    /// Dims the screen and opens a panel in its middle. Returns the room under the title.
    pub fn dialog(&mut self, width: f32, height: f32, title: &str) -> Rect {
        self.canvas.fill(self.canvas.window(), theme::WELL.with_alpha(0.78));
        let panel = Rect::new((STAGE.w - width) / 2.0, (STAGE.h - height) / 2.0, width, height);
        self.canvas.framed(panel, RADIUS + 6.0, (2.0, theme::RAISED), theme::PANEL);
        let inside = inset(panel, 28.0, 24.0);
        self.canvas.text(title, Rect { h: 36.0, ..inside }, Style::HEADING);
        Rect { y: inside.y + 52.0, h: inside.h - 52.0, ..inside }
    }

    /// The ground of a widget, with a ring while it has the focus.
    pub fn surface(&mut self, rect: Rect, color: Color, has_focus: bool) {
        if has_focus {
            self.canvas.framed(
                inset(rect, -4.0, -4.0),
                RADIUS + 4.0,
                (2.0, theme::TEXT),
                theme::PANEL,
            );
        }
        self.canvas.round(rect, RADIUS, color);
    }

    /// Makes `rect` pressable. Returns whether it has the focus, and whether it was pressed.
    pub fn pressable(&mut self, rect: Rect, is_default: bool) -> (bool, bool) {
        let has_focus = self.offer_focus(rect, is_default);
        let by_key = has_focus && (self.pressed(KeyCode::Space) || self.pressed(KeyCode::Enter));
        (has_focus, by_key || self.clicked(MouseButton::Left, rect))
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
        if let Some((_, name)) = hotkey {
            let width = self.key_cap_width(name);
            self.key_cap(name, vec2(room.right() - width, rect.center().y), ink.with_alpha(0.75));
            room.w -= width + 4.0;
        }
        if let Some((art, color)) = art {
            self.canvas.art(
                art,
                vec2(room.x + 11.0, rect.center().y),
                18.0,
                if lit.is_some() { ink } else { color },
            );
            room = after(room, 22.0);
        }
        let style = Style { bold: lit.is_some(), ..Style::BODY.color(ink).centred() };
        self.canvas.text(&label, room, style);
        is_pressed || !is_disabled && hotkey.is_some_and(|(key, _)| self.pressed(key))
    }

    /// A row with a value between two arrows. Returns -1, 0 or 1, and whether the row is in view of the player.
    pub fn stepper(
        &mut self,
        rect: Rect,
        (label, value): (&str, &str),
        value_width: f32,
        is_enabled: bool,
    ) -> (i32, bool) {
        let has_focus = self.offer_focus(rect, false);
        let is_hovered = self.is_hovered(rect);
        self.surface(rect, if is_hovered { theme::HOVERED } else { theme::RAISED }, has_focus);
        let values = after(rect, rect.w - value_width);
        self.canvas.text(
            label,
            Rect { w: rect.w - value_width - 12.0, ..after(rect, 12.0) },
            Style::sized(17.0),
        );
        self.canvas.text(
            value,
            inset(values, 26.0, 0.0),
            Style::sized(17.0).color(theme::ACCENT).centred(),
        );
        let mut step = 0;
        let halves = [Rect { w: values.w / 2.0, ..values }, after(values, values.w / 2.0)];
        let arrows = [
            (Art::Previous, values.x + 14.0, KeyCode::Left, -1),
            (Art::Next, values.right() - 14.0, KeyCode::Right, 1),
        ];
        for (half, (art, x, key, change)) in halves.into_iter().zip(arrows).filter(|_| is_enabled) {
            self.canvas.art(art, vec2(x, rect.center().y), 16.0, theme::DIM);
            if self.clicked(MouseButton::Left, half) || has_focus && self.pressed_or_held(key) {
                (step, self.focus.current) = (change, Some(rect));
            }
        }
        (step, is_hovered || has_focus)
    }
}
