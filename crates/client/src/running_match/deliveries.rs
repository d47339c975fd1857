//! Tracks every delivery that the boards are known to have sent, and when each is due on this peer.

use stackmates_sim::{Board, Delivery, FPS, Frame, OwnedDelivery, Seat, SeatSet, TRAVEL_FRAMES};

/// The gap between two late deliveries to one board, so that the player can react to a backlog.
const BACKLOG_GAP: Frame = FPS / 4;
/// The longest that this spacing may postpone a delivery.
const LONGEST_BACKLOG: Frame = 10 * FPS;

pub(super) struct ScheduledDelivery {
    pub delivery: OwnedDelivery,
    /// The first frame in which a board that this peer writes may take the delivery.
    pub due: Frame,
}

#[derive(Default)]
pub(super) struct Deliveries {
    /// The deliveries for each sender and receiver, in the order of their numbers.
    known: [[Vec<ScheduledDelivery>; Seat::COUNT]; Seat::COUNT],
    /// For each receiver, when its latest late delivery is due.
    backlog_until: [Frame; Seat::COUNT],
    /// For each receiver, the first frame in which it may take another delivery that had to wait to
    /// become safe.
    next_release: [Frame; Seat::COUNT],
}

impl Deliveries {
    /// Schedules `delivery`, unless it is already known. `now` is the match's current frame.
    pub fn add(&mut self, delivery: OwnedDelivery, now: Frame) {
        let Delivery { from, to, number, lands_at, payload, .. } = delivery.delivery;
        let known = &mut self.known[from.index()][to.index()];
        if known.last().is_some_and(|last| last.delivery.delivery.number >= number) {
            return;
        }
        let mut due = lands_at;
        // An overdue delivery still flies across the screen, which shows who sent it.
        if now > lands_at && !payload.is_notice() {
            let backlog = &mut self.backlog_until[to.index()];
            due = (*backlog + BACKLOG_GAP).clamp(now + TRAVEL_FRAMES, now + LONGEST_BACKLOG);
            *backlog = due;
        }
        known.push(ScheduledDelivery { delivery, due });
    }

    /// Returns whether `delivery`, which is safe and was due in frame `due`, may be taken in
    /// `frame`. This spaces out the deliveries that had to wait to become safe.
    pub fn try_release(&mut self, delivery: Delivery, due: Frame, frame: Frame) -> bool {
        let until = &mut self.next_release[delivery.to.index()];
        let is_spaced = (BACKLOG_GAP..LONGEST_BACKLOG).contains(&(frame - due));
        if !is_spaced || delivery.payload.is_notice() {
            return true;
        }
        let is_released = frame >= *until;
        if is_released {
            *until = frame + BACKLOG_GAP;
        }
        is_released
    }

    /// Forgets what `from` sent in `frame` and later.
    pub fn cut(&mut self, from: Seat, frame: Frame) {
        for known in &mut self.known[from.index()] {
            known.truncate(known.partition_point(|it| it.delivery.delivery.sent_at() < frame));
        }
    }

    /// Returns the deliveries from `number` on that have not expired by `frame`.
    pub fn pending(
        &self,
        (from, to): (Seat, Seat),
        number: u32,
        frame: Frame,
    ) -> &[ScheduledDelivery] {
        let known = &self.known[from.index()][to.index()];
        let is_past = |it: &ScheduledDelivery| {
            it.delivery.delivery.number < number || it.delivery.delivery.has_expired(frame)
        };
        &known[known.partition_point(is_past)..]
    }

    /// Returns the delivery that `board` would take next from `from`.
    pub fn next(&self, from: Seat, board: &Board, frame: Frame) -> Option<&ScheduledDelivery> {
        self.pending((from, board.seat()), board.next_number(from), frame).first()
    }

    /// Returns the delivery that `board` gets from each seat in `takes`.
    pub fn taken_by(
        &self,
        board: &Board,
        takes: SeatSet,
        frame: Frame,
    ) -> [Option<&OwnedDelivery>; Seat::COUNT] {
        Seat::ALL.map(|from| {
            takes.contains(from).then(|| Some(&self.next(from, board, frame)?.delivery))?
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use stackmates_sim::Payload;

    #[test]
    fn deliveries_that_became_safe_together_land_apart_and_those_on_time_do_not() {
        let (from, to) = (Seat::ALL[0], Seat::ALL[1]);
        let payload = Payload::Answer(None);
        let delivery = Delivery { lands_at: 100, from, to, payload, number: 0, seen_rows: 0 };
        let mut deliveries = Deliveries::default();
        let mut turns = |frames: std::ops::Range<Frame>| {
            Vec::from_iter(frames.filter(|&frame| deliveries.try_release(delivery, 100, frame)))
        };
        assert_eq!(turns(100..103), [100, 101, 102]);
        assert_eq!(turns(200..240), [200, 215, 230]);
    }
}
