//! Turns a frame into pixels without the GPU, for a picture that the player can keep.

use macroquad::math::{Vec2, Vec4};

use super::atlas::{ATLAS_SIDE, Upload};
use super::layers::Vertex;

#[derive(Clone, PartialEq)]
pub struct Picture {
    pub width: usize,
    /// Opaque RGBA, row by row from the top.
    pub pixels: Vec<u8>,
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "a picture {} pixels wide", self.width)
    }
}

fn color(bytes: &[u8]) -> Vec4 {
    Vec4::from_array(std::array::from_fn(|index| f32::from(bytes[index]) / 255.0))
}

impl Picture {
    /// Draws the upright ones of `quads`. `sprites` are the whole content of their atlas.
    pub(super) fn render(size: Vec2, quads: &[[Vertex; 4]], sprites: &[Upload]) -> Self {
        let (width, mut atlas) = (size.x as usize, Vec::new());
        for ([x, y, w, h], pixels) in sprites.iter().map(|it| (it.0.map(|it| it as usize), &it.1)) {
            atlas.resize(atlas.len().max((y + h) * ATLAS_SIDE * 4), 0);
            for (row, pixels) in pixels.chunks(w * 4).enumerate() {
                atlas[((y + row) * ATLAS_SIDE + x) * 4..][..w * 4].copy_from_slice(pixels);
            }
        }
        let mut pixels = [0, 0, 0, 255].repeat(width * size.y as usize);
        for [first, _, last, _] in quads.iter().filter(|it| it[0].position.y == it[1].position.y) {
            let [from, to] = [first, last].map(|it| it.position.clamp(Vec2::ZERO, size).as_uvec2());
            for (x, y) in (from.y..to.y).flat_map(|y| (from.x..to.x).map(move |x| (x, y))) {
                let centre = Vec2::new(x as f32, y as f32) + 0.5;
                let share = (centre - first.position) / (last.position - first.position);
                let texel = (first.uv + (last.uv - first.uv) * share) * ATLAS_SIDE as f32;
                let texel = &atlas[(texel.y as usize * ATLAS_SIDE + texel.x as usize) * 4..];
                let ink = color(&first.color).lerp(color(&last.color), share.y) * color(texel);
                let pixel = &mut pixels[(y as usize * width + x as usize) * 4..][..3];
                for (channel, ink_channel) in pixel.iter_mut().zip(ink.to_array()) {
                    *channel = (f32::from(*channel) * (1.0 - ink.w)
                        + 255.0 * ink_channel * ink.w
                        + 0.5) as u8;
                }
            }
        }
        Self { width, pixels }
    }

    /// A browser has an encoder of its own.
    #[cfg(not(target_family = "wasm"))]
    pub fn to_png(&self) -> std::io::Result<Vec<u8>> {
        let (mut file, height) = (Vec::new(), self.pixels.len() / 4 / self.width);
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header()?.write_image_data(&self.pixels)?;
        Ok(file)
    }
}
