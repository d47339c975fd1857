//! Applies the commands of the people at this computer to one match.

use std::rc::Rc;
use std::time::Duration;

use stackmates_client::Match;
use stackmates_replay::Log;
use stackmates_sim::{Action, Board, Event, Frame, Seat};

use super::auto_repeat::AutoRepeat;
use super::figure_counter::FigureCounter;
use super::playable::Playable;
use super::{MatchCommand, MatchSnapshot};
use crate::controls::Handling;
use crate::store::Figures;

/// The input and event state of one match. Every `now` in its methods is on the window's clock.
pub struct MatchController {
    /// The auto-repeat state of each seat at this computer.
    repeaters: Vec<AutoRepeat>,
    /// The events since the last snapshot.
    events: Vec<Event>,
    /// The figures of this player's own seat, and the clock up to which they are counted.
    counter: FigureCounter,
    counted_until: Frame,
    held_until: Option<Duration>,
    was_bot_controlled: bool,
    final_log: Option<Rc<Log>>,
}

impl MatchController {
    pub fn new(current: &Match, handling_of: &dyn Fn(Seat) -> Handling) -> Self {
        let seats = current.local_seats().iter();
        let repeaters = seats.map(|seat| AutoRepeat::new(seat, handling_of(seat))).collect();
        Self {
            repeaters,
            events: Vec::new(),
            counter: FigureCounter::default(),
            counted_until: current.game().clock(),
            held_until: None,
            was_bot_controlled: false,
            final_log: None,
        }
    }

    /// Returns whether a snapshot has shown the end of the match.
    pub fn has_seen_end(&self) -> bool {
        self.final_log.is_some()
    }

    pub fn figures(&self) -> Figures {
        self.counter.figures()
    }

    pub fn apply(&mut self, command: MatchCommand, current: &mut Match, now: Duration) {
        self.catch_up(current, now);
        let is_on = current.is_running() && !current.game().is_paused();
        if let Some(board) = own_board(current).filter(|_| is_on) {
            self.counter.command(command, board);
        }
        match command {
            MatchCommand::HoldClock(is_held) => {
                self.held_until = None;
                current.hold_clock(is_held);
            }
            MatchCommand::HoldClockUntil(time) => {
                self.held_until = Some(time);
                current.hold_clock(true);
            }
            MatchCommand::TogglePause => current.press(if current.game().is_paused() {
                Action::Resume
            } else {
                Action::Pause
            }),
            MatchCommand::FastForward => current.fast_forward(),
            MatchCommand::Resign => current
                .local_seats()
                .iter()
                .for_each(|seat| current.press_for(seat, Action::Resign)),
            MatchCommand::Abandon => current.abandon(),
            MatchCommand::PlayOnUnrecorded => current.play_on_unrecorded(),
            _ => apply_to_boards(command, &mut self.repeaters, current, now),
        }
    }

    /// Presses the repeats that are due. Call it after the frame's key events and before the match
    /// ticks.
    ///
    /// The background ticker never does this. It cannot know whether a key has been released while
    /// the window was stalled, and would turn a tap into a slide.
    pub fn repeat_keys(
        &mut self,
        current: &mut Match,
        handling_of: &dyn Fn(Seat) -> Handling,
        now: Duration,
    ) {
        self.catch_up(current, now);
        for repeater in &mut self.repeaters {
            repeater.handling = handling_of(repeater.seat);
            repeater.press_due_repeats(current, now);
            if repeater.is_soft_dropping() && Some(repeater.seat) == current.own_seat() {
                self.counter.soft_drop();
            }
        }
    }

    /// Takes a snapshot. `match_time` is the time of the match's last tick, on the match's own
    /// clock.
    pub fn snapshot(
        &mut self,
        current: &mut Match,
        now: Duration,
        match_time: Duration,
    ) -> MatchSnapshot {
        self.catch_up(current, now);
        if current.end().is_some() && self.final_log.is_none() {
            self.final_log = Some(Rc::new(current.log().clone()));
        }
        MatchSnapshot::new(
            current,
            std::mem::take(&mut self.events),
            self.final_log.clone(),
            self.figures(),
            match_time,
        )
    }

    /// Reacts to what has happened since the last call, such as a piece that locked by itself.
    fn catch_up(&mut self, current: &mut Match, now: Duration) {
        if self.held_until.take_if(|time| now >= *time).is_some() {
            current.hold_clock(false);
        }
        // A bot that controlled the seat may have left its aim on a teammate.
        if std::mem::replace(&mut self.was_bot_controlled, !current.is_playing()) {
            current
                .local_seats()
                .iter()
                .for_each(|seat| current.press_for(seat, Action::Aim(None)));
        }
        for event in current.take_events().collect::<Vec<_>>() {
            self.repeaters.iter_mut().for_each(|it| it.handle_event(event, current, now));
            if let Some(board) = own_board(current).filter(|it| it.seat() == event.seat) {
                self.counter.count(event.what, board, current.game().rules());
            }
            self.events.push(event);
        }
        let clock = current.game().clock().max(self.counted_until);
        let frames = clock - std::mem::replace(&mut self.counted_until, clock);
        if own_board(current).is_some_and(|board| !board.is_out()) {
            self.counter.add_frames(frames);
        }
    }
}

/// Returns this player's board, unless a bot plays it for them.
fn own_board(current: &Match) -> Option<&Board> {
    current.board(current.own_seat().filter(|&seat| !current.away().contains(seat))?)
}

/// Applies a command that plays a board. Any other does nothing.
pub(super) fn apply_to_boards(
    command: MatchCommand,
    repeaters: &mut [AutoRepeat],
    current: &mut dyn Playable,
    now: Duration,
) {
    let repeaters = repeaters.iter_mut();
    match command {
        MatchCommand::Press { seat, control, input } => repeaters
            .filter(|it| it.seat == seat)
            .for_each(|it| it.press(control, input, current, now)),
        MatchCommand::Tap(seat, control) => {
            repeaters.filter(|it| it.seat == seat).for_each(|it| it.tap(control, current, now))
        }
        MatchCommand::Release(input) => repeaters.for_each(|it| it.release(input, now)),
        MatchCommand::ReleaseAll(seats) => {
            repeaters.filter(|it| seats.contains(it.seat)).for_each(AutoRepeat::release_all)
        }
        MatchCommand::Act(seat, action) => current.press_for(seat, action),
        MatchCommand::ToggleAim { seat, target } => {
            let chosen =
                current.board(seat).and_then(|it| it.chosen_target(current.game().living()));
            current.press_for(seat, Action::Aim(Some(target).filter(|_| chosen != Some(target))));
        }
        MatchCommand::CycleAim { seat, backwards } => {
            let target = current.board(seat).and_then(|board| next_aim(current, board, backwards));
            current.press_for(seat, Action::Aim(target));
        }
        _ => {}
    }
}

/// Returns the target after the one that `board` has chosen. `None` is automatic aim.
fn next_aim(current: &dyn Playable, board: &Board, backwards: bool) -> Option<Seat> {
    let (living, allies) = (board.off_the_bench(current.game().living()), board.allies());
    let opponents = living.without(allies).iter().filter(|_| !board.is_helper());
    let teammates = living.iter().filter(|&seat| allies.contains(seat) && seat != board.seat());
    let mut targets = Vec::from_iter(opponents.chain(teammates));
    if backwards {
        targets.reverse();
    }
    match board.chosen_target(living) {
        Some(chosen) => targets.into_iter().skip_while(|&seat| seat != chosen).nth(1),
        None => targets.first().copied(),
    }
}
