//! The player's settings, saved in `settings.toml`. People may edit that file, so a bad value
//! resets only its own setting, and saving writes only the keys that the game has changed.

mod choice;
mod colours;
mod document;
mod field;
mod handling;
mod migration;
mod problem;
#[cfg(test)]
mod tests;
mod tetrio;

use std::io;

use serde::Serialize;
use toml_edit::Value;

pub(crate) use self::colours::PieceColours;
use self::document::Document;
use self::field::{Field, Format};
pub(crate) use self::handling::{CompanionHandling, Companions};
pub(crate) use self::problem::Problem;
pub(crate) use self::tetrio::{Imported, MovedKey, Taken, TetrioConfig, TetrioError};
use super::DataDir;
use crate::controls::{ButtonLayout, Control, Handling, Key, Keymap, Scheme, Touch};
use crate::locale::Language;
use stackmates_text::Name;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Display {
    pub fullscreen: bool,
    pub colour_blind: bool,
    pub reduced_motion: bool,
    pub live_figures: bool,
    /// Whether the replay of the best sprint plays beside a sprint.
    pub race_best: bool,
}

/// The sound settings. The volumes are in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Volumes {
    pub music: u32,
    pub effects: u32,
    pub muted: bool,
}

/// How a hosted room is opened to the internet. An empty string means that a value is not set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct InviteSettings {
    /// A tunnel program and its arguments, with `{port}` for the port.
    pub command: String,
    /// The tunnel's address, or a pattern with `*` for the address that the command prints.
    pub url: String,
    pub ssh_server: String,
    pub stun_server: String,
}

impl InviteSettings {
    pub fn ssh_host(&self) -> &str {
        self.ssh_server.rsplit('@').next().unwrap_or_default()
    }
}

impl Default for InviteSettings {
    fn default() -> Self {
        Self {
            command: String::new(),
            url: String::new(),
            ssh_server: "nokey@localhost.run".into(),
            stun_server: "stun.cloudflare.com:3478".into(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Settings {
    pub nickname: Option<Name>,
    pub avatar: u32,
    /// Whether the game picked the avatar, so that a room may swap it for one of another colour.
    pub avatar_is_made_up: bool,
    pub language: Language,
    pub last_server: Option<String>,
    pub handling: Handling,
    #[serde(flatten)]
    pub companions: Companions,
    pub touch: Touch,
    pub buttons_upright: ButtonLayout,
    pub buttons_wide: ButtonLayout,
    pub display: Display,
    pub colours: PieceColours,
    pub sound: Volumes,
    pub invite: InviteSettings,
    keys: Keymap,
    gamepad: Keymap,
    keys_left: Keymap,
    keys_right: Keymap,
}

/// Returns the table of `settings.toml` that holds the keys of `scheme`.
fn table_of(scheme: Scheme) -> &'static str {
    match scheme {
        Scheme::Keyboard => "keys",
        Scheme::Gamepad => "gamepad",
        Scheme::LeftHalf => "keys_left",
        Scheme::RightHalf => "keys_right",
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            nickname: None,
            avatar: 0,
            avatar_is_made_up: false,
            language: Language::of_system(),
            last_server: None,
            handling: Handling::default(),
            companions: Companions::default(),
            touch: Touch::default(),
            buttons_upright: ButtonLayout::default(),
            buttons_wide: ButtonLayout::default(),
            display: Display::default(),
            colours: PieceColours::default(),
            sound: Volumes { music: 60, effects: 80, muted: false },
            invite: InviteSettings::default(),
            keys: Keymap::default_for(Scheme::Keyboard),
            gamepad: Keymap::default_for(Scheme::Gamepad),
            keys_left: Keymap::default_for(Scheme::LeftHalf),
            keys_right: Keymap::default_for(Scheme::RightHalf),
        }
    }
}

impl Settings {
    /// Returns the settings, and any problems with the file.
    pub fn load(data: &DataDir) -> (Self, Vec<Problem>) {
        let document = Document::read(data);
        match document.is_err().then(|| migration::from_gbk(data)).flatten() {
            None => Self::default().updated_from(document),
            Some((migrated, notice)) => {
                let (settings, problems) = Self::default().updated_from(Ok(migrated));
                (settings, [vec![notice], problems].concat())
            }
        }
    }

    #[cfg(any(test, fuzzing))]
    pub fn from_bytes(bytes: &[u8]) -> (Self, Vec<Problem>) {
        Self::default().updated_from(Document::parse(bytes))
    }

    /// Writes only the values that differ from `before`, which preserves edits that a person or
    /// another game has made meanwhile.
    pub fn save_changes(&self, before: &Self, data: &DataDir) -> io::Result<()> {
        let _lock = data.lock()?;
        let mut document = Document::read(data)?;
        self.changes_from(before).into_iter().for_each(|(path, value)| document.set(path, value));
        document.write(data)
    }

    /// Returns the keys whose values differ from those in `other`.
    pub fn differences(&self, other: &Self) -> Vec<String> {
        self.changes_from(other).into_iter().map(|change| document::dotted(change.0)).collect()
    }

    /// Returns as TOML the settings that differ from their defaults and that `is_wanted` accepts.
    pub(super) fn choices(&self, is_wanted: fn(document::KeyPath) -> bool) -> String {
        let mut document = Document::default();
        // A value that is switched off would be switched on by reading it without `own = false`.
        let mut in_use = self.clone();
        in_use.companions.0.iter_mut().filter(|it| !it.own).for_each(|it| *it = Default::default());
        let changes =
            in_use.changes_from(&Self::default()).into_iter().filter(|it| is_wanted(it.0));
        changes.for_each(|(path, value)| document.set(path, value));
        document.to_text()
    }

    /// Returns a copy of these settings, overridden by those in the TOML text `choices` that
    /// `is_wanted` accepts.
    pub(super) fn with_choices(
        &self,
        choices: &str,
        is_wanted: fn(document::KeyPath) -> bool,
    ) -> (Self, Vec<Problem>) {
        let (chosen, problems) = self.clone().updated_from(Document::parse(choices.as_bytes()));
        let mut wanted = Document::default();
        let changes = chosen.changes_from(self).into_iter().filter(|it| is_wanted(it.0));
        changes.for_each(|(path, value)| wanted.set(path, value));
        (self.clone().updated_from(Ok(wanted)).0, problems)
    }

    fn changes_from(&self, before: &Self) -> Vec<(document::KeyPath, Value)> {
        let text = |field: &Field| field.value().map(|value| value.to_string());
        let (mut new, mut old) = (self.clone(), before.clone());
        let pairs = new.fields().into_iter().zip(old.fields());
        let changed = pairs.filter(|((_, new), (_, old))| text(new) != text(old));
        changed.filter_map(|((path, new), _)| Some((path, new.value()?))).collect()
    }

    /// Returns the handling of a person at this computer. 0 is the player, and companions follow.
    pub fn handling_of(&self, person: usize) -> Handling {
        let companion = person.checked_sub(1).and_then(|index| self.companions.0.get(index));
        companion.filter(|it| it.own).map_or(self.handling, |it| it.handling)
    }

    /// Returns a setting as a line of TOML with a dotted key.
    fn line(&self, path: document::KeyPath) -> Option<String> {
        let value = self.clone().fields().iter().find(|it| it.0 == path)?.1.value()?;
        Some(format!("{} = {value}", document::dotted(path)))
    }

    pub fn buttons(&self, is_upright: bool) -> ButtonLayout {
        if is_upright { self.buttons_upright } else { self.buttons_wide }
    }

    pub fn buttons_mut(&mut self, is_upright: bool) -> &mut ButtonLayout {
        if is_upright { &mut self.buttons_upright } else { &mut self.buttons_wide }
    }

    pub fn keymap(&self, scheme: Scheme) -> &Keymap {
        match scheme {
            Scheme::Keyboard => &self.keys,
            Scheme::Gamepad => &self.gamepad,
            Scheme::LeftHalf => &self.keys_left,
            Scheme::RightHalf => &self.keys_right,
        }
    }

    /// Returns every control that `key` is bound to while `scheme` is in use. Only the first one
    /// takes effect.
    pub fn bindings(&self, scheme: Scheme, key: Key) -> impl Iterator<Item = (Scheme, Control)> {
        let under =
            move |scheme| self.keymap(scheme).controls(key).map(move |control| (scheme, control));
        scheme.with_neighbours().into_iter().flat_map(under)
    }

    /// Returns whether Ctrl is bound to a control, and so cannot start a shortcut during play.
    pub fn plays_with_control(&self) -> bool {
        let is_bound = |key| Scheme::ALL.iter().any(|&it| self.bindings(it, key).next().is_some());
        ["LeftControl", "RightControl"].map(Key::Keyboard).into_iter().any(is_bound)
    }

    pub fn keymap_mut(&mut self, scheme: Scheme) -> &mut Keymap {
        match scheme {
            Scheme::Keyboard => &mut self.keys,
            Scheme::Gamepad => &mut self.gamepad,
            Scheme::LeftHalf => &mut self.keys_left,
            Scheme::RightHalf => &mut self.keys_right,
        }
    }

    fn updated_from(mut self, document: io::Result<Document>) -> (Self, Vec<Problem>) {
        let document = match document {
            Ok(document) => document,
            Err(error) => return (self, vec![Problem::Unreadable((&error).into())]),
        };
        let (mut problems, mut known) = (Vec::new(), Vec::<document::KeyPath>::new());
        for (path, mut field) in self.fields() {
            if known.iter().all(|earlier| earlier.0 != path.0) && document.is_plain_value(path.0) {
                problems.push(Problem::BadValue {
                    key: path.0.into(),
                    expected: format!("[{}]", path.0),
                });
            }
            known.push(path);
            let Some(item) = document.get(path) else { continue };
            let key = document::dotted(path);
            problems.extend(document.repeats(path).then(|| Problem::Repeated(key.clone())));
            match field.read(item) {
                Some(()) => problems.extend(field.shortened_name(item).map(Problem::Shortened)),
                None => problems.push(Problem::BadValue { key, expected: field.expected() }),
            }
        }
        self.companions.own_where_written(&document);
        problems.extend(document.keys_other_than(&known).into_iter().map(Problem::UnknownKey));
        (self, problems)
    }

    /// Returns every setting, with its table and key.
    fn fields(&mut self) -> Vec<(document::KeyPath, Field<'_>)> {
        let Self {
            nickname,
            avatar,
            avatar_is_made_up,
            language,
            last_server,
            handling,
            touch,
            display,
            sound,
            ..
        } = self;
        let InviteSettings { command, url, ssh_server, stun_server } = &mut self.invite;
        let mut fields = vec![
            (("", "nickname"), Field::Name(nickname)),
            (("", "avatar"), Field::Number(avatar, 0..=u32::from(stackmates_room::AVATARS) - 1)),
            (("", "avatar_is_made_up"), Field::Bool(avatar_is_made_up)),
            (("", "language"), Field::Choice(language)),
            (("", "last_server"), Field::Text(last_server)),
            (("touch", "controls"), Field::Choice(&mut touch.controls)),
            (("touch", "sensitivity"), Field::Number(&mut touch.sensitivity, Touch::SENSITIVITY)),
            (("touch", "vibration"), Field::Bool(&mut touch.vibration)),
            (("display", "fullscreen"), Field::Bool(&mut display.fullscreen)),
            (("display", "colour_blind"), Field::Bool(&mut display.colour_blind)),
            (("display", "reduced_motion"), Field::Bool(&mut display.reduced_motion)),
            (("display", "live_figures"), Field::Bool(&mut display.live_figures)),
            (("display", "race_best"), Field::Bool(&mut display.race_best)),
            (("sound", "music"), Field::Number(&mut sound.music, 0..=100)),
            (("sound", "effects"), Field::Number(&mut sound.effects, 0..=100)),
            (("sound", "muted"), Field::Bool(&mut sound.muted)),
            (("invite", "command"), Field::Format(command, Format::COMMAND)),
            (("invite", "url"), Field::Format(url, Format::URL)),
            (("invite", "ssh_server"), Field::Format(ssh_server, Format::SSH_SERVER)),
            (("invite", "stun_server"), Field::Format(stun_server, Format::STUN_SERVER)),
        ];
        fields.extend(handling::fields("handling", handling));
        fields.extend(self.companions.fields());
        fields.extend(self.colours.fields());
        for (table, ButtonLayout { mirrored, places }) in [
            ("buttons_upright", &mut self.buttons_upright),
            ("buttons_wide", &mut self.buttons_wide),
        ] {
            fields.push(((table, "mirrored"), Field::Bool(mirrored)));
            fields.extend(
                places
                    .iter_mut()
                    .map(|(control, place)| ((table, control.name()), Field::Place(place))),
            );
        }
        for (scheme, keymap) in Scheme::ALL.into_iter().zip([
            &mut self.keys,
            &mut self.gamepad,
            &mut self.keys_left,
            &mut self.keys_right,
        ]) {
            fields.extend(keymap.iter_mut().map(|(control, keys)| {
                ((table_of(scheme), control.name()), Field::Keys(keys, scheme))
            }));
        }
        fields
    }
}
