//! The servers at hand: the one inside the desktop game, or the one that served the page.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
mod platform;

pub use self::platform::Servers;
use crate::net::ServerUrl;

/// The server inside this game.
pub struct OwnServer {
    pub port: u16,
    /// Where friends reach it, the likeliest first. There is at least one.
    pub addresses: Vec<ServerUrl>,
    /// Whether it carries the browser game.
    pub has_page: bool,
}
