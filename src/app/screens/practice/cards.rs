//! The cards beside the practice board: the hint's keys, and the fumen's page.

use macroquad::math::{Rect, vec2};
use stackmates_sim::Action;
use stackmates_text::{cut, normalized};

use super::message::Message;
use crate::app::paint::{Art, Style, theme};
use crate::app::ui::{Button, FINGER, Ui, after, below, inset};
use crate::controls::Control;
use crate::locale::Text;
use crate::session::{OpenPage, PracticeCommand};

const WIDEST_KEY: f32 = 46.0;
const KEY_HEIGHT: f32 = 40.0;
/// No card has room for more of a comment.
const MAX_COMMENT: usize = 200;

/// Draws the keys in their order. A bar beside an arrow means that it is held to the wall or the floor.
pub fn hint(ui: &mut Ui, card: Rect, keys: Option<&[Action]>) {
    ui.panel(card);
    let inside = inset(card, 4.0, 2.0);
    let Some(keys) = keys else {
        return ui.canvas.label(&ui.tr(Text::PracticeHint), inside, Style::SMALL.centred());
    };
    let runs = Vec::from_iter(keys.chunk_by(|a, b| a == b && *a == Action::Down));
    let step = (inside.w / runs.len() as f32).min(WIDEST_KEY);
    let has_caps = !ui.is_touch() && inside.h >= KEY_HEIGHT + 24.0;
    let top = inside.center().y - KEY_HEIGHT / 2.0 - if has_caps { 12.0 } else { 0.0 };
    let mut place =
        Rect::new(inside.center().x - step * runs.len() as f32 / 2.0, top, step, KEY_HEIGHT);
    for run in runs {
        let (art, control) = look(run[0]);
        let (centre, size) = (place.center(), (step * 0.55).min(22.0));
        ui.canvas.round(inset(place, 1.5, 0.0), 6.0, theme::RAISED);
        let stop = match run[0] {
            Action::FarLeft => Some(vec2(-1.0, 0.0)),
            Action::FarRight => Some(vec2(1.0, 0.0)),
            Action::Floor => Some(vec2(0.0, 1.0)),
            _ => None,
        };
        if let Some(way) = stop.map(|it| it * size * 0.45) {
            let half = way.perp().abs() + 1.5;
            let corner = centre + way - half;
            ui.canvas.fill(Rect::new(corner.x, corner.y, 2.0 * half.x, 2.0 * half.y), theme::HELP);
        }
        match (run[0], run.len()) {
            (Action::Flip, _) => _ = ui.canvas.text("180", place, Style::sized(15.0).centred()),
            (_, 1) => ui.canvas.art(
                art,
                centre,
                size,
                if run[0] == Action::Drop { theme::ACCENT } else { theme::TEXT },
            ),
            (_, count) => {
                _ = ui.canvas.text(&format!("↓{count}"), place, Style::sized(15.0).centred())
            }
        }
        let caps = ui.caps(&[control]);
        let width = ui.key_caps_width(&caps) - 3.0;
        if has_caps && (width <= step || run[0] == Action::Drop && step == WIDEST_KEY) {
            ui.key_caps(&caps, vec2(centre.x - width / 2.0, place.bottom() + 14.0), theme::DIM);
        }
        place.x += step;
    }
}

fn look(action: Action) -> (Art, Control) {
    match action {
        Action::Left | Action::FarLeft => (Art::Previous, Control::Left),
        Action::Right | Action::FarRight => (Art::Next, Control::Right),
        Action::Down | Action::Floor => (Art::Down, Control::SoftDrop),
        Action::Cw => (Art::TurnCw, Control::TurnCw),
        Action::Ccw => (Art::TurnCcw, Control::TurnCcw),
        Action::Flip => (Art::TurnCw, Control::HalfTurn),
        Action::Hold => (Art::Hold, Control::Hold),
        _ => (Art::Drop, Control::Drop),
    }
}

/// Returns what the page's author wrote, unless that is only its quiz.
pub fn comment(page: &OpenPage) -> String {
    let text = page.page().comment.to_string();
    let words =
        text.strip_prefix("#Q=").map_or(&*text, |quiz| quiz.split_once(';').map_or("", |it| it.1));
    normalized(cut(words, MAX_COMMENT, "")).trim().into()
}

/// Draws the page's number between two arrows, and as much of its comment as fits.
pub fn page(ui: &mut Ui<Message>, card: Rect, page: &OpenPage) {
    let (row, comment) = (Rect { h: FINGER, ..card }, comment(page));
    ui.panel(if comment.is_empty() { row } else { card });
    let (back, on) = (Rect { w: FINGER, ..row }, after(row, row.w - FINGER));
    ui.repeatable(|ui| {
        for (place, art, step) in [(back, Art::Previous, -1), (on, Art::Next, 1)] {
            let is_there = page.turned(step).is_some();
            let button = Button::named(("page", step))
                .art(art, if is_there { theme::TEXT } else { theme::GREY });
            ui.button(
                place,
                button.unfocusable().enabled(is_there),
                Message::Do(PracticeCommand::TurnPage(step)),
            );
        }
    });
    let number = format!("{}/{}", page.index + 1, page.pages.len());
    let (between, style) = (inset(row, FINGER + 2.0, 0.0), Style::sized(15.0));
    let (number_place, rest) =
        match card.h < FINGER + style.line_height() && !comment.is_empty() && card.w > 300.0 {
            true => (Rect { w: 64.0, ..between }, after(between, 68.0)),
            false => (between, inset(below(card, FINGER), 8.0, 3.0)),
        };
    ui.canvas.text(&number, number_place, Style::sized(17.0).color(theme::ACCENT).centred());
    if rest.h >= style.line_height() {
        ui.canvas.name(&comment, rest, style);
    }
}
