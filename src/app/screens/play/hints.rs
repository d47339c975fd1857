//! The line of keys under a match.

use macroquad::input::KeyCode;
use macroquad::math::Rect;

use super::keys::living;
use crate::app::input::{Device, Party, keys};
use crate::app::paint::{Style, theme};
use crate::app::strings::match_clock;
use crate::app::ui::{Ui, after, columns};
use crate::play::Match;
use crate::store::Control;

/// The first that nobody in `party` plays with.
pub fn chat_key(ui: &Ui, party: &Party) -> Vec<String> {
    let is_taken = |key| {
        (0..party.devices.len()).any(|person| {
            ui.settings.keymap(party.scheme(person)).controls(key).any(Control::is_personal)
        })
    };
    let bound = ui.settings.keymap(ui.device.scheme()).keys(Control::Chat);
    bound.iter().copied().find(|&key| !is_taken(key)).map(keys::cap).into_iter().collect()
}

pub fn draw(ui: &mut Ui, line: Rect, live: &Match, party: &Party) {
    let rules = live.game().rules();
    let mut hints = match live.own_seat().and_then(|seat| living(live, seat)) {
        _ if live.local_seats().len() > 1 => return shared(ui, line, live, party),
        Some(_) => ui.board_hints(ui.device.scheme(), rules),
        None => vec![([ui.caps(&[Control::AimNext]), ui.seat_caps()].concat(), "hint-watch")],
    };
    let help =
        if ui.device == Device::Keyboard { ui.menu_caps(&[KeyCode::F1]) } else { Vec::new() };
    hints.extend([(ui.menu_cap(), "hint-menu"), (help, "hint-help")]);
    ui.key_hints(hints, line);
}

/// The clock, which shared boards have no room for, and the keys of two people.
fn shared(ui: &mut Ui, line: Rect, live: &Match, party: &Party) {
    let (_, time, is_sudden) = match_clock(live.game());
    ui.canvas.text(
        &time,
        line,
        Style::sized(21.0).bold().color(if is_sudden { theme::HARM } else { theme::TEXT }),
    );
    if party.devices.len() > 2 {
        let hints = vec![(chat_key(ui, party), "hint-chat"), (ui.menu_cap(), "hint-menu")];
        return ui.key_hints(hints, line);
    }
    for (person, half) in columns(after(line, 64.0), party.devices.len()).enumerate() {
        let mut hints = ui.board_hints(party.scheme(person), live.game().rules());
        hints.retain(|hint| !["hint-half-turn", "hint-use-on", "hint-discard"].contains(&hint.1));
        ui.key_hints(hints, half);
    }
}
