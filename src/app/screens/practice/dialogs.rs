//! The practice screen's dialogs for garbage and items, and for pasting a fumen.

use macroquad::math::{Rect, vec2};
use stackmates_sim::{Item, ItemKind};

use super::message::Message;
use crate::app::paint::{Style, theme};
use crate::app::ui::{Button, FINGER, Field, TextInput, Ui, after, below, columns, grid};
use crate::locale::Text;
use crate::session::PracticeCommand;

const GARBAGE_ROWS: [u32; 5] = [1, 2, 4, 6, 8];
/// The rows that an item adds or removes.
const ITEM_ROWS: u8 = 2;
const HEADING: f32 = 28.0;
const FUMEN_WIDTH: f32 = 680.0;

pub fn items(ui: &mut Ui<Message>) {
    let across = if ui.canvas.is_upright() { 2 } else { 4 };
    let height = 2.0 * HEADING + (1 + ItemKind::COUNT.div_ceil(across)) as f32 * (FINGER + 8.0);
    let inside = ui.dialog(860.0, height + 100.0, &ui.tr(Text::PracticeItems));
    ui.scroll("items", inside, |ui, area| {
        ui.canvas.text(
            &ui.tr(Text::PracticeGarbageAbout),
            Rect { h: HEADING, ..area },
            Style::SMALL,
        );
        let row = Rect { h: FINGER, ..below(area, HEADING) };
        for (place, rows) in columns(row, GARBAGE_ROWS.len()).zip(GARBAGE_ROWS) {
            let button = Button::named(rows).literal(format!("+{rows}")).focused();
            ui.button(place, button, Message::Do(PracticeCommand::AddGarbage(rows)));
        }
        let heading = Rect { y: row.bottom() + 8.0, h: HEADING, ..area };
        ui.canvas.text(&ui.tr(Text::PracticeItemsAbout), heading, Style::SMALL);
        for (place, kind) in grid(below(heading, HEADING), FINGER, across).zip(ItemKind::ALL) {
            let item = Item::new(kind, ITEM_ROWS);
            ui.button(place, Button::named(kind), Message::Do(PracticeCommand::Land(item)));
            ui.item(item, vec2(place.x + 22.0, place.center().y), 25.0, 1.0);
            let name = Rect { w: place.w - 46.0, ..after(place, 42.0) };
            ui.canvas.label(&ui.strings.item(item), name, Style::sized(17.0));
        }
        area.y + height
    });
    ui.back_button(inside, Message::Show(None));
}

pub fn fumen(ui: &mut Ui<Message>, field: &Field, problem: Option<&str>) {
    let about = ui.tr(Text::FumenAbout);
    let (note, style) =
        problem.map_or((about.as_str(), Style::SMALL), |it| (it, Style::SMALL.color(theme::HARM)));
    let note_height = ui.canvas.paragraph_height(note, ui.dialog_room(FUMEN_WIDTH), style);
    let inside =
        ui.typing_dialog(FUMEN_WIDTH, 2.0 * FINGER + 124.0 + note_height, &ui.tr(Text::FumenPaste));
    let input = TextInput { field, hint: "v115@…", is_default: true, submit: Message::Submit };
    ui.text_input("fumen", Rect { h: FINGER, ..inside }, input, Message::Edit);
    ui.canvas.paragraph(note, below(inside, FINGER + 10.0), style);
    let footer = ui.closing_buttons(ui.body_and_footer(inside).1);
    ui.cancel_and_done(footer, Message::Show(None), Some(Message::Submit));
}
