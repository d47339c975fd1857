//! The panel of reactions and phrases that can be said with one tap, while the game goes on.

use macroquad::math::Rect;

use super::message::Message;
use crate::app::paint::{Art, theme};
use crate::app::screens::chat::{self, ChatBox};
use crate::app::screens::reactions::REACTIONS;
use crate::app::ui::{Button, Ui, inset};
use crate::locale::Text;

const PHRASES: [Text; 8] = [
    Text::PhraseCheer,
    Text::PhrasePraise,
    Text::PhraseHelp,
    Text::PhraseWarn,
    Text::PhraseThanks,
    Text::PhraseOops,
    Text::PhraseGoodGame,
    Text::PhraseAgain,
];
const ACROSS: usize = 4;
/// Half of the gap between two buttons.
const PADDING: f32 = 3.0;

/// Draws the panel. Its last row switches the audience and opens the keyboard.
pub fn phrases(ui: &mut Ui<Message>, panel: Rect, chat: &ChatBox) {
    ui.canvas.framed(panel, 14.0, (2.0, theme::HOVERED), theme::PANEL);
    let (inside, last_row) = (inset(panel, 5.0, 5.0), PHRASES.len() / ACROSS + 1);
    let place = |row: usize, column: usize, across: usize| {
        let (w, h) = (inside.w / across as f32, inside.h / (last_row + 1) as f32);
        let cell = Rect::new(inside.x + column as f32 * w, inside.y + row as f32 * h, w, h);
        inset(cell, PADDING, PADDING)
    };
    let first_row = (0..REACTIONS.len()).map(|column| place(0, column, REACTIONS.len()));
    chat::reactions(&mut ui.part("reactions", Message::Chat), first_row);
    for (index, phrase) in PHRASES.into_iter().enumerate() {
        ui.button(
            place(1 + index / ACROSS, index % ACROSS, ACROSS),
            Button::new(phrase),
            Message::Say(phrase),
        );
    }
    chat.audience_button(&mut ui.part("chat", Message::Chat), place(last_row, 0, 2));
    let keyboard = Button::new(Text::ChatType).art(Art::Keyboard, theme::ACCENT);
    ui.button(place(last_row, 1, 2), keyboard, Message::Chat(chat::Message::Open));
    // A tap between two buttons was not meant for the board below.
    ui.block_clicks(panel);
}
