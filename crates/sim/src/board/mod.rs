//! One seat's board. It reads its own inputs and what lands on it, never another board.
//!
//! `aim`, `dig_rows`, `exchange`, `falling` and `lives` define parts of a board's state. The other
//! modules hold the rules that change it.

mod aim;
mod attacks;
mod deliveries;
mod dig_rows;
mod editing;
mod exchange;
mod falling;
mod items;
mod lives;
mod lock;
mod movement;
mod reshape;
mod respawn;
mod schedule;

use arrayvec::ArrayVec;

use self::aim::Aim;
use self::dig_rows::DigRows;
use self::exchange::Exchange;
use self::falling::FallingPiece;
use self::lives::Lives;
pub use self::respawn::{BENCH_LINES_PER_ROW, RESPAWN_FRAMES};
use super::attack::{GarbageQueue, RowScaler, Streak};
use super::checksum::Checksum;
use super::delivery::DeliveryQueue;
use super::piece_queue::PieceQueue;
use super::{
    Action, Draw, Entrant, Event, Frame, GameMode, Happening, Item, Piece, PieceKind, Random,
    Rules, Seat, SeatSet, Shape, Stack, Status, Targeting, Team, Turn,
};

/// Everything outside a board that the board may read or write during one frame.
pub(super) struct StepContext<'a> {
    pub rules: &'a Rules,
    pub clock: Frame,
    /// The seats in the match, except those that the board knows to be out.
    pub living: SeatSet,
    /// `None` where the board must send nothing: while deliveries land under fixed delivery, in a
    /// prediction, and in a sandbox.
    pub deliveries: Option<&'a mut DeliveryQueue>,
    /// The callback for events.
    pub report: &'a mut dyn FnMut(Event),
}

/// A temporary change of gravity, caused by an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// The effect of `speed-up`.
    Faster,
    /// The effect of `slow-down`.
    Slower,
}

/// One seat's stack, falling piece, waiting garbage and items.
#[derive(Clone, Debug)]
pub struct Board {
    entrant: Entrant,
    /// This seat and its teammates.
    allies: SeatSet,
    stack: Stack,
    falling: Option<FallingPiece>,
    queue: PieceQueue,
    held: Option<Shape>,
    /// Picks the hole columns of garbage rows.
    hole_random: Random,
    /// Picks the items earned, and drives their random effects.
    item_random: Random,
    streak: Streak,
    garbage: GarbageQueue,
    sent_scaler: RowScaler,
    received_scaler: RowScaler,
    aim: Aim,
    items: ArrayVec<Item, { Rules::MAX_ITEM_SLOTS as usize }>,
    /// The active change of gravity, and its remaining frames.
    pace: Option<(Pace, Frame)>,
    shield_frames: Frame,
    /// Under fixed delivery, the frames until this seat's swap has landed and it may use another.
    swap_frames: Frame,
    /// `None` under fixed delivery.
    exchange: Option<Exchange>,
    /// What each board has last told this one of itself.
    statuses: [Status; Seat::COUNT],
    /// The opponent whose garbage or harmful item last landed in this life.
    last_attacker: Option<Seat>,
    lives: Lives,
    dig_rows: Option<DigRows>,
    targeting: Targeting,
    is_cooperative: bool,
    has_schedule: bool,
    has_gravity: bool,
    level: u8,
    score: u32,
    lines: u32,
    out: bool,
}

impl Board {
    /// Creates a board with no falling piece. If `draw` is `None`, pieces come from
    /// [`Self::script`].
    pub(super) fn new(
        rules: &Rules,
        seed: u64,
        entrant: Entrant,
        allies: SeatSet,
        largest_side: u32,
        draw: Option<Draw>,
    ) -> Self {
        let random_stream = u64::from(entrant.seat.number()) * 2;
        let sent_numerator = if rules.balance_teams { largest_side } else { allies.len() };
        let lives = rules.lives + entrant.handicap.extra_lives;
        let spare = if rules.mode == GameMode::Battle { lives - 1 } else { 0 };
        let mut board = Self {
            entrant,
            allies,
            stack: Stack::new(rules),
            falling: None,
            queue: PieceQueue::new(draw, Random::new(seed, 0)),
            held: None,
            hole_random: Random::new(seed, random_stream),
            item_random: Random::new(seed, random_stream + 1),
            streak: Streak::default(),
            garbage: GarbageQueue::default(),
            sent_scaler: RowScaler::new(sent_numerator, allies.len()),
            received_scaler: RowScaler::new(entrant.handicap.garbage_percent.into(), 100),
            aim: Aim::after(entrant.seat),
            items: ArrayVec::new(),
            pace: None,
            shield_frames: 0,
            swap_frames: 0,
            exchange: (!rules.fixed_delivery).then(Exchange::default),
            statuses: Default::default(),
            last_attacker: None,
            lives: Lives { spare, ..Lives::default() },
            dig_rows: None,
            targeting: rules.targeting,
            is_cooperative: rules.mode == GameMode::Coop,
            has_schedule: false,
            has_gravity: true,
            level: entrant.handicap.start_level.unwrap_or(rules.start_level),
            score: 0,
            lines: 0,
            out: false,
        };
        board.has_schedule = board.needs_schedule(rules);
        board
    }

    /// Fills the board for a dig race in which its side must clear `total` rows.
    pub(super) fn start_dig(&mut self, seed: u64, total: u32) {
        self.dig_rows = Some(DigRows::new(seed, total));
        self.restart_dig();
    }

    fn restart_dig(&mut self) {
        if let Some(rows) = &mut self.dig_rows {
            rows.restart(&mut self.stack);
        }
    }

    /// Returns the lines that count in a race. In a dig race those are the garbage rows.
    pub fn race_lines(&self) -> u32 {
        self.dig_rows.map_or(self.lines, |rows| rows.cleared)
    }

    /// Returns the seat that this board belongs to.
    #[inline]
    pub fn seat(&self) -> Seat {
        self.entrant.seat
    }

    /// Returns the seat's team.
    pub fn team(&self) -> Team {
        self.entrant.team
    }

    /// Returns the points scored so far.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// Returns the number of lines cleared so far.
    pub fn lines(&self) -> u32 {
        self.lines
    }

    /// Returns whether the player has been knocked out or has resigned.
    #[inline]
    pub fn is_out(&self) -> bool {
        self.out
    }

    /// Returns the falling piece, if there is one.
    #[inline]
    pub fn piece(&self) -> Option<Piece> {
        self.falling.map(|falling| falling.piece)
    }

    /// Returns whether a cell, a wall or the floor is at `(x, y)`, with x running right and y up
    /// from the floor.
    pub fn is_filled(&self, x: i32, y: i32) -> bool {
        self.stack.is_blocked(x, y)
    }

    /// Returns the items held, oldest first.
    #[inline]
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// Returns the number of garbage rows that wait to rise.
    pub fn waiting_rows(&self) -> u32 {
        self.garbage.rows()
    }

    /// Returns how many of the waiting rows would rise after a piece that locks at `clock`.
    pub fn rising_rows(&self, rules: &Rules, clock: Frame) -> u32 {
        self.garbage.ready_rows(clock).min(rules.rise_limit.into())
    }

    /// Returns a checksum of this board's whole state.
    pub fn checksum(&self) -> u64 {
        Checksum::of(|checksum| self.hash_into(checksum))
    }

    /// Returns the seat, team and handicap that this board was set up with.
    pub fn entrant(&self) -> &Entrant {
        &self.entrant
    }

    /// Returns this seat and its teammates.
    #[inline]
    pub fn allies(&self) -> SeatSet {
        self.allies
    }

    /// Returns the locked cells.
    #[inline]
    pub fn stack(&self) -> &Stack {
        &self.stack
    }

    /// Returns the current level, which sets the gravity.
    pub fn level(&self) -> u8 {
        self.level
    }

    /// Returns the upcoming pieces that the player can see.
    pub fn preview(&self, rules: &Rules) -> &[Shape] {
        let queue = self.queue.shapes();
        &queue[..queue.len().min(rules.preview.into())]
    }

    /// Returns the piece that the hold key would bring into play, if the player can see it.
    pub fn shape_after_hold(&self, rules: &Rules) -> Option<Shape> {
        self.held.or(self.preview(rules).first().copied())
    }

    /// Returns the pieces left in the bag after the preview, which a player can know by counting.
    /// If the preview uses up a bag, returns all seven.
    pub fn rest_of_bag(&self, rules: &Rules) -> impl Iterator<Item = PieceKind> {
        let unseen = &self.queue.shapes()[self.preview(rules).len()..];
        let rest = &unseen[..unseen.len() % PieceKind::ALL.len()];
        let is_left = |&kind: &PieceKind| rest.is_empty() || rest.contains(&Shape::upright(kind));
        PieceKind::ALL.into_iter().filter(is_left)
    }

    /// Returns the combo and back-to-back state.
    #[inline]
    pub fn streak(&self) -> Streak {
        self.streak
    }

    /// Returns the piece in the hold.
    #[inline]
    pub fn held(&self) -> Option<Shape> {
        self.held
    }

    /// Returns the active change of gravity, and its remaining frames.
    pub fn pace(&self) -> Option<(Pace, Frame)> {
        self.pace
    }

    /// Returns the shield's remaining frames, or 0 if there is no shield.
    pub fn shield_frames(&self) -> Frame {
        self.shield_frames
    }

    pub(super) fn script(&mut self, script: &mut impl Iterator<Item = PieceKind>) {
        self.queue.script(script);
    }

    pub(super) fn stack_mut(&mut self) -> &mut Stack {
        &mut self.stack
    }

    pub(super) fn act(&mut self, action: Action, context: &mut StepContext) {
        if self.out {
            return;
        }
        match action {
            Action::Left => self.shift((-1, 0), 1, context),
            Action::Right => self.shift((1, 0), 1, context),
            Action::Down => self.shift((0, -1), 1, context),
            Action::FarLeft => self.shift((-1, 0), u32::MAX, context),
            Action::FarRight => self.shift((1, 0), u32::MAX, context),
            Action::Floor => self.shift((0, -1), u32::MAX, context),
            Action::Cw => self.turn(Turn::Cw, context),
            Action::Ccw => self.turn(Turn::Ccw, context),
            Action::Flip => self.turn(Turn::Half, context),
            Action::Hold => self.hold(context),
            Action::Drop => self.lock(true, context),
            Action::Use => self.use_item(None, context),
            Action::UseOn(seat) => self.use_item(Some(seat), context),
            Action::Discard => self.discard_item(context),
            Action::Aim(seat) => self.aim.chosen = seat,
            Action::Resign => self.knock_out(context),
            Action::Pause | Action::Resume => {}
        }
    }

    /// Advances by one frame: the piece falls or locks, and item timers count down.
    #[inline(always)]
    pub(super) fn pass_frame(&mut self, context: &mut StepContext) {
        if self.out {
            return;
        }
        if self.has_gravity {
            self.fall(context);
        }
        if let Some((pace, left)) = self.pace {
            self.pace = (left > 1).then(|| (pace, left - 1));
        }
        self.shield_frames = self.shield_frames.saturating_sub(1);
        self.swap_frames = self.swap_frames.saturating_sub(1);
    }

    fn knock_out(&mut self, context: &mut StepContext) {
        if !self.out {
            self.out = true;
            self.falling = None;
            self.report(Happening::Out, context);
        }
    }

    fn report(&self, what: Happening, context: &mut StepContext) {
        (context.report)(Event { seat: self.seat(), what });
    }

    pub(super) fn hash_into(&self, checksum: &mut Checksum) {
        let (pace, pace_frames) = self.pace.map_or((0, 0), |(pace, left)| (pace as u8 + 1, left));
        let held = self.held.map_or(u8::MAX, Shape::code);
        let has_piece = self.falling.is_some();
        checksum.bytes(&[
            self.seat().number(),
            self.level,
            self.out.into(),
            pace,
            held,
            has_piece.into(),
        ]);
        checksum.numbers([
            self.score,
            self.lines,
            pace_frames,
            self.shield_frames,
            self.swap_frames,
            self.sent_scaler.remainder,
            self.received_scaler.remainder,
            self.hole_random.fingerprint(),
            self.item_random.fingerprint(),
        ]);
        if let Some(falling) = &self.falling {
            falling.hash_into(checksum);
        }
        self.aim.hash_into(checksum);
        self.streak.hash_into(checksum);
        self.garbage.hash_into(checksum);
        self.queue.hash_into(checksum);
        checksum.list(&self.items, Item::code);
        self.stack.hash_into(checksum);
        self.exchange.inspect(|exchange| exchange.hash_into(checksum));
        self.lives.hash_into(checksum);
        self.dig_rows.inspect(|rows| rows.hash_into(checksum));
        // Replays of a plain battle were recorded before boards knew any of this.
        if self.has_schedule || self.targeting == Targeting::Attacker {
            checksum.bytes(&[self.last_attacker.map_or(0, Seat::number)]);
            self.statuses.iter().for_each(|status| status.hash_into(checksum));
        }
    }
}

#[cfg(any(test, feature = "testing"))]
impl Board {
    #[cfg(test)]
    pub(super) fn set_board(
        &mut self,
        stack: &[super::Cell],
        piece: PieceKind,
        context: &mut StepContext,
    ) {
        self.stack.edit(|cells| stack.clone_into(cells));
        self.spawn(Some(Shape::upright(piece)), false, context);
    }

    pub(super) fn give(&mut self, item: Item) {
        self.items.insert(0, item);
    }
}
