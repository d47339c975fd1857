//! Lets each event out exactly once, however often its frame is played.
//!
//! The player's own board never changes, so its events go out at once: those of a key even before
//! its frame. The other boards' events wait until their frame is confirmed.

use std::collections::VecDeque;
use std::mem::discriminant;

use crate::play::rollback::Advance;
use crate::sim::{Event, Frame, Game, Inputs, SeatSet};

/// With nobody collecting them, as behind a minimised window, the oldest are dropped.
const MAX_UNCOLLECTED: usize = 256;

#[derive(Default)]
pub(super) struct Announcer {
    own_seats: SeatSet,
    /// Those that are out although their frame has not been played.
    pub foretold: Vec<Event>,
    predicted: Vec<(Frame, Event)>,
    /// The frames whose events are out: for the player's own board, and for the others.
    own_until: Frame,
    others_until: Frame,
    pub ready: VecDeque<Event>,
}

impl Announcer {
    pub fn new(own_seats: SeatSet) -> Self {
        Self { own_seats, ..Self::default() }
    }

    pub fn foretell(&mut self, event: Event) {
        self.foretold.push(event);
        self.announce(event);
    }

    /// `played` frames have now been played, and `confirmed` of them are certain.
    pub fn take(&mut self, advance: Advance, played: Frame, confirmed: Frame) {
        self.predicted.retain(|event| advance.rolled_back_to.is_none_or(|first| event.0 < first));
        self.predicted.extend(advance.events);
        let own_seats = self.own_seats;
        let is_certain = |&mut (frame, event): &mut (Frame, Event)| {
            frame < confirmed || own_seats.contains(event.seat)
        };
        for (frame, event) in self.predicted.extract_if(.., is_certain).collect::<Vec<_>>() {
            self.let_out(frame, event);
        }
        self.pass(played, confirmed);
    }

    /// Plays a frame of the log.
    pub fn play_final(&mut self, game: &mut Game, inputs: &Inputs) {
        let frame = game.frame();
        game.step(inputs, |event| self.let_out(frame, event));
        self.pass(frame + 1, frame + 1);
    }

    pub fn forget_predictions(&mut self) {
        self.predicted.clear();
    }

    fn pass(&mut self, own_until: Frame, others_until: Frame) {
        self.own_until = self.own_until.max(own_until);
        self.others_until = self.others_until.max(others_until);
    }

    fn let_out(&mut self, frame: Frame, event: Event) {
        let is_own = self.own_seats.contains(event.seat);
        let told_until = if is_own { self.own_until } else { self.others_until };
        if frame < told_until {
            return;
        }
        // Keys that spill into a later frame meet a piece that has fallen, so details may differ.
        let is_it = |told: &Event| {
            told.seat == event.seat && discriminant(&told.what) == discriminant(&event.what)
        };
        match self.foretold.iter().position(is_it) {
            Some(index) => drop(self.foretold.remove(index)),
            None => self.announce(event),
        }
    }

    fn announce(&mut self, event: Event) {
        if self.ready.len() == MAX_UNCOLLECTED {
            self.ready.pop_front();
        }
        self.ready.push_back(event);
    }
}
