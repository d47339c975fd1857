//! Advances each seat's board at its own pace, and combines the boards into the game that is shown.

use std::time::Duration;

use stackmates_netcode::{Progress, Replica, Rollback, SeatInput};

use super::deliveries::Deliveries;
use super::events::Events;
use stackmates_identity::PlayerId;
use stackmates_replay::Log;
use stackmates_sim::{
    Board, Delivery, Event, FPS, Frame, Game, OwnedDelivery, Payload, Seat, SeatSet, Stepper,
    TRAVEL_FRAMES,
};

/// A late board plays this many times as fast until it has caught up.
pub(super) const CATCH_UP_SPEED: Frame = 4;
/// A board that is further behind the confirmed match than this jumps to it.
const MAX_CATCH_UP: Frame = 10 * FPS;
/// A board that is further behind the clock than this is marked as late.
const LATE_THRESHOLD: Frame = FPS / 2;
/// How far a board may run ahead of the clock. A seat that resigns writes ahead by less than this.
const MAX_AHEAD: Frame = 8;

/// The output of one frame of one board.
pub(super) struct FrameOutput {
    events: Vec<Event>,
    sent: Vec<OwnedDelivery>,
    is_out: bool,
}

/// How far one seat's board has been simulated.
struct SeatState {
    /// How many frames have been played with their real inputs.
    real_frames: Frame,
    is_out: bool,
    /// Whether the seat was bot-controlled in the last of those frames.
    is_away: bool,
    /// The board's prediction, or `None` for a seat that this peer writes. That seat's board is
    /// played directly in [`Boards::view`].
    rollback: Option<Box<Rollback<Board, FrameOutput>>>,
    /// What [`Board::next_number`] will be after the frames that ggrs has been fed.
    next_numbers: [u32; Seat::COUNT],
}

pub(super) struct Boards {
    /// The game that the player and the bots see.
    pub view: Game,
    pub deliveries: Deliveries,
    pub events: Events,
    pub rollbacks: u64,
    states: [Option<SeatState>; Seat::COUNT],
    stepper: Stepper,
    local: SeatSet,
    /// The frame that the clock was at in the last tick.
    now: Frame,
}

fn step(
    stepper: &mut Stepper,
    deliveries: &Deliveries,
    board: &mut Board,
    frame: Frame,
    input: SeatInput,
) -> FrameOutput {
    let (taken, mut events) =
        (deliveries.taken_by(board, SeatSet::from_bits(input.takes), frame), Vec::new());
    let sent =
        stepper.step((board, frame), input.keys.into(), taken.into_iter().flatten(), &mut |it| {
            events.push(it)
        });
    FrameOutput { events, sent, is_out: board.is_out() }
}

impl Boards {
    pub fn new(log: &Log, replica: &Replica<PlayerId>, local: SeatSet) -> Self {
        let (deliveries, events, rollbacks, states, now) = Default::default();
        let (view, stepper) = (log.game().clone(), Stepper::new(log.game()));
        let mut boards = Self { view, deliveries, events, rollbacks, states, stepper, local, now };
        log.header()
            .setup
            .seats()
            .iter()
            .for_each(|seat| boards.start_from_log(seat, replica, log));
        boards
    }

    fn state(&self, seat: Seat) -> Option<&SeatState> {
        self.states[seat.index()].as_ref()
    }

    fn seats(&self, predicate: impl Fn(&SeatState) -> bool) -> SeatSet {
        Seat::ALL.into_iter().filter(|&seat| self.state(seat).is_some_and(&predicate)).collect()
    }

    fn has_ended(&self, state: &SeatState) -> bool {
        state.is_out || state.real_frames >= self.view.rules().frame_limit()
    }

    /// Returns whether the stream of `seat` still has to grow.
    pub fn is_in_play(&self, seat: Seat) -> bool {
        self.state(seat).is_some_and(|state| !self.has_ended(state))
    }

    /// Returns the frame that the board of `seat` is shown at.
    pub fn frame_of(&self, seat: Seat) -> Frame {
        self.state(seat)
            .map_or(0, |state| state.rollback.as_ref().map_or(state.real_frames, |it| it.frame()))
    }

    /// Returns how many of the shown frames of `seat` are predicted.
    pub fn depth_of(&self, seat: Seat) -> Option<Frame> {
        self.state(seat).map(|state| self.frame_of(seat) - state.real_frames)
    }

    pub fn was_written_past(&self, seat: Seat, frame: Frame) -> bool {
        self.state(seat).is_some_and(|state| state.rollback.is_none() && state.real_frames > frame)
    }

    pub fn is_away(&self, seat: Seat) -> bool {
        self.state(seat).is_some_and(|state| state.is_away)
    }

    pub fn late(&self) -> SeatSet {
        let is_behind = |&seat: &Seat| {
            self.frame_of(seat) + LATE_THRESHOLD < self.now.min(self.view.rules().frame_limit())
        };
        self.seats(|state| !self.has_ended(state)).iter().filter(is_behind).collect()
    }

    pub fn progress(&self, is_over: bool) -> Progress {
        let (all, living) = (self.seats(|_| true), self.seats(|state| !state.is_out));
        let side = living.iter().next().and_then(|seat| self.view.board(seat)).map(Board::allies);
        let is_last_side = side.is_none_or(|side| side != all && living.without(side).is_empty());
        let is_time_up = self.now >= self.view.rules().frame_limit();
        Progress {
            in_play: self.seats(|state| !self.has_ended(state)).bits(),
            living: living.bits(),
            is_ending: is_last_side || is_time_up,
            is_over,
        }
    }

    fn start_from_log(&mut self, seat: Seat, replica: &Replica<PlayerId>, log: &Log) {
        let Some(board) = log.game().board(seat) else { return };
        let (real_frames, is_out, is_away) =
            (log.frames(), board.is_out(), log.away().contains(seat));
        for delivery in log.game().owned_deliveries().filter(|it| it.delivery.from == seat) {
            self.deliveries.add(delivery, self.now);
        }
        let rollback = (!replica.writes(seat.index()))
            .then(|| Rollback::new(board.clone(), real_frames).into());
        let next_numbers = Seat::ALL.map(|from| board.next_number(from));
        self.states[seat.index()] =
            Some(SeatState { real_frames, is_out, is_away, rollback, next_numbers });
        self.view.board_mut(seat).clone_from(board);
    }

    /// Restarts every board that is behind `log` from there. The log has dropped the deliveries
    /// that were taken in it, so once one board starts from it, no other may stay behind.
    fn jump_to_log(&mut self, replica: &Replica<PlayerId>, log: &Log) {
        for seat in self.seats(|state| state.real_frames < log.frames() && !state.is_out).iter() {
            self.start_from_log(seat, replica, log);
        }
    }

    /// Restarts a seat whose stream has a new writer from frame `cut` on.
    pub fn restart(&mut self, seat: Seat, cut: Frame, replica: &Replica<PlayerId>, log: &Log) {
        self.deliveries.cut(seat, cut);
        self.events.predicted.retain(|event| event.seat != seat);
        self.events.emitted_until[seat.index()] = self.events.emitted_until[seat.index()].min(cut);
        let is_behind =
            self.state(seat).is_some_and(|state| state.real_frames < log.frames() && !state.is_out);
        self.start_from_log(seat, replica, log);
        if is_behind {
            self.jump_to_log(replica, log);
        }
    }

    /// Advances the boards that other peers write. The clock has advanced by `ticked` frames.
    pub fn follow(
        &mut self,
        replica: &Replica<PlayerId>,
        log: &Log,
        ticked: Frame,
        elapsed: Duration,
    ) {
        self.now = replica.due();
        if !self
            .seats(|state| !state.is_out && state.real_frames + MAX_CATCH_UP < log.frames())
            .is_empty()
        {
            self.jump_to_log(replica, log);
        }
        let frames = ((elapsed.as_secs_f32() * FPS as f32).max(ticked as f32)
            * CATCH_UP_SPEED as f32)
            .ceil();
        self.advance_all(replica, self.now, (frames as Frame).min(MAX_CATCH_UP), 1);
    }

    /// Plays every board to the end of `log`, so that all its events are emitted.
    pub fn catch_up(&mut self, replica: &Replica<PlayerId>, log: &Log) {
        self.advance_all(replica, self.now.max(log.frames()), MAX_CATCH_UP, 0);
    }

    /// Advances the boards towards `due` by at most `frames`, one frame at a time, since a board
    /// may need what another has just sent. ggrs corrects a board only as it advances, so a
    /// prediction stays `reserve` frames short of `due`.
    fn advance_all(
        &mut self,
        replica: &Replica<PlayerId>,
        due: Frame,
        frames: Frame,
        reserve: Frame,
    ) {
        let before = Seat::ALL.map(|seat| self.frame_of(seat));
        for _ in 0..frames {
            let moved =
                Seat::ALL.into_iter().filter(|&seat| self.advance(seat, replica, due, reserve));
            if moved.count() == 0 {
                break;
            }
        }
        for (seat, state) in Seat::ALL.into_iter().zip(&self.states) {
            let rollback = state.as_ref().and_then(|state| state.rollback.as_ref());
            if let Some(rollback) = rollback.filter(|it| it.frame() != before[seat.index()]) {
                self.view.board_mut(seat).clone_from(rollback.state());
            }
        }
    }

    /// Feeds the new inputs of `seat`, and advances its prediction by one frame. Returns whether
    /// the prediction advanced.
    fn advance(
        &mut self,
        seat: Seat,
        replica: &Replica<PlayerId>,
        due: Frame,
        reserve: Frame,
    ) -> bool {
        if !self.is_in_play(seat) {
            return false;
        }
        let limit = self.view.rules().frame_limit();
        while let Some((frame, input)) = self.next_input(seat, replica).filter(|it| it.0 < limit) {
            let Some(numbers) = self.numbers_after(seat, frame, input) else { break };
            let Some(state) = &mut self.states[seat.index()] else { break };
            state.next_numbers = numbers;
            match &mut state.rollback {
                Some(rollback) => rollback.feed(input),
                // A new writer first plays what the last one wrote.
                None => self.play(seat, input),
            }
        }
        let Self { states, stepper, deliveries, .. } = self;
        let Some(rollback) =
            states[seat.index()].as_mut().and_then(|state| state.rollback.as_mut())
        else {
            return false;
        };
        let due = due.min(limit);
        let target =
            if rollback.fed() >= due { rollback.fed().min(due + MAX_AHEAD) } else { due - reserve };
        if rollback.frame() >= target || !rollback.can_advance() {
            return false;
        }
        self.rollbacks += u64::from(
            rollback.advance(|board, frame, input| step(stepper, deliveries, board, frame, input)),
        );
        for (frame, output) in Vec::from_iter(std::iter::from_fn(|| rollback.take_confirmed())) {
            self.take_output(
                seat,
                frame,
                replica.input(seat.index(), frame).unwrap_or_default(),
                output,
            );
        }
        true
    }

    fn next_input(&self, seat: Seat, replica: &Replica<PlayerId>) -> Option<(Frame, SeatInput)> {
        let state = self.state(seat).filter(|state| !state.is_out)?;
        let frame = state
            .rollback
            .as_ref()
            .map_or(Some(state.real_frames), |it| it.can_feed().then(|| it.fed()))?;
        Some((frame, replica.input(seat.index(), frame)?))
    }

    /// Returns the seat's `next_numbers` after `input`, or `None` while it is not yet known which
    /// deliveries its takes get.
    fn numbers_after(
        &self,
        seat: Seat,
        frame: Frame,
        input: SeatInput,
    ) -> Option<[u32; Seat::COUNT]> {
        let mut numbers = self.state(seat)?.next_numbers;
        for from in SeatSet::from_bits(input.takes).iter().filter(|&from| from != seat) {
            let number = &mut numbers[from.index()];
            match self
                .deliveries
                .pending((from, seat), *number, frame)
                .first()
                .map(|it| it.delivery.delivery)
            {
                Some(delivery) if delivery.lands_at <= frame => *number = delivery.number + 1,
                Some(_) => {}
                None if self
                    .state(from)
                    .is_none_or(|it| it.is_out || it.real_frames + TRAVEL_FRAMES > frame) => {}
                None => return None,
            }
        }
        Some(numbers)
    }

    /// Plays the next frame of a seat that this peer writes.
    pub fn play(&mut self, seat: Seat, input: SeatInput) {
        let frame = self.frame_of(seat);
        let output =
            step(&mut self.stepper, &self.deliveries, self.view.board_mut(seat), frame, input);
        self.take_output(seat, frame, input, output);
    }

    fn take_output(&mut self, seat: Seat, frame: Frame, input: SeatInput, output: FrameOutput) {
        let Some(state) = self.states[seat.index()].as_mut().filter(|state| !state.is_out) else {
            return;
        };
        (state.real_frames, state.is_out, state.is_away) =
            (frame + 1, output.is_out, input.is_away.unwrap_or(state.is_away));
        output.sent.into_iter().for_each(|delivery| self.deliveries.add(delivery, self.now));
        self.events.add_frame(seat, frame, output.events);
    }

    /// Updates [`Self::view`], from the point of view of the first person at this computer who is
    /// in play.
    pub fn update_view(&mut self, replica: &Replica<PlayerId>, log: &Log, is_held: bool) {
        let viewer =
            self.local.iter().find(|&seat| self.is_in_play(seat) && replica.writes(seat.index()));
        let frame = viewer
            .map_or(self.now.min(self.view.rules().frame_limit()), |seat| self.frame_of(seat));
        let frame =
            if log.is_decided() && self.view.boards().len() == 1 { log.frames() } else { frame };
        let mut in_flight = Vec::new();
        for board in self.view.boards().iter().filter(|board| !board.is_out()) {
            for from in Seat::ALL {
                let pending =
                    self.deliveries.pending((from, board.seat()), board.next_number(from), frame);
                let visible = pending.iter().filter(|it| {
                    let payload = it.delivery.delivery.payload;
                    !payload.is_notice() && payload != Payload::Answer(None)
                });
                in_flight.extend(
                    visible.map(|it| Delivery { lands_at: it.due, ..it.delivery.delivery }),
                );
            }
        }
        self.view.set_view_deliveries(in_flight.into_iter(), log.game());
        self.view.view_from(viewer, frame, replica.is_paused() && !is_held);
    }
}
