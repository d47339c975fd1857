//! `stackmates bot`: plays or watches one match in a room, with no window.

use std::fs::OpenOptions;
use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use clap::Args;
use stackmates_signaling::RoomCode;

use super::options::{self, RuleFlags};
use super::record;
use super::report::{Report, note};
use crate::locale::{Language, Strings, Text};
use crate::session::{ClientBuilder, RecordTo};
use crate::store::files::with_path;
use crate::store::{BotSeat, DataDir, KeySlot};
use stackmates_bot::tbp::{self, CommandLine, OutsideBot, Timing};
use stackmates_bot::{Bot, Level};
use stackmates_client::{Client, End, Failure, Match};
use stackmates_net::{Destination, JoinError, ServerUrl, WebRtc};
use stackmates_room::{RoomState, SeatRequest, Waiting};
use stackmates_sim::{Action, GameMode, Happening, SeatSet, Team};
use stackmates_text::{ChatText, Name};

const TICK: Duration = Duration::from_millis(4);
/// A request that the room's owner has not granted within this time is sent again.
const REQUEST_RETRY_INTERVAL: Duration = Duration::from_millis(500);
/// A shorter wait than this is not reported.
const MIN_REPORTED_WAIT: Duration = Duration::from_secs(1);
/// With this thinking time, an outside bot answers before the previous piece is due to drop.
const OUTSIDE_TIMING: Timing = Timing { thinking: Duration::from_millis(150), waits: false };

#[derive(Args)]
pub struct Options {
    /// The signaling server, like ws://192.168.1.20:3536
    #[arg(long, value_name = "URL")]
    server: ServerUrl,

    /// The room's code
    #[arg(long, value_name = "CODE", value_parser = RoomCode::from_pasted)]
    room: RoomCode,

    /// Make the room if it is absent
    #[arg(long)]
    create: bool,

    /// The name to show
    #[arg(long, default_value = "Bot")]
    name: Name,

    /// a, b, c or free
    #[arg(long, default_value = "free", value_parser = options::team)]
    team: Team,

    /// How well and how fast to play
    #[arg(long, default_value = "normal", ignore_case = true, value_parser = super::options::level_parser())]
    level: Level,

    /// Let this program play, by the Tetris Bot Protocol
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["level", "spectate"])]
    tbp: Option<CommandLine>,

    /// Get ready only once this many are seated
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=6))]
    players: u8,

    /// Watch the match instead of taking a seat
    #[arg(long)]
    spectate: bool,

    #[command(flatten)]
    rules: RuleFlags,

    /// The match's seed, if this bot owns the room [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Say this in the chat when the match starts
    #[arg(long, value_name = "TEXT")]
    say: Option<ChatText>,

    /// Write the replay here instead of into the data folder
    #[arg(long, value_name = "FILE_OR_DIR")]
    record: Option<PathBuf>,

    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

/// What has been done and reported so far.
#[derive(Default)]
struct Progress {
    members: Option<Vec<String>>,
    has_team: bool,
    /// The last request to the owner, and when to repeat it.
    last_request: Option<(SeatRequest, Duration)>,
    has_autopilot: bool,
    has_started: bool,
    away: SeatSet,
    /// The outside bot, which is shared with the match's autopilot.
    outside: Option<Arc<Mutex<OutsideBot>>>,
    has_lost_seat: bool,
    /// What the match is waiting for, and when to report that, unless it has been reported.
    waiting: (Option<String>, Option<Duration>),
    has_reported_replay_error: bool,
    has_reported_obstacle: bool,
}

fn lock(bot: &Mutex<OutsideBot>) -> MutexGuard<'_, OutsideBot> {
    bot.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn run(options: Options, data: &DataDir) -> Result<()> {
    options.rules.note_unused();
    let record_to = options.record.as_deref().map(record::target).transpose()?;
    if let Some(RecordTo::File(path)) = &record_to {
        OpenOptions::new().append(true).create(true).open(path).map_err(with_path(path))?;
    }
    let interrupted = crate::interrupts::catch(|| {})?;
    let start = |command| OutsideBot::start(command, &options.rules.rules(), OUTSIDE_TIMING);
    let outside = options.tbp.as_ref().map(start).transpose().context(options::CANNOT_PLAY)?;

    let destination =
        Destination::new(options.server.clone(), options.room.clone(), options.create);
    let builder = ClientBuilder {
        wants_seat: !options.spectate,
        first_seed: options.seed,
        record_to,
        ..ClientBuilder::new(options.name.clone(), options.rules.rules())
    };
    let seat =
        BotSeat { name: options.name.clone(), room: options.room.to_string(), team: options.team };
    let (transport, key) = (WebRtc::join(destination.clone()), KeySlot::claim_for_bot(data, &seat));
    let (mut client, start) = (builder.enter(Box::new(transport), data, key), Instant::now());
    let outside = outside.map(|bot| Arc::new(Mutex::new(bot)));
    let mut progress = Progress { outside, ..Progress::default() };
    let mut played = Ok(false);
    while matches!(played, Ok(false)) && !interrupted.load(Ordering::Relaxed) {
        std::thread::sleep(TICK);
        client.tick(start.elapsed());
        if let Some(failure) = client.failure() {
            let text = Strings::new(Language::ENGLISH).failure(failure, &destination);
            bail!("{text}{}", technical_detail(failure));
        }
        if let Some(obstacle) = client.obstacle(start.elapsed())
            && !std::mem::replace(&mut progress.has_reported_obstacle, true)
        {
            let strings = Strings::new(Language::ENGLISH);
            note(&strings.with(Text::ConnectingStill, strings.failure(&obstacle, &destination)));
        }
        played = progress.update(&mut client, &options, start.elapsed());
    }

    client.leave(start.elapsed());
    while !client.has_left(start.elapsed()) {
        client.tick(start.elapsed());
        std::thread::sleep(TICK);
    }
    if !played? {
        report_ending(&client, options.json)?;
    }
    match (client.desync_evidence(), client.replay()) {
        (Some(Ok(place)), _) => {
            bail!("the match went out of sync; its log and state are in {place}")
        }
        (Some(Err(error)), _) => {
            bail!("the match went out of sync, and saving its state failed: {error}")
        }
        (None, Some(Err(error))) => bail!("the replay could not be written: {error}"),
        (None, _) if progress.has_lost_seat => bail!("the outside bot did not finish its match"),
        (None, _) => Ok(()),
    }
}

impl Progress {
    /// Reacts to the current state of the room and the match. Returns whether the match has ended.
    fn update(&mut self, client: &mut Client, options: &Options, now: Duration) -> Result<bool> {
        let Some(state) = client.room().state() else { return Ok(false) };
        let members: Vec<_> = state
            .seated()
            .map(|(_, occupied)| state.player_card(occupied).name.to_string())
            .collect();
        if self.members.as_ref() != Some(&members) {
            Report::Room { members: self.members.insert(members) }.print(options.json)?;
        }
        if self.outside.is_some() && client.current().is_none() {
            tbp::check_rules(&state.rules).context(options::CANNOT_PLAY)?;
        }
        self.report_wait(waiting_for(state, options).filter(|_| client.current().is_none()), now);
        if let Some(Err(error)) = client.replay().filter(|_| !self.has_reported_replay_error) {
            self.has_reported_replay_error = true;
            note(&format!("the replay cannot be written: {error}"));
        }
        let may_pause = client.may_pause();
        let Some(current) = client.current_mut() else {
            self.get_ready(client, options, now);
            return Ok(false);
        };
        self.start_autopilot(current, options.level);
        // A pause would otherwise last forever if the player who paused has left.
        if may_pause && current.game().is_paused() {
            current.press(Action::Resume);
        }
        if std::mem::replace(&mut self.away, current.away()) != current.away() {
            let away: Vec<_> =
                current.away().iter().map(|seat| current.log().header().name(seat)).collect();
            note(&format!("the players have changed; controlled by bots: [{}]", away.join(", ")));
        }
        // The network benchmark compares the times of these log lines between players.
        for lock in current.take_events().filter(|it| matches!(it.what, Happening::Locked { .. })) {
            tracing::debug!(seat = lock.seat.number(), "a piece locks");
        }
        if current.has_started() && !self.has_started {
            self.has_started = true;
            Report::Started.print(options.json)?;
            options.say.clone().map(|text| client.room_mut().say(text, false, now));
        }
        report_ending(client, options.json)
    }

    fn report_wait(&mut self, reason: Option<String>, now: Duration) {
        if reason != self.waiting.0 {
            self.waiting = (reason, Some(now + MIN_REPORTED_WAIT));
        }
        if let (Some(reason), due) = &mut self.waiting
            && due.take_if(|due| now >= *due).is_some()
        {
            note(&format!("waiting for {reason}"));
        }
    }

    fn start_autopilot(&mut self, current: &mut Match, level: Level) {
        if let Some(seat) = current.own_seat().filter(|_| !self.has_autopilot) {
            self.has_autopilot = true;
            let mut bot = Bot::new(seat, level, current.config().setup.seed());
            current.set_autopilot(match self.outside.clone() {
                Some(outside) => Box::new(move |game| lock(&outside).input(game, seat)),
                None => Box::new(move |game| bot.input(game)),
            });
        }
        if let Some(outside) = self.outside.as_ref().filter(|_| !self.has_lost_seat)
            && let Some(fault) = lock(outside).fault()
        {
            self.has_lost_seat = true;
            note(&format!("the outside bot loses its seat: {fault}"));
        }
    }

    fn get_ready(&mut self, client: &mut Client, options: &Options, now: Duration) {
        let Some((state, (seat, occupied))) = client.room().state().zip(client.room().my_seat())
        else {
            return;
        };
        self.has_team |= occupied.team == options.team;
        let (round, is_time) = (state.round, state.seated().count() >= options.players.into());
        let request = match self.has_team {
            false => SeatRequest::Team(seat, options.team),
            true if occupied.ready != is_time => SeatRequest::Ready { ready: is_time, round },
            true => return,
        };
        if self.last_request.is_none_or(|(last, again_at)| last != request || now >= again_at) {
            self.last_request = Some((request, now + REQUEST_RETRY_INTERVAL));
            client.room_mut().request(request);
        }
    }
}

/// Returns what only someone at a command line can use, to follow the message that a player gets.
fn technical_detail(failure: &Failure) -> String {
    match failure.of_joining() {
        Some(JoinError::Unreachable(cause)) => format!(" The cause is: {cause}"),
        Some(JoinError::Untrusted) => " For a private authority, give --ca-file.".into(),
        Some(JoinError::NoMulticast) => {
            " On Linux, this adds the multicast route that WebRTC needs: ip route add 224.0.0.0/4 dev lo".into()
        }
        _ => String::new(),
    }
}

fn waiting_for(state: &RoomState, options: &Options) -> Option<String> {
    let (seated, wanted) = (state.seated().count(), usize::from(options.players));
    Some(match state.waiting()? {
        Waiting::ForTheMatch => "the match that is on".into(),
        _ if seated < wanted => {
            format!("more players in room {}: {seated} of {wanted} are seated", options.room)
        }
        Waiting::ForASecondTeam => {
            let who = if state.rules.mode == GameMode::Coop { "a teammate" } else { "an opponent" };
            format!("{who} to join room {}", options.room)
        }
        Waiting::ForEdit(id) => format!("{} to finish an edit", state.member(id)?.player_card.name),
        Waiting::ForReady(seats) => {
            let seated_players = seats.iter().filter_map(|seat| state.seat(seat));
            let names = Vec::from_iter(
                seated_players.map(|occupied| state.player_card(occupied).name.as_str()),
            );
            format!("{} to get ready", names.join(", "))
        }
    })
}

/// Prints the result if the match has ended, and returns whether it has.
fn report_ending(client: &Client, json: bool) -> Result<bool> {
    let Some((current, end)) = client.current().and_then(|current| Some((current, current.end()?)))
    else {
        return Ok(false);
    };
    if end == End::Abandoned {
        note(
            "the match was abandoned: this player left, or too few of the others came back in time",
        );
    }
    Report::Ended { ending: &current.log().ending(), net: Some(current.net_stats()) }
        .print(json)?;
    Ok(true)
}
