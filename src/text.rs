//! What players type. A value of these types is safe to show on a screen or in a terminal.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Up to `MAX` characters on one line, not blank, with nothing that steers a display.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Text<const MAX: usize>(String);

/// A player's name.
pub type Name = Text<16>;

/// One chat message.
pub type ChatText = Text<200>;

/// The text had no visible character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it must have at least one visible character")]
pub struct BlankText;

/// `character` as it may be shown: breaks become spaces, and control, direction and zero-width
/// characters are dropped.
pub(crate) fn harmless(character: char) -> Option<char> {
    match character {
        '\n' | '\t' | '\u{2028}' | '\u{2029}' => Some(' '),
        '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}' => None,
        '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => None,
        _ => Some(character).filter(|character| !character.is_control()),
    }
}

/// Quotes foreign text in a message: harmless, and cut to a length that fits one.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().filter_map(harmless).take(160).collect()
}

impl<const MAX: usize> Text<MAX> {
    pub(crate) const MAX_CHARS: usize = MAX;

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// This text with ` number` at its end, shortened to fit.
    pub(crate) fn numbered(&self, number: u32) -> Self {
        let suffix = format!(" {number}");
        Self(self.0.chars().take(MAX - suffix.len()).chain(suffix.chars()).collect())
    }
}

impl<const MAX: usize> std::str::FromStr for Text<MAX> {
    type Err = BlankText;

    fn from_str(raw: &str) -> Result<Self, BlankText> {
        let visible = raw.chars().filter_map(harmless).skip_while(|c| c.is_whitespace());
        let mut text: String = visible.take(MAX).collect();
        text.truncate(text.trim_end().len());
        if text.is_empty() { Err(BlankText) } else { Ok(Self(text)) }
    }
}

impl<const MAX: usize> TryFrom<String> for Text<MAX> {
    type Error = BlankText;

    fn try_from(raw: String) -> Result<Self, BlankText> {
        raw.parse()
    }
}

impl<const MAX: usize> fmt::Display for Text<MAX> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(raw: &str) -> Result<String, BlankText> {
        raw.parse::<Name>().map(|name| name.to_string())
    }

    #[test]
    fn control_and_direction_characters_are_dropped() {
        assert_eq!(name("\u{202e}An\u{1b}[2Jn\u{2066}\0\u{9b}").unwrap(), "An[2Jn");
        assert_eq!(name("  小\r\n明\u{200f} ").unwrap(), "小 明");
        assert_eq!(name(" \u{200b}\u{3000}\n"), Err(BlankText));
    }

    #[test]
    fn length_counts_characters() {
        assert_eq!(name(&"方".repeat(40)).unwrap(), "方".repeat(16));
        let long: Name = "方".repeat(16).parse().unwrap();
        assert_eq!(long.numbered(2).as_str(), "方".repeat(14) + " 2");
    }

    #[test]
    fn text_from_a_peer_or_a_file_is_cleaned_too() {
        let name: Name = serde_json::from_str(r#""B\u0007o""#).unwrap();
        assert_eq!(name.as_str(), "Bo");
    }
}
