//! The dialog that lists the spectators, and for the owner the players who were removed.

use macroquad::math::{Rect, vec2};
use stackmates_room::{Command, RoomState};
use stackmates_text::Name;

use super::Message;
use crate::app::navigation::Page;
use crate::app::paint::{Art, Style, theme};
use crate::app::ui::{Button, FINGER, Ui, after, rows};
use crate::locale::{Strings, Text};
use crate::session::RoomSnapshot;

const MOST_IN_VIEW: usize = 8;

struct Entry<'a> {
    name: &'a Name,
    /// A player who was removed has no avatar.
    avatar: Option<u8>,
    buttons: Vec<(Text, Message)>,
}

/// Returns the dialog's title, or `None` if it would list nobody.
pub(super) fn title(strings: &Strings, room: &RoomSnapshot, state: &RoomState) -> Option<String> {
    match (state.spectators().count(), state.removed.len()) {
        (count @ 1.., _) => Some(strings.with(Text::RoomSpectators, count)),
        (0, count @ 1..) if room.is_owner => Some(strings.with(Text::RoomRemoved, count)),
        _ => None,
    }
}

fn entries<'a>(room: &RoomSnapshot, state: &'a RoomState) -> Vec<Entry<'a>> {
    let spectators = state.spectators().map(|member| Entry {
        name: &member.player_card.name,
        avatar: Some(member.player_card.avatar),
        buttons: match member.id {
            id if id == room.me => {
                vec![(Text::RoomRename, Message::open(Page::Nickname).after_closing())]
            }
            id if room.is_owner => vec![
                (Text::SeatRemove, Message::Remove(id)),
                (Text::SeatHandOver, Message::HandOver(id)),
            ],
            _ => Vec::new(),
        },
    });
    let removed = state.removed.iter().filter(|_| room.is_owner).map(|(id, name)| {
        let allow = Message::command(Command::AllowBack(*id));
        Entry { name, avatar: None, buttons: vec![(Text::SeatAllowBack, allow)] }
    });
    spectators.chain(removed).collect()
}

pub(super) fn view(ui: &mut Ui<Message>, room: &RoomSnapshot, state: &RoomState) {
    let (entries, row_height) = (entries(room, state), ui.by_shape(38.0, FINGER));
    let (step, title) = (row_height + 10.0, title(ui.strings, room, state).unwrap_or_default());
    let inside = ui.dialog(760.0, 164.0 + entries.len().min(MOST_IN_VIEW) as f32 * step, &title);
    let (body, footer) = ui.body_and_footer(inside);
    ui.scroll("list", body, |ui, area| {
        list(ui, rows(Rect { h: row_height, ..area }, step).zip(&entries));
        area.y + entries.len() as f32 * step
    });
    ui.done_button(after(footer, footer.w - 240.0), Message::CloseDialog);
}

fn list<'a>(ui: &mut Ui<Message>, entries: impl Iterator<Item = (Rect, &'a Entry<'a>)>) {
    let button_width = ui.by_shape(160.0, 84.0);
    for (index, (mut row, entry)) in entries.enumerate() {
        let centre = vec2(row.x + 18.0, row.center().y);
        match entry.avatar {
            Some(avatar) => ui.avatar(avatar, centre, 34.0),
            None => ui.canvas.art(Art::Cross, centre, 22.0, theme::HARM),
        }
        for (label, message) in entry.buttons.iter().cloned() {
            ui.button(
                after(row, row.w - button_width),
                Button::named((index, label)).label(label),
                message,
            );
            row.w -= button_width + 8.0;
        }
        ui.canvas.name(entry.name.as_str(), after(row, 44.0), Style::BODY);
    }
}
