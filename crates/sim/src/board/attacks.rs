//! Choosing targets, and sending and receiving attacks and help.

use std::cmp::Reverse;

use super::{Board, StepContext, reshape};
use crate::{Frame, Happening, Payload, Seat, SeatSet, Targeting};

impl Board {
    /// Returns whether this board's clears help a teammate, as in co-op and on the bench.
    pub fn is_helper(&self) -> bool {
        self.is_cooperative || self.is_benched()
    }

    /// Returns the members of `seats` that this board does not know to be benched.
    pub fn off_the_bench(&self, seats: SeatSet) -> SeatSet {
        seats.iter().filter(|seat| !self.statuses[seat.index()].is_benched).collect()
    }

    /// Returns the target that the player picked, if it is in `living` and can be aimed at. Only
    /// in co-op can that be their own board.
    pub fn chosen_target(&self, living: SeatSet) -> Option<Seat> {
        let is_allowed = |&seat: &Seat| {
            (seat != self.seat() || self.is_cooperative)
                && (self.allies.contains(seat) || !self.is_benched())
                && self.off_the_bench(living).contains(seat)
        };
        self.aim.chosen.filter(is_allowed)
    }

    /// Returns the target of the next attack: the chosen seat if it is in `living`, and otherwise
    /// the one that the rules pick. A [helper](Self::is_helper) picks the highest stack.
    pub fn next_target(&self, living: SeatSet) -> Option<Seat> {
        let status = |seat: Seat| self.statuses[seat.index()];
        self.chosen_target(living).or_else(|| {
            let targets = self.off_the_bench(living);
            if self.is_helper() {
                let is_teammate = |&seat: &Seat| self.allies.contains(seat) && seat != self.seat();
                return targets.iter().filter(is_teammate).max_by_key(|&seat| status(seat).height);
            }
            let opponents = targets.without(self.allies);
            let preferred = match self.targeting {
                Targeting::InTurn => None,
                Targeting::Attacker => self.last_attacker.filter(|&it| opponents.contains(it)),
                Targeting::Leader => opponents.iter().max_by_key(|&seat| {
                    (Reverse(status(seat).top_outs), status(seat).score, seat > self.seat())
                }),
            };
            let in_turn = opponents.iter().find(|&seat| seat > self.aim.last);
            preferred.or(in_turn).or(opponents.iter().next())
        })
    }

    /// Returns the next target, and advances the automatic aim past it.
    fn take_target(&mut self, living: SeatSet) -> Option<Seat> {
        self.aim.last = self.next_target(living)?;
        Some(self.aim.last)
    }

    /// Cancels this board's waiting garbage with `rows` of attack, and sends the rest to the
    /// target.
    pub(super) fn attack(&mut self, rows: u32, context: &mut StepContext) {
        let rows = self.sent_scaler.scale(rows);
        let cancelled = self.garbage.cancel(rows);
        if cancelled > 0 {
            self.report(Happening::Cancelled { by: self.seat(), rows: cancelled }, context);
        }
        let rows = rows - cancelled;
        if self.is_cooperative {
            self.help(rows, context);
        } else if rows > 0
            && let Some(to) = self.take_target(context.living)
        {
            self.send(to, Payload::Rows(rows), context);
            self.report(Happening::AttackSent { to, rows }, context);
        }
    }

    pub(super) fn help(&mut self, rows: u32, context: &mut StepContext) {
        match self.next_target(context.living).unwrap_or(self.seat()) {
            _ if rows == 0 => {}
            to if to == self.seat() => self.land_help(to, rows, context),
            to => self.send(to, Payload::Help(rows), context),
        }
    }

    /// Queues an opponent's attack as garbage. A teammate's attack cancels waiting garbage instead.
    pub(crate) fn land_attack(&mut self, from: Seat, rows: u32, context: &mut StepContext) {
        if !self.is_reachable() {
            return;
        }
        if self.allies.contains(from) {
            let rows = self.garbage.cancel(rows);
            return self.report(Happening::Cancelled { by: from, rows }, context);
        }
        let rows = if self.lives.immune_frames > 0 { 0 } else { self.received_scaler.scale(rows) };
        if rows > 0 {
            self.last_attacker = Some(from);
            self.queue_garbage(rows, context);
        }
        self.report(Happening::AttackLanded { from, rows }, context);
    }

    pub(super) fn queue_garbage(&mut self, rows: u32, context: &StepContext) {
        let delay = Frame::from(context.rules.garbage_delay_frames);
        let ready_at = if delay > 0 { context.clock + delay } else { 0 };
        self.garbage.add(rows, self.hole_random.below(self.stack.width()), ready_at);
    }

    /// Cancels waiting garbage, and takes what is left of `rows` from under the stack. A low stack
    /// keeps its rows, since its player is building on them.
    pub(super) fn land_help(&mut self, by: Seat, rows: u32, context: &mut StepContext) {
        if !self.is_reachable() {
            return;
        }
        let cancelled = self.garbage.cancel(rows);
        let kept = self.stack.floor() + self.stack.visible_rows() / 3;
        let removed = (rows - cancelled).min(self.stack.height().saturating_sub(kept) as u32);
        reshape::remove_rows(&mut self.stack, removed as usize);
        if cancelled + removed > 0 {
            self.report(Happening::Helped { by, rows: cancelled + removed }, context);
            self.after_stack_change(true, context);
        }
    }
}
