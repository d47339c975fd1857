//! The hints that teach a newcomer to play, by doing each thing once.

use macroquad::math::{Rect, vec2};
use stackmates_sim::Happening;

use crate::app::paint::{Art, Style, theme};
use crate::app::screens::guide::{PICTURE, Topic};
use crate::app::ui::{Ui, after, below, inset};
use crate::locale::Text;

const LESSONS: [Topic; 4] = [Topic::Move, Topic::Turn, Topic::Drop, Topic::Item];

#[derive(Default)]
pub struct Lessons {
    is_done: [bool; LESSONS.len()],
}

impl Lessons {
    /// Ticks off what the player has done, in any order, and returns whether that was new.
    pub fn note(&mut self, what: Happening) -> bool {
        let topic = match what {
            Happening::Moved => Topic::Move,
            Happening::Turned => Topic::Turn,
            Happening::Locked { dropped_rows: Some(_), .. } => Topic::Drop,
            Happening::ItemUsed { .. } => Topic::Item,
            _ => return false,
        };
        let mut lessons = LESSONS.iter().zip(&mut self.is_done);
        lessons.any(|(&lesson, is_done)| lesson == topic && !std::mem::replace(is_done, true))
    }

    /// Draws the first lesson that is left, with a mark for each.
    pub fn draw(&self, ui: &mut Ui, card: Rect) {
        let next = LESSONS.into_iter().zip(self.is_done).find(|it| !it.1).map(|it| it.0);
        ui.canvas.framed(
            card,
            12.0,
            (2.0, next.map_or(theme::HELP, |_| theme::ACCENT)),
            theme::PANEL,
        );
        let inside = inset(card, 8.0, 4.0);
        let (picture, words) = (Rect { w: PICTURE.x, ..inside }, after(inside, PICTURE.x + 8.0));
        match next {
            Some(topic) => topic.draw(ui, picture),
            None => ui.canvas.art(Art::Trophy, picture.center(), 40.0, theme::HELP),
        }
        let (title, sentence) = next.map_or((Text::LessonsDoneTitle, Text::LessonsDone), |topic| {
            (topic.title(), topic.sentence(ui))
        });
        let (heading, size) = (Rect { h: 24.0, ..words }, ui.by_shape(17.0, 15.0));
        let style = Style::sized(size + 1.0).bold().color(theme::ACCENT);
        ui.canvas.text(&ui.tr(title), Rect { w: heading.w - 76.0, ..heading }, style);
        ui.canvas.label(&ui.tr(sentence), below(words, heading.h - 2.0), Style::sized(size));
        for (index, is_done) in self.is_done.into_iter().enumerate() {
            let centre = vec2(heading.right() - 62.0 + index as f32 * 18.0, heading.center().y);
            match is_done {
                true => ui.canvas.art(Art::Check, centre, 15.0, theme::HELP),
                false => ui.canvas.art(Art::Disc, centre, 8.0, theme::GREY),
            }
        }
    }
}
