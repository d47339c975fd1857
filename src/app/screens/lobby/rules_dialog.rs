//! The detailed rules, which everyone can read and the owner can change.

use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};
use stackmates_sim::{Item, ItemKind, Rules};

use super::message::{Message, RulesPage};
use crate::app::descriptions::rules::{ATTACKS, EARNING, GENERAL, PIECES, Rule};
use crate::app::item_looks::look;
use crate::app::paint::{Style, theme};
use crate::app::ui::{Button, FINGER, Form, Ui, after, columns};
use crate::locale::Text;

const MAX_WEIGHT: u8 = 20;
/// The height that a column of a wide stage has above the explanation.
const COLUMN_HEIGHT: f32 = 524.0;
/// The rules of the first two columns. The third has the items.
const COLUMNS: [[&[Rule]; 2]; 2] = [[GENERAL, ATTACKS], [PIECES, EARNING]];

pub(super) fn view(ui: &mut Ui<Message>, rules: Rules, may_edit: bool) {
    let inside = ui.page(1232.0, &ui.tr(Text::RulesDetails));
    let back = Message::ShowRules(RulesPage::Modes);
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
        for groups in COLUMNS {
            form.row = tops.next().unwrap_or(form.row);
            groups.into_iter().flatten().for_each(|rule| row(&mut form, rule, may_edit));
        }
        form.row = tops.next().unwrap_or(form.row.offset(vec2(0.0, 42.0)));
        form.may_edit = may_edit && !rules.mode.is_race();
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
    let buttons = Vec::from_iter(columns(buttons, 2));
    ui.button(buttons[0], Button::new(Text::ButtonBack).hotkey(KeyCode::Escape), back);
    let done = if may_edit { Message::ApplyEdit } else { Message::CloseDialog };
    ui.button(buttons[1], Button::new(Text::ButtonDone).main().hotkey(KeyCode::Enter), done);
}

/// Adds the row of `rule`. One that the mode overrules cannot be edited.
pub(super) fn row(form: &mut Form<Rules>, rule: &Rule, may_edit: bool) {
    let (rules, played) = (form.value, form.value.as_played());
    let has_effect = |step| rules.with(|it| (rule.step)(it, step)).as_played() != played;
    form.may_edit = may_edit && (has_effect(-1) || has_effect(1));
    let (name, shown) = (form.ui.tr(rule.label), (rule.shown)(form.ui.strings, &played));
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
        let (item, weight) = (Item::new(kind, 0), form.value.as_played().item_weights.get(kind));
        let centre = vec2(form.row.x - 26.0, form.row.center().y);
        form.ui.item(item, centre, 30.0, if weight > 0 { 1.0 } else { 0.3 });
        let (name, shown) =
            (form.ui.strings.item(item), form.ui.strings.weight(&form.value.as_played(), kind));
        form.stepper_named(look(kind).name, [&name, &shown], true, |rules, step| {
            rules.item_weights.set(kind, weight.saturating_add_signed(step as i8).min(MAX_WEIGHT));
        });
    }
}
