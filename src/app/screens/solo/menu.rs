//! The menu of solo modes, with their options and their best scores.

use macroquad::input::KeyCode;
use macroquad::math::Rect;
use stackmates_sim::{Draw, Rules, Scoring};

use super::{best_scores, daily};
use crate::app::effect::StorageEffect;
use crate::app::model::Model;
use crate::app::navigation::Navigation;
use crate::app::paint::{Style, theme};
use crate::app::screen::{Context, Screen};
use crate::app::screens::backdrop::{Mood, backdrop};
use crate::app::ui::{Button, FINGER, Form, Pager, Ui, below, cycled};
use crate::day::Day;
use crate::locale::Text;
use crate::modes::{Mode, ModeOption};
use crate::store::Scores;

const SIZES: [(u8, u8); 3] = [(10, 20), (17, 31), (27, 41)];
const SPEEDS: [u8; 5] = [1, 3, 5, 7, 9];
const ROWS: [u16; 4] = [10, 18, 40, 100];

pub struct SoloMenu {
    /// Every mode, with its options as they were last played.
    modes: Vec<Mode>,
    chosen: usize,
    pager: Pager,
}

#[derive(Clone)]
pub enum Message {
    Choose(usize),
    SetOptions(Rules),
    SetRace(bool),
    Copy(String),
    Scores(best_scores::Message),
    Start,
    Back,
}

impl SoloMenu {
    pub fn new(scores: &Scores, last: Option<Mode>) -> Self {
        let played =
            || last.into_iter().chain(scores.modes()).filter(|mode| mode.rules().check().is_ok());
        let as_played =
            |usual: Mode| played().find(|it| it.definition.name == usual.definition.name);
        let modes = Vec::from_iter(Mode::all().map(|usual| as_played(usual).unwrap_or(usual)));
        let chosen = modes.iter().position(|&mode| Some(mode) == played().next()).unwrap_or(0);
        Self { modes, chosen, pager: Pager::default() }
    }
}

impl Screen for SoloMenu {
    type Message = Message;

    fn update(&mut self, message: Message, cx: &mut Context) {
        let mode = &mut self.modes[self.chosen];
        match message {
            Message::Choose(index) => self.chosen = index,
            Message::SetOptions(rules) => *mode = mode.with_options_of(&rules),
            Message::SetRace(is_on) => cx.model.settings.display.race_best = is_on,
            Message::Copy(line) => cx.copy(line),
            Message::Scores(best_scores::Message::Watch(name)) => {
                cx.perform(StorageEffect::WatchStoredReplay(name))
            }
            Message::Scores(best_scores::Message::TurnPage(pager)) => self.pager = pager,
            Message::Start => cx.navigate(Navigation::PlaySolo(*mode)),
            Message::Back => cx.navigate(Navigation::ToMenu),
        }
    }

    fn view(&self, ui: &mut Ui<Message>, model: &Model) {
        backdrop(&mut ui.painter(), Mood::Festive);
        let mode = self.modes[self.chosen].on(Day::at((model.wall_clock)()));
        let scores = |ui: &mut Ui<Message>, area| {
            let ui = &mut ui.part("scores", Message::Scores);
            best_scores::draw(ui, area, (mode, self.pager), &model.records)
        };
        let tabs = Vec::from_iter(self.modes.iter().map(|mode| mode.definition.title).enumerate());
        let (start, back) = (Button::new(Text::SoloStart).main(), Button::new(Text::ButtonBack));
        if ui.canvas.is_compact() {
            let inside = ui.page(f32::INFINITY, &ui.tr(Text::MenuSolo));
            let (body, footer) = ui.body_and_footer(inside);
            ui.button(footer, start, Message::Start);
            ui.scroll("modes", body, |ui, area| {
                let height = if ui.canvas.is_upright() { 2.0 * FINGER + 8.0 } else { FINGER };
                ui.tabs(Rect { h: height, ..area }, self.chosen, &tabs, Message::Choose);
                let y = options(ui, mode, Rect { h: FINGER, ..below(area, height + 10.0) }, model);
                scores(ui, Rect { y, ..area })
            });
            return ui.back_button(inside, Message::Back);
        }
        ui.panel(Rect::new(60.0, 40.0, 1160.0, 580.0));
        ui.button(Rect::new(88.0, 544.0, 520.0, 52.0), start, Message::Start);
        ui.tabs(Rect::new(88.0, 64.0, 930.0, 44.0), self.chosen, &tabs, Message::Choose);
        options(ui, mode, Rect::new(88.0, 126.0, 520.0, 42.0), model);
        scores(ui, Rect::new(648.0, 126.0, 544.0, 470.0));
        ui.button(
            Rect::new(1042.0, 64.0, 150.0, 44.0),
            back.hotkey(KeyCode::Escape),
            Message::Back,
        );
    }
}

/// Draws the mode's description and its options from `row` down, and returns where they end.
fn options(ui: &mut Ui<Message>, mode: Mode, mut row: Rect, model: &Model) -> f32 {
    let (style, value_width) =
        ui.by_shape((Style::sized(18.0), 220.0), (Style::sized(16.0), 170.0));
    row.y += ui.canvas.paragraph(&ui.tr(mode.definition.about), row, style) + 14.0;
    if mode.has_splits() {
        let is_on = model.settings.display.race_best;
        let mut form = Form::new(ui.part("race", Message::SetRace), is_on, row, value_width);
        form.switch(Text::RaceBest, |it| it);
        row = form.row;
        let note = match model.records.scores.best(mode).first() {
            None => Text::RaceNoRun,
            Some(best) if model.records.replay_of(best).is_some() => Text::RaceAbout,
            Some(_) => Text::RaceNoReplay,
        };
        row.y += ui.canvas.paragraph(&ui.tr(note), row, Style::SMALL) + 8.0;
    }
    if let Some(day) = mode.day() {
        row.y = today(ui, row, (mode, day), model);
    }
    let mut form =
        Form::new(ui.part("options", Message::SetOptions), mode.rules(), row, value_width);
    mode.definition.options.iter().for_each(|&option| option_rows(&mut form, option));
    form.row.y
}

/// Draws the date, the wait for the next challenge, and the button that copies the day's best.
/// Returns where they end.
fn today(ui: &mut Ui<Message>, mut row: Rect, (mode, day): (Mode, Day), model: &Model) -> f32 {
    let style = Style::sized(ui.by_shape(24.0, 20.0)).bold().color(theme::ACCENT);
    row.y += ui.canvas.paragraph(&ui.strings.with(Text::DailyDate, day.to_string()), row, style);
    let next = daily::next_one(ui.strings, (model.wall_clock)());
    row.y += ui.canvas.paragraph(&next, row, Style::SMALL) + 10.0;
    let Some(best) = model.records.scores.best(mode).first() else { return row.y };
    let (button, line) = daily::copy_button(Text::DailyCopyBest, day, best, model);
    ui.button(row, button, Message::Copy(line));
    row.bottom() + 8.0
}

fn option_rows(form: &mut Form<Rules>, option: ModeOption) {
    let Rules { start_level, width, height, line_goal, .. } = form.value;
    match option {
        ModeOption::StartLevel => {
            form.number(Text::RuleStartLevel, |it| &mut it.start_level, Rules::LEVELS)
        }
        ModeOption::Speed => {
            let figures =
                [("speed", start_level.div_ceil(2).into()), ("level", start_level.into())];
            let shown = form.ui.strings.format(Text::SoloSpeedValue, &figures);
            form.stepper(Text::SoloSpeed, &shown, |it, step| {
                it.start_level = cycled(&SPEEDS, start_level, step)
            });
        }
        ModeOption::BoardSize => {
            form.stepper(Text::SoloBoard, &format!("{width} × {height}"), |it, step| {
                (it.width, it.height) = cycled(&SIZES, (width, height), step);
            });
            form.number(Text::RuleWidth, |it| &mut it.width, Rules::SIDES);
            form.number(Text::RuleHeight, |it| &mut it.height, Rules::SIDES);
        }
        ModeOption::Draw => {
            let draws =
                [(Draw::Uniform, Text::DrawUniform), (Draw::TurnedShapes, Text::DrawTurned)];
            form.choice(Text::RuleDraw, |it| &mut it.draw, &draws);
        }
        ModeOption::Scoring => {
            let ways = [
                (Scoring::Squared, Text::ScoringSquared),
                (Scoring::PerLine, Text::ScoringPerLine),
            ];
            form.choice(Text::RuleScoring, |it| &mut it.scoring, &ways);
        }
        ModeOption::Rows => {
            let rows = line_goal.unwrap_or_default();
            form.stepper(Text::SoloRows, &rows.to_string(), |it, step| {
                it.line_goal = Some(cycled(&ROWS, rows, step))
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::screens::test_bench::{TestBench, every_language_and_window};

    #[test]
    fn every_mode_is_legible_in_every_language_and_window_and_can_be_started() {
        for (setting, mode) in
            every_language_and_window().flat_map(|it| Mode::all().map(move |mode| (it, mode)))
        {
            let mut bench = TestBench::showing(SoloMenu::new(&Scores::default(), None), setting);
            bench.click(&bench.model.strings.get(mode.definition.title));
            bench.assert_legible();
            bench.click(&bench.model.strings.get(Text::SoloStart));
            assert!(
                matches!(bench.requests.navigations[..], [Navigation::PlaySolo(it)] if it == mode)
            );
        }
    }
}
