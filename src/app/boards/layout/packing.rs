//! Packs equal cards into an area, as large as they can be.

use macroquad::math::{Rect, vec2};

use super::{CARD_FOOTER, CARD_HEADER, Card, CardKind, GAP, THUMBNAIL_FOOTER, THUMBNAIL_HEADER};
use crate::app::boards::Grid;
use crate::app::ui::FINGER;
use stackmates_sim::{Rules, Seat, SeatSet, Team};

/// The margins that a card has around its board.
#[derive(Clone, Copy)]
pub struct Chrome {
    left: f32,
    right: f32,
    header: f32,
    footer: f32,
    /// A card is this wide if it can be, however narrow its board.
    least_width: f32,
    /// The width below which the player's name is cramped.
    named_width: f32,
    gap: f32,
    kind: fn(Self, Rect) -> CardKind,
}

impl Chrome {
    pub const PLAIN: Self = Self {
        left: 12.0,
        right: 12.0,
        header: CARD_HEADER,
        footer: CARD_FOOTER,
        least_width: 200.0,
        named_width: 160.0,
        gap: GAP,
        kind: |_, _| CardKind::Plain,
    };

    /// Returns the margins of a card with a piece queue of `width` at its right.
    pub fn queued(width: f32) -> Self {
        let kind = |Self { right, header, footer, .. }, card: Rect| {
            let (x, top) = (card.right() - right + 2.0, header + 30.0);
            CardKind::Queue(Rect::new(x, card.y + top, right - 4.0, card.h - top - footer))
        };
        Self { left: 16.0, right: width, footer: CARD_FOOTER + 16.0, kind, ..Self::PLAIN }
    }

    pub fn thumbnail(zoom: f32) -> Self {
        Self {
            left: 8.0,
            right: 6.0,
            header: THUMBNAIL_HEADER * zoom,
            footer: THUMBNAIL_FOOTER * zoom,
            least_width: 110.0 * zoom,
            named_width: 64.0 * zoom,
            gap: 2.0,
            kind: |chrome, _| CardKind::Thumbnail { zoom: chrome.header / THUMBNAIL_HEADER },
        }
    }
}

/// The parameters for packing a set of cards.
#[derive(Clone, Copy)]
pub struct Packer<'a> {
    pub rules: &'a Rules,
    /// The size of one window pixel and of the largest allowed cell, in stage units.
    pub limits: (f32, f32),
    pub chrome: Chrome,
}

/// Returns the seats that are not in `large`, grouped by team, with the teammates of `large` first.
pub fn groups(sides: &[(Team, SeatSet)], large: SeatSet) -> Vec<Vec<Seat>> {
    let sides: Vec<SeatSet> = sides.iter().map(|side| side.1).collect();
    let own = sides.iter().filter(|&&seats| seats.without(large) != seats);
    let others = sides.iter().filter(|&&seats| seats.without(large) == seats);
    let rests = own.chain(others).map(|seats| seats.without(large)).filter(|rest| !rest.is_empty());
    rests.map(|rest| rest.iter().collect()).collect()
}

/// Splits the seats into rows. A team starts a new row rather than be split, if that adds no row.
fn rows(groups: &[Vec<Seat>], columns: usize) -> Vec<Vec<Seat>> {
    let flowing: Vec<Vec<Seat>> = groups.concat().chunks(columns).map(<[Seat]>::to_vec).collect();
    let mut grouped: Vec<Vec<Seat>> = Vec::new();
    for part in groups.iter().flat_map(|group| group.chunks(columns)) {
        match grouped.last_mut().filter(|row| row.len() + part.len() <= columns) {
            Some(row) => row.extend(part),
            None => grouped.push(part.to_vec()),
        }
    }
    if grouped.len() == flowing.len() { grouped } else { flowing }
}

impl Packer<'_> {
    /// Packs the cards in the number of columns that gives the largest cells, with a penalty for
    /// cramped names. Cards that are too narrow for a finger are the last resort.
    pub fn largest(self, groups: &[Vec<Seat>], area: Rect) -> Vec<Card> {
        let arrangements =
            (1..=groups.concat().len()).map(|columns| self.cards(groups, columns, area));
        let merit = |card: &Card| match card.rect.w < FINGER {
            true => card.rect.w - FINGER,
            false => card.grid.cell * (card.rect.w / self.chrome.named_width).min(1.0),
        };
        arrangements.rev().max_by(|a, b| merit(&a[0]).total_cmp(&merit(&b[0]))).unwrap_or_default()
    }

    fn cards(self, groups: &[Vec<Seat>], columns: usize, area: Rect) -> Vec<Card> {
        let Chrome { left, right, header, footer, least_width, gap, kind, .. } = self.chrome;
        let rows = rows(groups, columns);
        let slot = (area.size() + gap) / vec2(columns as f32, rows.len() as f32) - gap;
        let frame = vec2(left + right, header + footer);
        let grid = |card: Rect| {
            let inside =
                Rect::new(card.x + left, card.y + header, card.w - frame.x, card.h - frame.y);
            Grid::fitting(inside, self.rules, self.limits)
        };
        let size = (grid(Rect::new(0.0, 0.0, slot.x, slot.y)).whole().size() + frame)
            .max(vec2(least_width, 0.0))
            .min(slot);
        let top = area.center().y - (rows.len() as f32 * (size.y + gap) - gap) / 2.0;
        let mut cards = Vec::new();
        for (row, seats) in rows.iter().enumerate() {
            let start = area.center().x - (seats.len() as f32 * (size.x + gap) - gap) / 2.0;
            for (column, &seat) in seats.iter().enumerate() {
                let corner = vec2(start, top) + vec2(column as f32, row as f32) * (size + gap);
                let rect = Rect::new(corner.x, corner.y, size.x, size.y);
                cards.push(Card { seat, rect, grid: grid(rect), kind: kind(self.chrome, rect) });
            }
        }
        cards
    }
}
