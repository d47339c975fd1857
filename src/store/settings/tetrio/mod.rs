//! Imports the handling, keys and volume from TETR.IO's `config.ttc`.

mod keys;
mod reading;
#[cfg(test)]
mod tests;

use std::io;
use std::path::Path;

pub(crate) use self::keys::MovedKey;
use super::Settings;
use super::document::KeyPath;
use crate::controls::{Buffer, Control, Direction, Handling, Key, Millis, Scheme};
use crate::store::files;

const MAX_MEBIBYTES: u64 = 1;

#[derive(Debug, thiserror::Error)]
pub(crate) enum TetrioError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("this is not a config.ttc from TETR.IO")]
    Foreign,
    #[error("this config.ttc is cut short or damaged, at line {line}, column {column}")]
    Damaged { line: usize, column: usize },
    #[error("in this config.ttc, {key} must be {expected}")]
    BadValue { key: String, expected: String },
}

/// The values of a `config.ttc`, in our units. An old file lacks some of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TetrioConfig {
    das: Option<Millis>,
    arr: Option<Millis>,
    das_cut: Option<Millis>,
    cancel_das: Option<bool>,
    /// 0 is an instant soft drop.
    soft_drop_factor: Option<u32>,
    soft_drop_first: Option<bool>,
    has_drop_guard: Option<bool>,
    buffer_turn: Option<Buffer>,
    buffer_hold: Option<Buffer>,
    music: Option<u32>,
    effects: Option<u32>,
    muted: Option<bool>,
    keys: Vec<(Control, Vec<Key>)>,
    /// The names in the file of what has no counterpart here.
    left_out: Vec<String>,
}

/// A setting that an import has set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Taken {
    Das,
    Arr,
    DasCut,
    CancelDas,
    SoftDropTime,
    SoftDropFactor,
    SoftDropFirst,
    DropGuard,
    BufferTurn,
    BufferHold,
    UpTurns,
    Music,
    Effects,
    Muted,
    Keys(Control),
}

/// The settings after an import, and what the player is told about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Imported {
    pub settings: Settings,
    pub taken: Vec<Taken>,
    pub moved: Vec<MovedKey>,
    pub left_out: Vec<String>,
}

impl TetrioConfig {
    pub fn read(path: &Path) -> Result<Self, TetrioError> {
        Self::parse(&files::read_existing(path, MAX_MEBIBYTES)?)
    }

    pub fn applied_to(&self, own: &Settings) -> Imported {
        let (mut settings, mut taken) = (own.clone(), Vec::new());
        let Settings { handling, sound, .. } = &mut settings;
        // Their guard has no length of its own, so it keeps ours.
        let guard = Some(handling.drop_guard_ms).filter(|&time| time != Millis::ZERO);
        let guard = guard.unwrap_or(Handling::default().drop_guard_ms);
        let guard = self.has_drop_guard.map(|is_on| if is_on { guard } else { Millis::ZERO });
        let instant = (self.soft_drop_factor == Some(0)).then_some(Millis::ZERO);
        let clockwise = self.keys.iter().any(|it| it.0 == Control::TurnCw);
        let were_set = [
            (Taken::Das, set(&mut handling.das_ms, self.das)),
            (Taken::Arr, set(&mut handling.arr_ms, self.arr)),
            (Taken::DasCut, set(&mut handling.das_cut_ms, self.das_cut)),
            (Taken::CancelDas, set(&mut handling.cancel_das, self.cancel_das)),
            (Taken::SoftDropTime, set(&mut handling.soft_drop_ms, instant)),
            (Taken::SoftDropFactor, set(&mut handling.soft_drop_factor, self.soft_drop_factor)),
            (Taken::SoftDropFirst, set(&mut handling.soft_drop_first, self.soft_drop_first)),
            (Taken::DropGuard, set(&mut handling.drop_guard_ms, guard)),
            (Taken::BufferTurn, set(&mut handling.buffer_turn, self.buffer_turn)),
            (Taken::BufferHold, set(&mut handling.buffer_hold, self.buffer_hold)),
            (
                Taken::UpTurns,
                set(&mut handling.up_turns, clockwise.then_some(Direction::Clockwise)),
            ),
            (Taken::Music, set(&mut sound.music, self.music)),
            (Taken::Effects, set(&mut sound.effects, self.effects)),
            (Taken::Muted, set(&mut sound.muted, self.muted)),
        ];
        taken.extend(were_set.into_iter().filter(|it| it.1).map(|it| it.0));
        let bound = keys::bind(&self.keys, settings.keymap_mut(Scheme::Keyboard));
        taken.extend(bound.controls.into_iter().map(Taken::Keys));
        let left_out = [self.left_out.clone(), bound.left_out].concat();
        Imported { settings, taken, moved: bound.moved, left_out }
    }
}

/// Returns whether there was a value to set.
fn set<T>(setting: &mut T, value: Option<T>) -> bool {
    value.map(|value| *setting = value).is_some()
}

impl Taken {
    fn path(self) -> KeyPath {
        match self {
            Self::Das => ("handling", "das_ms"),
            Self::Arr => ("handling", "arr_ms"),
            Self::DasCut => ("handling", "das_cut_ms"),
            Self::CancelDas => ("handling", "cancel_das"),
            Self::SoftDropTime => ("handling", "soft_drop_ms"),
            Self::SoftDropFactor => ("handling", "soft_drop_factor"),
            Self::SoftDropFirst => ("handling", "soft_drop_first"),
            Self::DropGuard => ("handling", "drop_guard_ms"),
            Self::BufferTurn => ("handling", "buffer_turn"),
            Self::BufferHold => ("handling", "buffer_hold"),
            Self::UpTurns => ("handling", "up_turns"),
            Self::Music => ("sound", "music"),
            Self::Effects => ("sound", "effects"),
            Self::Muted => ("sound", "muted"),
            Self::Keys(control) => ("keys", control.name()),
        }
    }
}

impl Imported {
    /// Returns what was taken as lines of TOML.
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a command prints it"))]
    pub fn taken_lines(&self) -> Vec<String> {
        self.taken.iter().filter_map(|taken| self.settings.line(taken.path())).collect()
    }
}
