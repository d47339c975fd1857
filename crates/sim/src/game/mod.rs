//! A whole match: all boards, and the order in which things happen within a frame.

mod broadcast;
mod editor;
mod fixed;
mod judge;
mod view;

use self::broadcast::Broadcast;
pub use self::editor::Editor;
pub use self::view::Stepper;
use super::board::StepContext;
use super::checksum::Checksum;
use super::delivery::{Delivery, DeliveryQueue, OwnedDelivery};
use super::{
    Action, Board, EndReason, Event, Frame, GameMode, Inputs, MAX_FRAMES, Outcome, Rules, Seat,
    SeatSet, Setup, TRAVEL_FRAMES,
};

/// For each seat, the senders whose next delivery it takes in one frame.
pub type Takes = [SeatSet; Seat::COUNT];

/// The state of a match.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    boards: Vec<Board>,
    deliveries: DeliveryQueue,
    seats: SeatSet,
    /// A ring buffer indexed by frame. Only fixed delivery uses it.
    broadcasts: [Broadcast; TRAVEL_FRAMES as usize],
    living: SeatSet,
    paused: bool,
    frame: Frame,
    /// The number of frames played, not counting paused ones.
    clock: Frame,
    /// The outcome, its reason, and the number of frames after which it was decided.
    result: Option<(Outcome, EndReason, Frame)>,
}

impl Game {
    /// Creates the state before the first frame.
    pub fn new(setup: &Setup) -> Self {
        let (rules, sides) = (*setup.rules(), setup.sides());
        let largest_side = sides.iter().map(|side| side.1.len()).max().unwrap_or(1);
        let living = setup.seats();
        let mut context =
            StepContext { rules: &rules, clock: 0, living, deliveries: None, report: &mut drop };
        let boards = setup.entrants().iter().map(|&entrant| {
            let side = sides.iter().find(|side| side.1.contains(entrant.seat));
            let allies = side.expect("every entrant is on a side").1;
            let draw = Some(rules.draw);
            let mut board = Board::new(&rules, setup.seed(), entrant, allies, largest_side, draw);
            if rules.mode == GameMode::Dig {
                let side = setup.entrants().iter().filter(|it| allies.contains(it.seat));
                board.start_dig(setup.seed(), side.map(|it| rules.race_share(it.handicap)).sum());
            }
            board.spawn_next(&mut context);
            board
        });
        let boards = boards.collect();
        let deliveries = DeliveryQueue::new(&rules, setup.entrants().len());
        let broadcasts = [Broadcast::default(); TRAVEL_FRAMES as usize];
        Self {
            rules,
            boards,
            deliveries,
            seats: living,
            broadcasts,
            living,
            paused: false,
            frame: 0,
            clock: 0,
            result: None,
        }
    }

    /// Plays one frame and passes its events to `report`, in order. Every board takes the
    /// deliveries that are due, as on a network with no delay.
    pub fn step(&mut self, inputs: &Inputs, report: impl FnMut(Event)) {
        self.step_taking(inputs, &self.due(), report);
    }

    /// Plays one frame like [`Self::step`], but each seat takes only the deliveries that `takes`
    /// names. Recorded matches are played this way.
    pub fn step_taking(&mut self, inputs: &Inputs, takes: &Takes, mut report: impl FnMut(Event)) {
        match self.rules.fixed_delivery {
            true => self.play_fixed_frame(inputs, &mut report),
            false => self.play_frame(inputs, takes, &mut report),
        }
    }

    /// Returns every take that is possible in the next frame.
    #[inline]
    pub fn due(&self) -> Takes {
        let mut takes = Takes::default();
        let due =
            self.deliveries.pending.iter().take_while(|delivery| delivery.lands_at <= self.clock);
        due.for_each(|delivery| takes[delivery.to.index()].insert(delivery.from));
        takes
    }

    /// Returns the number of frames played.
    pub fn frame(&self) -> Frame {
        self.frame
    }

    /// Returns the boards, in seat order.
    #[inline]
    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    /// Returns the board of `seat`, or `None` if that seat is not in the match.
    pub fn board(&self, seat: Seat) -> Option<&Board> {
        self.boards.iter().find(|board| board.seat() == seat)
    }

    /// Returns the result, or `None` before the deciding frame. Boards play on after that frame
    /// until [`TRAVEL_FRAMES`] have passed.
    pub fn outcome(&self) -> Option<Outcome> {
        self.result.map(|result| result.0)
    }

    /// Returns why the match was decided, or `None` before the deciding frame.
    pub fn end_reason(&self) -> Option<EndReason> {
        self.result.map(|result| result.1)
    }

    /// Returns a checksum of the whole state, which is the same on every machine and in every
    /// release.
    pub fn checksum(&self) -> u64 {
        Checksum::of(|checksum| {
            let (outcome, decided_at) = match self.result {
                None => (0, 0),
                Some((Outcome::Draw, _, frame)) => (u8::MAX, frame),
                Some((Outcome::Loss, _, frame)) => (u8::MAX - 1, frame),
                Some((Outcome::Win(seats), _, frame)) => (seats.bits(), frame),
            };
            checksum.numbers([self.frame, self.clock, decided_at]);
            checksum.bytes(&[outcome, self.living.bits(), self.paused.into()]);
            match self.rules.fixed_delivery {
                true => checksum.list(&self.broadcasts, Broadcast::code),
                false => self
                    .deliveries
                    .pending
                    .iter()
                    .for_each(|it| checksum.numbers([it.number, it.seen_rows])),
            }
            self.deliveries.hash_into(checksum);
            self.boards.iter().for_each(|board| board.hash_into(checksum));
        })
    }

    /// Returns the rules of the match.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Returns the number of frames played, not counting paused ones.
    #[inline]
    pub fn clock(&self) -> Frame {
        self.clock
    }

    /// Returns whether the match is paused.
    #[inline]
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Returns the seats that can still be targeted.
    pub fn living(&self) -> SeatSet {
        self.living
    }

    /// Returns the deliveries in flight.
    pub fn deliveries(&self) -> &[Delivery] {
        &self.deliveries.pending
    }

    /// Returns copies of the deliveries in flight, each with the stack that it carries.
    pub fn owned_deliveries(&self) -> impl Iterator<Item = OwnedDelivery> {
        self.deliveries.owned_copies()
    }

    /// Predicts the effect of `action` in the next frame by applying it to `board`, which is a copy
    /// of one of this match's boards. Nothing is sent to other boards.
    pub fn predict(&self, board: &mut Board, action: Action, report: &mut dyn FnMut(Event)) {
        if !self.paused && !self.is_over() {
            let (rules, clock, living) = (&self.rules, self.clock, board.living(self.seats));
            board.act(action, &mut StepContext { rules, clock, living, deliveries: None, report });
        }
    }

    /// Returns the whole state as text, for people to read and compare.
    pub fn dump(&self) -> String {
        let mut text = format!("frame {}, checksum {:016x}\n", self.frame, self.checksum());
        for board in &self.boards {
            let (seat, checksum) = (board.seat().number(), board.checksum());
            text += &format!("\nseat {seat}, checksum {checksum:016x}\n");
            text.extend(board.stack().text_rows().iter().map(|row| format!("  {row}\n")));
        }
        text + &format!("\n{self:#?}\n")
    }

    /// Returns whether the result has reached every board, which stops them.
    fn is_over(&self) -> bool {
        self.result.is_some_and(|(.., decided_at)| self.frame + 1 >= decided_at + TRAVEL_FRAMES)
    }

    fn play_frame(&mut self, inputs: &Inputs, takes: &Takes, report: &mut dyn FnMut(Event)) {
        let is_over = self.is_over() || self.clock >= self.rules.frame_limit();
        self.frame += 1;
        if is_over {
            return;
        }
        let (rules, clock) = (&self.rules, self.clock);
        let mut context = StepContext {
            rules,
            clock,
            living: self.seats,
            deliveries: Some(&mut self.deliveries),
            report,
        };
        let (mut living, mut has_top_out) = (SeatSet::default(), false);
        for board in &mut self.boards {
            let index = board.seat().index();
            context.living = board.living(self.seats);
            board.play_frame(inputs[index], takes[index], &mut context);
            if !board.is_out() {
                living.insert(board.seat());
            }
            has_top_out |= board.top_outs() > 0;
        }
        (self.living, self.clock) = (living, clock + 1);
        let is_undeliverable =
            |delivery: &Delivery| !living.contains(delivery.to) || delivery.has_expired(clock);
        while let Some(index) = self.deliveries.pending.iter().position(is_undeliverable) {
            self.deliveries.remove(index);
        }
        // `judge` makes the same check itself. It is repeated here for speed, to skip the call and
        // its scan of the boards in most frames.
        let may_end = living != self.seats
            || has_top_out
            || self.rules.line_goal.is_some()
            || self.is_time_up();
        if self.result.is_none() && may_end {
            let outcome = self.judge();
            self.result = outcome.map(|(outcome, reason)| (outcome, reason, self.frame));
        }
    }

    fn is_time_up(&self) -> bool {
        self.frame >= MAX_FRAMES || self.clock >= self.rules.frame_limit()
    }
}

fn index_of(boards: &[Board], seat: Seat) -> usize {
    boards.iter().position(|board| board.seat() == seat).expect("the seat is in the match")
}

#[cfg(any(test, feature = "testing"))]
impl Game {
    /// Puts `item` at the front of the items of `seat`, for tests.
    pub fn give(&mut self, seat: Seat, item: super::Item) {
        self.edit_board(seat, |board, _| board.give(item));
    }

    /// Lets a test change a board directly, bypassing the rules.
    pub(super) fn edit_board(
        &mut self,
        seat: Seat,
        change: impl FnOnce(&mut Board, &mut StepContext),
    ) {
        let (rules, clock, living) = (&self.rules, self.clock, self.living);
        let mut context = StepContext { rules, clock, living, deliveries: None, report: &mut drop };
        let index = index_of(&self.boards, seat);
        change(&mut self.boards[index], &mut context);
    }
}
