//! A page hosts on the server that it came from.

use std::io;

use stackmates_signaling::DEFAULT_PORT;

use super::{OwnServer, RoomWatch};
use crate::app::page;
use crate::net::ServerUrl;

#[derive(Default)]
pub struct Servers {}

impl Servers {
    pub fn nearest() -> ServerUrl {
        page::folder_url().parse().unwrap_or(ServerUrl::this_computer(DEFAULT_PORT))
    }

    pub fn of_page() -> Option<ServerUrl> {
        Some(Self::nearest())
    }

    /// A page cannot listen to the local network.
    pub fn watch_lan() -> RoomWatch {
        Box::new(Vec::new)
    }

    pub fn host(&mut self, _port: u16) -> io::Result<ServerUrl> {
        Ok(Self::nearest())
    }

    pub fn own_port(&self) -> Option<u16> {
        None
    }

    pub fn own(&self) -> Option<OwnServer> {
        None
    }
}
