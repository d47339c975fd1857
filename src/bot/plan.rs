//! Where the falling piece should go, and the keys that take it there.

use super::field::Field;
use super::judge;
use crate::sim::{Action, Board, Input, Kind, Piece, Random, Rules, Shape, Stack, Turn};

/// Far less than any real difference in value. It keeps two bots from playing alike.
const WHIM: usize = 12;
/// A key for each column would take too long on a wide board.
const COLUMNS_A_KEY: u32 = 8;

#[derive(Clone, Debug)]
pub(super) struct Plan {
    /// The stack that it was made for.
    field: Field,
    /// The piece that must go into the hold first.
    to_hold: Option<Kind>,
    target: Piece,
    /// The piece before the last key, to notice when keys stop working.
    steered_from: Option<Piece>,
}

impl Plan {
    pub fn best(field: Field, board: &Board, rules: &Rules, random: &mut Random) -> Option<Self> {
        let (falling, rows) = (board.piece()?, i32::from(rules.height));
        let other = board.held().or(board.preview(rules).first().copied());
        let other = other.filter(|shape| board.can_hold(rules) && shape.kind != falling.shape.kind);
        let spawned = |shape: Shape| Piece::spawning(shape, rules.width.into(), rows);
        let starts = [Some(falling), other.map(spawned)].into_iter().flatten();

        let calm = judge::is_calm(&field, rows);
        let mut after = field.clone();
        let rated = starts.flat_map(|start| drops(board.stack(), start, rules)).map(|target| {
            let lines = after.become_after(&field, target);
            (judge::value(&after, lines, calm, rows) + random.below(WHIM) as i32, target)
        });
        let (_, target) = rated.max_by_key(|rated| rated.0)?;
        let to_hold = Some(falling.shape.kind).filter(|&kind| kind != target.shape.kind);
        Some(Self { field, to_hold, target, steered_from: None })
    }

    pub fn holds_for(&self, field: &Field, board: &Board) -> bool {
        let expected = self.to_hold.unwrap_or(self.target.shape.kind);
        self.field == *field && board.piece().is_some_and(|piece| piece.shape.kind == expected)
    }

    /// Presses the next keys, or says that there are none left but the drop.
    pub fn steer(&mut self, board: &Board, input: &mut Input) -> bool {
        let Some(piece) = board.piece() else { return false };
        if self.to_hold.take().is_some() {
            return input.push(Action::Hold);
        }
        if self.steered_from.replace(piece) == Some(piece) {
            return false;
        }
        let (wanted, columns) = (self.target.shape, self.target.x - piece.x);
        if piece.shape.turned(Turn::Ccw) == wanted {
            input.push(Action::Ccw)
        } else if piece.shape != wanted {
            input.push(Action::Cw)
        } else {
            for _ in 0..columns.unsigned_abs().div_ceil(COLUMNS_A_KEY) {
                input.push(if columns < 0 { Action::Left } else { Action::Right });
            }
            columns != 0
        }
    }
}

/// Every place that `start` reaches by turning, then shifting, then dropping.
fn drops(stack: &Stack, start: Piece, rules: &Rules) -> impl Iterator<Item = Piece> {
    let turn = |piece: Piece, turn| Some(stack.turned(piece, turn, rules.kicks)?.0);
    let clockwise = turn(start, Turn::Cw);
    let states =
        [Some(start), clockwise, turn(start, Turn::Ccw), clockwise.and_then(|p| turn(p, Turn::Cw))];
    let states = states.into_iter().take(start.shape.kind.distinct_states()).flatten();
    states.filter(|&piece| stack.fits(piece)).flat_map(|piece| {
        let leftmost = stack.slide(piece, (-1, 0), u32::MAX);
        let places = (0..).map(move |columns| leftmost.shifted(columns, 0));
        places.take_while(|&piece| stack.fits(piece)).map(|piece| stack.landing(piece))
    })
}
