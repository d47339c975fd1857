//! What surrounds the boards: the large one's hold, preview, figures and items, and the others' cards.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::layout::{CARD_FOOTER, CARD_HEADER, Card, Layout};
use crate::app::paint::{Art, Style, theme};
use crate::app::strings::clock_time;
use crate::app::ui::{Ui, after, inset};
use crate::play::Match;
use crate::sim::{Board, Cell, FPS, Frame, Game, Item, ItemKind, Pace, Shape};

/// The items at work on a board, with the frames that each has left.
fn active_effects(board: &Board) -> impl Iterator<Item = (Item, Frame)> {
    let pace = board.pace().map(|(pace, left)| {
        (if pace == Pace::Faster { ItemKind::SpeedUp } else { ItemKind::SlowDown }, left)
    });
    let effects = pace.into_iter().chain([(ItemKind::Shield, board.shield_frames())]);
    effects
        .filter(|effect| effect.1 > 0 && !board.is_out())
        .map(|(kind, left)| (Item::new(kind, 0), left))
}

fn shape(ui: &mut Ui, shape: Shape, centre: Vec2, cell: f32, color: Color) {
    let cells = shape.cells().map(|(x, y)| vec2(x as f32, -y as f32));
    let (low, high) = cells
        .iter()
        .fold((Vec2::MAX, Vec2::MIN), |(low, high), &cell| (low.min(cell), high.max(cell)));
    let cell =
        (cell.min(56.0 / (high.y - low.y + 1.0)) / ui.canvas.pixel()).floor() * ui.canvas.pixel();
    for place in cells {
        ui.canvas.art(
            Art::Tile(Cell::of(shape.kind)),
            centre + (place - (low + high) / 2.0) * cell,
            cell,
            color,
        );
    }
}

fn titled_panel(ui: &mut Ui, rect: Rect, title: &str) {
    ui.panel(rect);
    ui.canvas.text(
        &ui.tr(title),
        Rect { y: rect.y + 2.0, h: 26.0, ..rect },
        Style::SMALL.centred(),
    );
}

pub fn main_surroundings(ui: &mut Ui, layout: &Layout, live: &Match, board: &Board) {
    let game = live.game();
    let column = layout.left_column;
    if let Some(cast) = live.plan().cast(board.seat()) {
        ui.canvas.art(
            Art::Avatar(cast.avatar),
            vec2(column.center().x, column.y + 24.0),
            46.0,
            theme::avatar(cast.avatar),
        );
        ui.canvas.text(
            cast.name.as_str(),
            Rect { y: column.y + 48.0, h: 24.0, ..column },
            Style::sized(16.0).bold().centred(),
        );
    }
    let seat = format!("{} · ", board.seat().number());
    let line = Rect { y: column.y + 72.0, h: 22.0, ..column };
    let team = Style::SMALL.color(theme::team(board.team())).centred();
    ui.canvas.text(&(seat + &ui.strings.short_team(board.team())), line, team);

    let mut y = column.y + 104.0;
    if game.rules().hold {
        titled_panel(ui, Rect { y, h: 92.0, ..column }, "stat-hold");
        if let Some(held) = board.held() {
            let color =
                if board.can_hold(game.rules()) { theme::piece(held.kind) } else { theme::GREY };
            shape(ui, held, vec2(column.center().x, y + 57.0), 19.0, color);
        }
        y += 100.0;
    }
    for (label, value) in [
        ("stat-score", board.score()),
        ("stat-lines", board.lines()),
        ("stat-level", board.level().into()),
    ] {
        figure(ui, Rect { y, h: 60.0, ..column }, label, &value.to_string(), theme::TEXT);
        y += 68.0;
    }
    if board.waiting_rows() > 0 && !board.is_out() {
        figure(
            ui,
            Rect { y, h: 60.0, ..column },
            "stat-waiting",
            &board.waiting_rows().to_string(),
            theme::HARM,
        );
    }
    right_column(ui, layout.right_column, game, board);
    if game.rules().has_items() {
        item_bar(ui, layout.item_bar, game, board, live.own_seat() == Some(board.seat()));
    }
}

fn figure(ui: &mut Ui, rect: Rect, label: &str, value: &str, color: Color) {
    titled_panel(ui, rect, label);
    ui.canvas.text(
        value,
        Rect { y: rect.y + 26.0, h: 28.0, ..rect },
        Style::sized(21.0).bold().color(color).centred(),
    );
}

fn right_column(ui: &mut Ui, column: Rect, game: &Game, board: &Board) {
    let rules = game.rules();
    let is_sudden = rules.sudden_death.is_some_and(|rule| game.clock() >= rule.from_s * FPS);
    let (label, frames) = match rules.time_limit_s {
        Some(limit) => ("stat-time-left", (limit * FPS + FPS - 1).saturating_sub(game.clock())),
        None => (if is_sudden { "stat-sudden-death" } else { "stat-time" }, game.clock()),
    };
    figure(
        ui,
        Rect { y: column.y + 36.0, h: 60.0, ..column },
        label,
        &clock_time(frames),
        if is_sudden { theme::HARM } else { theme::TEXT },
    );

    let (preview, mut y) = (board.preview(rules), column.y + 104.0);
    if !preview.is_empty() {
        let panel = Rect { y, h: 34.0 + preview.len() as f32 * 62.0, ..column };
        titled_panel(ui, panel, "stat-next");
        for (index, &next) in preview.iter().enumerate() {
            let (centre, cell) = (
                vec2(column.center().x, y + 59.0 + index as f32 * 62.0),
                if index == 0 { 20.0 } else { 16.0 },
            );
            shape(ui, next, centre, cell, theme::piece(next.kind));
        }
        y = panel.bottom() + 8.0;
    }
    for (item, left) in active_effects(board) {
        let row = Rect { y, h: 42.0, ..column };
        ui.panel(row);
        ui.item(item, vec2(row.x + 24.0, row.center().y), 30.0, 1.0);
        ui.canvas.text(
            &ui.strings.with("stat-seconds", left.div_ceil(FPS)),
            after(row, 44.0),
            Style::sized(16.0).color(theme::item(item.kind)),
        );
        y += 48.0;
    }
}

fn item_bar(ui: &mut Ui, bar: Rect, game: &Game, board: &Board, is_own: bool) {
    ui.panel(bar);
    let inside = inset(bar, 12.0, 6.0);
    let Some((&next, later)) = board.items().split_first() else {
        let hint = ui.strings.with(
            "items-none",
            if board.entrant().handicap.items_for_singles {
                1
            } else {
                game.rules().item_min_lines
            },
        );
        ui.canvas.text(&hint, inside, Style::SMALL.color(theme::GREY).centred());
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
    if is_own {
        let hint = ui.tr(if next.kind.helps() { "items-helps" } else { "items-harms" });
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

/// `aim` is whether the player's next attack goes here, and whether by their own choice.
pub fn other_card(ui: &mut Ui, card: &Card, live: &Match, board: &Board, aim: Option<bool>) {
    let team = theme::team(board.team());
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
    let header = Rect { y: card.rect.y + 2.0, h: CARD_HEADER - 2.0, ..inset(card.rect, 6.0, 0.0) };
    ui.key_cap(
        &board.seat().number().to_string(),
        vec2(header.x, header.center().y + 1.0),
        theme::TEXT,
    );
    ui.canvas.art(
        Art::Emblem(board.team()),
        vec2(header.right() - 9.0, header.center().y),
        14.0,
        team,
    );
    let name = Rect { w: header.w - 46.0, ..after(header, 27.0) };
    ui.canvas.text(
        live.log().header().name(board.seat()),
        name,
        Style::sized(16.0).bold().color(team),
    );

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
pub fn other_marks(ui: &mut Ui, card: &Card, board: &Board, aim: Option<bool>) {
    let y = card.rect.y + CARD_HEADER + 13.0;
    for (index, (item, _)) in active_effects(board).enumerate() {
        ui.item(item, vec2(card.rect.x + 20.0 + index as f32 * 22.0, y), 20.0, 1.0);
    }
    if let Some(is_chosen) = aim {
        ui.canvas.art(
            Art::Crosshair,
            vec2(card.rect.right() - 22.0, y + 2.0),
            26.0,
            if is_chosen { theme::ACCENT } else { theme::DIM },
        );
    }
}
