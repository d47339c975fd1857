//! Draws the items that a board holds.

use crate::locale::Text;
use macroquad::math::{Rect, vec2};

use crate::app::paint::{Style, theme};
use crate::app::ui::{Ui, after, inset};
use crate::controls::Control;
use crate::locale::Strings;
use stackmates_sim::{Board, Game, Item, Rules};

/// Draws the icons from the left of `row`, at its height. If they do not fit they overlap, with the
/// first on top.
pub fn item_row(ui: &mut Ui, row: Rect, items: &[Item]) {
    let size = row.h;
    let step = ((row.w - size) / (items.len().max(2) - 1) as f32).min(size + 2.0);
    for (index, &item) in items.iter().enumerate().rev() {
        ui.item(item, vec2(row.x + size / 2.0 + index as f32 * step, row.center().y), size, 1.0);
    }
}

pub fn how_to_earn_items(strings: &Strings, rules: &Rules, board: &Board) -> String {
    let lines = if board.entrant().handicap.items_for_singles { 1 } else { rules.item_min_lines };
    strings.with(Text::ItemsNone, lines)
}

pub fn item_bar(ui: &mut Ui, bar: Rect, game: &Game, board: &Board, is_own: bool) {
    ui.panel(bar);
    let inside = inset(bar, 12.0, 6.0);
    let Some((&next, later)) = board.items().split_first() else {
        if is_own && board.is_standing() {
            let hint = how_to_earn_items(ui.strings, game.rules(), board);
            ui.canvas.text(&hint, inside, Style::SMALL.color(theme::GREY).centred());
        }
        return;
    };
    ui.item(next, vec2(inside.x + 21.0, inside.center().y), 42.0, 1.0);
    let text =
        Rect { w: 160.0, h: inside.h / if is_own { 2.0 } else { 1.0 }, ..after(inside, 54.0) };
    ui.canvas.text(
        &ui.strings.item(next),
        text,
        Style::sized(17.0).bold().color(theme::item(next.kind)),
    );
    if let Some(key) = ui.caps(&[Control::Use]).pop().filter(|_| is_own) {
        let hint = match next.kind.helps() {
            _ if board.is_helper() => Text::ItemsNeediest,
            true => Text::ItemsHelps,
            false => Text::ItemsHarms,
        };
        let hint = ui.strings.with(hint, key);
        ui.canvas.text(&hint, Rect { y: text.bottom(), ..text }, Style::SMALL);
    }
    let rest = after(inside, 218.0);
    let step = (rest.w / later.len().max(1) as f32).min(36.0);
    for (index, &item) in later.iter().enumerate() {
        ui.item(
            item,
            vec2(rest.x + (index as f32 + 0.5) * step, rest.center().y),
            (step - 4.0).min(30.0),
            1.0,
        );
    }
}
