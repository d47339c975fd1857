//! The queue of upcoming pieces, and the randomizers that fill it.

use arrayvec::ArrayVec;

use super::checksum::Checksum;
use super::rules::MAX_PREVIEW;
use super::{Draw, PieceKind, Random, Rotation, Shape};

#[derive(Clone, Debug)]
pub(super) struct PieceQueue {
    /// The randomizer. With `None`, only scripted pieces are dealt.
    draw: Option<Draw>,
    random: Random,
    shapes: ArrayVec<Shape, { MAX_PREVIEW + PieceKind::ALL.len() }>,
}

impl PieceQueue {
    pub fn new(draw: Option<Draw>, random: Random) -> Self {
        let mut queue = Self { draw, random, shapes: ArrayVec::new() };
        queue.refill();
        queue
    }

    pub fn next(&mut self) -> Option<Shape> {
        let shape = self.shapes.pop_at(0);
        self.refill();
        shape
    }

    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    /// Appends as many pieces from `script` as the queue has room for.
    pub fn script(&mut self, script: &mut impl Iterator<Item = PieceKind>) {
        let room = self.shapes.remaining_capacity();
        self.shapes.extend(script.take(room).map(Shape::upright));
    }

    /// Empties the queue, and stops its randomizer.
    pub fn clear(&mut self) {
        self.shapes.clear();
        self.draw = None;
    }

    /// Appends pieces from `script`, and starts the randomizer once it has none left.
    pub fn script_then(&mut self, mut script: &mut dyn Iterator<Item = PieceKind>, draw: Draw) {
        self.script(&mut script);
        if !self.shapes.is_full() {
            self.draw = Some(draw);
            self.refill();
        }
    }

    fn refill(&mut self) {
        let Some(draw) = self.draw else { return };
        while self.shapes.len() < MAX_PREVIEW {
            match draw {
                Draw::Bag => {
                    let mut bag = PieceKind::ALL;
                    self.random.shuffle(&mut bag);
                    self.shapes.extend(bag.map(Shape::upright));
                }
                Draw::Uniform => {
                    self.shapes
                        .extend(self.random.pick(PieceKind::ALL.map(Shape::upright).into_iter()));
                }
                Draw::TurnedShapes => {
                    let shapes = PieceKind::ALL.into_iter().flat_map(|kind| {
                        let states = Rotation::ALL.into_iter().take(kind.distinct_states());
                        states.map(move |rotation| Shape { kind, rotation })
                    });
                    self.shapes.extend(self.random.pick(shapes));
                }
            }
        }
    }

    pub fn hash_into(&self, checksum: &mut Checksum) {
        checksum.numbers([self.random.fingerprint()]);
        checksum.list(&self.shapes, Shape::code);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn dealt(draw: Draw, count: usize) -> Vec<u8> {
        let mut queue = PieceQueue::new(Some(draw), Random::new(7, 0));
        (0..count).map(|_| queue.next().unwrap().code()).collect()
    }

    #[test]
    fn every_bag_holds_each_piece_once() {
        for bag in dealt(Draw::Bag, 700).chunks(7) {
            assert_eq!(BTreeSet::from_iter(bag).len(), 7);
        }
    }

    #[test]
    fn uniform_draws_reach_every_shape_about_equally() {
        for (draw, shapes) in [(Draw::Uniform, 7), (Draw::TurnedShapes, 19)] {
            let dealt = dealt(draw, shapes * 1000);
            let distinct = BTreeSet::from_iter(&dealt);
            assert_eq!(distinct.len(), shapes);
            for shape in distinct {
                let count = dealt.iter().filter(|other| *other == shape).count();
                assert!((880..1120).contains(&count), "{draw:?} dealt {shape} {count} times");
            }
        }
    }
}
