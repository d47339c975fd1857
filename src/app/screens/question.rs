//! Shows a [`Question`] in a dialog.

use macroquad::input::KeyCode;
use macroquad::math::Rect;

use crate::app::model::Model;
use crate::app::navigation::{Navigation, Question};
use crate::app::paint::{Style, theme};
use crate::app::screen::{Activity, Context, Screen};
use crate::app::ui::{Button, FINGER, Ui, after};
use crate::locale::Text;

const WIDTH: f32 = 660.0;

pub struct QuestionDialog(pub Question);

impl Screen for QuestionDialog {
    /// What the player has accepted, if anything.
    type Message = Option<Box<Navigation>>;

    fn update(&mut self, accepted: Self::Message, cx: &mut Context) {
        cx.navigate(Navigation::Back);
        if let Some(navigation) = accepted {
            cx.navigate(*navigation);
        }
    }

    fn activity(&self, activity: &mut Activity, _: &Model) {
        activity.is_editing |= self.0.is_warning;
    }

    fn view(&self, ui: &mut Ui<Self::Message>, _: &Model) {
        let Question { title, text, offer, advice, is_warning, decline } = &self.0;
        let style = Style::sized(ui.by_shape(19.0, 17.0));
        let text_height = ui.canvas.paragraph_height(text, ui.dialog_room(WIDTH), style);
        let advice_height = if advice.is_some() { FINGER + 12.0 } else { 0.0 };
        let inside = ui.dialog(WIDTH, 172.0 + text_height + advice_height, &ui.tr(*title));
        let (body, footer) = ui.body_and_footer(inside);
        let body = Rect { h: body.h - advice_height, ..body };
        ui.scroll("text", body, |ui, area| area.y + ui.canvas.paragraph(text, area, style));
        let right = after(footer, (footer.w - 260.0).max(footer.w / 2.0 + 4.0));
        let Some((label, navigation)) = offer.clone() else {
            ui.button(right, Button::new(Text::ButtonOk).main(), None);
            return ui.on_key(KeyCode::Escape, None);
        };
        let x = (right.x - if decline.is_some() { 276.0 } else { 196.0 }).max(inside.x);
        let left = Rect { x, w: right.x - ui.by_shape(16.0, 8.0) - x, ..right };
        let (cancel, button) = (
            Button::new(decline.unwrap_or(Text::ButtonCancel)).hotkey(KeyCode::Escape),
            Button::new(label),
        );
        let (cancel, button) = match (is_warning, advice) {
            (true, _) => (cancel.focused(), button.lit(Some(theme::HARM))),
            (false, _) if decline.is_some() => (cancel.main(), button),
            (false, Some(_)) => (cancel, button),
            (false, None) => (cancel, button.main()),
        };
        ui.button(left, cancel, None);
        ui.button(right, button, Some(navigation));
        if let Some((label, navigation)) = advice.clone() {
            let row = Rect { y: left.y - advice_height, ..left.combine_with(right) };
            ui.button(row, Button::new(label).main(), Some(navigation));
        }
    }
}
