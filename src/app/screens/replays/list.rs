//! The recorded matches, and which of them stay.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use macroquad::math::{Rect, vec2};

use super::summary::Summary;
use crate::app::paint::{Art, Style, theme};
use crate::app::ui::{Button, FINGER, Pager, Ui, after, below, foot, rows};
use crate::app::{Home, Step};
use crate::store::{MAX_REPLAY_MEGABYTES, StoredReplay};

struct Layout {
    rows: usize,
    row_height: f32,
    button_width: f32,
    bar_height: f32,
}

const WIDE: Layout = Layout { rows: 7, row_height: 62.0, button_width: 140.0, bar_height: 40.0 };
const UPRIGHT: Layout =
    Layout { rows: 5, row_height: 102.0, button_width: 104.0, bar_height: FINGER };

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Sheet {
    #[default]
    All,
    Kept,
    NextToGo,
}

const SHEETS: [(Sheet, &str); 3] =
    [(Sheet::All, "replays-all"), (Sheet::Kept, "replays-kept"), (Sheet::NextToGo, "replays-next")];

/// The folder, as it was when the list was last read.
struct Listing {
    /// The newest first.
    all: Vec<StoredReplay>,
    /// Those that the cap counts, the oldest first.
    prunable: Vec<StoredReplay>,
    kept: Vec<StoredReplay>,
}

#[derive(Default)]
pub struct ReplayList {
    /// With the number of replays that the player kept then.
    listing: Option<(usize, Listing)>,
    /// A result is known only by playing the match, so one is read in each frame.
    summaries: BTreeMap<PathBuf, Summary>,
    sheet: Sheet,
    pager: Pager,
}

impl Listing {
    fn read(home: &Home) -> Self {
        let (all, mut prunable) =
            (home.data.replays(), home.data.prunable_replays().unwrap_or_default());
        prunable.reverse();
        let goes = BTreeSet::from_iter(prunable.iter().map(|replay| &replay.name));
        let kept = all.iter().filter(|replay| !goes.contains(&replay.name)).cloned().collect();
        Self { all, prunable, kept }
    }

    fn usage(&self, ui: &Ui) -> String {
        let bytes: u64 = self.prunable.iter().map(|replay| replay.bytes).sum();
        let used = format!("{:.1}", bytes as f32 / 1e6);
        ui.strings
            .get("replays-cap", &[("used", used.into()), ("cap", MAX_REPLAY_MEGABYTES.into())])
    }

    /// Says whether it was pressed. A best score's replay and a file of the player's own always stay.
    fn keep_button(&self, ui: &mut Ui, place: Rect, replay: &StoredReplay, is_kept: bool) -> bool {
        let button = match self.prunable.iter().any(|other| other.name == replay.name) {
            _ if is_kept => Button::new(ui.tr("replays-kept"))
                .art(Art::Check, theme::HELP)
                .lit(Some(theme::HELP)),
            true => Button::new(ui.tr("replays-keep")),
            false => Button::new(ui.tr("replays-kept")).enabled(false),
        };
        ui.button(place, button)
    }
}

impl ReplayList {
    /// Returns whether it stays open, and what it leads to.
    pub(in crate::app) fn frame(&mut self, ui: &mut Ui, home: &Home) -> (bool, Option<Step>) {
        let (inside, layout) =
            (ui.page(1200.0, &ui.tr("menu-replays")), ui.by_shape(WIDE, UPRIGHT));
        let earlier_sheet = self.sheet;
        ui.sheets(
            Rect { w: inside.w.min(600.0), h: layout.bar_height, ..inside },
            &mut self.sheet,
            &SHEETS,
        );
        if self.sheet != earlier_sheet {
            self.pager = Pager::default();
        }
        let kept = &home.kept_replays.get().names;
        self.listing.take_if(|listing| listing.0 != kept.len());
        let (_, listing) = self.listing.get_or_insert_with(|| (kept.len(), Listing::read(home)));
        let (files, when_empty) = match self.sheet {
            Sheet::All => (&listing.all, "profile-no-matches"),
            Sheet::Kept => (&listing.kept, "replays-none-kept"),
            Sheet::NextToGo => (&listing.prunable, "replays-none-next"),
        };

        let bottom = foot(inside, layout.bar_height);
        let shown = ui.pager(bottom, &mut self.pager, files, layout.rows);
        let mut note = Rect { w: bottom.w - 190.0, ..bottom };
        if ui.is_browser {
            let open = Button::new(ui.tr("replays-open"));
            ui.requests.wants_file |= ui.button(Rect { w: 200.0, ..bottom }, open);
            note = after(note, 216.0);
        }
        let note = ui.by_shape(note, Rect { y: bottom.y - 36.0, h: 32.0, ..bottom });
        ui.canvas.name(&listing.usage(ui), note, Style::SMALL);
        if let Some(replay) = shown.iter().find(|it| !self.summaries.contains_key(&it.path)) {
            self.summaries.insert(replay.path.clone(), Summary::of(&replay.path, ui));
        }
        if shown.is_empty() {
            ui.canvas.text(&ui.tr(when_empty), inside, Style::BODY.color(theme::GREY).centred());
        }

        let first = Rect { h: layout.row_height, ..below(inside, layout.bar_height + 12.0) };
        let mut step = None;
        for (row, replay) in rows(first, layout.row_height + 6.0).zip(shown) {
            let (row, keep, download) = split(ui, row, layout.button_width);
            let (has_focus, is_pressed) = ui.pressable(row, true);
            ui.raised(row, has_focus);
            ui.canvas.art(Art::Play, vec2(row.x + 30.0, row.center().y), 22.0, theme::DIM);
            if let Some(summary) = self.summaries.get(&replay.path) {
                summary.draw(ui, row);
            }
            step = step.or(is_pressed.then(|| Step::Watch(replay.path.clone())));
            let is_kept = kept.contains(&replay.name);
            if listing.keep_button(ui, keep, replay, is_kept) {
                step = Some(Step::KeepReplay { name: replay.name.clone(), is_kept: !is_kept });
            }
            if download
                .is_some_and(|place| ui.button(place, Button::new(ui.tr("replays-download"))))
            {
                ui.requests.download = Some(replay.path.clone());
            }
        }
        (!ui.back_button(inside), step)
    }
}

/// The places of the match, of the button that keeps it, and of the one that downloads it.
fn split(ui: &Ui, row: Rect, button_width: f32) -> (Rect, Rect, Option<Rect>) {
    let last = after(row, row.w - button_width);
    let (keep, download) = match (ui.is_browser, ui.canvas.is_upright()) {
        (false, _) => (last, None),
        (true, false) => (last.offset(vec2(-button_width - 8.0, 0.0)), Some(last)),
        (true, true) => (Rect { h: FINGER, ..last }, Some(foot(last, FINGER))),
    };
    (Rect { w: keep.x - 8.0 - row.x, ..row }, keep, download)
}
