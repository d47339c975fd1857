//! The bot's placement for a board in play, and the shortest keys to it.

use crate::NODES_PER_STEP;
use crate::keys::KeySearch;
use stackmates_bot::{Advice, Analysis, Outlook};
use stackmates_sim::{Action, Board, Game, Piece, Rules, Seat};

/// Three times what `hard` has, since nobody waits for this search in a match.
const NODES: i32 = 30_000;

const KEYS: [Action; 9] = {
    use Action::*;
    [Cw, Ccw, FarLeft, FarRight, Left, Right, Flip, Floor, Down]
};

/// The hint for one piece. Start a new one when the piece, the hold or the stack has changed.
#[derive(Default)]
pub struct Hint {
    analysis: Option<Analysis>,
    advice: Option<Advice>,
    /// The keys to the placement, and where the piece was when they were found.
    keys: Option<(Piece, Vec<Action>)>,
    /// Where the piece was when a search found nothing for it.
    hopeless_at: Option<Piece>,
}

impl Hint {
    /// Does a small step of work, and returns whether the hint is up to date. It follows the falling
    /// piece, and turns to the next best placement if that can no longer reach the placement.
    pub fn step(&mut self, game: &Game, seat: Seat) -> bool {
        let Some((board, piece)) = game.board(seat).and_then(|it| Some((it, it.piece()?))) else {
            *self = Self::default();
            return true;
        };
        if self.hopeless_at == Some(piece) || self.keys.as_ref().is_some_and(|it| it.0 == piece) {
            return true;
        }
        // Turning the piece into its slot ends the way there, although no key could spin it again.
        if let Some((advice, (at, keys))) = self.advice.zip(self.keys.as_mut())
            && advice.piece == piece
            && keys.len() == 2
        {
            (*at, *keys) = (piece, vec![Action::Drop]);
            return true;
        }
        if let Some(advice) = self.advice {
            self.keys =
                keys_to(advice, board, &board.own_rules(game.rules())).map(|it| (piece, it));
            self.advice = self.advice.filter(|_| self.keys.is_some());
            return self.keys.is_some();
        }
        if self.analysis.is_none() {
            self.analysis = Analysis::new(game, seat, Outlook::of_hard(NODES));
        }
        if let Some(analysis) = &mut self.analysis
            && analysis.think(NODES_PER_STEP)
        {
            self.advice = analysis.take_best();
            if self.advice.is_none() {
                (self.analysis, self.hopeless_at) = (None, Some(piece));
            }
        }
        false
    }

    /// Returns the placement and the keys to it, of which the last is the drop.
    pub fn get(&self) -> Option<(Piece, &[Action])> {
        Some((self.advice?.piece, &self.keys.as_ref()?.1))
    }
}

/// Returns the shortest keys from the falling piece to `advice`, with the hold if it needs that.
pub(crate) fn keys_to(advice: Advice, board: &Board, rules: &Rules) -> Option<Vec<Action>> {
    let (falling, stack) = (board.piece()?, board.stack());
    let holds = falling.shape.kind != advice.piece.shape.kind;
    let start = match holds {
        true => stack.spawned(board.shape_after_hold(rules).filter(|_| board.can_hold(rules))?)?,
        false => falling,
    };
    let shortest = |keys| {
        KeySearch { stack, rules, keys, is_grounded: advice.is_grounded }.shortest(
            start,
            advice.piece,
            advice.spin,
        )
    };
    // A huge board has too many places for a search that may stop in every row.
    let moves = shortest(&KEYS).or_else(|| shortest(&KEYS[..KEYS.len() - 1]))?;
    Some(holds.then_some(Action::Hold).into_iter().chain(moves).chain([Action::Drop]).collect())
}
