//! The socket that ggrs sees.
//!
//! Bad packets panic ggrs, and so does losing one of several peers. So no peer's bytes reach it:
//! this socket writes ggrs's messages itself, from inputs that the ledger has already checked, and
//! never reports a loss. It also answers the handshake, since the epoch says who is there.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ggrs::NonBlockingSocket;
use serde::{Deserialize, Serialize};

use crate::codec;
use crate::sim::{Frame, Inputs};

/// ggrs's message type is private but is serde data, and this has the same shape.
#[derive(Serialize, Deserialize)]
struct Message {
    magic: u16,
    body: Body,
}

#[derive(Serialize, Deserialize)]
enum Body {
    SyncRequest(u32),
    SyncReply(u32),
    Input { disconnected: Vec<(bool, i32)>, disconnect: bool, start: i32, ack: i32, bytes: Vec<u8> },
    InputAck(i32),
    QualityReport(i16, u128),
    QualityReply(u128),
    ChecksumReport(u128, i32),
    KeepAlive,
}

const INPUT_BYTES: usize = size_of::<Inputs>();

/// What ggrs has tried to send to one member.
#[derive(Clone, Copy, Default)]
pub(super) struct Sent {
    pub packets: usize,
    pub checksum: Option<(Frame, u64)>,
}

#[derive(Clone, Copy, Default)]
struct Endpoint {
    sent: Sent,
    frames_fed: Frame,
    last_input: [u8; INPUT_BYTES],
    last_checksum_frame: Frame,
}

struct Shared {
    inbox: Vec<(usize, ggrs::Message)>,
    endpoints: Vec<Endpoint>,
}

/// A ggrs address is a member's index, and frames count from the epoch's cut.
#[derive(Clone)]
pub(super) struct Wire(Arc<Mutex<Shared>>);

impl Shared {
    fn deliver(&mut self, from: usize, body: Body) {
        let message = codec::decode(&codec::encode(&Message { magic: 1, body }));
        self.inbox.push((from, message.expect("the shapes match")));
    }
}

impl Wire {
    pub fn new(members: usize) -> Self {
        let endpoints = vec![Endpoint::default(); members];
        Self(Arc::new(Mutex::new(Shared { inbox: Vec::new(), endpoints })))
    }

    fn lock(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Gives ggrs `member`'s inputs up to frame `end`, and acknowledges `own_frames` of ours. The
    /// ledger repeats those until they have really arrived.
    pub fn feed(
        &self,
        member: usize,
        end: Frame,
        inputs: impl Fn(Frame) -> Inputs,
        own_frames: Frame,
    ) {
        let mut shared = self.lock();
        let disconnected = vec![(false, ggrs::NULL_FRAME); shared.endpoints.len()];
        let endpoint = &mut shared.endpoints[member];
        let (start, ack) =
            (std::mem::replace(&mut endpoint.frames_fed, end), own_frames as i32 - 1);
        // Each frame is its length and its XOR with the frame before.
        let mut deltas = Vec::new();
        for frame in start..end {
            let input = inputs(frame).map(|input| u32::from(input).to_le_bytes());
            deltas.extend((INPUT_BYTES as u16).to_le_bytes());
            for (last, &byte) in endpoint.last_input.iter_mut().zip(input.as_flattened()) {
                deltas.push(std::mem::replace(last, byte) ^ byte);
            }
        }
        let body = match deltas.is_empty() {
            true => Body::InputAck(ack),
            false => {
                let (start, bytes) = (start as i32, bitfield_rle::encode(deltas));
                Body::Input { disconnected, disconnect: false, start, ack, bytes }
            }
        };
        shared.deliver(member, body);
    }

    /// ggrs keeps a checksum until it can compare it, so only those for ever later frames go in.
    pub fn feed_checksum(&self, member: usize, (frame, checksum): (Frame, u64)) {
        let mut shared = self.lock();
        if frame > shared.endpoints[member].last_checksum_frame {
            shared.endpoints[member].last_checksum_frame = frame;
            shared.deliver(member, Body::ChecksumReport(checksum.into(), frame as i32));
        }
    }

    pub fn take_sent(&self, member: usize) -> Sent {
        std::mem::take(&mut self.lock().endpoints[member].sent)
    }
}

impl NonBlockingSocket<usize> for Wire {
    fn send_to(&mut self, message: &ggrs::Message, &member: &usize) {
        let message: Message = codec::decode(&codec::encode(message)).expect("the shapes match");
        let mut shared = self.lock();
        let sent = &mut shared.endpoints[member].sent;
        match message.body {
            Body::SyncRequest(number) => return shared.deliver(member, Body::SyncReply(number)),
            Body::ChecksumReport(checksum, frame) => {
                sent.checksum = Some((frame as Frame, checksum as u64))
            }
            _ => {}
        }
        sent.packets += 1;
    }

    fn receive_all_messages(&mut self) -> Vec<(usize, ggrs::Message)> {
        std::mem::take(&mut self.lock().inbox)
    }
}
