//! Tests of the whole app: real events go in, on a clock of the test's own and with no window.

mod beginners;
mod coach;
mod daily;
mod desk;
mod evening;
mod figures;
mod friends;
mod gestures;
mod handling;
mod internet;
mod keys;
mod menus;
mod messages;
mod monkey;
mod news;
mod phones;
mod practice;
mod race;
mod reloads;
mod replays;
mod screens;
mod shown;
mod slips;
mod solo;
mod together;
mod touch;
mod transfers;

use std::time::Duration;

use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};
use stackmates_client::{Client, Match};
use stackmates_replay::SeekableReplay;
use stackmates_sim::{Action, Board, Preset, Rules, Seat};

use self::desk::Desk;
use self::friends::Friends;
use super::driver::Driver;
use super::effect::{Effect, PlatformEffect, StorageEffect};
use super::input::{Inbox, PadEvent};
use super::message::{Message, Reply, StartupProblems};
use super::model::Model;
use super::navigation::{Navigation, Page, Start, Venue};
use super::paint::{Canvas, STAGE, Viewport};
use super::sound::Cue;
use super::ui::Environment;
use crate::controls::{Control, PadButton};
use crate::locale::{Language, Text};
use crate::modes::Mode;
use crate::store::DataDir;

const SMALL_PHONE: Vec2 = vec2(360.0, 640.0);
/// The smallest phone, upright and sideways.
const PHONES: [Vec2; 2] = [SMALL_PHONE, vec2(640.0, 360.0)];
const BUTTONS: &str = "[touch]\ncontrols = 'buttons'\n";

/// Returns the party rules with a time limit.
fn timed(seconds: u32) -> Rules {
    Rules::from(Preset::Party).with(|it| it.time_limit_s = Some(seconds))
}
