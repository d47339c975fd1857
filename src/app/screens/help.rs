//! The rules, the player's own keys and the items, on F1.

use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};

use crate::app::input::keys;
use crate::app::paint::{Style, theme};
use crate::app::ui::{Ui, after};
use crate::sim::{Item, ItemKind};
use crate::store::Control;

const TEXT: Style = Style::sized(16.0);

/// Says whether it stays open.
pub fn help(ui: &mut Ui) -> bool {
    let inside = ui.dialog(1232.0, 680.0, &ui.tr("help-title"));
    own_keys(ui, Rect { w: 430.0, ..inside });
    let mut rest = after(inside, 470.0);
    for paragraph in ["help-rules", "help-attacks", "help-items"] {
        rest.y += ui.canvas.paragraph(&ui.tr(paragraph), rest, TEXT) + 6.0;
    }
    let height = ((inside.bottom() + 8.0 - rest.y) / ItemKind::COUNT as f32).floor();
    let mut kinds = ItemKind::ALL;
    kinds.sort_by_key(|kind| !kind.helps());
    for (row, kind) in kinds.into_iter().enumerate() {
        let (line, item) =
            (Rect { y: rest.y + row as f32 * height, h: height, ..rest }, Item::new(kind, 0));
        ui.item(item, vec2(line.x + 15.0, line.center().y), 28.0, 1.0);
        let name = Rect { w: 124.0, ..after(line, 42.0) };
        ui.canvas.text(&ui.strings.item(item), name, TEXT.bold().color(theme::item(kind)));
        ui.canvas.text(&ui.strings.item_effect(kind), after(line, 172.0), Style::SMALL);
    }
    !(ui.back_button(inside) || ui.pressed(KeyCode::F1))
}

fn own_keys(ui: &mut Ui, column: Rect) {
    let keymap = ui.settings.keymap(ui.device.scheme());
    let entry = |control| match control {
        Control::UseOn(1) => (ui.seat_caps(), ui.tr("help-use-on")),
        Control::UseOn(_) => Default::default(),
        _ => (
            keymap.keys(control).iter().copied().map(keys::cap).collect(),
            ui.strings.control(control),
        ),
    };
    let entries: Vec<_> = Control::all().map(entry).filter(|entry| !entry.0.is_empty()).collect();
    let mut line = Rect { h: 26.0, ..column };
    for (caps, label) in entries {
        let width = ui.key_caps_width(&caps);
        ui.key_caps(&caps, vec2(line.right() - width, line.center().y), theme::TEXT);
        ui.canvas.text(&label, Rect { w: line.w - width - 8.0, ..line }, TEXT);
        ui.canvas
            .fill(Rect { y: line.bottom() - 0.5, h: ui.canvas.pixel(), ..line }, theme::RAISED);
        line.y += line.h + 0.5;
    }
    ui.canvas.paragraph(&ui.tr("help-mouse"), Rect { y: line.y + 6.0, ..line }, Style::SMALL);
}
