//! Getting the next match started, from the lobby or from the results.

use crate::locale::Text;
use macroquad::input::KeyCode;
use macroquad::math::Rect;

use crate::app::paint::{Art, Style, theme};
use crate::app::ui::{Button, Ui, after};
use crate::session::{RoomCommand, RoomSnapshot};
use stackmates_room::{RoomState, Waiting};
use stackmates_sim::GameMode;

/// Draws the line that tells this player what the start is waiting for.
pub fn waiting_line(ui: &mut Ui, line: Rect, room: &RoomSnapshot, state: &RoomState) {
    let is_here =
        |seat| state.seat(seat).is_some_and(|occupied| occupied.computer() == Some(room.me));
    let style = Style::sized(ui.by_shape(18.0, 16.0)).color(theme::ACCENT).centred();
    let text = match state.waiting() {
        Some(Waiting::ForTheMatch) => ui.tr(Text::WaitingMatch),
        _ if state.series.countdown.is_some()
            && state.waiting() != Some(Waiting::ForASecondTeam) =>
        {
            match state.editor().and_then(|id| state.member(id)) {
                Some(editor) => {
                    ui.strings.with(Text::WaitingEdit, editor.player_card.name.as_str())
                }
                None => ui.strings.with(Text::SeriesCountdown, state.series.countdown.unwrap_or(0)),
            }
        }
        _ if state.waiting_for_seats().any(|member| member.id == room.me) => {
            ui.tr(Text::WaitingSeat)
        }
        _ if room.is_owner
            && state.seated().any(|(_, occupied)| occupied.computer().is_none())
            && let Some(member) = state.waiting_for_seats().next()
            && matches!(state.waiting(), Some(Waiting::ForReady(seats)) if seats.iter().all(is_here)) =>
        {
            ui.strings.with(Text::ChatWaitsForSeat, member.player_card.name.as_str())
        }
        Some(Waiting::ForEdit(id)) => {
            let name = state.member(id).map_or("", |member| member.player_card.name.as_str());
            ui.strings.with(Text::WaitingEdit, name)
        }
        Some(Waiting::ForASecondTeam) if state.rules.mode == GameMode::Coop => {
            ui.tr(Text::WaitingTeammate)
        }
        Some(Waiting::ForASecondTeam) if state.seated().count() < 2 => ui.tr(Text::WaitingOpponent),
        Some(Waiting::ForASecondTeam) => ui.tr(Text::WaitingSecondTeam),
        Some(Waiting::ForReady(seats)) if seats.iter().all(is_here) => ui.tr(Text::WaitingYou),
        Some(Waiting::ForReady(seats)) => {
            let unready = seats.iter().filter_map(|seat| state.seat(seat));
            let names =
                ui.strings.list(unready.map(|occupied| state.player_card(occupied).name.as_str()));
            let by_name = Some(ui.strings.with(Text::WaitingReady, names))
                .filter(|text| ui.canvas.width(text, style) <= line.w);
            by_name.unwrap_or_else(|| ui.strings.with(Text::WaitingSeveral, seats.len()))
        }
        None => ui.tr(Text::WaitingPerson),
    };
    ui.canvas.label(&text, line, style);
}

/// Draws the Ready button, if the player can get ready. `button` is how it looks while the player
/// is not ready. While a series counts down, a button that stops that shares the place.
pub fn ready_button(ui: &mut Ui<RoomCommand>, mut rect: Rect, button: Button, room: &RoomSnapshot) {
    let is_between_matches = room.state.as_ref().is_some_and(|state| state.config.is_none());
    let Some((_, occupied)) = room.my_seat().filter(|_| is_between_matches) else { return };
    if room.state.as_ref().is_some_and(|state| state.series.countdown.is_some()) {
        let width = (rect.w * 0.36).max(64.0);
        ui.button(
            after(rect, rect.w - width),
            Button::new(Text::SeriesBreak),
            RoomCommand::TakeBreak,
        );
        rect.w -= width + 8.0;
    }
    let button = match occupied.ready {
        true => button
            .label(if rect.w < 200.0 { Text::SeatReady } else { Text::RoomUnready })
            .art(Art::Check, theme::HELP)
            .lit(Some(theme::HELP)),
        false => button,
    };
    ui.button(rect, button.hotkey(KeyCode::R), RoomCommand::SetReady(!occupied.ready));
}
