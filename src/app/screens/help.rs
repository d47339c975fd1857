//! The keys and the items, on F1.

use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};

use crate::app::paint::Style;
use crate::app::ui::{Button, KeyHint, Ui, after};
use crate::sim::{Item, ItemKind};

const KEYS: [KeyHint; 14] = [
    (&["←", "→"], "hint-move"),
    (&["↓"], "help-soft-drop"),
    (&["Space"], "hint-drop"),
    (&["↑"], "help-up"),
    (&["Z", "X"], "help-turns"),
    (&["A"], "help-half-turn"),
    (&["C"], "hint-hold"),
    (&["S"], "help-use"),
    (&["1–6"], "help-use-on"),
    (&["D"], "help-discard"),
    (&["Tab"], "help-aim"),
    (&["Enter"], "help-chat"),
    (&["P"], "help-pause"),
    (&["F3"], "help-network"),
];

/// Says whether it stays open.
pub fn help(ui: &mut Ui) -> bool {
    let inside = ui.dialog(1200.0, 680.0, &ui.tr("help-title"));
    ui.canvas.paragraph(&ui.tr("help-rules"), inside, Style::sized(17.0));
    let top = inside.y + 64.0;
    for (row, (keys, label)) in KEYS.into_iter().enumerate() {
        let line = Rect::new(inside.x, top + row as f32 * 36.0, 540.0, 36.0);
        ui.key_caps(keys, vec2(line.x, line.center().y));
        ui.canvas.text(&ui.tr(label), after(line, 72.0), Style::sized(17.0));
    }
    for (row, kind) in ItemKind::ALL.into_iter().enumerate() {
        let (line, item) = (
            Rect::new(inside.x + 560.0, top + row as f32 * 42.0, inside.w - 560.0, 42.0),
            Item::new(kind, 0),
        );
        ui.item(item, vec2(line.x + 16.0, line.center().y), 32.0, 1.0);
        ui.canvas.text(
            &ui.strings.item(item),
            Rect { w: 124.0, ..after(line, 44.0) },
            Style::sized(17.0).bold(),
        );
        ui.canvas.text(&ui.strings.item_effect(kind), after(line, 172.0), Style::SMALL);
    }
    let close = Button::new(ui.tr("button-back")).hotkey(KeyCode::Escape, "Esc");
    !ui.button(Rect::new(inside.right() - 160.0, inside.y - 54.0, 160.0, 40.0), close)
}
