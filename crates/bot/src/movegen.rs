//! The move generator. It finds every place where a piece can come to rest, handling a whole column
//! of places in each bit operation.
//!
//! When the piece starts above the stack, every place that is open to the sky is reached at once.
//! Only the remaining places, under overhangs, are searched for a shift or a turn that leads to
//! them.
//!
//! I, S and Z have two pairs of rotation states with the same shape, called twins here.

use super::columns::{Columns, Rows};
use super::field::Field;
use super::frontier::Frontier;
use super::geometry::{Outline, Placement, outlines};
use super::places::{Lane, Places, lanes_for};
use super::turns::Turns;
use stackmates_sim::{HIDDEN_ROWS, Piece, PieceKind, Rotation, Rules, Shape, Spin};

/// The rules and limits that decide where a piece can move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mobility {
    pub visible_rows: i32,
    pub kicks: bool,
    pub spins: bool,
    /// Whether to search for tucks, which are placements under overhangs.
    pub tucks: bool,
    /// Whether gravity is so strong that a piece lands between any two keys.
    pub grounded: bool,
}

impl Mobility {
    pub fn of(rules: &Rules) -> Self {
        let Rules { kicks, spins, .. } = *rules;
        Self { visible_rows: rules.height.into(), kicks, spins, tucks: true, grounded: false }
    }
}

/// The move generator's reusable buffers.
#[derive(Clone, Debug)]
pub(super) struct MoveGenerator<C: Columns> {
    /// The field's columns, followed by full ones that stand for the right wall.
    walled: Places<C>,
    /// The places where the piece fits.
    free: Places<C>,
    /// The places where the piece can be when a key is pressed.
    reached: Places<C>,
    /// The free places that may still lead to a new placement.
    unexplored: Places<C>,
    /// The number of frontier lanes that the last call examined.
    pub effort: i32,
}

/// Returns `rows` plus every place in `free` that a piece falls through from them.
#[inline]
fn with_fall<R: Rows>(mut rows: R, mut free: R) -> R {
    let mut distance = 1;
    while distance < R::CAPACITY {
        rows |= rows >> distance & free;
        free &= free >> distance;
        distance *= 2;
    }
    rows
}

/// Sets `free` to the rows of `inside` where `outline` fits. The slices are separate arguments so that
/// the compiler knows that they do not overlap, and uses vectors.
#[inline]
fn find_fits<R: Rows>(free: &mut [R], walled: &[R], outline: &Outline, inside: R) {
    // The remainder changes nothing, but spares a bounds check.
    let under = |(dx, dy): (usize, i32)| (&walled[dx % 4..][..free.len()], dy);
    let [a, b, c, d] = outline.cells;
    let (a, b, c, d) = (under(a), under(b), under(c), under(d));
    for (x, free) in free.iter_mut().enumerate() {
        *free = inside & !(a.0[x] >> a.1 | b.0[x] >> b.1 | c.0[x] >> c.1 | d.0[x] >> d.1);
    }
}

impl<C: Columns> MoveGenerator<C> {
    pub fn new(width: usize) -> Self {
        let [mut walled, free, reached, unexplored] = [(); 4].map(|()| Places::empty());
        walled.state_mut(0, C::STRIDE)[width..].fill(!C::Rows::NONE);
        Self { walled, free, reached, unexplored, effort: 0 }
    }

    /// Calls `found` for each placement that shifts, quarter turns and soft drops can reach from
    /// `start`. Placements with the same cells are reported once, with their best spin. Returns
    /// `false` if `start` is blocked.
    #[inline]
    pub fn generate(
        &mut self,
        field: &Field<C>,
        start: Piece,
        mobility: Mobility,
        found: impl FnMut(Placement),
    ) -> bool {
        let is_free = self.explore(field, start, mobility);
        if is_free {
            self.report(field, start.shape.kind, mobility, found);
        }
        is_free
    }

    /// Returns the number of placements that [`Self::generate`] would report.
    #[inline]
    pub fn count(&mut self, field: &Field<C>, start: Piece, mobility: Mobility) -> u32 {
        if !self.explore(field, start, mobility) {
            return 0;
        }
        let (lanes, mut count) = (lanes_for(field.columns().len()), 0);
        for state in 0..start.shape.kind.distinct_states() {
            count += self.resting(state, lanes).map(Rows::count).sum::<i32>();
        }
        count as u32
    }

    /// Fills `reached`, with twins merged into the first two states. Returns `false` if `start` is
    /// blocked.
    fn explore(&mut self, field: &Field<C>, start: Piece, mobility: Mobility) -> bool {
        let (kind, lanes) = (start.shape.kind, lanes_for(field.columns().len()));
        let has_twins = kind.distinct_states() == 2;
        self.find_free_places(field, kind, mobility);
        self.effort = 0;
        let mut frontier = Frontier::new();
        let is_in_the_sky = start.y - field.floor >= field.height() && !mobility.grounded;
        if is_in_the_sky {
            for state in 0..kind.distinct_states() {
                self.reach_from_the_sky(state, lanes);
                frontier.add(state, self.unexplored.state(state, lanes));
            }
            if !mobility.tucks {
                return true;
            }
        } else {
            if !self.reach_only(field, start, mobility) {
                return false;
            }
            for state in 0..if has_twins { 4 } else { kind.distinct_states() } {
                frontier.add(state, self.unexplored.state(state, lanes));
            }
        }

        // Shifts are cheaper than turns and reach most places, so they go first.
        self.follow_shifts(&mut frontier, mobility);
        // An O never needs a kick, so turning it changes nothing.
        let must_turn = kind != PieceKind::O && !frontier.is_empty();
        if must_turn {
            // Twins shift alike, so they were left out until now. They kick differently.
            if has_twins && is_in_the_sky {
                self.free.copy_to_twins(lanes);
                self.reached.copy_to_twins(lanes);
                self.unexplored.copy_to_twins(lanes);
                frontier.add_twins();
            }
            let outlines = outlines(kind);
            while self.follow(&mut frontier, mobility, |generator, lane, wanted| {
                generator.turns(outlines, mobility).arrivals(lane, wanted)
            }) {
                self.follow_shifts(&mut frontier, mobility);
            }
        }
        if has_twins && (must_turn || !is_in_the_sky) {
            self.reached.merge_twins(lanes);
        }
        self.effort = frontier.effort;
        true
    }

    #[inline]
    fn follow_shifts(&mut self, frontier: &mut Frontier<C>, mobility: Mobility) {
        while self.follow(frontier, mobility, |Self { reached, .. }, lane, wanted| {
            wanted & (reached[lane.shifted(-1)] | reached[lane.shifted(1)])
        }) {}
    }

    /// Marks the places that `arrivals` returns for each lane of the frontier as reached. Returns
    /// whether there were any.
    #[inline]
    fn follow(
        &mut self,
        frontier: &mut Frontier<C>,
        mobility: Mobility,
        arrivals: impl Fn(&Self, Lane, C::Rows) -> C::Rows,
    ) -> bool {
        let mut has_grown = false;
        frontier.sweep(|lane| {
            let rows = arrivals(self, lane, self.unexplored[lane]);
            if rows.any() {
                self.reach(lane, rows, mobility);
                has_grown = true;
            }
            self.unexplored[lane].any()
        });
        has_grown
    }

    #[inline]
    fn find_free_places(&mut self, field: &Field<C>, kind: PieceKind, mobility: Mobility) {
        let ceiling = mobility.visible_rows + HIDDEN_ROWS as i32 - field.floor;
        let under_ceiling = !C::Rows::from_row(ceiling.max(0));
        let (width, lanes) = (field.columns().len(), lanes_for(field.columns().len()));
        self.walled.state_mut(0, width).copy_from_slice(field.columns());
        // A piece covers up to three more columns than its leftmost.
        let walled = self.walled.state(0, lanes + 3);
        for (state, outline) in outlines(kind).iter().enumerate().take(kind.distinct_states()) {
            let inside = under_ceiling >> (outline.height - 1);
            find_fits(self.free.state_mut(state, lanes), walled, outline, inside);
        }
    }

    #[inline]
    fn reach_from_the_sky(&mut self, state: usize, lanes: usize) {
        let free = self.free.state(state, lanes);
        let reached = self.reached.state_mut(state, lanes);
        let unexplored = self.unexplored.state_mut(state, lanes);
        for (x, &free) in free.iter().enumerate() {
            // The highest run of free places: all above the highest gap under the ceiling.
            let under_gap = with_fall(!free & free >> 1, !C::Rows::NONE);
            (reached[x], unexplored[x]) = (free & !under_gap, free & under_gap);
        }
    }

    /// Starts the search from `start` alone. Returns `false` if it is blocked.
    fn reach_only(&mut self, field: &Field<C>, start: Piece, mobility: Mobility) -> bool {
        let (kind, width) = (start.shape.kind, field.columns().len());
        let (x, y) = (start.x + start.shape.corner().0, start.lowest_row() - field.floor);
        if !(0..width as i32).contains(&x) || !(0..C::Rows::CAPACITY).contains(&y) {
            return false;
        }
        let lanes = lanes_for(width);
        if kind.distinct_states() == 2 {
            self.free.copy_to_twins(lanes);
        }
        for state in 0..4 {
            self.unexplored.state_mut(state, lanes).copy_from_slice(self.free.state(state, lanes));
            self.reached.state_mut(state, lanes).fill(C::Rows::NONE);
        }
        let state = if kind == PieceKind::O { 0 } else { start.shape.rotation as usize };
        let lane = Lane::new::<C>(state, x as usize);
        let row = C::Rows::FIRST << y & self.free[lane];
        self.reach(lane, row, mobility);
        row.any()
    }

    #[inline]
    fn reach(&mut self, lane: Lane, rows: C::Rows, mobility: Mobility) {
        let free = self.free[lane];
        // Most arrivals have nowhere new to fall.
        let can_fall = (rows >> 1 & free & !rows).any();
        let mut rows = if can_fall { with_fall(rows, free) } else { rows };
        let mut explored = rows;
        if mobility.grounded {
            rows &= !(free << 1);
            // The carry runs up through every place from which the piece falls to the same row.
            explored = free & !free.wrapping_sum(rows);
        }
        self.reached[lane] |= rows;
        self.unexplored[lane] &= !explored;
    }

    #[inline]
    fn turns<'a>(&'a self, outlines: &'a [Outline; 4], mobility: Mobility) -> Turns<'a, C> {
        Turns { outlines, kicks: mobility.kicks, free: &self.free, reached: &self.reached }
    }

    /// Returns the reached rows in which the piece cannot fall, for each column.
    #[inline]
    fn resting(&self, state: usize, lanes: usize) -> impl Iterator<Item = C::Rows> {
        let places = self.reached.state(state, lanes).iter().zip(self.free.state(state, lanes));
        places.map(|(&reached, &free)| reached & !(free << 1))
    }

    #[inline]
    fn report(
        &self,
        field: &Field<C>,
        kind: PieceKind,
        mobility: Mobility,
        mut found: impl FnMut(Placement),
    ) {
        let turns = self.turns(outlines(kind), mobility);
        for state in 0..kind.distinct_states() {
            let shape = Shape { kind, rotation: Rotation::ALL[state] };
            for (x, mut resting) in self.resting(state, field.columns().len()).enumerate() {
                let (spun, full) = match kind == PieceKind::T && mobility.spins {
                    true => turns.spins(field, shape.rotation, x, resting),
                    false => (C::Rows::NONE, C::Rows::NONE),
                };
                while resting.any() {
                    let y = resting.lowest();
                    let row = C::Rows::FIRST << y;
                    let spin = match ((spun & row).any(), (full & row).any()) {
                        (false, _) => Spin::None,
                        (true, false) => Spin::Mini,
                        (true, true) => Spin::Full,
                    };
                    found(Placement { shape, x: x as u8, y: y as u8, spin });
                    resting &= !row;
                }
            }
        }
    }
}
