//! The name, the sentence and the picture of each way to play in a room.

use macroquad::color::Color;
use stackmates_sim::GameMode;

use crate::app::paint::{Art, theme};
use crate::locale::Text;

pub struct ModeLook {
    pub name: Text,
    pub about: Text,
    pub art: Art,
    pub color: Color,
}

pub fn mode_look(mode: GameMode) -> ModeLook {
    let (name, about, art, color) = match mode {
        GameMode::Coop => (Text::GameCoop, Text::AboutGameCoop, Art::Heart, theme::HELP),
        GameMode::Dig => (Text::GameDig, Text::AboutGameDig, Art::Shovel, theme::DIM),
        GameMode::Lines => (Text::GameLines, Text::AboutGameLines, Art::Flag, theme::TEXT),
        GameMode::Timed => (Text::GameTimed, Text::AboutGameTimed, Art::Clock, theme::HARM),
        _ => (Text::GameBattle, Text::AboutGameBattle, Art::Attack, theme::ACCENT),
    };
    ModeLook { name, about, art, color }
}
