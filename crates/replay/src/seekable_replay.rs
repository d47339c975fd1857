//! A replay that can be viewed from any frame.

use std::io::Read;

use super::{ChatRecord, Log, ReplayError};
use stackmates_sim::{Event, FPS, Frame, Game, Happening, Item, Seat};

/// The approximate limit on keyframes, the saved states from which a seek plays forward.
const MAX_KEYFRAMES: Frame = 300;
const MAX_SAMPLES: Frame = 240;

/// Every seat's stack height and attack at one frame, for charts.
#[derive(Clone, Copy, Default)]
pub struct Sample {
    /// The number of frames played.
    pub frame: Frame,
    /// Each seat's stack height, or `None` if it is out or not in the match.
    pub heights: [Option<u8>; Seat::COUNT],
    /// Each seat's rows of attack so far.
    pub attack: [u32; Seat::COUNT],
}

/// An event that is marked on a replay's timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// This item was used.
    Item(Item),
    /// This seat was knocked out, or lost a life.
    Out(Seat),
}

/// A log with keyframes for seeking, and with the data for a viewer's chat, charts and timeline.
pub struct SeekableReplay {
    /// The match.
    pub log: Log,
    /// The chat messages, ordered by frame.
    pub chat_records: Vec<ChatRecord>,
    /// Samples at regular intervals, and one after the last frame.
    pub samples: Vec<Sample>,
    /// The timeline's marks with their frames, in order.
    pub marks: Vec<(Frame, Mark)>,
    keyframes: Vec<Game>,
    keyframe_every: Frame,
}

impl SeekableReplay {
    /// Reads and verifies a replay file, including its chat.
    pub fn read(file: impl Read) -> Result<Self, ReplayError> {
        let mut chat_records = Vec::new();
        let log = Log::read_with(file, |chat_record| chat_records.push(chat_record))?;
        tiny_sort::stable::sort_by_key(&mut chat_records, |chat_record| chat_record.frame);
        Ok(Self { chat_records, ..Self::new(log) })
    }

    /// Plays `log` once to collect its keyframes, samples and marks. The result has no chat.
    pub fn new(log: Log) -> Self {
        let keyframe_every = (log.frames() / MAX_KEYFRAMES).max(5 * FPS);
        let sample_every = (log.frames() / MAX_SAMPLES).max(FPS / 4);
        let (mut keyframes, mut samples, mut marks) = (Vec::new(), Vec::new(), Vec::new());
        let (mut game, mut sample) = (Game::new(&log.header().setup), Sample::default());
        for frame in 0..=log.frames() {
            keyframes.extend(frame.is_multiple_of(keyframe_every).then(|| game.clone()));
            if frame.is_multiple_of(sample_every) || frame == log.frames() {
                let living = |seat| game.board(seat).filter(|board| !board.is_out());
                let heights = Seat::ALL.map(|seat| Some(living(seat)?.stack().height() as u8));
                samples.push(Sample { frame, heights, ..sample });
            }
            let Some(entry) = log.entries().get(frame as usize) else { break };
            entry.play(&mut game, |Event { seat, what, .. }| match what {
                Happening::Locked { clear, .. } => {
                    sample.attack[seat.index()] += u32::from(clear.attack)
                }
                Happening::ItemUsed { item, .. } => marks.push((frame, Mark::Item(item))),
                Happening::Out | Happening::ToppedOut { .. } => {
                    marks.push((frame, Mark::Out(seat)))
                }
                _ => {}
            });
        }
        Self { log, chat_records: Vec::new(), samples, marks, keyframes, keyframe_every }
    }

    /// Returns the state after `frame` frames, or the final state if the match is shorter.
    pub fn seek(&self, frame: Frame) -> Game {
        let frame = frame.min(self.log.frames());
        let mut game = self.keyframes[(frame / self.keyframe_every) as usize].clone();
        while game.frame() < frame {
            self.step(&mut game, drop);
        }
        game
    }

    /// Plays the next recorded frame on `game`, if there is one.
    pub fn step(&self, game: &mut Game, report: impl FnMut(Event)) {
        if let Some(entry) = self.log.entries().get(game.frame() as usize) {
            entry.play(game, report);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seek_gives_the_state_that_playing_from_the_start_does() {
        let replay =
            SeekableReplay::read(&include_bytes!("../../../tests/replays/party.replay")[..])
                .unwrap();
        let mut played = Game::new(&replay.log.header().setup);
        for frame in 0..=replay.log.frames() {
            if frame % 299 < 3 {
                assert_eq!(replay.seek(frame).checksum(), played.checksum());
            }
            replay.step(&mut played, drop);
        }
        assert_eq!(replay.seek(Frame::MAX).checksum(), replay.log.game().checksum());

        let stats = Seat::ALL.map(|seat| *replay.log.stats().of(seat));
        assert_eq!(replay.samples.last().unwrap().attack, stats.map(|stats| stats.attack));
        let items = replay.marks.iter().filter(|mark| matches!(mark.1, Mark::Item(_))).count();
        assert_eq!(items as u32, stats.iter().flat_map(|stats| stats.items_used).sum::<u32>());
    }
}
