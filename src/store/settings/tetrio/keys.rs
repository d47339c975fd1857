//! TETR.IO's actions and key codes as ours, and making room for them among our other keys.

use crate::controls::{Control, Key, Keymap};

/// The keys for a control that has lost all of its own, nearest to the left hand first.
const SPARE_KEYS: &str = "S D A W E Q F V G B N H J K L U I O Y 7 8 9 0";
const ENTER: Key = Key::Keyboard("Enter");

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Guideline,
    Wasd,
    Custom,
}

impl Style {
    pub fn named(name: &str) -> Option<Self> {
        let styles =
            [("guideline", Self::Guideline), ("wasd", Self::Wasd), ("custom", Self::Custom)];
        styles.into_iter().find(|it| it.0 == name).map(|it| it.1)
    }
}

pub(super) struct Action {
    pub name: &'static str,
    pub control: Control,
    /// The key codes under `guideline` and `wasd`, which the file does not list.
    presets: [&'static str; 2],
}

impl Action {
    const fn new(name: &'static str, control: Control, presets: [&'static str; 2]) -> Self {
        Self { name, control, presets }
    }

    pub fn codes_under(&self, preset: Style) -> Vec<String> {
        self.presets[usize::from(preset == Style::Wasd)]
            .split_whitespace()
            .map(Into::into)
            .collect()
    }
}

#[rustfmt::skip]
pub(super) const ACTIONS: [Action; 11] = [
    Action::new("moveLeft",  Control::Left,     ["ARROWLEFT NUMPAD4", "KEYA NUMPAD4"]),
    Action::new("moveRight", Control::Right,    ["ARROWRIGHT NUMPAD6", "KEYD NUMPAD6"]),
    Action::new("softDrop",  Control::SoftDrop, ["ARROWDOWN NUMPAD2", "KEYW NUMPAD8"]),
    Action::new("hardDrop",  Control::Drop,     ["SPACE NUMPAD8", "KEYS NUMPAD5"]),
    Action::new("rotateCW",  Control::TurnCw,   ["ARROWUP KEYX NUMPAD1 NUMPAD5 NUMPAD9", "ARROWRIGHT NUMPAD9"]),
    Action::new("rotateCCW", Control::TurnCcw,  ["KEYZ CONTROLLEFT NUMPAD3 NUMPAD7", "ARROWLEFT NUMPAD7"]),
    Action::new("rotate180", Control::HalfTurn, ["KEYA", "ARROWUP NUMPAD2"]),
    Action::new("hold",      Control::Hold,     ["KEYC SHIFTLEFT NUMPAD0", "SHIFTLEFT"]),
    Action::new("chat",      Control::Chat,     ["", ""]),
    Action::new("retry",     Control::Restart,  ["KEYR", "KEYR"]),
    Action::new("exit",      Control::Menu,     ["", ""]),
];

/// Returns our key for a browser's key code, such as `KEYZ` or `SHIFTLEFT`.
pub(super) fn key_of(code: &str) -> Option<Key> {
    let code = code.to_ascii_uppercase();
    let plain = ["KEY", "DIGIT", "ARROW"].iter().find_map(|prefix| code.strip_prefix(prefix));
    let sided = ["LEFT", "RIGHT"]
        .iter()
        .find_map(|side| code.strip_suffix(side).map(|name| format!("{side}{name}")));
    let name = match &*code {
        "QUOTE" => "Apostrophe".into(),
        "BACKQUOTE" => "GraveAccent".into(),
        "CONTEXTMENU" => "Menu".into(),
        "SHIFT" | "CONTROL" | "ALT" => format!("Left{code}"),
        _ => plain.map(String::from).or(sided).unwrap_or_else(|| code.replace("NUMPAD", "Kp")),
    };
    Key::on_keyboard(&name)
}

/// One of our keys that an imported key has displaced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MovedKey {
    pub control: Control,
    pub from: Vec<Key>,
    /// The keys that the control has now.
    pub to: Vec<Key>,
}

pub(super) struct Bound {
    /// The controls that now have imported keys.
    pub controls: Vec<Control>,
    pub moved: Vec<MovedKey>,
    /// The keys for which their control had no slot left.
    pub left_out: Vec<String>,
}

/// Binds `imported`, and takes those keys from every other control.
pub(super) fn bind(imported: &[(Control, Vec<Key>)], keymap: &mut Keymap) -> Bound {
    let is_imported = |key: &Key| imported.iter().any(|it| it.1.contains(key));
    let mut wanted = imported.to_vec();
    // The hints show the plain turn key, so it gets the first of their clockwise keys.
    if let Some((_, clockwise)) = wanted.iter_mut().find(|it| it.0 == Control::TurnCw) {
        let first = clockwise.remove(0);
        wanted.push((Control::Turn, vec![first]));
    }
    if let Some((_, chat)) = wanted.iter_mut().find(|it| it.0 == Control::Chat) {
        let has_room = chat.len() < Keymap::MAX_KEYS_PER_CONTROL;
        chat.extend(Some(ENTER).filter(|key| has_room && !is_imported(key)));
    }
    let mut bound = Bound { controls: Vec::new(), moved: Vec::new(), left_out: Vec::new() };
    for (control, theirs) in &mut wanted {
        let extra = theirs.split_off(theirs.len().min(Keymap::MAX_KEYS_PER_CONTROL));
        bound
            .left_out
            .extend(extra.iter().map(|key| format!("{}: {}", control.name(), key.name())));
    }
    for (control, keys) in keymap.iter_mut() {
        if let Some((_, theirs)) = wanted.iter().find(|it| it.0 == control) {
            keys.clone_from(theirs);
            bound.controls.push(control);
            continue;
        }
        let is_wanted = |key: &mut Key| wanted.iter().any(|it| it.1.contains(key));
        let from = Vec::from_iter(keys.extract_if(.., is_wanted));
        if !from.is_empty() {
            bound.moved.push(MovedKey { control, from, to: keys.clone() });
        }
    }
    for moved in bound.moved.iter_mut().filter(|moved| moved.to.is_empty()) {
        let spare = SPARE_KEYS.split(' ').filter_map(Key::on_keyboard);
        let mut spare = spare.filter(|&key| keymap.controls(key).next().is_none());
        // A slip of the finger must not pause or mute the game.
        let free = if moved.control.is_personal() { spare.next() } else { spare.next_back() };
        keymap.bind(moved.control, 0, free);
        moved.to.extend(free);
    }
    bound
}
