//! The table of what each team and player did.

use crate::locale::Text;
use std::cmp::Reverse;

use macroquad::math::{Rect, vec2};

use super::layout::TableForm;
use crate::app::paint::{Art, Style, theme};
use crate::app::ui::{Ui, after, inset, rows};
use crate::session::RoomSnapshot;
use stackmates_replay::Log;
use stackmates_sim::{FPS, Item, ItemKind, Outcome, Seat, SeatSet};

/// The heading of each column of numbers, and its share of their width.
const NUMBERS: [(Text, f32); 6] = [
    (Text::ResultsWins, 0.13),
    (Text::StatScore, 0.19),
    (Text::StatLines, 0.15),
    (Text::ResultsAttack, 0.17),
    (Text::ResultsAttackRate, 0.18),
    (Text::ResultsPace, 0.18),
];
const HEADING_HEIGHT: f32 = 36.0;

/// Returns the place of each of the [`NUMBERS`] in `area`.
fn number_columns(area: Rect) -> [Rect; 6] {
    let mut x = area.x;
    NUMBERS.map(|(_, share)| {
        x += area.w * share;
        Rect { x: x - area.w * share + 3.0, w: area.w * share - 3.0, ..area }
    })
}

/// The summed statistics of some seats.
#[derive(Default)]
struct Totals {
    score: u64,
    lines: u32,
    attack: u32,
    attack_a_minute: f32,
    pieces_a_second: f32,
    /// The counts of the items used, and then of those received.
    items: [[u32; ItemKind::COUNT]; 2],
}

impl Totals {
    fn of(log: &Log, seats: SeatSet) -> Self {
        let (game, mut totals) =
            (log.game(), Self { score: log.game().score_of(seats), ..Self::default() });
        for board in seats.iter().filter_map(|seat| game.board(seat)) {
            let stats = log.stats().of(board.seat());
            totals.lines += board.race_lines();
            totals.attack += stats.attack;
            let seconds = stats.out_at.unwrap_or(game.clock()).max(1) as f32 / FPS as f32;
            totals.attack_a_minute += 60.0 * stats.attack as f32 / seconds;
            totals.pieces_a_second += stats.pieces as f32 / seconds;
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

pub(super) fn height(log: &Log, form: &TableForm) -> f32 {
    let rows: u32 = log.header().setup.sides().iter().map(|side| rows_of(side.1, form)).sum();
    HEADING_HEIGHT + 6.0 + rows as f32 * form.row_height
}

/// Returns the number of rows for a team. One of several players may have a row of totals too.
fn rows_of(seats: SeatSet, form: &TableForm) -> u32 {
    seats.len() + u32::from(form.has_team_rows && seats.len() > 1)
}

/// Draws the table from the top of `area`.
pub(super) fn draw(ui: &mut Ui, area: Rect, form: &TableForm, room: &RoomSnapshot, log: &Log) {
    let Some(current) = &room.current else { return };
    ui.panel(Rect { h: height(log, form), ..area });
    let mut row = Rect { h: HEADING_HEIGHT, ..inset(area, 12.0, 0.0) };
    let heading = Style::sized(form.heading_size).color(theme::DIM);
    let places = form.numbers.map(|it| number_columns(Rect { x: row.x + it.x, w: it.w, ..row }));
    for ((label, _), place) in NUMBERS.into_iter().zip(places.into_iter().flatten()) {
        ui.canvas.label(&ui.tr(label), place, heading.right());
    }
    if let Some(items) = form.items.filter(|_| log.game().rules().has_items()) {
        ui.canvas.text(&ui.tr(Text::ResultsItems), after(row, items.x), heading);
    }
    row = Rect { y: row.bottom(), h: form.row_height, ..row };

    let mut sides = log.header().setup.sides();
    let outcome = log.game().outcome();
    tiny_sort::unstable::sort_by_key(&mut sides, |&(team, seats)| {
        (Reverse(log.placing(seats)), team, seats.bits())
    });
    for (team, seats) in sides {
        let has_own_row = rows_of(seats, form) > seats.len();
        let block = Rect { h: row.h * rows_of(seats, form) as f32 - 2.0, ..row };
        ui.canvas.round(block, 8.0, theme::mix(theme::PANEL, ui.palette.team(team), 0.1));
        if has_own_row {
            ui.canvas.round(
                Rect { h: row.h - 2.0, ..row },
                8.0,
                theme::mix(theme::PANEL, ui.palette.team(team), 0.22),
            );
            let label = Rect { h: form.name.h, ..after(row, 14.0) };
            ui.team_label(team, label, Style::sized(form.heading_size + 5.0).bold());
            figures(ui, row, form, (None, false), &Totals::of(log, seats));
            row.y += row.h;
        }
        for (seat, participant) in
            seats.iter().filter_map(|seat| Some((seat, current.config.participant(seat)?)))
        {
            if outcome == Some(Outcome::Win(seats)) {
                ui.canvas.art(Art::Trophy, vec2(row.x + 14.0, row.center().y), 20.0, theme::ACCENT);
            }
            ui.avatar(participant.avatar, vec2(row.x + 44.0, row.center().y - 1.0), 34.0);
            let mut name = form.name.offset(row.point());
            if !has_own_row {
                ui.canvas.art(
                    Art::Emblem(team),
                    vec2(name.x + 8.0, name.center().y),
                    16.0,
                    ui.palette.team(team),
                );
                name = after(name, 22.0);
            }
            let color =
                if current.local_seats.contains(seat) { theme::ACCENT } else { theme::TEXT };
            ui.canvas.name(
                participant.name.as_str(),
                name,
                Style::sized(form.heading_size + 3.0).color(color),
            );
            let player_card =
                room.state.as_ref().and_then(|state| Some(state.player_card(state.seat(seat)?)));
            let wins = player_card
                .filter(|player_card| player_card.name == participant.name)
                .map(|player_card| player_card.record.wins);
            if let Some(line) = form.knock_outs {
                knock_outs(ui, line.offset(row.point()), seat, log);
            }
            let has_victims = victims(seat, log).next().is_some();
            figures(
                ui,
                row,
                form,
                (wins, has_victims),
                &Totals::of(log, SeatSet::from_iter([seat])),
            );
            row.y += row.h;
        }
    }
}

fn figures(
    ui: &mut Ui,
    row: Rect,
    form: &TableForm,
    (wins, has_victims): (Option<u32>, bool),
    totals: &Totals,
) {
    let values = [
        wins.map(|wins| wins.to_string()).unwrap_or_default(),
        totals.score.to_string(),
        totals.lines.to_string(),
        totals.attack.to_string(),
        format!("{:.1}", totals.attack_a_minute),
        format!("{:.2}", totals.pieces_a_second),
    ];
    // In a wide table, the numbers leave the name's line only to make room for the knock-outs.
    let lowered = vec2(0.0, if has_victims || ui.canvas.is_compact() { 0.0 } else { 9.0 });
    let places = form.numbers.map(|place| number_columns(place.offset(row.point() + lowered)));
    for (value, place) in values.iter().zip(places.into_iter().flatten()) {
        ui.canvas.text(value, place, Style::sized(form.heading_size + 2.0).right());
    }
    let lines = form.items.into_iter().flat_map(|first| rows(first.offset(row.point()), first.h));
    for (line, (label, counts)) in
        lines.zip([Text::ResultsUsed, Text::ResultsReceived].into_iter().zip(totals.items))
    {
        item_counts(ui, line, label, counts);
    }
}

/// Returns each player whom `seat` has knocked out, and how often.
fn victims(seat: Seat, log: &Log) -> impl Iterator<Item = (Seat, u32)> {
    let counts = Seat::ALL.map(|victim| (victim, log.stats().knock_outs(seat, victim)));
    counts.into_iter().filter(|count| count.1 > 0)
}

pub(super) fn has_knock_outs(log: &Log) -> bool {
    Seat::ALL.into_iter().any(|seat| victims(seat, log).next().is_some())
}

/// Draws whom `seat` has knocked out, by their avatars and, if there is room, their names.
fn knock_outs(ui: &mut Ui, line: Rect, seat: Seat, log: &Log) {
    let (header, style) = (log.header(), Style::sized(13.0));
    let words = |with_names: bool| {
        Vec::from_iter(victims(seat, log).map(|(victim, count)| {
            let name = if with_names { header.name(victim) } else { "" };
            (victim, if count > 1 { format!("{name}×{count}") } else { name.into() })
        }))
    };
    let Some(named) = Some(words(true)).filter(|it| !it.is_empty()) else { return };
    let label = ui.canvas.text(&ui.tr(Text::ResultsKnockedOut), line, style.color(theme::HARM));
    let mut rest = after(line, label + 4.0);
    let fits = named.iter().map(|it| ui.canvas.width(&it.1, style) + 24.0).sum::<f32>() <= rest.w;
    for (victim, text) in if fits { named } else { words(false) } {
        ui.avatar(header.avatars[victim.index()], vec2(rest.x + 9.0, line.center().y), 18.0);
        rest = after(rest, 24.0 + ui.canvas.text(&text, after(rest, 20.0), style));
    }
}

/// Draws an icon and a count for each item, in two lines if `area` has the height.
fn item_counts(ui: &mut Ui, area: Rect, label: Text, counts: [u32; ItemKind::COUNT]) {
    let counts: Vec<_> =
        ItemKind::ALL.into_iter().zip(counts).filter(|entry| entry.1 > 0).collect();
    if counts.is_empty() && !ui.canvas.is_compact() {
        return;
    }
    let lines = if area.h > 30.0 { 2 } else { 1 };
    let (line, style) =
        (Rect { h: area.h / lines as f32, ..area }, Style::sized(ui.by_shape(15.0, 13.0)));
    ui.canvas.text(&ui.tr(label), Rect { w: 44.0, ..line }, style.color(theme::DIM));
    let (first, across) = (after(line, 48.0), ItemKind::COUNT.div_ceil(lines));
    if counts.is_empty() {
        ui.canvas.text("0", first, style);
    }
    let widest = if counts.iter().any(|entry| entry.1 > 99) { 54.0 } else { 42.0 };
    let step = (first.w / counts.len().min(across) as f32).min(widest);
    for (index, (kind, count)) in counts.into_iter().enumerate() {
        let place =
            first.offset(vec2((index % across) as f32 * step, (index / across) as f32 * line.h));
        let icon = line.h - 2.0;
        ui.item(Item::new(kind, 0), vec2(place.x + icon / 2.0, place.center().y), icon, 1.0);
        ui.canvas.text(&count.to_string(), after(Rect { w: 60.0, ..place }, icon + 1.0), style);
    }
}
