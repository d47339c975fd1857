//! Which key does what in a match.

use macroquad::input::KeyCode;

use super::{Event, Press};
use crate::sim::{Action, Preset, Rules, Seat};

/// What a press asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Act(Action),
    /// Aim at the next board, or watch it.
    NextBoard {
        backwards: bool,
    },
    Menu,
    Pause,
    NetworkOverlay,
}

const SEAT_KEYS: [[KeyCode; 2]; Seat::COUNT] = {
    use KeyCode::*;
    [[Key1, Kp1], [Key2, Kp2], [Key3, Kp3], [Key4, Kp4], [Key5, Kp5], [Key6, Kp6]]
};

pub fn up_turn(rules: &Rules) -> Action {
    if rules.preset == Preset::Classic { Action::Ccw } else { Action::Cw }
}

pub fn wish(press: Press, rules: &Rules) -> Option<Wish> {
    Some(Wish::Act(match press.key {
        KeyCode::Left => Action::Left,
        KeyCode::Right => Action::Right,
        KeyCode::Down => Action::Down,
        KeyCode::Up => up_turn(rules),
        KeyCode::Space => Action::Drop,
        KeyCode::Z => Action::Ccw,
        KeyCode::X => Action::Cw,
        KeyCode::A => Action::Flip,
        KeyCode::C => Action::Hold,
        KeyCode::S => Action::Use,
        KeyCode::D => Action::Discard,
        KeyCode::Tab => return Some(Wish::NextBoard { backwards: press.shift }),
        KeyCode::Escape => return Some(Wish::Menu),
        KeyCode::P => return Some(Wish::Pause),
        KeyCode::F3 => return Some(Wish::NetworkOverlay),
        key => Action::UseOn(Seat::ALL[SEAT_KEYS.iter().position(|keys| keys.contains(&key))?]),
    }))
}

/// Some layouts give no key code for a key, only its character: the French digit row (with Shift),
/// and Russian letters. This is the press that such a character stands for, unless `batch` has it.
pub fn press_by_character(character: char, batch: &[Event]) -> Option<Press> {
    use KeyCode::{A, C, D, P, S, X, Z};
    let russian = [('я', Z), ('ч', X), ('с', C), ('ф', A), ('ы', S), ('в', D), ('з', P)];
    let letter = russian
        .into_iter()
        .find(|pair| character.to_lowercase().eq([pair.0]))
        .map(|pair| [pair.1; 2]);
    let keys = letter
        .or_else(|| SEAT_KEYS.get((character.to_digit(10)? as usize).checked_sub(1)?).copied())?;
    let has_code =
        batch.iter().any(|event| matches!(event, Event::Down(press) if keys.contains(&press.key)));
    (!has_code).then_some(Press { key: keys[0], is_repeat: false, shift: false, command: false })
}
