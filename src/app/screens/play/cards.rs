//! The small boards' cards.

use macroquad::math::{Rect, vec2};

use super::layout::{CARD_FOOTER, CARD_HEADER, Card};
use super::sidebars::active_effects;
use crate::app::paint::{Art, Style, theme};
use crate::app::ui::{Ui, after, inset};
use crate::play::Match;
use crate::sim::Board;

/// `aim` is whether the player's next attack goes here, and whether by their own choice.
pub fn card(ui: &mut Ui, card: &Card, live: &Match, board: &Board, aim: Option<bool>) {
    let team = ui.palette.team(board.team());
    let rim = if aim == Some(true) {
        (3.0, theme::TEXT)
    } else {
        (1.5, theme::mix(theme::PANEL, team, if board.is_out() { 0.25 } else { 0.7 }))
    };
    ui.canvas.framed(
        card.rect,
        10.0,
        rim,
        theme::mix(theme::PANEL, team, if board.is_out() { 0.0 } else { 0.1 }),
    );
    let header = Rect { y: card.rect.y + 3.0, h: CARD_HEADER - 3.0, ..inset(card.rect, 6.0, 0.0) };
    if let Some(cast) = live.plan().cast(board.seat()) {
        ui.avatar(cast.avatar, vec2(header.x + 17.0, header.center().y - 1.0), 34.0);
        let name = Rect { h: 30.0, ..after(header, 38.0) };
        ui.canvas.name(cast.name.as_str(), name, Style::sized(16.0).bold().color(team));
        let record = Rect { y: name.bottom(), h: header.h - name.h, ..name };
        ui.canvas.text(&ui.strings.standing(cast), record, Style::sized(13.0).color(theme::DIM));
    }

    let mut footer = Rect {
        y: card.rect.bottom() - CARD_FOOTER + 2.0,
        h: CARD_FOOTER - 4.0,
        ..inset(card.rect, 8.0, 0.0)
    };
    footer.w -= ui.canvas.text(
        &board.score().to_string(),
        footer,
        Style::sized(15.0).color(theme::DIM).right(),
    ) + 2.0;
    let step = (footer.w / board.items().len().max(1) as f32).min(19.0);
    for (index, &item) in board.items().iter().enumerate().rev().filter(|_| !board.is_out()) {
        ui.item(item, vec2(footer.x + 8.0 + index as f32 * step, footer.center().y), 17.0, 1.0);
    }
}

/// What lies on top of a small board's hidden rows.
pub fn marks(ui: &mut Ui, card: &Card, board: &Board, aim: Option<bool>) {
    let (left, right, top) =
        (card.rect.x + 16.0, card.rect.right() - 16.0, card.rect.y + CARD_HEADER + 16.0);
    ui.key_caps(&[board.seat().number().to_string()], vec2(left - 11.0, top), theme::TEXT);
    for (index, (item, _)) in active_effects(board).enumerate() {
        ui.item(item, vec2(left, top + 26.0 + index as f32 * 22.0), 20.0, 1.0);
    }
    ui.canvas.art(Art::Emblem(board.team()), vec2(right, top), 16.0, ui.palette.team(board.team()));
    if let Some(is_chosen) = aim {
        let color = if is_chosen { theme::ACCENT } else { theme::TEXT };
        ui.canvas.art(Art::Crosshair, vec2(right, top + 28.0), 26.0, color);
    }
}
