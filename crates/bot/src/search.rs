//! A beam search over the known pieces, which can pause after any node and resume in a later frame.
//!
//! A node is one evaluated position. Each piece of the queue gets an equal share of the node
//! budget, and spends it on expanding the best positions from the piece before.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use arrayvec::ArrayVec;

use super::columns::Columns;
use super::evaluation;
use super::geometry::Placement;
use super::movegen::{Mobility, MoveGenerator};
use super::position::Position;
use super::weights::Weights;
use stackmates_sim::{Piece, Random, Rules, Shape};

/// The falling piece, followed by the preview.
pub(super) type KnownPieces = ArrayVec<Shape, 6>;

/// The cost of generating one piece's placements, in nodes.
const GENERATOR_NODES: i32 = 3;
/// Generating placements costs one more node for this many frontier lanes examined.
const FRONTIER_LANES_PER_NODE: i32 = 10;
/// Almost every position has at least this many children, which bounds the useful beam width.
const FEWEST_CHILDREN: i32 = 20;

/// The position to search from, and the search's settings.
#[derive(Clone, Debug)]
pub(super) struct SearchRequest<C> {
    pub position: Position<C>,
    /// The known pieces, starting with the one to place.
    pub queue: KnownPieces,
    /// The current position of that piece, if it has spawned.
    pub falling: Option<Piece>,
    pub can_hold: bool,
    pub rules: Rules,
    pub mobility: Mobility,
    pub weights: Weights,
    /// The search budget, in nodes of the standard board.
    pub nodes: i32,
    /// Each candidate gets a random bonus below this value.
    pub noise: usize,
}

/// A position in the beam.
#[derive(Clone, Debug)]
struct Node<C> {
    position: Position<C>,
    /// The sum of the rewards of the placements that led here.
    reward: i32,
    /// The index of the candidate that this node descends from.
    candidate: usize,
}

/// A possible placement for the first piece.
#[derive(Clone, Copy, Debug)]
struct Candidate {
    placement: Placement,
    /// The greatest depth that its descendants reached, and their best score at that depth.
    best: (usize, i32),
}

#[derive(Clone, Debug)]
pub(super) struct Search<C> {
    pub request: SearchRequest<C>,
    candidates: Vec<Candidate>,
    depth: usize,
    /// The nodes still to be expanded at this depth, with the best one last.
    parents: Vec<Node<C>>,
    /// The placements still to be tried from the last parent.
    placements: Vec<Placement>,
    children: Vec<Node<C>>,
    /// The children's scores and indices, the worst on top.
    ranking: BinaryHeap<Reverse<(i32, usize)>>,
    beam_width: usize,
    /// A transposition table of position hashes and rewards. Many orders of play lead to the same
    /// position.
    transpositions: Vec<(u32, i32)>,
    nodes_left: i32,
    nodes_left_at_depth: i32,
    /// Whether any placement at this depth has avoided topping out.
    has_survivor: bool,
    /// Whether to search to the end of the queue even after the best candidate is known.
    wants_score: bool,
    is_done: bool,
}

impl<C: Columns> Search<C> {
    pub fn new(request: SearchRequest<C>) -> Self {
        let width = request.position.field.columns().len();
        let nodes = request.nodes / C::node_cost(width);
        let nodes_per_depth = nodes / (request.queue.len() as i32 - 1).max(1);
        let mut search = Self {
            candidates: Vec::new(),
            depth: 0,
            parents: vec![Node { position: request.position.clone(), reward: 0, candidate: 0 }],
            placements: Vec::new(),
            children: Vec::new(),
            ranking: BinaryHeap::new(),
            beam_width: (nodes_per_depth / FEWEST_CHILDREN + 1) as usize,
            transpositions: vec![(0, 0); (nodes_per_depth as usize / 2).next_power_of_two()],
            nodes_left: nodes,
            nodes_left_at_depth: 0,
            has_survivor: false,
            wants_score: false,
            is_done: false,
            request,
        };
        search.find_placements(&mut MoveGenerator::new(width));
        search
    }

    /// Searches for about `nodes` nodes of the standard board, and returns whether the search is
    /// done.
    pub fn think(&mut self, nodes: i32, random: &mut Random) -> bool {
        let width = self.request.position.field.columns().len();
        let (nodes, mut generator) = (nodes / C::node_cost(width), MoveGenerator::new(width));
        let stop_at = self.nodes_left.saturating_sub(nodes.max(1));
        while !self.is_done && self.nodes_left > stop_at {
            if let Some(placement) = self.placements.pop() {
                self.try_placement(placement, random);
                continue;
            }
            self.parents.pop();
            if self.parents.is_empty() || self.nodes_left_at_depth <= 0 && self.has_survivor {
                self.go_deeper();
            }
            if !self.is_done {
                self.find_placements(&mut generator);
            }
        }
        self.is_done
    }

    /// Makes a new search score `placement` alone, at the full depth of the queue.
    pub fn restrict_to(&mut self, placement: Placement) {
        (self.placements, self.wants_score) = (vec![placement], true);
    }

    /// Returns the greatest depth reached, and the best score at that depth.
    pub fn best_score(&self) -> Option<(usize, i32)> {
        self.candidates.iter().map(|candidate| candidate.best).max()
    }

    /// Removes and returns the best remaining placement for the first piece.
    pub fn take_best(&mut self) -> Option<Placement> {
        let best = (0..self.candidates.len()).max_by_key(|&index| self.candidates[index].best)?;
        Some(self.candidates.swap_remove(best).placement)
    }

    fn spend(&mut self, nodes: i32) {
        self.nodes_left -= nodes;
        self.nodes_left_at_depth -= nodes;
    }

    fn find_placements(&mut self, generator: &mut MoveGenerator<C>) {
        let Self { request, placements, .. } = self;
        let Some(Node { position, .. }) = self.parents.last() else { return };
        let SearchRequest { queue, rules, mobility, .. } = &*request;
        let due = queue.get(usize::from(position.dealt)).copied();
        let can_hold = if self.depth == 0 { request.can_hold } else { rules.hold };
        let after_hold = position.shape_after_hold(queue).filter(|_| can_hold);
        let after_hold =
            after_hold.filter(|after_hold| due.is_none_or(|due| due.kind != after_hold.kind));

        let spawn = |shape| Piece::spawning(shape, rules);
        let falling = request.falling.filter(|_| self.depth == 0).or(due.map(spawn));
        let mut nodes = 0;
        for (index, start) in [falling, after_hold.map(spawn)].into_iter().enumerate() {
            let Some(start) = start else { continue };
            let fits = [start, start.shifted(0, 1)].into_iter().any(|start| {
                generator.generate(&position.field, start, *mobility, |it| placements.push(it))
            });
            nodes += GENERATOR_NODES + generator.effort / FRONTIER_LANES_PER_NODE;
            // A piece that cannot spawn ends the game before the player can hold.
            if !fits && index == 0 {
                break;
            }
        }
        self.spend(nodes.max(1));
    }

    #[inline]
    fn try_placement(&mut self, placement: Placement, random: &mut Random) {
        let Some(mut node) = self.parents.last().cloned() else { return };
        let gaps = node.position.field.gaps_under(placement);
        let SearchRequest { queue, rules, .. } = &self.request;
        let Some(clear) = node.position.play(placement, queue, rules) else { return };
        // One gap may be the roof of a T-slot. Two are almost never worth the time to evaluate.
        if gaps >= 2 && clear.lines == 0 && self.depth > 0 && self.has_survivor {
            return;
        }
        self.spend(1);
        self.has_survivor = true;
        let SearchRequest { queue, mobility, weights, noise, .. } = &self.request;
        let is_last_piece = self.depth + 1 == queue.len();
        node.reward += evaluation::reward(placement, clear, weights);
        if self.depth == 0 {
            node.reward += random.below(*noise) as i32;
            node.candidate = self.candidates.len();
            self.candidates.push(Candidate { placement, best: (0, i32::MIN) });
        }

        let score = node.reward + evaluation::value(&node.position, queue, *mobility, weights);
        let best = &mut self.candidates[node.candidate].best;
        *best = (self.depth, score).max(*best);
        let is_full = self.children.len() == self.beam_width;
        let worst = self.ranking.peek().filter(|_| is_full).map(|worst| worst.0);
        if is_last_piece
            || worst.is_some_and(|worst| score <= worst.0)
            || self.is_transposition(&node)
        {
            return;
        }
        if let Some((_, index)) = worst {
            self.ranking.pop();
            self.ranking.push(Reverse((score, index)));
            self.children[index] = node;
        } else {
            self.ranking.push(Reverse((score, self.children.len())));
            self.children.push(node);
        }
    }

    /// Returns whether the same position was already reached with at least this reward. If not,
    /// records it.
    fn is_transposition(&mut self, node: &Node<C>) -> bool {
        let Position { field, held, dealt, streak, .. } = &node.position;
        let held = held.map_or(u8::MAX, Shape::code);
        let rest =
            u32::from_le_bytes([held, *dealt, streak.combo(), streak.last_was_difficult().into()]);
        let digest = (field.digest() ^ u64::from(rest)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let (slot, key) =
            ((digest >> 44) as usize & (self.transpositions.len() - 1), (digest >> 12) as u32);
        let is_transposition =
            self.transpositions[slot].0 == key && self.transpositions[slot].1 >= node.reward;
        if !is_transposition {
            self.transpositions[slot] = (key, node.reward);
        }
        is_transposition
    }

    fn go_deeper(&mut self) {
        self.parents.clear();
        while let Some(Reverse((_, index))) = self.ranking.pop() {
            self.parents.push(self.children[index].clone());
        }
        self.children.clear();
        (self.depth, self.has_survivor) = (self.depth + 1, false);
        // Once all nodes descend from the same candidate, searching deeper cannot change the
        // answer.
        let is_settled = self.parents.windows(2).all(|two| two[0].candidate == two[1].candidate);
        self.is_done = match self.wants_score {
            true => self.parents.is_empty(),
            false => is_settled || self.nodes_left <= 0,
        };
        let depths_left = (self.request.queue.len() - self.depth).max(1);
        self.nodes_left_at_depth = self.nodes_left / depths_left as i32;
    }
}
