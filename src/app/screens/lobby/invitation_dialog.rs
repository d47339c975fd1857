//! The invitation at a size to be scanned across a table, with a page for each address.

use crate::locale::Text;
use macroquad::math::Rect;

use super::Message;
use super::invitation::{Invitation, copy_button};
use crate::app::model::Model;
use crate::app::paint::Style;
use crate::app::ui::{Pager, Ui, after, below, columns, inset};

const WIDTH: f32 = 640.0;
const QR_SIDE: f32 = 330.0;

pub(super) fn view(ui: &mut Ui<Message>, invitation: &Invitation, pager: Pager, model: &Model) {
    let (room, stage) = (ui.dialog_room(WIDTH), ui.canvas.stage());
    let is_sideways = ui.canvas.is_compact() && !ui.canvas.is_upright();
    let largest = QR_SIDE.min(room).min(stage.h - 146.0);
    let qr_side = if invitation.addresses[0].qr.is_some() { largest } else { 0.0 };
    let heights = invitation.addresses.iter().map(|address| address.notes_height(ui, room));
    let height = 216.0 + qr_side + heights.fold(0.0, f32::max);
    let inside = ui.dialog(WIDTH, height, &ui.tr(Text::InviteTitle));
    let address =
        &ui.pager(ui.title_row(inside), pager, (&invitation.addresses, 1), Message::TurnPage)[0];
    let (body, footer) = ui.body_and_footer(inside);
    ui.scroll("invitation", body, |ui, area| {
        let (square, words) = match is_sideways {
            true => (Rect { w: qr_side, h: qr_side, ..area }, after(area, qr_side + 16.0)),
            false => (
                Rect { h: qr_side, ..inset(area, (area.w - qr_side) / 2.0, 0.0) },
                below(area, qr_side),
            ),
        };
        address.qr.iter().for_each(|qr| ui.canvas.qr(qr, square));
        let style = Style::sized(ui.by_shape(24.0, 18.0)).centred();
        ui.canvas.name(&address.link, Rect { h: 52.0, ..words }, style);
        address.draw_notes(ui, below(words, 52.0)).max(square.bottom())
    });
    let buttons: Vec<_> = columns(footer, 2).collect();
    ui.button(buttons[0], copy_button(&address.link, model), Message::Copy(address.link.clone()));
    ui.done_button(buttons[1], Message::CloseDialog);
}
