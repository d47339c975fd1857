//! What a match sounds like. Each event is announced once, so each sound is played once.

use std::time::Duration;

use super::well::is_in_danger;
use crate::app::screens::results::verdict;
use crate::app::sound::{Cue, Tune};
use crate::app::ui::Ui;
use crate::play::Match;
use crate::sim::{Happening, Landing, Seat, Spin};
use crate::store::Verdict;

const ALARM_EVERY: Duration = Duration::from_millis(1600);

/// For what happens on a large board.
pub fn cue_for(what: Happening) -> Vec<Cue> {
    vec![match what {
        Happening::Moved => Cue::Move,
        Happening::Turned => Cue::Turn,
        Happening::Held => Cue::Hold,
        Happening::Locked { dropped_rows, clear, .. } => {
            let cues = [
                Some(if dropped_rows.is_some() { Cue::Drop } else { Cue::Lock }),
                (clear.lines > 0).then_some(Cue::Clear { lines: clear.lines, combo: clear.combo }),
                (clear.spin != Spin::None).then_some(Cue::Spin),
                clear.perfect.then_some(Cue::AllClear),
            ];
            return cues.into_iter().flatten().collect();
        }
        Happening::AttackSent { .. } => Cue::AttackSent,
        Happening::AttackLanded { .. } => Cue::AttackLanded,
        Happening::Cancelled { .. } => return Vec::new(),
        Happening::Rose(_) => Cue::Rise,
        Happening::ItemEarned(_) => Cue::ItemEarned,
        Happening::ItemUsed { .. } | Happening::ItemDiscarded(_) => Cue::ItemThrown,
        Happening::ItemLanded { item, landing: Landing::Worked, .. } => Cue::Item(item.kind),
        Happening::SwapReturned => Cue::Item(crate::sim::ItemKind::Swap),
        Happening::ItemLanded { .. } | Happening::ItemKept(_) => Cue::Dud,
        Happening::Out => Cue::Out,
    }]
}

/// The sounds that follow the state of the match rather than an event.
#[derive(Default)]
pub struct Sounds {
    /// The countdown's last number, and 0 from the start on.
    counted: Option<u64>,
    alarm_at: Duration,
    has_ended: bool,
}

impl Sounds {
    /// `now` is on the match's clock.
    pub fn follow(&mut self, ui: &mut Ui, live: &Match, watched: Seat, now: Duration) {
        let count = live.countdown(now).map(|left| left.as_secs_f32().ceil().max(1.0) as u64);
        match (self.counted.replace(count.unwrap_or(0)), count) {
            (before, Some(_)) if before != count => ui.play(Cue::Count),
            (Some(1..), None) => ui.play(Cue::Start),
            _ => {}
        }
        let is_on = count.is_none() && live.end().is_none();
        ui.requests.tune = is_on.then_some(Tune::Match);
        let is_pressing =
            live.board(watched).is_some_and(|board| is_in_danger(board, live.game().rules()));
        if is_on && is_pressing && ui.requests.is_in_play && now >= self.alarm_at {
            self.alarm_at = now + ALARM_EVERY;
            ui.play(Cue::Danger);
        }
        if live.end().is_some() && !std::mem::replace(&mut self.has_ended, true) {
            ui.play(match (verdict(live, live.own_seat().unwrap_or(watched)), live.own_seat()) {
                (Verdict::Win, _) | (Verdict::Loss, None) => Cue::Win,
                (Verdict::Loss, _) => Cue::Loss,
                (Verdict::Draw | Verdict::Unfinished, _) => Cue::Draw,
            });
        }
    }
}
