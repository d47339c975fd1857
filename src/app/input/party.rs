//! The people at this computer, and whose each key is.

use super::{Device, Press};
use crate::sim::Seat;
use crate::store::{Control, Scheme, Settings};
use crate::text::Name;

/// One for each seat.
pub const DEVICES: [Device; Seat::COUNT + 1] = {
    use Device::{Keyboard, Pad};
    [Keyboard, Pad(0), Pad(1), Pad(2), Pad(3), Pad(4), Pad(5)]
};

pub struct Party {
    /// The player's own first. One who is alone uses every device.
    pub devices: Vec<Device>,
    /// Of the others.
    pub companions: Vec<Name>,
}

impl Default for Party {
    fn default() -> Self {
        Self { devices: vec![Device::Keyboard], companions: Vec::new() }
    }
}

impl Party {
    pub fn is_shared(&self) -> bool {
        !self.companions.is_empty()
    }

    /// Whether one more person can use `device`. A keyboard has two halves.
    pub fn is_free(&self, device: Device) -> bool {
        self.users_of(device).count() < if device == Device::Keyboard { 2 } else { 1 }
    }

    pub fn add(&mut self, name: Name, wished: Device) {
        self.devices
            .extend([wished].into_iter().chain(DEVICES).find(|&device| self.is_free(device)));
        self.companions.push(name);
    }

    /// `person` counts from the player, who stays.
    pub fn remove(&mut self, person: usize) {
        self.devices.remove(person);
        self.companions.remove(person - 1);
    }

    pub fn scheme(&self, person: usize) -> Scheme {
        match self.users_of(self.devices[person]).collect::<Vec<_>>()[..] {
            [first, _] if first == person => Scheme::LeftHalf,
            [_, _] => Scheme::RightHalf,
            _ => self.devices[person].scheme(),
        }
    }

    /// Whose `press` is, and what it asks for.
    pub fn route(&self, press: Press, settings: &Settings) -> Option<(usize, Control)> {
        let bound = |person| {
            Some((person, settings.keymap(self.scheme(person)).controls(press.name?).next()?))
        };
        let for_all = || {
            press.control(settings).filter(|control| !self.is_shared() || !control.is_personal())
        };
        self.users_of(press.device).find_map(bound).or_else(|| Some((0, for_all()?)))
    }

    fn users_of(&self, device: Device) -> impl Iterator<Item = usize> {
        (0..self.devices.len()).filter(move |&person| self.devices[person] == device)
    }
}
