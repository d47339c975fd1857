//! Turns the repeats of held keys into one frame's actions. It leaves out those that the board would
//! refuse, so that a key held against a wall has no input to send.

use std::time::Duration;

use stackmates_sim::{Action, Board, Input, Piece, Rules, Stack};

/// More repeats than fit into a frame would delay the presses queued after them.
const MAX_PER_FRAME: usize = Input::CAPACITY - 1;
/// Repeats at this interval or a shorter one go all the way when they overflow a frame.
const NEARLY_INSTANT: Duration = Duration::from_micros(3999);
/// A soft drop multiplies at least this gravity, as in TETR.IO, so that it is of use at level 1.
const SLOWEST_ROW: Duration = Duration::from_micros(333_333);
const DOWN: (i32, i32) = (0, -1);

/// Returns the time of one row of gravity, for a soft drop to divide.
pub(super) fn row_time(board: &Board, rules: &Rules) -> Duration {
    let frames_for_1000_rows = board.frames_to_fall(1000, rules);
    (Duration::from_millis(frames_for_1000_rows.into()) / 60).min(SLOWEST_ROW)
}

/// Returns one step of a move, and the action that goes all the way.
fn direction(action: Action) -> ((i32, i32), Action) {
    match action {
        Action::Left => ((-1, 0), Action::FarLeft),
        Action::Right => ((1, 0), Action::FarRight),
        _ => (DOWN, Action::Floor),
    }
}

/// Returns whether `action` is a step that the falling piece cannot take.
pub(super) fn is_refused(action: Action, board: &Board) -> bool {
    let ((dx, dy), _) = direction(action);
    matches!(action, Action::Left | Action::Right | Action::Down)
        && !board.piece().is_some_and(|piece| board.stack().fits(piece.shifted(dx, dy)))
}

/// The repeats of one held key in one frame.
#[derive(Clone, Copy)]
pub(super) struct Run {
    action: Action,
    /// `None` means as far as the piece goes.
    count: Option<usize>,
}

impl Run {
    /// `due` is `None` for an instant repeat.
    pub fn new(action: Action, due: Option<u32>, interval: Duration) -> Self {
        let due = due.map(|due| due as usize);
        let count = due.filter(|&due| due <= MAX_PER_FRAME || interval > NEARLY_INSTANT);
        Self { action, count: count.map(|count| count.min(MAX_PER_FRAME)) }
    }
}

pub(super) struct Repeats {
    pub sideways: Option<Run>,
    pub down: Option<Run>,
    pub is_down_first: bool,
}

impl Repeats {
    pub fn actions(&self, piece: Piece, stack: &Stack) -> Vec<Action> {
        let mut path = Path { piece, stack, actions: Vec::new() };
        match (self.sideways, self.down) {
            (Some(sideways), Some(down)) if self.is_down_first && down.count.is_none() => {
                path.follow_floor(sideways, down)
            }
            (Some(sideways), Some(down)) if self.is_down_first => {
                [down, sideways].into_iter().for_each(|run| path.go(run))
            }
            (sideways, down) => sideways.into_iter().chain(down).for_each(|run| path.go(run)),
        }
        path.actions
    }
}

/// The actions so far, and where they leave the piece.
struct Path<'a> {
    piece: Piece,
    stack: &'a Stack,
    actions: Vec<Action>,
}

impl Path<'_> {
    fn go(&mut self, run: Run) {
        let (step, all_the_way) = direction(run.action);
        match run.count {
            Some(count) => (0..count).for_each(|_| _ = self.slide(run.action, step, 1)),
            None => _ = self.slide(all_the_way, step, u32::MAX),
        }
    }

    /// Drops to the floor after each step sideways, so that the piece falls into the first well.
    fn follow_floor(&mut self, sideways: Run, down: Run) {
        self.go(down);
        let (step, _) = direction(sideways.action);
        if sideways.count.is_none() && self.is_level(step) {
            return self.go(sideways);
        }
        for _ in 0..sideways.count.unwrap_or(MAX_PER_FRAME) {
            if self.actions.len() >= MAX_PER_FRAME || !self.slide(sideways.action, step, 1) {
                return;
            }
            self.go(down);
        }
    }

    /// Returns whether the piece can fall nowhere on its way in the direction of `step`.
    fn is_level(&self, (dx, dy): (i32, i32)) -> bool {
        let mut places = std::iter::successors(Some(self.piece), |piece| {
            Some(piece.shifted(dx, dy)).filter(|&next| self.stack.fits(next))
        });
        places.all(|piece| !self.stack.fits(piece.shifted(0, -1)))
    }

    /// Adds `action` if it moves the piece, and returns whether it does.
    fn slide(&mut self, action: Action, step: (i32, i32), limit: u32) -> bool {
        let before = self.piece;
        self.piece = self.stack.slide(before, step, limit);
        self.actions.extend((self.piece != before).then_some(action));
        self.piece != before
    }
}

#[cfg(test)]
mod tests {
    use stackmates_sim::{BoardSandbox, PieceKind, Preset};

    use super::*;

    /// Holds Right and a soft drop, both instant, with an upright I on a stack that is 4 rows high
    /// and has a well at column 7. Returns the piece's column and row after ten frames.
    fn slide_over_a_well(is_down_first: bool) -> (i32, i32) {
        let filled = Vec::from_iter((0..40).map(|cell| cell % 10 != 7));
        let mut sandbox = BoardSandbox::new(Preset::Modern.into(), 0, &filled, vec![PieceKind::I]);
        [Action::Cw, Action::FarLeft].into_iter().for_each(|action| sandbox.press(action));
        let instant = |action| Some(Run::new(action, None, Duration::ZERO));
        let repeats = Repeats {
            sideways: instant(Action::Right),
            down: instant(Action::Down),
            is_down_first,
        };
        for _ in 0..10 {
            let board = sandbox.board();
            let actions = repeats.actions(board.piece().unwrap(), board.stack());
            assert!(actions.len() <= Input::CAPACITY);
            actions.into_iter().for_each(|action| sandbox.press(action));
        }
        sandbox.board().piece().unwrap().cells().into_iter().min().unwrap()
    }

    #[test]
    fn with_soft_drop_first_a_sliding_piece_falls_into_a_well() {
        assert_eq!([false, true].map(slide_over_a_well), [(9, 4), (7, 0)]);
    }
}
