//! The owner's edits to the rules and the series. They reach the room together, on Done.

use stackmates_room::{Command, RoomState};
use stackmates_sim::Rules;
use stackmates_text::Name;

use super::message::RulesPage;
use crate::app::descriptions::rules::with_format_of;
use crate::app::ui::Field;

pub(super) struct RulesDraft {
    pub page: RulesPage,
    /// The rules as they were last edited under each preset, the one that is shown last.
    by_preset: Vec<Rules>,
    pub first_to: Option<u8>,
    /// The name to save the rules under.
    pub name: Field,
}

impl RulesDraft {
    pub fn new() -> Self {
        let name = Field::new("", Name::MAX_GRAPHEMES);
        Self { page: RulesPage::Modes, by_preset: Vec::new(), first_to: None, name }
    }

    pub fn is_edited(&self) -> bool {
        self.commands().next().is_some()
    }

    /// Returns the rules and the length of the series to show. Only an owner's edits count.
    pub fn shown(&self, state: &RoomState, is_owner: bool) -> (Rules, u8) {
        let rules = self.by_preset.last().copied().filter(|_| is_owner);
        let first_to = self.first_to.filter(|_| is_owner);
        (rules.unwrap_or(state.rules), first_to.unwrap_or(state.series.first_to))
    }

    pub fn commands(&self) -> impl Iterator<Item = Command> + use<> {
        let rules = self.by_preset.last().copied().map(Command::SetRules);
        rules.into_iter().chain(self.first_to.map(Command::SetFirstTo))
    }

    /// Takes an edit of the room's `current` rules. Stepping back to a preset brings its edits back.
    pub fn edit(&mut self, edited: Rules, current: Rules) {
        let shown = self.by_preset.pop().unwrap_or(current);
        let mut earlier = None;
        if shown.preset != edited.preset {
            earlier = self.by_preset.extract_if(.., |it| it.preset == edited.preset).last();
            self.by_preset.push(shown);
        }
        self.by_preset.push(earlier.map_or(edited, |earlier| with_format_of(earlier, &edited)));
    }

    /// Replaces every edit of the rules with `saved` ones, and shows their mode.
    pub fn load(&mut self, saved: Rules) {
        (self.by_preset, self.page) = (vec![saved], RulesPage::Modes);
    }
}
