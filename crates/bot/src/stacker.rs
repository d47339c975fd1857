//! Places a bot's pieces: searches a little in each frame, then presses a route's keys at the bot's
//! pace.

use super::columns::Columns;
use super::field::Field;
use super::geometry::Placement;
use super::movegen::Mobility;
use super::position::Position;
use super::route::{Goal, Route};
use super::search::{KnownPieces, Search, SearchRequest};
use super::skill::Skill;
use super::tactics::threat;
use stackmates_sim::{Action, Board, Frame, Game, Input, Lock, Piece, Random, Rules, Spin};

/// The frames that a bot in a hurry needs to move a piece over any column.
const HURRIED_FRAMES: Frame = 5;
/// The most frames spent searching for a piece that is already falling.
const MAX_SEARCH_FRAMES: Frame = 9;
/// The number of pieces at the start that get [`OPENING_NOISE`]. Every seat gets the same pieces,
/// so without it all bots would build the same stack.
const OPENING_PIECES: u32 = 3;
const OPENING_NOISE: usize = 250;
/// The fewest known pieces with which a bot plans ahead and builds T-slots. With fewer, waiting for
/// one more is worth more than an early search, and a slot may never get its T.
const LONG_QUEUE: usize = 4;
/// The widest board on which a bot builds T-slots. On a wider one their rows take too long to fill.
const WIDEST_FOR_SPINS: u8 = 14;

/// The part of a bot that places pieces.
#[derive(Clone, Debug)]
pub(super) struct Stacker<C> {
    skill: Skill,
    random: Random,
    /// The search for the falling piece or, once that has a route, for the next piece.
    search: Option<Search<C>>,
    /// The current route, and the stack that it was found for.
    route: Option<(Route, Field<C>)>,
    pieces: u32,
    /// The time of the next key, on the match's clock.
    next_key_at: Frame,
    /// The planned time of the next drop, on the match's clock.
    drop_at: Frame,
}

/// Returns how many frames `piece` stays above the stack. It counts at least two rows, because even
/// a high stack leaves a little room to move.
pub(super) fn frames_in_the_air(board: &Board, piece: Piece, rules: &Rules) -> Frame {
    let rows = piece.lowest_row() - board.stack().height() as i32 - 1;
    board.frames_to_fall(rows.max(2) as u32, rules)
}

/// Returns the divisor that makes mistakes rarer on a board wider than ten. Otherwise no row of
/// such a board would ever be completed.
fn error_scale(board: &Board) -> usize {
    board.stack().width().max(10)
}

impl<C: Columns> Stacker<C> {
    pub fn new(skill: Skill, random: Random, now: Frame) -> Self {
        let (next_key_at, drop_at) = (now + skill.reaction_frames, now + skill.frames_per_piece);
        Self { skill, random, search: None, route: None, pieces: 0, next_key_at, drop_at }
    }

    /// Adds this frame's keys for the falling piece to `input`.
    pub fn press(&mut self, game: &Game, board: &Board, input: &mut Input) {
        let Some(falling) = board.piece() else { return };
        if self.route.is_none() {
            self.decide(game, board, falling, input);
        } else {
            self.think();
            if game.clock() >= self.next_key_at {
                self.steer(game, board, falling, input);
            }
        }
    }

    /// Spends one frame's budget on the search, and returns whether it is done.
    fn think(&mut self) -> bool {
        let nodes = self.skill.nodes_per_frame();
        self.search.as_mut().is_some_and(|it| it.think(nodes, &mut self.random))
    }

    /// Searches for a placement of the falling piece, and starts on its route once there is one.
    fn decide(&mut self, game: &Game, board: &Board, falling: Piece, input: &mut Input) {
        let (rules, now) = (&board.own_rules(game.rules()), game.clock());
        let air_frames = frames_in_the_air(board, falling, rules);
        let can_wait = !self.skill.hurries || air_frames > self.unhurried_frames();
        if now < self.next_key_at && can_wait {
            return;
        }
        let position = Position::of(board, threat(game, board));
        let is_predicted = self.search.as_ref().is_some_and(|Search { request, .. }| {
            request.position.field == position.field
                && request.queue[0].kind == falling.shape.kind
                && request.can_hold == (self.skill.holds && board.can_hold(rules))
        });
        if !is_predicted {
            let mut request =
                self.request(position, known_pieces(board, falling, rules), board, rules);
            let spare_frames = match request.mobility.grounded {
                true => MAX_SEARCH_FRAMES,
                false => air_frames.saturating_sub(HURRIED_FRAMES).clamp(1, MAX_SEARCH_FRAMES),
            };
            request.nodes = request.nodes.min(spare_frames as i32 * self.skill.nodes_per_frame());
            request.falling = Some(falling);
            request.can_hold &= board.can_hold(rules);
            self.search = Some(Search::new(request));
        }
        if !self.think() {
            return;
        }
        let Some(search) = &mut self.search else { return };
        let Some(placement) = search.take_best() else { return self.drop_piece(now, input) };
        let SearchRequest { position, mobility, .. } = &search.request;
        let (field, grounded) = (position.field.clone(), mobility.grounded);
        let goal = Goal { piece: placement.piece(field.floor), spin: placement.spin, grounded };
        let misdrop = self.misdrop(board, goal).and_then(|goal| Route::find(board, rules, goal));
        // If gravity has cut this placement off, the next frame tries the next best.
        if let Some(route) = misdrop.or_else(|| Route::find(board, rules, goal)) {
            self.route = Some((route, field));
            self.search = self.next_request(game, board, falling, placement).map(Search::new);
            self.steer(game, board, falling, input);
        }
    }

    /// Returns the frames from a new piece to its last sideways key, when the bot is not in a
    /// hurry.
    fn unhurried_frames(&self) -> Frame {
        self.skill.reaction_frames + 5 * self.skill.frames_per_key
    }

    pub fn request(
        &self,
        position: Position<C>,
        mut queue: KnownPieces,
        board: &Board,
        rules: &Rules,
    ) -> SearchRequest<C> {
        let skill = &self.skill;
        queue.truncate(skill.preview + 1);
        let spawn = Piece::spawning(queue[0], rules);
        let needed_frames = if skill.hurries { HURRIED_FRAMES } else { self.unhurried_frames() };
        // Without a lock delay, a piece that has landed can hardly be moved.
        let grounded =
            rules.lock != Lock::Gravity && frames_in_the_air(board, spawn, rules) < needed_frames;
        let has_time_to_tuck =
            rules.lock != Lock::Gravity || board.frames_to_fall(1, rules) > skill.frames_per_key;
        let tucks = skill.tucks && has_time_to_tuck;
        let spins = skill.spins && rules.spins && rules.kicks && rules.width <= WIDEST_FOR_SPINS;
        let spins = spins && queue.len() >= LONG_QUEUE;
        SearchRequest {
            position,
            queue,
            falling: None,
            can_hold: skill.holds && rules.hold,
            rules: *rules,
            mobility: Mobility { spins, tucks, grounded, ..Mobility::of(rules) },
            weights: skill.weights_for(rules, spins),
            nodes: skill.nodes,
            noise: if self.pieces < OPENING_PIECES {
                OPENING_NOISE
            } else {
                skill.noise * 10 / error_scale(board)
            },
        }
    }

    /// Returns the search for the piece after `placement`, or `None` if it is better not to start
    /// it early.
    fn next_request(
        &self,
        game: &Game,
        board: &Board,
        falling: Piece,
        placement: Placement,
    ) -> Option<SearchRequest<C>> {
        let rules = &board.own_rules(game.rules());
        let queue = known_pieces(board, falling, rules);
        if self.skill.thinks_at_once || queue.len().min(self.skill.preview + 1) <= LONG_QUEUE {
            return None;
        }
        let (mut position, waiting) = (Position::of(board, 0), board.waiting_rows());
        let clear = position.play(placement, &queue, rules)?;
        if clear.lines == 0 && waiting > 0 {
            return None;
        }
        let cancelled = waiting.min(clear.attack.into());
        position.threat = u8::try_from(threat(game, board) - cancelled).unwrap_or(u8::MAX);
        let queue = queue[std::mem::take(&mut position.dealt).into()..].iter().copied().collect();
        Some(self.request(position, queue, board, rules))
    }

    /// Randomly decides whether to misdrop. If so, returns `goal` moved by one column.
    fn misdrop(&mut self, board: &Board, goal: Goal) -> Option<Goal> {
        if self.random.below(10 * error_scale(board)) >= self.skill.misdrop_percent {
            return None;
        }
        let (x, y) = (goal.piece.x + [-1, 1][self.random.below(2)], board.piece()?.y);
        let above = Some(Piece { x, y, ..goal.piece }).filter(|&it| board.stack().fits(it))?;
        Some(Goal { piece: board.stack().landing(above), spin: Spin::None, ..goal })
    }

    /// Presses the route's next key, or drops the piece when it has arrived and its time has come.
    fn steer(&mut self, game: &Game, board: &Board, falling: Piece, input: &mut Input) {
        let (rules, now) = (&board.own_rules(game.rules()), game.clock());
        let Some((route, field)) = self.route.take() else { return };
        if field != Field::of(board.stack()) {
            // The piece locked by itself, or a delivery changed the stack. Both need a new plan.
            self.next_key_at = now + self.skill.reaction_frames / 2;
            self.drop_at = self.drop_at.max(now + self.skill.frames_per_piece / 2);
            return;
        }
        let Some(mut route) = route.revalidated(board, rules) else { return self.search = None };
        // A piece that locks by itself would be noticed late, while the next one is falling.
        let rows_left = (falling.y - board.stack().landing(falling).y) as u32;
        let locks_soon = rules.lock == Lock::Gravity
            && board.frames_to_fall(rows_left, rules) <= 2 * self.skill.frames_per_key;
        if route.keys_left() == 0 && (now >= self.drop_at || locks_soon && self.skill.hurries) {
            return self.drop_piece(now, input);
        }
        let key_frames = (route.keys_left() as Frame + 1) * self.skill.frames_per_key;
        let is_short_of_time = frames_in_the_air(board, falling, rules) < key_frames;
        let in_a_hurry = self.skill.hurries && !route.is_grounded() && is_short_of_time;
        route.press(board, in_a_hurry, input);
        self.next_key_at = match route.keys_left() {
            _ if in_a_hurry => now + 1,
            0 => self.drop_at.clamp(now + 1, now + 2 * self.skill.frames_per_key),
            _ => now + self.skill.frames_per_key,
        };
        self.route = Some((route, field));
    }

    fn drop_piece(&mut self, now: Frame, input: &mut Input) {
        input.push(Action::Drop);
        let period = self.skill.frames_per_piece;
        let unevenness = period / 8;
        let gap = period - unevenness + self.random.below(2 * unevenness as usize + 1) as Frame;
        self.drop_at = self.skill.drop_baseline(self.drop_at, now) + gap;
        self.next_key_at = now + self.skill.reaction_frames;
        self.pieces += 1;
    }
}

/// Returns the falling piece followed by the preview.
pub(super) fn known_pieces(board: &Board, falling: Piece, rules: &Rules) -> KnownPieces {
    std::iter::once(falling.shape).chain(board.preview(rules).iter().copied()).collect()
}
