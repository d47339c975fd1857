//! Where the controls of the replay viewer go.

use macroquad::math::Rect;

use crate::app::boards::HINTS;
use crate::app::ui::{after, columns, foot, inset};

const ROW: Rect = Rect { y: 632.0, h: 44.0, ..HINTS };
const TIME_WIDTH: f32 = 132.0;

pub struct Bar {
    pub step_back: Rect,
    pub play: Rect,
    pub step_on: Rect,
    pub slower: Rect,
    pub speed: Rect,
    pub faster: Rect,
    pub track: Rect,
    pub time: Rect,
    pub close: Rect,
}

impl Bar {
    pub const WIDE_TOP: f32 = ROW.y;
    pub const UPRIGHT_HEIGHT: f32 = 112.0;
    pub const SIDEWAYS_HEIGHT: f32 = 52.0;

    /// Returns the row of a wide stage. For touch it grows into the area of the key hints.
    pub fn wide_row(is_touch: bool) -> Rect {
        if is_touch { ROW.combine_with(HINTS) } else { ROW }
    }

    /// Lays the controls out side by side.
    pub fn in_row(row: Rect) -> Self {
        let first = Rect { w: row.h - 4.0, ..inset(row, 0.0, 2.0) };
        let button = |beside: Rect, gap: f32| Rect { x: beside.right() + gap, ..first };
        let play = button(first, 4.0);
        let step_on = button(play, 4.0);
        let slower = button(step_on, 10.0);
        let speed = Rect { w: 54.0, ..button(slower, 0.0) };
        let faster = button(speed, 0.0);
        let close = Rect { x: row.right() - first.w, ..first };
        let time = Rect { x: close.x - TIME_WIDTH - 6.0, w: TIME_WIDTH, ..row };
        let track = Rect { x: faster.right() + 10.0, w: time.x - faster.right() - 24.0, ..row };
        Self { step_back: first, play, step_on, slower, speed, faster, track, time, close }
    }

    /// Puts the timeline above the buttons.
    pub fn upright(area: Rect, close: Rect) -> Self {
        let line = Rect { h: 48.0, ..area };
        let (track, time) =
            (Rect { w: line.w - TIME_WIDTH - 14.0, ..line }, after(line, line.w - TIME_WIDTH));
        let places: Vec<Rect> = columns(foot(area, 56.0), 6).collect();
        let [step_back, play, step_on, slower, speed, faster] =
            std::array::from_fn(|index| places[index]);
        Self { step_back, play, step_on, slower, speed, faster, track, time, close }
    }
}
