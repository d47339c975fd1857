//! The twelve items.

use serde::{Deserialize, Serialize};

/// What an item does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ItemKind {
    /// Rows with one hole each rise at once.
    AddRows,
    /// The bottom rows vanish.
    RemoveRows,
    /// The stack vanishes.
    Clear,
    /// Pieces fall faster for a while.
    SpeedUp,
    /// Pieces fall slower for a while.
    SlowDown,
    /// Cells fall down their columns.
    Collapse,
    /// Each row shifts sideways.
    Quake,
    /// Random cells vanish.
    Scatter,
    /// A crater opens and its cells land elsewhere.
    Bomb,
    /// User and target trade stacks.
    Swap,
    /// The target loses its items.
    Strip,
    /// Stops the next item from an opponent.
    Shield,
}

impl ItemKind {
    pub(crate) const COUNT: usize = 12;

    pub(crate) const ALL: [Self; Self::COUNT] = {
        use ItemKind::*;
        [
            AddRows, RemoveRows, Clear, SpeedUp, SlowDown, Collapse, Quake, Scatter, Bomb, Swap,
            Strip, Shield,
        ]
    };

    /// The name in scenarios, replays and translations.
    pub fn name(self) -> &'static str {
        match self {
            Self::AddRows => "add-rows",
            Self::RemoveRows => "remove-rows",
            Self::Clear => "clear",
            Self::SpeedUp => "speed-up",
            Self::SlowDown => "slow-down",
            Self::Collapse => "collapse",
            Self::Quake => "quake",
            Self::Scatter => "scatter",
            Self::Bomb => "bomb",
            Self::Swap => "swap",
            Self::Strip => "strip",
            Self::Shield => "shield",
        }
    }

    /// Whether its target is glad of it.
    pub(crate) fn helps(self) -> bool {
        match self {
            Self::RemoveRows | Self::Clear | Self::SlowDown | Self::Collapse | Self::Shield => true,
            Self::AddRows
            | Self::SpeedUp
            | Self::Quake
            | Self::Scatter
            | Self::Bomb
            | Self::Swap
            | Self::Strip => false,
        }
    }

    pub(crate) fn counts_rows(self) -> bool {
        matches!(self, Self::AddRows | Self::RemoveRows)
    }
}

/// An item as a player holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Item {
    /// What it does.
    pub kind: ItemKind,
    /// How many rows it adds or removes, and 0 for the other kinds.
    pub rows: u8,
}

impl Item {
    pub(crate) const MAX_ROWS: u8 = 3;

    pub(crate) fn new(kind: ItemKind, rows: u8) -> Self {
        Self { kind, rows: if kind.counts_rows() { rows } else { 0 } }
    }

    pub(super) fn code(self) -> u8 {
        self.kind as u8 * 4 + self.rows
    }
}
