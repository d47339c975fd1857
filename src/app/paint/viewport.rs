//! Maps the stage, the logical area in which screens are laid out, to the pixels of the window.
//!
//! A wide stage has a fixed size, and is scaled to fit the window and centred in it. A compact
//! stage is the whole window at a fixed scale, so that text and targets keep their size on any phone.

use macroquad::math::{Rect, Vec2, vec2};

/// The wide stage.
pub const STAGE: Rect = Rect { x: 0.0, y: 0.0, w: 1280.0, h: 720.0 };
/// The CSS pixels in one unit of a compact stage. They make a `FINGER` 44 pixels, and the smallest
/// text 12.
const COMPACT_SCALE: f32 = 0.925;
/// A window that is lower than this many CSS pixels has no use for the wide stage.
const LOWEST_WIDE: f32 = 400.0;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Wide,
    Upright,
    Sideways,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Viewport {
    /// The window's size in pixels.
    pub(super) size: Vec2,
    /// How many pixels one unit of the stage has.
    pub(super) scale: f32,
    /// The pixel at the stage's top left corner.
    pub(super) origin: Vec2,
    shape: Shape,
}

impl Default for Viewport {
    fn default() -> Self {
        Self::new(STAGE.size(), 1.0, false)
    }
}

impl Viewport {
    /// `density` is the number of pixels in a CSS pixel. A phone or a tablet `is_handheld`.
    pub fn new(size: Vec2, density: f32, is_handheld: bool) -> Self {
        // Outside these two sizes of the stage, a compact one is scaled too.
        let (shape, smallest, largest) = if size.y > size.x {
            (Shape::Upright, vec2(380.0, 560.0), vec2(480.0, 800.0))
        } else if is_handheld || size.y < LOWEST_WIDE * density {
            (Shape::Sideways, vec2(680.0, 310.0), vec2(920.0, 480.0))
        } else {
            let scale = (size / STAGE.size()).min_element();
            let origin = ((size - STAGE.size() * scale) / 2.0).round();
            return Self { size, scale, origin, shape: Shape::Wide };
        };
        let [most, least] = [smallest, largest].map(|stage| (size / stage).min_element().max(0.1));
        let scale = (COMPACT_SCALE * density).clamp(least, most);
        Self { size: size.max(smallest * scale), scale, origin: Vec2::ZERO, shape }
    }

    /// Returns whether the stage is a phone's, upright or sideways.
    pub fn is_compact(&self) -> bool {
        self.shape != Shape::Wide
    }

    pub fn is_upright(&self) -> bool {
        self.shape == Shape::Upright
    }

    /// Returns whichever of the two values suits the stage.
    pub fn by_shape<T>(&self, wide: T, compact: T) -> T {
        if self.is_compact() { compact } else { wide }
    }

    pub fn stage(&self) -> Rect {
        self.by_shape(STAGE, self.window())
    }

    /// Returns the whole window in the stage's units. It may be wider or taller than a wide stage.
    pub fn window(&self) -> Rect {
        let (corner, size) = (self.to_stage(Vec2::ZERO), self.size / self.scale);
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    pub fn to_stage(self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.scale
    }

    pub fn to_pixel(self, point: Vec2) -> Vec2 {
        nearest(point * self.scale + self.origin)
    }

    /// Returns the size of one pixel in the stage's units.
    pub fn pixel(&self) -> f32 {
        1.0 / self.scale
    }
}

/// Rounds to whole pixels. WebAssembly has an instruction for `floor`, but none for `round`.
pub(super) fn nearest(pixels: Vec2) -> Vec2 {
    (pixels + 0.5).floor()
}
