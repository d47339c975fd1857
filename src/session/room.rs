//! A player's session in one room, which may span any number of matches.

use std::rc::Rc;
use std::time::Duration;

use stackmates_background::Background;
use stackmates_client::Client;
use stackmates_room::{Chat, Checkpoint, MatchId, PlayerInfo, SeatRequest};

use super::match_record::{past_game_of, record_of};
use super::ticker::BackgroundTicker;
use super::{MatchCommand, MatchController, RoomCommand, RoomSnapshot};
use crate::controls::Handling;
use crate::store::{MatchRecord, PastGame};
use stackmates_sim::Seat;

/// A client in a room. Every `now` in its methods is on the window's clock.
pub struct RoomSession {
    ticker: BackgroundTicker,
    entered_at: Duration,
    controller: Option<(MatchId, MatchController)>,
    entries: u32,
    chat: Rc<Chat>,
}

impl RoomSession {
    /// Starts the session. With `is_real_time`, the client also ticks between calls to
    /// [`Self::advance`].
    pub fn new(client: Client, is_real_time: bool, now: Duration) -> Self {
        let ticker = BackgroundTicker::new(client, is_real_time);
        Self { ticker, entered_at: now, controller: None, entries: 0, chat: Rc::default() }
    }

    pub fn room_command(&mut self, command: RoomCommand) {
        let ticked = &mut *self.ticker.lock();
        let room = ticked.client.room_mut();
        match command {
            RoomCommand::Owner(command) => room.command(command),
            RoomCommand::SetTeam(seat, team) => room.request(SeatRequest::Team(seat, team)),
            RoomCommand::SetReady(is_ready) => room.set_ready(is_ready),
            RoomCommand::TakeBreak => room.request(SeatRequest::Break),
            RoomCommand::SetDraft(has_draft) => room.has_draft = has_draft,
            RoomCommand::WantSeat(wants_seat) => room.want_seat(wants_seat),
            RoomCommand::List(title) => ticked.client.list_as(title),
            // The snapshot's `may_say` has told the sender whether the rate limit allows it.
            RoomCommand::Say { text, team_only } => _ = room.say(text, team_only, ticked.now),
        }
    }

    /// Applies a command, unless another match has replaced the one in the last snapshot.
    pub fn match_command(&mut self, command: MatchCommand, now: Duration) {
        if let Some((id, controller)) = &mut self.controller
            && let Some(current) = self.ticker.lock().client.current_mut()
            && current.config().id == *id
        {
            controller.apply(command, current, now);
        }
    }

    /// Plays held keys, ticks the client, and returns the state to show. The room learns all of
    /// `player` but whether they want a seat, which is a [`RoomCommand`].
    pub fn advance(
        &mut self,
        player: PlayerInfo,
        handling_of: &dyn Fn(Seat) -> Handling,
        now: Duration,
    ) -> RoomSnapshot {
        let ticked = &mut *self.ticker.lock();
        if let Some(((id, controller), current)) =
            self.controller.as_mut().zip(ticked.client.current_mut())
            && current.config().id == *id
        {
            controller.repeat_keys(current, handling_of, now);
        }
        let known = ticked.client.room_mut().player_info_mut();
        *known = PlayerInfo { wants_seat: known.wants_seat, ..player };
        ticked.tick(now - self.entered_at);

        let current = ticked.client.current_mut().map(|current| {
            // Start a new controller for a new match, or if an abandoned match has resumed.
            self.controller.take_if(|(id, controller)| {
                *id != current.config().id || controller.has_seen_end() && current.end().is_none()
            });
            let (_, controller) = self.controller.get_or_insert_with(|| {
                self.entries += 1;
                (current.config().id, MatchController::new(current, handling_of))
            });
            controller.snapshot(current, now, ticked.now)
        });
        RoomSnapshot::new(&ticked.client, (current, self.entries), &mut self.chat, ticked.now)
    }

    /// Returns this player's part in the latest match so far, if they have one that counts.
    pub fn match_record(&self) -> Option<MatchRecord> {
        let ticked = self.ticker.lock();
        record_of(ticked.client.current()?, ticked.now)
    }

    /// Returns this player's figures in the latest match, if they have finished it.
    pub fn past_game(&self) -> Option<PastGame> {
        let (id, controller) = self.controller.as_ref()?;
        let ticked = self.ticker.lock();
        past_game_of(
            ticked.client.current().filter(|it| it.config().id == *id)?,
            controller.figures(),
        )
    }

    pub fn checkpoint(&self) -> Option<Checkpoint> {
        self.ticker.lock().client.room().checkpoint()
    }

    /// Starts leaving the room, which is complete when the returned task finishes.
    pub fn leave(self) -> Option<Background> {
        self.ticker.leave()
    }

    #[cfg(test)]
    pub fn with_client<T>(&self, look: impl FnOnce(&mut Client) -> T) -> T {
        look(&mut self.ticker.lock().client)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use stackmates_bot::Level;
    use stackmates_client::NoNetwork;
    use stackmates_room::Command;
    use stackmates_sim::Preset;
    use stackmates_text::Name;

    use super::*;
    use crate::session::ClientBuilder;
    use crate::store::{DataDir, KeySlot};

    #[test]
    fn a_match_goes_on_while_the_window_holds_a_snapshot_and_never_returns() {
        let (folder, name) = (tempfile::tempdir().unwrap(), "Ann".parse::<Name>().unwrap());
        let data = DataDir::new(Some(folder.path().into()));
        let client = ClientBuilder::new(name.clone(), Preset::Party.into()).enter(
            Box::new(NoNetwork::default()),
            &data,
            KeySlot::claim(&data),
        );
        let mut session = RoomSession::new(client, true, Duration::ZERO);
        let drawn =
            session.advance(PlayerInfo::new(name, 0), &|_| Handling::default(), Duration::ZERO);
        session.room_command(RoomCommand::Owner(Command::AddBot(Level::Easy)));
        session.room_command(RoomCommand::SetReady(true));

        let start = Instant::now();
        while session.with_client(|client| client.current().is_none_or(|it| it.log().frames() < 10))
        {
            assert!(start.elapsed() < Duration::from_secs(120), "the match never started");
            std::thread::sleep(Duration::from_millis(50));
        }
        assert!(drawn.current.is_none());
        session.leave().unwrap().wait();
    }
}
