//! Tests the command line by running the real program.

mod arena;
mod data;
mod replays;
mod scenarios;
mod servers;
mod support;
mod usage;
