//! Draws the touch buttons.

use crate::locale::Text;
use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use super::fingers::{Fingers, gift_for};
use crate::app::boards::{MatchView, how_to_earn_items, item_row};
use crate::app::paint::{Art, Style, theme};
use crate::app::ui::{Ui, after, below, inset};
use crate::controls::Control;
use stackmates_sim::{Board, ItemKind};

const RADIUS: f32 = 14.0;
/// How far a button sinks under a finger.
const TRAVEL: f32 = 4.0;

pub fn draw_buttons(ui: &mut Ui, fingers: &Fingers, view: MatchView, board: &Board) {
    let next_item = board.items().first();
    for &(control, rect) in fingers.buttons() {
        let is_down = fingers.is_holding(control);
        match control {
            Control::Use => {
                let face = key(ui, rect, next_item.map(|item| theme::item(item.kind)), is_down);
                items(ui, inset(face, 6.0, 3.0), view, board);
            }
            Control::Hold => {
                draw_button(ui, (control, rect), is_down, board.can_hold(view.game.rules()))
            }
            Control::Discard => draw_button(ui, (control, rect), is_down, next_item.is_some()),
            _ => draw_button(ui, (control, rect), is_down, true),
        }
    }
}

pub fn button_art(control: Control) -> Art {
    match control {
        Control::Left => Art::Previous,
        Control::Right => Art::Next,
        Control::SoftDrop => Art::Down,
        Control::TurnCcw => Art::TurnCcw,
        Control::TurnCw => Art::TurnCw,
        Control::Drop => Art::Drop,
        Control::Hold => Art::Hold,
        Control::Discard => Art::Bin,
        Control::AimNext => Art::Crosshair,
        _ => Art::Item(ItemKind::Bomb),
    }
}

/// Draws a button with its picture, and with its name if the picture needs one and it fits.
pub fn draw_button(ui: &mut Ui, (control, rect): (Control, Rect), is_down: bool, is_of_use: bool) {
    let tint = (control == Control::Drop).then_some(theme::ACCENT);
    let face = key(ui, rect, tint, is_down);
    let ink = if is_of_use { tint.unwrap_or(theme::TEXT) } else { theme::GREY };
    let label = match control {
        Control::Drop => ui.tr(Text::HintDrop),
        Control::Hold => ui.tr(Text::HintHold),
        Control::Discard => ui.tr(Text::HintDiscard),
        Control::Use => ui.tr(Text::HintUse),
        _ => String::new(),
    };
    let style = Style::sized((face.h * 0.22).round().clamp(13.0, 18.0)).color(ink).centred();
    if label.is_empty() || ui.canvas.width(&label, style) > face.w - 2.0 {
        ui.canvas.art(button_art(control), face.center(), (face.h * 0.46).min(face.w * 0.6), ink);
        return;
    }
    ui.canvas.art(
        button_art(control),
        face.center() - vec2(0.0, face.h * 0.17),
        face.h * 0.42,
        ink,
    );
    ui.canvas.text(&label, below(face, face.h * 0.54), style);
}

/// Draws the item that a finger drags, above the finger, and marks the board that would get it.
pub fn draw_carried_item(ui: &mut Ui, fingers: &Fingers, board: &Board) {
    let Some(((at, target), &item)) = fingers.carried_item().zip(board.items().first()) else {
        return;
    };
    if let Some((_, card)) = target {
        ui.canvas.round(card, 10.0, theme::item(item.kind).with_alpha(0.3));
    }
    ui.item(item, at - vec2(0.0, 40.0), 52.0, 0.95);
}

/// Draws a button that opens something, and is lit while that `is_open`.
pub fn corner_button<M: 'static>(
    ui: &mut Ui<M>,
    rect: Rect,
    (art, is_open): (Art, bool),
    message: M,
) {
    let face = key(&mut ui.painter(), rect, None, is_open);
    ui.canvas.art(art, face.center(), face.h * 0.46, theme::TEXT);
    ui.on_click(rect, message);
}

/// Draws a button's body and returns its face. A pressed one has a rim, which shows around the finger.
fn key(ui: &mut Ui, rect: Rect, tint: Option<Color>, is_down: bool) -> Rect {
    let face = Rect { h: rect.h - TRAVEL, ..rect };
    let sunk = face.offset(vec2(0.0, TRAVEL));
    if is_down {
        let lit = tint.unwrap_or(theme::TEXT);
        ui.canvas.framed(sunk, RADIUS, (3.0, lit), theme::mix(theme::RAISED, lit, 0.25));
        return sunk;
    }
    ui.canvas.round(sunk, RADIUS, theme::mix(theme::RAISED, theme::WELL, 0.55));
    ui.canvas.framed(face, RADIUS, (1.5, tint.unwrap_or(theme::RAISED)), theme::RAISED);
    face
}

/// Draws the next item, the player who would get it, and the items that follow.
fn items(ui: &mut Ui, area: Rect, view: MatchView, board: &Board) {
    let has_words = area.w >= 130.0;
    let Some((&next, later)) = board.items().split_first() else {
        let hint = if has_words {
            how_to_earn_items(ui.strings, view.game.rules(), board)
        } else {
            "–".into()
        };
        let style = Style::sized(15.0).color(theme::GREY).centred();
        return ui.canvas.label(&hint, inset(area, 0.0, -5.0), style);
    };
    let (size, living) = ((area.h * 0.84).min(area.w * 0.24).max(30.0), view.game.living());
    if !has_words {
        return ui.item(next, area.center(), size, 1.0);
    }
    ui.item(next, vec2(area.x + size / 2.0, area.center().y), size, 1.0);
    let name = Rect { h: area.h / 2.0, ..after(area, size + 6.0) };
    let style =
        Style::sized((name.h * 0.72).round().clamp(13.0, 20.0)).color(theme::item(next.kind));
    ui.canvas.text(&ui.strings.item(next), name, style);
    let mut line = Rect { y: name.bottom(), h: name.h.min(30.0), ..name };
    if let Some(seat) = gift_for(board, living).or(board.item_receiver(living)) {
        let centre = vec2(line.x + line.h, line.center().y);
        ui.canvas.art(Art::Next, centre - vec2(line.h * 0.75, 0.0), line.h / 2.0, theme::DIM);
        ui.avatar(view.avatar(seat), centre, line.h);
        line = after(line, 1.5 * line.h + 10.0);
    }
    item_row(ui, inset(line, 0.0, 2.0), later);
}
