//! The recent matches.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use crate::app::Step;
use crate::app::paint::{Art, Style, theme};
use crate::app::screens::results::headline;
use crate::app::strings::{clock_time, date};
use crate::app::ui::{Pager, Ui, after};
use crate::replay::{Log, ReplayError};
use crate::store::{DataDir, MAX_REPLAY_MEGABYTES, Mode};

const ROWS: usize = 8;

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
        let log = match File::open(path).map_err(ReplayError::from).and_then(Log::read) {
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
        let top = Rect { y: row.y + 4.0, h: 28.0, w: row.w - 70.0, ..after(row, 56.0) };
        let bottom = Rect { y: top.bottom(), h: 22.0, ..top };
        ui.canvas.text(&self.date, top, Style::SMALL.right());
        ui.canvas.text(&self.rules, bottom, Style::SMALL.right());
        let width = top.w - 280.0;
        ui.canvas.text(
            &self.result.0,
            Rect { w: width, ..top },
            Style::BODY.bold().color(self.result.1),
        );
        let names: Vec<_> = self.names.iter().map(String::as_str).collect();
        ui.names(&names, Rect { w: width, ..bottom }, Style::SMALL);
    }
}

impl ReplayList {
    pub fn new(data: &DataDir) -> Self {
        let files = data.replays().into_iter().map(|file| file.0).collect();
        Self { files, summaries: BTreeMap::new(), pager: Pager::default() }
    }

    /// Returns whether it stays open, and the replay to watch.
    pub(in crate::app) fn frame(&mut self, ui: &mut Ui) -> (bool, Option<Step>) {
        let inside = ui.dialog(1200.0, 680.0, &ui.tr("menu-replays"));
        let bottom = Rect { y: inside.bottom() - 36.0, h: 36.0, ..inside };
        let note = ui.strings.with("replays-cap", MAX_REPLAY_MEGABYTES);
        ui.canvas.text(&note, Rect { w: bottom.w - 190.0, ..bottom }, Style::SMALL);
        let shown = ui.pager(bottom, &mut self.pager, &self.files, ROWS);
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
        for (index, path) in shown.iter().enumerate() {
            let row = Rect { y: inside.y + index as f32 * 67.0, h: 58.0, ..inside };
            let (has_focus, is_pressed) = ui.pressable(row, true);
            ui.surface(
                row,
                if ui.is_hovered(row) { theme::HOVERED } else { theme::RAISED },
                has_focus,
            );
            ui.canvas.art(Art::Play, vec2(row.x + 30.0, row.center().y), 22.0, theme::DIM);
            self.summaries.get(path).into_iter().for_each(|summary| summary.draw(ui, row));
            chosen = chosen.or(is_pressed.then(|| Step::Watch(path.clone())));
        }
        (!ui.back_button(inside), chosen)
    }
}
