//! Turns one person's held controls into actions, according to their handling settings: delayed
//! auto-repeat, the drop guard, and turns and holds that are buffered for the next piece.

use std::time::Duration;

use stackmates_sim::{Action, Event, Happening, Preset, Rules, Seat};

use super::InputId;
use super::playable::Playable;
use super::repeats::{Repeats, Run, is_refused, row_time};
use crate::controls::{Buffer, Control, Direction, Handling};

/// A tap that comes more than this long before the start does not apply to the first piece.
const EARLIEST_TAP: Duration = Duration::from_millis(500);

/// The input of a tap, which is released at once.
const TAP: InputId = InputId(0);

#[derive(Clone, Copy)]
struct Held {
    input: InputId,
    action: Action,
    repeats_at: Duration,
}

pub struct AutoRepeat {
    pub seat: Seat,
    pub handling: Handling,
    /// The controls that are down, oldest first. Of left and right, the later one wins.
    held: Vec<Held>,
    /// The latest presses while the match's clock is stopped, as in the countdown.
    early: Option<Vec<(Action, Duration)>>,
    drop_guarded_until: Duration,
}

fn is_sideways(action: Action) -> bool {
    matches!(action, Action::Left | Action::Right)
}

fn is_turn(action: Action) -> bool {
    matches!(action, Action::Cw | Action::Ccw | Action::Flip)
}

impl AutoRepeat {
    pub fn new(seat: Seat, handling: Handling) -> Self {
        Self {
            seat,
            handling,
            held: Vec::new(),
            early: Some(Vec::new()),
            drop_guarded_until: Duration::ZERO,
        }
    }

    /// Handles a press. Ignores a control that neither moves the piece nor uses an item.
    pub fn press(
        &mut self,
        control: Control,
        input: InputId,
        current: &mut dyn Playable,
        now: Duration,
    ) {
        let Some(action) = self.action(control, current.game().rules()) else { return };
        if action == Action::Drop && now < self.drop_guarded_until {
            return;
        }
        let delay = match is_sideways(action) {
            true => self.handling.das_ms.duration(),
            false => self.soft_drop_interval(current),
        };
        self.release(input, now);
        if control != Control::DropOneRow {
            self.held.push(Held { input, action, repeats_at: now + delay });
        }
        match self.early.as_mut().filter(|_| !current.is_running()) {
            Some(early) => {
                early.retain(|tap| now < tap.1 + EARLIEST_TAP);
                early.push((action, now));
            }
            None => current.press_for(self.seat, action),
        }
    }

    pub fn tap(&mut self, control: Control, current: &mut dyn Playable, now: Duration) {
        let (action, board) =
            (self.action(control, current.game().rules()), current.board(self.seat));
        let is_blocked = action.zip(board).is_some_and(|(action, board)| is_refused(action, board));
        if !is_blocked {
            self.press(control, TAP, current, now);
            self.release(TAP, now);
        }
    }

    pub fn release(&mut self, input: InputId, now: Duration) {
        let Some(index) = self.held.iter().position(|held| held.input == input) else {
            return;
        };
        let released = self.held.remove(index).action;
        // The key that takes over must not catch up on the repeats that it missed.
        for other in
            self.held.iter_mut().filter(|held| is_sideways(held.action) == is_sideways(released))
        {
            let is_cancelled =
                self.handling.cancel_das && is_sideways(released) && other.action != released;
            let delay = if is_cancelled { self.handling.das_ms.duration() } else { Duration::ZERO };
            other.repeats_at = other.repeats_at.max(now + delay);
        }
    }

    pub fn is_soft_dropping(&self) -> bool {
        self.held.iter().any(|held| held.action == Action::Down)
    }

    pub fn release_all(&mut self) {
        self.held.clear();
    }

    pub fn handle_event(&mut self, event: Event, current: &mut dyn Playable, now: Duration) {
        if event.seat != self.seat {
            return;
        }
        let cut = self.handling.das_cut_ms.duration();
        if matches!(event.what, Happening::Turned | Happening::Held | Happening::Locked { .. })
            && !cut.is_zero()
        {
            for held in self.held.iter_mut().filter(|held| is_sideways(held.action)) {
                held.repeats_at = held.repeats_at.max(now + cut);
            }
        }
        if let Happening::Locked { dropped_rows, .. } = event.what {
            // A drop pressed right after a piece locks by itself was meant for that piece.
            if dropped_rows.is_none() {
                self.drop_guarded_until = now + self.handling.drop_guard_ms.duration();
            }
            self.apply_buffered(self.held.iter().map(|held| held.action), &[Buffer::Held], current);
        }
    }

    /// Presses the repeats that are due. They wait until earlier presses have been played, so that
    /// they do not pile up during a stall.
    pub fn press_due_repeats(&mut self, current: &mut dyn Playable, now: Duration) {
        if let Some(early) = self.early.take_if(|_| current.is_running()) {
            let taps = early.iter().filter(|tap| now < tap.1 + EARLIEST_TAP).map(|tap| tap.0);
            let actions = self.held.iter().map(|held| held.action).chain(taps);
            self.apply_buffered(actions, &[Buffer::Tap, Buffer::Held], current);
        }
        if !current.is_running() {
            self.early.get_or_insert_default();
        }
        if current.has_queued_presses(self.seat) {
            return;
        }
        let row_interval = self.soft_drop_interval(current);
        let repeats = Repeats {
            sideways: self.take_due(is_sideways, self.handling.arr_ms.duration(), now),
            down: self.take_due(|action| action == Action::Down, row_interval, now),
            is_down_first: self.handling.soft_drop_first,
        };
        let board = current.board(self.seat);
        let actions = board.and_then(|it| Some(repeats.actions(it.piece()?, it.stack())));
        actions.into_iter().flatten().for_each(|action| current.press_for(self.seat, action));
    }

    fn soft_drop_interval(&self, current: &dyn Playable) -> Duration {
        match (self.handling.soft_drop_factor, current.board(self.seat)) {
            (factor @ 1.., Some(board)) => row_time(board, current.game().rules()) / factor,
            _ => self.handling.soft_drop_ms.duration(),
        }
    }

    /// Gives a new piece its buffered hold and turn. The hold goes first, so that the turn applies
    /// to the piece that is played.
    fn apply_buffered(
        &self,
        actions: impl Iterator<Item = Action> + Clone,
        modes: &[Buffer],
        current: &mut dyn Playable,
    ) {
        let hold = actions.clone().find(|&action| action == Action::Hold);
        let turn = actions.filter(|&action| is_turn(action)).last();
        for (action, mode) in [(hold, self.handling.buffer_hold), (turn, self.handling.buffer_turn)]
        {
            if let Some(action) = action.filter(|_| modes.contains(&mode)) {
                current.press_for(self.seat, action);
            }
        }
    }

    /// Returns the repeats that are due of the latest held action that `picks` accepts.
    fn take_due(
        &mut self,
        picks: fn(Action) -> bool,
        interval: Duration,
        now: Duration,
    ) -> Option<Run> {
        let held = self.held.iter_mut().rfind(|held| picks(held.action))?;
        let late = now.checked_sub(held.repeats_at)?;
        let due = late.as_micros().checked_div(interval.as_micros()).map(|late| late as u32 + 1);
        held.repeats_at += interval * due.unwrap_or(0);
        Some(Run::new(held.action, due, interval))
    }

    fn action(&self, control: Control, rules: &Rules) -> Option<Action> {
        Some(match control {
            Control::Left => Action::Left,
            Control::Right => Action::Right,
            Control::SoftDrop | Control::DropOneRow => Action::Down,
            Control::SonicDrop => Action::Floor,
            Control::Drop => Action::Drop,
            Control::Turn => match self.handling.up_turns {
                Direction::Auto if rules.preset == Preset::Classic => Action::Ccw,
                Direction::Auto | Direction::Clockwise => Action::Cw,
                Direction::CounterClockwise => Action::Ccw,
            },
            Control::TurnCw => Action::Cw,
            Control::TurnCcw => Action::Ccw,
            Control::HalfTurn => Action::Flip,
            Control::Hold => Action::Hold,
            Control::Use => Action::Use,
            Control::Discard => Action::Discard,
            Control::UseOn(number) => Action::UseOn(number.try_into().ok()?),
            _ => return None,
        })
    }
}
