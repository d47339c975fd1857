//! Copies of what the screens show of a room and of a match, taken once in each frame.

use std::rc::Rc;
use std::time::Duration;

use rustc_hash::FxHashMap;
use stackmates_client::{Client, End, Failure, Match, Stall, StorageError};
use stackmates_identity::PlayerId;
use stackmates_net::{LinkQuality, ServerUrl};
use stackmates_replay::{Header, Log};
use stackmates_room::{Chat, MatchConfig, OccupiedSeat, RoomState};
use stackmates_sim::{Board, Event, Frame, Game, Seat, SeatSet};
use stackmates_text::Name;

use super::RaceSnapshot;
use crate::modes::Mode;
use crate::store::{Cause, Figures, Score};
use crate::verdict::Verdict;

pub struct RoomSnapshot {
    pub me: PlayerId,
    /// The room's state, or `None` until this player has been admitted.
    pub state: Option<RoomState>,
    pub is_owner: bool,
    pub wants_seat: bool,
    pub chat: Rc<Chat>,
    /// Whether the rate limit allows a chat message now.
    pub may_say: bool,
    /// Whether a message to this player's team would reach anyone.
    pub has_team_audience: bool,
    pub may_pause: bool,
    /// The name of the player who may pause and resume the match.
    pub pauser: Option<Name>,
    pub is_listed: bool,
    pub public_url: Option<ServerUrl>,
    /// The route to each player who can be reached.
    pub links: FxHashMap<PlayerId, LinkQuality>,
    /// How many of the other players are connected, and how many there are. `None` without a
    /// server.
    pub progress: Option<(usize, usize)>,
    /// What has blocked entry to the room for several seconds, while the client keeps trying.
    pub obstacle: Option<Failure>,
    /// Why the client has given up.
    pub failure: Option<Failure>,
    /// The path of the match's replay, or why it could not be saved.
    pub replay: Option<Result<String, StorageError>>,
    /// The path of the evidence of a desync, or why it could not be saved.
    pub desync_evidence: Option<Result<String, StorageError>>,
    /// The match in progress, or else the last one.
    pub current: Option<MatchSnapshot>,
    /// How many times a match has been entered. An abandoned match may be entered again.
    pub entries: u32,
}

impl RoomSnapshot {
    /// Takes a snapshot. It reuses `earlier_chat` unless new messages have arrived.
    pub(super) fn new(
        client: &Client,
        (current, entries): (Option<MatchSnapshot>, u32),
        earlier_chat: &mut Rc<Chat>,
        now: Duration,
    ) -> Self {
        let room = client.room();
        if earlier_chat.count() != room.chat().count() {
            *earlier_chat = Rc::new(room.chat().clone());
        }
        let members = room.state().into_iter().flat_map(|state| &state.members).map(|it| it.id);
        let players = current.iter().flat_map(|it| it.config.people()).map(|person| person.1);
        let link = |player| Some((player, client.link(player, now)?));
        Self {
            me: room.me(),
            state: room.state().cloned(),
            is_owner: room.is_mine(),
            wants_seat: room.wants_seat(),
            chat: Rc::clone(earlier_chat),
            may_say: room.may_say(now),
            has_team_audience: room.has_team_audience(),
            may_pause: client.may_pause(),
            pauser: client.pauser().map(|member| member.player_card.name.clone()),
            is_listed: client.is_listed(),
            public_url: client.public_url().cloned(),
            links: members.chain(players).filter_map(link).collect(),
            progress: client.progress(),
            obstacle: client.obstacle(now),
            failure: client.failure().cloned(),
            replay: client.replay().cloned(),
            desync_evidence: client.desync_evidence().cloned(),
            current,
            entries,
        }
    }

    /// Returns this player's seat in the room, unless they only watch.
    pub fn my_seat(&self) -> Option<(Seat, &OccupiedSeat)> {
        self.state.as_ref()?.seat_of(self.me)
    }
}

pub struct MatchSnapshot {
    pub config: MatchConfig,
    pub header: Header,
    /// The state to show, in which each board may be at another frame. Once the match is
    /// decided, it is the deciding frame.
    pub game: Game,
    /// The local boards, including the presses that are still queued for a later frame.
    local_boards: Vec<Board>,
    /// What has happened since the last snapshot.
    pub events: Vec<Event>,
    pub own_seat: Option<Seat>,
    /// The figures of this player's own seat.
    pub figures: Figures,
    /// The seats of all the people at this computer.
    pub local_seats: SeatSet,
    /// The seats that a bot controls for a lost player.
    pub away: SeatSet,
    /// The seats whose boards are shown well behind the clock.
    pub late: SeatSet,
    /// The seats that are out in the confirmed match, which no rollback can change.
    pub surely_out: SeatSet,
    /// For each seat that is surely out, the seat that knocked it out.
    pub out_by: [Option<Seat>; Seat::COUNT],
    pub countdown: Option<Duration>,
    pub stall: Option<Stall>,
    pub has_started: bool,
    /// Whether this player's keys count.
    pub is_playing: bool,
    /// Whether no other computer plays.
    pub is_alone: bool,
    /// Whether any board that is not out is played by a person.
    pub has_person_in_play: bool,
    /// Whether the match was picked up from its recording, after a restart.
    pub is_resumed: bool,
    pub is_fast_forwarding: bool,
    pub is_unrecorded: bool,
    pub rollbacks: u64,
    /// How many frames of each other player are predicted.
    pub rollback_depths: FxHashMap<PlayerId, Frame>,
    /// Once the match is over, how it ended and its whole log.
    pub end: Option<(End, Rc<Log>)>,
}

impl MatchSnapshot {
    pub(super) fn new(
        current: &Match,
        events: Vec<Event>,
        final_log: Option<Rc<Log>>,
        figures: Figures,
        now: Duration,
    ) -> Self {
        let (local_seats, confirmed) = (current.local_seats(), current.log().game());
        let depth = |(_, player, _)| Some((player, current.rollback_depth(player)?));
        let is_decided = current.end() == Some(End::Decided);
        let mut game = if is_decided { confirmed } else { current.game() }.clone();
        if is_decided {
            game.set_view_deliveries(std::iter::empty(), confirmed);
        }
        let board = |seat| if is_decided { confirmed.board(seat) } else { current.board(seat) };
        Self {
            config: current.config().clone(),
            header: current.log().header().clone(),
            game,
            local_boards: local_seats.iter().filter_map(board).cloned().collect(),
            events,
            own_seat: current.own_seat(),
            figures,
            local_seats,
            away: current.away(),
            late: current.late(),
            surely_out: confirmed
                .boards()
                .iter()
                .filter(|it| it.is_out())
                .map(Board::seat)
                .collect(),
            out_by: Seat::ALL.map(|seat| current.log().stats().of(seat).out_by()),
            countdown: current.countdown(),
            stall: current.stall(now),
            has_started: current.has_started(),
            is_playing: current.is_playing(),
            is_alone: current.is_alone(),
            has_person_in_play: current.has_person_in_play(),
            is_resumed: current.is_resumed(),
            is_fast_forwarding: current.is_fast_forwarding(),
            is_unrecorded: current.is_unrecorded(),
            rollbacks: current.rollbacks(),
            rollback_depths: current.config().people().filter_map(depth).collect(),
            end: current.end().zip(final_log),
        }
    }

    /// Returns a snapshot of a practice game, in which nothing is predicted and nobody is awaited.
    pub(super) fn of_practice(
        (config, header): (&MatchConfig, &Header),
        game: &Game,
        seat: Seat,
        events: Vec<Event>,
        figures: Figures,
    ) -> Self {
        Self {
            config: config.clone(),
            header: header.clone(),
            game: game.clone(),
            local_boards: Vec::from_iter(game.board(seat).cloned()),
            events,
            own_seat: Some(seat),
            figures,
            local_seats: SeatSet::from_iter([seat]),
            away: SeatSet::default(),
            late: SeatSet::default(),
            surely_out: game.boards().iter().filter(|it| it.is_out()).map(Board::seat).collect(),
            out_by: Default::default(),
            countdown: None,
            stall: None,
            has_started: true,
            is_playing: true,
            is_alone: true,
            has_person_in_play: true,
            is_resumed: false,
            is_fast_forwarding: false,
            is_unrecorded: true,
            rollbacks: 0,
            rollback_depths: FxHashMap::default(),
            end: None,
        }
    }

    /// Returns the board to show for `seat`.
    pub fn board(&self, seat: Seat) -> Option<&Board> {
        self.local_boards.iter().find(|board| board.seat() == seat).or(self.game.board(seat))
    }

    /// Returns a board unless it is out.
    pub fn living_board(&self, seat: Seat) -> Option<&Board> {
        self.board(seat).filter(|board| !board.is_out())
    }

    /// Returns whether someone at this computer is not out yet.
    pub fn is_anyone_here_in_play(&self) -> bool {
        self.local_boards.iter().any(|board| !board.is_out())
    }

    /// Returns whether too few players are within reach for the match to go on.
    pub fn is_cut_off(&self) -> bool {
        self.stall.is_some_and(|stall| stall.time_left.is_some())
    }

    pub fn verdict(&self, seat: Seat) -> Verdict {
        let decided = self.end.as_ref().filter(|(end, _)| *end == End::Decided);
        decided.map_or(Verdict::Unfinished, |(_, log)| Verdict::of(seat, log))
    }
}

pub struct SoloSnapshot {
    pub mode: Mode,
    pub current: MatchSnapshot,
    /// The game's score so far, as it would be saved.
    pub score: Score,
    /// The splits and the raced run, in a sprint.
    pub race: Option<RaceSnapshot>,
    /// The result, or `None` until the game is over.
    pub result: Option<SoloResult>,
}

/// How a solo game went.
#[derive(Clone)]
pub struct SoloResult {
    pub score: Score,
    pub pieces: u32,
    pub level: u8,
    /// The game's place among the best, from 0.
    pub place: Option<usize>,
    /// Whether the game ended by reaching its goal or time limit, rather than by topping out.
    pub is_finished: bool,
    /// Why the game has no replay.
    pub failure: Option<Cause>,
}

impl SoloResult {
    pub fn is_record(&self) -> bool {
        self.place == Some(0)
    }
}
