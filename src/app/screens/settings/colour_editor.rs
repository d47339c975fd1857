//! The page on which a player picks the colour of each piece.

use macroquad::color::Color;
use macroquad::math::Rect;
use stackmates_sim::{PieceKind, Shape};

use crate::app::boards::draw_shape;
use crate::app::model::Model;
use crate::app::navigation::Navigation;
use crate::app::paint::theme::{self, Palette};
use crate::app::paint::{Art, Style};
use crate::app::screen::{Context, Screen};
use crate::app::ui::{Button, FINGER, Ui, columns, grid, inset};
use crate::locale::Text;
use crate::store::PieceColours;

/// What is offered besides the familiar colours. `settings.toml` takes any other.
const SWATCHES: [u32; 11] = [
    0xff8a65, 0x4fdcb4, 0xffd95e, 0xff8fc2, 0x6cc2ff, 0xb195ff, 0xb4e660, 0xf04fc0, 0x1fa898,
    0xc08a54, 0xf4f4f4,
];
const GAP: f32 = 8.0;

#[derive(Default)]
pub struct ColourEditor {
    /// The index of the piece that the swatches colour.
    piece: usize,
}

#[derive(Clone)]
pub enum Message {
    Choose(usize),
    Paint(u32),
    SetAll(PieceColours),
    Back,
}

impl Screen for ColourEditor {
    type Message = Message;

    fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Choose(piece) => self.piece = piece,
            Message::Paint(colour) => cx.model.settings.colours.0[self.piece] = Some(colour),
            Message::SetAll(colours) => cx.model.settings.colours = colours,
            Message::Back => cx.navigate(Navigation::Back),
        }
    }

    fn view(&self, ui: &mut Ui<Message>, model: &Model) {
        let inside = ui.page(820.0, &ui.tr(Text::ColoursTitle));
        ui.scroll("colours", inside, |ui, area| {
            let row = Rect { h: FINGER, ..area };
            let sets = [
                (Text::ColoursOwn, PieceColours::default()),
                (Text::ColoursFamiliar, PieceColours(Palette::FAMILIAR_PIECES.map(Some))),
            ];
            for (place, (label, colours)) in columns(row, sets.len()).zip(sets) {
                let lit = (model.settings.colours == colours).then_some(theme::ACCENT);
                ui.button(place, Button::new(label).lit(lit), Message::SetAll(colours));
            }
            let note = Rect { y: row.bottom() + 2.0 * GAP, ..area };
            let y = note.y + ui.canvas.paragraph(&ui.tr(Text::ColoursAbout), note, Style::SMALL);
            let y = self.pieces(ui, Rect { y: y + GAP, ..area });
            self.swatches(ui, Rect { y: y + 2.0 * GAP, ..area })
        });
        ui.back_button(inside, Message::Back);
    }
}

impl ColourEditor {
    /// Draws from the top of `area`, and returns where it ends.
    fn pieces(&self, ui: &mut Ui<Message>, area: Rect) -> f32 {
        let (across, mut end) = (if ui.canvas.is_upright() { 4 } else { 7 }, area.y);
        let places = grid(area, ui.by_shape(88.0, 56.0), across);
        for (index, (place, kind)) in places.zip(PieceKind::ALL).enumerate() {
            let has_focus =
                ui.pressable_with_focus(("piece", index), place, Message::Choose(index));
            let rim = if index == self.piece { theme::ACCENT } else { theme::WELL };
            ui.surface(place, rim, has_focus);
            ui.canvas.round(inset(place, 3.0, 3.0), 8.0, theme::WELL);
            let (cell, color) = (ui.by_shape(21.0, 14.0), ui.palette.piece(kind));
            draw_shape(&mut ui.painter(), Shape::upright(kind), place.center(), cell, color);
            end = place.bottom();
        }
        end
    }

    /// Draws from the top of `area`, and returns where it ends.
    fn swatches(&self, ui: &mut Ui<Message>, area: Rect) -> f32 {
        let (across, mut end) = (if ui.canvas.is_upright() { 6 } else { 9 }, area.y);
        let colours = Palette::FAMILIAR_PIECES.into_iter().chain(SWATCHES);
        for (place, colour) in grid(area, ui.by_shape(64.0, FINGER), across).zip(colours) {
            let has_focus = ui.pressable_with_focus(colour, place, Message::Paint(colour));
            ui.surface(place, Color::from_hex(colour), has_focus);
            if ui.palette.piece(PieceKind::ALL[self.piece]) == Color::from_hex(colour) {
                ui.canvas.art(Art::Check, place.center(), 22.0, theme::WELL);
            }
            end = place.bottom();
        }
        end
    }
}
