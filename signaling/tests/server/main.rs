//! The server as its clients see it, over loopback.

mod client;
mod rooms;
mod web;
