//! One way to one peer: who is at its end, whether it works, and how well.

use std::collections::VecDeque;
use std::time::Duration;

use super::packet::{PROTOCOL_VERSION, Packet, Pulse};
use crate::identity::{Challenge, Identity, PlayerId, Proof, Ticket};
use crate::net::LinkId;

/// The longest that a path goes without a packet from this side.
const HEARTBEAT: Duration = Duration::from_millis(200);
/// Signatures are costly, so a path gets one made and one checked in this time.
const SIGNATURE_GAP: Duration = Duration::from_millis(20);
/// Unanswered for this long, plus a round trip, a path is no longer the one to use.
const DOUBT: Duration = Duration::from_millis(700);
/// A stalled queue gives absurd samples, which must not stretch every timeout.
const MAX_RTT: Duration = Duration::from_secs(1);
const PULSES_REMEMBERED: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Route {
    Direct(LinkId),
    Via { relay: PlayerId, target: PlayerId },
}

pub(super) struct Path {
    challenge: Challenge,
    /// Who has answered the challenge.
    pub owner: Option<(PlayerId, Ticket)>,
    opened_at: Duration,
    sent_at: Option<Duration>,
    signed_at: Option<Duration>,
    checked_at: Option<Duration>,
    next_pulse: u16,
    /// When the pulses that are newer than the last echo left, oldest first.
    unechoed: VecDeque<Duration>,
    /// The newest pulse received, and when.
    heard: Option<(u16, Duration)>,
    /// A bit for each of the last 128 pulses that has not come, the newest lowest.
    missed: u128,
    pub answered_at: Option<Duration>,
    pub rtt: Duration,
}

/// Whether `gap` has passed since `last`, which then becomes `now`.
fn take_turn(last: &mut Option<Duration>, gap: Duration, now: Duration) -> bool {
    let is_due = last.is_none_or(|last| now >= last + gap);
    if is_due {
        *last = Some(now);
    }
    is_due
}

impl Path {
    pub fn new(challenge: Challenge, now: Duration) -> Self {
        Self {
            challenge,
            owner: None,
            opened_at: now,
            sent_at: None,
            signed_at: None,
            checked_at: None,
            // Far from an earlier path's numbers, which the other end may still expect.
            next_pulse: challenge.nonce as u16,
            unechoed: VecDeque::new(),
            heard: None,
            missed: 0,
            answered_at: None,
            rtt: Duration::ZERO,
        }
    }

    pub fn player(&self) -> Option<PlayerId> {
        self.owner.map(|owner| owner.0)
    }

    pub fn silence(&self, now: Duration) -> Duration {
        now.saturating_sub(self.answered_at.unwrap_or(self.opened_at))
    }

    pub fn works(&self, now: Duration) -> bool {
        self.answered_at.is_some() && self.silence(now) < DOUBT + self.rtt
    }

    pub fn loss_percent(&self) -> u8 {
        (self.missed.count_ones() * 100 / u128::BITS) as u8
    }

    pub fn needs_heartbeat(&self, now: Duration) -> bool {
        self.sent_at.is_none_or(|sent_at| now >= sent_at + HEARTBEAT)
    }

    pub fn challenge(&mut self, ticket: Ticket, now: Duration) -> Option<Packet> {
        let is_due = self.owner.is_none() && take_turn(&mut self.sent_at, HEARTBEAT, now);
        is_due.then_some(Packet::Challenge {
            version: PROTOCOL_VERSION,
            nonce: self.challenge.nonce,
            ticket,
        })
    }

    pub fn answer(
        &mut self,
        nonce: u64,
        identity: &Identity,
        ticket: Ticket,
        now: Duration,
    ) -> Option<Packet> {
        take_turn(&mut self.signed_at, SIGNATURE_GAP, now)
            .then(|| Packet::Proof(identity.prove(Challenge { nonce, ..self.challenge }, ticket)))
    }

    pub fn check(&mut self, proof: &Proof, now: Duration) -> Option<PlayerId> {
        let is_due = self.owner.is_none() && take_turn(&mut self.checked_at, SIGNATURE_GAP, now);
        if is_due { proof.signer(self.challenge) } else { None }
    }

    pub fn adopt(&mut self, owner: (PlayerId, Ticket)) {
        (self.owner, self.sent_at) = (Some(owner), None);
    }

    pub fn pulse(&mut self, now: Duration) -> Pulse {
        if self.unechoed.len() == PULSES_REMEMBERED {
            self.unechoed.pop_front();
        }
        self.unechoed.push_back(now);
        self.sent_at = Some(now);
        self.next_pulse = self.next_pulse.wrapping_add(1);
        let held_ms =
            |since: Duration| u16::try_from((now - since).as_millis()).unwrap_or(u16::MAX);
        Pulse {
            number: self.next_pulse,
            echo: self.heard.map(|(number, at)| (number, held_ms(at))),
        }
    }

    pub fn hear(&mut self, pulse: Pulse, now: Duration) {
        self.count_losses(pulse.number, now);
        if let Some((echoed, held_ms)) = pulse.echo {
            self.time_round_trip(echoed, Duration::from_millis(held_ms.into()), now);
        }
    }

    fn count_losses(&mut self, number: u16, now: Duration) {
        match self.heard.map(|(newest, _)| number.wrapping_sub(newest) as i16) {
            Some(behind @ -2..=0) => self.missed &= !(1 << -behind),
            // It was sent again by a lower layer, too late to be of use.
            Some(-127..0) => {}
            Some(ahead @ 1..=127) => {
                self.missed = self.missed << ahead | ((1 << ahead) - 2);
                self.heard = Some((number, now));
            }
            // The first pulse, or the peer has started this path afresh. It is answered at once.
            _ => (self.heard, self.sent_at) = (Some((number, now)), None),
        }
    }

    fn time_round_trip(&mut self, echoed: u16, held: Duration, now: Duration) {
        let newer = usize::from(self.next_pulse.wrapping_sub(echoed));
        let Some(covered) = self.unechoed.len().checked_sub(newer) else { return };
        let Some(sent_at) = self.unechoed.drain(..covered).next_back() else { return };
        let sample = (now - sent_at).saturating_sub(held).min(MAX_RTT);
        self.rtt = if self.answered_at.is_none() { sample } else { (self.rtt * 7 + sample) / 8 };
        self.answered_at = Some(now);
    }
}
