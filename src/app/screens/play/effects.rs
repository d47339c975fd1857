//! What moves for the eye alone: things in flight, flashes and words that float up.

use std::collections::VecDeque;
use std::time::Duration;

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use super::layout::{Card, Layout};
use crate::app::Strings;
use crate::app::paint::{Art, Style, theme};
use crate::app::ui::{Ui, inset};
use crate::sim::{Cargo, Clear, Event, Game, Happening, Item, Landing, Seat, Spin, TRAVEL_FRAMES};

const FLASH: Duration = Duration::from_millis(260);
const FLOAT: Duration = Duration::from_millis(1300);
const MOST_SHOWN: usize = 64;

pub struct Effects {
    /// With when each began, oldest first.
    recent: VecDeque<(Duration, Event)>,
}

/// What came of an item, unless it simply worked.
pub fn landing_text(strings: &Strings, landing: Landing) -> Option<String> {
    match landing {
        Landing::Worked => None,
        Landing::NoEffect => Some(strings.get("landing-no-effect", &[])),
        Landing::Blocked => Some(strings.get("landing-blocked", &[])),
    }
}

fn praise(strings: &Strings, clear: Clear) -> Vec<String> {
    let feat = match (clear.spin, clear.lines) {
        _ if clear.perfect => Some("clear-perfect"),
        (Spin::Full, _) => Some("clear-spin"),
        (Spin::Mini, _) => Some("clear-mini-spin"),
        (_, 4..) => Some("clear-four"),
        _ => None,
    };
    let keys = feat.into_iter().chain(clear.back_to_back.then_some("clear-back-to-back"));
    let combo = (clear.combo >= 2).then(|| strings.with("clear-combo", clear.combo));
    keys.map(|key| strings.get(key, &[])).chain(combo).collect()
}

impl Effects {
    pub fn new() -> Self {
        Self { recent: VecDeque::new() }
    }

    pub fn add(&mut self, event: Event, now: Duration) {
        while self.recent.pop_front_if(|(since, _)| now >= *since + FLOAT).is_some() {}
        let is_shown = matches!(
            event.what,
            Happening::Locked { .. }
                | Happening::ItemKept(_)
                | Happening::ItemLanded { .. }
                | Happening::SwapReturned
                | Happening::Rose(_)
        );
        if is_shown && self.recent.len() < MOST_SHOWN {
            self.recent.push_back((now, event));
        }
    }

    /// `is_large` boards also get words for their clears.
    pub fn draw(&self, ui: &mut Ui, card: &Card, is_large: bool) {
        let (grid, mut landings) = (card.grid, 0.0);
        let width = (grid.well.w / grid.cell).round() as usize;
        for (since, event) in self
            .recent
            .iter()
            .filter(|(since, event)| event.seat == card.seat && ui.now < *since + FLOAT)
            .collect::<Vec<_>>()
        {
            let flash = 1.0 - (ui.now - *since).div_duration_f32(FLASH).min(1.0);
            let age = (ui.now - *since).div_duration_f32(FLOAT);
            let mut glow = |rect: Rect, color: Color, strength: f32| {
                if let Some(shown) = rect.intersect(grid.whole()).filter(|_| flash > 0.0) {
                    ui.canvas.fill(shown, color.with_alpha(flash * strength));
                }
            };
            match event.what {
                Happening::Locked { piece, cleared_rows: 0, clear, .. } => {
                    piece
                        .cells()
                        .into_iter()
                        .for_each(|(x, y)| glow(grid.span(x, y, 1), theme::TEXT, 0.45));
                    is_large.then(|| float_praise(ui, card, clear, age));
                }
                Happening::Locked { cleared_rows, clear, .. } => {
                    for y in (0..u128::BITS as i32).filter(|y| cleared_rows >> y & 1 == 1) {
                        let row = grid.span(0, y, width);
                        glow(inset(row, 0.0, row.h * (1.0 - flash) / 2.0), theme::TEXT, 0.9);
                    }
                    is_large.then(|| float_praise(ui, card, clear, age));
                }
                Happening::Rose(rows) => {
                    glow(
                        Rect { h: grid.cell * rows as f32, ..grid.span(0, rows as i32 - 1, width) },
                        theme::HARM,
                        0.5,
                    );
                }
                Happening::ItemKept(_) if is_large => {
                    let style = Style::sized(16.0).color(theme::TEXT.with_alpha(fading(age)));
                    pill(
                        ui,
                        &ui.tr("items-kept"),
                        vec2(grid.well.center().x, grid.well.bottom() - 24.0),
                        style,
                    );
                }
                Happening::SwapReturned => glow(grid.well, theme::HELP, 0.35),
                Happening::ItemLanded { item, landing, .. } => {
                    glow(
                        grid.well,
                        theme::item(item.kind),
                        if landing == Landing::Worked { 0.35 } else { 0.0 },
                    );
                    float_landing(ui, card, (item, landing), (age, landings), is_large);
                    landings = (landings + 1.0) % 3.0;
                }
                _ => {}
            }
        }
    }
}

fn fading(age: f32) -> f32 {
    ((1.0 - age) * 4.0).min(1.0)
}

/// A word on a dark pill, so that it reads over any stack.
pub fn pill(ui: &mut Ui, text: &str, centre: macroquad::math::Vec2, style: Style) {
    let size = vec2(ui.canvas.width(text, style) + style.size, style.size * 1.5);
    let rect = Rect::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y);
    ui.canvas.round(rect, size.y / 2.0, theme::WELL.with_alpha(0.8 * style.color.a));
    ui.canvas.text(text, rect, style.centred());
}

fn float_praise(ui: &mut Ui, card: &Card, clear: Clear, age: f32) {
    let well = card.grid.well;
    for (index, word) in praise(&ui.strings, clear).iter().enumerate() {
        let style = Style::sized(if index == 0 { 22.0 } else { 17.0 })
            .bold()
            .color(theme::ACCENT.with_alpha(fading(age) * 0.9));
        pill(
            ui,
            word,
            vec2(well.center().x, well.y + well.h * 0.2 + index as f32 * 32.0 - age * 20.0),
            style,
        );
    }
}

fn float_landing(
    ui: &mut Ui,
    card: &Card,
    (item, landing): (Item, Landing),
    (age, earlier): (f32, f32),
    is_large: bool,
) {
    let (well, alpha) = (card.grid.well, fading(age) * 0.9);
    let centre = vec2(well.center().x, well.center().y - age * 20.0 + earlier * 70.0);
    ui.item(item, centre, if is_large { 44.0 } else { 34.0 }, alpha);
    let text = landing_text(&ui.strings, landing).or(is_large.then(|| ui.strings.item(item)));
    let style = Style::sized(16.0).bold().color(theme::TEXT.with_alpha(alpha));
    text.iter().for_each(|text| pill(ui, text, centre + vec2(0.0, 36.0), style));
}

/// Drawn from the state itself, so a rollback moves them and never repeats them.
pub fn parcels(ui: &mut Ui, layout: &Layout, game: &Game) {
    for parcel in game.parcels() {
        let done = 1.0 - parcel.lands_at.saturating_sub(game.clock()) as f32 / TRAVEL_FRAMES as f32;
        let is_friendly =
            game.board(parcel.from).is_some_and(|board| board.allies().contains(parcel.to));
        let mut ways = vec![(parcel.from, parcel.to)];
        ways.extend(matches!(parcel.cargo, Cargo::Swap(_)).then_some((parcel.to, parcel.from)));
        for way in ways {
            let at = |done: f32| flight(layout, way, done.max(0.0));
            let color = parcel
                .cargo
                .item()
                .map_or(if is_friendly { theme::HELP } else { theme::ACCENT }, |item| {
                    theme::item(item.kind)
                });
            for back in (1..=7u8).rev().map(f32::from) {
                ui.canvas.art(
                    Art::Disc,
                    at(done - back * 0.03),
                    20.0 - 2.0 * back,
                    color.with_alpha(0.5 - back * 0.06),
                );
            }
            match (parcel.cargo, parcel.cargo.item()) {
                (_, Some(item)) => ui.item(item, at(done), 36.0, 1.0),
                (Cargo::Rows(rows), None) => {
                    let (centre, size) = (at(done), 26.0 + 2.0 * rows.min(10) as f32);
                    ui.canvas.art(Art::Disc, centre, size, color);
                    let label = Rect::new(centre.x - 20.0, centre.y - 20.0, 40.0, 40.0);
                    ui.canvas.text(
                        &rows.to_string(),
                        label,
                        Style::BODY.bold().color(theme::WELL).centred(),
                    );
                }
                _ => {}
            }
        }
    }
}

fn flight(layout: &Layout, (from, to): (Seat, Seat), done: f32) -> macroquad::math::Vec2 {
    let (from, to) = (layout.anchor(from), layout.anchor(to));
    from.lerp(to, done * done * (3.0 - 2.0 * done))
        + (to - from).perp() * -0.7 * done * (1.0 - done)
}
