//! What each team and player did.

use std::cmp::Reverse;

use macroquad::math::{Rect, vec2};

use crate::app::paint::{Art, Style, theme};
use crate::app::ui::{Ui, after, inset};
use crate::play::{Client, Match};
use crate::sim::{FPS, Item, ItemKind, Outcome, SeatSet};

/// At its tallest.
pub const TABLE: Rect = Rect { x: 24.0, y: 92.0, w: 1232.0, h: 452.0 };
const ROW_HEIGHT: f32 = 46.0;
/// Where each number ends, from the table's left.
const NUMBERS: [(&str, f32); 5] = [
    ("results-wins", 330.0),
    ("stat-score", 420.0),
    ("stat-lines", 490.0),
    ("results-attack", 565.0),
    ("results-pace", 660.0),
];
const ITEMS_X: f32 = 690.0;

/// What some seats did together.
#[derive(Default)]
struct Totals {
    score: u64,
    lines: u32,
    attack: u32,
    pieces_a_second: f32,
    /// Used, then received.
    items: [[u32; ItemKind::COUNT]; 2],
}

impl Totals {
    fn of(live: &Match, seats: SeatSet) -> Self {
        let (game, mut totals) = (live.log().game(), Self::default());
        for board in seats.iter().filter_map(|seat| game.board(seat)) {
            let stats = live.log().stats().of(board.seat());
            totals.score += u64::from(board.score());
            totals.lines += board.lines();
            totals.attack += stats.attack;
            totals.pieces_a_second +=
                (stats.pieces * FPS) as f32 / stats.out_at.unwrap_or(game.clock()).max(1) as f32;
            let counts = stats.items_used.iter().chain(&stats.items_received);
            totals
                .items
                .as_flattened_mut()
                .iter_mut()
                .zip(counts)
                .for_each(|(total, count)| *total += count);
        }
        totals
    }
}

/// Returns the room that it takes.
pub fn table(ui: &mut Ui, client: &Client, live: &Match) -> Rect {
    let mut sides = live.plan().setup.sides();
    let rows: u32 = sides.iter().map(|side| side.1.len() + u32::from(side.1.len() > 1)).sum();
    let panel = Rect { h: 38.0 + rows as f32 * ROW_HEIGHT, ..TABLE };
    ui.panel(panel);
    let mut row = Rect { h: 26.0, ..inset(TABLE, 12.0, 4.0) };
    for (label, end) in NUMBERS {
        ui.canvas.text(&ui.tr(label), Rect { w: end, ..row }, Style::SMALL.right());
    }
    let has_items = live.game().rules().has_items();
    has_items.then(|| ui.canvas.text(&ui.tr("results-items"), after(row, ITEMS_X), Style::SMALL));
    row = Rect { y: row.bottom() + 2.0, h: ROW_HEIGHT, ..row };

    let outcome = live.log().game().outcome();
    let lasted = |seats: SeatSet| {
        seats.iter().map(|seat| live.log().stats().of(seat).out_at.unwrap_or(u32::MAX)).max()
    };
    let score = |seats| Totals::of(live, seats).score;
    sides.sort_by_key(|&(_, seats)| {
        Reverse((outcome == Some(Outcome::Win(seats)), lasted(seats), score(seats)))
    });
    for (team, seats) in sides {
        let has_own_row = seats.len() > 1;
        let block =
            Rect { h: ROW_HEIGHT * (seats.len() + u32::from(has_own_row)) as f32 - 2.0, ..row };
        ui.canvas.round(block, 8.0, theme::mix(theme::PANEL, ui.palette.team(team), 0.1));
        if has_own_row {
            ui.canvas.round(
                Rect { h: ROW_HEIGHT - 2.0, ..row },
                8.0,
                theme::mix(theme::PANEL, ui.palette.team(team), 0.22),
            );
            ui.team_label(team, after(row, 14.0), Style::sized(21.0).bold());
            numbers(ui, row, None, &Totals::of(live, seats));
            row.y += ROW_HEIGHT;
        }
        for (seat, cast) in seats.iter().filter_map(|seat| Some((seat, live.plan().cast(seat)?))) {
            if outcome == Some(Outcome::Win(seats)) {
                ui.canvas.art(Art::Trophy, vec2(row.x + 14.0, row.center().y), 20.0, theme::ACCENT);
            }
            ui.avatar(cast.avatar, vec2(row.x + 44.0, row.center().y - 1.0), 34.0);
            let mut name = Rect { w: 226.0, h: row.h - 2.0, ..after(row, 68.0) };
            if !has_own_row {
                ui.canvas.art(
                    Art::Emblem(team),
                    vec2(name.x + 8.0, row.center().y),
                    16.0,
                    ui.palette.team(team),
                );
                name = after(name, 22.0);
            }
            let color = if live.local_seats().contains(seat) { theme::ACCENT } else { theme::TEXT };
            ui.canvas.name(cast.name.as_str(), name, Style::BODY.color(color));
            let badge =
                client.room().state().and_then(|state| Some(state.badge(state.place(seat)?)));
            let wins = badge.filter(|badge| badge.name == cast.name).map(|badge| badge.wins);
            numbers(ui, row, wins, &Totals::of(live, SeatSet::from_iter([seat])));
            row.y += ROW_HEIGHT;
        }
    }
    panel
}

fn numbers(ui: &mut Ui, row: Rect, wins: Option<u32>, totals: &Totals) {
    let values = [
        wins.map(|wins| wins.to_string()).unwrap_or_default(),
        totals.score.to_string(),
        totals.lines.to_string(),
        totals.attack.to_string(),
        format!("{:.2}", totals.pieces_a_second),
    ];
    for (value, (_, end)) in values.iter().zip(NUMBERS) {
        ui.canvas.text(value, Rect { w: end, ..row }, Style::sized(18.0).right());
    }
    let lines = ["results-used", "results-received"].into_iter().zip(totals.items).enumerate();
    for (index, (label, counts)) in
        lines.filter(|(_, (_, counts))| counts.iter().any(|&count| count > 0))
    {
        let mut line =
            Rect { y: row.y + 1.0 + index as f32 * 21.0, h: 21.0, ..after(row, ITEMS_X) };
        ui.canvas.text(&ui.tr(label), line, Style::sized(15.0).color(theme::DIM));
        line = after(line, 44.0);
        for (kind, count) in ItemKind::ALL.into_iter().zip(counts).filter(|entry| entry.1 > 0) {
            ui.item(Item::new(kind, 0), vec2(line.x + 10.0, line.center().y), 19.0, 1.0);
            let width = ui.canvas.text(&count.to_string(), after(line, 21.0), Style::sized(15.0));
            line = after(line, (width + 23.0).max(39.0));
        }
    }
}
