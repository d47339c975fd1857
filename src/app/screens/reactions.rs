//! Reactions: chat messages of a single emoji, which also appear over their sender's board or seat.

use std::time::Duration;

use macroquad::math::{Rect, vec2};
use stackmates_room::{ChatMessage, Line};
use stackmates_text::is_emoji;

use crate::app::paint::{Art, Style, theme};
use crate::app::ui::Ui;

pub const REACTIONS: [&str; 6] = ["👍", "😂", "😮", "😭", "🔥", "❤️"];
const SHOWN_FOR: Duration = Duration::from_millis(2500);
const BUBBLE: f32 = 48.0;

/// The reactions that are being shown, each with the time at which it came.
#[derive(Default)]
pub struct Bubbles(Vec<(ChatMessage, Duration)>);

impl Bubbles {
    /// Shows `line` if it is a reaction, in place of its sender's last one.
    pub fn add(&mut self, line: &Line, now: Duration) {
        if let Line::Message(said) = line
            && is_emoji(said.text.as_str())
        {
            self.0.retain(|(earlier, at)| earlier.name != said.name && now < *at + SHOWN_FOR);
            self.0.push((said.clone(), now));
        }
    }

    /// Draws the reaction of the player called `name` in the top right corner of `card`, where it hides
    /// the least.
    pub fn draw(&self, ui: &mut Ui, name: &str, card: Rect) {
        let Some((said, at)) = self.0.iter().find(|it| it.0.name.as_str() == name) else { return };
        let Some(left) = (*at + SHOWN_FOR).checked_sub(ui.now()) else { return };
        let (age, alpha) = ((ui.now() - *at).as_secs_f32(), (left.as_secs_f32() * 3.0).min(1.0));
        let rise = if ui.has_motion() { 16.0 * (-age * 10.0).exp() } else { 0.0 };
        let centre = vec2(card.right() - BUBBLE / 2.0 - 2.0, card.y + BUBBLE / 2.0 + 20.0 + rise);
        ui.canvas.art(Art::Disc, centre, BUBBLE, theme::TEXT.with_alpha(0.9 * alpha));
        ui.canvas.emoji(said.text.as_str(), centre, 30.0, alpha);
    }
}

/// Draws a button that sends a reaction. It takes no focus, since the keys can type one.
pub fn reaction_button<M: 'static>(ui: &mut Ui<M>, rect: Rect, emoji: &str, message: M) {
    ui.raised(rect, false);
    let size = (rect.size().min_element() * 0.5).clamp(18.0, 26.0).round();
    ui.canvas.text(emoji, rect, Style::sized(size).centred());
    ui.on_click(rect, message);
}
