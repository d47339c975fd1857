//! Who is in which room. One lock orders all joins, so that every pair is introduced exactly once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use matchbox_protocol::{PeerEvent, PeerId};
use serde_json::value::RawValue;
use uuid::Uuid;

use super::limits::Permit;
use super::mailbox::Mailbox;
use super::refusal::Refusal;
use crate::lookup::{Fingerprint, Key};
use crate::{RoomCode, lock};

const ROOM_CAPACITY: usize = 16;

struct Room {
    peers: Vec<(PeerId, Mailbox)>,
    fingerprint: Fingerprint,
    /// A room counts against the address that made it, also after its maker has left.
    _permit: Permit,
}

impl Room {
    /// A signal stays as text, which parsed could take many times the memory.
    fn tell(&mut self, is_meant: impl Fn(PeerId) -> bool, event: PeerEvent<&RawValue>) {
        let json = serde_json::to_string(&event).expect("events are plain data");
        for (_, mailbox) in self.peers.iter_mut().filter(|(peer, _)| is_meant(*peer)) {
            mailbox.post(&json);
        }
    }
}

type Table = HashMap<RoomCode, Room>;

pub struct Rooms {
    table: Arc<Mutex<Table>>,
    max_rooms: usize,
    pub lookup_key: Key,
}

/// A peer's place in a room, which it leaves when this is dropped.
pub struct Membership {
    table: Arc<Mutex<Table>>,
    pub code: RoomCode,
    id: PeerId,
    /// How many peers were there first.
    pub earlier_peers: usize,
}

impl Rooms {
    pub fn new(max_rooms: usize) -> Self {
        Self { table: Arc::default(), max_rooms, lookup_key: Key::random() }
    }

    pub fn peers_in(&self, code: &RoomCode) -> Option<usize> {
        lock(&self.table).get(code).map(|room| room.peers.len())
    }

    pub fn fingerprints(&self) -> Vec<Fingerprint> {
        lock(&self.table).values().map(|room| room.fingerprint).collect()
    }

    /// How many rooms and peers there are.
    pub fn totals(&self) -> (usize, usize) {
        let table = lock(&self.table);
        (table.len(), table.values().map(|room| room.peers.len()).sum())
    }

    pub fn would_admit(&self, code: &RoomCode, may_create: bool) -> Result<(), Refusal> {
        self.check(&lock(&self.table), code, may_create)
    }

    fn check(&self, table: &Table, code: &RoomCode, may_create: bool) -> Result<(), Refusal> {
        match table.get(code) {
            Some(room) if room.peers.len() >= ROOM_CAPACITY => Err(Refusal::RoomFull),
            None if !may_create => Err(Refusal::NoSuchRoom),
            None if table.len() >= self.max_rooms => Err(Refusal::ServerFull),
            _ => Ok(()),
        }
    }

    /// With a permit to `create` it, the room is made if it is absent.
    pub fn join(
        &self,
        code: RoomCode,
        create: Option<Permit>,
        mailbox: Mailbox,
    ) -> Result<Membership, Refusal> {
        let mut table = lock(&self.table);
        self.check(&table, &code, create.is_some())?;
        if let Some(_permit) = create {
            let fingerprint = self.lookup_key.fingerprint(&code);
            table.entry(code.clone()).or_insert(Room { peers: Vec::new(), fingerprint, _permit });
        }
        let room = table.get_mut(&code).ok_or(Refusal::NoSuchRoom)?;
        let (id, earlier_peers) = (PeerId(Uuid::new_v4()), room.peers.len());
        room.tell(|_| true, PeerEvent::NewPeer(id));
        room.peers.push((id, mailbox));
        room.tell(|peer| peer == id, PeerEvent::IdAssigned(id));
        Ok(Membership { table: self.table.clone(), code, id, earlier_peers })
    }
}

impl Membership {
    /// A receiver outside this room gets nothing.
    pub fn signal(&self, receiver: PeerId, data: &RawValue) {
        if let Some(room) = lock(&self.table).get_mut(&self.code) {
            room.tell(|peer| peer == receiver, PeerEvent::Signal { sender: self.id, data });
        }
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        let mut table = lock(&self.table);
        let Some(room) = table.get_mut(&self.code) else { return };
        room.peers.retain(|(peer, _)| *peer != self.id);
        room.tell(|_| true, PeerEvent::PeerLeft(self.id));
        if room.peers.is_empty() {
            table.remove(&self.code);
        }
    }
}
