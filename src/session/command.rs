//! The commands that the app sends to a room and to a match.

use std::time::Duration;

use stackmates_room::Command;
use stackmates_sim::{Action, Seat, SeatSet, Team};
use stackmates_text::{ChatText, Name};

use crate::controls::Control;

/// Identifies the key or the finger that holds a control down, so that its release can be matched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InputId(pub u64);

#[derive(Clone, Debug, PartialEq)]
pub enum RoomCommand {
    /// A change that only the room's owner may make.
    Owner(Command),
    /// Moves a seat at this computer to another team.
    SetTeam(Seat, Team),
    SetReady(bool),
    /// Stops the countdown to the next match of a series.
    TakeBreak,
    /// Says whether the player has edited the rules or a seat, and not yet applied that.
    SetDraft(bool),
    /// Takes a free seat, or gives up the seat to spectate.
    WantSeat(bool),
    /// Lists the room on the local network under a name, or with `None` hides it.
    List(Option<Name>),
    Say {
        text: ChatText,
        team_only: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MatchCommand {
    /// Presses a control. It repeats according to the handling settings until its input is
    /// released.
    Press {
        seat: Seat,
        control: Control,
        input: InputId,
    },
    Release(InputId),
    /// Presses a control once, as a gesture does. A move that the board would refuse is left out.
    Tap(Seat, Control),
    ReleaseAll(SeatSet),
    /// Plays one action that never repeats.
    Act(Seat, Action),
    /// Aims at `target`, or returns to automatic aim if `seat` already aims there.
    ToggleAim {
        seat: Seat,
        target: Seat,
    },
    /// Steps through the opponents, then the teammates, and then automatic aim.
    CycleAim {
        seat: Seat,
        backwards: bool,
    },
    /// Stops or starts the clock, if no other person plays.
    HoldClock(bool),
    /// Stops the match's clock until this time on the window's clock.
    HoldClockUntil(Duration),
    /// Pauses or resumes the match for everyone.
    TogglePause,
    /// Plays the rest as fast as possible, if no other person plays.
    FastForward,
    PlayOnUnrecorded,
    /// Gives up the boards of all the people at this computer.
    Resign,
    /// Ends the match without a result.
    Abandon,
}
