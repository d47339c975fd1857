//! A game that needs no files and no network, so that a screen can run it by itself.

use std::time::Duration;

use stackmates_bot::{Bot, Level};
use stackmates_client::Offline;
use stackmates_sim::{Action, Input, Rules, Seat};

use crate::app::model::Model;
use crate::controls::Handling;
use crate::session::{MatchCommand, MatchController, MatchSnapshot};

pub struct PracticeBoard {
    game: Offline,
    controller: MatchController,
    /// The game as of the last [`Self::advance`].
    pub shown: MatchSnapshot,
}

impl PracticeBoard {
    pub const SEAT: Seat = Offline::SEAT;

    pub fn new(rules: Rules, model: &Model) -> Self {
        let (now, player) = (model.environment.now, (model.nickname(), model.avatar()));
        Self::of(Offline::new(rules, now.as_micros() as u64, player, 0, now), model)
    }

    /// Returns a board on which a bot has played until it earned an item.
    pub fn with_an_item(rules: Rules, model: &Model) -> Self {
        let player = (model.nickname(), model.avatar());
        let mut prelude = Offline::new(rules, 1, player.clone(), 0, Duration::ZERO);
        let mut bot = Bot::new(Self::SEAT, Level::Normal, 1);
        prelude.current.set_autopilot(Box::new(move |game| {
            let mut input = Input::default();
            let is_of_piece =
                |it: &Action| !matches!(it, Action::Use | Action::UseOn(_) | Action::Discard);
            bot.input(game).actions().filter(is_of_piece).for_each(|action| _ = input.push(action));
            input
        }));
        for frame in 0..3600 {
            if prelude.current.log().game().boards()[0].items().is_empty() {
                prelude.tick(Duration::from_secs(frame) / 60);
            }
        }
        let log = prelude.current.log().clone();
        Self::of(Offline::resume(log, player, model.environment.now), model)
    }

    fn of(mut game: Offline, model: &Model) -> Self {
        let now = model.environment.now;
        let mut controller = MatchController::new(&game.current, &|_| model.settings.handling);
        Self { shown: controller.snapshot(&mut game.current, now, now), game, controller }
    }

    pub fn apply(&mut self, command: MatchCommand, now: Duration) {
        self.controller.apply(command, &mut self.game.current, now);
    }

    /// Plays the frames that are due, or stands still unless it `is_played`.
    pub fn advance(&mut self, is_played: bool, handling: Handling, now: Duration) {
        if !is_played {
            self.apply(MatchCommand::ReleaseAll(self.shown.local_seats), now);
        }
        self.apply(MatchCommand::HoldClock(!is_played), now);
        self.controller.repeat_keys(&mut self.game.current, &|_| handling, now);
        self.game.tick(now);
        self.shown = self.controller.snapshot(&mut self.game.current, now, now);
    }
}
