//! The room that the player is in: ticks it, and saves it and the matches played in it.

use std::time::Duration;

use stackmates_background::Background;
use stackmates_net::Transport;
use stackmates_room::{PlayerInfo, RoomState};
use stackmates_sim::Rules;

use super::storage::Storage;
use crate::app::input::Party;
use crate::app::message::Reply;
use crate::app::model::Model;
use crate::session::{ClientBuilder, RoomSession, RoomSnapshot};
use crate::store::{CoopRecord, KeySlot, RoomFile, SavedRoom};

pub(super) struct OpenRoom {
    pub session: RoomSession,
    file: Option<RoomFile>,
    /// What was last saved, and when.
    saved: Option<(Contents, Duration)>,
    /// The snapshot's count of entries now, and when a match was last recorded.
    entries: u32,
    recorded: u32,
}

/// What a saved room depends on: the state, the count of chat lines, the wish for a seat, and the
/// party.
type Contents = (RoomState, u64, bool, Party);

/// Returns whether `saved` is the room that the player is entering with `rules`.
fn is_same_room(saved: &SavedRoom, rules: Option<Rules>, model: &Model) -> bool {
    match (&model.destination, saved.room_link(), rules) {
        (None, None, None) => true,
        // Rules from the command line ask for a new room.
        (Some(to), Some(link), rules) => {
            let kept = [Rules::default(), saved.checkpoint.state().rules];
            to.code == link.code && rules.is_none_or(|rules| kept.contains(&rules))
        }
        _ => false,
    }
}

impl OpenRoom {
    /// Enters the model's destination, with whatever an earlier run of the game saved of it. Without
    /// `rules`, the player is going back to a saved room.
    pub fn enter(
        (transport, is_real_time): (Box<dyn Transport>, bool),
        rules: Option<Rules>,
        model: &Model,
        storage: &mut Storage,
    ) -> Self {
        let key = KeySlot::claim(&storage.data);
        let file = key.room_file();
        let builder = ClientBuilder::new(model.nickname(), rules.unwrap_or_default());
        let mut client = builder.enter(transport, &storage.data, key);
        let room = client.room_mut();
        room.expects_friends = model.destination.as_ref().is_some_and(|to| to.is_from_link);
        *room.player_info_mut() = player_info(model, false);
        if let Some(saved) =
            file.as_ref().and_then(RoomFile::load).filter(|it| is_same_room(it, rules, model))
        {
            let party = Party::restored(saved.companions, &saved.pads);
            room.player_info_mut().companions.clone_from(&party.companions);
            room.restore(saved.checkpoint);
            storage.replies.push(Reply::PartyRestored(party));
        }
        let session = RoomSession::new(client, is_real_time, model.environment.now);
        Self { session, file, saved: None, entries: 0, recorded: 0 }
    }

    pub fn advance(
        &mut self,
        model: &Model,
        is_editing: bool,
        storage: &mut Storage,
    ) -> RoomSnapshot {
        let (player, now) = (player_info(model, is_editing), model.environment.now);
        let snapshot = self.session.advance(player, &|seat| model.handling_at(seat), now);
        self.entries = snapshot.entries;
        let end = snapshot.current.as_ref().and_then(|current| current.end.as_ref());
        if let Some((end, log)) = end.filter(|_| self.recorded != self.entries) {
            tracing::info!(end = ?Some(end), ending = %serde_json::json!(log.ending()), "the match is over");
            self.record_match(storage);
            let has_played = snapshot
                .current
                .as_ref()
                .is_some_and(|it| it.own_seat.is_some() && !it.is_unrecorded);
            if let Some(record) = CoopRecord::of(log).filter(|_| has_played) {
                storage.record_coop(record);
            }
        }
        self.save_if_changed(&snapshot, model);
        snapshot
    }

    pub fn leave(mut self, storage: &mut Storage) -> Option<Background> {
        if self.recorded != self.entries {
            self.record_match(storage);
        }
        // A room that could not be reached stays saved, for another try.
        if let Some(file) = self.file.filter(|_| self.saved.is_some()) {
            file.remove();
        }
        self.session.leave()
    }

    fn record_match(&mut self, storage: &mut Storage) {
        self.recorded = self.entries;
        if let Some(record) = self.session.match_record() {
            // One write saves both.
            self.session.past_game().into_iter().for_each(|game| storage.add_to_history(game));
            storage.record_match(record);
        }
    }

    fn save_if_changed(&mut self, room: &RoomSnapshot, model: &Model) {
        let (Some(state), Some(file), now) = (&room.state, &self.file, model.environment.now)
        else {
            return;
        };
        let (lines, party) = (room.chat.count(), &model.party);
        let is_saved = self.saved.as_ref().is_some_and(|(it, at)| {
            (&it.0, it.1, it.2, &it.3) == (state, lines, room.wants_seat, party)
                && now < *at + RoomFile::REFRESH_EVERY
        });
        let Some(checkpoint) = (!is_saved).then(|| self.session.checkpoint()).flatten() else {
            return;
        };
        self.saved = Some(((state.clone(), lines, room.wants_seat, party.clone()), now));
        let link = model
            .destination
            .as_ref()
            .map(|to| to.server_of(None).unwrap_or(&to.servers[0]).link(&to.code));
        let (hosted_on, companions, pads) =
            (model.hosted_on(), party.companions.clone(), party.pads());
        if let Err(error) = file.save(&SavedRoom { link, hosted_on, companions, pads, checkpoint })
        {
            tracing::warn!("this room cannot be restored after a restart: {error}");
        }
    }
}

fn player_info(model: &Model, is_editing: bool) -> PlayerInfo {
    PlayerInfo {
        avatar_is_made_up: model.settings.avatar_is_made_up,
        tally: model.records.profile.tally.into(),
        companions: model.party.companions.clone(),
        is_editing,
        ..PlayerInfo::new(model.nickname(), model.avatar())
    }
}
