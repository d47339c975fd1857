//! The colours of the interface, the pieces and the teams.

use macroquad::color::Color;

use stackmates_sim::{Cell, ItemKind, PieceKind, Team};

pub const NIGHT: Color = Color::from_hex(0x0f1029);
pub const DUSK: Color = Color::from_hex(0x45285f);
pub const BACKDROP: Color = Color::from_hex(0x14152b);
pub const PANEL: Color = Color::from_hex(0x20223f);
pub const RAISED: Color = Color::from_hex(0x30335a);
pub const HOVERED: Color = Color::from_hex(0x414577);
pub const WELL: Color = Color::from_hex(0x0c0d1c);
pub const TEXT: Color = Color::from_hex(0xf2f1fb);
pub const DIM: Color = Color::from_hex(0xa3a5c9);
pub const GREY: Color = Color::from_hex(0x7c7fa0);
pub const ACCENT: Color = Color::from_hex(0xffc857);
pub const HELP: Color = Color::from_hex(0x5fe6cf);
pub const HARM: Color = Color::from_hex(0xff6f5e);

const AVATARS: [u32; stackmates_room::AVATAR_COLOURS as usize] =
    [0xffb347, 0x4fdcb4, 0xb4e660, 0xff8fc2, 0x6cc2ff, 0xbd9cff, 0xffe27a];

/// The colours of pieces and teams, which also differ by their markings.
#[derive(Clone, Copy)]
pub struct Palette {
    /// `pieces` and `teams` are in the order of [`PieceKind::ALL`] and [`Team::ALL`].
    pieces: [u32; 7],
    teams: [u32; 4],
}

impl Palette {
    pub const USUAL: Self = Self {
        pieces: [0xff8a65, 0x4fdcb4, 0xffd95e, 0xff8fc2, 0x6cc2ff, 0xb195ff, 0xb4e660],
        teams: [0xff9d5c, 0x62b6ff, 0xa9e35e, 0xc9b6f2],
    };
    /// Colours that differ in lightness and from blue to yellow, which red-green blindness
    /// preserves.
    pub const COLOUR_BLIND: Self = Self {
        pieces: [0xe2620e, 0xf4f4f4, 0xfff04d, 0xb06a8c, 0x8fd0ff, 0x4f6dff, 0xd9c58f],
        teams: [0xf08a1c, 0x5ea2ff, 0xfff7a8, 0xc4bccc],
    };

    /// The pieces' colours in most other games of this kind: cyan I, yellow O, purple T, and so on.
    pub const FAMILIAR_PIECES: [u32; 7] =
        [0x3fd4f5, 0xffdc3c, 0xc264ee, 0x5679ff, 0xff9a2e, 0x5cdc50, 0xff5257];

    /// Returns this palette with the pieces' colours that the player has `chosen`.
    pub fn with_pieces(self, chosen: [Option<u32>; 7]) -> Self {
        Self { pieces: std::array::from_fn(|it| chosen[it].unwrap_or(self.pieces[it])), ..self }
    }

    pub fn team(self, team: Team) -> Color {
        Color::from_hex(self.teams[team as usize])
    }

    pub fn piece(self, kind: PieceKind) -> Color {
        Color::from_hex(self.pieces[kind as usize])
    }

    pub fn cell(self, cell: Cell) -> Color {
        match cell.kind() {
            Some(kind) => self.piece(kind),
            None if cell == Cell::FLOOR => Color::from_hex(0x7a3446),
            None => Color::from_hex(0x6c708f),
        }
    }
}

pub fn avatar(number: u8) -> Color {
    Color::from_hex(AVATARS[usize::from(number) % AVATARS.len()])
}

pub fn item(kind: ItemKind) -> Color {
    if kind.helps() { HELP } else { HARM }
}

/// Interpolates between two colours. `share` is 0 for `from` and 1 for `to`.
pub fn mix(from: Color, to: Color, share: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), share))
}

#[cfg(test)]
mod tests {
    use macroquad::math::{Vec3, vec3};

    use super::*;
    use crate::app::paint::{Art, figure};

    /// Returns the least distance between two of `colors` for a person with no red or no green
    /// cones, by the matrices of Viénot, Brettel and Mollon (1999).
    fn least_distance(colors: &[Color]) -> f32 {
        let seen = |color: Color, (red, blue): (f32, f32)| -> Vec3 {
            let [r, g, b] = color.to_vec().truncate().powf(2.2).to_array();
            let yellow = red * r + (1.0 - red) * g;
            vec3(yellow, yellow, (b + blue * (r - g)).max(0.0)).powf(1.0 / 2.2)
        };
        let pairs = (0..colors.len()).flat_map(|a| (0..a).map(move |b| (colors[a], colors[b])));
        let kinds = [(0.112, 0.004), (0.293, -0.022)];
        let distances =
            pairs.flat_map(|(a, b)| kinds.map(|kind| seen(a, kind).distance(seen(b, kind))));
        distances.fold(f32::MAX, f32::min)
    }

    #[test]
    fn the_colour_blind_palette_stays_apart_without_red_or_green() {
        let pieces =
            |palette: Palette| least_distance(&PieceKind::ALL.map(|kind| palette.piece(kind)));
        assert!(pieces(Palette::USUAL) < 0.2 && pieces(Palette::COLOUR_BLIND) > 0.2);
        assert!(least_distance(&Team::ALL.map(|team| Palette::COLOUR_BLIND.team(team))) > 0.2);
        assert!(least_distance(&[HELP, HARM]) > 0.2);
    }

    #[test]
    fn pieces_teams_items_and_avatars_differ_with_no_colour_at_all() {
        for family in [
            PieceKind::ALL
                .map(Cell::of)
                .into_iter()
                .chain([Cell::GARBAGE, Cell::FLOOR])
                .map(Art::Tile)
                .collect(),
            Team::ALL.map(Art::Emblem).to_vec(),
            ItemKind::ALL.map(Art::Item).to_vec(),
            [true, false].map(|helps| Art::ItemBadge { helps }).to_vec(),
            (0..stackmates_room::AVATARS).map(Art::Avatar).collect::<Vec<_>>(),
        ] {
            let pictures: Vec<_> =
                family.iter().map(|art| figure::render(&art.strokes(), 24)).collect();
            for (a, b) in (0..pictures.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
                let differing =
                    pictures[a].iter().zip(&pictures[b]).filter(|(a, b)| a.abs_diff(**b) > 30);
                assert!(differing.count() > 30, "{:?} and {:?}", family[a], family[b]);
            }
        }
    }
}
