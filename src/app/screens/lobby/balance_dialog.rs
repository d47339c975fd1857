//! Everyone's rating, and the teams and handicaps that the room proposes from them.

use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};
use stackmates_room::{Command, OccupiedSeat, RoomState};
use stackmates_sim::{Entrant, GameMode, Seat};

use super::message::Message;
use crate::app::paint::{Art, Style, theme};
use crate::app::ui::{Button, FINGER, Form, Ui, after, columns, inset};
use crate::locale::Text;

/// The owner sees the proposal, and the others see the seats as they are.
pub(super) fn view(ui: &mut Ui<Message>, state: &RoomState, is_owner: bool, keeps_teams: bool) {
    let inside = ui.page(820.0, &ui.tr(Text::RoomBalance));
    let (body, footer) = ui.body_and_footer(inside);
    ui.scroll("balance", body, |ui, area| {
        let note = ui.tr(if is_owner { Text::BalanceProposal } else { Text::BalanceCurrent });
        let mut y = area.y
            + ui.canvas.paragraph(
                &note,
                area,
                Style::sized(ui.by_shape(16.0, 14.0)).color(theme::DIM),
            )
            + 8.0;
        let height = ui.by_shape(54.0, 66.0);
        for (mut entrant, (seat, occupied)) in
            state.balanced(keeps_teams).into_iter().zip(state.seated())
        {
            if !is_owner {
                (entrant.team, entrant.handicap) = (occupied.team, occupied.handicap);
            }
            let place = Rect { y, h: height, ..area };
            row(&mut ui.part(seat.index(), |it| it), place, (entrant, occupied), state, is_owner);
            y += height + 6.0;
        }
        let first = Rect { y, h: FINGER, ..area };
        let adjust = |is_on| Message::command(Command::AdjustHandicaps(is_on));
        let mut form = Form::new(ui.part("adjust", adjust), state.adjusts_handicaps, first, 120.0);
        form.may_edit = is_owner;
        form.switch(Text::BalanceAdjust, |it| it);
        let next = form.row;
        drop(form);
        if !is_owner || state.rules.mode == GameMode::Coop {
            return first.bottom();
        }
        Form::new(ui.part("teams", Message::KeepTeams), keeps_teams, next, 120.0)
            .switch(Text::BalanceKeepTeams, |it| it);
        next.bottom()
    });
    let buttons = ui.closing_buttons(footer);
    if !is_owner {
        return ui.done_button(buttons, Message::CloseDialog);
    }
    let places = Vec::from_iter(columns(buttons, 2));
    let close = Button::new(Text::ButtonBack).hotkey(KeyCode::Escape);
    ui.button(places[0], close, Message::CloseDialog);
    let apply = Message::command(Command::Balance { keeps_teams }).after_closing();
    ui.button(places[1], Button::new(Text::BalanceApply).main(), apply);
}

fn row(
    ui: &mut Ui<Message>,
    place: Rect,
    (entrant, occupied): (Entrant, &OccupiedSeat),
    state: &RoomState,
    is_owner: bool,
) {
    let (card, team) = (state.player_card(occupied), state.team_in_play(entrant.team));
    ui.canvas.round(place, 10.0, theme::mix(theme::PANEL, ui.palette.team(team), 0.16));
    ui.avatar(card.avatar, vec2(place.x + 22.0, place.center().y), 34.0);
    let button = ui.by_shape(150.0, FINGER);
    let words = Rect { w: place.w - 52.0 - button, ..after(inset(place, 0.0, 2.0), 44.0) };
    let top = Rect { h: 28.0, ..words };
    let rating = card.record.rating.points.to_string();
    ui.canvas.text(&rating, top, Style::sized(16.0).color(theme::ACCENT).right());
    let team_width = ui.by_shape(130.0, 40.0);
    ui.team_label(
        team,
        Rect { x: top.right() - 44.0 - team_width, w: team_width - 4.0, ..top },
        Style::sized(15.0),
    );
    ui.canvas.name(
        card.name.as_str(),
        Rect { w: top.w - 48.0 - team_width, h: 30.0, ..top },
        Style::sized(17.0).bold(),
    );
    let (text, color) = match ui.strings.handicap(entrant.handicap).join(" · ") {
        none if none.is_empty() => (ui.tr(Text::BalanceNone), theme::DIM),
        parts => (parts, theme::HELP),
    };
    let line = Rect { y: top.bottom() - 2.0, h: words.h - top.h + 4.0, ..words };
    ui.canvas.label(&text, line, Style::sized(14.0).color(color));
    let corner = Rect {
        h: FINGER,
        y: place.center().y - FINGER / 2.0,
        w: button,
        x: place.right() - button - 3.0,
    };
    if is_owner && occupied.computer().is_some() {
        let (button, message) = beginner_button(entrant.seat, card.record.is_beginner);
        ui.button(
            corner,
            if ui.canvas.is_compact() { button } else { button.label(Text::SeatBeginner) },
            message,
        );
    } else if card.record.is_beginner {
        ui.canvas.art(Art::Sprout, corner.center(), 24.0, theme::HELP);
    }
}

/// Returns the button that marks a seat as a beginner's, or takes the mark back.
pub(super) fn beginner_button(seat: Seat, is_beginner: bool) -> (Button, Message) {
    let button = Button::named(("beginner", seat.index())).art(Art::Sprout, theme::HELP);
    (
        button.lit(is_beginner.then_some(theme::HELP)),
        Message::command(Command::MarkBeginner(seat, !is_beginner)),
    )
}
