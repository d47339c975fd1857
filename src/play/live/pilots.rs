//! Where the inputs of the seats that this peer feeds come from.

use std::collections::VecDeque;

use crate::bot::Bot;
use crate::identity::PlayerId;
use crate::room::Plan;
use crate::sim::{Action, Board, Event, Game, Input, Inputs, Seat, SeatSet};

/// Keys that wait for a stalled frame. More would replay as a flurry that nobody meant.
const MAX_QUEUED: usize = 4 * Input::CAPACITY;

/// Gives a seat's input for the frame that the game is about to play.
pub type Autopilot = Box<dyn FnMut(&Game) -> Input + Send>;

/// A person's presses that wait for their frame.
#[derive(Default)]
pub(super) struct Pending {
    pub actions: VecDeque<Action>,
    /// The board as they will leave it. A display may be faster than the frames, and shows this.
    pub board: Option<Board>,
}

pub(super) struct Pilots {
    pub own_seat: Option<Seat>,
    /// The seats of the people at this computer.
    pub local: SeatSet,
    pub autopilot: Option<Autopilot>,
    pub pending: [Pending; Seat::COUNT],
    bots: [Bot; Seat::COUNT],
}

impl Pilots {
    pub fn new(plan: &Plan, me: PlayerId) -> Self {
        let bots = Seat::ALL.map(|seat| Bot::new(seat, plan.bot_level(seat), plan.setup.seed()));
        let (own_seat, local) = (plan.seat_of(me), plan.seats_at(me));
        Self { own_seat, local, autopilot: None, pending: Default::default(), bots }
    }

    pub fn has_room(&self, seat: Seat) -> bool {
        self.pending[seat.index()].actions.len() < MAX_QUEUED
    }

    /// Reports what `action` is going to do.
    pub fn press(
        &mut self,
        seat: Seat,
        action: Action,
        game: &Game,
        report: &mut dyn FnMut(Event),
    ) {
        let Pending { actions, board } = &mut self.pending[seat.index()];
        if let Some(played) = game.board(seat) {
            actions.push_back(action);
            game.foresee(board.get_or_insert_with(|| played.clone()), action, report);
        }
    }

    /// Follows a frame. Says whether any press still waits.
    pub fn look_ahead_from(&mut self, game: &Game) -> bool {
        for seat in self.local.iter() {
            for action in std::mem::take(&mut self.pending[seat.index()]).actions {
                self.press(seat, action, game, &mut drop);
            }
        }
        self.pending.iter().any(|pending| pending.board.is_some())
    }

    /// The inputs of `seats`, of which those that are `left` resign.
    pub fn inputs(&mut self, game: &Game, seats: SeatSet, left: SeatSet) -> Inputs {
        let mut inputs = Inputs::default();
        for seat in seats.iter() {
            let input = &mut inputs[seat.index()];
            if left.contains(seat) {
                if game.board(seat).is_some_and(|board| !board.is_out()) {
                    input.push(Action::Resign);
                }
            } else if self.local.contains(seat) {
                let autopilot = self.autopilot.as_mut().filter(|_| self.own_seat == Some(seat));
                *input = autopilot.map(|autopilot| autopilot(game)).unwrap_or_default();
                input.fill_from(&mut self.pending[seat.index()].actions);
            } else {
                *input = self.bots[seat.index()].input(game);
            }
        }
        inputs
    }
}
