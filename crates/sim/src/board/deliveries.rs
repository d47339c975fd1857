//! Playing one frame of a board, including the deliveries that it sends and takes.
//!
//! The receiver picks the frame in which it takes a delivery. A board is therefore a function of
//! its own inputs and of the deliveries that it took, and never has to wait for another board.

use super::{Board, StepContext};
use crate::delivery::{Delivery, EXPIRY_FRAMES, MAX_SENDS_PER_WINDOW};
use crate::{Happening, Input, Landing, Payload, Seat, SeatSet, TRAVEL_FRAMES};

impl Board {
    /// Returns the members of `seats` that this board does not know to be out.
    pub fn living(&self, seats: SeatSet) -> SeatSet {
        self.exchange.map_or(seats, |exchange| seats.without(exchange.knocked_out))
    }

    /// Returns the lowest delivery number that this board may still take from `from`.
    pub fn next_number(&self, from: Seat) -> u32 {
        self.exchange.as_ref().map_or(0, |exchange| exchange.counters[from.index()].next_number)
    }

    /// Plays the frame `context.clock`. A take with nothing due does nothing.
    ///
    /// Little happens in most frames, so function calls would be much of their cost. The common
    /// path is therefore inlined.
    #[inline(always)]
    pub(crate) fn play_frame(&mut self, input: Input, takes: SeatSet, context: &mut StepContext) {
        if self.out {
            return;
        }
        let floor_rises = context.rules.floor_rises(context.clock + 1);
        input.actions().for_each(|action| self.act(action, context));
        self.pass_frame(context);
        if self.has_schedule {
            self.follow_schedule(context);
        }
        if !takes.is_empty() || floor_rises || self.out {
            self.end_frame(takes, floor_rises, context);
        }
    }

    /// Takes deliveries, raises the floor and announces a knock-out. Few frames need any of that,
    /// so it is kept out of the hot path.
    #[cold]
    fn end_frame(&mut self, takes: SeatSet, floor_rises: bool, context: &mut StepContext) {
        // The first sender to be served rotates with the frame, so that no seat has an advantage.
        let first = context.clock as usize;
        let senders = (first..first + Seat::COUNT).map(|turn| Seat::ALL[turn % Seat::COUNT]);
        senders.filter(|&from| takes.contains(from)).for_each(|from| self.take(from, context));
        if floor_rises {
            self.raise_floor(context);
        }
        if self.out {
            let seat = self.seat();
            context
                .living
                .iter()
                .filter(|&to| to != seat)
                .for_each(|to| self.send(to, Payload::Out, context));
        }
    }

    /// Sends `payload` to `to`, unless it is an attack or an item over the rate limit. A swap's
    /// offer or answer carries a copy of the current stack.
    pub(super) fn send(&mut self, to: Seat, payload: Payload, context: &mut StepContext) {
        let (from, lands_at) = (self.seat(), context.clock + TRAVEL_FRAMES);
        let mut delivery = Delivery { lands_at, from, to, payload, number: 0, seen_rows: 0 };
        if let Some(exchange) = &mut self.exchange {
            let window = context.clock / EXPIRY_FRAMES;
            let in_window = if exchange.window.0 == window { exchange.window.1 } else { 0 };
            if in_window >= MAX_SENDS_PER_WINDOW
                && matches!(payload, Payload::Rows(_) | Payload::Help(_) | Payload::Item(_))
            {
                return;
            }
            let counters = &mut exchange.counters[to.index()];
            (delivery.number, delivery.seen_rows) = (exchange.sent, counters.rows_taken);
            counters.rows_sent += if let Payload::Rows(rows) = payload { rows } else { 0 };
            let in_window = in_window + u16::from(!matches!(payload, Payload::Status(_)));
            (exchange.sent, exchange.window) = (exchange.sent + 1, (window, in_window));
        }
        if let Some(deliveries) = &mut context.deliveries {
            deliveries.push(delivery, &self.stack.cells()[..payload.cell_count()]);
        }
    }

    /// Takes and applies the next delivery from `from`, if one is due.
    fn take(&mut self, from: Seat, context: &mut StepContext) {
        let due = context.deliveries.as_ref().and_then(|deliveries| {
            Some((deliveries.due(from, self.seat(), context.clock)?, deliveries))
        });
        let (Some((index, deliveries)), Some(exchange), false) =
            (due, &mut self.exchange, self.out)
        else {
            return;
        };
        let delivery = deliveries.pending[index];
        exchange.counters[from.index()].next_number = delivery.number + 1;
        if matches!(delivery.payload, Payload::Answer(_) | Payload::Out) {
            exchange.swap_target.take_if(|target| *target == from);
        }
        let mut landing = Landing::NoEffect;
        match delivery.payload {
            Payload::Out => exchange.knocked_out.insert(from),
            Payload::Rows(rows) if !self.allies.contains(from) => {
                let left = exchange.cancel_crossing(delivery, rows);
                if left < rows {
                    self.report(
                        Happening::Cancelled { by: self.seat(), rows: rows - left },
                        context,
                    );
                }
                if left > 0 {
                    self.land_attack(from, left, context);
                }
            }
            Payload::Rows(rows) => self.land_attack(from, rows, context),
            Payload::Help(rows) => self.land_help(from, rows, context),
            Payload::Status(status) => self.statuses[from.index()] = status,
            Payload::Item(item) => self.land_item(item, from, context),
            Payload::Offer(_) => {
                landing = self.landing_for(from);
                let cells = (landing == Landing::Worked).then(|| self.stack.cells().len());
                self.send(from, Payload::Answer(cells), context);
            }
            Payload::Answer(_) | Payload::Swap(_) => {}
        }
        // The swapped stack is borrowed from the queue, so the queue leaves the context while the
        // stack lands. Landing a stack sends nothing.
        let Some(deliveries) = context.deliveries.take() else { return };
        match delivery.payload {
            Payload::Offer(_) => self.land_swap(from, landing, deliveries.stack_of(index), context),
            Payload::Answer(Some(_)) => self.land_swap_return(deliveries.stack_of(index), context),
            _ => {}
        }
        deliveries.remove(index);
        context.deliveries = Some(deliveries);
    }
}
