//! The top of the lobby: its code, and the invitation in brief.

use crate::locale::Text;
use macroquad::math::{Rect, vec2};

use super::invitation::{Address, Invitation, send_button};
use super::layout::{CompactHeader, Header, Layout};
use super::message::{DialogKind, Message};
use crate::app::model::Model;
use crate::app::paint::{Art, Style, theme};
use crate::app::ui::{Button, Ui, after, inset};

/// Whether anyone new can come in.
#[derive(Clone, Copy)]
pub(super) struct Admission {
    pub is_locked: bool,
    pub has_server: bool,
}

const ENLARGE: Message = Message::OpenDialog(DialogKind::Invitation);

pub(super) fn view(
    ui: &mut Ui<Message>,
    layout: &Layout,
    invitation: Option<&Invitation>,
    admission: Admission,
    model: &Model,
) {
    let Some(invitation) = invitation else {
        let [note, title] = layout.offline_title;
        ui.canvas.text(&ui.tr(Text::RoomOfflineNote), note, Style::SMALL);
        let heading = if model.party.is_shared() { Text::MenuTogether } else { Text::MenuBots };
        ui.canvas.text(&ui.tr(heading), title, Style::sized(ui.by_shape(36.0, 24.0)).bold());
        return;
    };
    let address = &invitation.addresses[0];
    code(ui, layout.code, &invitation.code.to_string(), admission.is_locked);
    let (button, message) = send_button(&address.link, model);
    ui.button(layout.copy, button, message);
    let lost = (!admission.has_server).then(|| ui.tr(Text::RoomServerLost));
    match layout.header {
        Header::Wide { link: [caption, link], card: rect } => {
            ui.canvas.name(&address.link, link, Style::sized(24.0));
            match lost {
                Some(lost) => _ = ui.canvas.text(&lost, caption, Style::SMALL.color(theme::HARM)),
                None => other_addresses(ui, caption, &invitation.addresses[1..]),
            }
            card(ui, rect, address);
        }
        Header::Compact(CompactHeader { qr, note }) => {
            ui.button(qr, Button::named("qr").art(Art::Qr, theme::TEXT), ENLARGE);
            match lost {
                Some(lost) => ui.canvas.label(&lost, note, Style::sized(14.0).color(theme::HARM)),
                None => link_or_marks(ui, note, address),
            }
        }
    }
}

fn code(ui: &mut Ui<Message>, [caption, line]: [Rect; 2], code: &str, is_locked: bool) {
    let style = Style::sized(ui.by_shape(16.0, 13.0)).color(theme::DIM);
    let width = ui.canvas.text(&ui.tr(Text::RoomCode), caption, style);
    if is_locked {
        ui.canvas.art(
            Art::Lock,
            vec2(caption.x + width + 16.0, caption.center().y),
            20.0,
            theme::ACCENT,
        );
    }
    let large = Style::sized(line.h * 5.0 / 6.0).bold().color(theme::ACCENT);
    let size = (large.size * line.w / ui.canvas.width(code, large)).clamp(16.0, large.size).floor();
    ui.canvas.name(code, line, Style { size, ..large });
}

fn other_addresses(ui: &mut Ui<Message>, line: Rect, addresses: &[Address]) {
    let caption =
        ui.tr(if addresses.is_empty() { Text::RoomLink } else { Text::RoomLinkAndOthers });
    let width = ui.canvas.text(&caption, line, Style::SMALL);
    let addresses: Vec<_> = addresses.iter().map(|address| address.host.as_str()).collect();
    ui.names(&addresses, after(line, width + 6.0), Style::SMALL);
}

/// Draws the link, or else short warnings about whom it will not work for. The dialog has the remedies.
fn link_or_marks(ui: &mut Ui<Message>, line: Rect, address: &Address) {
    let marks: Vec<_> = address.limits.iter().map(|&[mark, _]| ui.tr(mark)).collect();
    let (marks, style) = (marks.join(" · "), Style::sized(14.0));
    let used = ui.canvas.text(&marks, line, style.color(theme::ACCENT));
    let rest = after(line, if marks.is_empty() { 0.0 } else { used + 12.0 });
    if ui.canvas.width(&address.link, Style::sized(13.0)) <= rest.w {
        ui.canvas.text(&address.link, rest, style.color(theme::DIM));
    }
}

fn card(ui: &mut Ui<Message>, rect: Rect, address: &Address) {
    let has_focus = ui.pressable("qr", rect, false, ENLARGE);
    ui.surface(rect, if ui.is_hovered(rect) { theme::RAISED } else { theme::PANEL }, has_focus);
    let mut words = inset(rect, 12.0, 12.0);
    if let Some(qr) = &address.qr {
        ui.canvas.qr(qr, Rect { w: words.h, ..words });
        words = after(words, words.h + 12.0);
    }
    let spare = words.h - address.notes_height(ui, words.w);
    address.draw_notes(ui, inset(words, 0.0, spare / 2.0));
}
