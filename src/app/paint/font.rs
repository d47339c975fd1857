//! Measures and rasterises glyphs. macroquad's own text rendering would take hundreds of megabytes
//! for Chinese.
//!
//! A desktop has the whole of both fonts. A browser starts with the Latin letters, and fetches the
//! other parts when it first needs them.

use std::cell::Cell;

use ttf_parser::{Face, GlyphId};

use super::atlas::Bitmap;
use super::outline::Raster;
use super::{Style, emoji};

/// How much wider bold strokes are, in ems.
const BOLDNESS: f32 = 0.04;

pub(super) struct Font {
    /// The font for text, whole or in parts.
    faces: Vec<Face<'static>>,
    emoji: Option<Face<'static>>,
    /// A cache of each character's advance in ems, or 0 if unknown. Wrapping reads each many times.
    advances: Vec<Cell<f32>>,
}

#[cfg(target_family = "wasm")]
use crate::app::page::{want_emoji, want_glyph};

#[cfg(not(target_family = "wasm"))]
fn want_glyph(_: char) -> bool {
    false
}

#[cfg(not(target_family = "wasm"))]
fn want_emoji() {}

impl Font {
    pub fn new() -> Self {
        let (faces, advances) = (Vec::new(), vec![Cell::new(0.0); 1 << 16]);
        let mut font = Self { faces, emoji: None, advances };
        #[cfg(not(target_family = "wasm"))]
        let files: [&[u8]; 2] = [
            include_bytes!("../../../assets/fonts/wqy-microhei.ttc"),
            include_bytes!("../../../assets/fonts/twemoji-mozilla.ttf"),
        ];
        #[cfg(target_family = "wasm")]
        let files = std::iter::from_fn(crate::app::page::take_font).map(|file| &*file.leak());
        files.into_iter().for_each(|file| font.add(file));
        font
    }

    /// Adds the emoji, or a part of the font for text.
    pub fn add(&mut self, file: &'static [u8]) {
        match Face::parse(file, 0) {
            Ok(face) if face.tables().colr.is_some() => self.emoji = Some(face),
            Ok(face) => self.faces.push(face),
            Err(error) => tracing::warn!("a font cannot be read: {error}"),
        }
    }

    fn find(&self, character: char) -> Option<(&Face<'static>, GlyphId)> {
        self.faces.iter().find_map(|face| Some((face, face.glyph_index(character)?)))
    }

    #[cfg(test)]
    pub fn has_glyph(&self, character: char) -> bool {
        self.find(character).is_some()
    }

    pub fn advance(&self, character: char, style: Style) -> f32 {
        let look_up = || {
            let (face, glyph) = self.find(character)?;
            Some(f32::from(face.glyph_hor_advance(glyph)?) / f32::from(face.units_per_em()))
        };
        let cached = self.advances.get(character as usize);
        let plain = cached.map(Cell::get).filter(|&known| known > 0.0).or_else(|| {
            look_up().inspect(|&found| cached.into_iter().for_each(|cell| cell.set(found)))
        });
        (plain.unwrap_or(1.0) + if style.bold { BOLDNESS } else { 0.0 }) * style.size
    }

    /// Returns `None` while the glyph is still being fetched. One that the font lacks is a box.
    pub fn draw(&self, character: char, size: f32, bold: bool) -> Option<Bitmap> {
        let (face, glyph) = match self.find(character) {
            Some(found) => found,
            None if want_glyph(character) => return None,
            None => self.find('□')?,
        };
        let Some(bounds) = face.tables().glyf.and_then(|table| table.bbox(glyph)) else {
            return Some(Bitmap::default());
        };
        // The font has one weight, so bold smears each stroke to the right.
        let (raster, smear) =
            (Raster::around(bounds, face, size), if bold { size * BOLDNESS } else { 0.0 });
        let raster = Raster { width: raster.width + smear.ceil() as usize, ..raster };
        let mut cover = vec![0.0; raster.width * raster.height];
        raster.fill(face, glyph, |index, amount| {
            let smeared = cover[index..].iter_mut().take(1 + smear.ceil() as usize);
            for (step, cover) in smeared.enumerate().filter(|_| amount > 0.002) {
                *cover += amount * (smear + 1.0 - step as f32).min(1.0);
            }
        });
        // Light strokes on a dark background look thin without this gamma correction.
        let pixel = |amount: f32| {
            let amount = amount.min(1.0);
            [255, 255, 255, ((0.6 * amount + 0.4 * amount.sqrt()) * 255.0) as u8]
        };
        let pixels = cover.into_iter().flat_map(pixel).collect();
        Some(Bitmap { width: raster.width, pixels, offset: raster.corner })
    }

    /// Returns whether the emoji have arrived, and has them fetched if not.
    pub fn has_emoji(&self) -> bool {
        if self.emoji.is_none() {
            want_emoji();
        }
        self.emoji.is_some()
    }

    pub fn draw_emoji(&self, emoji: &str, size: f32) -> Bitmap {
        let picture = self.emoji.as_ref().and_then(|face| emoji::draw(face, emoji, size));
        picture.or_else(|| self.draw('□', size, false)).unwrap_or_default()
    }
}
