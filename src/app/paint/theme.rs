//! The colours.

use macroquad::color::Color;

use crate::sim::{Cell, ItemKind, Kind, Team};

pub const BACKDROP: Color = Color::from_hex(0x14152b);
pub const PANEL: Color = Color::from_hex(0x20223f);
pub const RAISED: Color = Color::from_hex(0x30335a);
pub const HOVERED: Color = Color::from_hex(0x414577);
pub const WELL: Color = Color::from_hex(0x0c0d1c);
pub const TEXT: Color = Color::from_hex(0xf2f1fb);
pub const DIM: Color = Color::from_hex(0xa3a5c9);
pub const GREY: Color = Color::from_hex(0x686b88);
pub const ACCENT: Color = Color::from_hex(0xffc857);
pub const HELP: Color = Color::from_hex(0x4fdcb4);
pub const HARM: Color = Color::from_hex(0xff7a6b);

const AVATARS: [u32; 7] = [0xffb347, 0x4fdcb4, 0xb4e660, 0xff8fc2, 0x6cc2ff, 0xbd9cff, 0xffe27a];

pub fn avatar(number: u8) -> Color {
    Color::from_hex(AVATARS[usize::from(number) % AVATARS.len()])
}

pub fn team(team: Team) -> Color {
    Color::from_hex(match team {
        Team::A => 0xff9d5c,
        Team::B => 0x62b6ff,
        Team::C => 0xa9e35e,
        Team::Free => 0xc9b6f2,
    })
}

pub fn piece(kind: Kind) -> Color {
    Color::from_hex(match kind {
        Kind::I => 0xff8a65,
        Kind::O => 0x4fdcb4,
        Kind::T => 0xffd95e,
        Kind::J => 0xff8fc2,
        Kind::L => 0x6cc2ff,
        Kind::S => 0xb195ff,
        Kind::Z => 0xb4e660,
    })
}

pub fn cell(cell: Cell) -> Color {
    match cell.kind() {
        Some(kind) => piece(kind),
        None if cell == Cell::FLOOR => Color::from_hex(0x7a3446),
        None => Color::from_hex(0x7c809f),
    }
}

pub fn item(kind: ItemKind) -> Color {
    if kind.helps() { HELP } else { HARM }
}

/// `share` of the way from `from` to `to`.
pub fn mix(from: Color, to: Color, share: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), share))
}
