//! Runs the app in a window of the desktop or in a page of the browser.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(target_family = "wasm")]
mod console;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod event_loop;
#[cfg(not(target_family = "wasm"))]
mod fullscreen;

#[cfg(not(target_family = "wasm"))]
pub use self::desktop::run;
