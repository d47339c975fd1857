//! The solo modes, their options and their best scores.

use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};

use super::merit;
use crate::app::paint::{Art, Style, theme};
use crate::app::screens::backdrop::{Mood, backdrop};
use crate::app::strings::date;
use crate::app::ui::{Button, Form, Ui, after, cycled, inset};
use crate::app::{Home, Step};
use crate::sim::{Draw, Rules, Scoring};
use crate::store::{Mode, Score, Scores};

const PANEL: Rect = Rect { x: 60.0, y: 40.0, w: 1160.0, h: 580.0 };
const SIZES: [(u8, u8); 3] = [(10, 20), (17, 31), (27, 41)];
const SPEEDS: [u8; 5] = [1, 3, 5, 7, 9];
const MODES: [(Mode, [&str; 2]); 4] = [
    (Mode::Marathon { level: 1 }, ["mode-marathon", "mode-marathon-about"]),
    (Mode::Sprint, ["mode-sprint", "mode-sprint-about"]),
    (Mode::ScoreAttack, ["mode-score-attack", "mode-score-attack-about"]),
    (
        Mode::Classic {
            level: 1,
            width: 10,
            height: 20,
            draw: Draw::Uniform,
            scoring: Scoring::Squared,
        },
        ["preset-classic", "mode-classic-about"],
    ),
];

pub struct SoloLobby {
    /// Each with its options as they were last played.
    modes: [Mode; MODES.len()],
    chosen: usize,
}

impl SoloLobby {
    pub fn new(scores: &Scores, last: Option<Mode>) -> Self {
        let played =
            || last.into_iter().chain(scores.modes()).filter(|mode| mode.rules().check().is_ok());
        let is_like = |a: &Mode, b: &Mode| std::mem::discriminant(a) == std::mem::discriminant(b);
        let modes =
            MODES.map(|(usual, _)| played().find(|mode| is_like(mode, &usual)).unwrap_or(usual));
        Self {
            modes,
            chosen: modes.iter().position(|&mode| Some(mode) == played().next()).unwrap_or(0),
        }
    }

    pub(in crate::app) fn frame(&mut self, ui: &mut Ui, home: &Home) -> Option<Step> {
        backdrop(ui, Mood::Festive);
        ui.panel(PANEL);
        let inside = inset(PANEL, 28.0, 24.0);
        let start = Rect { y: inside.bottom() - 52.0, w: 520.0, h: 52.0, ..inside };
        let is_started = ui.button(start, Button::new(ui.tr("solo-start")).main());
        let tabs: Vec<_> = MODES.iter().map(|mode| mode.1[0]).enumerate().collect();
        ui.tabs(Rect { w: inside.w - 174.0, h: 44.0, ..inside }, &mut self.chosen, &tabs);

        let left = Rect { y: inside.y + 62.0, w: start.w, ..inside };
        let used = ui.canvas.paragraph(&ui.tr(MODES[self.chosen].1[1]), left, Style::sized(18.0));
        let mode = &mut self.modes[self.chosen];
        options(&mut Form::new(ui, Rect { y: left.y + used + 14.0, h: 42.0, ..left }, 220.0), mode);
        let watched = best_scores(
            ui,
            Rect { y: left.y, ..after(inside, start.w + 40.0) },
            *mode,
            home.scores.get().best(*mode),
        );

        let back = Button::new(ui.tr("button-back")).hotkey(KeyCode::Escape);
        let is_left = ui.button(Rect { h: 44.0, ..after(inside, inside.w - 150.0) }, back);
        let step = is_started.then_some(Step::PlaySolo(*mode)).or(is_left.then_some(Step::ToMenu));
        step.or(watched.map(|name| Step::Watch(home.data.replay(name))))
    }
}

fn options(form: &mut Form, mode: &mut Mode) {
    match mode {
        Mode::Marathon { level } => form.number("rule-start-level", level, Rules::LEVELS),
        Mode::Sprint | Mode::ScoreAttack => {}
        Mode::Classic { level, width, height, draw, scoring } => {
            let speed = form.ui.strings.get(
                "solo-speed-value",
                &[("speed", level.div_ceil(2).into()), ("level", (*level).into())],
            );
            *level = cycled(&SPEEDS, *level, form.step("solo-speed", &speed));
            (*width, *height) = cycled(
                &SIZES,
                (*width, *height),
                form.step("solo-board", &format!("{width} × {height}")),
            );
            form.number("rule-width", width, Rules::SIDES);
            form.number("rule-height", height, Rules::SIDES);
            form.choice(
                "rule-draw",
                draw,
                &[(Draw::Uniform, "draw-uniform"), (Draw::TurnedShapes, "draw-turned")],
            );
            form.choice(
                "rule-scoring",
                scoring,
                &[(Scoring::Squared, "scoring-squared"), (Scoring::PerLine, "scoring-per-line")],
            );
        }
    }
}

/// Returns the replay to watch.
fn best_scores<'a>(ui: &mut Ui, area: Rect, mode: Mode, best: &'a [Score]) -> Option<&'a str> {
    ui.canvas.text(&ui.tr("solo-best-scores"), Rect { h: 26.0, ..area }, Style::SMALL);
    let mut watched = None;
    for place in 0..Scores::KEPT {
        let row = Rect { y: area.y + 34.0 + place as f32 * 89.0, h: 80.0, ..area };
        let (score, replay) =
            (best.get(place), best.get(place).and_then(|score| score.replay.as_deref()));
        let (has_focus, is_pressed) =
            if replay.is_some() { ui.pressable(row, false) } else { (false, false) };
        ui.surface(
            row,
            theme::mix(theme::PANEL, theme::RAISED, if score.is_some() { 1.0 } else { 0.3 }),
            has_focus,
        );
        let color = if place == 0 && score.is_some() { theme::ACCENT } else { theme::DIM };
        ui.canvas.text(
            &(place + 1).to_string(),
            Rect { w: 56.0, ..row },
            Style::HEADING.color(color).centred(),
        );
        let Some(score) = score else { continue };
        let top = Rect { y: row.y + 8.0, h: 38.0, w: row.w - 116.0, ..after(row, 60.0) };
        let used = ui.canvas.text(
            &merit(mode, score),
            top,
            Style::HEADING.color(if place == 0 { color } else { theme::TEXT }),
        );
        ui.canvas.text(score.name.as_str(), after(top, used + 16.0), Style::sized(17.0).right());
        let bottom = Rect { y: top.bottom(), h: 24.0, ..top };
        ui.canvas.text(&ui.strings.lines_and_time(score), bottom, Style::SMALL);
        ui.canvas.text(&date(score.played_at), bottom, Style::SMALL.right());
        replay.inspect(|_| {
            ui.canvas.art(Art::Play, vec2(row.right() - 28.0, row.center().y), 20.0, theme::DIM)
        });
        watched = watched.or(replay.filter(|_| is_pressed));
    }
    watched
}
