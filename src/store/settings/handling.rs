//! The handling tables of `settings.toml`: the player's, and one for each companion.

use serde::{Serialize, Serializer};
use stackmates_sim::Seat;

use super::document::{Document, KeyPath};
use super::field::Field;
use crate::controls::Handling;

const TABLES: [&str; Seat::COUNT - 1] =
    ["handling_2", "handling_3", "handling_4", "handling_5", "handling_6"];

/// The handling of a further person at this computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct CompanionHandling {
    /// Whether `handling` is used, rather than the player's.
    pub own: bool,
    #[serde(flatten)]
    pub handling: Handling,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Companions(pub [CompanionHandling; TABLES.len()]);

impl Companions {
    pub(super) fn fields(&mut self) -> Vec<(KeyPath, Field<'_>)> {
        let mut all = Vec::new();
        for (table, CompanionHandling { own, handling }) in TABLES.into_iter().zip(&mut self.0) {
            all.push(((table, "own"), Field::Bool(own)));
            all.extend(fields(table, handling));
        }
        all
    }

    /// Someone who writes a value into a companion's table means it, even without `own = true`.
    pub(super) fn own_where_written(&mut self, document: &Document) {
        for (table, companion) in TABLES.into_iter().zip(&mut self.0) {
            let is_written = |path| document.get(path).is_some();
            let has_value =
                fields(table, &mut companion.handling).iter().any(|it| is_written(it.0));
            companion.own |= has_value && !is_written((table, "own"));
        }
    }
}

impl Serialize for Companions {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(TABLES.iter().zip(&self.0))
    }
}

pub(super) fn fields<'a>(
    table: &'static str,
    handling: &'a mut Handling,
) -> [(KeyPath, Field<'a>); 11] {
    let time = |value| Field::Millis(value, Handling::MAX_OTHER_MS);
    [
        ("das_ms", Field::Millis(&mut handling.das_ms, Handling::MAX_DAS_MS)),
        ("arr_ms", time(&mut handling.arr_ms)),
        ("das_cut_ms", time(&mut handling.das_cut_ms)),
        ("cancel_das", Field::Bool(&mut handling.cancel_das)),
        ("soft_drop_ms", time(&mut handling.soft_drop_ms)),
        (
            "soft_drop_factor",
            Field::Number(&mut handling.soft_drop_factor, Handling::SOFT_DROP_FACTOR),
        ),
        ("soft_drop_first", Field::Bool(&mut handling.soft_drop_first)),
        ("drop_guard_ms", time(&mut handling.drop_guard_ms)),
        ("up_turns", Field::Choice(&mut handling.up_turns)),
        ("buffer_turn", Field::Choice(&mut handling.buffer_turn)),
        ("buffer_hold", Field::Choice(&mut handling.buffer_hold)),
    ]
    .map(|(key, field)| ((table, key), field))
}
