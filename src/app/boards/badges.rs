//! The marks on a board: its lives, and the players who aim at it.

use macroquad::math::{Rect, vec2};
use stackmates_sim::{Board, GameMode};

use super::layout::{CARD_HEADER, CardKind, THUMBNAIL_FOOTER, THUMBNAIL_HEADER};
use super::{Card, MatchView};
use crate::app::paint::{Art, Style, theme};
use crate::app::ui::{Ui, after, foot, inset};

/// Returns the boards whose next attack or help goes to `target`. A crosshair already shows where
/// the people at this computer aim.
fn aimers<'a>(view: MatchView<'a>, target: &Board) -> Vec<&'a Board> {
    let (rules, living) = (view.game.rules(), view.game.living());
    let aims_here = |board: &&Board| {
        (rules.garbage || rules.has_items())
            && !board.is_out()
            && !view.is_local(board.seat())
            && board.seat() != target.seat()
            && board.next_target(living) == Some(target.seat())
    };
    view.game.boards().iter().filter(aims_here).collect()
}

/// Returns the places of the lives and of the aimers, which the falling piece does not pass.
fn places(card: &Card) -> (Rect, Rect) {
    let (rect, whole) = (card.rect, card.grid.whole());
    let right_of = |row: Rect, w: f32| after(row, row.w - w);
    let is_flat = whole.w > 3.0 * whole.h;
    match card.kind {
        CardKind::Sidebars(_) | CardKind::Column { .. } => {
            let (row, side) = (Rect { h: 26.0, ..whole }, (whole.w * 0.4).max(60.0));
            match is_flat {
                true => (Rect { x: row.x + 60.0, w: 60.0, ..row }, right_of(row, side)),
                false => (right_of(row, side).offset(vec2(0.0, row.h)), after(row, 28.0)),
            }
        }
        CardKind::Thumbnail { zoom } => {
            let header = Rect { h: THUMBNAIL_HEADER * zoom, ..inset(rect, 6.0, 2.0) };
            let row = Rect { y: card.grid.well.y + 8.0 * zoom, ..header };
            match is_flat {
                true => (Rect { w: 40.0, ..header }, right_of(header, header.w / 3.0)),
                false => (foot(inset(rect, 4.0, THUMBNAIL_FOOTER * zoom), header.h), row),
            }
        }
        CardKind::Plain | CardKind::Queue(_) => {
            let header = Rect { h: 20.0, ..inset(rect, 8.0, 4.0) };
            let hidden_rows = Rect { y: rect.y + CARD_HEADER, h: 22.0, ..inset(rect, 30.0, 0.0) };
            let aimers =
                if is_flat && rect.w > 300.0 { right_of(header, 110.0) } else { hidden_rows };
            (right_of(header, 34.0).offset(vec2(0.0, 23.0)), aimers)
        }
    }
}

pub fn draw(ui: &mut Ui, card: &Card, view: MatchView, board: &Board) {
    if !board.is_standing() {
        return;
    }
    let (rules, (lives, row)) = (view.game.rules(), places(card));
    if rules.mode == GameMode::Battle && rules.lives + board.entrant().handicap.extra_lives > 1 {
        let style = Style::sized(if lives.h > 24.0 { 19.0 } else { 14.0 }).bold().right();
        let width = ui.canvas.text(&board.lives().to_string(), lives, style);
        let centre = vec2(lives.right() - width - style.size * 0.6, lives.center().y);
        ui.canvas.art(Art::Heart, centre, style.size, theme::HARM);
    }
    let aimers = aimers(view, board);
    let size = row.h.min(row.w / aimers.len() as f32);
    for (place, aimer) in (0u8..).zip(aimers) {
        let centre = vec2(row.right() - (f32::from(place) + 0.5) * size, row.center().y);
        let is_ally = board.allies().contains(aimer.seat());
        ui.canvas.art(
            Art::Crosshair,
            centre,
            size,
            if is_ally { theme::HELP } else { theme::HARM },
        );
        ui.avatar(view.avatar(aimer.seat()), centre, size * 0.66);
    }
}
