//! The one question of a first start.

use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};

use crate::app::paint::Style;
use crate::app::ui::{Button, Field, Ui, after};
use crate::text::Name;

pub struct Welcome {
    nickname: Field,
}

impl Welcome {
    pub fn new() -> Self {
        Self { nickname: Field::new("", Name::MAX_CHARS) }
    }

    /// Says whether it stays open.
    pub fn frame(&mut self, ui: &mut Ui) -> bool {
        let inside = ui.dialog(620.0, 270.0, &ui.tr("welcome-title"));
        ui.avatar(ui.settings.avatar as u8, vec2(inside.x + 46.0, inside.y + 42.0), 88.0);
        let line = Rect { h: 28.0, ..after(inside, 112.0) };
        ui.canvas.text(&ui.tr("welcome-question"), line, Style::BODY);
        let (row, hint) = (Rect { y: line.bottom() + 8.0, h: 50.0, ..line }, ui.tr("default-name"));
        let is_entered = ui.field(row, &mut self.nickname, &hint, true);
        let go = Rect::new(inside.right() - 220.0, inside.bottom() - 48.0, 220.0, 48.0);
        let is_done = ui.button(go, Button::new(ui.tr("welcome-go")).main())
            || is_entered
            || ui.pressed(KeyCode::Escape);
        if is_done {
            ui.settings.nickname = Some(self.nickname.text().parse().unwrap_or(ui.nickname()));
        }
        !is_done
    }
}
