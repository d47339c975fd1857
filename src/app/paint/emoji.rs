//! Draws emoji from a font in which each is a stack of shapes in plain colours (COLR version 0).

use macroquad::math::{Vec3, Vec4};
use ttf_parser::colr::{ClipBox, CompositeMode, Paint, Painter};
use ttf_parser::gsub::SubstitutionSubtable;
use ttf_parser::{Face, GlyphId, RgbaColor, Transform};

use super::atlas::Bitmap;
use super::outline::Raster;

/// Asks for the coloured form of the character before it.
const AS_EMOJI: char = '\u{fe0f}';

/// Returns the picture of `emoji`, or `None` if the font has none.
pub fn draw(face: &Face, emoji: &str, size: f32) -> Option<Bitmap> {
    let raster = Raster::around(face.global_bounding_box(), face, size);
    let pixels = vec![Vec4::ZERO; raster.width * raster.height];
    let mut layers = Layers { face, raster, shape: GlyphId(0), pixels };
    face.paint_color_glyph(glyph_of(face, emoji)?, 0, RgbaColor::new(0, 0, 0, 255), &mut layers)?;
    let straight = |pixel: Vec4| {
        let color = (pixel.truncate() / pixel.w.max(f32::EPSILON)).extend(pixel.w * 255.0);
        color.to_array().map(|part| part as u8)
    };
    let pixels = layers.pixels.into_iter().flat_map(straight).collect();
    Some(Bitmap { width: raster.width, pixels, offset: raster.corner })
}

/// Returns the glyph of a sequence such as a flag or a family, or else that of its first character.
fn glyph_of(face: &Face, emoji: &str) -> Option<GlyphId> {
    let mut characters = emoji.chars().filter(|&character| character != AS_EMOJI);
    let first = face.glyph_index(characters.next()?)?;
    let rest = Vec::from_iter(characters.map(|character| face.glyph_index(character)));
    // Keyboards differ in where they put the selector, so it is ignored on both sides.
    let selector = face.glyph_index(AS_EMOJI);
    let lookups = face.tables().gsub?.lookups.into_iter();
    let ligatures = lookups.flat_map(|lookup| lookup.subtables.into_iter()).filter_map(|table| {
        let SubstitutionSubtable::Ligature(table) = table else { return None };
        table.ligature_sets.get(table.coverage.get(first)?)
    });
    let joined = ligatures.flatten().find(|ligature| {
        let components = ligature.components.into_iter().map(Some);
        components.filter(|&glyph| glyph != selector).eq(rest.iter().copied())
    });
    Some(joined.map_or(first, |ligature| ligature.glyph))
}

struct Layers<'a> {
    face: &'a Face<'a>,
    raster: Raster,
    /// The shape that the next colour fills.
    shape: GlyphId,
    /// The colours so far, multiplied by their alpha.
    pixels: Vec<Vec4>,
}

impl Painter<'_> for Layers<'_> {
    fn outline_glyph(&mut self, glyph: GlyphId) {
        self.shape = glyph;
    }

    fn paint(&mut self, paint: Paint) {
        let Paint::Solid(RgbaColor { red, green, blue, alpha }) = paint else { return };
        let color = Vec3::new(red.into(), green.into(), blue.into()).extend(1.0);
        self.raster.fill(self.face, self.shape, |index, share| {
            if share > 0.002 {
                let share = share * f32::from(alpha) / 255.0;
                self.pixels[index] = self.pixels[index].lerp(color, share);
            }
        });
    }

    // Only version 1 has the rest.
    fn push_clip(&mut self) {}
    fn push_clip_box(&mut self, _: ClipBox) {}
    fn pop_clip(&mut self) {}
    fn push_layer(&mut self, _: CompositeMode) {}
    fn pop_layer(&mut self) {}
    fn push_transform(&mut self, _: Transform) {}
    fn pop_transform(&mut self) {}
}

#[cfg(test)]
mod tests {
    use super::super::font::Font;

    #[test]
    fn an_emoji_is_in_colour_and_a_sequence_is_one_picture_of_its_own() {
        let font = Font::new();
        let picture = |emoji| font.draw_emoji(emoji, 32.0).pixels;
        let heart = picture("❤️");
        assert!(
            heart.chunks(4).filter(|it| it[3] > 250 && it[0] > 200 && it[1] < 80).count() > 400
        );
        assert_eq!(heart, picture("❤"));
        for (sequence, start) in [("👍🏽", "👍"), ("🇩🇪", "🇩"), ("👩‍🚀", "👩"), ("❤️‍🔥", "❤️")]
        {
            assert_ne!(picture(sequence), picture(start), "{sequence}");
        }
        assert!(picture("1️⃣").chunks(4).any(|it| it[2] > it[0].saturating_add(60)));
        assert_eq!(picture("😀‍🚀"), picture("😀"));
    }
}
