//! The invitation at a size to be scanned across a table, with a page for each address.

use macroquad::math::Rect;

use super::invitation::{CopyButton, Invitation};
use crate::app::paint::Style;
use crate::app::ui::{FINGER, Pager, Ui, below, columns, foot, inset};

const WIDTH: f32 = 640.0;
const QR_SIDE: f32 = 330.0;

#[derive(Default)]
pub(super) struct InvitationDialog {
    pager: Pager,
    copy: CopyButton,
}

impl InvitationDialog {
    /// Says whether it stays open.
    pub fn frame(&mut self, ui: &mut Ui, invitation: &Invitation) -> bool {
        let qr_side = if invitation.ways[0].qr.is_some() { QR_SIDE } else { 0.0 };
        let heights = invitation.ways.iter().map(|way| way.notes_height(ui, ui.dialog_room(WIDTH)));
        let notes_height = heights.fold(0.0, f32::max);
        let inside = ui.dialog(WIDTH, 216.0 + qr_side + notes_height, &ui.tr("invite-title"));
        let beside_title = Rect { y: inside.y - 14.0 - FINGER, h: FINGER, ..inside };
        let way = &ui.pager(beside_title, &mut self.pager, &invitation.ways, 1)[0];
        if let Some(qr) = &way.qr {
            ui.canvas.qr(qr, Rect { h: qr_side, ..inset(inside, (inside.w - qr_side) / 2.0, 0.0) });
        }
        let link = Rect { h: 52.0, ..below(inside, qr_side) };
        ui.canvas.name(&way.link, link, Style::sized(24.0).centred());
        way.draw_notes(ui, below(inside, qr_side + link.h));
        let buttons: Vec<_> = columns(foot(inside, FINGER), 2).collect();
        self.copy.frame(ui, buttons[0], &way.link);
        !ui.done_button(buttons[1])
    }
}
