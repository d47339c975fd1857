//! The colours that a player has chosen for the pieces.

use serde::{Serialize, Serializer};
use stackmates_sim::PieceKind;

use super::document::KeyPath;
use super::field::{Field, colour_text};

const KEYS: [&str; PieceKind::ALL.len()] = ["i", "o", "t", "j", "l", "s", "z"];

/// Each piece's colour as `0xRRGGBB`, in the order of [`PieceKind::ALL`]. A piece with none keeps
/// the colour of the palette.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PieceColours(pub [Option<u32>; KEYS.len()]);

impl PieceColours {
    pub(super) fn fields(&mut self) -> impl Iterator<Item = (KeyPath, Field<'_>)> {
        KEYS.into_iter().zip(&mut self.0).map(|(key, it)| (("colours", key), Field::Colour(it)))
    }
}

impl Serialize for PieceColours {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(KEYS.iter().zip(self.0.map(colour_text)))
    }
}
