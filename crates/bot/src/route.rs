//! Pathfinding: the keys that take the falling piece to a placement. They are tried on the
//! simulation's own stack, and checked again before each press, because the piece keeps falling.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use stackmates_sim::{Action, Board, Input, Piece, PieceKind, Rules, Spin, Stack};

/// The most places that one search expands, in addition to two for each column.
const MAX_PLACES: usize = 250;
/// A run of the same key is sent in about this many presses, because one press for each column
/// would take too long on a wide board.
const PRESSES_PER_RUN: usize = 6;
/// How far a piece's box can stick out past the left wall or the floor.
const MARGIN: i32 = 2;

/// The placement that a route must reach.
#[derive(Clone, Copy, Debug)]
pub(super) struct Goal {
    pub piece: Piece,
    pub spin: Spin,
    /// Whether the piece lands before each key.
    pub grounded: bool,
}

/// The remaining keys that lead to a goal.
#[derive(Clone, Debug)]
pub(super) struct Route {
    goal: Goal,
    keys: VecDeque<Action>,
}

impl Route {
    /// Finds a route to `goal`, or returns `None` if the bounded search finds none. The route
    /// starts with the hold key if the goal is not for the falling piece.
    pub fn find(board: &Board, rules: &Rules, goal: Goal) -> Option<Self> {
        let (start, holds) = start(board, rules, goal.piece.shape.kind)?;
        let pathfinder = Pathfinder { stack: board.stack(), rules, goal };
        // Few goals need the piece stopped in mid-air, and allowing that makes the search much
        // larger.
        let by_rows = || (!goal.grounded).then(|| pathfinder.keys(start, true)).flatten();
        let mut keys = pathfinder.keys(start, false).or_else(by_rows)?;
        if holds {
            keys.push_front(Action::Hold);
        }
        Some(Self { goal, keys })
    }

    /// Returns this route if it still leads to its goal. Otherwise searches for a new one.
    pub fn revalidated(self, board: &Board, rules: &Rules) -> Option<Self> {
        let (start, holds) = start(board, rules, self.goal.piece.shape.kind)?;
        let pathfinder = Pathfinder { stack: board.stack(), rules, goal: self.goal };
        let mut keys = self.keys.iter().skip(holds.into());
        // With no key left, the last one has already made the spin.
        let end =
            keys.try_fold((start, self.goal.spin), |(piece, _), &key| pathfinder.after(piece, key));
        let is_valid = holds == (self.keys.front() == Some(&Action::Hold))
            && end.is_some_and(|(piece, spin)| pathfinder.is_goal(piece, spin));
        if is_valid { Some(self) } else { Self::find(board, rules, self.goal) }
    }

    /// Returns the number of keys left, not counting the drop.
    pub fn keys_left(&self) -> usize {
        self.keys.len()
    }

    pub fn is_grounded(&self) -> bool {
        self.goal.grounded
    }

    /// Presses the next key. A long run of the same key is pressed several times in one frame, as
    /// if the key were held. With `in_a_hurry`, the whole run is.
    pub fn press(&mut self, board: &Board, in_a_hurry: bool, input: &mut Input) {
        let Some(&key) = self.keys.front() else { return };
        let is_in_the_air = board.piece().is_some_and(|it| board.stack().fits(it.shifted(0, -1)));
        if self.goal.grounded && is_in_the_air && key != Action::Hold {
            input.push(Action::Floor);
        }
        let repeats = self.keys.iter().take_while(|&&next| next == key).count();
        let at_once = in_a_hurry || key == Action::Down;
        let presses = if at_once { repeats } else { repeats.div_ceil(PRESSES_PER_RUN) };
        for index in 0..presses {
            let lands = index == 0 || !self.goal.grounded || input.push(Action::Floor);
            if lands && input.push(key) {
                self.keys.pop_front();
            }
        }
    }

    /// Presses as many keys as fit into this frame, so that they act before gravity does.
    #[cfg(not(target_family = "wasm"))]
    pub fn press_all(&mut self, input: &mut Input) {
        input.fill_from(&mut self.keys);
    }
}

/// Returns where a piece of `kind` starts, and whether the hold key is needed to get it.
fn start(board: &Board, rules: &Rules, kind: PieceKind) -> Option<(Piece, bool)> {
    let falling = board.piece()?;
    if falling.shape.kind == kind {
        return Some((falling, false));
    }
    let after_hold = board
        .shape_after_hold(rules)
        .filter(|after_hold| after_hold.kind == kind && board.can_hold(rules))?;
    Some((board.stack().spawned(after_hold)?, true))
}

struct Pathfinder<'a> {
    stack: &'a Stack,
    rules: &'a Rules,
    goal: Goal,
}

/// A place that the search has reached.
struct PathNode {
    piece: Piece,
    /// The index of the previous node, and the key pressed there.
    came_by: Option<(usize, Action)>,
    /// The number of keys from the start.
    keys: i32,
}

impl Pathfinder<'_> {
    /// Finds the keys from `start` to the goal with a best-first search that prefers the goal's
    /// column. With `by_rows`, the piece may also move down one row at a time.
    fn keys(&self, start: Piece, by_rows: bool) -> Option<VecDeque<Action>> {
        use Action::{Ccw, Cw, Down, FarLeft, FarRight, Flip, Floor, Left, Right};
        if self.is_goal(start, Spin::None) {
            return Some(VecDeque::new());
        }
        let mut nodes = vec![PathNode { piece: start, came_by: None, keys: 0 }];
        let mut open = BinaryHeap::from([Reverse((0, 0))]);
        let mut visited = vec![[0u128; 4]; self.stack.width() + MARGIN as usize];
        for _ in 0..MAX_PLACES + 2 * self.stack.width() {
            let Reverse((_, index)) = open.pop()?;
            let PathNode { piece: from, keys, .. } = nodes[index];
            let to_the_wall = if self.columns_to_go(from) < 0 { FarLeft } else { FarRight };
            let tried = [Cw, Ccw, Flip, Left, Right, to_the_wall, Floor, Down];
            for key in tried {
                if key == Down && !by_rows || key == to_the_wall && keys > 1 {
                    continue;
                }
                let Some((piece, spin)) = self.after(from, key) else { continue };
                if self.is_goal(piece, spin) {
                    let back = std::iter::successors(Some((index, key)), |by| nodes[by.0].came_by);
                    let mut keys: Vec<_> = back.map(|by| by.1).collect();
                    keys.reverse();
                    return Some(keys.into());
                }
                let rows = &mut visited[(piece.x + MARGIN) as usize][piece.shape.rotation as usize];
                let row = 1 << (piece.y + MARGIN);
                if *rows & row == 0 {
                    *rows |= row;
                    let rows_to_go = if by_rows { (piece.y - self.goal.piece.y).abs() } else { 0 };
                    let to_go = self.columns_to_go(piece).abs() + rows_to_go;
                    let estimate = keys + 2 * to_go + i32::from(!self.has_goal_shape(piece));
                    open.push(Reverse((estimate, nodes.len())));
                    nodes.push(PathNode { piece, came_by: Some((index, key)), keys: keys + 1 });
                }
            }
        }
        None
    }

    /// Returns where `key` takes `piece`, and the spin that it would have if it locked there. If the
    /// goal needs no spin, that is `Spin::None`, so that any spin matches.
    fn after(&self, piece: Piece, key: Action) -> Option<(Piece, Spin)> {
        let piece = if self.goal.grounded { self.stack.landing(piece) } else { piece };
        let (piece, spin) = self.stack.moved(piece, key, self.rules)?;
        Some((piece, if self.goal.spin == Spin::None { Spin::None } else { spin }))
    }

    fn columns_to_go(&self, piece: Piece) -> i32 {
        let left = |piece: Piece| piece.x + piece.shape.corner().0;
        left(self.goal.piece) - left(piece)
    }

    fn has_goal_shape(&self, piece: Piece) -> bool {
        let state = |it: Piece| it.shape.rotation as usize % it.shape.kind.distinct_states();
        state(piece) == state(self.goal.piece)
    }

    /// Returns whether dropping the piece from here reaches the goal.
    fn is_goal(&self, piece: Piece, spin: Spin) -> bool {
        spin == self.goal.spin
            && self.has_goal_shape(piece)
            && self.columns_to_go(piece) == 0
            && self.stack.landing(piece).lowest_row() == self.goal.piece.lowest_row()
    }
}
