//! The dialog in which the player types or taps the coming pieces, and chooses the held one.

use macroquad::input::KeyCode;
use macroquad::math::Rect;
use stackmates_sim::{PieceKind, Shape};

use super::message::Message;
use crate::app::boards::draw_shape;
use crate::app::input::Press;
use crate::app::paint::{Art, Style, theme};
use crate::app::ui::{Button, Edit, FINGER, Field, TextInput, Ui, below, cycled, grid};
use crate::locale::Text;

pub const MAX_PIECES: usize = 200;
const LETTERS: &str = "IOTJLSZ";
const NOTE: f32 = 44.0;

pub fn letter(kind: PieceKind) -> &'static str {
    &LETTERS[kind as usize..][..1]
}

/// Returns the pieces in `typed`, or the first character that is none. Letters may be in either
/// case, or full-width as an input method types them, and spaces and commas may stand between them.
pub fn parse_pieces(typed: &str) -> Result<Vec<PieceKind>, char> {
    let kind = |character: char| {
        let narrow = u32::from(character).checked_sub(0xfee0).and_then(char::from_u32);
        let index = LETTERS.find(narrow.unwrap_or(character).to_ascii_uppercase());
        index.map(|index| PieceKind::ALL[index]).ok_or(character)
    };
    typed.chars().filter(|&it| !it.is_whitespace() && !",，、'".contains(it)).map(kind).collect()
}

pub fn draw(ui: &mut Ui<Message>, field: &Field, hold: Option<PieceKind>) {
    let (is_upright, step) = (ui.canvas.is_upright(), FINGER + 8.0);
    let (across, rows) = if is_upright { (4, 5.0) } else { (8, 3.0) };
    let inside = ui.typing_dialog(700.0, rows * step + NOTE + 100.0, &ui.tr(Text::PracticeQueue));
    let input = TextInput { field, hint: LETTERS, is_default: true, submit: Message::Submit };
    ui.text_input("queue", Rect { h: FINGER, ..inside }, input, Message::Edit);
    let places = Vec::from_iter(grid(below(inside, step), FINGER, across).take(8));
    ui.repeatable(|ui| {
        for (&place, kind) in places.iter().zip(PieceKind::ALL) {
            ui.button(
                place,
                Button::named(letter(kind)),
                Message::Edit(Edit::Insert(letter(kind).into())),
            );
            let color = ui.palette.piece(kind);
            draw_shape(&mut ui.painter(), Shape::upright(kind), place.center(), 12.0, color);
        }
        let erase = Message::Edit(Edit::Key(Press::of(KeyCode::Backspace)));
        ui.button(places[7], Button::named("erase").art(Art::Previous, theme::TEXT), erase);
    });

    let footer = ui.body_and_footer(inside).1;
    let buttons = ui.closing_buttons(footer);
    let hold_place = match is_upright {
        true => Rect { y: footer.y - step, ..footer },
        false => Rect { w: 200.0, ..footer },
    };
    let note = Rect { y: places[7].bottom(), h: hold_place.y - places[7].bottom(), ..inside };
    let parsed = parse_pieces(field.text());
    match parsed {
        Ok(_) => ui.canvas.label(&ui.tr(Text::PracticeQueueAbout), note, Style::SMALL),
        Err(stranger) => {
            let text = ui.strings.with(Text::PracticeQueueWrong, stranger.to_string());
            ui.canvas.label(&text, note, Style::SMALL.color(theme::HARM));
        }
    }
    let holds = Vec::from_iter([None].into_iter().chain(PieceKind::ALL.map(Some)));
    let label = format!("{}: {}", ui.tr(Text::StatHold), hold.map_or("–", letter));
    let next = Message::ChooseHold(cycled(&holds, hold, 1));
    ui.repeatable(|ui| ui.button(hold_place, Button::named("hold").literal(label), next));
    ui.cancel_and_done(buttons, Message::Show(None), parsed.is_ok().then_some(Message::Submit));
}

#[cfg(test)]
mod tests {
    use super::*;
    use PieceKind::{I, S, T, Z};

    #[test]
    fn pieces_are_read_as_people_type_them() {
        for typed in ["TISZ", "t i, s z", "Ｔｉ，ｓ、Ｚ", "ti's'z"] {
            assert_eq!(parse_pieces(typed), Ok(vec![T, I, S, Z]), "{typed}");
        }
        assert_eq!(parse_pieces("T0"), Err('0'));
        assert_eq!(parse_pieces("T题"), Err('题'));
    }
}
