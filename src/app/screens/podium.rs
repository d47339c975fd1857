//! The end of a series: its podium, standings and awards, in a dialog and as a picture to keep.

use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};
use stackmates_replay::Feat;
use stackmates_room::{Award, Series, Standing};
use stackmates_sim::Team;

use crate::app::model::Model;
use crate::app::paint::{Art, Style, Viewport, theme};
use crate::app::times::date;
use crate::app::ui::{Button, Ui, after, columns, inset};
use crate::locale::{Strings, Text};
use crate::session::seconds_since_1970;

const PODIUM_HEIGHT: f32 = 190.0;
/// The height of the step of each place.
const STEPS: [f32; 3] = [104.0, 76.0, 56.0];

#[derive(Clone)]
pub enum Message {
    Save,
    Close,
}

pub fn view(ui: &mut Ui<Message>, series: &Series) {
    let inside = ui.dialog(960.0, ui.by_shape(540.0, 760.0), &ui.tr(Text::PodiumTitle));
    let (body, footer) = ui.body_and_footer(inside);
    ui.scroll("podium", body, |ui, area| contents(&mut ui.painter(), area, series));
    let buttons = after(footer, if ui.canvas.is_upright() { 0.0 } else { footer.w - 440.0 });
    let places = Vec::from_iter(columns(buttons, 2));
    let label = if ui.environment().can_share { Text::PodiumShare } else { Text::PodiumSave };
    ui.button(places[0], Button::new(label).hotkey(KeyCode::S), Message::Save);
    let done = Button::new(Text::ButtonDone).lit(Some(theme::ACCENT)).hotkey(KeyCode::Escape);
    ui.button(places[1], done, Message::Close);
}

/// Returns the stage of the picture, which is upright to suit a chat on a phone.
pub fn picture_viewport() -> Viewport {
    Viewport::new(vec2(1080.0, 2400.0), 2.4, true)
}

/// Draws the picture of the room's series, and returns its height.
pub fn picture(ui: &mut Ui, model: &Model) -> f32 {
    let (stage, state) = (ui.canvas.stage(), model.room.as_ref().and_then(|it| it.state.as_ref()));
    ui.canvas.gradient(stage, theme::NIGHT, theme::DUSK);
    let (area, heading) =
        (inset(stage, 24.0, 18.0), Style::sized(26.0).bold().color(theme::ACCENT));
    ui.canvas.text("Stackmates", Rect { h: 36.0, ..area }, heading);
    ui.canvas.text(&date(seconds_since_1970()), Rect { h: 36.0, ..area }, Style::SMALL.right());
    state.map_or(area.y, |state| contents(ui, Rect { y: area.y + 48.0, ..area }, &state.series))
        + 18.0
}

pub fn name_of(strings: &Strings, side: &Standing) -> String {
    match side.players.first().filter(|_| side.team == Team::Free) {
        Some((name, _)) => name.to_string(),
        None => strings.team(side.team),
    }
}

/// Draws from the top of `area`, in two columns if it is wide. Returns where it ends.
fn contents(ui: &mut Ui, area: Rect, series: &Series) -> f32 {
    let Some(winner) = series.podium.first() else { return area.y };
    let halves = Vec::from_iter(columns(area, if area.w > 600.0 { 2 } else { 1 }));
    let title = ui.strings.with(Text::PodiumWinner, name_of(ui.strings, winner));
    let mut y = area.y
        + ui.canvas.paragraph(
            &title,
            halves[0],
            Style::sized(22.0).bold().color(theme::ACCENT).centred(),
        );
    podium(ui, Rect { y, h: PODIUM_HEIGHT, ..halves[0] }, &series.podium);
    y += PODIUM_HEIGHT + 10.0;
    for side in &series.podium {
        y += standing(ui, Rect { y, ..halves[0] }, side, &series.podium);
    }
    let (left_end, right) = (y, halves[halves.len() - 1]);
    y = if halves.len() > 1 { area.y } else { y + 10.0 };
    for (feat, won) in Feat::ALL.into_iter().zip(&series.awards) {
        y += won.as_ref().map_or(0.0, |won| award(ui, Rect { y, ..right }, feat, won) + 8.0);
    }
    y.max(left_end)
}

/// Returns a side's place from 0, which it shares with those that have as many wins.
fn place_of(side: &Standing, all: &[Standing]) -> usize {
    all.iter().filter(|other| other.wins > side.wins).count()
}

fn podium(ui: &mut Ui, area: Rect, sides: &[Standing]) {
    let shown = Vec::from_iter([1, 0, 2].into_iter().filter_map(|index| sides.get(index)));
    let steps = inset(area, (area.w - 130.0 * shown.len() as f32).max(0.0) / 2.0, 0.0);
    for (column, side) in columns(steps, shown.len()).zip(shown) {
        let (place, color) =
            (place_of(side, sides).min(STEPS.len() - 1), ui.palette.team(side.team));
        let step = Rect { y: area.bottom() - STEPS[place], h: STEPS[place], ..column };
        ui.canvas.round(
            step,
            8.0,
            theme::mix(theme::PANEL, color, if place == 0 { 0.7 } else { 0.35 }),
        );
        ui.canvas.text(&(place + 1).to_string(), step, Style::sized(36.0).bold().centred());
        let size = (column.w / side.players.len() as f32).min(52.0);
        let first = column.center().x - size * (side.players.len() - 1) as f32 / 2.0;
        for (index, (_, avatar)) in side.players.iter().enumerate() {
            ui.avatar(*avatar, vec2(first + index as f32 * size, step.y - size / 2.0 - 2.0), size);
        }
        if place == 0 {
            ui.canvas.art(
                Art::Crown,
                vec2(column.center().x, step.y - size - 16.0),
                28.0,
                theme::ACCENT,
            );
        }
    }
}

/// Draws a side's players and wins, and returns the height that they take.
fn standing(ui: &mut Ui, area: Rect, side: &Standing, all: &[Standing]) -> f32 {
    let (style, line) = (Style::sized(16.0), Rect { h: 22.0, ..area });
    ui.canvas.text(&format!("{}.", place_of(side, all) + 1), line, style.color(theme::DIM));
    ui.canvas.art(
        Art::Emblem(side.team),
        vec2(area.x + 32.0, line.center().y),
        14.0,
        ui.palette.team(side.team),
    );
    let wins = ui.strings.with(Text::SeriesWins, side.wins);
    let width = ui.canvas.text(&wins, line, style.bold().color(theme::ACCENT).right());
    let names = ui.strings.list(side.players.iter().map(|player| player.0.as_str()));
    ui.canvas.paragraph(&names, Rect { w: area.w - width - 54.0, ..after(area, 46.0) }, style) + 4.0
}

/// Draws an award's card, and returns its height.
fn award(ui: &mut Ui, area: Rect, feat: Feat, Award { name, board, rows }: &Award) -> f32 {
    let (art, color, title, text) = match feat {
        Feat::Rescue => (Art::Heart, theme::HELP, Text::AwardRescue, Text::AwardRescueText),
        Feat::Attack => (Art::Attack, theme::ACCENT, Text::AwardAttack, Text::AwardAttackText),
        Feat::Comeback => (Art::Shovel, theme::HARM, Text::AwardComeback, Text::AwardComebackText),
    };
    let values = [
        ("name", name.as_str().into()),
        ("other", board.as_str().into()),
        ("rows", (*rows).into()),
    ];
    let (text, words, style) =
        (ui.strings.format(text, &values), after(inset(area, 8.0, 6.0), 46.0), Style::sized(15.0));
    let card = Rect { h: 38.0 + ui.canvas.paragraph_height(&text, words.w, style), ..area };
    ui.canvas.round(card, 10.0, theme::RAISED);
    ui.canvas.art(art, vec2(card.x + 28.0, card.center().y), 30.0, color);
    ui.canvas.text(
        &ui.tr(title),
        Rect { h: 24.0, ..words },
        Style::sized(17.0).bold().color(color),
    );
    ui.canvas.paragraph(&text, Rect { y: words.y + 25.0, ..words }, style);
    card.h
}
