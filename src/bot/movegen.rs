//! Finds every place where a piece can come to rest, by flooding whole columns at a time.

use super::field::Field;
use crate::sim::{HIDDEN_ROWS, Kind, Piece, Preset, Rotation, Rules, Shape, Turn};

/// How far a piece's box can stick out past the left wall or the floor.
const MARGIN: i32 = 2;

/// For each state and box column, a bit for each box row, both counted from the margin.
type Places = [Vec<u128>; 4];

#[derive(Default)]
struct Generator {
    free: Places,
    reached: Places,
    pending: Vec<(Rotation, i32)>,
    placements: Vec<Piece>,
}

fn shifted(rows: u128, up: i32) -> u128 {
    if up >= 0 { rows << up } else { rows >> -up }
}

fn at(places: &Places, rotation: Rotation, column: i32) -> u128 {
    places[rotation as usize].get(column as usize).copied().unwrap_or(0)
}

impl Generator {
    /// Placements by shifts, quarter turns and soft drops. Those with the same cells count once.
    /// A piece whose first spawn place is blocked has none, as in other programs' published counts.
    fn generate(&mut self, field: &Field, kind: Kind, visible_rows: i32) -> &[Piece] {
        self.find_free_places(field, kind, visible_rows);
        let first = Piece::spawning(Shape::upright(kind), field.columns.len() as i32, visible_rows);
        let (column, row) = (first.x + MARGIN, first.y - field.floor + MARGIN);
        self.reach(Rotation::Spawn, column, 1 << row);

        while let Some((rotation, column)) = self.pending.pop() {
            let rows = at(&self.reached, rotation, column);
            self.reach(rotation, column - 1, rows);
            self.reach(rotation, column + 1, rows);
            for turn in [Turn::Cw, Turn::Ccw] {
                let (to, mut blocked) = (rotation.after(turn), rows);
                for &(dx, dy) in (Shape { kind, rotation }).kicks(turn) {
                    let turned = shifted(blocked, dy) & at(&self.free, to, column + dx);
                    self.reach(to, column + dx, turned);
                    blocked &= !shifted(turned, -dy);
                }
            }
        }
        self.collect_placements(kind, field.floor)
    }

    fn find_free_places(&mut self, field: &Field, kind: Kind, visible_rows: i32) {
        let under_ceiling = (1 << (visible_rows + HIDDEN_ROWS as i32 - field.floor)) - 1;
        let open = |x: i32| field.columns.get(x as usize).map_or(0, |cells| !cells & under_ceiling);
        for rotation in Rotation::ALL {
            let cells = Shape { kind, rotation }.cells();
            let free = (-MARGIN..field.columns.len() as i32).map(|x| {
                cells.iter().fold(u128::MAX, |free, &(dx, dy)| free & open(x + dx) << MARGIN >> dy)
            });
            self.free[rotation as usize].clear();
            self.free[rotation as usize].extend(free);
            self.reached[rotation as usize].clear();
            self.reached[rotation as usize].resize(field.columns.len() + MARGIN as usize, 0);
        }
    }

    /// Adds those of `rows` that are free, and all that a soft drop reaches from them.
    fn reach(&mut self, rotation: Rotation, column: i32, rows: u128) {
        let mut free = at(&self.free, rotation, column);
        let mut new = rows & free & !at(&self.reached, rotation, column);
        if new == 0 {
            return;
        }
        for distance in [1, 2, 4, 8, 16, 32, 64] {
            new |= new >> distance & free;
            free &= free >> distance;
        }
        self.reached[rotation as usize][column as usize] |= new;
        self.pending.push((rotation, column));
    }

    fn collect_placements(&mut self, kind: Kind, floor: i32) -> &[Piece] {
        self.placements.clear();
        for rotation in Rotation::ALL.into_iter().rev() {
            let shape = Shape { kind, rotation };
            let twin =
                Shape { kind, rotation: Rotation::ALL[rotation as usize % kind.distinct_states()] };
            let (dx, dy) = (shape.corner().0 - twin.corner().0, shape.corner().1 - twin.corner().1);
            for column in 0..self.reached[0].len() as i32 {
                let mut resting =
                    at(&self.reached, rotation, column) & !(at(&self.free, rotation, column) << 1);
                if twin != shape && resting != 0 {
                    let twin_rows =
                        &mut self.reached[twin.rotation as usize][(column + dx) as usize];
                    *twin_rows |= shifted(std::mem::take(&mut resting), dy);
                }
                while resting != 0 {
                    let y = resting.trailing_zeros() as i32 - MARGIN + floor;
                    self.placements.push(Piece { shape, x: column - MARGIN, y });
                    resting &= resting - 1;
                }
            }
        }
        &self.placements
    }
}

/// The number of ways to place `queue` on an empty board, without hold or half turns.
pub(crate) fn perft(queue: &[Kind]) -> u64 {
    fn count(field: &Field, queue: &[Kind], scratch: &mut [(Generator, Field)], rows: i32) -> u64 {
        let ([kind, later @ ..], [(generator, after), scratch @ ..]) = (queue, scratch) else {
            return 1;
        };
        let placements = generator.generate(field, *kind, rows);
        if later.is_empty() {
            return placements.len() as u64;
        }
        let continuations = |&piece: &Piece| {
            after.become_after(field, piece);
            count(after, later, scratch, rows)
        };
        placements.iter().map(continuations).sum()
    }
    let rules = Rules::from(Preset::Modern);
    let empty = Field::empty(rules.width.into());
    let mut scratch: Vec<_> = queue.iter().map(|_| (Generator::default(), empty.clone())).collect();
    count(&empty, queue, &mut scratch, rules.height.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_empty_board_has_a_placement_for_each_shape_and_column() {
        let counts = Kind::ALL.map(|kind| perft(&[kind]));
        assert_eq!(counts, [7 + 10, 9, 2 * (8 + 9), 2 * (8 + 9), 2 * (8 + 9), 8 + 9, 8 + 9]);
    }

    #[test]
    fn a_piece_is_tucked_under_an_overhang() {
        let mut field = Field::empty(10);
        field.columns[0] = 0b100;
        let cells: Vec<_> =
            Generator::default().generate(&field, Kind::O, 20).iter().map(|p| (p.x, p.y)).collect();
        assert!(cells.contains(&(0, 0)) && cells.contains(&(0, 3)));
        assert_eq!(cells.len(), 10);
    }
}
