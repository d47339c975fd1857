//! The list of recorded matches, in which the player picks those to keep.

use std::path::PathBuf;

use macroquad::math::{Rect, vec2};

use super::summary::RowText;
use crate::app::effect::{PlatformEffect, StorageEffect};
use crate::app::model::{Model, ReplayListing};
use crate::app::navigation::Navigation;
use crate::app::paint::{Art, Style, theme};
use crate::app::screen::{Context, Screen};
use crate::app::ui::{Button, FINGER, Pager, Ui, after, below, foot, rows};
use crate::locale::Text;
use crate::store::{MAX_REPLAY_MEGABYTES, StoredReplay};

struct Layout {
    rows: usize,
    row_height: f32,
    button_width: f32,
    bar_height: f32,
}

const WIDE: Layout = Layout { rows: 7, row_height: 62.0, button_width: 140.0, bar_height: 40.0 };
const COMPACT: Layout =
    Layout { rows: 5, row_height: 102.0, button_width: 92.0, bar_height: FINGER };

#[derive(Clone, Copy, Default, Hash, PartialEq, Eq)]
pub enum Tab {
    #[default]
    All,
    Kept,
    NextToGo,
}

const TABS: [(Tab, Text); 3] = [
    (Tab::All, Text::ReplaysAll),
    (Tab::Kept, Text::ReplaysKept),
    (Tab::NextToGo, Text::ReplaysNext),
];

#[derive(Default)]
pub struct ReplayList {
    tab: Tab,
    pager: Pager,
}

#[derive(Clone)]
pub enum Message {
    Show(Tab),
    Turn(Pager),
    Watch(PathBuf),
    Keep { name: String, is_kept: bool },
    Download(PathBuf),
    OpenFile,
    Back,
}

impl Screen for ReplayList {
    type Message = Message;

    fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Show(tab) if tab == self.tab => {}
            Message::Show(tab) => *self = Self { tab, pager: Pager::default() },
            Message::Turn(pager) => self.pager = pager,
            Message::Watch(path) => cx.perform(StorageEffect::WatchReplay(path)),
            Message::Keep { name, is_kept } => {
                cx.perform(StorageEffect::KeepReplay { name, is_kept })
            }
            Message::Download(path) => cx.perform(PlatformEffect::Download(path)),
            Message::OpenFile => cx.perform(PlatformEffect::AskForFile),
            Message::Back => cx.navigate(Navigation::Back),
        }
    }

    /// Reads one replay in each frame, because a result is known only by playing the match through.
    fn tick(&mut self, cx: &mut Context) {
        let model = &cx.model;
        let page_size = model.environment.viewport.by_shape(WIDE, COMPACT).rows;
        let shown = self.pager.entries(self.files(&model.replay_listing).0, page_size);
        if let Some(unread) = shown.iter().find(|it| !model.replay_summaries.contains_key(&it.path))
        {
            cx.perform(StorageEffect::SummariseReplay(unread.path.clone()));
        }
    }

    fn view(&self, ui: &mut Ui<Message>, model: &Model) {
        let (inside, layout) =
            (ui.page(1200.0, &ui.tr(Text::MenuReplays)), ui.by_shape(WIDE, COMPACT));
        let (tabs, page) = ui.place_tabs(inside, Text::MenuReplays);
        ui.quiet_tabs(Rect { w: tabs.w.min(600.0), ..tabs }, self.tab, &TABS, Message::Show);
        let (files, when_empty) = self.files(&model.replay_listing);

        let bottom = foot(inside, layout.bar_height);
        let shown = ui.pager(bottom, self.pager, (files, layout.rows), Message::Turn);
        let mut note = Rect { w: bottom.w - 190.0, ..bottom };
        if ui.is_browser() {
            ui.button(
                Rect { w: 180.0, ..bottom },
                Button::new(Text::ReplaysOpen),
                Message::OpenFile,
            );
            note = after(note, 196.0);
        }
        let bytes: u64 = model.replay_listing.prunable.iter().map(|replay| replay.bytes).sum();
        let figures = [
            ("used", format!("{:.1}", bytes as f32 / 1e6).into()),
            ("cap", MAX_REPLAY_MEGABYTES.into()),
        ];
        let cap = ui.strings.format(Text::ReplaysCap, &figures);
        let (body, step) = (Rect { h: bottom.y - 10.0 - page.y, ..page }, layout.row_height + 6.0);
        ui.scroll((self.tab, self.pager), body, |ui, area| {
            let first = Rect { h: layout.row_height, ..area };
            if shown.is_empty() {
                ui.canvas.label(
                    &ui.tr(when_empty),
                    first,
                    Style::BODY.color(theme::GREY).centred(),
                );
            }
            for (index, (row, replay)) in rows(first, step).zip(shown).enumerate() {
                replay_row(&mut ui.part(index, |it| it), row, layout.button_width, replay, model);
            }
            let rest = below(area, shown.len().max(1) as f32 * step);
            rest.y
                + if ui.canvas.is_compact() {
                    ui.canvas.paragraph(&cap, rest, Style::SMALL)
                } else {
                    0.0
                }
        });
        if !ui.canvas.is_compact() {
            ui.canvas.name(&cap, note, Style::SMALL);
        }
        ui.back_button(inside, Message::Back);
    }
}

impl ReplayList {
    /// Returns the tab's replays, and the text to show if there are none.
    fn files<'a>(&self, listing: &'a ReplayListing) -> (&'a [StoredReplay], Text) {
        match self.tab {
            Tab::All => (&listing.all, Text::ProfileNoMatches),
            Tab::Kept => (&listing.kept, Text::ReplaysNoneKept),
            Tab::NextToGo => (&listing.prunable, Text::ReplaysNoneNext),
        }
    }
}

fn replay_row(
    ui: &mut Ui<Message>,
    row: Rect,
    button_width: f32,
    replay: &StoredReplay,
    model: &Model,
) {
    let (row, keep, download) = split(&ui.painter(), row, button_width);
    let mark = vec2(row.x + ui.by_shape(30.0, 18.0), row.center().y);
    if model.replay_summaries.get(&replay.path).is_some_and(Result::is_err) {
        ui.surface(row, theme::mix(theme::PANEL, theme::RAISED, 0.3), false);
        ui.canvas.art(Art::Cross, mark, 22.0, theme::GREY);
    } else {
        let has_focus = ui.pressable("watch", row, true, Message::Watch(replay.path.clone()));
        ui.raised(row, has_focus);
        ui.canvas.art(Art::Play, mark, 22.0, theme::DIM);
    }
    if let Some(summary) = model.replay_summaries.get(&replay.path) {
        let text = RowText::new(&ui.painter(), summary);
        text.draw(&mut ui.painter(), row);
    }
    let (button, is_kept) =
        (Button::named("keep"), model.records.kept_replays.contains(&replay.name));
    let button = match model.replay_listing.prunable.iter().any(|other| other.name == replay.name) {
        _ if is_kept => {
            button.label(Text::ReplaysKept).art(Art::Check, theme::HELP).lit(Some(theme::HELP))
        }
        true => button.label(Text::ReplaysKeep),
        // A best score's replay and a file that the player put there always stay.
        false => button.label(Text::ReplaysKept).enabled(false),
    };
    ui.button(keep, button, Message::Keep { name: replay.name.clone(), is_kept: !is_kept });
    if let Some(place) = download {
        ui.button(
            place,
            Button::new(Text::ReplaysDownload),
            Message::Download(replay.path.clone()),
        );
    }
}

/// Returns the rectangles of the match's summary, its Keep button and its Download button.
fn split(ui: &Ui, row: Rect, button_width: f32) -> (Rect, Rect, Option<Rect>) {
    let last = after(row, row.w - button_width);
    let (keep, download) = match (ui.is_browser(), ui.canvas.is_compact()) {
        (false, _) => (last, None),
        (true, false) => (last.offset(vec2(-button_width - 8.0, 0.0)), Some(last)),
        (true, true) => (Rect { h: FINGER, ..last }, Some(foot(last, FINGER))),
    };
    (Rect { w: keep.x - 8.0 - row.x, ..row }, keep, download)
}
