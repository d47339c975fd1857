//! Rasterises the outlines of a TrueType font's glyphs.

use ab_glyph_rasterizer::{Point, Rasterizer, point};
use macroquad::math::Vec2;
use ttf_parser::{Face, GlyphId, OutlineBuilder};

/// The grid of pixels on which glyphs are drawn.
#[derive(Clone, Copy)]
pub struct Raster {
    pub width: usize,
    pub height: usize,
    /// The pixels in one of the font's units.
    pub scale: f32,
    /// The top left corner, in pixels from the glyph's origin.
    pub corner: Vec2,
}

impl Raster {
    /// Returns the smallest raster that holds `bounds` at `size` pixels to the em.
    pub fn around(bounds: ttf_parser::Rect, face: &Face, size: f32) -> Self {
        let scale = size / f32::from(face.units_per_em());
        let pixel = |x: i16, y: i16| Vec2::new(x.into(), -f32::from(y)) * scale;
        let corner = pixel(bounds.x_min, bounds.y_max).floor();
        let extent = pixel(bounds.x_max, bounds.y_min).ceil() - corner;
        Self { width: extent.x as usize, height: extent.y as usize, scale, corner }
    }

    /// Calls `cover` with the index of each pixel, and the share of it that `glyph` covers.
    pub fn fill(self, face: &Face, glyph: GlyphId, mut cover: impl FnMut(usize, f32)) {
        let rasterizer = Rasterizer::new(self.width, self.height);
        let mut pen = Pen { raster: self, rasterizer, last: Point::default() };
        // `Face::outline_glyph` would add the code for other kinds of font to the download.
        face.tables().glyf.and_then(|table| table.outline(glyph, &mut pen));
        pen.rasterizer.for_each_pixel(|index, share| cover(index, share.min(1.0)));
    }
}

struct Pen {
    raster: Raster,
    rasterizer: Rasterizer,
    last: Point,
}

impl Pen {
    fn place(&self, x: f32, y: f32) -> Point {
        let Raster { width, height, scale, corner } = self.raster;
        let (x, y) = (x * scale - corner.x, -y * scale - corner.y);
        point(x.clamp(0.0, width as f32), y.clamp(0.0, height as f32))
    }

    /// Moves to a point, and returns where the pen was and where it is now.
    fn advance(&mut self, x: f32, y: f32) -> (Point, Point) {
        let to = self.place(x, y);
        (std::mem::replace(&mut self.last, to), to)
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.advance(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (from, to) = self.advance(x, y);
        self.rasterizer.draw_line(from, to);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (from, to) = self.advance(x, y);
        self.rasterizer.draw_quad(from, self.place(x1, y1), to);
    }

    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {
        unreachable!("TrueType has no cubic curves")
    }

    /// Does nothing, since the parser has already drawn the closing line.
    fn close(&mut self) {}
}
