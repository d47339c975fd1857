//! Reads pads through a browser's Gamepad API, which has no events for buttons and must be polled.

use std::collections::BTreeMap;

use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use super::hub::Hub;
use super::pad::{Axis, Pad};
use crate::app::page;
use crate::controls::PadButton::{self, *};

/// The buttons, in the order of the Gamepad API's standard mapping.
const BUTTONS: [PadButton; 16] = [
    A,
    B,
    X,
    Y,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right,
];

pub struct Reader {
    hub: Hub,
    /// The connected pads, by the browser's index.
    pads: BTreeMap<u32, Pad>,
}

impl Reader {
    pub fn start(hub: Hub) -> Self {
        Self { hub, pads: BTreeMap::new() }
    }

    pub fn poll(&mut self) {
        let listed = page::has_seen_pad()
            .then(web_sys::window)
            .flatten()
            .and_then(|window| window.navigator().get_gamepads().ok());
        let present = listed.into_iter().flatten().filter(|slot| slot.is_object());
        let mut earlier = std::mem::take(&mut self.pads);
        for gamepad in present.map(Gamepad::unchecked_from_js) {
            let known = earlier.remove(&gamepad.index());
            if let Some(mut pad) = known.or_else(|| Pad::plug_into(&self.hub)) {
                read(&gamepad, &mut pad);
                self.pads.insert(gamepad.index(), pad);
            }
        }
    }
}

fn read(gamepad: &Gamepad, pad: &mut Pad) {
    let states = gamepad.buttons().into_iter().map(GamepadButton::unchecked_from_js);
    for (button, state) in BUTTONS.into_iter().zip(states) {
        match button {
            LeftTrigger => pad.set_axis(Axis::LeftTrigger, state.value() as f32),
            RightTrigger => pad.set_axis(Axis::RightTrigger, state.value() as f32),
            _ => pad.set_button(button, state.pressed()),
        }
    }
    let axis = |index| gamepad.axes().get(index).as_f64().unwrap_or_default() as f32;
    pad.set_axis(Axis::StickX, axis(0));
    pad.set_axis(Axis::StickY, -axis(1));
    pad.commit_stick();
}
