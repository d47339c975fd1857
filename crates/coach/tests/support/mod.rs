//! Bot matches in which one placement is spoiled on purpose.

use stackmates_bot::{Bot, Level};
use stackmates_coach::{Mistake, Review};
use stackmates_replay::{Entry, Header, Log};
use stackmates_sim::{
    Action, Entrant, Frame, Game, Happening, Inputs, Preset, Random, Seat, Setup, Team,
};

pub const SEAT: Seat = Seat::ALL[0];

/// Plays a duel of up to `frames`. The first seat drops one piece at random, among the places where
/// it covers at least two empty cells. Returns the log and that piece's number, unless the match
/// ends first.
pub fn with_blunder(preset: Preset, level: Level, seed: u64, frames: Frame) -> Option<(Log, u32)> {
    let seats = [SEAT, Seat::ALL[1]];
    let setup =
        Setup::new(preset.into(), seed, seats.map(|it| Entrant::new(it, Team::Free)).into());
    let (names, avatars, recorded_at, recorded_by) = Default::default();
    let mut log =
        Log::new(Header { setup: setup.unwrap(), names, avatars, recorded_at, recorded_by });
    let mut bots = seats.map(|seat| Bot::new(seat, level, seed));
    let mut random = Random::new(seed, 999);
    let (earliest, mut planted, mut keys) = (5 + random.below(40) as u32, None, Default::default());
    let mut is_new_piece = false;
    while !log.is_decided() && log.frames() < frames {
        let (game, pieces) = (log.game(), log.stats().of(SEAT).pieces);
        if planted.is_none()
            && is_new_piece
            && pieces >= earliest
            && let Some(blunder) = random.pick(blunders(game).into_iter())
        {
            (planted, keys) = (Some(pieces + 1), std::collections::VecDeque::from(blunder));
        }
        let mut inputs = Inputs::default();
        inputs[1] = bots[1].input(game);
        match keys.is_empty() {
            true => inputs[0] = bots[0].input(game),
            false => inputs[0].fill_from(&mut keys),
        }
        log.push(Entry { inputs, takes: game.due(), ..Entry::default() });
        is_new_piece = log.stats().of(SEAT).pieces > pieces;
    }
    Some((log, planted?))
}

/// Returns the keys of the straight drops that clear nothing and cover two empty cells or more.
fn blunders(game: &Game) -> Vec<Vec<Action>> {
    let board = game.board(SEAT).unwrap();
    let turns = [&[][..], &[Action::Cw], &[Action::Cw, Action::Cw], &[Action::Ccw]];
    let drops = turns.into_iter().flat_map(|turns| {
        (0..board.stack().width()).map(move |x| {
            [turns, &[Action::FarLeft], &vec![Action::Right; x], &[Action::Drop]].concat()
        })
    });
    let mut seen = Vec::new();
    let is_blunder = |keys: &Vec<Action>| {
        let (mut copy, mut locked) = (board.clone(), None);
        for &key in keys {
            game.predict(&mut copy, key, &mut |event| {
                if let Happening::Locked { piece, clear, .. } = event.what
                    && clear.lines == 0
                {
                    locked = Some(piece.sorted_cells());
                }
            });
        }
        let Some(cells) = locked.filter(|it| !seen.contains(it) && !copy.is_out()) else {
            return false;
        };
        seen.push(cells);
        let covered = |&(x, y): &(i32, i32)| {
            (0..y).rev().take_while(|&y| !board.is_filled(x, y) && !cells.contains(&(x, y))).count()
        };
        cells.iter().map(covered).sum::<usize>() >= 2
    };
    drops.filter(is_blunder).collect()
}

pub fn review(log: &Log) -> Vec<Mistake> {
    let mut review = Review::new(log, SEAT);
    while !review.step(log) {}
    review.mistakes().unwrap().to_vec()
}
