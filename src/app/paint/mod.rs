//! Drawing. Everything is a tinted quad from one texture, so a frame is a few batches.

mod art;
mod atlas;
mod avatars;
mod canvas;
mod emoji;
pub mod figure;
mod font;
mod gpu;
mod layers;
#[cfg(test)]
mod legibility;
mod outline;
mod picture;
mod qr;
mod style;
mod text;
pub mod theme;
mod viewport;

pub use art::Art;
pub use canvas::Canvas;
pub use gpu::Gpu;
pub use picture::Picture;
pub use qr::Qr;
pub use style::Style;
pub use viewport::{STAGE, Viewport};

/// Returns the window's icon: an avatar, at the sizes that window managers ask for.
pub fn window_icon() -> macroquad::miniquad::conf::Icon {
    fn pixels<const BYTES: usize>() -> [u8; BYTES] {
        let (grey, tint) = (
            figure::render(&Art::Avatar(0).strokes(), (BYTES / 4).isqrt()),
            theme::ACCENT.to_vec(),
        );
        std::array::from_fn(|index| (f32::from(grey[index]) * tint[index % 4]) as u8)
    }
    macroquad::miniquad::conf::Icon { small: pixels(), medium: pixels(), big: pixels() }
}

/// Hashes its arguments to a number from 0 to 1 that looks random, so that a particle needs no
/// state.
pub fn pseudo_random(thing: u32, aspect: u32) -> f32 {
    let hash = xxhash_rust::xxh64::xxh64(&thing.to_le_bytes(), aspect.into());
    (hash >> 40) as f32 / (1 << 24) as f32
}
