//! The locked cells of one board, and collision tests against them.

use std::iter::repeat_n;

use super::checksum::Checksum;
use super::reserved_vec::ReservedVec;
use super::{Action, Piece, PieceKind, Rules, Shape, Spin, Turn};

/// The number of rows above the visible ones.
pub const HIDDEN_ROWS: usize = 20;

/// The content of one square of a board.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cell(u8);

/// Prints only the code, so that a cell takes one line of a dump instead of three.
impl std::fmt::Debug for Cell {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(out)
    }
}

impl Cell {
    /// An empty cell.
    pub const EMPTY: Self = Self(0);
    /// Part of a garbage row.
    pub const GARBAGE: Self = Self(8);
    /// Part of a sudden-death row.
    pub const FLOOR: Self = Self(9);

    /// Returns the cell that a locked piece of `kind` leaves.
    pub const fn of(kind: PieceKind) -> Self {
        Self(kind as u8 + 1)
    }

    /// Returns the kind of piece that left this cell, or `None` if no piece did.
    pub fn kind(self) -> Option<PieceKind> {
        PieceKind::ALL.get(usize::from(self.0).checked_sub(1)?).copied()
    }

    /// Returns whether the cell is not empty.
    #[inline]
    pub fn is_filled(self) -> bool {
        self != Self::EMPTY
    }

    pub(crate) fn code(self) -> u8 {
        self.0
    }
}

/// The locked cells of one board.
#[derive(Clone, Debug)]
pub struct Stack {
    width: usize,
    /// The number of visible and hidden rows together.
    ceiling: usize,
    /// The number of sudden-death rows. They lie under `cells`, where nothing can change them.
    floor: usize,
    /// The cells row by row from the bottom, up to the highest row that is not empty.
    cells: ReservedVec<Cell>,
}

impl Stack {
    /// Returns an empty stack of the size in `rules`.
    pub fn new(rules: &Rules) -> Self {
        let (width, ceiling) = (usize::from(rules.width), usize::from(rules.height) + HIDDEN_ROWS);
        // The extra row holds the overflow when garbage pushes the stack past the ceiling.
        Self { width, ceiling, floor: 0, cells: ReservedVec::new(width * (ceiling + 1)) }
    }

    /// Empties the stack and gives it the size in `rules`, which must not exceed its first size.
    pub(super) fn reset(&mut self, rules: &Rules, floor: usize) {
        (self.width, self.ceiling) = (rules.width.into(), usize::from(rules.height) + HIDDEN_ROWS);
        self.floor = floor.min(self.ceiling);
        self.cells.clear();
    }

    /// Returns the number of rows that are not hidden.
    #[inline]
    pub fn visible_rows(&self) -> usize {
        self.ceiling - HIDDEN_ROWS
    }

    /// Returns the number of columns.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// Returns the number of sudden-death rows at the bottom.
    #[inline]
    pub fn floor(&self) -> usize {
        self.floor
    }

    /// Returns the number of rows up to the highest filled cell, including sudden-death rows.
    #[inline]
    pub fn height(&self) -> usize {
        self.floor + self.cells.len() / self.width
    }

    /// Returns the cell at `(x, y)`. `x` must be less than the width.
    #[inline]
    pub fn get(&self, x: usize, y: usize) -> Cell {
        let Some(row) = y.checked_sub(self.floor) else { return Cell::FLOOR };
        self.cells.get(row * self.width + x).copied().unwrap_or(Cell::EMPTY)
    }

    /// Returns whether `(x, y)` is filled, or is outside the walls, floor or ceiling.
    #[inline]
    pub(crate) fn is_blocked(&self, x: i32, y: i32) -> bool {
        // Negative coordinates wrap to huge values, so one comparison covers each axis.
        let (x, row) = (x as usize, (y as usize).wrapping_sub(self.floor));
        x >= self.width
            || row >= self.ceiling.saturating_sub(self.floor)
            || self.cells.get(row * self.width + x).is_some_and(|cell| cell.is_filled())
    }

    /// Returns whether `piece` is inside the board and overlaps no filled cell.
    #[inline]
    pub fn fits(&self, piece: Piece) -> bool {
        piece.cells().into_iter().all(|(x, y)| !self.is_blocked(x, y))
    }

    /// Returns `piece` moved by up to `limit` steps of `(dx, dy)`, stopping at the first obstacle.
    #[inline]
    pub fn slide(&self, mut piece: Piece, (dx, dy): (i32, i32), limit: u32) -> Piece {
        for _ in 0..limit {
            if !self.fits(piece.shifted(dx, dy)) {
                break;
            }
            piece = piece.shifted(dx, dy);
        }
        piece
    }

    /// Returns where `piece` lands if it is dropped.
    #[inline]
    pub fn landing(&self, piece: Piece) -> Piece {
        let clear_rows = (piece.y - self.height() as i32).max(0);
        self.slide(piece.shifted(0, -clear_rows), (0, -1), u32::MAX)
    }

    /// Returns `piece` after `turn`, or `None` if the turn is blocked. The flag is true for a far
    /// kick, which is the last kick of a quarter turn.
    #[inline]
    pub fn turned(&self, piece: Piece, turn: Turn, kicks: bool) -> Option<(Piece, bool)> {
        let turned = Piece { shape: piece.shape.turned(turn), ..piece };
        let offsets = piece.shape.kicks(turn);
        let tried = offsets.iter().take(if kicks { offsets.len() } else { 1 });
        let mut places = tried.map(|&(dx, dy)| turned.shifted(dx, dy)).zip(1..);
        let (piece, tries) = places.find(|&(piece, _)| self.fits(piece))?;
        Some((piece, turn != Turn::Half && tries == offsets.len()))
    }

    /// Returns where `key` takes `piece`, and the T-spin that it would earn if it locked there.
    /// Returns `None` for a turn that is blocked, and for a key that moves no piece.
    #[inline]
    pub fn moved(&self, piece: Piece, key: Action, rules: &Rules) -> Option<(Piece, Spin)> {
        let slid = |step, limit| Some((self.slide(piece, step, limit), Spin::None));
        let turned = |turn| {
            let (turned, is_far) = self.turned(piece, turn, rules.kicks)?;
            let rests = !self.fits(turned.shifted(0, -1));
            Some((turned, if rests { self.spin(turned, is_far) } else { Spin::None }))
        };
        match key {
            Action::Left => slid((-1, 0), 1),
            Action::Right => slid((1, 0), 1),
            Action::FarLeft => slid((-1, 0), u32::MAX),
            Action::FarRight => slid((1, 0), u32::MAX),
            Action::Down => slid((0, -1), 1),
            Action::Floor => Some((self.landing(piece), Spin::None)),
            Action::Cw => turned(Turn::Cw),
            Action::Ccw => turned(Turn::Ccw),
            Action::Flip if rules.half_turn => turned(Turn::Half),
            _ => None,
        }
    }

    /// Returns the kind of T-spin for a resting piece whose last movement was a turn.
    #[inline]
    pub fn spin(&self, piece: Piece, is_far_kick: bool) -> Spin {
        // Clockwise from the top left, so that state n points between corners n and n + 1.
        let corners = [(0, 2), (2, 2), (2, 0), (0, 0)];
        let filled = corners.map(|(x, y)| self.is_blocked(piece.x + x, piece.y + y));
        let point = piece.shape.rotation as usize;
        if piece.shape.kind != PieceKind::T
            || filled.into_iter().filter(|&corner| corner).count() < 3
        {
            Spin::None
        } else if is_far_kick || filled[point] && filled[(point + 1) % 4] {
            Spin::Full
        } else {
            Spin::Mini
        }
    }

    /// Returns whether a resting `piece` can move neither sideways nor up. A T has its own rule,
    /// and an O does not turn.
    pub(super) fn is_immobile_spin(&self, piece: Piece) -> bool {
        let is_stuck = [(-1, 0), (1, 0), (0, 1)].map(|(dx, dy)| !self.fits(piece.shifted(dx, dy)));
        !matches!(piece.shape.kind, PieceKind::T | PieceKind::O) && is_stuck == [true; 3]
    }

    /// Returns `shape` at its usual spawn position, or one row higher if that is blocked. Returns
    /// `None` if both are blocked.
    pub fn spawned(&self, shape: Shape) -> Option<Piece> {
        let usual = Piece::spawning_in(shape, self.width as i32, self.visible_rows() as i32);
        [usual, usual.shifted(0, 1)].into_iter().find(|&piece| self.fits(piece))
    }

    /// Returns `piece` raised by the fewest rows that make it fit.
    pub(super) fn lifted(&self, piece: Piece) -> Option<Piece> {
        (0..self.ceiling as i32).map(|rows| piece.shifted(0, rows)).find(|&piece| self.fits(piece))
    }

    /// Locks `piece`, which must fit, and returns the cleared rows as a bit mask.
    pub(super) fn place(&mut self, piece: Piece) -> u128 {
        for (x, y) in piece.cells() {
            let row_start = (y as usize - self.floor) * self.width;
            let len = self.cells.len().max(row_start + self.width);
            self.cells.resize(len, Cell::EMPTY);
            self.cells[row_start + x as usize] = Cell::of(piece.shape.kind);
        }
        self.remove_full_rows()
    }

    pub(super) fn remove_full_rows(&mut self) -> u128 {
        let mut removed = 0;
        for row in (0..self.cells.len() / self.width).rev() {
            let span = row * self.width..(row + 1) * self.width;
            if self.cells[span.clone()].iter().all(|cell| cell.is_filled()) {
                self.cells.drain(span);
                removed |= 1 << (self.floor + row);
            }
        }
        self.trim();
        removed
    }

    /// Inserts a garbage row at the bottom, and returns whether the stack still fits.
    pub(super) fn raise(&mut self, hole: usize) -> bool {
        self.cells.extend(repeat_n(Cell::GARBAGE, self.width));
        self.cells.rotate_right(self.width);
        self.cells[hole] = Cell::EMPTY;
        self.cut_to_ceiling()
    }

    /// Adds a sudden-death row, and returns whether the stack still fits.
    pub(super) fn raise_floor(&mut self) -> bool {
        self.floor += 1;
        self.cut_to_ceiling()
    }

    fn cut_to_ceiling(&mut self) -> bool {
        let fits = self.height() <= self.ceiling;
        self.cells.truncate(self.ceiling.saturating_sub(self.floor) * self.width);
        self.trim();
        fits
    }

    /// Returns the cells above the floor, row by row from the bottom.
    pub(super) fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Changes the cells above the floor. `change` must keep rows whole and stay under the ceiling.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Vec<Cell>)) {
        change(&mut self.cells);
        self.trim();
    }

    /// Returns how many rows the stack can still grow by.
    pub(super) fn headroom(&self) -> usize {
        self.ceiling.saturating_sub(self.height())
    }

    fn trim(&mut self) {
        let last = self.cells.iter().rposition(|cell| cell.is_filled());
        self.cells.truncate(last.map_or(0, |last| (last / self.width + 1) * self.width));
    }

    pub(super) fn hash_into(&self, checksum: &mut Checksum) {
        checksum.numbers([self.floor as u32]);
        checksum.list(&self.cells, Cell::code);
    }

    /// Returns the rows from the top down, with `#` for a filled cell and `.` for an empty one.
    pub fn text_rows(&self) -> Vec<String> {
        let mark = |x, y| if self.get(x, y).is_filled() { '#' } else { '.' };
        (0..self.height()).rev().map(|y| (0..self.width).map(|x| mark(x, y)).collect()).collect()
    }
}
