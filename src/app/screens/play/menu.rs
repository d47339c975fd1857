//! The menu over a match.

use std::time::Duration;

use macroquad::input::KeyCode;
use macroquad::math::Rect;

use super::PlayScreen;
use super::keys::{own_board, toggle_pause};
use crate::app::paint::Style;
use crate::app::ui::{Button, Ui};
use crate::app::{Page, Step};
use crate::play::Client;
use crate::sim::Action;
use crate::store::Control;

const ROW_STEP: f32 = 58.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Continue,
    TogglePause,
    PlayOn,
    GiveUp,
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
            (Entry::GiveUp, "play-give-up", own_board(live).is_some()),
            (Entry::Open(Page::Settings), "menu-settings", true),
            (Entry::Open(Page::Help), "hint-help", true),
            (Entry::Leave, "play-leave", true),
        ];
        let entries: Vec<_> = entries.into_iter().filter(|entry| entry.2).collect();
        let height = entries.len() as f32 * ROW_STEP + if is_alone { 92.0 } else { 124.0 };
        let mut row = Rect {
            h: 46.0,
            ..ui.dialog(460.0, height, &ui.tr(if is_alone { "play-paused" } else { "play-menu" }))
        };
        let mut chosen = (is_alone && ui.asked_for(Control::Pause)).then_some(Entry::Continue);
        for (entry, label, _) in entries {
            let button = Button::new(ui.tr(label));
            let button = if entry == Entry::Continue {
                button.main().hotkey(KeyCode::Escape)
            } else {
                button
            };
            chosen = ui.button(row, button).then_some(entry).or(chosen);
            row.y += ROW_STEP;
        }
        (!is_alone).then(|| {
            ui.canvas.text(&ui.tr("play-goes-on"), Rect { h: 26.0, ..row }, Style::SMALL.centred())
        });
        match chosen? {
            Entry::Continue => {}
            Entry::TogglePause => toggle_pause(live),
            Entry::PlayOn => live.play_on_unrecorded(),
            Entry::GiveUp => live.press(Action::Resign),
            Entry::Open(page) => return Some(Step::Open(page)),
            Entry::Leave => return Some(Step::ToMenu),
        }
        self.shows_menu = false;
        None
    }
}
