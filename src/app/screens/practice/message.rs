//! What the practice screen can be asked to do.

use stackmates_sim::{Cell, PieceKind};

use crate::app::input::InputEvent;
use crate::app::navigation::Page;
use crate::app::ui::Edit;
use crate::session::{MatchCommand, PracticeCommand};

/// A dialog over the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Tools,
    Queue,
    Items,
    Fumen,
}

#[derive(Clone)]
pub enum Message {
    Play(MatchCommand),
    Finger(InputEvent),
    /// Changes the game, and closes any dialog.
    Do(PracticeCommand),
    /// Changes a setting of the game, and leaves the tools open.
    Set(PracticeCommand),
    ToggleHint,
    /// Starts painting with this cell, or with `None` stops.
    Brush(Option<Cell>),
    /// Opens a dialog, or with `None` closes it.
    Show(Option<Dialog>),
    Edit(Edit),
    /// Chooses the held piece in the queue's dialog.
    ChooseHold(Option<PieceKind>),
    /// Applies what has been typed into the dialog.
    Submit,
    Paste(String),
    Copy,
    Open(Page),
    Pause,
    Close,
}
