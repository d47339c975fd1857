//! Runs a game of practice: a free board, or a replay's match from one of its frames. It can be
//! edited and undone, so it is neither recorded nor counted.

mod fumens;
mod history;
mod play;
mod position;
mod takeover;

use std::time::Duration;

use stackmates_bot::{Bot, Level};
use stackmates_fumen::{EncodeError, Page, Quiz};
use stackmates_identity::{Identity, Incarnation};
use stackmates_replay::Header;
use stackmates_room::{MatchConfig, MatchId, Participant, Player};
use stackmates_sim::{Board, Cell, Event, FPS, Game, Happening, Item, PieceKind, Seat};
use stackmates_text::Name;

pub use self::fumens::{OpenPage, fumen_of};
use self::history::History;
use self::play::Play;
use self::position::{Position, free_setup};
pub use self::takeover::Takeover;
use super::auto_repeat::AutoRepeat;
use super::controller::apply_to_boards;
use super::figure_counter::FigureCounter;
use super::{MatchCommand, MatchSnapshot};
use crate::controls::Handling;

/// How many steps can be undone. A match of several boards keeps fewer, since each is larger.
const MOST_UNDOS: usize = 1000;
const MOST_UNDOS_IN_MATCH: usize = 200;
const FRAME: Duration = Duration::from_nanos(1_000_000_000 / FPS as u64);
/// A longer wait for a frame means that the game was hidden, and may have missed a key's release.
const LONGEST_TICK: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gravity {
    Off,
    /// As in the match that was taken over.
    On,
    Level(u8),
}

/// A change that the player asks for.
#[derive(Clone)]
pub enum PracticeCommand {
    Undo,
    Redo,
    /// Goes back to the position as it was last set up, or else starts a new board.
    Restart,
    NewBoard,
    /// Sets a cell. The cells of one stroke are undone together.
    Paint {
        place: (usize, usize),
        cell: Cell,
        begins_stroke: bool,
    },
    SetPieces(Quiz),
    AddGarbage(u32),
    Land(Item),
    OpenFumen(Vec<Page>),
    /// Goes this many pages on.
    TurnPage(isize),
    SetGravity(Gravity),
    /// Gives every bot this level, or with `None` that of the player whom it replaces.
    SetBotLevel(Option<Level>),
}

pub struct Practice {
    play: Play,
    /// The position at the start of each piece, and after each edit.
    history: History<Position>,
    is_free: bool,
    /// Where a restart leads.
    start: Option<Position>,
    header: Header,
    config: MatchConfig,
    usual_levels: [Level; Seat::COUNT],
    bot_level: Option<Level>,
    gravity: Gravity,
    repeater: AutoRepeat,
    /// The events since the last snapshot.
    events: Vec<Event>,
    played_until: Duration,
}

impl Practice {
    /// Starts a free board, with gravity off.
    pub fn free(seed: u64, (name, avatar): (Name, u8)) -> Self {
        let (seat, setup) = (Seat::ALL[0], free_setup(seed));
        let (names, avatars, recorded_at, recorded_by) = Default::default();
        let mut header = Header { setup, names, avatars, recorded_at, recorded_by };
        (header.names[seat.index()], header.avatars[seat.index()]) = (Some(name), avatar);
        let (game, levels) = (Game::new(&header.setup), Default::default());
        let mut practice = Self::taking_over(Takeover { game, seat, header, levels });
        (practice.is_free, practice.start, practice.gravity) = (true, None, Gravity::Off);
        practice.resume();
        practice
    }

    pub fn taking_over(Takeover { game, seat, header, levels }: Takeover) -> Self {
        let most_undos = if game.boards().len() == 1 { MOST_UNDOS } else { MOST_UNDOS_IN_MATCH };
        let (position, setup) = (Position::new(game, seat), header.setup.clone());
        let (id, host) = (MatchId(setup.seed()), Identity::new([0; 32]).id());
        let mut practice = Self {
            play: Play::new(position.clone(), Vec::new()),
            history: History::new(position.clone(), most_undos),
            is_free: false,
            start: Some(position),
            header,
            config: MatchConfig { id, setup, participants: Default::default(), host },
            usual_levels: levels,
            bot_level: None,
            gravity: Gravity::On,
            repeater: AutoRepeat::new(seat, Handling::default()),
            events: Vec::new(),
            played_until: Duration::ZERO,
        };
        practice.resume();
        practice
    }

    pub fn seat(&self) -> Seat {
        self.play.position.seat
    }

    pub fn game(&self) -> &Game {
        &self.play.position.game
    }

    pub fn board(&self) -> &Board {
        self.play.position.board()
    }

    pub fn page(&self) -> Option<&OpenPage> {
        self.play.position.page.as_ref()
    }

    pub fn gravity(&self) -> Gravity {
        self.gravity
    }

    pub fn bot_level(&self) -> Option<Level> {
        self.bot_level
    }

    /// Returns whether the board is a free one, rather than a seat of a replay.
    pub fn is_free(&self) -> bool {
        self.is_free
    }

    pub fn has_bots(&self) -> bool {
        self.game().boards().len() > 1
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn is_over(&self) -> bool {
        self.play.position.is_over()
    }

    /// Returns whether something would be moving, but waits for the player's next press.
    pub fn is_waiting(&self) -> bool {
        self.play.is_waiting && (self.has_bots() || self.gravity != Gravity::Off)
    }

    /// Returns all the pieces that are known to come, whether drawn or typed.
    pub fn coming(&self) -> impl Iterator<Item = PieceKind> {
        let drawn = self.board().upcoming().iter().map(|shape| shape.kind);
        drawn.chain(self.play.position.script.iter().copied())
    }

    pub fn fumen(&self) -> Result<String, EncodeError> {
        fumen_of(self.board(), &mut self.coming())
    }

    pub fn press(&mut self, command: MatchCommand, now: Duration) {
        self.play.position.count_command(command);
        apply_to_boards(command, std::slice::from_mut(&mut self.repeater), &mut self.play, now);
        self.catch_up(now);
    }

    /// Lets go of every key, and stops time until the next press.
    pub fn pause(&mut self) {
        self.repeater.release_all();
        self.play.is_waiting = true;
    }

    /// `seed` is for a new board.
    pub fn apply(&mut self, command: PracticeCommand, seed: u64) {
        use PracticeCommand::*;
        // An edit to a game that is over applies to its last position. A fumen that blocks
        // the first piece has none.
        if self.is_over()
            && matches!(command, Paint { .. } | SetPieces(_) | AddGarbage(_) | Land(_))
        {
            if self.start.as_ref().is_some_and(Position::is_over) {
                return;
            }
            self.apply(Undo, seed);
        }
        let mut next = self.play.position.clone();
        let report = &mut |event| self.events.push(event);
        match command {
            Undo => self.history.undo(),
            Redo if !self.history.can_redo() => return self.repeater.release_all(),
            Redo => self.history.redo(),
            Restart => {
                let start = self.start.clone().unwrap_or_else(|| Position::empty(seed));
                self.history.push(Position { counter: FigureCounter::default(), ..start })
            }
            NewBoard => {
                self.start = None;
                self.history.push(Position::empty(seed));
            }
            Paint { place, cell, begins_stroke } => {
                next.edit(report, |editor| editor.paint(place, cell));
                self.restart_at(&next);
                if begins_stroke { self.history.push(next) } else { self.history.present = next }
            }
            SetPieces(pieces) => {
                next.set_pieces(pieces);
                self.set_up(next);
            }
            AddGarbage(rows) => {
                next.edit(report, |editor| editor.add_garbage(rows));
                self.history.push(next);
            }
            Land(item) => {
                next.edit(report, |editor| editor.land(item));
                self.history.push(next);
            }
            OpenFumen(pages) => {
                self.set_up(Position::of_page(OpenPage { pages: pages.into(), index: 0 }, seed))
            }
            TurnPage(step) => match next.page.and_then(|page| page.turned(step)) {
                Some(page) => self.set_up(Position::of_page(page, seed)),
                None => return,
            },
            SetGravity(gravity) => {
                self.gravity = gravity;
                return self.play_from(next);
            }
            SetBotLevel(level) => {
                self.bot_level = level;
                return self.play_from(next);
            }
        }
        self.resume();
    }

    /// Repeats held keys, and plays the frames that are due.
    pub fn advance(&mut self, handling: Handling, now: Duration) {
        if now > self.played_until + LONGEST_TICK {
            self.pause();
        }
        self.repeater.handling = handling;
        self.repeater.press_due_repeats(&mut self.play, now);
        if self.repeater.is_soft_dropping() {
            self.play.position.counter.soft_drop();
        }
        self.catch_up(now);
        while !self.play.is_waiting && !self.is_over() && self.played_until + FRAME <= now {
            self.played_until += FRAME;
            self.play.step();
            self.catch_up(now);
        }
        if self.play.is_waiting || self.is_over() {
            self.played_until = now;
        }
    }

    pub fn snapshot(&mut self) -> MatchSnapshot {
        let events = std::mem::take(&mut self.events);
        MatchSnapshot::of_practice(
            (&self.config, &self.header),
            self.game(),
            self.seat(),
            events,
            self.play.position.counter.figures(),
        )
    }

    fn set_up(&mut self, position: Position) {
        self.restart_at(&position);
        self.history.push(position);
    }

    /// A takeover always restarts at its frame of the replay.
    fn restart_at(&mut self, position: &Position) {
        if self.is_free {
            self.start = Some(position.clone());
        }
    }

    fn resume(&mut self) {
        self.play_from(self.history.present.clone());
    }

    /// Goes on from `position`, with the chosen gravity and with bots that have no plans yet.
    fn play_from(&mut self, mut position: Position) {
        position.edit(&mut drop, |editor| {
            editor.set_gravity(self.gravity != Gravity::Off);
            match self.gravity {
                Gravity::Level(level) => editor.set_level(level),
                Gravity::Off if self.is_free => editor.set_level(1),
                Gravity::Off | Gravity::On => {}
            }
        });
        let mut bots = Vec::new();
        for seat in self.config.setup.seats().iter() {
            let level = self.bot_level.unwrap_or(self.usual_levels[seat.index()]);
            let is_own = seat == position.seat;
            bots.extend((!is_own).then(|| (seat, Bot::new(seat, level, self.config.id.0))));
            let player = if is_own {
                Player::Person(self.config.host, Incarnation(0))
            } else {
                Player::Bot(level)
            };
            let (name, avatar) =
                (self.header.names[seat.index()].clone(), self.header.avatars[seat.index()]);
            self.config.participants[seat.index()] =
                name.map(|name| Participant { player, name, avatar, tally: None });
        }
        self.repeater.release_all();
        self.play = Play::new(position, bots);
    }

    /// Notes the end of a piece in the history, before a buffered key can act on the next one.
    fn catch_up(&mut self, now: Duration) {
        while let Some(event) = self.play.events.pop_front() {
            if event.seat == self.seat() {
                self.play.position.count_event(event.what);
            }
            if event.seat == self.seat() && matches!(event.what, Happening::Locked { .. }) {
                self.play.position.follow_pages();
                self.history.push(self.play.position.clone());
            }
            self.repeater.handle_event(event, &mut self.play, now);
            self.events.push(event);
        }
        // Undo must lead to the piece that was falling when something else ended the game.
        if self.is_over() && !self.history.present.is_over() {
            self.history.push(self.play.position.clone());
        }
    }
}
