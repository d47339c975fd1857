//! Lets each event out exactly once, however often its frame is played.
//!
//! The player's own board never changes, so its events go out at once. The other boards' events
//! wait until their frame is confirmed.

use std::collections::VecDeque;

use crate::play::rollback::Advance;
use crate::sim::{Event, Frame, Seat};

/// With nobody collecting them, as behind a minimised window, the oldest are dropped.
const MAX_UNCOLLECTED: usize = 256;

#[derive(Default)]
pub(super) struct Announcer {
    predicted: Vec<(Frame, Event)>,
    /// The frames whose events are out: for the player's own board, and for the others.
    own_until: Frame,
    others_until: Frame,
    pub ready: VecDeque<Event>,
}

impl Announcer {
    /// `played` frames have now been played, and `confirmed` of them are certain.
    pub fn take(
        &mut self,
        advance: Advance,
        own_seat: Option<Seat>,
        played: Frame,
        confirmed: Frame,
    ) {
        self.predicted.retain(|event| advance.rolled_back_to.is_none_or(|first| event.0 < first));
        for (frame, event) in advance.events {
            if own_seat != Some(event.seat) {
                self.predicted.push((frame, event));
            } else if frame >= self.own_until {
                self.let_out(event);
            }
        }
        let certain = self.predicted.partition_point(|event| event.0 < confirmed);
        for (frame, event) in self.predicted.drain(..certain).collect::<Vec<_>>() {
            if frame >= self.others_until {
                self.let_out(event);
            }
        }
        self.own_until = self.own_until.max(played);
        self.others_until = self.others_until.max(confirmed);
    }

    /// An event from the log.
    pub fn take_final(&mut self, frame: Frame, event: Event) {
        if frame >= self.own_until {
            self.let_out(event);
        }
    }

    /// All events of the first `frames` frames have been taken from the log.
    pub fn pass(&mut self, frames: Frame) {
        self.own_until = self.own_until.max(frames);
        self.others_until = self.others_until.max(frames);
    }

    pub fn forget_predictions(&mut self) {
        self.predicted.clear();
    }

    fn let_out(&mut self, event: Event) {
        if self.ready.len() == MAX_UNCOLLECTED {
            self.ready.pop_front();
        }
        self.ready.push_back(event);
    }
}
