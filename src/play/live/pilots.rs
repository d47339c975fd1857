//! Where the inputs of the seats that this peer feeds come from.

use std::collections::VecDeque;

use crate::bot::Bot;
use crate::identity::PlayerId;
use crate::room::Plan;
use crate::sim::{Action, Game, Input, Inputs, Seat, SeatSet};

/// Keys that wait for a stalled frame. More would replay as a flurry that nobody meant.
const MAX_QUEUED: usize = 4 * Input::CAPACITY;

/// Gives a seat's input for the frame that the game is about to play.
pub type Autopilot = Box<dyn FnMut(&Game) -> Input + Send>;

pub(super) struct Pilots {
    pub own_seat: Option<Seat>,
    pub autopilot: Option<Autopilot>,
    pub queued: VecDeque<Action>,
    bots: [Bot; Seat::COUNT],
}

impl Pilots {
    pub fn new(plan: &Plan, me: PlayerId) -> Self {
        let bots = Seat::ALL.map(|seat| Bot::new(seat, plan.bot_level(seat), plan.setup.seed()));
        Self { own_seat: plan.seat_of(me), autopilot: None, queued: VecDeque::new(), bots }
    }

    pub fn press(&mut self, action: Action) {
        if self.queued.len() < MAX_QUEUED {
            self.queued.push_back(action);
        }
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
            } else if self.own_seat != Some(seat) {
                *input = self.bots[seat.index()].input(game);
            } else {
                *input =
                    self.autopilot.as_mut().map(|autopilot| autopilot(game)).unwrap_or_default();
                input.fill_from(&mut self.queued);
            }
        }
        inputs
    }
}
