//! The strip that is always in view during a match: the player's own team, who knocked them out,
//! and the scoreboard.

use macroquad::math::{Rect, vec2};
use stackmates_sim::{GameMode, Seat};

use crate::app::boards::{MatchView, scoreboard};
use crate::app::paint::{Style, theme};
use crate::app::ui::{Ui, after, below, inset};
use crate::locale::Text;
use crate::session::MatchSnapshot;

const LINE: f32 = 26.0;
/// High enough for a long name to wrap.
const KNOCK_OUT_LINE: f32 = 32.0;
const GAP: f32 = 6.0;

/// Returns the seat of the player, unless they only watch or share the screen with others.
pub fn lone_seat(current: &MatchSnapshot) -> Option<Seat> {
    current.own_seat.filter(|_| current.local_seats.len() == 1)
}

/// Splits `area` into the strip at its top, and the rest.
pub fn split(area: Rect, current: &MatchSnapshot) -> (Rect, Rect) {
    let is_out = lone_seat(current).is_some_and(|seat| current.surely_out.contains(seat));
    let lines = usize::from(current.local_seats.len() <= 1);
    let h = lines as f32 * LINE
        + scoreboard::height(MatchView::current(current), area.w)
        + if is_out { KNOCK_OUT_LINE } else { 0.0 };
    (Rect { h, ..area }, below(area, if h > 0.0 { h + GAP } else { 0.0 }))
}

pub fn draw(ui: &mut Ui, strip: Rect, current: &MatchSnapshot) {
    if strip.h == 0.0 {
        return;
    }
    ui.canvas.round(strip, 8.0, theme::PANEL);
    let mut line = Rect { h: LINE, ..inset(strip, 8.0, 0.0) };
    if let Some(board) = lone_seat(current).and_then(|seat| current.board(seat)) {
        let (seat, style) = (board.seat(), Style::sized(16.0).bold());
        ui.avatar(current.header.avatars[seat.index()], vec2(line.x + 11.0, line.center().y), 22.0);
        let width = ui.canvas.text(&ui.tr(Text::StatusYou), after(line, 28.0), style);
        match current.game.rules().mode {
            GameMode::Coop => {
                _ = ui.canvas.text(
                    &ui.tr(Text::GameCoop),
                    after(line, width + 40.0),
                    style.color(theme::HELP),
                )
            }
            _ => _ = ui.team_label(board.team(), after(line, width + 40.0), style),
        }
        line.y += LINE;
        if current.surely_out.contains(seat) {
            let text = match current.out_by[seat.index()] {
                Some(by) => ui.strings.with(Text::StatusOutBy, current.header.name(by)),
                None => ui.tr(Text::StatusOut),
            };
            ui.canvas.name(&text, Rect { h: KNOCK_OUT_LINE, ..line }, style.color(theme::HARM));
            line.y += KNOCK_OUT_LINE;
        }
    } else if current.local_seats.is_empty() {
        ui.canvas.text(&ui.tr(Text::StatusWatching), line, Style::SMALL);
        line.y += LINE;
    }
    scoreboard::draw(ui, Rect { y: line.y, ..strip }, MatchView::current(current));
}
