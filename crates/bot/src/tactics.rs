//! Team play: choosing the targets of attacks and items.
//!
//! Every bot rates the same boards in the same way, so teammates pick the same opponent to attack
//! and the same teammate to help without communicating.

use super::Skill;
use stackmates_sim::{Action, Board, FPS, Frame, Game, Input, ItemKind, Payload, Targeting};

/// How long a bot keeps a minor helpful item or a useless swap before it gets rid of it.
const MAX_KEEP_FRAMES: Frame = 5 * FPS;
/// The fewest rows that a swap must gain to be used.
const MIN_SWAP_GAIN: usize = 3;
/// How many fewer free rows another opponent must have before the bot switches its target.
const RETARGET_MARGIN: i32 = 2;

/// Returns the garbage rows that wait on `board`, plus those in flight to it from opponents.
pub(super) fn threat(game: &Game, board: &Board) -> u32 {
    let sent = game.deliveries().iter().map(|delivery| match delivery.payload {
        Payload::Rows(rows)
            if delivery.to == board.seat() && !board.allies().contains(delivery.from) =>
        {
            rows
        }
        _ => 0,
    });
    board.waiting_rows() + sent.sum::<u32>()
}

/// The part of a bot that aims and uses items.
#[derive(Clone, Debug)]
pub(super) struct Tactics {
    tactics_frames: Frame,
    helps: bool,
    /// The time of the next decision, on the match's clock.
    next_decision_at: Frame,
    /// When the bot first noticed its oldest item, on the match's clock.
    item_since: Option<Frame>,
}

impl Tactics {
    pub fn new(Skill { tactics_frames, helps, .. }: Skill) -> Self {
        Self { tactics_frames, helps, next_decision_at: 0, item_since: None }
    }

    /// Adds any aim and item keys for this frame to `input`.
    pub fn press(&mut self, game: &Game, own: &Board, input: &mut Input) {
        let now = game.clock();
        if now < self.next_decision_at {
            return;
        }
        self.next_decision_at = now + self.tactics_frames;
        let view = MatchView { game, own, helps: self.helps };
        if let Some(key) = view.aim_key() {
            input.push(key);
        }
        let since = self.item_since.take();
        let Some(item) = own.items().first() else { return };
        // An item is noticed in one decision, and used in the next at the earliest.
        let action = since.and_then(|since| view.action_for(item.kind, now.saturating_sub(since)));
        if !action.is_some_and(|action| input.push(action)) {
            self.item_since = since.or(Some(now));
        }
    }
}

/// The match from the point of view of one board.
struct MatchView<'a> {
    game: &'a Game,
    own: &'a Board,
    helps: bool,
}

impl MatchView<'_> {
    fn living(&self, are_allies: bool) -> impl Iterator<Item = &Board> {
        let boards = self.game.boards().iter().filter(|board| board.is_standing());
        let counts = |board: &&Board| self.helps || board.seat() == self.own.seat();
        let boards = boards.filter(move |board| !are_allies || counts(board));
        boards.filter(move |board| self.own.allies().contains(board.seat()) == are_allies)
    }

    /// Returns the visible rows that stay free once all threatening garbage has risen.
    fn free_rows(&self, board: &Board) -> i32 {
        let taken = board.stack().height() as i32 + threat(self.game, board) as i32;
        i32::from(self.game.rules().height) - taken
    }

    fn is_near_the_top(&self, board: &Board) -> bool {
        self.free_rows(board) * 3 <= self.game.rules().height.into()
    }

    /// Returns the opponent closest to losing, or `None` while all have two thirds of their rows
    /// free. They are then attacked in turn, so that several bots do not bury one person at the
    /// start.
    fn victim(&self) -> Option<&Board> {
        let aimed_at = self.own.chosen_target(self.game.living());
        let margin = |board: &Board| RETARGET_MARGIN * i32::from(aimed_at == Some(board.seat()));
        let rows = i32::from(self.game.rules().height);
        let exposed = self.living(false).filter(|board| self.free_rows(board) * 3 < rows * 2);
        // Ties go to the seats after this one first, so that no seat is everyone's first choice.
        exposed.min_by_key(|it| (self.free_rows(it) - margin(it), it.seat() < self.own.seat()))
    }

    fn aim_key(&self) -> Option<Action> {
        let wanted = match self.own.is_helper() {
            true => self.living(true).min_by_key(|board| self.free_rows(board)).map(Board::seat),
            false => self.attack_target().map(Board::seat),
        };
        let is_new = wanted != self.own.chosen_target(self.game.living());
        (self.game.rules().garbage && is_new).then_some(Action::Aim(wanted))
    }

    /// Returns the board to aim at, or `None` to leave that to the rules.
    fn attack_target(&self) -> Option<&Board> {
        // An attack on a teammate cancels waiting rows, and is lost if there are none.
        let can_be_saved = |board: &&Board| {
            board.seat() != self.own.seat()
                && self.is_near_the_top(board)
                && threat(self.game, board) > 0
        };
        let teammate =
            self.living(true).filter(can_be_saved).min_by_key(|board| self.free_rows(board));
        let has_choice =
            self.living(false).count() > 1 && self.game.rules().targeting == Targeting::InTurn;
        teammate.or_else(|| self.victim().filter(|_| has_choice))
    }

    /// Returns the action to take with `item`, or `None` to keep it for now.
    fn action_for(&self, item: ItemKind, held_frames: Frame) -> Option<Action> {
        let held_items = self.own.items().len();
        let is_kept_too_long = held_frames >= MAX_KEEP_FRAMES || held_items > 2;
        let neediest = self.living(true).min_by_key(|board| self.free_rows(board))?;
        let in_need = self.is_near_the_top(neediest);
        let target = match item {
            ItemKind::Swap => {
                let lowest = self.living(false).min_by_key(|board| board.stack().height())?;
                if lowest.stack().height() + MIN_SWAP_GAIN > self.own.stack().height() {
                    return is_kept_too_long.then_some(Action::Discard);
                }
                lowest
            }
            ItemKind::Strip => self.living(false).max_by_key(|board| board.items().len())?,
            ItemKind::Shield => self
                .living(true)
                .min_by_key(|board| (board.shield_frames(), self.free_rows(board)))?,
            // Only the oldest item can be used, so keeping this one with every slot full costs more
            // than it saves.
            ItemKind::Clear => {
                let is_in_the_way = held_items >= self.game.rules().item_slots.max(2).into();
                (in_need || is_in_the_way).then_some(neediest)?
            }
            _ if item.helps() => (in_need || is_kept_too_long).then_some(neediest)?,
            _ => return Some(self.victim().map_or(Action::Use, |it| Action::UseOn(it.seat()))),
        };
        Some(Action::UseOn(target.seat()))
    }
}
