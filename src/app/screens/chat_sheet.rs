//! The chat in the room and on the results. Upright its place is low, where a phone's keyboard
//! would hide it, so while it is open it covers the top of the screen instead.

use std::time::Duration;

use macroquad::input::KeyCode;
use macroquad::math::Rect;

use super::chat::ChatBox;
use crate::app::paint::theme;
use crate::app::ui::Ui;
use crate::room::Room;

const RAISED: Rect = Rect { x: 12.0, y: 12.0, w: 456.0, h: 384.0 };

/// One frame's use of the chat, which begins before the screen's widgets and is drawn after them.
pub(super) struct ChatSheet {
    is_raised: bool,
    is_live: bool,
}

impl ChatSheet {
    /// While it is raised the widgets under it are dead, even to the press that closes it.
    pub fn begin(ui: &mut Ui, chat: &mut ChatBox, room: &mut Room, now: Duration) -> Self {
        let sheet = Self { is_raised: chat.is_open && ui.canvas.is_upright(), is_live: ui.is_live };
        chat.take_events(ui, room, now);
        ui.is_live &= !sheet.is_raised;
        sheet
    }

    pub fn draw(self, ui: &mut Ui, chat: &mut ChatBox, room: &mut Room, place: Rect) {
        ui.is_live = self.is_live;
        self.is_raised.then(|| ui.canvas.cover(Some(theme::WELL.with_alpha(0.75))));
        let panel = if self.is_raised { RAISED } else { place };
        chat.draw(ui, room, panel, ui.menu_caps(&[KeyCode::Enter]));
    }
}
