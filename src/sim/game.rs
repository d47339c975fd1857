//! A whole match: every board, what travels between them, and the result.

use std::fmt;

use super::board::World;
use super::checksum::Checksum;
use super::post::{Parcel, Post};
use super::{
    Action, Board, Cargo, Event, FPS, Frame, Inputs, Landing, MAX_FRAMES, Rules, Seat, SeatSet,
    Setup, TRAVEL_FRAMES,
};

/// How a match was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// These seats won, the knocked-out ones among them included.
    Win(SeatSet),
    /// Nobody won.
    Draw,
}

/// What one frame has to tell every board, once it has travelled.
#[derive(Clone, Copy, Debug, Default)]
struct News {
    out: SeatSet,
    /// The frame's last request to pause or to resume.
    pause: Option<bool>,
}

/// The state of a match.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    boards: Vec<Board>,
    post: Post,
    /// A ring, by frame.
    news: [News; TRAVEL_FRAMES as usize],
    living: SeatSet,
    paused: bool,
    frame: Frame,
    /// Frames outside pauses.
    clock: Frame,
    /// With the number of frames that it took.
    verdict: Option<(Outcome, Frame)>,
}

impl Game {
    /// The state before the first frame.
    pub fn new(setup: &Setup) -> Self {
        let (rules, sides) = (*setup.rules(), setup.sides());
        let largest_side = sides.iter().map(|side| side.1.len()).max().unwrap_or(1);
        let mut post = Post::new(&rules, setup.entrants().len());
        let living = setup.seats();
        let mut world =
            World { rules: &rules, clock: 0, living, post: &mut post, report: &mut drop };
        let boards = setup.entrants().iter().map(|&entrant| {
            let side = sides.iter().find(|side| side.1.contains(entrant.seat));
            let allies = side.expect("every entrant is on a side").1;
            let draw = Some(rules.draw);
            let mut board = Board::new(&rules, setup.seed(), entrant, allies, largest_side, draw);
            board.spawn_next(&mut world);
            board
        });
        let boards = boards.collect();
        let news = [News::default(); TRAVEL_FRAMES as usize];
        Self { rules, boards, post, news, living, paused: false, frame: 0, clock: 0, verdict: None }
    }

    /// Plays one frame and reports what happens in it, in order.
    pub fn step(&mut self, inputs: &Inputs, mut report: impl FnMut(Event)) {
        self.play_frame(inputs, &mut report);
    }

    /// How many frames have been played.
    pub fn frame(&self) -> Frame {
        self.frame
    }

    /// The boards, in the order of their seats.
    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    /// The board of `seat`, if that seat is in the match.
    pub fn board(&self, seat: Seat) -> Option<&Board> {
        self.boards.iter().find(|board| board.seat() == seat)
    }

    /// The result, from the deciding frame on. Boards play on until that news has travelled.
    pub fn outcome(&self) -> Option<Outcome> {
        self.verdict.map(|verdict| verdict.0)
    }

    /// A checksum of the whole state, the same on every machine and in every release.
    pub fn checksum(&self) -> u64 {
        Checksum::of(|sum| {
            let (outcome, decided_at) = match self.verdict {
                None => (0, 0),
                Some((Outcome::Draw, frame)) => (u8::MAX, frame),
                Some((Outcome::Win(seats), frame)) => (seats.bits(), frame),
            };
            sum.numbers([self.frame, self.clock, decided_at]);
            sum.bytes(&[outcome, self.living.bits(), self.paused.into()]);
            sum.list(&self.news, |news| {
                news.out.bits() | news.pause.map_or(0, |pause| 1 + u8::from(pause)) << 6
            });
            self.post.sum(sum);
            self.boards.iter().for_each(|board| board.sum(sum));
        })
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn clock(&self) -> Frame {
        self.clock
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.paused
    }

    /// The seats that every board still takes to be in play.
    pub(crate) fn living(&self) -> SeatSet {
        self.living
    }

    pub(crate) fn parcels(&self) -> &[Parcel] {
        &self.post.parcels
    }

    /// Does to `board`, a copy of one of these, what `action` is going to do in the next frame.
    pub(crate) fn foresee(&self, board: &mut Board, action: Action, report: &mut dyn FnMut(Event)) {
        if !self.paused && !self.is_over() {
            let (Self { rules, clock, living, .. }, post) = (self, &mut Post::new(&self.rules, 1));
            board.act(action, &mut World { rules, clock: *clock, living: *living, post, report });
        }
    }

    /// Whether the result has reached every board.
    fn is_over(&self) -> bool {
        self.verdict.is_some_and(|(_, decided_at)| self.frame + 1 >= decided_at + TRAVEL_FRAMES)
    }

    fn play_frame(&mut self, inputs: &Inputs, report: &mut dyn FnMut(Event)) {
        let (slot, is_over) = ((self.frame % TRAVEL_FRAMES) as usize, self.is_over());
        self.frame += 1;
        if is_over {
            return;
        }
        let arrived = self.news[slot];
        self.living = self.living.without(arrived.out);
        self.paused = arrived.pause.unwrap_or(self.paused);

        let mut news = News::default();
        let already_under_way = self.post.parcels.len();
        let Self { rules, boards, post, clock, living, paused, .. } = self;
        let mut world = World { rules, clock: *clock, living: *living, post, report };
        for board in boards.iter_mut() {
            for action in inputs[board.seat().index()].actions() {
                if matches!(action, Action::Pause | Action::Resume) {
                    news.pause = Some(action == Action::Pause);
                }
                if !*paused || action == Action::Resign {
                    board.act(action, &mut world);
                }
            }
            if !*paused {
                board.pass_frame(&mut world);
            }
        }
        if !*paused {
            decide_swaps(boards, world.post, already_under_way);
            deliver(boards, &mut world);
            *clock += 1;
            if floor_rises(rules, *clock) {
                boards.iter_mut().for_each(|board| board.raise_floor(&mut world));
            }
        }

        news.out = self.boards.iter().filter(|board| board.is_out()).map(Board::seat).collect();
        self.news[slot] = news;
        let time_is_up = self.frame >= MAX_FRAMES
            || self.rules.time_limit_s.is_some_and(|limit| self.clock >= limit * FPS);
        if self.verdict.is_none() {
            let judged = || (time_is_up || !news.out.is_empty()).then(|| self.judge(time_is_up))?;
            self.verdict = self.race_result().or_else(judged).map(|outcome| (outcome, self.frame));
        }
    }

    fn race_result(&self) -> Option<Outcome> {
        let goal = self.rules.line_goal?;
        let mut sides =
            self.boards.iter().filter(|board| board.lines() >= goal.into()).map(Board::allies);
        let first = sides.next()?;
        Some(if sides.all(|side| side == first) { Outcome::Win(first) } else { Outcome::Draw })
    }

    fn judge(&self, time_is_up: bool) -> Option<Outcome> {
        let mut sides = self.boards.iter().filter(|board| !board.is_out()).map(Board::allies);
        let Some(first) = sides.clone().next() else { return Some(Outcome::Draw) };
        if sides.clone().all(|side| side == first) {
            return Some(Outcome::Win(first));
        }
        if !time_is_up {
            return None;
        }
        let total = |side: SeatSet| -> u64 {
            side.iter().filter_map(|seat| self.board(seat)).map(|b| u64::from(b.score())).sum()
        };
        let best = sides.clone().max_by_key(|&side| total(side))?;
        let tied = sides.any(|side| side != best && total(side) == total(best));
        Some(if tied { Outcome::Draw } else { Outcome::Win(best) })
    }
}

fn floor_rises(rules: &Rules, clock: Frame) -> bool {
    rules.sudden_death.is_some_and(|rule| {
        let since = clock.checked_sub(rule.from_s * FPS);
        since.is_some_and(|since| since.is_multiple_of(rule.every_s * FPS))
    })
}

fn index_of(boards: &[Board], seat: Seat) -> usize {
    boards.iter().position(|board| board.seat() == seat).expect("parcels go between entrants")
}

/// Settles the swaps used in this frame, after every board has stepped.
fn decide_swaps(boards: &[Board], post: &mut Post, first_new: usize) {
    for parcel in &mut post.parcels[first_new..] {
        let Cargo::Swap(swap) = &mut parcel.cargo else { continue };
        let [user, target] = [parcel.from, parcel.to].map(|seat| &boards[index_of(boards, seat)]);
        swap.landing = target.reception(parcel.from);
        if swap.landing == Landing::Worked {
            swap.cells = [user, target].map(|board| {
                post.stacks.extend_from_slice(board.stack().cells());
                board.stack().cells().len()
            });
        }
    }
}

fn deliver(boards: &mut [Board], world: &mut World) {
    if world.post.parcels.first().is_none_or(|parcel| parcel.lands_at > world.clock) {
        return;
    }
    // Nothing that lands sends anything, and an empty post holds no memory.
    let mut unused = Post::new(world.rules, 0);
    let World { rules, clock, living, .. } = *world;
    let mut landing_world = World { rules, clock, living, post: &mut unused, report: world.report };
    world.post.deliver(clock, |Parcel { from, to, cargo, .. }, stacks| {
        let (world, target) = (&mut landing_world, &mut boards[index_of(boards, to)]);
        match cargo {
            Cargo::Rows(rows) => target.land_attack(from, rows, world),
            Cargo::Item(item) => target.land_item(item, from, world),
            Cargo::Swap(swap) => {
                let (for_target, for_user) = stacks.split_at(swap.cells[0]);
                target.land_swap(from, swap.landing, for_target, world);
                if swap.landing == Landing::Worked {
                    boards[index_of(boards, from)].land_swap_return(for_user, world);
                }
            }
        }
    });
}

/// A dump for people to read and compare. Its layout may change.
impl fmt::Display for Game {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "frame {}, checksum {:016x}", self.frame, self.checksum())?;
        for board in &self.boards {
            writeln!(out, "\nseat {}, checksum {:016x}", board.seat().number(), board.checksum())?;
            board.stack().text_rows().iter().try_for_each(|row| writeln!(out, "  {row}"))?;
        }
        writeln!(out, "\n{self:#?}")
    }
}

#[cfg(test)]
impl Game {
    pub(crate) fn give(&mut self, seat: Seat, item: super::Item) {
        self.rig(seat, |board, _| board.give(item));
    }

    /// Changes a board behind the rules' back.
    pub(super) fn rig(&mut self, seat: Seat, change: impl FnOnce(&mut Board, &mut World)) {
        let Self { rules, boards, post, clock, living, .. } = self;
        let index = index_of(boards, seat);
        change(
            &mut boards[index],
            &mut World { rules, clock: *clock, living: *living, post, report: &mut drop },
        );
    }
}
