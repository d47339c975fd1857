//! Where the boards of a match go on the stage.

mod card;
mod compact;
mod flat;
mod packing;
mod sizes;

use macroquad::math::{Rect, Vec2};

use self::card::GAP;
pub use self::card::{
    CARD_FOOTER, CARD_HEADER, Card, CardKind, Sidebars, THUMBNAIL_FOOTER, THUMBNAIL_HEADER,
};
pub use self::compact::Compact;
use self::packing::{Chrome, Packer, groups};
use self::sizes::{ITEM_BAR, LARGEST_CELL, METER, OTHERS_SHARE, SIDE_COLUMN, aspect};
use super::grid::Grid;
use crate::app::paint::STAGE;
use crate::app::ui::after;
use stackmates_sim::{Rules, Seat, SeatSet, Team};

pub const SIDE_PANEL: Rect = Rect { x: 12.0, y: 12.0, w: 244.0, h: 664.0 };
pub const BOARDS: Rect = Rect { x: 266.0, w: 1002.0, ..SIDE_PANEL };
pub const HINTS: Rect = Rect { x: 12.0, y: 684.0, w: 1256.0, h: 30.0 };

pub struct Layout {
    /// The cards, with the large ones first.
    pub cards: Vec<Card>,
}

impl Layout {
    /// Lays out one large board, with the others at its right, or under it if that leaves it
    /// larger. `pixel` is the size of one window pixel in stage units.
    pub fn around(
        stage: Rect,
        rules: &Rules,
        sides: &[(Team, SeatSet)],
        main: Seat,
        pixel: f32,
    ) -> Self {
        let others = groups(sides, SeatSet::from_iter([main]));
        let height = stage.h - if rules.has_items() { ITEM_BAR } else { 4.0 };
        let bars = 2.0 * SIDE_COLUMN + METER + 4.0;
        let width = (height * aspect(rules))
            .clamp(260.0, if others.is_empty() { stage.w - bars } else { 520.0 });
        // A lone board is centred in the window, as far as there is room.
        let x = if others.is_empty() {
            stage.x.max(STAGE.center().x - (width + bars) / 2.0)
        } else {
            stage.x
        };
        let (rect, area) = (
            Rect { x, w: width + bars, ..stage },
            Rect::new(x + SIDE_COLUMN + METER, stage.y, width, height),
        );
        let left = Rect { w: SIDE_COLUMN - 4.0, h: height, ..rect };
        let items = Rect { y: area.bottom() + GAP, h: ITEM_BAR - GAP, ..rect };
        let kind = CardKind::Sidebars(Sidebars {
            left,
            right: Rect { x: area.right() + GAP, ..left },
            items,
        });
        let main = Card {
            seat: main,
            rect,
            grid: Grid::fitting(area, rules, (pixel, LARGEST_CELL)),
            kind,
        };
        if aspect(rules) > 1.0 {
            let cards = flat::flat(stage, rules, &others, main.seat, pixel);
            if cards[0].grid.cell > main.grid.cell {
                return Self { cards };
            }
        }
        let packer =
            Packer { rules, limits: (pixel, main.grid.cell * OTHERS_SHARE), chrome: Chrome::PLAIN };
        Self {
            cards: [vec![main], packer.largest(&others, after(stage, rect.w + GAP + 4.0))].concat(),
        }
    }

    /// Gives the people at this computer equal boards across `stage`, and puts the others
    /// at the right.
    pub fn shared(
        stage: Rect,
        rules: &Rules,
        sides: &[(Team, SeatSet)],
        local: SeatSet,
        pixel: f32,
    ) -> Self {
        let others = groups(sides, local);
        let others_width = match others.concat().len() {
            0 => 0.0,
            1 | 2 => 190.0,
            _ => 360.0,
        };
        let queue = if local.len() <= 3 { 76.0 } else { 48.0 };
        let packer = Packer { rules, limits: (pixel, LARGEST_CELL), chrome: Chrome::queued(queue) };
        let large =
            packer.largest(&[local.iter().collect()], Rect { w: stage.w - others_width, ..stage });
        let packer = Packer {
            rules,
            limits: (pixel, large[0].grid.cell * OTHERS_SHARE),
            chrome: Chrome::PLAIN,
        };
        Self {
            cards: [large, packer.largest(&others, after(stage, stage.w - others_width + GAP))]
                .concat(),
        }
    }

    /// Returns the point that a seat's deliveries fly from and to.
    pub fn anchor(&self, seat: Seat) -> Vec2 {
        self.cards
            .iter()
            .find(|card| card.seat == seat)
            .unwrap_or(&self.cards[0])
            .grid
            .well
            .center()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::app::ui::inset;
    use stackmates_sim::Preset;

    fn sides(teams: &[Team]) -> Vec<(Team, SeatSet)> {
        Team::sides(Seat::ALL.into_iter().zip(teams.iter().copied()))
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(300))]

        #[test]
        fn every_board_is_whole_and_apart_from_the_others(
            (width, height) in (Rules::SIDES, Rules::SIDES),
            teams in prop::collection::vec(prop::sample::select(&Team::ALL[..]), 1..=6),
            people in 1..=6usize,
            scale in 0.75..3f32,
            compact in prop::option::of((468.0..780f32, 540.0..760f32)),
        ) {
            let rules = Rules::from(Preset::Party).with(|it| {it.width = width; it.height = height;});
            let local: SeatSet = Seat::ALL.into_iter().take(people.min(teams.len())).collect();
            let (sides, pixel) = (sides(&teams), 1.0 / scale);
            let compact = compact.map(|(w, h)| Compact { area: Rect::new(6.0, 60.0, w, h), zoom: 1.0, pixel });
            let (layout, stage) = match (compact, local.len()) {
                (None, 1) => (Layout::around(BOARDS, &rules, &sides, Seat::ALL[0], pixel), BOARDS),
                (None, _) => (Layout::shared(BOARDS.combine_with(SIDE_PANEL), &rules, &sides, local, pixel), BOARDS.combine_with(SIDE_PANEL)),
                (Some(compact), 1) => (compact.around(&rules, &sides, Seat::ALL[0]), compact.area),
                (Some(compact), _) => (compact.shared(&rules, &sides, local), compact.area),
            };
            prop_assert_eq!(layout.cards.len(), teams.len());
            let holds = |outer: Rect, inner: Rect| inset(outer, -1.5, -1.5).combine_with(inner).size().abs_diff_eq(outer.size() + 3.0, 0.01);
            for card in &layout.cards {
                prop_assert!(holds(stage, card.rect) && holds(card.rect, card.grid.whole()));
                prop_assert!(card.grid.cell <= layout.cards[0].grid.cell);
                prop_assert!(layout.cards.iter().all(|other| other.seat == card.seat || !other.rect.overlaps(&card.rect)));
            }
        }
    }

    #[test]
    fn a_flat_board_takes_nearly_the_whole_width() {
        let rules = Rules::from(Preset::Party).with(|it| (it.width, it.height) = (100, 4));
        let (sides, area) = (sides(&[Team::Free; 6]), Rect::new(6.0, 60.0, 408.0, 700.0));
        let phone = Compact { area, zoom: 1.0, pixel: 0.33 }.around(&rules, &sides, Seat::ALL[0]);
        let window = Layout::around(BOARDS, &rules, &sides, Seat::ALL[0], 1.0);
        for (layout, width) in [(phone, area.w), (window, BOARDS.w)] {
            assert!(layout.cards[0].grid.well.w > 0.85 * width);
            assert!(layout.cards.iter().all(|card| card.grid.well.w > 0.3 * width));
        }
    }

    #[test]
    fn teammates_come_first_and_a_team_keeps_to_its_row() {
        let teams = [Team::A, Team::B, Team::A, Team::B, Team::A, Team::B];
        let layout =
            Layout::around(BOARDS, &Preset::Party.into(), &sides(&teams), Seat::ALL[3], 1.0);
        let top = layout.cards[1].rect.y;
        let order: Vec<_> =
            layout.cards[1..].iter().map(|card| (card.seat.number(), card.rect.y == top)).collect();
        assert_eq!(order, [(2, true), (6, true), (1, false), (3, false), (5, false)]);
    }
}
