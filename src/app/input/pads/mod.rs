//! Gamepads, as presses and releases in the order in which they happened.
//!
//! Pads are found and read on other threads, so a slow frame loses no tap and a slow device delays
//! no frame. The downs and ups of a button strictly alternate, and unplugging releases it.

mod hub;
#[cfg(target_os = "linux")]
mod linux;
mod pad;
#[cfg(not(target_os = "linux"))]
mod portable;

use std::thread;

use hub::{Hub, Outlet};
#[cfg(target_os = "linux")]
use linux::watch;
#[cfg(not(target_os = "linux"))]
use portable::watch;

use crate::store::PadButton;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadEvent {
    /// The lowest number that was free when the pad was plugged in.
    pub pad: u8,
    pub button: PadButton,
    pub is_down: bool,
}

pub struct Pads {
    outlet: Outlet,
}

impl Pads {
    /// Returns at once. Where pads cannot be read, there are just no events.
    pub fn open() -> Self {
        let (hub, outlet) = Hub::new();
        spawn("pad watcher", move || watch(&hub));
        Self { outlet }
    }

    /// What has happened since the last call. Never blocks.
    pub fn poll(&mut self) -> Vec<PadEvent> {
        self.outlet.take()
    }
}

fn spawn(name: &str, work: impl FnOnce() + Send + 'static) {
    if let Err(error) = thread::Builder::new().name(name.into()).spawn(work) {
        tracing::warn!("the {name} could not be started: {error}");
    }
}
