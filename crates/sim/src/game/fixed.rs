//! Fixed delivery: the way of stepping a match that replays of format 1 use. Their checksums depend
//! on every detail here, so this behaviour must never change.
//!
//! Attacks, items, pauses and knock-out notices all land exactly 36 frames after their cause.

use super::broadcast::Broadcast;
use super::{Game, index_of};
use crate::board::StepContext;
use crate::delivery::{Delivery, DeliveryQueue};
use crate::{Action, Board, Cell, Event, Frame, Inputs, Landing, Payload, Seat, TRAVEL_FRAMES};

impl Game {
    pub(super) fn play_fixed_frame(&mut self, inputs: &Inputs, report: &mut dyn FnMut(Event)) {
        let (slot, is_over) = ((self.frame % TRAVEL_FRAMES) as usize, self.is_over());
        self.frame += 1;
        if is_over {
            return;
        }
        let arrived = self.broadcasts[slot];
        self.living = self.living.without(arrived.out);
        self.paused = arrived.pause.unwrap_or(self.paused);

        let first_new = self.deliveries.pending.len();
        let pause = self.step_boards(inputs, report);
        if !self.paused {
            decide_swaps(&self.boards, &mut self.deliveries, first_new);
            self.land_due_deliveries(report);
        }

        let out = self.boards.iter().filter(|board| board.is_out()).map(Board::seat).collect();
        self.broadcasts[slot] = Broadcast { out, pause };
        if self.result.is_none() {
            let outcome = self.judge();
            self.result = outcome.map(|(outcome, reason)| (outcome, reason, self.frame));
        }
    }

    /// Steps every board, and returns the frame's last request to pause or to resume.
    fn step_boards(&mut self, inputs: &Inputs, report: &mut dyn FnMut(Event)) -> Option<bool> {
        let (rules, clock, living) = (&self.rules, self.clock, self.living);
        let mut context =
            StepContext { rules, clock, living, deliveries: Some(&mut self.deliveries), report };
        let mut pause = None;
        for board in &mut self.boards {
            for action in inputs[board.seat().index()].actions() {
                if matches!(action, Action::Pause | Action::Resume) {
                    pause = Some(action == Action::Pause);
                }
                if !self.paused || action == Action::Resign {
                    board.act(action, &mut context);
                }
            }
            if !self.paused {
                board.pass_frame(&mut context);
            }
        }
        pause
    }

    /// Lands the deliveries that are due, advances the clock, and raises the floor if it is time.
    fn land_due_deliveries(&mut self, report: &mut dyn FnMut(Event)) {
        let (rules, clock, living) = (&self.rules, self.clock, self.living);
        let mut context = StepContext { rules, clock, living, deliveries: None, report };
        deliver(&mut self.deliveries, clock, |delivery, stacks| {
            land(delivery, stacks, &mut self.boards, &mut context)
        });
        self.clock += 1;
        if rules.floor_rises(self.clock) {
            self.boards.iter_mut().for_each(|board| board.raise_floor(&mut context));
        }
    }
}

/// Removes the deliveries that are due and calls `land` for each, with the stacks that it carries.
/// The first sender to be served rotates with the clock.
fn deliver(deliveries: &mut DeliveryQueue, clock: Frame, mut land: impl FnMut(Delivery, &[Cell])) {
    let due = deliveries.pending.iter().take_while(|delivery| delivery.lands_at <= clock).count();
    if due == 0 {
        return;
    }
    let mut cells_end = 0;
    for turn in 0..Seat::COUNT {
        let sender = Seat::ALL[(clock as usize + turn) % Seat::COUNT];
        cells_end = 0;
        for &delivery in &deliveries.pending[..due] {
            let cells_start = cells_end;
            cells_end += delivery.payload.cell_count();
            if delivery.from == sender {
                land(delivery, &deliveries.stacks[cells_start..cells_end]);
            }
        }
    }
    deliveries.pending.drain(..due);
    deliveries.stacks.drain(..cells_end);
}

/// Decides the swaps used in this frame and copies their stacks. Runs after every board has
/// stepped.
fn decide_swaps(boards: &[Board], deliveries: &mut DeliveryQueue, first_new: usize) {
    for delivery in &mut deliveries.pending[first_new..] {
        let Payload::Swap(swap) = &mut delivery.payload else { continue };
        let [user, target] =
            [delivery.from, delivery.to].map(|seat| &boards[index_of(boards, seat)]);
        swap.landing = target.landing_for(delivery.from);
        if swap.landing == Landing::Worked {
            swap.cells = [user, target].map(|board| {
                deliveries.stacks.extend_from_slice(board.stack().cells());
                board.stack().cells().len()
            });
        }
    }
}

fn land(delivery: Delivery, stacks: &[Cell], boards: &mut [Board], context: &mut StepContext) {
    let Delivery { from, to, payload, .. } = delivery;
    let target = &mut boards[index_of(boards, to)];
    match payload {
        Payload::Rows(rows) => target.land_attack(from, rows, context),
        Payload::Item(item) => target.land_item(item, from, context),
        Payload::Offer(_) | Payload::Answer(_) | Payload::Out => {}
        Payload::Help(_) | Payload::Status(_) => {}
        Payload::Swap(swap) => {
            let (for_target, for_user) = stacks.split_at(swap.cells[0]);
            target.land_swap(from, swap.landing, for_target, context);
            if swap.landing == Landing::Worked {
                boards[index_of(boards, from)].land_swap_return(for_user, context);
            }
        }
    }
}
