//! Checks the text of a frame for the tests.

use macroquad::math::Rect;

use super::Canvas;

/// The smallest text on a phone, in CSS pixels.
const SMALLEST_ON_A_PHONE: f32 = 12.0;

/// A text that has been drawn.
#[derive(Clone, Debug)]
pub struct Line {
    pub text: String,
    pub rect: Rect,
    pub size: f32,
    pub is_whole: bool,
    /// The area that the text scrolls in, if it does. It may be out of view.
    pub clip: Option<Rect>,
}

impl Line {
    fn in_view(&self) -> Option<Rect> {
        self.clip.map_or(Some(self.rect), |clip| clip.intersect(self.rect))
    }

    fn lies_over(&self, other: &Self) -> bool {
        let rects = match self.clip == other.clip {
            true => Some((self.rect, other.rect)),
            false => self.in_view().zip(other.in_view()),
        };
        rects.and_then(|(a, b)| a.intersect(b)).is_some_and(|it| it.size().min_element() >= 1.0)
    }
}

impl Canvas {
    /// Returns what is wrong with any text that is cut, too small, outside `bounds` or over other text.
    pub fn faults(&self, bounds: Rect) -> Vec<String> {
        let mut faults = Vec::new();
        for (index, line @ Line { text, rect, .. }) in self.written.iter().enumerate() {
            if !line.is_whole {
                faults.push(format!("{text:?} is cut short"));
            }
            if self.is_compact() && line.size / self.pixel() < SMALLEST_ON_A_PHONE {
                faults.push(format!("{text:?} is too small"));
            }
            let rect = line.clip.map_or(*rect, |clip| Rect { y: clip.y, h: 0.0, ..*rect });
            if !bounds.contains(rect.point()) || !bounds.contains(rect.point() + rect.size()) {
                faults.push(format!("{text:?} is out of bounds"));
            }
            let under = self.written[..index].iter().filter(|other| line.lies_over(other));
            faults.extend(under.map(|other| format!("{text:?} lies over {:?}", other.text)));
        }
        faults
    }

    #[track_caller]
    pub fn assert_no_faults(&self, faults: &[String]) {
        let advice = "Shorten the text in assets/locales, or give it more room.";
        assert!(faults.is_empty(), "{}.\n{advice}\n{}", faults.join(", and "), self.describe());
    }

    /// Says what the frame shows, so that a failed test tells which screen it was on.
    pub fn describe(&self) -> String {
        let lines = Vec::from_iter(self.written.iter().map(|line| line.text.as_str()));
        let (size, lines) = (self.viewport.size, lines.join(" | "));
        format!("A window of {}×{} shows: {lines}", size.x, size.y)
    }
}
