//! The marks at the top of a board: its lives, and the players who aim at it.

use macroquad::math::{Rect, Vec2, vec2};
use stackmates_sim::{Board, GameMode};

use super::layout::CardKind;
use super::{Card, MatchView};
use crate::app::paint::{Art, theme};
use crate::app::ui::{Ui, inset};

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

/// Returns the centres and the size of `count` marks in `row`, from its right end or in its middle.
fn places(row: Rect, count: usize, is_centred: bool) -> (impl Iterator<Item = Vec2>, f32) {
    let size = row.h.min(row.w / count as f32);
    let spare = row.w - size * count as f32;
    let first = row.x + size / 2.0 + if is_centred { spare / 2.0 } else { spare };
    ((0..count).map(move |index| vec2(first + index as f32 * size, row.center().y)), size)
}

pub fn draw(ui: &mut Ui, card: &Card, view: MatchView, board: &Board) {
    if !board.is_standing() {
        return;
    }
    let (well, rules) = (card.grid.well, view.game.rules());
    // A large board has room above its well, and the corners of the others are taken.
    let (mut row, is_centred) = match card.kind {
        CardKind::Sidebars(_) | CardKind::Column { .. } => {
            (Rect { y: card.grid.whole().y, h: 28.0, ..well }, false)
        }
        CardKind::Thumbnail { zoom } => (Rect { y: well.y + 4.0, h: 16.0 * zoom, ..well }, true),
        CardKind::Plain | CardKind::Queue(_) => (Rect { h: 22.0, ..inset(well, 6.0, 2.0) }, true),
    };
    let has_lives = rules.lives + board.entrant().handicap.extra_lives > 1;
    if rules.mode == GameMode::Battle && has_lives {
        let (hearts, size) =
            places(Rect { h: row.h * 0.8, ..row }, board.lives().into(), is_centred);
        hearts.for_each(|centre| ui.canvas.art(Art::Heart, centre, size * 0.9, theme::HARM));
        match well.h > 4.0 * row.h {
            true => row.y += row.h * 0.85,
            false => row.w -= size * f32::from(board.lives()) * if is_centred { 3.0 } else { 1.0 },
        }
    }
    let aimers = aimers(view, board);
    let (centres, size) = places(Rect { w: row.w.max(row.h), ..row }, aimers.len(), is_centred);
    for (centre, aimer) in centres.zip(aimers) {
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
