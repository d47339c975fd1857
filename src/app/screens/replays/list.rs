//! The recent matches.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use crate::app::Step;
use crate::app::paint::{Art, Style, theme};
use crate::app::screens::results::headline;
use crate::app::times::{clock_time, date};
use crate::app::ui::{Button, FINGER, Pager, Ui, after, below, foot, inset, rows};
use crate::replay::Log;
use crate::store::{DataDir, MAX_REPLAY_MEGABYTES, Mode, open_replay};

struct Layout {
    rows: usize,
    row_height: f32,
    download_width: f32,
    foot_height: f32,
}

const WIDE: Layout = Layout { rows: 8, row_height: 58.0, download_width: 140.0, foot_height: 36.0 };
const UPRIGHT: Layout =
    Layout { rows: 5, row_height: 102.0, download_width: 104.0, foot_height: FINGER };

struct Summary {
    date: String,
    rules: String,
    result: (String, Color),
    names: Vec<String>,
}

pub struct ReplayList {
    files: Vec<PathBuf>,
    /// A result is known only by playing the match, so one is read in each frame.
    summaries: BTreeMap<PathBuf, Summary>,
    pager: Pager,
}

impl Summary {
    fn of(path: &Path, ui: &Ui) -> Self {
        let log = match open_replay(path, Log::read) {
            Ok(log) => log,
            Err(error) => {
                let (date, rules) = Default::default();
                return Self {
                    date,
                    rules,
                    result: (ui.tr("replays-damaged"), theme::HARM),
                    names: vec![crate::text::excerpt(&error.to_string())],
                };
            }
        };
        let (header, game) = (log.header(), log.game());
        let mode = Mode::of(game.rules()).filter(|_| game.boards().len() == 1);
        let rules =
            mode.map_or(ui.strings.preset(game.rules().preset), |mode| ui.strings.mode(mode));
        Self {
            date: date(header.recorded_at),
            rules: format!(
                "{rules} · {}×{} · {}",
                game.rules().width,
                game.rules().height,
                clock_time(game.clock())
            ),
            result: headline(ui, &log),
            names: header.names.iter().flatten().map(ToString::to_string).collect(),
        }
    }

    fn draw(&self, ui: &mut Ui, row: Rect) {
        let words = Rect { y: row.y + 4.0, w: row.w - 70.0, ..after(row, 56.0) };
        let (top, second) = (Rect { h: 28.0, ..words }, Rect { h: 22.0, ..below(words, 28.0) });
        // The rules and the date go beside the first two lines, or under them.
        let ([date, rules], style, width) = ui.by_shape(
            ([top, second], Style::SMALL.right(), words.w - 280.0),
            (
                [42.0, 21.0].map(|y| second.offset(vec2(0.0, y))),
                Style::SMALL.color(theme::GREY),
                words.w,
            ),
        );
        ui.canvas.text(&self.date, date, style);
        ui.canvas.text(&self.rules, rules, style);
        let result = inset(Rect { w: width, ..top }, 0.0, -1.0);
        ui.canvas.name(&self.result.0, result, Style::BODY.bold().color(self.result.1));
        let names: Vec<_> = self.names.iter().map(String::as_str).collect();
        ui.names(&names, Rect { w: width, ..second }, Style::SMALL);
    }
}

impl ReplayList {
    pub fn new(data: &DataDir) -> Self {
        let files = data.replays().into_iter().map(|file| file.0).collect();
        Self { files, summaries: BTreeMap::new(), pager: Pager::default() }
    }

    /// Returns whether it stays open, and the replay to watch.
    pub(in crate::app) fn frame(&mut self, ui: &mut Ui) -> (bool, Option<Step>) {
        let (inside, layout) =
            (ui.page(1200.0, &ui.tr("menu-replays")), ui.by_shape(WIDE, UPRIGHT));
        let bottom = foot(inside, layout.foot_height);
        let shown = ui.pager(bottom, &mut self.pager, &self.files, layout.rows);
        let mut note = Rect { w: bottom.w - 190.0, ..bottom };
        if ui.is_browser {
            let open = Button::new(ui.tr("replays-open"));
            ui.requests.wants_replay_file |= ui.button(Rect { w: 200.0, ..bottom }, open);
            note = after(note, 216.0);
        }
        let note = ui.by_shape(note, Rect { y: bottom.y - 36.0, h: 32.0, ..bottom });
        ui.canvas.name(&ui.strings.with("replays-cap", MAX_REPLAY_MEGABYTES), note, Style::SMALL);
        if let Some(path) = shown.iter().find(|&path| !self.summaries.contains_key(path)) {
            self.summaries.insert(path.clone(), Summary::of(path, ui));
        }
        if shown.is_empty() {
            ui.canvas.text(
                &ui.tr("profile-no-matches"),
                inside,
                Style::BODY.color(theme::GREY).centred(),
            );
        }
        let mut chosen = None;
        for (mut row, path) in
            rows(Rect { h: layout.row_height, ..inside }, layout.row_height + 9.0).zip(shown)
        {
            if ui.is_browser {
                let place = after(row, row.w - layout.download_width);
                if ui.button(place, Button::new(ui.tr("replays-download"))) {
                    ui.requests.download = Some(path.clone());
                }
                row.w -= place.w + 8.0;
            }
            let (has_focus, is_pressed) = ui.pressable(row, true);
            ui.raised(row, has_focus);
            ui.canvas.art(Art::Play, vec2(row.x + 30.0, row.center().y), 22.0, theme::DIM);
            if let Some(summary) = self.summaries.get(path) {
                summary.draw(ui, row);
            }
            chosen = chosen.or(is_pressed.then(|| Step::Watch(path.clone())));
        }
        (!ui.back_button(inside), chosen)
    }
}
