//! What a group of friends keeps from one evening to the next, in `groups.json`: the rules that they
//! have saved, and their records in co-op.

use serde::{Deserialize, Serialize};

use super::versioned::Versioned;
use stackmates_replay::Log;
use stackmates_sim::Rules;
use stackmates_text::Name;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedRules {
    pub name: Name,
    pub rules: Rules,
}

/// The best game of co-op that some players have played together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CoopRecord {
    players: Vec<Name>,
    pub score: u64,
    pub wave: u32,
}

impl CoopRecord {
    /// Returns the result of the match in `log`, if that is a finished game of co-op.
    pub fn of(log: &Log) -> Option<Self> {
        let coop = log.ending().coop.filter(|_| log.is_decided())?;
        let players = log.header().names.iter().flatten().cloned().collect();
        Some(Self { players, score: coop.score, wave: coop.wave })
    }

    /// Returns whether `players` are this record's, in whatever seats.
    fn is_of(&self, players: &[Name]) -> bool {
        players.len() == self.players.len() && players.iter().all(|it| self.players.contains(it))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Groups {
    /// The newest first.
    pub rules: Vec<SavedRules>,
    coop: Vec<CoopRecord>,
}

impl Versioned for Groups {
    const FILE: &str = "groups.json";
    const VERSION: u32 = 1;
}

impl Groups {
    /// The most sets of rules that can be saved.
    pub const MAX_RULES: usize = 20;

    pub fn save_rules(&mut self, name: &Name, rules: Rules) {
        self.delete_rules(name);
        self.rules.insert(0, SavedRules { name: name.clone(), rules });
    }

    pub fn delete_rules(&mut self, name: &Name) {
        self.rules.retain(|saved| saved.name != *name);
    }

    pub fn coop_record(&self, players: &[Name]) -> Option<&CoopRecord> {
        self.coop.iter().find(|record| record.is_of(players))
    }

    /// Keeps `game` if it beats its group's record.
    pub fn add_coop(&mut self, game: &CoopRecord) {
        if self.coop_record(&game.players).is_none_or(|best| game.score > best.score) {
            self.coop.retain(|record| !record.is_of(&game.players));
            self.coop.push(game.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::versioned::{parse, to_json};
    use stackmates_sim::GameMode;

    fn names(names: &[&str]) -> Vec<Name> {
        names.iter().map(|name| name.parse().unwrap()).collect()
    }

    #[test]
    fn each_group_keeps_its_best_game_whatever_the_order_of_its_seats() {
        let mut groups = Groups::default();
        for (players, score) in [
            (&["Ann", "Bo"][..], 5),
            (&["Bo", "Ann"], 9),
            (&["Ann", "Bo"], 7),
            (&["Ann", "Bo", "Cy"], 20),
        ] {
            groups.add_coop(&CoopRecord { players: names(players), score, wave: 1 });
        }
        let best = |players| groups.coop_record(&names(players)).map(|it| it.score);
        assert_eq!([best(&["Ann", "Bo"]), best(&["Ann", "Cy"])], [Some(9), None]);
    }

    #[test]
    fn a_file_of_format_version_1_is_read_in_full() {
        let stored = include_bytes!("../../tests/stored/groups-1.json");
        let groups: Groups = parse(stored).unwrap();
        assert_eq!((groups.rules[0].rules.mode, groups.coop.len()), (GameMode::Coop, 1));
        let json = |bytes: &[u8]| serde_json::from_slice::<serde_json::Value>(bytes).unwrap();
        assert_eq!(json(&to_json(&groups)), json(stored));
    }
}
