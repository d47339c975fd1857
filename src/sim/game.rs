//! A whole match: every board, and the order of things within a frame.

use super::board::World;
use super::checksum::Checksum;
use super::outcome;
use super::post::{Parcel, Post};
use super::{
    Action, Board, Cargo, Cell, Event, FPS, Frame, Inputs, Landing, MAX_FRAMES, Outcome, Rules,
    Seat, SeatSet, Setup, TRAVEL_FRAMES,
};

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
        let living = setup.seats();
        let mut world = World { rules: &rules, clock: 0, living, post: None, report: &mut drop };
        let boards = setup.entrants().iter().map(|&entrant| {
            let side = sides.iter().find(|side| side.1.contains(entrant.seat));
            let allies = side.expect("every entrant is on a side").1;
            let draw = Some(rules.draw);
            let mut board = Board::new(&rules, setup.seed(), entrant, allies, largest_side, draw);
            board.spawn_next(&mut world);
            board
        });
        let boards = boards.collect();
        let post = Post::new(&rules, setup.entrants().len());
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
            let (rules, clock, living) = (&self.rules, self.clock, self.living);
            board.act(action, &mut World { rules, clock, living, post: None, report });
        }
    }

    /// The whole state, for people to read and compare.
    pub(crate) fn dump(&self) -> String {
        let mut text = format!("frame {}, checksum {:016x}\n", self.frame, self.checksum());
        for board in &self.boards {
            let (seat, checksum) = (board.seat().number(), board.checksum());
            text += &format!("\nseat {seat}, checksum {checksum:016x}\n");
            text.extend(board.stack().text_rows().iter().map(|row| format!("  {row}\n")));
        }
        text + &format!("\n{self:#?}\n")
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

        let already_under_way = self.post.parcels.len();
        let pause = self.step_boards(inputs, report);
        if !self.paused {
            decide_swaps(&self.boards, &mut self.post, already_under_way);
            self.land_what_is_due(report);
        }

        let out = self.boards.iter().filter(|board| board.is_out()).map(Board::seat).collect();
        self.news[slot] = News { out, pause };
        if self.verdict.is_none() {
            let outcome = outcome::judge(&self.boards, &self.rules, self.is_time_up());
            self.verdict = outcome.map(|outcome| (outcome, self.frame));
        }
    }

    /// Returns the frame's last request to pause or to resume.
    fn step_boards(&mut self, inputs: &Inputs, report: &mut dyn FnMut(Event)) -> Option<bool> {
        let (rules, clock, living) = (&self.rules, self.clock, self.living);
        let mut world = World { rules, clock, living, post: Some(&mut self.post), report };
        let mut pause = None;
        for board in &mut self.boards {
            for action in inputs[board.seat().index()].actions() {
                if matches!(action, Action::Pause | Action::Resume) {
                    pause = Some(action == Action::Pause);
                }
                if !self.paused || action == Action::Resign {
                    board.act(action, &mut world);
                }
            }
            if !self.paused {
                board.pass_frame(&mut world);
            }
        }
        pause
    }

    /// Lands parcels, moves the clock on, and raises the floor if its time has come.
    fn land_what_is_due(&mut self, report: &mut dyn FnMut(Event)) {
        let (rules, clock, living) = (&self.rules, self.clock, self.living);
        let mut world = World { rules, clock, living, post: None, report };
        self.post
            .deliver(clock, |parcel, stacks| land(parcel, stacks, &mut self.boards, &mut world));
        self.clock += 1;
        if floor_rises(rules, self.clock) {
            self.boards.iter_mut().for_each(|board| board.raise_floor(&mut world));
        }
    }

    fn is_time_up(&self) -> bool {
        self.frame >= MAX_FRAMES
            || self.rules.time_limit_s.is_some_and(|limit| self.clock >= limit * FPS)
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

fn land(parcel: Parcel, stacks: &[Cell], boards: &mut [Board], world: &mut World) {
    let Parcel { from, to, cargo, .. } = parcel;
    let target = &mut boards[index_of(boards, to)];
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
}

#[cfg(test)]
impl Game {
    pub(crate) fn give(&mut self, seat: Seat, item: super::Item) {
        self.rig(seat, |board, _| board.give(item));
    }

    /// Changes a board behind the rules' back.
    pub(super) fn rig(&mut self, seat: Seat, change: impl FnOnce(&mut Board, &mut World)) {
        let (rules, clock, living) = (&self.rules, self.clock, self.living);
        let mut world = World { rules, clock, living, post: None, report: &mut drop };
        let index = index_of(&self.boards, seat);
        change(&mut self.boards[index], &mut world);
    }
}
