//! The ways to play, as cards, with the few rules of the chosen one and the series.

use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};
use stackmates_room::{RoomState, Series};
use stackmates_sim::{GameMode, Rules};

use super::message::{Message, RulesPage};
use super::rules_dialog;
use crate::app::descriptions::modes::{ModeLook, mode_look};
use crate::app::descriptions::rules::rules_of;
use crate::app::model::Model;
use crate::app::paint::{Style, theme};
use crate::app::ui::{Button, FINGER, Form, Ui, after, below, columns, inset};
use crate::locale::Text;

const WIDE_CARD_HEIGHT: f32 = 264.0;

/// What the dialog shows: the room's choices, or the owner's edits of them.
#[derive(Clone, Copy)]
pub(super) struct Choices {
    pub rules: Rules,
    pub first_to: u8,
    pub may_edit: bool,
}

pub(super) fn view(ui: &mut Ui<Message>, choices: Choices, state: &RoomState, model: &Model) {
    let inside = ui.page(1232.0, &ui.tr(Text::RoomMode));
    let (body, footer) = ui.body_and_footer(inside);
    if !ui.canvas.is_compact() {
        let places = columns(Rect { h: WIDE_CARD_HEIGHT, ..body }, GameMode::ALL.len());
        places.zip(GameMode::ALL).for_each(|(place, mode)| wide_card(ui, place, mode, choices));
        let halves = Vec::from_iter(columns(below(body, WIDE_CARD_HEIGHT + 20.0), 2));
        let (_, explained) = options(ui, halves[0], choices);
        let note = note(ui, explained, choices, (state, model));
        ui.canvas.paragraph(
            &note,
            inset(halves[1], 16.0, 6.0),
            Style::sized(18.0).color(theme::DIM),
        );
        other_pages(ui, Rect { w: halves[0].w, ..footer }, choices, state);
    } else {
        ui.scroll("modes", body, |ui, area| {
            let mut y = area.y;
            for mode in GameMode::ALL {
                y = compact_card(ui, Rect { y, ..area }, mode, choices) + 8.0;
                // The chosen mode's rules open right under it, where the finger is.
                if mode == choices.rules.mode {
                    let (end, explained) = options(ui, Rect { y, ..after(area, 16.0) }, choices);
                    let note = note(ui, explained, choices, (state, model));
                    let style = Style::sized(14.0).color(theme::DIM);
                    y = end
                        + ui.canvas.paragraph(&note, Rect { y: end, ..after(area, 24.0) }, style)
                        + 10.0;
                }
            }
            other_pages(ui, Rect { y, h: FINGER, ..area }, choices, state);
            y + FINGER
        });
    }
    let buttons = ui.closing_buttons(footer);
    match choices.may_edit {
        true => ui.cancel_and_done(buttons, Message::CloseDialog, Some(Message::ApplyEdit)),
        false => ui.done_button(buttons, Message::CloseDialog),
    }
}

/// Draws a card's background, and lets the owner choose it.
fn card_surface(ui: &mut Ui<Message>, card: Rect, mode: GameMode, choices: Choices) {
    let (rules, is_chosen) = (choices.rules, choices.rules.mode == mode);
    let message = Message::EditRules(if is_chosen { rules } else { rules.in_mode(mode) });
    let has_focus = choices.may_edit && ui.pressable_with_focus(mode, card, message);
    let is_lit = choices.may_edit && ui.is_hovered(card);
    let ground = if is_lit || is_chosen { theme::HOVERED } else { theme::RAISED };
    ui.surface(card, ground, has_focus);
    if is_chosen {
        ui.canvas.framed(card, 10.0, (3.0, theme::ACCENT), ground);
    }
}

fn wide_card(ui: &mut Ui<Message>, card: Rect, mode: GameMode, choices: Choices) {
    let (ModeLook { name, about, art, color }, words) =
        (mode_look(mode), below(inset(card, 12.0, 0.0), 78.0));
    card_surface(ui, card, mode, choices);
    ui.canvas.art(art, vec2(card.center().x, card.y + 44.0), 52.0, color);
    ui.canvas.text(&ui.tr(name), Rect { h: 34.0, ..words }, Style::sized(22.0).bold().centred());
    ui.canvas.paragraph(&ui.tr(about), below(words, 38.0), Style::sized(16.0).centred());
}

/// Draws a card from the top of `area`, and returns where it ends.
fn compact_card(ui: &mut Ui<Message>, area: Rect, mode: GameMode, choices: Choices) -> f32 {
    let ModeLook { name, about, art, color } = mode_look(mode);
    let (about, words, style) =
        (ui.tr(about), after(inset(area, 8.0, 6.0), 48.0), Style::sized(14.0));
    let card = Rect { h: 38.0 + ui.canvas.paragraph_height(&about, words.w, style), ..area };
    card_surface(ui, card, mode, choices);
    ui.canvas.art(art, vec2(card.x + 29.0, card.center().y), 32.0, color);
    ui.canvas.text(&ui.tr(name), Rect { h: 24.0, ..words }, Style::sized(18.0).bold());
    ui.canvas.paragraph(&about, below(words, 25.0), style);
    card.bottom()
}

/// Draws the rows of the mode's rules and of the series. Returns where they end, and the explanation
/// of the one that is pointed at.
fn options(ui: &mut Ui<Message>, area: Rect, choices: Choices) -> (f32, Option<Text>) {
    let Choices { rules, first_to, may_edit } = choices;
    let (first, value_width) = (Rect { h: FINGER, ..area }, ui.by_shape(240.0, 168.0));
    let mut form = Form::new(ui.part("rules", Message::EditRules), rules, first, value_width);
    rules_of(rules.mode).iter().for_each(|rule| rules_dialog::row(&mut form, rule, may_edit));
    let (row, explained) = (form.row, form.explanation());
    drop(form);
    if rules.mode == GameMode::Coop {
        return (row.y, explained);
    }
    let mut form = Form::new(ui.part("series", Message::EditFirstTo), first_to, row, value_width);
    form.may_edit = may_edit;
    form.stepper(Text::RuleSeries, &form.ui.strings.series_length(first_to), |wins, step| {
        let (least, most) = Series::LENGTHS.into_inner();
        *wins = wins.saturating_add_signed(step as i8).clamp(least, most);
    });
    (form.row.y, form.explanation().or(explained))
}

fn note(
    ui: &Ui<Message>,
    explained: Option<Text>,
    choices: Choices,
    (state, model): (&RoomState, &Model),
) -> String {
    let players = Vec::from_iter(state.seated().map(|(_, it)| state.player_card(it).name.clone()));
    let record = model.records.groups.coop_record(&players);
    match (explained, record.filter(|_| choices.rules.mode == GameMode::Coop)) {
        (Some(text), _) => ui.tr(text),
        (None, Some(record)) => ui.strings.coop_record(record),
        (None, None) => {
            ui.tr(if choices.may_edit { Text::RulesNote } else { Text::RulesOwnerOnly })
        }
    }
}

fn other_pages(ui: &mut Ui<Message>, row: Rect, choices: Choices, state: &RoomState) {
    let mut buttons = vec![
        (
            Button::new(Text::RulesDetails).hotkey(KeyCode::O),
            Message::ShowRules(RulesPage::Details),
        ),
        (Button::new(Text::RulesSaved).hotkey(KeyCode::S), Message::ShowRules(RulesPage::Saved)),
    ];
    if choices.may_edit && state.series.matches > 0 && state.series.podium.is_empty() {
        buttons.push((Button::new(Text::SeriesRestart), Message::RestartSeries));
    }
    for (place, (button, message)) in columns(row, buttons.len()).zip(buttons) {
        ui.button(place, button, message);
    }
}
