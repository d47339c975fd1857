//! Who is watching.

use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};

use crate::app::paint::Style;
use crate::app::ui::{Button, Ui, after, columns};
use crate::room::{Command, Room, RoomState};

/// Says whether it stays open.
pub(super) fn frame(ui: &mut Ui, room: &mut Room, state: &RoomState) -> bool {
    let count = state.spectators().count();
    let title = ui.strings.with("room-spectators", count);
    let inside = ui.dialog(900.0, 164.0 + count.div_ceil(2) as f32 * 48.0, &title);
    let rows = (0..)
        .flat_map(|row| columns(Rect { y: inside.y + row as f32 * 48.0, h: 38.0, ..inside }, 2));
    for (rect, member) in rows.zip(state.spectators()) {
        ui.avatar(member.badge.avatar, vec2(rect.x + 18.0, rect.center().y), 34.0);
        ui.canvas.name(
            member.badge.name.as_str(),
            Rect { w: rect.w - 180.0, ..after(rect, 44.0) },
            Style::BODY,
        );
        let may_remove = room.is_mine() && member.id != room.me();
        if may_remove && ui.button(after(rect, rect.w - 130.0), Button::new(ui.tr("seat-remove"))) {
            room.command(Command::Remove(member.id));
        }
    }
    let done = Button::new(ui.tr("button-done")).main().hotkey(KeyCode::Escape);
    !ui.button(Rect::new(inside.right() - 240.0, inside.bottom() - 48.0, 240.0, 48.0), done)
}
