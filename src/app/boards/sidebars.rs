//! The panels around a large board: its hold, preview, statistics, items and player.

use crate::locale::Text;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::MatchView;
use super::items::item_bar;
use super::layout::Sidebars;
use crate::app::paint::{Art, Style, theme};
use crate::app::times::match_clock;
use crate::app::ui::{Ui, after};
use stackmates_sim::{Board, Cell, FPS, Frame, Game, GameMode, Item, ItemKind, Pace, Shape};

/// The height of the player's avatar, name, team and record together.
const PLAYER_HEIGHT: f32 = 152.0;

/// Returns the items that are active on a board, with the frames that each has left.
pub fn active_items(board: &Board) -> impl Iterator<Item = (Item, Frame)> {
    let pace = board.pace().map(|(pace, left)| {
        (if pace == Pace::Faster { ItemKind::SpeedUp } else { ItemKind::SlowDown }, left)
    });
    let effects = pace
        .into_iter()
        .chain([(ItemKind::Shield, board.shield_frames().max(board.immune_frames()))]);
    effects
        .filter(|effect| effect.1 > 0 && !board.is_out())
        .map(|(kind, left)| (Item::new(kind, 0), left))
}

/// Returns the score, the lines and the level, each with its label. One player has no scoreboard,
/// so their wave takes the place of the level.
pub fn stats(game: &Game, board: &Board) -> [(Text, u32); 3] {
    let (done, of_side) = game.race_of(board.allies());
    let lines = match game.rules().line_goal {
        Some(_) if game.rules().mode.is_race() => {
            (Text::StatLinesLeft, of_side.saturating_sub(done))
        }
        Some(goal) => (Text::StatLinesLeft, u32::from(goal).saturating_sub(board.lines())),
        None => (Text::StatLines, board.lines()),
    };
    let level = match game.rules().mode {
        GameMode::Coop if game.boards().len() == 1 => (Text::StatWave, game.wave()),
        _ => (Text::StatLevel, board.level().into()),
    };
    [(Text::StatScore, board.score()), lines, level]
}

pub fn draw_shape(ui: &mut Ui, shape: Shape, centre: Vec2, cell: f32, color: Color) {
    let cells = shape.cells().map(|(x, y)| vec2(x as f32, -y as f32));
    let (low, high) = cells
        .iter()
        .fold((Vec2::MAX, Vec2::MIN), |(low, high), &cell| (low.min(cell), high.max(cell)));
    let cell = (cell.min(2.8 * cell / (high.y - low.y + 1.0)) / ui.canvas.pixel()).floor()
        * ui.canvas.pixel();
    for place in cells {
        ui.canvas.art(
            Art::Tile(Cell::of(shape.kind)),
            centre + (place - (low + high) / 2.0) * cell,
            cell,
            color,
        );
    }
}

fn titled_panel(ui: &mut Ui, rect: Rect, title: Text) {
    ui.panel(rect);
    ui.canvas.text(
        &ui.tr(title),
        Rect { y: rect.y + 2.0, h: 26.0, ..rect },
        Style::SMALL.centred(),
    );
}

/// Draws the player's avatar, name, team and record at the bottom of `column`.
fn player(ui: &mut Ui, column: Rect, view: MatchView, board: &Board) {
    let seat = board.seat();
    let line = |above: f32, h: f32| Rect {
        y: column.bottom() - above + if view.is_solo() { 46.0 } else { 0.0 },
        h,
        ..column
    };
    ui.avatar(view.avatar(seat), line(PLAYER_HEIGHT, 52.0).center(), 52.0);
    ui.canvas.name(view.header.name(seat), line(98.0, 46.0), Style::sized(18.0).bold().centred());
    if view.is_solo() {
        return;
    }
    let (label, color) = (
        format!("{} · {}", seat.number(), ui.strings.short_team(board.team())),
        ui.palette.team(board.team()),
    );
    let width = ui.canvas.text(
        &label,
        after(line(50.0, 22.0), 16.0),
        Style::sized(15.0).color(color).centred(),
    );
    ui.canvas.art(
        Art::Emblem(board.team()),
        line(50.0, 22.0).center() - vec2(width / 2.0 + 2.0, 0.0),
        12.0,
        color,
    );
    ui.canvas.name(
        &view.standing(seat, ui.strings),
        line(28.0, 30.0),
        Style::sized(13.0).color(theme::DIM).centred(),
    );
}

pub fn draw(ui: &mut Ui, bars: Sidebars, view: MatchView, board: &Board) {
    let (game, column) = (view.game, bars.left);
    player(ui, column, view, board);
    // The hold starts level with the preview, unless the figures need that room.
    let mut y = column.y + (column.h - PLAYER_HEIGHT - 100.0 - 4.0 * 56.0).clamp(0.0, 68.0);
    if game.rules().hold {
        titled_panel(ui, Rect { y, h: 92.0, ..column }, Text::StatHold);
        if let Some(held) = board.held() {
            let color = if board.can_hold(game.rules()) {
                ui.palette.piece(held.kind)
            } else {
                theme::GREY
            };
            draw_shape(ui, held, vec2(column.center().x, y + 57.0), 19.0, color);
        }
        y += 100.0;
    }
    // The three figures and the waiting rows must end above the avatar.
    let step = ((column.bottom() - PLAYER_HEIGHT - y) / 4.0).floor().min(68.0);
    for (label, value) in stats(game, board) {
        stat(ui, Rect { y, h: step - 8.0, ..column }, label, &value.to_string(), theme::TEXT);
        y += step;
    }
    if board.waiting_rows() > 0 && !board.is_out() {
        stat(
            ui,
            Rect { y, h: step - 8.0, ..column },
            Text::StatWaiting,
            &board.waiting_rows().to_string(),
            theme::HARM,
        );
    }
    right_column(ui, bars.right, game, board);
    if game.rules().has_items() {
        item_bar(ui, bars.items, game, board, view.is_local(board.seat()));
    }
}

fn stat(ui: &mut Ui, rect: Rect, label: Text, value: &str, color: Color) {
    titled_panel(ui, rect, label);
    ui.canvas.text(
        value,
        Rect { y: rect.y + 24.0, h: rect.h - 28.0, ..rect },
        Style::sized(21.0).bold().color(color).centred(),
    );
}

fn right_column(ui: &mut Ui, column: Rect, game: &Game, board: &Board) {
    let rules = game.rules();
    let (label, time, is_sudden) = match_clock(game);
    stat(
        ui,
        Rect { h: 60.0, ..column },
        label,
        &time,
        if is_sudden { theme::HARM } else { theme::TEXT },
    );

    let (preview, mut y) = (board.preview(rules), column.y + 68.0);
    if !preview.is_empty() {
        let panel = Rect { y, h: 34.0 + preview.len() as f32 * 62.0, ..column };
        titled_panel(ui, panel, Text::StatNext);
        for (index, &next) in preview.iter().enumerate() {
            let (centre, cell) = (
                vec2(column.center().x, y + 59.0 + index as f32 * 62.0),
                if index == 0 { 20.0 } else { 16.0 },
            );
            draw_shape(ui, next, centre, cell, ui.palette.piece(next.kind));
        }
        y = panel.bottom() + 8.0;
    }
    for (item, left) in active_items(board) {
        let row = Rect { y, h: 42.0, ..column };
        ui.panel(row);
        ui.item(item, vec2(row.x + 24.0, row.center().y), 30.0, 1.0);
        ui.canvas.text(
            &ui.strings.with(Text::StatSeconds, left.div_ceil(FPS)),
            after(row, 44.0),
            Style::sized(16.0).color(theme::item(item.kind)),
        );
        y += 48.0;
    }
}
