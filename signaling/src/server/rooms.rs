//! The core: who is in which room, and passing signals between them.
//!
//! One lock covers a join and its announcements, so of any two peers in a room exactly one hears
//! of the other, however close together they came.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use matchbox_protocol::{PeerEvent, PeerId};
use serde_json::Value;
use tokio::sync::mpsc;
use uuid::Uuid;

use crate::RoomCode;

const ROOM_CAPACITY: usize = 16;
/// A peer that leaves this many events unread is dropped.
const BACKLOG: usize = 512;

type Event = PeerEvent<Value>;
type Room = Vec<(PeerId, mpsc::Sender<Event>)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoSuchRoom,
    Full,
}

#[derive(Clone, Default)]
pub struct Rooms(Arc<Mutex<HashMap<RoomCode, Room>>>);

/// A peer's place in a room, which it leaves when this is dropped.
pub struct Membership {
    rooms: Rooms,
    code: RoomCode,
    id: PeerId,
    /// How many peers were there first.
    pub earlier_peers: usize,
    pub events: mpsc::Receiver<Event>,
}

impl Rooms {
    fn lock(&self) -> MutexGuard<'_, HashMap<RoomCode, Room>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn exists(&self, code: &RoomCode) -> bool {
        self.lock().contains_key(code)
    }

    pub fn would_admit(&self, code: &RoomCode, create: bool) -> Result<(), Refusal> {
        check(self.lock().get(code), create)
    }

    pub fn join(&self, code: RoomCode, create: bool) -> Result<Membership, Refusal> {
        let mut rooms = self.lock();
        check(rooms.get(&code), create)?;
        let room = rooms.entry(code.clone()).or_default();
        let (id, (sender, events)) = (PeerId(Uuid::new_v4()), mpsc::channel(BACKLOG));
        let earlier_peers = room.len();
        tell(room, |_| true, &Event::NewPeer(id));
        room.push((id, sender));
        tell(room, |peer| peer == id, &Event::IdAssigned(id));
        Ok(Membership { rooms: self.clone(), code, id, earlier_peers, events })
    }
}

fn check(room: Option<&Room>, create: bool) -> Result<(), Refusal> {
    match room {
        None if !create => Err(Refusal::NoSuchRoom),
        Some(room) if room.len() >= ROOM_CAPACITY => Err(Refusal::Full),
        _ => Ok(()),
    }
}

/// Dropping the sender of a peer that does not read ends its socket.
fn tell(room: &mut Room, is_meant: impl Fn(PeerId) -> bool, event: &Event) {
    room.retain(|(peer, sender)| !is_meant(*peer) || sender.try_send(event.clone()).is_ok());
}

impl Membership {
    /// A receiver outside this room gets nothing.
    pub fn signal(&self, receiver: PeerId, data: Value) {
        if let Some(room) = self.rooms.lock().get_mut(&self.code) {
            tell(room, |peer| peer == receiver, &Event::Signal { sender: self.id, data });
        }
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        let mut rooms = self.rooms.lock();
        let Some(room) = rooms.get_mut(&self.code) else { return };
        room.retain(|(peer, _)| *peer != self.id);
        tell(room, |_| true, &Event::PeerLeft(self.id));
        if room.is_empty() {
            rooms.remove(&self.code);
        }
    }
}
