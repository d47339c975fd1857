//! Where everything in a match goes on the stage.

use macroquad::math::{Rect, Vec2, vec2};

use crate::sim::{Rules, Seat, SeatSet, Team};

/// The lowest hidden rows are drawn, so that a new piece is seen whole.
pub const SHOWN_HIDDEN_ROWS: usize = 3;

pub const FEED: Rect = Rect { x: 12.0, y: 12.0, w: 244.0, h: 342.0 };
pub const CHAT: Rect = Rect { x: 12.0, y: 362.0, w: 244.0, h: 314.0 };
pub const HINTS: Rect = Rect { x: 12.0, y: 684.0, w: 1256.0, h: 30.0 };
pub const CARD_HEADER: f32 = 48.0;
pub const CARD_FOOTER: f32 = 26.0;

const BOARDS: Rect = Rect { x: 266.0, y: 12.0, w: 1002.0, h: 664.0 };
const SIDE_COLUMN: f32 = 96.0;
const METER: f32 = 16.0;
const ITEM_BAR: f32 = 66.0;
const GAP: f32 = 8.0;
const CARD_MARGIN: f32 = 12.0;
const LARGEST_CELL: f32 = 48.0;
/// The other boards' cells are at most this share of the large board's.
const OTHERS_SHARE: f32 = 0.85;

/// The cells of one board.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// The visible rows.
    pub well: Rect,
    pub cell: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Card {
    pub seat: Seat,
    pub rect: Rect,
    pub grid: Grid,
}

pub struct Layout {
    pub main: Card,
    pub left_column: Rect,
    pub right_column: Rect,
    pub item_bar: Rect,
    pub others: Vec<Card>,
}

impl Grid {
    /// The largest that fits `area`, in its middle. Cells are whole pixels unless they are tiny.
    pub fn fitting(area: Rect, rules: &Rules, (pixel, largest): (f32, f32)) -> Self {
        let cells = vec2(rules.width.into(), rules.height.into());
        let cell = (area.size() / (cells + vec2(0.0, SHOWN_HIDDEN_ROWS as f32)))
            .min_element()
            .min(largest);
        let cell = if cell >= 6.0 * pixel { (cell / pixel + 0.01).floor() * pixel } else { cell };
        let size = cells * cell;
        let corner = (vec2(
            area.center().x - size.x / 2.0,
            area.center().y - (size.y - SHOWN_HIDDEN_ROWS as f32 * cell) / 2.0,
        ) / pixel)
            .round()
            * pixel;
        Self { well: Rect::new(corner.x, corner.y, size.x, size.y), cell }
    }

    /// `columns` cells from `(x, y)`.
    pub fn span(self, x: i32, y: i32, columns: usize) -> Rect {
        let Self { well, cell } = self;
        Rect::new(
            well.x + x as f32 * cell,
            well.bottom() - (y + 1) as f32 * cell,
            columns as f32 * cell,
            cell,
        )
    }

    /// `count` whole rows, from row `y` up.
    pub fn rows(self, y: i32, count: usize) -> Rect {
        Rect {
            w: self.well.w,
            h: count as f32 * self.cell,
            ..self.span(0, y + count as i32 - 1, 1)
        }
    }

    /// With the hidden rows that are drawn.
    pub fn whole(self) -> Rect {
        let above = SHOWN_HIDDEN_ROWS as f32 * self.cell;
        Rect { y: self.well.y - above, h: self.well.h + above, ..self.well }
    }
}

impl Layout {
    /// `pixel` is the size of one of the window's pixels on the stage.
    pub fn new(rules: &Rules, sides: &[(Team, SeatSet)], main: Seat, pixel: f32) -> Self {
        let height = BOARDS.h - ITEM_BAR;
        let shape = f32::from(rules.width) / (f32::from(rules.height) + SHOWN_HIDDEN_ROWS as f32);
        let width = (height * shape).clamp(260.0, 520.0);
        let area = Rect::new(BOARDS.x + SIDE_COLUMN + METER, BOARDS.y, width, height);
        let left_column = Rect { w: SIDE_COLUMN - 4.0, ..BOARDS };
        let right_column = Rect { x: area.right() + GAP, ..left_column };
        let rect = Rect { w: right_column.right() - BOARDS.x, ..BOARDS };
        let item_bar = Rect { y: area.bottom() + GAP, h: ITEM_BAR - GAP, ..rect };

        let mut groups: Vec<SeatSet> = sides.iter().map(|side| side.1).collect();
        groups.sort_by_key(|seats| !seats.contains(main));
        let groups: Vec<Vec<Seat>> =
            groups.iter().map(|seats| seats.iter().filter(|&s| s != main).collect()).collect();
        let rest = Rect {
            x: rect.right() + GAP + 4.0,
            w: BOARDS.right() - rect.right() - GAP - 4.0,
            ..BOARDS
        };
        let main =
            Card { seat: main, rect, grid: Grid::fitting(area, rules, (pixel, LARGEST_CELL)) };
        let limits = (pixel, main.grid.cell * OTHERS_SHARE);
        let arrangements =
            (1..Seat::COUNT).map(|columns| cards(&groups, columns, rest, rules, limits));
        let size = |cards: &Vec<Card>| cards.first().map_or(0.0, |card| card.grid.cell);
        let others = arrangements.max_by(|a, b| size(a).total_cmp(&size(b))).unwrap_or_default();
        Self { main, left_column, right_column, item_bar, others }
    }

    pub fn cards(&self) -> impl Iterator<Item = &Card> {
        [&self.main].into_iter().chain(&self.others)
    }

    /// Where things fly from and to.
    pub fn anchor(&self, seat: Seat) -> Vec2 {
        self.cards().find(|card| card.seat == seat).unwrap_or(&self.main).grid.well.center()
    }
}

/// A team starts a new row rather than be split, where that takes no more rows.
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

fn cards(
    groups: &[Vec<Seat>],
    columns: usize,
    area: Rect,
    rules: &Rules,
    limits: (f32, f32),
) -> Vec<Card> {
    let rows = rows(groups, columns);
    let slot = (area.size() + GAP) / vec2(columns as f32, rows.len() as f32) - GAP;
    let inside = |card: Rect| {
        Rect::new(
            card.x + CARD_MARGIN,
            card.y + CARD_HEADER,
            card.w - 2.0 * CARD_MARGIN,
            card.h - CARD_HEADER - CARD_FOOTER,
        )
    };
    let board = Grid::fitting(inside(Rect::new(0.0, 0.0, slot.x, slot.y)), rules, limits).whole();
    let size = vec2(
        (board.w + 2.0 * CARD_MARGIN).max(200.0).min(slot.x),
        board.h + CARD_HEADER + CARD_FOOTER,
    );
    let top = area.center().y - (rows.len() as f32 * (size.y + GAP) - GAP) / 2.0;
    let mut cards = Vec::new();
    for (row, seats) in rows.iter().enumerate() {
        let left = area.center().x - (seats.len() as f32 * (size.x + GAP) - GAP) / 2.0;
        for (column, &seat) in seats.iter().enumerate() {
            let rect = Rect::new(
                left + column as f32 * (size.x + GAP),
                top + row as f32 * (size.y + GAP),
                size.x,
                size.y,
            );
            cards.push(Card { seat, rect, grid: Grid::fitting(inside(rect), rules, limits) });
        }
    }
    cards
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::app::ui::inset;
    use crate::sim::Preset;

    fn sides(teams: &[Team]) -> Vec<(Team, SeatSet)> {
        Team::sides(Seat::ALL.into_iter().zip(teams.iter().copied()))
    }

    proptest! {
        #![proptest_config(crate::seeded_cases(300))]

        #[test]
        fn every_board_is_whole_and_apart_from_the_others(
            (width, height) in (Rules::SIDES, Rules::SIDES),
            teams in prop::collection::vec(prop::sample::select(&Team::ALL[..]), 2..=6),
            scale in 0.75..3f32,
        ) {
            let rules = Rules { width, height, ..Preset::Party.into() };
            let layout = Layout::new(&rules, &sides(&teams), Seat::ALL[1], 1.0 / scale);
            prop_assert_eq!(layout.cards().count(), teams.len());
            let holds = |outer: Rect, inner: Rect| inset(outer, -1.5, -1.5).combine_with(inner).size().abs_diff_eq(outer.size() + 3.0, 0.01);
            for card in layout.cards() {
                prop_assert!(holds(BOARDS, card.rect) && holds(card.rect, card.grid.whole()));
                prop_assert!(card.grid.cell <= layout.main.grid.cell);
                prop_assert!(layout.cards().all(|other| other.seat == card.seat || !other.rect.overlaps(&card.rect)));
            }
        }
    }

    #[test]
    fn teammates_come_first_and_a_team_keeps_to_its_row() {
        let teams = [Team::A, Team::B, Team::A, Team::B, Team::A, Team::B];
        let layout = Layout::new(&Preset::Party.into(), &sides(&teams), Seat::ALL[3], 1.0);
        let top = layout.others[0].rect.y;
        let order: Vec<_> =
            layout.others.iter().map(|card| (card.seat.number(), card.rect.y == top)).collect();
        assert_eq!(order, [(2, true), (6, true), (1, false), (3, false), (5, false)]);
    }
}
