//! The rules, which everyone can read and the owner can change.

use std::ops::RangeInclusive;

use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};

use super::{columns, cycled};
use crate::app::Strings;
use crate::app::paint::{Style, theme};
use crate::app::strings::clock_time;
use crate::app::ui::{Button, Ui, after};
use crate::room::{Command, Room, RoomState};
use crate::sim::{Draw, FPS, Item, ItemKind, Preset, Rules, Scoring, SuddenDeath};

const ROW_STEP: f32 = 42.0;
const TIMES_S: [Option<u32>; 10] = [
    None,
    Some(30),
    Some(60),
    Some(120),
    Some(180),
    Some(300),
    Some(420),
    Some(600),
    Some(900),
    Some(1800),
];
const MAX_WEIGHT: u8 = 20;

/// Changes reach the room together, when the dialog closes.
pub(super) struct RulesDialog {
    draft: Rules,
}

pub(super) fn switch_text(strings: &Strings, is_on: bool) -> String {
    strings.get(if is_on { "value-on" } else { "value-off" }, &[])
}

fn preset_text(strings: &Strings, preset: Preset) -> String {
    strings.get(&format!("preset-{}", preset.name()), &[])
}

pub(super) fn summary(strings: &Strings, rules: &Rules) -> String {
    let preset = preset_text(strings, rules.preset);
    let unlisted = Rules {
        width: rules.width,
        height: rules.height,
        time_limit_s: rules.time_limit_s,
        ..rules.preset.into()
    };
    let is_changed = unlisted != Rules { sudden_death: unlisted.sudden_death, ..*rules };
    let kinds = ItemKind::ALL.into_iter().filter(|&kind| rules.item_weights.get(kind) > 0).count();
    let parts = [
        Some(if is_changed { strings.with("summary-changed", preset) } else { preset }),
        Some(format!("{}×{}", rules.width, rules.height)),
        Some(strings.with("summary-items", kinds)),
        rules.time_limit_s.map(|limit| strings.with("summary-time-limit", clock_time(limit * FPS))),
        rules
            .sudden_death
            .map(|rule| strings.with("summary-sudden-death", clock_time(rule.from_s * FPS))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Lays rows out from the top of a column.
struct Column<'a> {
    ui: &'a mut Ui,
    row: Rect,
    may_edit: bool,
}

impl Column<'_> {
    fn step(&mut self, label: &str, value: &str) -> i32 {
        let step = self.ui.stepper(self.row, (&self.ui.tr(label), value), 168.0, self.may_edit).0;
        self.row.y += ROW_STEP;
        step
    }

    fn number(&mut self, label: &str, value: &mut u8, range: RangeInclusive<u8>) {
        let step = self.step(label, &value.to_string());
        *value = value.saturating_add_signed(step as i8).clamp(*range.start(), *range.end());
    }

    fn switch(&mut self, label: &str, value: &mut bool) {
        *value ^= self.step(label, &switch_text(&self.ui.strings, *value)) != 0;
    }

    fn choice<T: Copy + PartialEq>(&mut self, label: &str, value: &mut T, choices: &[(T, &str)]) {
        let text =
            choices.iter().find(|choice| choice.0 == *value).map(|choice| self.ui.tr(choice.1));
        let values: Vec<T> = choices.iter().map(|choice| choice.0).collect();
        *value = cycled(&values, *value, self.step(label, &text.unwrap_or_default()));
    }

    fn time(&mut self, label: &str, seconds: Option<u32>) -> Option<u32> {
        let text = seconds.map_or(self.ui.tr("value-off"), |seconds| clock_time(seconds * FPS));
        cycled(&TIMES_S, seconds, self.step(label, &text))
    }
}

impl RulesDialog {
    pub fn new(draft: Rules) -> Self {
        Self { draft }
    }

    /// Says whether it stays open.
    pub fn frame(&mut self, ui: &mut Ui, room: &mut Room, state: &RoomState) -> bool {
        let may_edit = room.is_mine();
        if !may_edit {
            self.draft = state.rules;
        }
        let inside = ui.dialog(1232.0, 680.0, &ui.tr("room-rules"));
        let tops: Vec<_> = columns(Rect { h: 34.0, ..inside }, 3).collect();
        self.match_column(Column { ui, row: tops[0], may_edit });
        self.piece_column(Column { ui, row: tops[1], may_edit });
        let explanation = self.item_column(ui, tops[2], may_edit);

        let bottom = Rect { y: inside.bottom() - 48.0, h: 48.0, ..inside };
        let note = explanation
            .unwrap_or_else(|| ui.tr(if may_edit { "rules-note" } else { "rules-owner-only" }));
        ui.canvas.text(
            &note,
            Rect { w: bottom.w - 260.0, ..bottom },
            Style::sized(17.0).color(theme::DIM),
        );
        let done = Button::new(ui.tr("button-done")).main().hotkey(KeyCode::Escape, "Esc");
        let is_done = ui.button(after(bottom, bottom.w - 240.0), done);
        is_done.then(|| room.command(Command::SetRules(self.draft)));
        !is_done
    }

    fn match_column(&mut self, mut column: Column) {
        let rules = &mut self.draft;
        let step = column.step("rule-preset", &preset_text(&column.ui.strings, rules.preset));
        if step != 0 {
            *rules = Rules {
                time_limit_s: rules.time_limit_s,
                ..cycled(&Preset::ALL, rules.preset, step).into()
            };
        }
        column.number("rule-width", &mut rules.width, Rules::SIDES);
        column.number("rule-height", &mut rules.height, Rules::SIDES);
        column.number("rule-start-level", &mut rules.start_level, Rules::LEVELS);
        rules.time_limit_s = column.time("rule-time-limit", rules.time_limit_s);
        let from_s = column.time("rule-sudden-death", rules.sudden_death.map(|rule| rule.from_s));
        rules.sudden_death =
            from_s.map(|from_s| SuddenDeath { from_s, ..rules.sudden_death.unwrap_or_default() });
        column.choice(
            "rule-scoring",
            &mut rules.scoring,
            &[(Scoring::Squared, "scoring-squared"), (Scoring::PerLine, "scoring-per-line")],
        );
        column.switch("rule-garbage", &mut rules.garbage);
        column.number("rule-rise-limit", &mut rules.rise_limit, 1..=20);
        column.switch("rule-balance-teams", &mut rules.balance_teams);
        column.switch("rule-strict-top", &mut rules.strict_top);
    }

    fn piece_column(&mut self, mut column: Column) {
        let rules = &mut self.draft;
        let draws = [
            (Draw::Bag, "draw-bag"),
            (Draw::Uniform, "draw-uniform"),
            (Draw::TurnedShapes, "draw-turned"),
        ];
        column.choice("rule-draw", &mut rules.draw, &draws);
        column.number("rule-preview", &mut rules.preview, 0..=5);
        column.switch("rule-hold", &mut rules.hold);
        column.switch("rule-ghost", &mut rules.ghost);
        column.switch("rule-kicks", &mut rules.kicks);
        column.switch("rule-half-turn", &mut rules.half_turn);
        column.switch("rule-spins", &mut rules.spins);
        let locks = [
            (Rules::from(Preset::Modern).lock, "lock-timed"),
            (Rules::from(Preset::Classic).lock, "lock-gravity"),
        ];
        column.choice("rule-lock", &mut rules.lock, &locks);
        column.number("rule-item-lines", &mut rules.item_min_lines, 1..=4);
        column.number("rule-item-slots", &mut rules.item_slots, 1..=Rules::MAX_ITEM_SLOTS);
    }

    /// Returns what the item under the pointer or the focus does.
    fn item_column(&mut self, ui: &mut Ui, top: Rect, may_edit: bool) -> Option<String> {
        ui.canvas.text(
            &ui.tr("rules-weights"),
            Rect { y: top.y - ROW_STEP, ..top },
            Style::SMALL.right(),
        );
        let mut explanation = None;
        for (index, kind) in ItemKind::ALL.into_iter().enumerate() {
            let (row, item) =
                (Rect { y: top.y + index as f32 * ROW_STEP, ..top }, Item::new(kind, 0));
            let weight = self.draft.item_weights.get(kind);
            ui.item(
                item,
                vec2(row.x + 26.0, row.center().y),
                30.0,
                if weight > 0 { 1.0 } else { 0.3 },
            );
            let value = if weight > 0 { weight.to_string() } else { ui.tr("value-off") };
            let (step, is_regarded) =
                ui.stepper(after(row, 52.0), (&ui.strings.item(item), &value), 130.0, may_edit);
            if step != 0 {
                self.draft
                    .item_weights
                    .set(kind, weight.saturating_add_signed(step as i8).min(MAX_WEIGHT));
            }
            explanation = explanation.or(is_regarded.then(|| ui.strings.item_effect(kind)));
        }
        explanation
    }
}
