//! Each seat's totals, counted from events. They are not part of the simulation's state.

use super::{Event, FPS, Frame, Happening, ItemKind, Landing, Seat};

/// A hit is credited with a knock-out that follows within this many frames.
const CREDIT_FRAMES: Frame = 15 * FPS;

/// One seat's totals in a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeatStats {
    /// The number of pieces locked.
    pub pieces: u32,
    /// The rows of attack earned, before scaling and cancelling.
    pub attack: u32,
    /// The number of items used, indexed by kind.
    pub items_used: [u32; ItemKind::COUNT],
    /// The number of items from other seats that no shield stopped, indexed by kind.
    pub items_received: [u32; ItemKind::COUNT],
    /// The match's clock when the seat was knocked out.
    pub out_at: Option<Frame>,
    /// The match's clock when the seat last went to the bench.
    pub benched_at: Option<Frame>,
    /// How often each seat has cost this one a life.
    pub topped_out_by: [u32; Seat::COUNT],
    /// The seat whose garbage or harmful item last landed on this one, and when.
    last_hit: Option<(Seat, Frame)>,
}

impl SeatStats {
    /// Returns the seat that knocked this one out, or `None` if it is in play or nobody did.
    pub fn out_by(&self) -> Option<Seat> {
        let (by, hit_at) = self.last_hit?;
        (self.out_at? <= hit_at + CREDIT_FRAMES).then_some(by)
    }
}

/// The totals of every seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats([SeatStats; Seat::COUNT]);

impl Stats {
    /// Returns the totals of `seat`.
    pub fn of(&self, seat: Seat) -> &SeatStats {
        &self.0[seat.index()]
    }

    /// Notes that `seat` has resigned, so that nobody is credited with its knock-out.
    pub fn count_resignation(&mut self, seat: Seat) {
        self.0[seat.index()].last_hit = None;
    }

    /// Returns how often `seat` has knocked out `victim`, for one life or for good.
    pub fn knock_outs(&self, seat: Seat, victim: Seat) -> u32 {
        let stats = self.of(victim);
        stats.topped_out_by[seat.index()] + u32::from(stats.out_by() == Some(seat))
    }

    /// Adds `event`, which happened at `clock`, to the totals.
    pub fn count(&mut self, event: Event, clock: Frame) {
        let stats = &mut self.0[event.seat.index()];
        match event.what {
            Happening::Locked { clear, .. } => {
                stats.pieces += 1;
                stats.attack += u32::from(clear.attack);
            }
            Happening::ItemUsed { item, .. } => stats.items_used[item.kind as usize] += 1,
            Happening::ItemLanded { item, from, landing }
                if from != event.seat && landing != Landing::Blocked =>
            {
                stats.items_received[item.kind as usize] += 1;
                if landing == Landing::Worked && !item.kind.helps() {
                    stats.last_hit = Some((from, clock));
                }
            }
            Happening::AttackLanded { from, rows: 1.. } => stats.last_hit = Some((from, clock)),
            Happening::ToppedOut { by, is_benched } => {
                by.into_iter().for_each(|by| stats.topped_out_by[by.index()] += 1);
                stats.benched_at = is_benched.then_some(clock).or(stats.benched_at);
                stats.last_hit = None;
            }
            Happening::Out => stats.out_at = Some(clock),
            _ => {}
        }
    }
}
