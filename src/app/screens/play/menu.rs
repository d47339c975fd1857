//! The menu over a match.

use std::time::Duration;

use super::PlayScreen;
use super::keys::{is_anyone_in, toggle_pause};
use crate::app::ui::Ui;
use crate::app::{Page, Step};
use crate::play::Client;
use crate::sim::Action;
use crate::store::Control;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Continue,
    TogglePause,
    PlayOn,
    GiveUp,
    Skip,
    Open(Page),
    Leave,
}

impl PlayScreen {
    pub(super) fn menu(&mut self, ui: &mut Ui, client: &mut Client, now: Duration) -> Option<Step> {
        let may_pause = client.may_pause();
        let live = client.current_mut()?;
        let (is_alone, pause) = (
            live.is_alone(),
            if live.game().is_paused() { "play-resume-all" } else { "play-pause-all" },
        );
        let is_stranded = live.own_seat().is_some()
            && live.holdup(now).is_some_and(|holdup| holdup.time_left.is_some());
        let entries = [
            (Entry::Continue, "play-continue", true),
            (Entry::TogglePause, pause, may_pause && !is_alone),
            (Entry::PlayOn, "play-unrecorded", is_stranded),
            (Entry::GiveUp, "play-give-up", is_anyone_in(live)),
            (Entry::Skip, "play-skip", is_alone && live.is_playing() && !is_anyone_in(live)),
            (Entry::Open(Page::Settings), "menu-settings", true),
            (Entry::Open(Page::Help), "hint-help", true),
            (Entry::Leave, "play-leave", true),
        ];
        let entries: Vec<_> =
            entries.into_iter().filter(|entry| entry.2).map(|entry| (entry.0, entry.1)).collect();
        let resumed = (is_alone && ui.asked_for(Control::Pause)).then_some(Entry::Continue);
        let (title, note) =
            if is_alone { ("play-paused", "") } else { ("play-menu", "play-goes-on") };
        match ui.menu(title, &entries, note).or(resumed)? {
            Entry::Continue => {}
            Entry::TogglePause => toggle_pause(live),
            Entry::Skip => live.hurry(),
            Entry::PlayOn => live.play_on_unrecorded(),
            Entry::GiveUp => {
                live.local_seats().iter().for_each(|seat| live.press_for(seat, Action::Resign))
            }
            Entry::Open(page) => return Some(Step::Open(page)),
            Entry::Leave => return Some(Step::ToMenu),
        }
        self.shows_menu = false;
        None
    }
}
