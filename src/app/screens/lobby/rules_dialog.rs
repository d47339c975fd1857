//! The rules, which everyone can read and the owner can change.

use macroquad::math::{Rect, vec2};
use stackmates_sim::{Item, ItemKind, Rules};

use super::Message;
use crate::app::descriptions::rules::{ATTACKS, EARNING, GENERAL, PIECES, Rule, with_format_of};
use crate::app::item_looks::look;
use crate::app::paint::{Style, theme};
use crate::app::ui::{FINGER, Form, Ui, after, columns};
use crate::locale::Text;

const MAX_WEIGHT: u8 = 20;
/// The height that a column of a wide stage has above the explanation.
const COLUMN_HEIGHT: f32 = 524.0;
/// The rules of the first two columns. The third has the items.
const COLUMNS: [[&[Rule]; 2]; 2] = [[GENERAL, ATTACKS], [PIECES, EARNING]];

/// The owner's edits. They reach the room together, on Done.
#[derive(Default)]
pub(super) struct RulesDraft {
    /// The rules as they were last edited under each preset, the one that is shown last.
    by_preset: Vec<Rules>,
}

impl RulesDraft {
    /// Returns the edited rules, or `None` before the first edit.
    pub fn rules(&self) -> Option<Rules> {
        self.by_preset.last().copied()
    }

    /// Takes an edit of the room's `current` rules. Stepping back to a preset brings its edits back.
    pub fn edit(&mut self, edited: Rules, current: Rules) {
        let shown = self.by_preset.pop().unwrap_or(current);
        let mut earlier = None;
        if shown.preset != edited.preset {
            earlier = self.by_preset.extract_if(.., |it| it.preset == edited.preset).last();
            self.by_preset.push(shown);
        }
        self.by_preset.push(earlier.map_or(edited, |earlier| with_format_of(earlier, &edited)));
    }
}

pub(super) fn view(ui: &mut Ui<Message>, rules: Rules, may_edit: bool) {
    let inside = ui.page(1232.0, &ui.tr(Text::RoomRules));
    let (mut body, footer) = ui.body_and_footer(inside);
    let (buttons, note_place) = if ui.canvas.is_upright() {
        body.h -= 60.0;
        (footer, Rect { y: body.bottom() + 6.0, h: 60.0, ..body })
    } else {
        let beside = footer.w - ui.by_shape(340.0, 220.0);
        (after(footer, beside), Rect { w: beside - 12.0, ..footer })
    };
    let mut note = if may_edit { Text::RulesNote } else { Text::RulesOwnerOnly };
    let mut list = |ui: &mut Ui<Message>, area: Rect| {
        let (first, count) =
            ui.by_shape((Rect { h: 34.0, ..area }, 3), (Rect { h: FINGER, ..area }, 1));
        let mut tops = columns(first, count);
        let mut form = Form::new(ui.part("rules", Message::EditRules), rules, first, 168.0);
        form.may_edit = may_edit;
        for groups in COLUMNS {
            form.row = tops.next().unwrap_or(form.row);
            groups.into_iter().flatten().for_each(|rule| row(&mut form, rule));
        }
        form.row = tops.next().unwrap_or(form.row.offset(vec2(0.0, 42.0)));
        weights(&mut form);
        note = form.explanation().unwrap_or(note);
        form.row.y
    };
    match ui.canvas.is_compact() {
        true => ui.scroll("rules", body, list),
        false => _ = list(ui, body),
    }
    ui.canvas.label(
        &ui.tr(note),
        note_place,
        Style::sized(ui.by_shape(17.0, 15.0)).color(theme::DIM),
    );
    match may_edit {
        true => ui.cancel_and_done(buttons, Message::CloseDialog, Some(Message::ApplyEdit)),
        false => ui.done_button(buttons, Message::CloseDialog),
    }
}

fn row(form: &mut Form<Rules>, rule: &Rule) {
    let (name, shown) = (form.ui.tr(rule.label), (rule.shown)(form.ui.strings, &form.value));
    form.stepper_named(rule.label, [&name, &shown], !rule.is_switch, rule.step);
}

/// Adds the rows of the item weights, with their caption above the column.
fn weights(form: &mut Form<Rules>) {
    let caption = Rect { y: form.row.y - 42.0, h: 34.0, ..form.row };
    form.ui.canvas.text(&form.ui.tr(Text::RulesWeights), caption, Style::SMALL.right());
    (form.row, form.value_width) = (after(form.row, 52.0), 130.0);
    if !form.ui.canvas.is_compact() {
        form.shrink_rows_to_fit(ItemKind::COUNT, COLUMN_HEIGHT);
    }
    for kind in ItemKind::ALL {
        let (item, weight) = (Item::new(kind, 0), form.value.item_weights.get(kind));
        let centre = vec2(form.row.x - 26.0, form.row.center().y);
        form.ui.item(item, centre, 30.0, if weight > 0 { 1.0 } else { 0.3 });
        let (name, shown) = (form.ui.strings.item(item), form.ui.strings.weight(&form.value, kind));
        form.stepper_named(look(kind).name, [&name, &shown], true, |rules, step| {
            rules.item_weights.set(kind, weight.saturating_add_signed(step as i8).min(MAX_WEIGHT));
        });
    }
}
