//! Counts one player's pieces, attack, key presses and finesse faults while they play.
//!
//! A replay cannot give the presses, since it does not tell a tap from a held key's repeat.

use stackmates_coach::finesse::fewest_keys;
use stackmates_sim::{Board, Draw, FPS, Frame, Happening, Rules, Streak};

use super::MatchCommand;
use crate::controls::Control;
use crate::store::Figures;

/// A piece that falls through the whole board sooner than this cannot be steered from above.
const SHORTEST_FALL: Frame = FPS / 4;

/// How the falling piece has been steered since it appeared.
#[derive(Clone, Copy, Default)]
struct Steering {
    /// The presses that moved or turned it.
    presses: u32,
    /// Whether it went a way to which the fewest keys from above do not apply.
    is_excused: bool,
}

/// What has been done since the last piece locked.
#[derive(Clone, Copy, Default)]
struct Placement {
    keys: u32,
    has_gesture: bool,
    steering: Steering,
}

/// Tell it of presses and events in the order in which they happen.
#[derive(Clone, Default)]
pub struct FigureCounter {
    figures: Figures,
    placement: Placement,
    streak: Streak,
}

fn is_about_the_piece(control: Control) -> bool {
    use Control::*;
    matches!(
        control,
        Left | Right
            | Turn
            | TurnCw
            | TurnCcw
            | HalfTurn
            | SoftDrop
            | DropOneRow
            | SonicDrop
            | Drop
            | Hold
    )
}

/// Returns whether a new piece starts as [`fewest_keys`] assumes, and leaves the time to steer it.
fn allows_finesse(board: &Board, rules: &Rules) -> bool {
    rules.draw != Draw::TurnedShapes
        && board.frames_to_fall(rules.height.into(), rules) >= SHORTEST_FALL
}

impl FigureCounter {
    pub fn figures(&self) -> Figures {
        self.figures
    }

    pub fn add_frames(&mut self, frames: Frame) {
        self.figures.frames += frames;
    }

    /// Counts `command` if it is a press or a gesture for `board`, before it acts there.
    pub fn command(&mut self, command: MatchCommand, board: &Board) {
        match command {
            MatchCommand::Press { seat, control, .. } if seat == board.seat() => {
                self.press(control, board)
            }
            MatchCommand::Tap(seat, control) if seat == board.seat() => self.gesture(control),
            _ => {}
        }
    }

    /// Counts a press of a key or a button. Repeats are not presses.
    fn press(&mut self, control: Control, board: &Board) {
        let Some(piece) = board.piece().filter(|_| is_about_the_piece(control)) else { return };
        self.placement.keys += 1;
        let steering = &mut self.placement.steering;
        match control {
            Control::Drop | Control::Hold => {}
            Control::SoftDrop | Control::DropOneRow | Control::SonicDrop => self.soft_drop(),
            _ => {
                steering.presses += 1;
                // A piece that has landed is being tucked or spun.
                steering.is_excused |= !board.stack().fits(piece.shifted(0, -1));
            }
        }
    }

    /// Notes that soft drop acts on this piece, perhaps by a key that was pressed for an earlier one.
    pub fn soft_drop(&mut self) {
        self.placement.steering.is_excused = true;
    }

    /// Notes a gesture. It has no number of presses, so its piece counts for neither keys nor finesse.
    fn gesture(&mut self, control: Control) {
        self.placement.has_gesture |= is_about_the_piece(control);
    }

    /// Counts what has happened on `board`.
    pub fn count(&mut self, what: Happening, board: &Board, rules: &Rules) {
        match what {
            Happening::Held => self.placement.steering = Steering::default(),
            // The caller counts only the frames after which the board is still in play.
            Happening::Out => self.figures.frames += 1,
            Happening::ToppedOut { .. } => (self.placement, self.streak) = Default::default(),
            Happening::Locked { piece, dropped_rows, clear, .. } => {
                let Placement { keys, has_gesture, steering } = std::mem::take(&mut self.placement);
                let (figures, rules) = (&mut self.figures, &board.own_rules(rules));
                // Without garbage, a clear counts with what it would have sent.
                let usual = self.streak.after_lock(clear.lines, clear.spin, clear.perfect);
                figures.attack +=
                    u32::from(if rules.garbage { clear.attack } else { usual.attack });
                figures.pieces += 1;
                if has_gesture {
                    return;
                }
                figures.keys += keys;
                figures.keyed_pieces += 1;
                if dropped_rows.is_some()
                    && !steering.is_excused
                    && allows_finesse(board, rules)
                    && let Some(fewest) = fewest_keys(rules, piece)
                {
                    figures.judged_pieces += 1;
                    figures.faults += u32::from(steering.presses > fewest.into());
                }
            }
            _ => {}
        }
    }
}
