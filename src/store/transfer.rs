//! Exports and imports a player's data, to move it to another device or web address. A file has the
//! settings, profile and scores, and a short text has only the essential settings.
//!
//! Neither holds a secret key, a replay or a server's address.

use std::io;
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

use super::versioned::{self, MAX_MEBIBYTES, ParseError, Versioned};
use super::{Persisted, Problem, Profile, Scores, Settings, files};

/// The prefix of the short text, which includes the format's version.
const TEXT_PREFIX: &str = "stackmates1.";
/// The limit on the decompressed text. It is several times the size with every key rebound.
const MAX_TEXT_BYTES: usize = 32 * 1024;
const BEST_COMPRESSION: u8 = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Transfer {
    /// The settings that differ from the defaults, in the format of `settings.toml`.
    settings: String,
    pub profile: Profile,
    pub scores: Scores,
}

impl Versioned for Transfer {
    const FILE: &str = "stackmates-profile.json";
    const VERSION: u32 = 2;
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum TransferError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("this is not a profile that Stackmates exported")]
    Foreign,
    #[error("the text is cut short or changed; copy it again")]
    Damaged,
    #[error("a later release of the game exported this")]
    Newer,
}

/// Returns whether a setting is exported and imported. The others belong to one device. Above all,
/// an import must never set a command to run.
fn is_transferable((table, key): (&str, &str)) -> bool {
    !matches!(
        (table, key),
        ("", "last_server" | "avatar_is_made_up") | ("invite", _) | ("display", "fullscreen")
    )
}

fn is_essential((table, key): (&str, &str)) -> bool {
    matches!(key, "nickname" | "avatar")
        || !matches!(
            table,
            "" | "display" | "colours" | "sound" | "buttons_upright" | "buttons_wide"
        )
}

impl Transfer {
    pub const FILE_NAME: &str = Self::FILE;

    /// Collects the data to export. `profile` must already have an id.
    pub fn new(settings: &Settings, profile: &Profile, scores: &Scores) -> Self {
        Self {
            settings: settings.choices(is_transferable),
            profile: profile.clone(),
            scores: scores.clone(),
        }
    }

    pub fn to_file(&self) -> Vec<u8> {
        versioned::to_json(self)
    }

    pub fn read(path: &Path) -> Result<Self, TransferError> {
        let bytes = files::read_existing(path, MAX_MEBIBYTES)?;
        match versioned::parse::<Self>(&bytes) {
            Ok(transfer) if transfer.profile.id.is_some() => Ok(transfer),
            Err(ParseError::Newer { .. }) => Err(TransferError::Newer),
            // People also save the short text in a file.
            _ => Self::from_text(&files::decode_text(&bytes).map_err(|_| TransferError::Foreign)?),
        }
    }

    /// Encodes the name, the handling and the keys as text that is safe in a link or a chat
    /// message.
    pub fn short_text(settings: &Settings) -> String {
        let choices = settings.choices(is_essential);
        let packed =
            miniz_oxide::deflate::compress_to_vec_zlib(choices.as_bytes(), BEST_COMPRESSION);
        format!("{TEXT_PREFIX}{}", URL_SAFE_NO_PAD.encode(packed))
    }

    /// Returns whether `pasted` contains the prefix of a [`Self::short_text`].
    pub fn is_in(pasted: &str) -> bool {
        pasted.contains(TEXT_PREFIX)
    }

    /// Finds a [`Self::short_text`] anywhere in `pasted`.
    pub fn from_text(pasted: &str) -> Result<Self, TransferError> {
        let (_, rest) = pasted.split_once(TEXT_PREFIX).ok_or(TransferError::Foreign)?;
        let is_part = |it: char| it.is_ascii_alphanumeric() || it == '-' || it == '_';
        let packed =
            URL_SAFE_NO_PAD.decode(rest.split(|it| !is_part(it)).next().unwrap_or_default());
        let unpack = |packed: Vec<u8>| {
            miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&packed, MAX_TEXT_BYTES).ok()
        };
        let settings = packed.ok().and_then(unpack).and_then(|bytes| String::from_utf8(bytes).ok());
        Ok(Self { settings: settings.ok_or(TransferError::Damaged)?, ..Self::default() })
    }

    pub fn merge_into(&self, profile: &mut Persisted<Profile>, scores: &mut Persisted<Scores>) {
        let (their_profile, their_scores) = (self.profile.clone(), self.scores.clone());
        profile.change(move |own| own.merge(&their_profile));
        scores.change(move |own| own.merge(&their_scores));
    }

    /// Returns `own` with the imported settings applied, and any problems with those settings.
    pub fn applied_to(&self, own: &Settings) -> (Settings, Vec<Problem>) {
        own.with_choices(&self.settings, is_transferable)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::modes::Mode;

    fn settings(text: &str) -> Settings {
        let (settings, problems) = Settings::from_bytes(text.as_bytes());
        assert_eq!(problems, []);
        settings
    }

    fn json(bytes: &[u8]) -> serde_json::Value {
        serde_json::from_slice(bytes).unwrap()
    }

    const CARRIED: &str = "nickname = '小明'\nhandling.das_ms = 90\nkeys.hold = ['V']\n";

    #[test]
    fn the_short_text_carries_name_handling_and_keys_and_leaves_the_rest_alone() {
        let text = Transfer::short_text(&settings(&format!("{CARRIED}sound.music = 1")));
        assert!(text.len() < 120, "{text}");
        let own = "handling.arr_ms = 5\nsound.effects = 2\n";
        let transfer = Transfer::from_text(&format!("Mine: http://a/#{text}。")).unwrap();
        assert_eq!(
            transfer.applied_to(&settings(own)),
            (settings(&format!("{CARRIED}{own}")), vec![])
        );
        for cut in 1..20 {
            assert!(matches!(
                Transfer::from_text(&text[..text.len() - cut]),
                Err(TransferError::Damaged)
            ));
        }
    }

    #[test]
    fn a_companions_handling_is_carried_only_while_it_is_in_use() {
        let own = settings("handling_2.das_ms = 20\nhandling_3 = {own = false, das_ms = 20}");
        let transfer = Transfer::from_text(&Transfer::short_text(&own)).unwrap();
        assert_eq!(transfer.applied_to(&Settings::default()).0, settings("handling_2.das_ms = 20"));
    }

    #[test]
    fn a_servers_address_is_neither_exported_nor_imported() {
        let with_server = "last_server = 'ws://example.org'\n[invite]\ncommand = 'anything'";
        let sent = Transfer::new(&settings(with_server), &Profile::default(), &Scores::default());
        assert_eq!(sent.settings, "");
        let forged = Transfer { settings: with_server.into(), ..sent };
        assert_eq!(forged.applied_to(&Settings::default()).0, Settings::default());
    }

    #[test]
    fn a_file_and_a_text_of_format_version_1_are_read_in_full() {
        let read = |name| Transfer::read(&Path::new("tests/stored").join(name));
        let (file, text) = (read("transfer-1.json").unwrap(), read("transfer-1.txt").unwrap());
        for transfer in [&file, &text] {
            assert_eq!(transfer.applied_to(&Settings::default()).0, settings(CARRIED));
        }
        let mut stored = json(include_bytes!("../../tests/stored/transfer-1.json"));
        stored["version"] = Transfer::VERSION.into();
        assert_eq!(json(&file.to_file()), stored);
        assert_eq!(
            (file.profile.tally.wins, file.scores.best(Mode::named("sprint").unwrap()).len()),
            (5, 1)
        );
        assert!(matches!(read("profile-1.json"), Err(TransferError::Foreign)));
    }

    #[test]
    fn a_file_of_format_version_2_is_read_in_full() {
        let path = Path::new("tests/stored/transfer-2.json");
        let read = Transfer::read(path).unwrap();
        assert_eq!(json(&read.to_file()), json(&std::fs::read(path).unwrap()));
    }
}
