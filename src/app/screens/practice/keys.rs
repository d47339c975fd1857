//! The keys of the practice screen. A key that the player has bound to a control keeps that meaning.

use macroquad::input::KeyCode;

use super::message::{Dialog, Message};
use super::tools::Tools;
use crate::app::boards::HINTS;
use crate::app::input::{Device, Press};
use crate::app::ui::Ui;
use crate::controls::Control;
use crate::locale::Text;
use crate::session::{MatchCommand, Practice, PracticeCommand};

/// Returns what `press` does, unless it plays the board.
pub fn tool_key(press: Press, tools: Tools) -> Option<Message> {
    use KeyCode::{B, Backspace, C, F, G, H, I, N, PageDown, PageUp, U, Y, Z};
    use PracticeCommand::{Redo, Restart, TurnPage, Undo};
    let (practice, settings) = (tools.practice, &tools.model.settings);
    let (seat, is_pad) = (practice.seat(), press.device != Device::Keyboard);
    // Some players turn with Ctrl, and press the next key before they let go of it.
    let is_shortcut = press.command && !settings.plays_with_control();
    let message = match (press.control(settings).filter(|_| !is_shortcut), press.key) {
        (Some(control @ (Control::AimNext | Control::AimPrevious)), _) => {
            match control == Control::AimPrevious {
                backwards if practice.has_bots() => {
                    Message::Play(MatchCommand::CycleAim { seat, backwards })
                }
                true if is_pad => Message::Do(Undo),
                false if is_pad => Message::Do(Redo),
                _ => return None,
            }
        }
        (Some(Control::Chat), _) if is_pad => Message::ToggleHint,
        (Some(Control::Restart), _) => Message::Do(Restart),
        (Some(Control::Pause), _) => Message::Show(Some(Dialog::Tools)),
        (Some(_), _) => return None,
        _ if is_pad => return None,
        (_, Z) if is_shortcut => return Some(Message::Do(if press.shift { Redo } else { Undo })),
        (_, U | Backspace) => return Some(Message::Do(Undo)),
        (_, Y) => return Some(Message::Do(Redo)),
        (_, PageUp) => return Some(Message::Do(TurnPage(-1))),
        (_, PageDown) => return Some(Message::Do(TurnPage(1))),
        (_, C) if is_shortcut => Message::Copy,
        _ if is_shortcut => return None,
        (_, H) => Message::ToggleHint,
        (_, G) => tools.next_gravity(),
        (_, B) => tools.toggle_painting(),
        (_, N) => Message::Show(Some(Dialog::Queue)),
        (_, I) => Message::Show(Some(Dialog::Items)),
        (_, F) if practice.is_free() => Message::Show(Some(Dialog::Fumen)),
        _ => return None,
    };
    Some(message).filter(|_| !press.is_repeat)
}

pub fn key_hints(ui: &mut Ui, practice: &Practice) {
    let mut hints = ui.board_hints(ui.device().scheme(), practice.game().rules());
    hints.retain(|hint| practice.has_bots() || hint.1 != Text::HintAim);
    if ui.device() != Device::Keyboard {
        hints.push((ui.caps(&[Control::Chat]), Text::PracticeHint));
        if !practice.has_bots() {
            hints.push((ui.caps(&[Control::AimPrevious]), Text::PracticeUndo));
        }
    }
    hints.push((ui.menu_cap(), Text::HintMenu));
    ui.key_hints(hints, HINTS);
}
