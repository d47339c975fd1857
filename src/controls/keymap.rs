//! Key bindings: the controls, and the keys that trigger them.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Key;

/// Something that a key can be bound to. If two controls share a key, the one listed first wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Control {
    Left,
    Right,
    SoftDrop,
    Drop,
    /// Moves down one row, and does not repeat.
    DropOneRow,
    /// Moves down to the floor, and does not lock.
    SonicDrop,
    /// Turns in the direction that the handling settings choose.
    Turn,
    TurnCw,
    TurnCcw,
    HalfTurn,
    Hold,
    Use,
    Discard,
    AimNext,
    AimPrevious,
    /// Uses an item on the seat with this number.
    UseOn(u8),
    Chat,
    Pause,
    /// Restarts a solo game.
    Restart,
    Menu,
    Network,
    Mute,
    Fullscreen,
}

/// A set of keys for one person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scheme {
    Keyboard,
    Gamepad,
    /// The left half of a keyboard that two people share.
    LeftHalf,
    RightHalf,
}

/// Each control, its name in `settings.toml`, and its default keys under each scheme.
#[rustfmt::skip]
const TABLE: [(Control, &str, [&str; Scheme::ALL.len()]); 28] = [
    (Control::Left,        "left",         ["Left",  "Left",   "A",           "Left"]),
    (Control::Right,       "right",        ["Right", "Right",  "D",           "Right"]),
    (Control::SoftDrop,    "soft_drop",    ["Down",  "Down",   "S",           "Down"]),
    (Control::Drop,        "drop",         ["Space", "Up",     "Space",       "Enter"]),
    (Control::DropOneRow,  "drop_one_row", ["",      "",       "",            ""]),
    (Control::SonicDrop,   "sonic_drop",   ["",      "",       "",            ""]),
    (Control::Turn,        "turn",         ["Up",    "",       "W",           "Up"]),
    (Control::TurnCw,      "turn_cw",      ["X",     "B",      "",            ""]),
    (Control::TurnCcw,     "turn_ccw",     ["Z",     "A",      "Q",           "Slash"]),
    (Control::HalfTurn,    "half_turn",    ["A",     "RS",     "Z",           "Semicolon"]),
    (Control::Hold,        "hold",         ["C",     "LB RB",  "C LeftShift", "Period RightShift"]),
    (Control::Use,         "use_item",     ["S",     "X",      "E",           "Comma"]),
    (Control::Discard,     "discard_item", ["D",     "Y",      "X",           "K"]),
    (Control::AimNext,     "aim_next",     ["Tab",   "RT",     "Tab",         "L"]),
    (Control::AimPrevious, "aim_previous", ["Q",     "LT",     "",            ""]),
    (Control::UseOn(1),    "use_on_1",     ["1 Kp1", "",       "1",           "Kp1"]),
    (Control::UseOn(2),    "use_on_2",     ["2 Kp2", "",       "2",           "Kp2"]),
    (Control::UseOn(3),    "use_on_3",     ["3 Kp3", "",       "3",           "Kp3"]),
    (Control::UseOn(4),    "use_on_4",     ["4 Kp4", "",       "4",           "Kp4"]),
    (Control::UseOn(5),    "use_on_5",     ["5 Kp5", "",       "5",           "Kp5"]),
    (Control::UseOn(6),    "use_on_6",     ["6 Kp6", "",       "6",           "Kp6"]),
    (Control::Chat,        "chat",         ["Enter T", "Select", "",        ""]),
    (Control::Pause,       "pause",        ["P",     "",       "",            ""]),
    (Control::Restart,     "restart",      ["R",     "LS",     "",            ""]),
    (Control::Menu,        "menu",         ["",      "Start",  "",            ""]),
    (Control::Network,     "network",      ["F3",    "",       "",            ""]),
    (Control::Mute,        "mute",         ["M",     "",       "",            ""]),
    (Control::Fullscreen,  "fullscreen",   ["F11",   "",       "",            ""]),
];

impl Control {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        TABLE.iter().map(|row| row.0)
    }

    /// Returns whether the control acts on one person's board, rather than on the whole game.
    pub fn is_personal(self) -> bool {
        self < Self::Chat
    }

    pub fn name(self) -> &'static str {
        TABLE.iter().find(|row| row.0 == self).expect("every control is listed").1
    }
}

impl Scheme {
    pub const ALL: [Self; 4] = [Self::Keyboard, Self::Gamepad, Self::LeftHalf, Self::RightHalf];

    /// Returns this scheme and any that is in use at the same time, in order of precedence.
    pub fn with_neighbours(self) -> Vec<Self> {
        if self.is_half() { vec![Self::LeftHalf, Self::RightHalf] } else { vec![self] }
    }

    pub fn is_half(self) -> bool {
        matches!(self, Self::LeftHalf | Self::RightHalf)
    }

    /// Returns the controls that this scheme can bind. The keyboard halves have only personal
    /// controls, because two people share the keys for chat, pause and the like.
    pub fn controls(self) -> impl Iterator<Item = Control> {
        Control::all().filter(move |control| control.is_personal() || !self.is_half())
    }

    pub fn has(self, key: Key) -> bool {
        self.key(key.name()) == Some(key)
    }

    pub fn key(self, name: &str) -> Option<Key> {
        if self == Self::Gamepad { Key::on_pad(name) } else { Key::on_keyboard(name) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap(BTreeMap<Control, Vec<Key>>);

impl Keymap {
    pub const MAX_KEYS_PER_CONTROL: usize = 3;

    pub fn default_for(scheme: Scheme) -> Self {
        let key = |name| scheme.key(name).expect("the table names real keys");
        let keys = |names: &'static str| names.split_whitespace().map(key).collect();
        Self(
            scheme
                .controls()
                .zip(TABLE)
                .map(|(control, row)| (control, keys(row.2[scheme as usize])))
                .collect(),
        )
    }

    pub fn keys(&self, control: Control) -> &[Key] {
        self.0.get(&control).map_or(&[], Vec::as_slice)
    }

    /// Returns each control with its keys, to change them.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Control, &mut Vec<Key>)> {
        self.0.iter_mut().map(|(&control, keys)| (control, keys))
    }

    /// Returns every control that `key` is bound to. More than one is a conflict.
    pub fn controls(&self, key: Key) -> impl Iterator<Item = Control> {
        self.0.iter().filter(move |(_, keys)| keys.contains(&key)).map(|(&control, _)| control)
    }

    /// Replaces the control's key at index `slot` with `key`, or removes it if `key` is `None`.
    pub fn bind(&mut self, control: Control, slot: usize, key: Option<Key>) {
        let keys = self.0.entry(control).or_default();
        if key.is_none_or(|key| !keys.contains(&key)) {
            keys.splice(slot.min(keys.len())..keys.len().min(slot + 1), key);
            keys.truncate(Self::MAX_KEYS_PER_CONTROL);
        }
    }
}

impl Serialize for Keymap {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(control, keys)| (control.name(), keys)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_keys_have_no_conflict() {
        let settings = crate::store::Settings::default();
        for scheme in Scheme::ALL {
            let mut keys = Control::all().flat_map(|control| settings.keymap(scheme).keys(control));
            assert!(keys.all(|&key| settings.bindings(scheme, key).count() == 1));
        }
    }

    #[test]
    fn binding_adds_replaces_and_removes_and_never_repeats_a_key() {
        let mut keymap = Keymap::default_for(Scheme::Keyboard);
        for (slot, name) in [(2, "J"), (2, "K"), (0, "K"), (1, "Space"), (0, "")] {
            keymap.bind(Control::Left, slot, Key::on_keyboard(name));
        }
        assert_eq!(keymap.keys(Control::Left), [Key::Keyboard("Space"), Key::Keyboard("K")]);
        let sharing: Vec<_> = keymap.controls(Key::Keyboard("Space")).collect();
        assert_eq!(sharing, [Control::Left, Control::Drop]);
    }
}
