//! The page on which a player chooses between gestures and buttons.

use macroquad::math::Rect;

use crate::app::navigation::{Navigation, Page};
use crate::app::paint::{Style, theme};
use crate::app::screen::Context;
use crate::app::ui::{Button, FINGER, Form, Ui, columns};
use crate::controls::{Touch, TouchControls};
use crate::locale::Text;

const CONTROLS: [(TouchControls, Text); 2] =
    [(TouchControls::Gestures, Text::TouchGestures), (TouchControls::Buttons, Text::TouchButtons)];

#[derive(Clone)]
pub enum Message {
    Set(Touch),
    Open(Page),
}

pub fn update(message: Message, cx: &mut Context) {
    match message {
        Message::Set(touch) => cx.model.settings.touch = touch,
        Message::Open(page) => cx.navigate(Navigation::Open(page)),
    }
}

/// Draws from the top of `page`, and returns where it ends.
pub fn view(ui: &mut Ui<Message>, page: Rect) -> f32 {
    let (touch, row) = (ui.settings().touch, Rect { w: page.w.min(760.0), h: FINGER, ..page });
    let has_gestures = touch.controls == TouchControls::Gestures;
    let mut form = Form::new(ui.part("form", Message::Set), touch, row, row.w / 2.0);
    form.choice(Text::TouchControls, |it| &mut it.controls, &CONTROLS);
    if has_gestures {
        let (least, most) = Touch::SENSITIVITY.into_inner();
        form.slider(
            (Text::TouchSensitivity, Text::UnitPercent),
            |it| &mut it.sensitivity,
            [10, least, most, most],
        );
    }
    form.switch(Text::TouchVibration, |it| &mut it.vibration);
    let row = form.row;
    drop(form);
    let mut places = columns(row, 1 + usize::from(!has_gestures));
    if let Some(place) = (!has_gestures).then(|| places.next()).flatten() {
        ui.button(place, Button::new(Text::TouchArrange), Message::Open(Page::Buttons));
    }
    for place in places {
        let button = Button::new(Text::PracticeTry).lit(Some(theme::HELP));
        ui.button(place, button, Message::Open(Page::WarmUp));
    }
    let note = Rect { y: row.bottom() + 12.0, ..row };
    note.y + ui.canvas.paragraph(&ui.tr(Text::TouchNote), note, Style::SMALL)
}
