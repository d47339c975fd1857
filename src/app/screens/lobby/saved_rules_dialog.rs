//! Saves the rules under a name, and lists those that have been saved.

use macroquad::math::Rect;
use stackmates_text::Name;

use super::message::{Message, RulesPage};
use crate::app::paint::{Art, Style, theme};
use crate::app::ui::{Button, FINGER, Field, TextInput, Ui, after, below, inset};
use crate::locale::Text;
use crate::store::{Groups, SavedRules};

/// Returns the name in `field` if rules can be saved under it. A full list only takes one that it has.
pub(super) fn usable_name(field: &Field, saved: &[SavedRules]) -> Option<Name> {
    let has_place =
        |name: &Name| saved.len() < Groups::MAX_RULES || saved.iter().any(|it| it.name == *name);
    field.text().parse().ok().filter(has_place)
}

pub(super) fn view(ui: &mut Ui<Message>, field: &Field, saved: &[SavedRules], may_edit: bool) {
    let inside = ui.page(760.0, &ui.tr(Text::RulesSaved));
    ui.back_button(inside, Message::ShowRules(RulesPage::Modes));
    let (line, name) = (Rect { h: 50.0, ..inside }, usable_name(field, saved));
    // On a phone the field waits for a tap, since its keyboard would hide the list.
    let (hint, is_default) = (&ui.tr(Text::RulesName), !ui.is_touch());
    let input = TextInput { field, hint, is_default, submit: Message::SaveRules };
    ui.text_input("name", Rect { w: line.w - 112.0, ..line }, input, Message::EditRulesName);
    let is_known = saved.iter().any(|it| Some(&it.name) == name.as_ref());
    let save =
        Button::named("save").label(if is_known { Text::RulesReplace } else { Text::RulesSave });
    ui.button(
        after(line, line.w - 104.0),
        save.lit(Some(theme::ACCENT)).enabled(name.is_some()),
        Message::SaveRules,
    );
    ui.scroll("saved", below(inside, 62.0), |ui, mut area| {
        let note = match saved.len() {
            0 => ui.tr(Text::RulesNoneSaved),
            Groups::MAX_RULES.. => ui.strings.with(Text::RulesFull, Groups::MAX_RULES),
            _ => ui.tr(if may_edit { Text::RulesPressToUse } else { Text::RulesOwnerOnly }),
        };
        area.y += ui.canvas.paragraph(&note, area, Style::SMALL) + 8.0;
        for (index, entry) in saved.iter().enumerate() {
            area.y = row(&mut ui.part(index, |message| message), area, entry, may_edit) + 8.0;
        }
        area.y
    });
}

/// Draws a row from the top of `area`, and returns where it ends.
fn row(ui: &mut Ui<Message>, area: Rect, saved: &SavedRules, may_edit: bool) -> f32 {
    // The file may have been edited by hand.
    let (rules, fault) = (saved.rules.upgraded(), saved.rules.check().err());
    let summary =
        fault.as_ref().map_or_else(|| ui.strings.rules_summary(&rules), ToString::to_string);
    let (words, style) = (
        Rect { w: area.w - FINGER - 28.0, ..inset(area, 10.0, 4.0) },
        Style::sized(15.0).color(theme::DIM),
    );
    let card = Rect {
        w: words.w + 20.0,
        h: 38.0 + ui.canvas.paragraph_height(&summary, words.w, style),
        ..area
    };
    let has_focus =
        may_edit && fault.is_none() && ui.pressable("use", card, false, Message::LoadRules(rules));
    ui.raised(card, has_focus);
    ui.canvas.text(saved.name.as_str(), Rect { h: 26.0, ..words }, Style::sized(18.0).bold());
    ui.canvas.paragraph(&summary, below(words, 26.0), style);
    let delete = Button::named("delete").art(Art::Bin, theme::DIM);
    ui.button(
        Rect { x: card.right() + 8.0, w: FINGER, ..card },
        delete,
        Message::DeleteRules(saved.name.clone()),
    );
    card.bottom()
}
