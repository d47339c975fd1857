//! Sorts a frame's quads into a few layers, plain and textured in turn, without changing the picture.
//!
//! Most pixels belong to plain opaque quads, and software GL draws those several times faster with
//! no texture and no blending. A draw call for each change between the two would cost far more.

use macroquad::math::Vec2;

/// How many squares of the grid lie along the window's longer side. Quads that touch the same square
/// are taken to overlap.
const SQUARES: usize = 128;
const LAYERS: usize = 8;

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Vertex {
    /// In pixels.
    pub position: Vec2,
    pub uv: Vec2,
    pub color: [u8; 4],
}

#[derive(Default)]
pub struct Layers {
    /// The even layers are plain. The last layer takes every quad that fits into no lower one.
    pub layers: [Vec<Vertex>; LAYERS],
}

impl Layers {
    /// Distributes the quads over the layers. `size` is the window's size.
    pub fn sort(&mut self, quads: &[[Vertex; 4]], size: Vec2) {
        // For each layer, a bit for each square that it has drawn in.
        let mut drawn = [[0u128; SQUARES]; LAYERS];
        let scale = (SQUARES - 1) as f32 / size.max_element();
        self.layers.iter_mut().for_each(Vec::clear);
        for quad in quads {
            let [a, b, c, d] = quad.map(|vertex| vertex.position);
            let (low, high) = (a.min(b).min(c.min(d)), a.max(b).max(c.max(d)));
            if low.cmpge(high).any() {
                continue;
            }
            let square = |pixel: f32| ((pixel * scale) as usize).min(SQUARES - 1);
            let rows = square(low.y)..square((high.y - 0.01).max(low.y)) + 1;
            let columns = u128::MAX << square(low.x)
                & u128::MAX >> (SQUARES - 1 - square((high.x - 0.01).max(low.x)));
            let is_plain = quad[0].uv == quad[2].uv && quad[0].color[3] & quad[2].color[3] == 255;
            // A quad takes the lowest layer of its kind that lies under nothing that it overlaps.
            let own = usize::from(!is_plain);
            let covers = |&layer: &usize| {
                !self.layers[layer].is_empty()
                    && drawn[layer][rows.clone()].iter().any(|row| row & columns != 0)
            };
            let top = (own + 1..LAYERS).rev().find(covers).unwrap_or(own);
            let layer = (top + (top + own) % 2).min(LAYERS - 1);
            drawn[layer][rows].iter_mut().for_each(|row| *row |= columns);
            self.layers[layer].extend_from_slice(quad);
        }
    }
}

#[cfg(test)]
mod tests {
    use macroquad::math::{Rect, vec2};
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(100))]

        #[test]
        fn quads_that_overlap_keep_their_order(quads in prop::collection::vec((-9..60i8, -9..60i8, 1..40i8, 1..40i8, any::<bool>()), 0..60)) {
            let rects: Vec<_> = quads.iter().map(|&(x, y, w, h, _)| Rect::new(x.into(), y.into(), w.into(), h.into())).collect();
            let vertices: Vec<_> = rects.iter().zip(&quads).enumerate().map(|(index, (rect, quad))| {
                let color = [index as u8, 0, 0, if quad.4 { 255 } else { 128 }];
                let corners = [rect.point(), vec2(rect.right(), rect.y), rect.point() + rect.size(), vec2(rect.x, rect.bottom())];
                corners.map(|position| Vertex { position, uv: Vec2::ZERO, color })
            }).collect();
            let mut layers = Layers::default();
            layers.sort(&vertices, vec2(64.0, 64.0));
            prop_assert!(layers.layers.iter().step_by(2).flatten().all(|vertex| vertex.color[3] == u8::MAX));
            let order: Vec<_> = layers.layers.concat().iter().step_by(4).map(|vertex| usize::from(vertex.color[0])).collect();
            prop_assert_eq!(order.len(), rects.len());
            for (place, &later) in order.iter().enumerate() {
                let overlaps = |&&earlier: &&usize| rects[earlier].intersect(rects[later]).is_some_and(|it| it.w > 0.0 && it.h > 0.0);
                prop_assert!(order[..place].iter().filter(overlaps).all(|&earlier| earlier < later));
            }
        }
    }
}
