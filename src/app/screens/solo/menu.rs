//! The menu of solo modes, with their options and their best scores.

use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};
use stackmates_sim::{Draw, Rules, Scoring};

use crate::app::effect::StorageEffect;
use crate::app::model::{Model, Records};
use crate::app::navigation::Navigation;
use crate::app::paint::{Art, Style, theme};
use crate::app::screen::{Context, Screen};
use crate::app::screens::backdrop::{Mood, backdrop};
use crate::app::times::date;
use crate::app::ui::{Button, FINGER, Form, Ui, after, below, cycled, rows};
use crate::locale::Text;
use crate::modes::{Mode, ModeOption};
use crate::store::Scores;

const SIZES: [(u8, u8); 3] = [(10, 20), (17, 31), (27, 41)];
const SPEEDS: [u8; 5] = [1, 3, 5, 7, 9];

/// The measures of the list of best scores.
struct ScoreList {
    heading_height: f32,
    row_height: f32,
    /// How far from the left of a row its text begins.
    indent: f32,
}

const WIDE: ScoreList = ScoreList { heading_height: 26.0, row_height: 80.0, indent: 60.0 };
const COMPACT: ScoreList = ScoreList { heading_height: 30.0, row_height: 70.0, indent: 40.0 };

pub struct SoloMenu {
    /// Every mode, with its options as they were last played.
    modes: Vec<Mode>,
    chosen: usize,
}

#[derive(Clone)]
pub enum Message {
    Choose(usize),
    SetOptions(Rules),
    /// Opens the replay with this file name.
    Watch(String),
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
        Self { modes, chosen }
    }
}

impl Screen for SoloMenu {
    type Message = Message;

    fn update(&mut self, message: Message, cx: &mut Context) {
        let mode = &mut self.modes[self.chosen];
        match message {
            Message::Choose(index) => self.chosen = index,
            Message::SetOptions(rules) => *mode = mode.with_options_of(&rules),

            Message::Watch(name) => cx.perform(StorageEffect::WatchStoredReplay(name)),
            Message::Start => cx.navigate(Navigation::PlaySolo(*mode)),
            Message::Back => cx.navigate(Navigation::ToMenu),
        }
    }

    fn view(&self, ui: &mut Ui<Message>, model: &Model) {
        backdrop(&mut ui.painter(), Mood::Festive);
        let mode = self.modes[self.chosen];
        let tabs = Vec::from_iter(self.modes.iter().map(|mode| mode.definition.title).enumerate());
        let (start, back) = (Button::new(Text::SoloStart).main(), Button::new(Text::ButtonBack));
        if ui.canvas.is_compact() {
            let inside = ui.page(f32::INFINITY, &ui.tr(Text::MenuSolo));
            let (body, footer) = ui.body_and_footer(inside);
            ui.button(footer, start, Message::Start);
            ui.scroll("modes", body, |ui, area| {
                let height = if ui.canvas.is_upright() { 2.0 * FINGER + 8.0 } else { FINGER };
                ui.tabs(Rect { h: height, ..area }, self.chosen, &tabs, Message::Choose);
                let y = options(ui, mode, Rect { h: FINGER, ..below(area, height + 10.0) }, 170.0);
                best_scores(ui, Rect { y, ..area }, mode, &model.records)
            });
            return ui.back_button(inside, Message::Back);
        }
        ui.panel(Rect::new(60.0, 40.0, 1160.0, 580.0));
        ui.button(Rect::new(88.0, 544.0, 520.0, 52.0), start, Message::Start);
        ui.tabs(Rect::new(88.0, 64.0, 930.0, 44.0), self.chosen, &tabs, Message::Choose);
        options(ui, mode, Rect::new(88.0, 126.0, 520.0, 42.0), 220.0);
        best_scores(ui, Rect::new(648.0, 126.0, 544.0, 470.0), mode, &model.records);
        ui.button(
            Rect::new(1042.0, 64.0, 150.0, 44.0),
            back.hotkey(KeyCode::Escape),
            Message::Back,
        );
    }
}

/// Draws the mode's description and its options from `row` down, and returns where they end.
fn options(ui: &mut Ui<Message>, mode: Mode, row: Rect, value_width: f32) -> f32 {
    let style = Style::sized(ui.by_shape(18.0, 16.0));
    let first_row = row
        .offset(vec2(0.0, ui.canvas.paragraph(&ui.tr(mode.definition.about), row, style) + 14.0));
    let mut form =
        Form::new(ui.part("options", Message::SetOptions), mode.rules(), first_row, value_width);
    mode.definition.options.iter().for_each(|&option| option_rows(&mut form, option));
    form.row.y
}

fn option_rows(form: &mut Form<Rules>, option: ModeOption) {
    let Rules { start_level, width, height, .. } = form.value;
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
    }
}

/// Draws the list from the top of `area`, and returns where it ends.
fn best_scores(ui: &mut Ui<Message>, area: Rect, mode: Mode, records: &Records) -> f32 {
    let ScoreList { heading_height, row_height, indent } = ui.by_shape(WIDE, COMPACT);
    ui.canvas.text(&ui.tr(Text::SoloBestScores), Rect { h: heading_height, ..area }, Style::SMALL);
    let (first, step) =
        (Rect { h: row_height, ..below(area, heading_height + 8.0) }, row_height + 9.0);
    let count = ui.by_shape(Scores::KEPT, records.scores.best(mode).len().max(1));
    for (place, row) in rows(first, step).take(count).enumerate() {
        let score = records.scores.best(mode).get(place);
        let replay = score.and_then(|score| records.replays_of_scores.get(score.replay.as_ref()?));
        let has_focus =
            replay.is_some_and(|name| ui.pressable(place, row, false, Message::Watch(name.into())));
        ui.surface(
            row,
            theme::mix(theme::PANEL, theme::RAISED, if score.is_some() { 1.0 } else { 0.3 }),
            has_focus,
        );
        let color = if place == 0 && score.is_some() { theme::ACCENT } else { theme::DIM };
        ui.canvas.text(
            &(place + 1).to_string(),
            Rect { w: indent - 4.0, ..row },
            Style::HEADING.color(color).centred(),
        );
        let Some(score) = score else {
            ui.canvas.text("–", after(row, indent), Style::BODY.color(theme::GREY));
            continue;
        };
        let top = Rect {
            y: row.center().y - 32.0,
            h: 38.0,
            w: row.w - 2.0 * indent + 8.0,
            ..after(row, indent)
        };
        let used = ui.canvas.text(
            &ui.strings.merit(mode, score.figures()),
            top,
            Style::HEADING.color(if place == 0 { color } else { theme::TEXT }),
        );
        ui.canvas.name(score.name.as_str(), after(top, used + 16.0), Style::sized(17.0).right());
        let bottom = Rect { y: top.bottom(), h: 24.0, ..top };
        let small = Style::sized(ui.by_shape(16.0, 13.0)).color(theme::DIM);
        let used = ui.canvas.text(&date(score.played_at), bottom, small.right());
        ui.canvas.text(
            &ui.strings.lines_and_time(score),
            Rect { w: bottom.w - used - 4.0, ..bottom },
            small,
        );
        if replay.is_some() {
            ui.canvas.art(
                Art::Play,
                vec2(row.right() - indent / 2.0 + 2.0, row.center().y),
                20.0,
                theme::DIM,
            );
        }
    }
    first.y + count as f32 * step - 9.0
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
