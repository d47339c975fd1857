//! Collects the quads of one frame. Positions are in stage units, and snap to whole pixels.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::atlas::{ATLAS_SIDE, Atlas, Bitmap, SpriteKey};
use super::font::Font;
use super::layers::{Layers, Vertex};
use super::viewport::nearest;
use super::{Art, Gpu, Picture, Viewport, figure};

pub struct Canvas {
    pub(super) atlas: Atlas,
    pub(super) font: Font,
    quads: Vec<[Vertex; 4]>,
    /// The last complete frame. It is shown again in place of one whose sprites overflowed the
    /// atlas.
    shown: Layers,
    is_atlas_fresh: bool,
    /// The place in the atlas that is plain white.
    white: Rect,
    /// An offset that is added to everything drawn, to shake a board.
    pub shift: Vec2,
    /// The rectangle outside which nothing is drawn, while a list scrolls within it.
    pub clip: Option<Rect>,
    /// This frame's lines of text.
    #[cfg(test)]
    pub written: Vec<super::legibility::Line>,
    /// This frame's pictures, each with its centre.
    #[cfg(test)]
    pub pictures: Vec<(Art, Vec2)>,
    #[cfg(test)]
    pub emoji: Vec<(String, Vec2)>,
    pub(super) viewport: Viewport,
}

impl Canvas {
    pub fn new() -> Self {
        Self {
            atlas: Atlas::default(),
            font: Font::new(),
            quads: Vec::new(),
            shown: Layers::default(),
            is_atlas_fresh: true,
            white: Rect::default(),
            shift: Vec2::ZERO,
            clip: None,
            #[cfg(test)]
            written: Vec::new(),
            #[cfg(test)]
            pictures: Vec::new(),
            #[cfg(test)]
            emoji: Vec::new(),
            viewport: Viewport::default(),
        }
    }

    pub fn begin_frame(&mut self, viewport: Viewport) {
        self.is_atlas_fresh = viewport.scale != self.viewport.scale || self.atlas.is_full;
        if self.is_atlas_fresh {
            self.atlas = Atlas::default();
        }
        let white = || Bitmap { width: 3, pixels: vec![255; 3 * 3 * 4], ..Bitmap::default() };
        let centre = self.atlas.get(SpriteKey::Solid, white).area.center();
        self.white = Rect::new(centre.x, centre.y, 0.0, 0.0);
        self.cover(None);
        self.viewport = viewport;
    }

    /// Returns what `draw` draws, down to the height that it returns. The next frame starts afresh.
    pub fn picture(&mut self, viewport: Viewport, draw: impl FnOnce(&mut Self) -> f32) -> Picture {
        // The GPU has taken the pixels of the sprites so far, so they must all be drawn again.
        self.atlas.is_full = true;
        let usual = self.viewport;
        self.begin_frame(viewport);
        let size = vec2(viewport.size.x, (draw(self) * viewport.scale).ceil());
        (self.atlas.is_full, self.viewport) = (true, usual);
        Picture::render(size, &self.quads, &self.atlas.take_uploads())
    }

    pub fn is_compact(&self) -> bool {
        self.viewport.is_compact()
    }

    pub fn is_upright(&self) -> bool {
        self.viewport.is_upright()
    }

    pub fn stage(&self) -> Rect {
        self.viewport.stage()
    }

    pub fn end_frame(&mut self) {
        if self.is_complete() {
            self.shown.sort(&self.quads, self.viewport.size);
        }
    }

    pub fn present(&mut self, gpu: &mut Gpu) {
        if self.is_complete() {
            gpu.upload(&mut self.atlas);
        }
        gpu.draw(&self.shown);
    }

    /// Returns whether the frame can be shown. One that overflows a fresh atlas is shown anyway,
    /// since drawing it again would not help.
    fn is_complete(&self) -> bool {
        self.is_atlas_fresh || !self.atlas.is_full
    }

    #[cfg(test)]
    fn forget_drawn(&mut self) {
        self.written.clear();
        self.pictures.clear();
        self.emoji.clear();
    }

    #[cfg(test)]
    pub fn corners(&self) -> Vec<Vec2> {
        self.quads.as_flattened().iter().map(|vertex| vertex.position).collect()
    }

    /// Returns the whole window, which may be wider or taller than the stage.
    pub fn window(&self) -> Rect {
        self.viewport.window()
    }

    /// Returns the pixel at which `point` is drawn, with the current shift.
    pub fn to_pixel(&self, point: Vec2) -> Vec2 {
        self.viewport.to_pixel(point) + nearest(self.shift * self.viewport.scale)
    }

    /// Returns the size of one pixel in the stage's units.
    pub fn pixel(&self) -> f32 {
        self.viewport.pixel()
    }

    pub fn fill(&mut self, rect: Rect, color: Color) {
        self.solid(self.to_pixels(rect), color);
    }

    /// Fills `rect` with a vertical gradient.
    pub fn gradient(&mut self, rect: Rect, top: Color, bottom: Color) {
        self.fill(rect, top);
        let quad = self.quads.last_mut().expect("it has just been added");
        quad[2..].iter_mut().for_each(|vertex| vertex.color = bottom.into());
    }

    /// Dims everything drawn so far with `overlay`, or erases it if that is `None`.
    pub fn cover(&mut self, overlay: Option<Color>) {
        #[cfg(test)]
        self.forget_drawn();
        match overlay {
            Some(color) => self.fill(self.window(), color),
            None => self.quads.clear(),
        }
    }

    /// Fills a rounded rectangle.
    pub fn round(&mut self, rect: Rect, radius: f32, color: Color) {
        self.rounded(self.to_pixels(rect), radius * self.viewport.scale, None, color);
    }

    /// Draws a rounded rectangle with a border of the given width and colour. `inside` must be
    /// opaque.
    pub fn framed(&mut self, rect: Rect, radius: f32, border: (f32, Color), inside: Color) {
        let (outer, radius, width) = (
            self.to_pixels(rect),
            radius * self.viewport.scale,
            (border.0 * self.viewport.scale).round().max(1.0),
        );
        self.rounded(outer, radius, Some(width), border.1);
        let inner = Rect::new(
            outer.x + width,
            outer.y + width,
            outer.w - 2.0 * width,
            outer.h - 2.0 * width,
        );
        self.rounded(inner, (radius - width).max(0.0), None, inside);
    }

    pub fn art(&mut self, art: Art, centre: Vec2, size: f32, color: Color) {
        #[cfg(test)]
        self.pictures.push((art, centre));
        let side = (size * self.viewport.scale).round();
        let (corner, area) = (self.to_pixel(centre - size / 2.0), self.art_area(art, side));
        self.quad(Rect::new(corner.x, corner.y, side, side), area, color);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        // Stretches a cross-section of a disc, whose antialiased ends become the line's edges.
        let disc = self.art_area(Art::Disc, (width * self.viewport.scale).round().max(2.0));
        let section = Rect::new(disc.center().x, disc.y - 0.5, 0.0, disc.h + 1.0);
        let aside = (to - from).normalize_or_zero().perp() * (width + self.pixel()) / 2.0;
        self.slanted([from - aside, to - aside, to + aside, from + aside], section, color);
    }

    /// Draws a picture that grows, drifts or turns. It scales one cached bitmap, whereas
    /// [`Self::art`] caches a bitmap for each size.
    pub fn sprite(&mut self, art: Art, centre: Vec2, size: f32, angle: f32, color: Color) {
        let side = if matches!(art, Art::Ring | Art::Glow) { 96.0 } else { 24.0 };
        let area = self.art_area(art, (side * self.viewport.scale).round());
        let (centre, arm) = (centre + self.shift, Vec2::from_angle(angle).rotate(Vec2::splat(0.5)));
        let arms = [-arm, -arm.perp(), arm, arm.perp()];
        self.slanted(arms.map(|arm| centre + arm * size), area, color);
    }

    /// Adds a quad that is given in pixels, and shows `area` of the atlas.
    pub(super) fn quad(&mut self, mut pixels: Rect, mut area: Rect, color: Color) {
        if let Some(clip) = self.clip.filter(|_| pixels.w * pixels.h > 0.0) {
            let shown = pixels.intersect(self.to_pixels(clip)).unwrap_or_default();
            let ratio = area.size() / pixels.size();
            let corner = area.point() + (shown.point() - pixels.point()) * ratio;
            area = Rect::new(corner.x, corner.y, shown.w * ratio.x, shown.h * ratio.y);
            pixels = shown;
        }
        self.push(corners(pixels), area, color);
    }

    /// Adds a quad at any angle, in the stage's units. It cannot be cut, so it is drawn only if it is
    /// wholly inside the clip.
    fn slanted(&mut self, corners: [Vec2; 4], area: Rect, color: Color) {
        if self.clip.is_none_or(|clip| corners.iter().all(|&corner| clip.contains(corner))) {
            let Viewport { scale, origin, .. } = self.viewport;
            self.push(corners.map(|corner| corner * scale + origin), area, color);
        }
    }

    fn push(&mut self, [a, b, c, d]: [Vec2; 4], area: Rect, color: Color) {
        let (uv, color) = (corners(area), color.into());
        let vertex = |position, uv: Vec2| Vertex { position, uv: uv / ATLAS_SIDE as f32, color };
        self.quads.push([vertex(a, uv[0]), vertex(b, uv[1]), vertex(c, uv[2]), vertex(d, uv[3])]);
    }

    /// Fills a rounded rectangle that is given in pixels. With a `border`, the middle is left out,
    /// because software GL pays for every pixel.
    fn rounded(&mut self, outer: Rect, radius: f32, border: Option<f32>, color: Color) {
        let radius = radius.min(outer.size().min_element() / 2.0).floor();
        let disc = self.art_area(Art::Disc, 2.0 * radius);
        for corner in [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 1.0)] {
            let square = |at: Vec2| Rect::new(at.x, at.y, radius, radius);
            let target = square(outer.point() + corner * (outer.size() - radius));
            self.quad(target, square(disc.point() + corner * radius), color);
        }
        let Rect { x, y, w, h } = outer;
        self.solid(Rect::new(x + radius, y, w - 2.0 * radius, radius), color);
        self.solid(Rect::new(x + radius, y + h - radius, w - 2.0 * radius, radius), color);
        let band = Rect::new(x, y + radius, border.unwrap_or(w), h - 2.0 * radius);
        self.solid(band, color);
        if let Some(border) = border {
            self.solid(Rect { x: x + w - border, ..band }, color);
        }
    }

    fn to_pixels(&self, rect: Rect) -> Rect {
        let (first, last) =
            (self.to_pixel(rect.point()), self.to_pixel(rect.point() + rect.size()));
        Rect::new(first.x, first.y, last.x - first.x, last.y - first.y)
    }

    fn solid(&mut self, pixels: Rect, color: Color) {
        self.quad(pixels, self.white, color);
    }

    fn art_area(&mut self, art: Art, side: f32) -> Rect {
        let width = side as usize;
        let draw =
            || Bitmap { width, pixels: figure::render(&art.strokes(), width), ..Bitmap::default() };
        self.atlas.get(SpriteKey::Art(art, width as u16), draw).area
    }
}

/// Returns the corners, clockwise from the top left.
fn corners(Rect { x, y, w, h }: Rect) -> [Vec2; 4] {
    [vec2(x, y), vec2(x + w, y), vec2(x + w, y + h), vec2(x, y + h)]
}
