//! The rules of the game: `(state, inputs) -> (state, events)`.
//!
//! A step uses integers only, reads no clock, does no IO and allocates nothing, so every machine
//! computes the same match from the same [`Setup`] and inputs. Whatever passes between boards
//! takes at least [`TRAVEL_FRAMES`], so a board depends on other seats' inputs only after that long.
//!
//! ```
//! use stackmates::sim::{Action, Entrant, Game, Inputs, Outcome, Preset, Seat, Setup, Team};
//!
//! let [ann, bo, ..] = Seat::ALL;
//! let entrants = vec![Entrant::new(ann, Team::A), Entrant::new(bo, Team::B)];
//! let mut game = Game::new(&Setup::new(Preset::Party.into(), 7, entrants)?);
//!
//! // Ann drops a piece in every frame, until her stack reaches the top.
//! let mut inputs = Inputs::default();
//! inputs[ann.index()].push(Action::Drop);
//! while game.outcome().is_none() {
//!     game.step(&inputs, |event| println!("{event:?}"));
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Win([bo].into_iter().collect())));
//! # Ok::<(), stackmates::sim::SetupError>(())
//! ```

pub use stackmates_sim::{
    Action, Board, Clear, Draw, Entrant, Event, FPS, Frame, Game, GameMode, Handicap, Happening,
    Input, Inputs, Item, ItemKind, ItemWeights, Landing, Lock, NoSuchSeat, Outcome, Piece, Preset,
    Rules, RulesError, Scoring, Seat, SeatSet, Setup, SetupError, Spin, SuddenDeath, TRAVEL_FRAMES,
    Targeting, Team,
};
