//! The rules, which everyone can read and the owner can change.

use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};

use crate::app::Strings;
use crate::app::paint::{Style, theme};
use crate::app::strings::clock_time;
use crate::app::ui::{Button, Form, Ui, after, columns, cycled};
use crate::room::{Command, Room, RoomState};
use crate::sim::{Draw, FPS, Item, ItemKind, Preset, Rules, Scoring, SuddenDeath};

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

pub(super) fn summary(strings: &Strings, rules: &Rules) -> String {
    let preset = strings.preset(rules.preset);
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

fn time(form: &mut Form, label: &str, seconds: Option<u32>) -> Option<u32> {
    let text = seconds.map_or(form.ui.tr("value-off"), |seconds| clock_time(seconds * FPS));
    cycled(&TIMES_S, seconds, form.step(label, &text))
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
        let mut form = Form { may_edit, ..Form::new(ui, inside, 168.0) };
        for (row, fill) in
            tops.into_iter().zip([Self::match_column, Self::piece_column, Self::item_column])
        {
            form.row = row;
            fill(self, &mut form);
        }
        let explanation = form.regarded.map(|label| ui.tr(&format!("about-{label}")));

        let bottom = Rect { y: inside.bottom() - 48.0, h: 48.0, ..inside };
        let note = explanation
            .unwrap_or_else(|| ui.tr(if may_edit { "rules-note" } else { "rules-owner-only" }));
        ui.canvas.text(
            &note,
            Rect { w: bottom.w - 260.0, ..bottom },
            Style::sized(17.0).color(theme::DIM),
        );
        let done = Button::new(ui.tr("button-done")).main().hotkey(KeyCode::Escape);
        let is_done = ui.button(after(bottom, bottom.w - 240.0), done);
        is_done.then(|| room.command(Command::SetRules(self.draft)));
        !is_done
    }

    fn match_column(&mut self, column: &mut Form) {
        let rules = &mut self.draft;
        let step = column.step("rule-preset", &column.ui.strings.preset(rules.preset));
        if step != 0 {
            *rules = Rules {
                time_limit_s: rules.time_limit_s,
                ..cycled(&Preset::ALL, rules.preset, step).into()
            };
        }
        column.number("rule-width", &mut rules.width, Rules::SIDES);
        column.number("rule-height", &mut rules.height, Rules::SIDES);
        column.number("rule-start-level", &mut rules.start_level, Rules::LEVELS);
        rules.time_limit_s = time(column, "rule-time-limit", rules.time_limit_s);
        let from_s = time(column, "rule-sudden-death", rules.sudden_death.map(|rule| rule.from_s));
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

    fn piece_column(&mut self, column: &mut Form) {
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

    fn item_column(&mut self, column: &mut Form) {
        let caption = Rect { y: column.row.y - 42.0, ..column.row };
        column.ui.canvas.text(&column.ui.tr("rules-weights"), caption, Style::SMALL.right());
        (column.row, column.value_width) = (after(column.row, 52.0), 130.0);
        for kind in ItemKind::ALL {
            let (item, weight) = (Item::new(kind, 0), self.draft.item_weights.get(kind));
            let centre = vec2(column.row.x - 26.0, column.row.center().y);
            column.ui.item(item, centre, 30.0, if weight > 0 { 1.0 } else { 0.3 });
            let value = if weight > 0 { weight.to_string() } else { column.ui.tr("value-off") };
            let step = column.step_named(
                &format!("item-{}", kind.name()),
                &column.ui.strings.item(item),
                &value,
            );
            if step != 0 {
                self.draft
                    .item_weights
                    .set(kind, weight.saturating_add_signed(step as i8).min(MAX_WEIGHT));
            }
        }
    }
}
