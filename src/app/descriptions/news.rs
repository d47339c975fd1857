//! Describes the changes to a room that its chat announces.

use stackmates_room::News;
use stackmates_sim::Rules;
use stackmates_text::Name;

use crate::locale::{Strings, Text};

/// More changed rules than this are left to the dialog of rules.
const MOST_RULES_NAMED: usize = 4;

impl Strings {
    pub fn news(&self, news: &News) -> String {
        let about = |text, name: &Name, value: String| {
            self.format(text, &[("name", name.as_str().into()), ("value", value.into())])
        };
        match news {
            News::Joined(name) => self.with(Text::ChatJoined, name.as_str()),
            News::Left(name) => self.with(Text::ChatLeft, name.as_str()),
            News::Removed(name) => self.with(Text::ChatRemoved, name.as_str()),
            News::NewOwner(name) => self.with(Text::ChatNewOwner, name.as_str()),
            News::Watches(name) => self.with(Text::ChatWatches, name.as_str()),
            News::WaitsForSeat(name) => self.with(Text::ChatWaitsForSeat, name.as_str()),
            News::Seated(name) => self.with(Text::ChatSeated, name.as_str()),
            News::Renamed(old, new) => about(Text::ChatRenamed, old, new.to_string()),
            News::Team(name, team) => about(Text::ChatTeam, name, self.team(*team)),
            News::Bot(name, level) => about(Text::ChatBot, name, self.level(*level)),
            News::Handicap(name, handicap) => match self.handicap(*handicap).join(" · ") {
                none if none.is_empty() => self.with(Text::ChatNoHandicap, name.as_str()),
                parts => about(Text::ChatHandicap, name, parts),
            },
            News::Rules(rules) => self.with(Text::ChatRules, self.change_of_rules(rules)),
            News::FirstTo(wins) => self.with(Text::ChatSeries, self.series_length(*wins)),
            News::Adjusting(is_on) => {
                self.get(if *is_on { Text::ChatAdjusting } else { Text::ChatNotAdjusting })
            }
            News::Locked(is_locked) => {
                self.get(if *is_locked { Text::ChatLocked } else { Text::ChatUnlocked })
            }
        }
    }

    fn change_of_rules(&self, [before, after]: &[Rules; 2]) -> String {
        let pairs = self.rule_values(before).into_iter().zip(self.rule_values(after));
        let changed = pairs
            .filter(|(old, new)| old != new)
            .map(|(_, [name, value])| format!("{name} → {value}"));
        let changed = Vec::from_iter(changed);
        match (before.preset, before.mode) == (after.preset, after.mode)
            && (1..=MOST_RULES_NAMED).contains(&changed.len())
        {
            true => self.list(changed.iter().map(String::as_str)),
            false => self.rules_summary(after),
        }
    }
}
