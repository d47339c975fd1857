//! Turns held keys into repeated actions, by the player's own handling. Time is an argument.

use std::time::Duration;

use crate::sim::{Action, Board, Input};
use crate::store::Handling;

#[derive(Clone, Copy)]
struct Held {
    action: Action,
    repeats_at: Duration,
}

pub struct Controls {
    handling: Handling,
    /// Left and right, of which the one pressed last is last and rules.
    sideways: Vec<Held>,
    down: Option<Held>,
    drop_guarded_until: Duration,
}

fn ms(milliseconds: u32) -> Duration {
    Duration::from_millis(milliseconds.into())
}

impl Controls {
    pub fn new(handling: Handling) -> Self {
        Self { handling, sideways: Vec::new(), down: None, drop_guarded_until: Duration::ZERO }
    }

    /// Returns what the press does at once.
    pub fn press(&mut self, action: Action, now: Duration) -> Option<Action> {
        match action {
            Action::Left | Action::Right => {
                self.release(action, now);
                self.sideways.push(Held { action, repeats_at: now + ms(self.handling.das_ms) });
            }
            Action::Down => {
                self.down = Some(Held { action, repeats_at: now + ms(self.handling.soft_drop_ms) })
            }
            Action::Drop if now < self.drop_guarded_until => return None,
            _ => {}
        }
        Some(action)
    }

    pub fn release(&mut self, action: Action, now: Duration) {
        self.down.take_if(|held| held.action == action);
        self.sideways.retain(|held| held.action != action);
        if let Some(other) = self.sideways.last_mut() {
            other.repeats_at = other.repeats_at.max(now);
        }
    }

    pub fn release_all(&mut self) {
        self.sideways.clear();
        self.down = None;
    }

    /// A drop that comes just now was meant for the piece that has locked.
    pub fn piece_locked_by_itself(&mut self, now: Duration) {
        self.drop_guarded_until = now + ms(self.handling.drop_guard_ms);
    }

    /// The repeats that are due. Those that `board` would refuse are left out, to keep frames empty.
    pub fn repeats(&mut self, board: &Board, now: Duration) -> Vec<Action> {
        let Some(piece) = board.piece() else { return Vec::new() };
        let Handling { arr_ms, soft_drop_ms, .. } = self.handling;
        let held = self.sideways.last_mut().map(|held| (held, ms(arr_ms)));
        let held = held.into_iter().chain(self.down.as_mut().map(|held| (held, ms(soft_drop_ms))));
        let mut actions = Vec::new();
        for (held, interval) in held.filter(|(held, _)| now >= held.repeats_at) {
            let ((dx, dy), all_the_way) = match held.action {
                Action::Left => ((-1, 0), Action::FarLeft),
                Action::Right => ((1, 0), Action::FarRight),
                _ => ((0, -1), Action::Floor),
            };
            let due = (now - held.repeats_at)
                .as_millis()
                .checked_div(interval.as_millis())
                .map(|late| late + 1);
            held.repeats_at += interval * due.unwrap_or(0) as u32;
            match due {
                _ if !board.stack().fits(piece.shifted(dx, dy)) => {}
                Some(due) => actions
                    .extend(std::iter::repeat_n(held.action, Input::CAPACITY.min(due as usize))),
                None => actions.push(all_the_way),
            }
        }
        actions
    }
}
