//! Tells a player whose link found no room that this one is new, since a letter may be wrong.

use macroquad::math::Rect;

use crate::app::Step;
use crate::app::paint::{Style, theme};
use crate::app::ui::{Button, FINGER, Ui, below, foot, inset};

/// It takes the place of the `seats` under the first row, which are empty. Returns the others.
pub(super) fn frame<'a>(ui: &mut Ui, seats: &'a [Rect], code: &str) -> (&'a [Rect], Option<Step>) {
    let (shown, covered) = seats.split_at(seats.partition_point(|seat| seat.y == seats[0].y));
    let panel = covered.iter().fold(covered[0], |all, &seat| all.combine_with(seat));
    ui.canvas.framed(panel, 12.0, (2.0, theme::ACCENT), theme::PANEL);
    let inside = inset(panel, 16.0, 12.0);
    let title = Style::sized(22.0).bold().color(theme::ACCENT);
    ui.canvas.text(&ui.tr("room-new-title"), Rect { h: 32.0, ..inside }, title);
    ui.canvas.paragraph(
        &ui.strings.with("room-new-text", code),
        below(inside, 36.0),
        Style::sized(17.0),
    );
    let place = Rect { w: ui.by_shape(280.0, inside.w), ..foot(inside, FINGER) };
    let is_pressed = ui.button(place, Button::new(ui.tr("room-new-correct")));
    (shown, is_pressed.then(|| Step::CorrectCode { typed: code.into(), problem: "join-nobody" }))
}
