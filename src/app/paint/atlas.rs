//! The texture atlas that caches glyphs and pictures. Its size is fixed, so no amount of text makes
//! memory grow.

use macroquad::math::{Rect, Vec2};

use rustc_hash::FxHashMap;

use super::Art;

pub const ATLAS_SIDE: usize = 2048;
/// Keeps neighbours from bleeding into each other.
const MARGIN: usize = 1;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum SpriteKey {
    Solid,
    Art(Art, u16),
    Glyph {
        character: char,
        pixels: u16,
        bold: bool,
    },
    /// An emoji, by the hash of its characters.
    Emoji {
        hash: u64,
        pixels: u16,
    },
}

/// RGBA pixels, and the offset of their top left corner from the point that they are drawn at.
#[derive(Default)]
pub struct Bitmap {
    pub width: usize,
    pub pixels: Vec<u8>,
    pub offset: Vec2,
}

#[derive(Clone, Copy, Default)]
pub struct Sprite {
    /// The sprite's rectangle, in atlas pixels.
    pub area: Rect,
    pub offset: Vec2,
}

/// The left, top, width and height of a part of the atlas, and its new pixels.
pub type Upload = ([i32; 4], Vec<u8>);

/// A row of sprites of about one height.
struct Shelf {
    top: usize,
    height: usize,
    used: usize,
}

#[derive(Default)]
pub struct Atlas {
    sprites: FxHashMap<SpriteKey, Sprite>,
    shelves: Vec<Shelf>,
    uploads: Vec<Upload>,
    /// Whether a sprite has failed to fit.
    pub is_full: bool,
}

impl Atlas {
    pub fn get(&mut self, key: SpriteKey, draw: impl FnOnce() -> Bitmap) -> Sprite {
        self.get_if_ready(key, || Some(draw())).unwrap_or_default()
    }

    /// Does what [`Self::get`] does, for a sprite that may have to be asked for again later.
    pub fn get_if_ready(
        &mut self,
        key: SpriteKey,
        draw: impl FnOnce() -> Option<Bitmap>,
    ) -> Option<Sprite> {
        if let Some(&sprite) = self.sprites.get(&key) {
            return Some(sprite);
        }
        let sprite = self.add(&draw()?).unwrap_or_default();
        self.sprites.insert(key, sprite);
        Some(sprite)
    }

    pub fn take_uploads(&mut self) -> Vec<Upload> {
        std::mem::take(&mut self.uploads)
    }

    fn bottom(&self) -> usize {
        self.shelves.last().map_or(0, |shelf| shelf.top + shelf.height)
    }

    fn add(&mut self, bitmap: &Bitmap) -> Option<Sprite> {
        let rows = bitmap.pixels.len().checked_div(bitmap.width * 4)?;
        let (width, height) = (bitmap.width + 2 * MARGIN, rows + 2 * MARGIN);
        let place = self.allocate(width, height.next_multiple_of(8));
        self.is_full |= place.is_none();
        let (x, y) = place?;
        let mut bytes = [255, 255, 255, 0].repeat(width * height);
        for (row, pixels) in bitmap.pixels.chunks(bitmap.width * 4).enumerate() {
            bytes[((row + MARGIN) * width + MARGIN) * 4..][..pixels.len()].copy_from_slice(pixels);
        }
        self.uploads.push(([x, y, width, height].map(|it| it as i32), bytes));
        let area =
            Rect::new((x + MARGIN) as f32, (y + MARGIN) as f32, bitmap.width as f32, rows as f32);
        Some(Sprite { area, offset: bitmap.offset })
    }

    fn allocate(&mut self, width: usize, height: usize) -> Option<(usize, usize)> {
        let fits = |shelf: &Shelf| shelf.height == height && shelf.used + width <= ATLAS_SIDE;
        if !self.shelves.iter().any(fits) && self.bottom() + height <= ATLAS_SIDE {
            self.shelves.push(Shelf { top: self.bottom(), height, used: 0 });
        }
        let shelf = self.shelves.iter_mut().find(|shelf| fits(shelf))?;
        shelf.used += width;
        Some((shelf.used - width, shelf.top))
    }
}
