//! What a board shows between two lives, and on the bench.

use macroquad::math::{Rect, vec2};
use stackmates_sim::{BENCH_LINES_PER_ROW, Board, FPS};

use super::{Card, MatchView};
use crate::app::paint::{Style, theme};
use crate::app::ui::{Ui, below, inset};
use crate::locale::Text;

/// Labels a board that is waiting for its next life or is on the bench. `card` has its full size.
pub fn label(ui: &mut Ui, card: &Card, view: MatchView, board: &Board) {
    let (well, is_small) = (card.grid.well, !card.is_large());
    let style = Style::sized(if is_small { 13.0 } else { 18.0 }).bold().color(theme::ACCENT);
    if board.respawn_frames() > 0 {
        ui.canvas.fill(card.grid.sized_for(board).whole(), theme::WELL.with_alpha(0.6));
        if view.game.outcome().is_some() {
            return;
        }
        let seconds = board.respawn_frames().div_ceil(FPS);
        let text = match board.is_benched() {
            _ if is_small => seconds.to_string(),
            true => ui.tr(Text::BenchComing),
            false => ui.strings.with(Text::BoardReturning, seconds),
        };
        return ui.pill(&text, card.grid.sized_for(board).well.center(), style);
    }
    if !board.is_benched() {
        return;
    }
    let to_return = board.lines_to_return(view.game.rules(), view.game.clock());
    let above = Rect { h: card.grid.sized_for(board).whole().y - well.y, ..inset(well, 4.0, 0.0) };
    if is_small {
        let centre = vec2(well.center().x, well.y + above.h.max(0.0) / 2.0);
        return ui.pill(&ui.tr(Text::BenchShort), centre, style);
    }
    let title =
        to_return.map_or(ui.tr(Text::BenchNoReturn), |it| ui.strings.with(Text::BenchReturn, it));
    if above.h < 44.0 {
        return ui.pill(&title, vec2(well.center().x, card.grid.whole().y), style);
    }
    ui.canvas.label(&title, Rect { h: 44.0, ..above }, style.centred());
    let (about, small) = (
        ui.strings.with(Text::BenchHelp, BENCH_LINES_PER_ROW),
        Style::sized(14.0).color(theme::DIM).centred(),
    );
    if ui.canvas.paragraph_height(&about, above.w, small) <= above.h - 44.0 {
        ui.canvas.paragraph(&about, below(above, 44.0), small);
    }
}
