//! One epoch's ggrs session, and the exchange of inputs that feeds it.

use std::time::Duration;

use ggrs::{
    DesyncDetection, GgrsEvent, GgrsRequest, P2PSession, PlayerType, SessionBuilder, SessionState,
};

use super::ggrs_wire::Wire;
use super::message::InputPacket;
use crate::room::epoch::{Epoch, Ledger, WINDOW};
use crate::sim::{Board, Event, Frame, Game, Input, Inputs, Seat, SeatSet};

/// More packets than this fill SCTP's congestion window on a long, lossy link.
const SEND_EVERY: Duration = Duration::from_millis(50);
const CHECKSUM_EVERY: Frame = 20;
/// The frames over which a lead is averaged.
const LEAD_SMOOTHING: f32 = 20.0;

/// How a peer trades delay against rollbacks and packets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuning {
    pub(crate) input_delay: Frame,
    window: Frame,
    every_packet: bool,
}

impl Tuning {
    /// How the game plays.
    pub const IMMEDIATE: Self = Self { input_delay: 0, window: WINDOW, every_packet: false };
    /// The settings of ggrs's own example, for benchmarks to compare with.
    pub(crate) const BASELINE: Self = Self { input_delay: 2, window: 8, every_packet: true };
}

struct Config;

impl ggrs::Config for Config {
    /// A ggrs player is a member, with all the seats that it feeds.
    type Input = Inputs;
    type InputPredictor = ggrs::PredictDefault;
    type State = Game;
    type Address = usize;
}

#[derive(Clone, Copy, Default)]
struct Link {
    acknowledged: Frame,
    /// How far each side runs ahead of what it holds from the other.
    own_lead: f32,
    their_lead: i8,
}

/// What one frame's advance did besides.
#[derive(Default)]
pub(super) struct Advance {
    /// The first frame that was played again, if any was.
    pub rolled_back_to: Option<Frame>,
    /// The seats whose boards were different after that.
    pub corrected: SeatSet,
    /// The number of frames after which a peer's checksum differed.
    pub desync: Option<Frame>,
    pub events: Vec<(Frame, Event)>,
}

pub(super) struct Session {
    ggrs: P2PSession<Config>,
    wire: Wire,
    pub ledger: Ledger,
    /// This peer's index among the members.
    pub own: usize,
    cut: Frame,
    tuning: Tuning,
    links: Vec<Link>,
    send_at: Duration,
}

impl Session {
    pub fn new(epoch: &Epoch, own: usize, ledger: Ledger, tuning: Tuning) -> Self {
        let (members, wire) = (epoch.members.len(), Wire::new(epoch.members.len()));
        let builder = SessionBuilder::<Config>::new()
            // ggrs counts the frame that it refuses to play.
            .with_max_prediction_window(tuning.window as usize + 1)
            .with_desync_detection_mode(DesyncDetection::On { interval: CHECKSUM_EVERY })
            .with_disconnect_timeout(Duration::from_secs(365 * 24 * 3600))
            .with_num_players(members);
        let builder = (0..members).fold(builder, |builder, member| {
            let kind = if member == own { PlayerType::Local } else { PlayerType::Remote(member) };
            builder?.add_player(kind, member)
        });
        let ggrs = builder.and_then(|builder| builder.start_p2p_session(wire.clone()));
        let mut ggrs = ggrs.expect("a sound epoch makes a valid session");
        while ggrs.current_state() != SessionState::Running {
            ggrs.poll_remote_clients();
        }
        let links = vec![Link { acknowledged: ledger.held(own), ..Link::default() }; members];
        Self { ggrs, wire, ledger, own, cut: epoch.cut(), tuning, links, send_at: Duration::ZERO }
    }

    /// The other members' indices.
    pub fn others(&self) -> impl Iterator<Item = usize> + use<> {
        let own = self.own;
        (0..self.links.len()).filter(move |&member| member != own)
    }

    /// Whether `game` is still short of this peer's inputs from before the epoch.
    pub fn is_behind_itself(&self, game: &Game) -> bool {
        game.frame() + self.tuning.input_delay < self.ledger.held(self.own)
    }

    pub fn can_advance(&self, game: &Game) -> bool {
        game.frame() < self.ledger.confirmed() + self.tuning.window
    }

    /// The frames by which this peer is ahead of the others. Over all peers these add up to nothing.
    pub fn frames_ahead(&self) -> f32 {
        let ahead = |link: Link| (link.own_lead.round() - f32::from(link.their_lead)) / 2.0;
        let sum: f32 = self.others().map(|member| ahead(self.links[member])).sum();
        sum / self.others().count().max(1) as f32
    }

    /// Corrects what was predicted wrongly, then plays one new frame. It needs [`Self::can_advance`].
    pub fn advance(
        &mut self,
        game: &mut Game,
        mut own_inputs: impl FnMut(&Game) -> Inputs,
    ) -> Advance {
        let (frame, cut) = (game.frame(), self.cut);
        while self.ledger.held(self.own) <= frame + self.tuning.input_delay {
            self.ledger.push(self.own, &own_inputs(game));
        }
        for member in self.others() {
            let held = self.ledger.held(member);
            self.wire.feed(
                member,
                held - cut,
                |f| self.ledger.inputs_of(member, cut + f),
                frame - cut,
            );
            let lead = &mut self.links[member].own_lead;
            *lead += (frame as f32 - held as f32 - *lead) / LEAD_SMOOTHING;
        }
        let added = self.ggrs.add_local_input(self.own, self.ledger.inputs_of(self.own, frame));
        let requests =
            added.and_then(|()| self.ggrs.advance_frame()).expect("the session is running");

        let mut advance = Advance::default();
        let mut predicted: Option<Game> = None;
        for request in requests {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, Some(game.clone()), Some(game.checksum().into()));
                }
                GgrsRequest::LoadGameState { cell, .. } => {
                    predicted = Some(std::mem::replace(game, cell.load().expect("it was saved")));
                    advance.rolled_back_to = Some(game.frame());
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    if let Some(predicted) = predicted.take_if(|_| game.frame() == frame) {
                        advance.corrected = differing_boards(&predicted, game);
                    }
                    let of_seat = |seat: Seat| {
                        inputs.iter().fold(0, |all, one| all | u32::from(one.0[seat.index()]))
                    };
                    let played = game.frame();
                    game.step(&Seat::ALL.map(of_seat).map(Input::from), |event| {
                        advance.events.push((played, event))
                    });
                }
            }
        }
        for event in self.ggrs.events() {
            if let GgrsEvent::DesyncDetected { frame, .. } = event {
                advance.desync = Some(cut + frame as Frame);
            }
        }
        advance
    }

    pub fn receive(&mut self, member: usize, packet: &InputPacket) {
        let own_frames = self.ledger.held(self.own);
        self.ledger.receive(member, &packet.run, self.own);
        let link = &mut self.links[member];
        link.acknowledged = link.acknowledged.max(packet.held.min(own_frames));
        link.their_lead = packet.lead;
        if let Some(checksum) = packet.checksum.filter(|sum| sum.0 <= own_frames - self.cut) {
            self.wire.feed_checksum(member, checksum);
        }
    }

    /// The packets that are due, each with its member.
    pub fn packets(
        &mut self,
        (tag, epoch): ([u8; 2], u32),
        now: Duration,
    ) -> Vec<(usize, InputPacket)> {
        let is_due = now >= self.send_at;
        if is_due {
            self.send_at = (self.send_at + SEND_EVERY).max(now + SEND_EVERY / 2);
        } else if !self.tuning.every_packet {
            return Vec::new();
        }
        let mut packets = Vec::new();
        for member in self.others() {
            let (link, sent) = (self.links[member], self.wire.take_sent(member));
            let packet = InputPacket {
                tag,
                epoch,
                held: self.ledger.held(member),
                lead: link.own_lead.round() as i8,
                checksum: sent.checksum,
                run: self.ledger.run_since(self.own, link.acknowledged),
            };
            let copies = if self.tuning.every_packet { sent.packets.max(is_due.into()) } else { 1 };
            packets.extend(std::iter::repeat_n((member, packet), copies));
        }
        packets
    }
}

pub(super) fn differing_boards(a: &Game, b: &Game) -> SeatSet {
    let pairs = a.boards().iter().zip(b.boards());
    pairs.filter(|(a, b)| a.checksum() != b.checksum()).map(|pair| Board::seat(pair.0)).collect()
}
