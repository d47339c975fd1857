//! What a player's game keeps of a room, so that a reload or a crash loses none of it.
//!
//! While anyone else still has the room, their copy is the one that counts. A checkpoint's state is
//! used only when this player finds no room, or only a provisional one.

use serde::{Deserialize, Serialize};

use super::{Line, MatchConfig, MatchId, Room, RoomState};
use stackmates_identity::PlayerId;

/// A room as one player last saw it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checkpoint {
    player: PlayerId,
    state: RoomState,
    chat: Vec<Line>,
    wants_seat: bool,
}

impl Checkpoint {
    /// Returns the room's state.
    pub fn state(&self) -> &RoomState {
        &self.state
    }

    /// Returns whether the player had a seat in a running match.
    pub fn is_playing(&self) -> bool {
        self.state.is_playing(self.player)
    }
}

impl RoomState {
    /// Returns the running match, if no other game can have played it further than `player`'s. That is
    /// so if nobody else has a seat in it, or if everyone else has left the room for good.
    pub fn match_held_only_by(&self, player: PlayerId) -> Option<&MatchConfig> {
        let is_last = self.members.len() == 1 && self.is_playing(player);
        self.config.as_ref().filter(|config| is_last || config.involves_only(player))
    }
}

impl Room {
    /// Returns whether the match `id` has come back from this player's checkpoint.
    pub fn has_restored(&self, id: MatchId) -> bool {
        self.restored_match == Some(id)
    }

    /// Returns what [`Self::restore`] needs, or `None` until this player has been admitted.
    pub fn checkpoint(&self) -> Option<Checkpoint> {
        let (state, chat) = (self.state.clone()?, self.chat.since(0).cloned().collect());
        Some(Checkpoint { player: self.me, state, chat, wants_seat: self.wants_seat() })
    }

    /// Brings the chat back at once, and the room if nobody else has it. Call it before the first
    /// tick. A checkpoint that is damaged or another player's is ignored.
    pub fn restore(&mut self, Checkpoint { player, state, chat, wants_seat }: Checkpoint) {
        if player == self.me && state.owner().is_some_and(|owner| state.is_valid(owner, player)) {
            chat.into_iter().for_each(|line| self.chat.push(line));
            self.want_seat(wants_seat);
            self.restorable = Some(state);
        }
    }

    /// Returns the restored room with only this player in it. The others count as former members,
    /// and so get their seats and wins back when they return.
    pub(super) fn take_restored_state(&mut self) -> Option<RoomState> {
        let mut state = self.restorable.take()?;
        // The others may still have their own copy, which must be seen as another room to merge.
        state.founding = self.random.any();
        state.config = state.match_held_only_by(self.me).cloned();
        self.restored_match = state.config.as_ref().map(|config| config.id);
        for other in
            Vec::from_iter(state.members.iter().map(|it| it.id).filter(|&id| id != self.me))
        {
            state.drop_member(other);
        }
        state.is_skipping &= state.config.is_some();
        state.series.countdown = None;
        state.clear_ready_marks();
        Some(state)
    }
}
