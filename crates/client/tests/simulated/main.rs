//! Runs real clients on a simulated network, with one module for each kind of situation. The round
//! trip is 60 ms unless a test sets another.
//!
//! The modules share one test binary, which links faster than one binary each.

mod helpers;
#[path = "../support/mod.rs"]
mod support;

mod companions;
mod knock_outs;
mod leaving;
mod outages;
mod pauses;
mod reporting;
mod restarts;
mod robustness;
mod rooms;
mod routes;
mod series;
mod spectators;
