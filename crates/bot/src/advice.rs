//! The search of `hard` for a board that someone else plays: its best placement, or the score of a
//! given one.

use super::columns::{self, AnySize, Columns, Rows, StandardSize};
use super::geometry::Placement;
use super::position::Position;
use super::search::Search;
use super::skill::Skill;
use super::stacker::{Stacker, known_pieces};
use super::tactics::threat;
use stackmates_sim::{Board, Game, Piece, Random, Seat, Spin};

/// What a placement that tops out before the last known piece loses for each piece that it lacks.
const TOP_OUT_COST: i32 = 5000;

/// The way of playing by which placements are judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// As `hard` plays, with T-spins where the rules reward them.
    Attacking,
    /// A clean stack, with no credit for T-spins or their slots.
    Plain,
}

/// How a search looks at a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    /// What is worth having.
    pub style: Style,
    /// The most pieces to plan for, starting with the falling one.
    pub pieces: usize,
    /// The search budget.
    pub nodes: i32,
}

impl Outlook {
    /// Looks as `hard` does, at every known piece.
    pub const fn of_hard(nodes: i32) -> Self {
        Self { style: Style::Attacking, pieces: usize::MAX, nodes }
    }
}

/// A placement, and how it must be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The piece, where it locks.
    pub piece: Piece,
    /// The spin with which it locks.
    pub spin: Spin,
    /// Whether gravity is so strong that the piece lands between any two keys.
    pub is_grounded: bool,
}

/// A search that runs in small steps. It has no random element.
#[derive(Clone, Debug)]
pub struct Analysis(SizedSearch);

#[derive(Clone, Debug)]
enum SizedSearch {
    StandardSize(Box<Search<StandardSize>>),
    AnySize(Box<Search<AnySize>>),
}

macro_rules! with_search {
    ($sized:expr, $search:ident => $body:expr) => {
        match $sized {
            SizedSearch::StandardSize($search) => $body,
            SizedSearch::AnySize($search) => $body,
        }
    };
}

impl Analysis {
    /// Starts a search for the falling piece of `seat`. Returns `None` if it has none.
    pub fn new(game: &Game, seat: Seat, outlook: Outlook) -> Option<Self> {
        let board = game.board(seat)?;
        Some(Self(match columns::is_standard_size(&board.own_rules(game.rules())) {
            true => SizedSearch::StandardSize(search(game, board, outlook)?.into()),
            false => SizedSearch::AnySize(search(game, board, outlook)?.into()),
        }))
    }

    /// Makes a search that has not begun score one placement, which must fit on the stack. Returns
    /// `None` if that lies too far above the board to be searched.
    pub fn of_placement(mut self, piece: Piece, spin: Spin) -> Option<Self> {
        with_search!(&mut self.0, search => restrict(search, piece, spin))?;
        Some(self)
    }

    /// Searches for about `nodes` nodes, and returns whether the search is done.
    pub fn think(&mut self, nodes: i32) -> bool {
        with_search!(&mut self.0, search => search.think(nodes, &mut Random::new(0, 0)))
    }

    /// Removes and returns the best placement that is left.
    pub fn take_best(&mut self) -> Option<Advice> {
        with_search!(&mut self.0, search => {
            let (placement, request) = (search.take_best()?, &search.request);
            let piece = placement.piece(request.position.field.floor);
            Some(Advice { piece, spin: placement.spin, is_grounded: request.mobility.grounded })
        })
    }

    /// Returns the score of the best line of play found. A row of attack is worth about 100.
    pub fn score(&self) -> i32 {
        with_search!(&self.0, search => {
            let (depth, score) = search.best_score().map_or((0, 0), |it| (it.0 + 1, it.1));
            score - TOP_OUT_COST * (search.request.queue.len() - depth) as i32
        })
    }
}

fn search<C: Columns>(game: &Game, board: &Board, outlook: Outlook) -> Option<Search<C>> {
    let Outlook { style, pieces, nodes } = outlook;
    let (falling, rules) = (board.piece()?, &board.own_rules(game.rules()));
    let skill = Skill { spins: style == Style::Attacking, nodes, ..Skill::HARD };
    let (position, queue) =
        (Position::of(board, threat(game, board)), known_pieces(board, falling, rules));
    let mut request =
        Stacker::new(skill, Random::new(0, 0), 0).request(position, queue, board, rules);
    (request.falling, request.noise) = (Some(falling), 0);
    request.queue.truncate(pieces);
    request.can_hold &= board.can_hold(rules);
    request.mobility.grounded &= board.has_gravity();
    Some(Search::new(request))
}

fn restrict<C: Columns>(search: &mut Search<C>, piece: Piece, spin: Spin) -> Option<()> {
    let placement = Placement::of(piece, spin, search.request.position.field.floor);
    let fits = i32::from(placement.y) + piece.shape.kind.box_size() <= C::Rows::CAPACITY;
    fits.then(|| search.restrict_to(placement))
}
