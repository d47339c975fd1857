//! How a finger plays: by gestures, or with buttons that the player can arrange.

use std::ops::RangeInclusive;

use serde::Serialize;
use serde::ser::SerializeMap;

use super::Control::{self, Discard, Drop, Hold, Left, Right, SoftDrop, TurnCcw, TurnCw, Use};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum TouchControls {
    Gestures,
    Buttons,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Touch {
    pub controls: TouchControls,
    /// In percent. At 200 a drag moves the piece twice as far.
    pub sensitivity: u32,
    pub vibration: bool,
}

impl Touch {
    pub const SENSITIVITY: RangeInclusive<u32> = 50..=200;
}

impl Default for Touch {
    fn default() -> Self {
        Self { controls: TouchControls::Gestures, sensitivity: 100, vibration: true }
    }
}

/// Where the player has put a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ButtonPlace {
    /// The button's centre, in percent of the screen's width and height.
    pub centre: [u8; 2],
    /// In percent of its usual size.
    pub size: u8,
}

impl ButtonPlace {
    pub const SIZES: RangeInclusive<u8> = 60..=200;

    /// Reads the form that `settings.toml` has: across, down and size.
    pub fn from_numbers([x, y, size]: [u8; 3]) -> Option<Self> {
        (x.max(y) <= 100 && Self::SIZES.contains(&size)).then_some(Self { centre: [x, y], size })
    }

    pub fn numbers(self) -> [u8; 3] {
        [self.centre[0], self.centre[1], self.size]
    }
}

/// The touch buttons for one way of holding the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ButtonLayout {
    /// Whether the buttons that have not been moved are on the other side.
    pub mirrored: bool,
    /// Each button, with its place if the player has moved or resized it.
    pub places: [(Control, Option<ButtonPlace>); 9],
}

impl Default for ButtonLayout {
    fn default() -> Self {
        let controls = [Left, Right, SoftDrop, Drop, TurnCw, TurnCcw, Hold, Use, Discard];
        Self { mirrored: false, places: controls.map(|control| (control, None)) }
    }
}

impl ButtonLayout {
    pub fn place(&self, control: Control) -> Option<ButtonPlace> {
        self.places.iter().find(|it| it.0 == control)?.1
    }

    pub fn put(&mut self, control: Control, place: ButtonPlace) {
        self.places.iter_mut().filter(|it| it.0 == control).for_each(|it| it.1 = Some(place));
    }

    /// Returns the layout for the other hand.
    pub fn mirror(self) -> Self {
        let flip =
            |it: ButtonPlace| ButtonPlace { centre: [100 - it.centre[0], it.centre[1]], ..it };
        let places =
            self.places.map(|(control, _)| (control, self.place(Self::twin(control)).map(flip)));
        Self { mirrored: !self.mirrored, places }
    }

    /// Returns the button whose place `control` takes in a mirror, so that Left stays left of Right.
    pub fn twin(control: Control) -> Control {
        match control {
            Left => Right,
            Right => Left,
            TurnCw => TurnCcw,
            TurnCcw => TurnCw,
            other => other,
        }
    }
}

impl Serialize for ButtonLayout {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("mirrored", &self.mirrored)?;
        for (control, place) in self.places {
            let numbers = Vec::from_iter(place.into_iter().flat_map(ButtonPlace::numbers));
            map.serialize_entry(control.name(), &numbers)?;
        }
        map.end()
    }
}
