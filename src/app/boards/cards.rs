//! The card around a board that has no sidebars.

use crate::locale::Text;
use macroquad::math::{Rect, Vec2, vec2};

use super::MatchView;
use super::items::item_row;
use super::layout::{CARD_FOOTER, CARD_HEADER, Card, CardKind};
use super::sidebars::{active_items, draw_shape};
use crate::app::paint::{Art, Style, theme};
use crate::app::ui::{Ui, after, inset};
use stackmates_sim::{Board, Rules, Seat};

/// The target of a local player's next attack.
#[derive(Clone, Copy)]
pub struct Aim {
    pub at: Seat,
    is_chosen: bool,
    /// The aiming player's avatar, if several people play at this computer.
    avatar: Option<u8>,
}

impl Aim {
    pub fn all(view: MatchView) -> Vec<Self> {
        let (rules, living) = (view.game.rules(), view.game.living());
        let locals: Vec<Seat> = Seat::ALL.into_iter().filter(|&seat| view.is_local(seat)).collect();
        let aim = |&seat: &Seat| {
            let board = view
                .board(seat)
                .filter(|board| !board.is_out() && (rules.garbage || rules.has_items()))?;
            let avatar = (locals.len() > 1).then(|| view.avatar(seat));
            Some(Self {
                at: board.next_target(living).filter(|&at| at != seat)?,
                is_chosen: board.chosen_target(living).is_some(),
                avatar,
            })
        };
        locals.iter().filter_map(aim).collect()
    }

    pub fn draw(self, ui: &mut Ui, centre: Vec2, size: f32) {
        let color = if self.is_chosen { theme::ACCENT } else { theme::TEXT };
        ui.canvas.art(Art::Crosshair, centre, size, color);
        if let Some(avatar) = self.avatar {
            ui.avatar(avatar, centre, 16.0);
        }
    }
}

/// Draws a card's background in the team's colour, with a bright border if it is a chosen target.
pub fn background(ui: &mut Ui, rect: Rect, board: &Board, aims: &[Aim]) {
    let team = ui.palette.team(board.team());
    let rim = match aims.iter().any(|aim| aim.is_chosen) {
        true => (3.0, theme::TEXT),
        false => (1.5, theme::mix(theme::PANEL, team, if board.is_out() { 0.25 } else { 0.7 })),
    };
    ui.canvas.framed(
        rect,
        10.0,
        rim,
        theme::mix(theme::PANEL, team, if board.is_out() { 0.0 } else { 0.1 }),
    );
}

pub fn card(ui: &mut Ui, card: &Card, view: MatchView, board: &Board, aims: &[Aim]) {
    background(ui, card.rect, board, aims);
    let team = ui.palette.team(board.team());
    let header = Rect { y: card.rect.y + 3.0, h: CARD_HEADER - 3.0, ..inset(card.rect, 6.0, 0.0) };
    ui.avatar(view.avatar(card.seat), vec2(header.x + 17.0, header.center().y - 1.0), 34.0);
    let standing = view.standing(card.seat, ui.strings);
    let name = Rect { h: if standing.is_empty() { header.h } else { 30.0 }, ..after(header, 38.0) };
    ui.canvas.name(view.header.name(card.seat), name, Style::sized(16.0).bold().color(team));
    let record = Rect { y: name.bottom(), h: header.h - name.h, ..name };
    ui.canvas.text(&standing, record, Style::sized(13.0).color(theme::DIM));

    let mut footer = Rect { y: card.grid.well.bottom() + 4.0, ..inset(card.rect, 8.0, 0.0) };
    footer.h = card.rect.bottom() - footer.y - 2.0;
    let size = if card.is_large() { 30.0 } else { CARD_FOOTER - 9.0 };
    let score = Style::sized(if card.is_large() { 19.0 } else { 15.0 }).color(theme::DIM).right();
    footer.w -= ui.canvas.text(&board.score().to_string(), footer, score) + 2.0;
    if !board.is_out() {
        item_row(ui, inset(footer, 0.0, (footer.h - size) / 2.0), board.items());
    }
    if let CardKind::Queue(column) = card.kind {
        draw_queue(ui, column, view.game.rules(), board);
    }
}

/// Draws the held piece above the next pieces.
pub fn draw_queue(ui: &mut Ui, column: Rect, rules: &Rules, board: &Board) {
    let (cell, mut y) = (column.w / 4.6, column.y);
    let held = rules.hold.then(|| (Text::StatHold, vec![board.held()]));
    let next = (Text::StatNext, board.preview(rules).iter().copied().map(Some).collect());
    for (label, shapes) in held.into_iter().chain([next]).filter(|part| !part.1.is_empty()) {
        ui.canvas.text(
            &ui.tr(label),
            Rect { y, h: 20.0, ..column },
            Style::sized(14.0).color(theme::DIM).centred(),
        );
        y += 20.0;
        for shape in shapes.into_iter().take(((column.bottom() - y) / (cell * 3.2)) as usize) {
            let is_spent = label == Text::StatHold && !board.can_hold(rules);
            if let Some(shape) = shape {
                let color = if is_spent { theme::GREY } else { ui.palette.piece(shape.kind) };
                draw_shape(ui, shape, vec2(column.center().x, y + cell * 1.6), cell, color);
            }
            y += cell * 3.2;
        }
    }
}

/// Draws the seat number, active items, team emblem and crosshairs beside the hidden rows.
pub fn marks(ui: &mut Ui, card: &Card, board: &Board, aims: &[Aim]) {
    let (left, right, top) =
        (card.rect.x + 16.0, card.rect.right() - 16.0, card.rect.y + CARD_HEADER + 16.0);
    ui.key_caps(&[board.seat().number().to_string()], vec2(left - 11.0, top), theme::TEXT);
    for (index, (item, _)) in active_items(board).enumerate() {
        ui.item(item, vec2(left, top + 26.0 + index as f32 * 22.0), 20.0, 1.0);
    }
    ui.canvas.art(Art::Emblem(board.team()), vec2(right, top), 16.0, ui.palette.team(board.team()));
    let x = if card.is_large() { card.grid.well.right() - 14.0 } else { right };
    for (index, aim) in aims.iter().enumerate() {
        let centre = vec2(x, top + (index as f32 + f32::from(!card.is_large())) * 28.0);
        aim.draw(ui, centre, 26.0);
    }
}
