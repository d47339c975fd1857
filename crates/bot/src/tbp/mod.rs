//! Lets an outside program play a seat through the Tetris Bot Protocol.
//!
//! The program suggests placements, and this module finds and presses their keys at the pace of
//! `hard`. The program knows nothing of gravity, so it is asked about the next piece just before
//! the current one is dropped. The next piece's first keys can then follow the drop within the same
//! frame. Unlike the built-in bots, this needs processes, threads and a clock.

mod connection;
mod fault;
mod messages;
mod process;
mod stderr_tail;

use self::connection::Connection;
pub use self::connection::Timing;
pub use self::fault::Fault;
use self::messages::Move;
pub use self::process::CommandLine;
use super::columns::AnySize;
use super::field::Field;
use super::movegen::{Mobility, MoveGenerator};
use super::position::Position;
use super::route::{Goal, Route};
use super::search::{Search, SearchRequest};
use super::stacker::{frames_in_the_air, known_pieces};
use super::tactics::Tactics;
use super::{Skill, Weights};
use stackmates_sim::{
    Action, Board, Draw, Frame, Game, Input, Piece, Random, Rules, Seat, Shape, Spin,
};

/// The skill whose timing is used for keys, drops and tactics.
const SKILL: Skill = Skill::HARD;
/// The most suggested moves that are considered, because finding a route for each takes time.
const MAX_MOVES: usize = 32;

/// Returns an error if the protocol cannot express `rules`.
pub fn check_rules(rules: &Rules) -> Result<(), Fault> {
    let is_standard_size = (rules.width, rules.height) == (messages::WIDTH, messages::VISIBLE_ROWS);
    let is_upright = rules.draw != Draw::TurnedShapes;
    let is_playable =
        is_standard_size && is_upright && rules.kicks && rules.hold && rules.preview > 0;
    is_playable.then_some(()).ok_or(Fault::UnsupportedRules)
}

/// A player whose placements come from an outside program. Dropping it sends `quit` and ends the
/// program.
pub struct OutsideBot {
    connection: Connection,
    tactics: Tactics,
    /// The current route, and the stack that it was found for.
    route: Option<(Route, Field<AnySize>)>,
    /// The time of the next key, on the match's clock.
    next_key_at: Frame,
    /// The planned time of the next drop, on the match's clock.
    drop_at: Frame,
    fault: Option<Fault>,
}

impl OutsideBot {
    /// Starts the program and waits until it is ready.
    pub fn start(command: &CommandLine, rules: &Rules, timing: Timing) -> Result<Self, Fault> {
        check_rules(rules)?;
        Ok(Self {
            connection: Connection::start(command, rules.draw, timing)?,
            tactics: Tactics::new(SKILL),
            route: None,
            next_key_at: 0,
            drop_at: SKILL.frames_per_piece,
            fault: None,
        })
    }

    /// Returns the reason why the bot resigned, if it did.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// Returns the input of `seat` for the frame that `game` is about to play. After a fault, the
    /// input resigns.
    pub fn input(&mut self, game: &Game, seat: Seat) -> Input {
        let mut input = Input::default();
        let is_on = !game.is_paused() && game.outcome().is_none();
        let Some(board) = game.board(seat).filter(|board| is_on && !board.is_out()) else {
            return input;
        };
        // The protocol cannot express the small board of the bench.
        if board.respawn_frames() > 0 || board.is_benched() {
            self.route = None;
            self.connection.choose(None);
        } else if self.fault.is_none() {
            self.fault =
                self.press(game, board, &mut input).err().map(|it| self.connection.with_stderr(it));
        }
        if self.fault.is_some() {
            self.connection.quit();
            input.push(Action::Resign);
        } else {
            self.tactics.press(game, board, &mut input);
        }
        input
    }

    fn press(&mut self, game: &Game, board: &Board, input: &mut Input) -> Result<(), Fault> {
        let (rules, now) = (game.rules(), game.clock());
        check_rules(rules)?;
        let field = Field::of(board.stack());
        let route = match self.route.take().filter(|route| route.1 == field) {
            Some((route, _)) => {
                route.revalidated(board, rules).or_else(|| self.fallback_route(board, rules))
            }
            None => match self.connection.moves(board, rules)? {
                Some(moves) => self.route_for(&moves, board, rules)?,
                None => return Ok(()),
            },
        };
        let Some(mut route) = route else {
            input.push(Action::Drop);
            return Ok(());
        };
        let has_arrived = route.keys_left() == 0;
        self.steer(&mut route, board, game, input);
        self.route = Some((route, field));
        if !has_arrived || self.connection.waits() && now < self.drop_at {
            return Ok(());
        }

        let mut next = board.clone();
        game.predict(&mut next, Action::Drop, &mut drop);
        let moves = self.connection.moves(&next, rules)?;
        if now < self.drop_at || moves.is_none() && next.piece().is_some() {
            return Ok(());
        }
        input.push(Action::Drop);
        self.drop_at = SKILL.drop_baseline(self.drop_at, now) + SKILL.frames_per_piece;
        self.next_key_at = now + SKILL.frames_per_key;
        self.route = None;
        if let Some(moves) = moves
            && let Some(mut route) = self.route_for(&moves, &next, rules)?
        {
            self.steer(&mut route, &next, game, input);
            self.route = Some((route, Field::of(next.stack())));
        }
        Ok(())
    }

    fn steer(&mut self, route: &mut Route, board: &Board, game: &Game, input: &mut Input) {
        let air_frames = board.piece().map(|piece| frames_in_the_air(board, piece, game.rules()));
        if air_frames < Some(SKILL.frames_per_piece) && !route.is_grounded() {
            route.press_all(input);
        } else if game.clock() >= self.next_key_at {
            route.press(board, false, input);
            self.next_key_at = game.clock() + SKILL.frames_per_key;
        }
    }

    /// Finds a route for the best of `moves` that can be reached, or else a fallback route.
    fn route_for(
        &mut self,
        moves: &[Move],
        board: &Board,
        rules: &Rules,
    ) -> Result<Option<Route>, Fault> {
        let moves = &moves[..moves.len().min(MAX_MOVES)];
        let mut possible = moves.iter().filter(|it| is_possible(it.piece, board, rules)).peekable();
        if possible.peek().is_none() {
            return Err(Fault::Impossible(moves[0].to_json()));
        }
        for &Move { piece, spin } in possible {
            // Games differ in what counts as a spin, so the cells matter more.
            for spin in [spin, Spin::None] {
                if let Some(route) =
                    Route::find(board, rules, Goal { piece, spin, grounded: false })
                {
                    self.connection.choose(Some(Move { piece, spin }));
                    return Ok(Some(route));
                }
            }
        }
        Ok(self.fallback_route(board, rules))
    }

    /// Finds a route with the built-in search, for a piece that gravity has cut off from the
    /// suggested placement.
    fn fallback_route(&mut self, board: &Board, rules: &Rules) -> Option<Route> {
        tracing::info!("gravity cut off the outside bot's placement");
        self.connection.choose(None);
        let falling = board.piece()?;
        let mut search = Search::new(SearchRequest::<AnySize> {
            position: Position::of(board, board.waiting_rows()),
            queue: known_pieces(board, falling, rules),
            falling: Some(falling),
            can_hold: board.can_hold(rules),
            rules: *rules,
            mobility: Mobility { grounded: true, spins: false, ..Mobility::of(rules) },
            weights: Weights::STEADY,
            nodes: 0,
            noise: 0,
        });
        search.think(i32::MAX, &mut Random::new(0, 0));
        let piece = search.take_best()?.piece(board.stack().floor() as i32);
        Route::find(board, rules, Goal { piece, spin: Spin::None, grounded: true })
    }
}

/// Returns whether `target` could be reached without gravity, which an outside bot does not know
/// about.
fn is_possible(target: Piece, board: &Board, rules: &Rules) -> bool {
    let mut on_offer =
        board.piece().map(|piece| piece.shape).into_iter().chain(board.shape_after_hold(rules));
    let kind = target.shape.kind;
    if !on_offer.any(|shape| shape.kind == kind) || !board.stack().fits(target) {
        return false;
    }
    let (field, mut is_found) = (Field::<AnySize>::of(board.stack()), false);
    let spawn = Piece::spawning(Shape::upright(kind), rules);
    let mut generator = MoveGenerator::new(rules.width.into());
    // A bot may assume either of the two spawn rows.
    for start in [spawn, spawn.shifted(0, 1)] {
        generator.generate(&field, start, Mobility::of(rules), |placement| {
            is_found |= placement.piece(field.floor).sorted_cells() == target.sorted_cells();
        });
    }
    let goal = Goal { piece: target, spin: Spin::None, grounded: false };
    // The generator has no half turns.
    is_found || Route::find(board, rules, goal).is_some()
}
