//! The inputs that one peer holds beyond its log: an unbroken run from each member of the epoch.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Epoch, WINDOW};
use crate::replay::{Entry, pack, unpack};
use crate::sim::{Frame, Input, Inputs, Seat, SeatSet};

/// A ledger spans a window on each side of what is confirmed, and a window of others' lead.
const MAX_SPAN: usize = 4 * WINDOW as usize;

/// Consecutive frames of inputs, as they cross the network.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tail {
    pub first: Frame,
    packed: Vec<u8>,
}

impl Tail {
    pub(super) fn empty(first: Frame) -> Self {
        Self { first, packed: Vec::new() }
    }

    fn frames(&self) -> Option<Vec<Inputs>> {
        Some(unpack(&self.packed, MAX_SPAN)?.into_iter().map(|entry| entry.inputs).collect())
    }
}

/// All that a member held when it stopped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Report {
    held: Vec<Frame>,
    tail: Tail,
}

#[derive(Clone, Copy, Debug)]
struct Run {
    seats: SeatSet,
    end: Frame,
}

#[derive(Clone, Debug)]
pub(crate) struct Ledger {
    first: Frame,
    /// Past the end of a run, its seats' inputs are empty.
    frames: VecDeque<Inputs>,
    /// By member.
    runs: Vec<Run>,
}

impl Ledger {
    /// What every member holds as `epoch` begins, or `None` if its tail falls short of that.
    pub fn open(epoch: &Epoch) -> Option<Self> {
        let (first, frames) = (epoch.tail.first, epoch.tail.frames()?);
        let runs = epoch.members.iter().map(|member| Run { seats: member.seats, end: first });
        let mut ledger = Self { first, frames: VecDeque::new(), runs: runs.collect() };
        for (index, member) in epoch.members.iter().enumerate() {
            ledger.take(index, first, frames.get(..member.frames.checked_sub(first)? as usize)?);
        }
        Some(ledger)
    }

    /// The number of frames held of `member`'s inputs, counted from the start of the match.
    pub fn held(&self, member: usize) -> Frame {
        self.runs[member].end
    }

    /// The number of frames held of everyone's inputs.
    pub fn confirmed(&self) -> Frame {
        self.runs.iter().map(|run| run.end).min().unwrap_or(self.first)
    }

    /// The inputs of `member`'s seats in `frame`. The other seats' are empty.
    pub fn inputs_of(&self, member: usize, frame: Frame) -> Inputs {
        self.select(frame, |seat| self.runs[member].seats.contains(seat))
    }

    pub fn push(&mut self, member: usize, inputs: &Inputs) {
        let run = &mut self.runs[member];
        let index = (run.end - self.first) as usize;
        self.frames.resize(self.frames.len().max(index + 1), Inputs::default());
        run.seats.iter().for_each(|seat| self.frames[index][seat.index()] = inputs[seat.index()]);
        run.end += 1;
    }

    /// Removes the oldest frame, if it is confirmed and before `end`.
    pub fn pop_before(&mut self, end: Frame) -> Option<(Frame, Inputs)> {
        if self.first >= end.min(self.confirmed()) {
            return None;
        }
        let inputs = self.frames.pop_front()?;
        self.first += 1;
        Some((self.first - 1, inputs))
    }

    /// `member`'s run from frame `from` on. What is no longer here, everyone holds.
    pub fn run_since(&self, member: usize, from: Frame) -> Tail {
        let end = self.held(member);
        packed(from.clamp(self.first, end), end, |frame| self.inputs_of(member, frame))
    }

    /// Takes what is new in `member`'s run, unless that leads `own` by more than a member can.
    pub fn receive(&mut self, member: usize, run: &Tail, own: usize) {
        let allowed = (self.held(own) + WINDOW).saturating_sub(run.first) as usize;
        if let Some(frames) = run.frames().filter(|frames| frames.len() <= allowed) {
            self.take(member, run.first, &frames);
        }
    }

    pub fn report(&self) -> Report {
        let end = self.first + self.frames.len() as Frame;
        Report {
            held: self.runs.iter().map(|run| run.end).collect(),
            tail: self.tail(end, |_| end),
        }
    }

    /// Takes what is new in `reporter`'s report, and says whether its own run is now complete here.
    pub(super) fn absorb(&mut self, report: &Report, reporter: usize) -> bool {
        let Some(frames) = report.tail.frames() else { return false };
        // Nobody can have run further than a window past what it held from the slowest member.
        let limit = self.first + MAX_SPAN as Frame;
        for (member, &held) in report.held.iter().enumerate().take(self.runs.len()) {
            let count = held.min(limit).saturating_sub(report.tail.first) as usize;
            self.take(member, report.tail.first, &frames[..count.min(frames.len())]);
        }
        report.held.get(reporter) == Some(&self.held(reporter))
    }

    /// All frames before `end`, with each seat's inputs dropped from `kept_until` on.
    pub(super) fn tail(&self, end: Frame, kept_until: impl Fn(Seat) -> Frame) -> Tail {
        let kept_until = Seat::ALL.map(kept_until);
        packed(self.first, end, |frame| self.select(frame, |seat| frame < kept_until[seat.index()]))
    }

    /// `frames` start at `first`. If that leaves a gap, nothing is taken.
    fn take(&mut self, member: usize, first: Frame, frames: &[Inputs]) {
        if let Some(known) = self.held(member).checked_sub(first) {
            frames.iter().skip(known as usize).for_each(|inputs| self.push(member, inputs));
        }
    }

    fn select(&self, frame: Frame, is_wanted: impl Fn(Seat) -> bool) -> Inputs {
        let all =
            self.frames.get(frame.wrapping_sub(self.first) as usize).copied().unwrap_or_default();
        Seat::ALL.map(|seat| if is_wanted(seat) { all[seat.index()] } else { Input::default() })
    }
}

fn packed(first: Frame, end: Frame, inputs: impl Fn(Frame) -> Inputs) -> Tail {
    let entries = (first..end).map(|frame| Entry { inputs: inputs(frame), ..Entry::default() });
    Tail { first, packed: pack(entries) }
}
