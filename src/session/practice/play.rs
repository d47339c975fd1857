//! A practice game as it runs. A press acts at once, since no other computer has to agree on its frame.

use std::collections::VecDeque;

use stackmates_bot::Bot;
use stackmates_sim::{Action, Board, Event, Game, Inputs, Seat};

use super::position::Position;
use crate::session::playable::Playable;

pub struct Play {
    pub position: Position,
    /// Whether time stands still until the player's next press.
    pub is_waiting: bool,
    /// What has happened and has not been looked at yet.
    pub events: VecDeque<Event>,
    bots: Vec<(Seat, Bot)>,
    /// The presses that send something to another board, which only a frame can do.
    queued: VecDeque<Action>,
}

impl Play {
    pub fn new(position: Position, bots: Vec<(Seat, Bot)>) -> Self {
        Self { position, is_waiting: true, events: VecDeque::new(), bots, queued: VecDeque::new() }
    }

    pub fn step(&mut self) {
        let (mut inputs, Position { game, seat, .. }) = (Inputs::default(), &mut self.position);
        self.bots.iter_mut().for_each(|(seat, bot)| inputs[seat.index()] = bot.input(game));
        // Only a replay of format 1 can be in a pause.
        self.queued.extend(Some(Action::Resume).filter(|_| game.is_paused()));
        inputs[seat.index()].fill_from(&mut self.queued);
        game.step(&inputs, |event| self.events.push_back(event));
        self.position.counter.add_frames(1);
        self.position.edit(&mut drop, |_| {});
    }
}

impl Playable for Play {
    fn game(&self) -> &Game {
        &self.position.game
    }

    fn board(&self, seat: Seat) -> Option<&Board> {
        self.position.game.board(seat)
    }

    fn is_running(&self) -> bool {
        true
    }

    fn has_queued_presses(&self, _: Seat) -> bool {
        false
    }

    fn press_for(&mut self, _: Seat, action: Action) {
        self.is_waiting = false;
        match action {
            _ if self.position.is_over() || self.position.game.is_paused() => {}
            Action::Use | Action::UseOn(_) | Action::Discard => self.queued.push_back(action),
            _ => {
                self.position.edit(&mut |event| self.events.push_back(event), |it| it.press(action))
            }
        }
    }
}
