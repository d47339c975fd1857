//! Earning and using items, and the effect of each item on the board where it lands.

use super::{Board, Pace, StepContext, reshape};
use crate::checksum::Checksum;
use crate::delivery::Swap;
use crate::{
    Cell, FPS, Frame, Happening, Item, ItemKind, Landing, Payload, Rules, Seat, SeatSet,
    TRAVEL_FRAMES,
};

/// The visible rows that a swapped stack leaves free, so that a swap alone never knocks anyone out.
const SWAP_HEADROOM: usize = 6;

impl Board {
    pub(super) fn earn_items(&mut self, lines: u8, context: &mut StepContext) {
        let rules = context.rules;
        let weights = rules.item_weights.only(|kind| kind.helps() || !self.is_cooperative);
        let earned = (lines + 1).saturating_sub(rules.item_min_lines);
        let earned = earned.max(self.entrant.handicap.items_for_singles.into());
        for _ in 0..earned.min(rules.item_slots - self.items.len() as u8) {
            let Some(kind) = weights.kind_for(self.item_random.below(weights.total())) else {
                return;
            };
            let item = Item::new(kind, 1 + self.item_random.below(Item::MAX_ROWS.into()) as u8);
            self.items.push(item);
            self.report(Happening::ItemEarned(item), context);
        }
    }

    pub(super) fn discard_item(&mut self, context: &mut StepContext) {
        if let Some(item) = self.items.pop_at(0) {
            self.report(Happening::ItemDiscarded(item), context);
        }
    }

    /// Returns the seat that the oldest item goes to when the player names none, or `None` if there
    /// is no item or it would be kept. A harmful item passes over a teammate who is aimed at. In
    /// co-op an item goes to the target, unless this board's stack is as high.
    pub fn item_receiver(&self, living: SeatSet) -> Option<Seat> {
        match self.items.first()?.kind {
            ItemKind::Swap if self.is_swapping() => None,
            _ if self.is_cooperative => {
                let is_higher = |to: &Seat| self.statuses[to.index()].height > self.status().height;
                self.next_target(living).filter(is_higher).or(Some(self.seat()))
            }
            kind if kind.helps() => Some(self.seat()),
            _ => self.next_target(living.without(self.allies)),
        }
    }

    /// Uses the oldest item on `target`, or on the default target if that is `None`. The item is
    /// kept if the seat is empty or known to be out, or if it is a swap and another is still in
    /// flight.
    pub(super) fn use_item(&mut self, target: Option<Seat>, context: &mut StepContext) {
        let Some(&item) = self.items.first().filter(|_| self.is_reachable()) else { return };
        // In a match with garbage, only attacks advance the automatic aim.
        let advances_aim = target.is_none() && !item.kind.helps() && !context.rules.garbage;
        let target = match target {
            None => self.item_receiver(context.living),
            Some(_) if item.kind == ItemKind::Swap && self.is_swapping() => None,
            Some(seat) => {
                Some(seat).filter(|&seat| self.off_the_bench(context.living).contains(seat))
            }
        };
        let Some(to) = target else { return self.report(Happening::ItemKept(item), context) };
        if advances_aim {
            self.aim.last = to;
        }
        self.items.remove(0);
        self.report(Happening::ItemUsed { item, to }, context);
        if to == self.seat() {
            self.land_item(item, to, context);
        } else if item.kind != ItemKind::Swap {
            self.send(to, Payload::Item(item), context);
        } else if let Some(exchange) = &mut self.exchange {
            exchange.swap_target = Some(to);
            self.send(to, Payload::Offer(self.stack.cells().len()), context);
        } else {
            self.swap_frames = TRAVEL_FRAMES + 1;
            self.send(to, Payload::Swap(Swap::UNDECIDED), context);
        }
    }

    fn is_swapping(&self) -> bool {
        self.swap_frames > 0 || self.exchange.is_some_and(|exchange| exchange.swap_target.is_some())
    }

    /// Returns how an item from `from` would land now, given whether this board is out or shielded.
    pub(crate) fn landing_for(&self, from: Seat) -> Landing {
        if !self.is_reachable() {
            Landing::NoEffect
        } else if self.shield_frames + self.lives.immune_frames > 0 && !self.allies.contains(from) {
            Landing::Blocked
        } else {
            Landing::Worked
        }
    }

    pub(crate) fn land_item(&mut self, item: Item, from: Seat, context: &mut StepContext) {
        self.land_item_as(self.landing_for(from), item, from, context);
    }

    /// Lands an item for which it is already known whether a shield stops it.
    pub(super) fn land_item_as(
        &mut self,
        mut landing: Landing,
        mut item: Item,
        from: Seat,
        context: &mut StepContext,
    ) {
        let mut fits = true;
        if landing == Landing::Worked {
            let is_garbage = item.kind == ItemKind::AddRows && !self.allies.contains(from);
            if is_garbage && context.rules.handicap_scales_items {
                item.rows = self.received_scaler.scale(item.rows.into()) as u8;
            }
            let before = self.item_effects_snapshot();
            fits = self.apply(item, context.rules);
            if self.item_effects_snapshot() == before {
                landing = Landing::NoEffect;
            }
        }
        self.finish_landing(item, from, landing, fits, context);
    }

    /// Applies a swap to its target, which receives the user's `stack` if `decided` is `Worked`.
    pub(crate) fn land_swap(
        &mut self,
        from: Seat,
        decided: Landing,
        stack: &[Cell],
        context: &mut StepContext,
    ) {
        let mut landing = if self.out { Landing::NoEffect } else { decided };
        if landing == Landing::Worked {
            let before = self.item_effects_snapshot();
            self.take_stack(stack, context.rules);
            if self.item_effects_snapshot() == before {
                landing = Landing::NoEffect;
            }
        }
        self.finish_landing(Item::new(ItemKind::Swap, 0), from, landing, true, context);
    }

    /// Completes a swap for its user, who receives the target's `stack`.
    pub(crate) fn land_swap_return(&mut self, stack: &[Cell], context: &mut StepContext) {
        if self.is_reachable() {
            self.take_stack(stack, context.rules);
            self.report(Happening::SwapReturned, context);
            self.after_stack_change(true, context);
        }
    }

    fn finish_landing(
        &mut self,
        item: Item,
        from: Seat,
        landing: Landing,
        fits: bool,
        context: &mut StepContext,
    ) {
        if landing == Landing::Blocked && self.lives.immune_frames == 0 {
            self.shield_frames = 0;
        } else if landing == Landing::Worked && !item.kind.helps() && !self.allies.contains(from) {
            self.last_attacker = Some(from);
        }
        self.report(Happening::ItemLanded { item, from, landing }, context);
        self.after_stack_change(fits, context);
    }

    /// Replaces this board's stack with `stack`, dropping bottom rows to keep [`SWAP_HEADROOM`].
    fn take_stack(&mut self, stack: &[Cell], rules: &Rules) {
        let rows = usize::from(rules.height).saturating_sub(SWAP_HEADROOM + self.stack.floor());
        let kept = &stack[stack.len().saturating_sub(rows * self.stack.width())..];
        self.stack.edit(|cells| {
            cells.clear();
            cells.extend_from_slice(kept);
        });
    }

    /// Returns a snapshot of everything that an item can change, to detect whether it had an
    /// effect.
    fn item_effects_snapshot(&self) -> impl PartialEq + use<> {
        let stack = Checksum::of(|checksum| self.stack.hash_into(checksum));
        (stack, self.pace, self.shield_frames, self.items.len())
    }

    /// Applies the item's effect, and returns whether the stack still fits.
    fn apply(&mut self, item: Item, rules: &Rules) -> bool {
        let (stack, random) = (&mut self.stack, &mut self.item_random);
        match item.kind {
            ItemKind::AddRows => {
                return (0..item.rows)
                    .all(|_| stack.raise(self.hole_random.below(rules.width.into())));
            }
            ItemKind::RemoveRows => reshape::remove_rows(stack, item.rows.into()),
            ItemKind::Clear => stack.edit(Vec::clear),
            ItemKind::SpeedUp => self.change_pace(Pace::Faster, rules),
            ItemKind::SlowDown => self.change_pace(Pace::Slower, rules),
            ItemKind::Collapse => reshape::collapse(stack),
            ItemKind::Quake => reshape::quake(stack, random),
            ItemKind::Scatter => reshape::scatter(stack, rules.scatter_cells, random),
            ItemKind::Bomb => reshape::bomb(stack, random),
            // Only a swap used on one's own board gets here.
            ItemKind::Swap => {}
            ItemKind::Strip => self.items.clear(),
            ItemKind::Shield => self.shield_frames = Frame::from(rules.shield_s) * FPS,
        }
        true
    }

    fn change_pace(&mut self, pace: Pace, rules: &Rules) {
        self.pace = match self.pace {
            Some((current, _)) if current != pace => None,
            _ => Some((pace, Frame::from(rules.pace_s) * FPS)),
        };
    }
}
