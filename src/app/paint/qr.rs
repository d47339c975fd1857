//! QR codes that a camera can read off the screen: dark on light, with the quiet zone that the
//! standard asks for, and every module the same whole number of pixels.

use macroquad::color::{BLACK, WHITE};
use macroquad::math::{Rect, Vec2, vec2};
use qrcodegen::{QrCode, QrCodeEcc};

use super::Canvas;

/// The width of the blank margin, in modules.
const QUIET_ZONE: f32 = 4.0;

pub struct Qr(QrCode);

impl Qr {
    /// Returns `None` if `text` is too long for a QR code.
    pub fn new(text: &str) -> Option<Self> {
        // A screen has no stains, so large modules help more than error correction.
        QrCode::encode_text(text, QrCodeEcc::Low).ok().map(Self)
    }
}

impl Canvas {
    /// Draws the code in the middle of a white card that fills `square`.
    pub fn qr(&mut self, Qr(code): &Qr, square: Rect) {
        let modules = code.size() as f32;
        let module =
            (square.w * self.viewport.scale / (modules + 2.0 * QUIET_ZONE)).floor() * self.pixel();
        let corner = self
            .viewport
            .to_stage(self.to_pixel(square.center() - Vec2::splat(modules * module / 2.0)));
        self.round(square, module, WHITE);
        let places = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        for (x, y) in places.filter(|&(x, y)| code.get_module(x, y)) {
            let at = corner + vec2(x as f32, y as f32) * module;
            self.fill(Rect::new(at.x, at.y, module, module), BLACK);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn modules_are_equal_squares_inside_a_quiet_zone_at_any_scale() {
        let (qr, square) = (
            Qr::new("http://192.168.1.20:3536/#AC3XK7").unwrap(),
            Rect::new(13.0, 7.0, 148.0, 148.0),
        );
        for window in [vec2(390.0, 664.0), vec2(1081.0, 2205.0), vec2(960.0, 540.0)] {
            let mut canvas = Canvas::new();
            canvas.begin_frame(crate::app::paint::Viewport::new(window, 1.0, false));
            canvas.round(square, 1.0, WHITE);
            let card_corners = canvas.corners().len();
            canvas.begin_frame(crate::app::paint::Viewport::new(window, 1.0, false));
            canvas.qr(&qr, square);
            let corners = canvas.corners().split_off(card_corners);
            let side = corners[2].x - corners[0].x;
            assert!(side >= 3.0 && side.fract() == 0.0);
            let [first, last] =
                [square.point(), square.point() + square.size()].map(|at| canvas.to_pixel(at));
            for quad in corners.chunks(4) {
                let (low, high) = (quad[0], quad[2]);
                assert_eq!(high - low, Vec2::splat(side));
                assert!((low - first).min(last - high).min_element() >= QUIET_ZONE * side);
            }
        }
    }
}
