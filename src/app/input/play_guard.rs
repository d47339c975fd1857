//! Keeps the keys and fingers of play from the screen that appears when play stops by itself, as at
//! the end of a match.

use std::time::Duration;

use super::{Finger, InputEvent};
use crate::session::InputId;
use crate::store::Settings;

/// Presses that follow each other within this time are one burst, which began in play.
const BURST_GAP: Duration = Duration::from_millis(600);

#[derive(Default)]
pub struct PlayGuard {
    /// The keys that went down in play and are still held.
    held: Vec<InputId>,
    /// The keys that were used in play. Any other is pressed on purpose.
    played_with: Vec<InputId>,
    burst_until: Duration,
}

impl PlayGuard {
    /// Returns whether `event` may go on to the screen. Call it for every event, during play too.
    pub fn admits(
        &mut self,
        event: &InputEvent,
        is_in_play: bool,
        settings: &Settings,
        now: Duration,
    ) -> bool {
        match *event {
            InputEvent::KeyDown(press) if press.is_repeat => {
                return is_in_play || !self.held.contains(&press.id());
            }
            InputEvent::KeyDown(press)
                if !press.opens_menu(settings) && !press.is_function_key() =>
            {
                if is_in_play {
                    for keys in [&mut self.held, &mut self.played_with] {
                        keys.extend(Some(press.id()).filter(|id| !keys.contains(id)));
                    }
                } else if !self.played_with.contains(&press.id()) {
                    return true;
                }
            }
            InputEvent::FingerDown(Finger::Touch(_), ..) => {}
            _ => {
                self.note_release(event);
                return true;
            }
        }
        let is_of_burst = is_in_play || now < self.burst_until;
        if is_of_burst {
            self.burst_until = now + BURST_GAP;
        } else {
            self.played_with.clear();
        }
        is_in_play || !is_of_burst
    }

    /// Notes that the player has turned to something else with `event`, so that what they press next
    /// is meant for it.
    pub fn end_burst(&mut self, event: &InputEvent) {
        self.burst_until = Duration::ZERO;
        if let InputEvent::KeyDown(press) = event {
            self.held.retain(|&id| id != press.id());
            self.played_with.retain(|&id| id != press.id());
        }
    }

    fn note_release(&mut self, event: &InputEvent) {
        match event {
            InputEvent::KeyUp(press) => self.held.retain(|&id| id != press.id()),
            InputEvent::FocusLost => self.held.clear(),
            _ => {}
        }
    }
}
