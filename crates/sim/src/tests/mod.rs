//! Tests of the rules. Each draws a board in text, presses keys and checks the result.

mod between_boards;
mod editing;
mod items;
mod late;
mod lives;
mod modes;
mod one_board;
mod options;

use super::Action::{Cw, Drop, FarRight};
use super::*;

const ONE: Seat = Seat::ALL[0];
const TWO: Seat = Seat::ALL[1];
const THREE: Seat = Seat::ALL[2];
const FOUR: Seat = Seat::ALL[3];
/// A row that keeps a stack high without ever being cleared.
const PILLAR: &str = "#.........";

/// A match whose stacks and pieces the test sets up.
struct Fixture {
    game: Game,
    events: Vec<Event>,
    /// The seats that currently take no deliveries, as if their network were down.
    cut_off: SeatSet,
}

fn party() -> Rules {
    Preset::Party.into()
}

impl Fixture {
    fn new(rules: Rules, teams: &[Team]) -> Self {
        Self::of(
            rules,
            Seat::ALL
                .into_iter()
                .zip(teams)
                .map(|(seat, &team)| Entrant::new(seat, team))
                .collect(),
        )
    }

    fn of(rules: Rules, entrants: Vec<Entrant>) -> Self {
        let game = Game::new(&Setup::new(rules, 1, entrants).unwrap());
        Self { game, events: Vec::new(), cut_off: SeatSet::default() }
    }

    fn duel(rules: Rules) -> Self {
        Self::new(rules, &[Team::A, Team::B])
    }

    fn board(&self, seat: Seat) -> &Board {
        self.game.board(seat).unwrap()
    }

    fn rows(&self, seat: Seat) -> Vec<String> {
        self.board(seat).stack().text_rows()
    }

    /// Replaces the stack and the falling piece.
    fn set_board(&mut self, seat: Seat, rows: &[&str], piece: PieceKind) {
        let cell = |mark| if mark == '.' { Cell::EMPTY } else { Cell::GARBAGE };
        let cells: Vec<_> = rows.iter().rev().flat_map(|row| row.chars().map(cell)).collect();
        self.game.edit_board(seat, |board, context| board.set_board(&cells, piece, context));
    }

    fn give(&mut self, seat: Seat, kind: ItemKind) {
        self.game.edit_board(seat, |board, _| board.give(Item::new(kind, 2)));
    }

    fn frame(&mut self, presses: &[(Seat, Action)]) {
        let mut inputs = Inputs::default();
        presses.iter().for_each(|&(seat, action)| assert!(inputs[seat.index()].push(action)));
        let mut takes = self.game.due();
        self.cut_off.iter().for_each(|seat| takes[seat.index()] = SeatSet::default());
        self.game.step_taking(&inputs, &takes, |event| self.events.push(event));
    }

    fn press(&mut self, seat: Seat, actions: &[Action]) {
        self.frame(&actions.iter().map(|&action| (seat, action)).collect::<Vec<_>>());
    }

    fn wait(&mut self, frames: Frame) {
        (0..frames).for_each(|_| self.frame(&[]));
    }

    /// Clears `lines` in one frame, leaving one cell so that it is not a perfect clear.
    fn clear(&mut self, seat: Seat, lines: usize) {
        let spare = self.board(seat).stack().width() - 1;
        let [top, full] = [format!("#{}", ".".repeat(spare)), format!("{}.", "#".repeat(spare))];
        let rows = [vec![top.as_str()], vec![full.as_str(); lines]].concat();
        self.set_board(seat, &rows, PieceKind::I);
        self.press(seat, &[Cw, FarRight, Drop]);
    }

    /// Drops pieces until the stack of `seat` reaches the top.
    fn top_out(&mut self, seat: Seat) {
        while self.board(seat).piece().is_some() {
            self.press(seat, &[Drop]);
        }
    }

    fn use_item(&mut self, user: Seat, kind: ItemKind, target: Seat) {
        self.give(user, kind);
        self.press(user, &[Action::UseOn(target)]);
    }

    fn last_landing(&self) -> Landing {
        let landing = |event: &Event| {
            if let Happening::ItemLanded { landing, .. } = event.what {
                Some(landing)
            } else {
                None
            }
        };
        self.events.iter().rev().find_map(landing).unwrap()
    }

    fn clears(&self) -> Vec<Clear> {
        let clear = |event: &Event| {
            if let Happening::Locked { clear, .. } = event.what { Some(clear) } else { None }
        };
        self.events.iter().filter_map(clear).collect()
    }

    fn lowest_row(&self, seat: Seat) -> i32 {
        self.board(seat).piece().unwrap().lowest_row()
    }
}
