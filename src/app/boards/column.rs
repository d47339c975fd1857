//! The narrow column that replaces the sidebars in a compact layout.

use crate::locale::Text;
use macroquad::math::{Rect, vec2};

use super::cards::draw_queue;
use super::items::item_row;
use super::sidebars::{active_items, stats};
use super::{Card, MatchView};
use crate::app::paint::{Style, theme};
use crate::app::times::match_clock;
use crate::app::ui::{Ui, after, foot, inset};
use stackmates_sim::Board;

const STAT_HEIGHT: f32 = 41.0;

/// Draws the hold and the preview above the clock and the statistics.
pub fn draw(ui: &mut Ui, column: Rect, zoom: f32, view: MatchView, board: &Board) {
    let (rules, (label, time, is_sudden)) = (view.game.rules(), match_clock(view.game));
    let clock = (label, time, if is_sudden { theme::HARM } else { theme::TEXT });
    let mut stats =
        stats(view.game, board).map(|(label, value)| (label, value.to_string(), theme::TEXT));
    if rules.line_goal.is_some() {
        stats.swap(0, 1);
    }
    let step = STAT_HEIGHT * zoom;
    // In a low column the coming pieces matter more than the last figures.
    let count = (((column.h - 200.0 * zoom) / step) as usize).clamp(2, stats.len() + 1);
    let table = foot(column, count as f32 * step + 8.0);
    let queue = Rect { h: column.h - table.h - 6.0, ..column };
    ui.panel(queue);
    draw_queue(ui, inset(queue, 0.0, 6.0), rules, board);
    ui.panel(table);
    let mut line = Rect { h: step / 2.0, ..inset(table, 0.0, 4.0) };
    for (label, value, color) in [clock].into_iter().chain(stats).take(count) {
        let sized = |size: f32| Style::sized((size * zoom).round()).centred();
        ui.canvas.text(&ui.tr(label), line, sized(13.0).color(theme::DIM));
        ui.canvas.text(
            &value,
            line.offset(vec2(0.0, line.h * 0.85)),
            sized(17.0).bold().color(color),
        );
        line.y += step;
    }
}

/// Draws the active items in a corner of the hidden rows.
pub fn marks(ui: &mut Ui, card: &Card, zoom: f32, board: &Board) {
    let (corner, step) = (card.grid.whole().point(), 28.0 * zoom);
    for (index, (item, _)) in active_items(board).enumerate() {
        ui.item(item, corner + vec2(0.5, 0.5 + index as f32) * step, step - 4.0, 1.0);
    }
}

/// Draws the player's name, team and items, for someone who watches the board.
pub fn caption(ui: &mut Ui, rect: Rect, view: MatchView, board: &Board) {
    ui.panel(rect);
    let (seat, inside) = (board.seat(), inset(rect, 10.0, 4.0));
    ui.avatar(view.avatar(seat), vec2(inside.x + 20.0, inside.center().y), 40.0);
    let name = Rect { h: inside.h / 2.0, ..after(inside, 50.0) };
    let rest = name.offset(vec2(0.0, name.h));
    let text = match rect.w > 250.0 && !view.is_local(seat) {
        true => ui.strings.with(Text::StatusShown, view.header.name(seat)),
        false => view.header.name(seat).into(),
    };
    ui.canvas.text(&text, name, Style::sized(17.0).bold());
    if view.is_solo() {
        return;
    }
    let rest = after(rest, ui.team_label(board.team(), rest, Style::sized(15.0)) + 12.0);
    match board.is_out() {
        true if rest.w < 170.0 => {}
        true => _ = ui.canvas.text(&ui.tr(Text::HintWatch), rest, Style::SMALL.right()),
        false if rest.w < rest.h => {}
        false => item_row(ui, rest, board.items()),
    }
}
