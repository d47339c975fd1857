//! Draws every board of a match, in layers, so that nothing hides a falling piece.

use macroquad::math::{Vec2, vec2};

use super::effects::{self, Effects};
use super::layout::{Card, Layout};
use super::{cards, sidebars, well};
use crate::app::paint::{Art, Style, theme};
use crate::app::ui::Ui;
use crate::play::Match;
use crate::sim::Board;

/// In seconds: long enough ago for its board to have been wiped.
const LONG_AGO: f32 = 60.0;

/// `aimer` is the board whose target is marked.
pub fn draw(ui: &mut Ui, layout: &Layout, live: &Match, effects: &Effects, aimer: Option<&Board>) {
    let (game, rules) = (live.game(), live.game().rules());
    let aimer = aimer.filter(|_| rules.garbage || rules.has_items());
    let target = aimer.and_then(|own| {
        Some((own.next_target(game.living())?, own.chosen_target(game.living()).is_some()))
    });
    let boards = || layout.cards().filter_map(|card| Some((card, live.board(card.seat)?)));
    let jolt = |ui: &Ui, card: &Card| match ui.has_motion() {
        true => effects.jolt(card.seat, ui.now) * card.grid.cell,
        false => Vec2::ZERO,
    };
    for (card, board) in boards() {
        let is_large = card.seat == layout.main.seat;
        let aim = target.filter(|target| target.0 == card.seat).map(|target| target.1);
        match is_large {
            true => sidebars::draw(ui, layout, live, board),
            false => cards::card(ui, card, live, board, aim),
        }
        let was_out = live.log().game().board(card.seat).is_some_and(Board::is_out);
        let out_for = effects
            .out_for(card.seat, ui.now)
            .or(was_out.then_some(LONG_AGO))
            .filter(|_| board.is_out());
        ui.canvas.shift = jolt(ui, card);
        well::draw_stack(ui, card.grid, board, rules, out_for);
        effects::lasting_items(ui, card.grid, board);
        effects.draw(ui, card.seat, card.grid, is_large);
        ui.canvas.shift = Vec2::ZERO;
        (!is_large).then(|| cards::marks(ui, card, board, aim));
        status(ui, card, live, out_for);
    }
    effects::flights(ui, layout, game);
    for (card, board) in boards() {
        ui.canvas.shift = jolt(ui, card);
        well::draw_piece(ui, card.grid, board, rules);
    }
    ui.canvas.shift = Vec2::ZERO;
}

/// Why a board is not being played by its player.
fn status(ui: &mut Ui, card: &Card, live: &Match, out_for: Option<f32>) {
    let (well, style) = (card.grid.well, Style::sized(17.0).bold());
    if let Some(age) = out_for {
        let alpha = (age * 3.0 - 4.0).clamp(0.0, 1.0);
        let (avatar, size) = (
            live.plan().cast(card.seat).map_or(0, |cast| cast.avatar),
            (well.w * 0.45).min(well.h * 0.4).min(96.0),
        );
        ui.canvas.art(
            Art::Avatar(avatar),
            well.center() - vec2(0.0, size / 2.0),
            size,
            theme::GREY.with_alpha(alpha),
        );
        ui.pill(
            &ui.tr("board-out"),
            well.center() + vec2(0.0, 20.0),
            style.color(theme::HARM.with_alpha(alpha)),
        );
    } else if live.away().contains(card.seat) {
        ui.pill(
            &ui.tr("board-away"),
            vec2(well.center().x, well.y + well.h * 0.3),
            style.color(theme::ACCENT),
        );
    }
}
