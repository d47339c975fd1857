//! A message in a dialog, with at most one thing to do about it.

use macroquad::input::KeyCode;
use macroquad::math::Rect;

use crate::app::Step;
use crate::app::paint::Style;
use crate::app::ui::{Button, FINGER, Ui, after, foot};

const WIDTH: f32 = 660.0;

#[derive(Clone)]
pub struct Question {
    title: String,
    text: String,
    offer: Option<(String, Box<Step>)>,
}

impl Question {
    pub(in crate::app) fn notice(ui: &Ui, title: &str, text: String) -> Self {
        tracing::info!(?text, "asking");
        Self { title: ui.tr(title), text, offer: None }
    }

    pub(in crate::app) fn offer(self, ui: &Ui, label: &str, step: Step) -> Self {
        Self { offer: Some((ui.tr(label), Box::new(step))), ..self }
    }

    pub fn leads_to_closing(&self) -> bool {
        self.offer.as_ref().is_some_and(|offer| matches!(*offer.1, Step::Close))
    }

    /// Returns whether it stays open, and the step that was accepted.
    pub(in crate::app) fn frame(&self, ui: &mut Ui) -> (bool, Option<Step>) {
        let text_height =
            ui.canvas.paragraph_height(&self.text, ui.dialog_room(WIDTH), Style::BODY);
        let inside = ui.dialog(WIDTH, 172.0 + text_height, &self.title);
        ui.canvas.paragraph(&self.text, inside, Style::BODY);
        let right = after(foot(inside, FINGER), inside.w - 260.0);
        let Some((label, step)) = &self.offer else {
            let is_read = ui.button(right, Button::new(ui.tr("button-ok")).main());
            return (!is_read && !ui.pressed(KeyCode::Escape), None);
        };
        let back = Button::new(ui.tr("button-cancel")).hotkey(KeyCode::Escape);
        let x = (right.x - 196.0).max(inside.x);
        let left = Rect { x, w: right.x - 16.0 - x, ..right };
        let is_declined = ui.button(left, back);
        let is_accepted = ui.button(right, Button::new(label.clone()).main());
        (!is_declined && !is_accepted, is_accepted.then(|| (**step).clone()))
    }
}
