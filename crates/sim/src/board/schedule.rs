//! What happens to a board by the clock: waves, a handicap's rows, and telling others how it stands.

use super::{Board, StepContext};
use crate::delivery::STATUS_EVERY;
use crate::{
    FPS, Frame, GameMode, Happening, Item, ItemKind, Landing, Payload, Rules, Status, Targeting,
    waves,
};

impl Board {
    /// Returns whether [`Self::follow_schedule`] can have anything to do in this match.
    pub(super) fn needs_schedule(&self, rules: &Rules) -> bool {
        rules.mode != GameMode::Battle
            || rules.targeting == Targeting::Leader
            || rules.bench && self.allies.len() > 1
            || self.lives.spare > 0
            || self.entrant.handicap.rows_per_minute > 0
    }

    pub(super) fn follow_schedule(&mut self, context: &mut StepContext) {
        if self.out {
            return;
        }
        self.count_down_to_respawn(context);
        if self.is_reachable() && self.lives.immune_frames == 0 {
            self.queue_scheduled_rows(context);
            if context.rules.mode == GameMode::Coop && waves::has_item_at(context.clock) {
                self.land_wave_item(context);
            }
        }
        self.send_status(context);
    }

    fn queue_scheduled_rows(&mut self, context: &mut StepContext) {
        let (mode, clock) = (context.rules.mode, context.clock);
        let rate = Frame::from(self.entrant.handicap.rows_per_minute);
        let mut rows = u32::from(!mode.is_race() && (clock + 1) * rate % (60 * FPS) < rate);
        if mode == GameMode::Coop {
            rows += self.received_scaler.scale(waves::rows_at(clock));
        }
        if rows > 0 {
            self.queue_garbage(rows, context);
            self.report(Happening::RowsQueued(rows), context);
        }
    }

    fn land_wave_item(&mut self, context: &mut StepContext) {
        // A swap needs a second board, and the wave's rows have a schedule of their own.
        let suits = |kind: ItemKind| !kind.helps() && kind != ItemKind::Swap && !kind.counts_rows();
        let weights = context.rules.item_weights.only(suits);
        if let Some(kind) = weights.kind_for(self.item_random.below(weights.total())) {
            let landing = if self.shield_frames > 0 { Landing::Blocked } else { Landing::Worked };
            self.land_item_as(landing, Item::new(kind, 0), self.seat(), context);
        }
    }

    pub(super) fn status(&self) -> Status {
        let height = self.stack.height() as u32 + self.garbage.rows();
        Status {
            is_benched: self.is_benched(),
            height: if self.is_reachable() { height.min(u8::MAX.into()) as u8 } else { 0 },
            top_outs: self.lives.top_outs.min(u8::MAX.into()) as u8,
            score: self.score,
        }
    }

    /// Tells everyone at once of a move to or from the bench. Otherwise only the boards that choose
    /// their targets by it get the status.
    fn send_status(&mut self, context: &mut StepContext) {
        let (seat, rules) = (self.seat(), context.rules);
        let has_moved = self.statuses[seat.index()].is_benched != self.is_benched();
        let is_turn = (context.clock + seat.index() as Frame).is_multiple_of(STATUS_EVERY);
        let receivers = match rules.mode {
            _ if has_moved => context.living,
            _ if !is_turn || self.is_benched() || rules.mode.is_race() => return,
            GameMode::Coop => context.living,
            _ => {
                let helpers = self.allies.without(self.off_the_bench(self.allies));
                let hunters = (rules.targeting == Targeting::Leader)
                    .then(|| context.living.without(self.allies));
                helpers.with(hunters.unwrap_or_default())
            }
        };
        let (status, living) = (self.status(), context.living);
        self.statuses[seat.index()] = status;
        for to in receivers.iter().filter(|&to| to != seat && living.contains(to)) {
            self.send(to, Payload::Status(status), context);
        }
    }
}
