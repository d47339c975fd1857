//! Streams the committed log: to spectators, to returning players, and to those who lack the ending.
//!
//! A reader asks, and asks again once it is answered. So a slow one costs its source nothing.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{Match, Peers};
use crate::identity::PlayerId;
use crate::play::message::{MatchMessage, Phase, Rest};
use crate::replay::{Log, Stretch};
use crate::sim::Frame;

const ANSWER_EVERY: Duration = Duration::from_millis(100);
const STRETCH_BYTES: usize = 700;
const STRETCHES_AN_ANSWER: usize = 20;
/// After this long without a word, a reader tries another source.
const SOURCE_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Default)]
struct Reader {
    wants_from: Option<Frame>,
    next_answer_at: Duration,
}

pub(super) struct LogFeed {
    readers: BTreeMap<PlayerId, Reader>,
    /// Whom this peer waits for, and since when.
    asked: Option<(PlayerId, Duration)>,
    /// Which of the fit sources to ask, so that readers spread out.
    choice: usize,
    caught_up: bool,
}

impl LogFeed {
    pub fn new(choice: usize) -> Self {
        Self { readers: BTreeMap::new(), asked: None, choice, caught_up: false }
    }

    pub fn is_caught_up(&self) -> bool {
        self.caught_up
    }

    pub fn note_request(&mut self, reader: PlayerId, from: Frame) {
        self.readers.entry(reader).or_default().wants_from = Some(from);
    }

    pub fn serve(&mut self, log: &Log, outbox: &mut Vec<(PlayerId, MatchMessage)>, now: Duration) {
        self.readers.retain(|_, reader| reader.wants_from.is_some() || now < reader.next_answer_at);
        for (&id, reader) in &mut self.readers {
            let is_due = now >= reader.next_answer_at;
            let Some(from) = reader.wants_from.take_if(|_| is_due) else { continue };
            reader.next_answer_at = now + ANSWER_EVERY;
            let mut from = from.min(log.frames());
            for left in (0..STRETCHES_AN_ANSWER).rev() {
                let (stretch, end) = log.stretch(from, STRETCH_BYTES);
                let rest = match left {
                    _ if end == log.frames() => Rest::NotYetPlayed,
                    0 => Rest::OnRequest,
                    _ => Rest::UnderWay,
                };
                outbox.push((id, MatchMessage::Log { stretch, rest }));
                if rest != Rest::UnderWay {
                    break;
                }
                from = end;
            }
        }
    }

    /// Fails, with the frame, if `stretch` does not lead to its checksum.
    pub fn take(
        &mut self,
        source: PlayerId,
        stretch: &Stretch,
        rest: Rest,
        log: &mut Log,
    ) -> Result<(), Frame> {
        if self.asked.is_none_or(|asked| asked.0 != source) || stretch.first > log.frames() {
            return Ok(());
        }
        log.extend(stretch).map_err(|_| log.frames())?;
        self.caught_up = rest == Rest::NotYetPlayed;
        self.asked = self.asked.filter(|_| rest == Rest::UnderWay);
        Ok(())
    }
}

impl Match {
    /// A follower reads from whoever is furthest on. A member reads only from someone who has finished.
    pub(super) fn read_log(&mut self, peers: &Peers, now: Duration) {
        let is_following = self.session.is_none();
        let fit = self.statuses_in_reach(peers).filter(|&(id, _)| self.plan.involves(id));
        let ranked = fit.filter_map(|(id, status)| match status.phase {
            Phase::Finished => Some((id, u32::MAX)),
            Phase::Playing if is_following => Some((id, status.epoch)),
            _ => None,
        });
        let ranked: Vec<_> = ranked.collect();
        let best = ranked.iter().map(|source| source.1).max();
        let sources: Vec<_> =
            ranked.iter().filter(|source| Some(source.1) == best).map(|s| s.0).collect();

        let feed = &mut self.feed;
        let is_in_vain = |&mut (source, since): &mut (PlayerId, Duration)| {
            now >= since + SOURCE_TIMEOUT || ranked.iter().all(|fit| fit.0 != source)
        };
        if feed.asked.take_if(is_in_vain).is_some() {
            feed.choice += 1;
            feed.caught_up = false;
        }
        feed.caught_up &= is_following;
        if feed.asked.is_none() && !sources.is_empty() {
            let source = sources[feed.choice % sources.len()];
            feed.asked = Some((source, now));
            self.outbox.push((source, MatchMessage::WantLog { from: self.log.frames() }));
        }
    }
}
