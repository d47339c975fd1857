//! Tells a player whose link found no room that this one is new, since a letter may be wrong.

use crate::locale::Text;
use macroquad::math::Rect;

use super::Message;
use crate::app::navigation::Navigation;
use crate::app::paint::{Style, theme};
use crate::app::ui::{Button, FINGER, Ui, below, foot, inset};

/// Draws the notice over the empty `seats` under the first row, and returns that first row.
pub(super) fn view<'a>(ui: &mut Ui<Message>, seats: &'a [Rect], code: &str) -> &'a [Rect] {
    let (shown, covered) = seats.split_at(seats.partition_point(|seat| seat.y == seats[0].y));
    let panel = covered.iter().fold(covered[0], |all, &seat| all.combine_with(seat));
    ui.canvas.framed(panel, 12.0, (2.0, theme::ACCENT), theme::PANEL);
    let (inside, size) =
        ui.by_shape((inset(panel, 16.0, 12.0), 17.0), (inset(panel, 8.0, 6.0), 14.0));
    let title = Style::sized(size + 5.0).bold().color(theme::ACCENT);
    let heading = Rect { h: 2.0 * size - 2.0, ..inside };
    ui.canvas.text(&ui.tr(Text::RoomNewTitle), heading, title);
    let words = Rect { h: inside.h - heading.h - FINGER, ..below(inside, heading.h) };
    ui.canvas.label(&ui.strings.with(Text::RoomNewText, code), words, Style::sized(size));
    let place = Rect { w: ui.by_shape(280.0, inside.w), ..foot(inside, FINGER) };
    let correct = Navigation::ToJoinForm { typed: code.into(), problem: Some(Text::JoinNobody) };
    ui.button(place, Button::new(Text::RoomNewCorrect), Message::Go(correct.into()));
    shown
}
