//! Sanitizes the text that players type, so that it is safe to show on a screen or in a terminal.

use std::fmt;

use icu_properties::CodePointSetData;
use icu_properties::props::{DefaultIgnorableCodePoint, Emoji, EmojiPresentation};
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

/// The average size allowed for a grapheme. A grapheme can carry any number of accents, so a text
/// also needs a byte limit to fit into a packet.
const BYTES_PER_GRAPHEME: usize = 8;
const EXCERPT_GRAPHEMES: usize = 160;

/// One line of up to `MAX` graphemes. It is in Unicode's composed form (NFC), is not blank, and has
/// no control or direction characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct BoundedText<const MAX: usize>(String);

/// A player's name.
pub type Name = BoundedText<16>;

/// One chat message.
pub type ChatText = BoundedText<200>;

/// The text had no visible character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it must have at least one visible character")]
pub struct BlankText;

/// Returns `character` in a form that is safe to show. Line breaks and tabs become spaces, and
/// control, direction and zero-width characters give `None`.
pub fn sanitize_char(character: char) -> Option<char> {
    match character {
        '\n' | '\t' | '\u{2028}' | '\u{2029}' => Some(' '),
        // Letters that are drawn as blanks: the Hangul fillers, and Braille with no dots.
        '\u{3164}' | '\u{ffa0}' | '\u{2800}' => Some(' '),
        '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}' => None,
        '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => None,
        _ => Some(character).filter(|character| !character.is_control()),
    }
}

/// Applies [`sanitize_char`] to each character and converts the result to NFC, so that two ways of
/// typing an accent give the same text.
pub fn normalized(text: &str) -> String {
    let characters = text.chars().filter_map(sanitize_char);
    #[cfg(not(target_family = "wasm"))]
    return icu_normalizer::ComposingNormalizerBorrowed::new_nfc()
        .normalize_iter(characters)
        .collect();
    // The browser has the tables, which keeps them out of the download.
    #[cfg(target_family = "wasm")]
    return js_sys::JsString::from(String::from_iter(characters)).normalize("NFC").into();
}

/// Returns whether `text` is exactly one emoji. Digits and signs such as © count only if they ask to
/// be shown as one.
pub fn is_emoji(text: &str) -> bool {
    let is_picture = |first: char| {
        let is_meant = first >= '\u{2600}' || text.contains('\u{fe0f}');
        CodePointSetData::new::<EmojiPresentation>().contains(first)
            || is_meant && CodePointSetData::new::<Emoji>().contains(first)
    };
    text.starts_with(is_picture) && text.graphemes(true).nth(1).is_none()
}

/// Returns the longest prefix of `text` that, together with `rest`, fits in `max` graphemes and
/// their byte limit. It never splits a grapheme.
pub fn cut<'a>(text: &'a str, max: usize, rest: &str) -> &'a str {
    let graphemes = max.saturating_sub(rest.graphemes(true).count());
    let bytes = (max * BYTES_PER_GRAPHEME).saturating_sub(rest.len());
    let ends = text.grapheme_indices(true).map(|(start, grapheme)| start + grapheme.len());
    &text[..ends.take(graphemes).take_while(|&end| end <= bytes).last().unwrap_or(0)]
}

/// Sanitizes and shortens untrusted text, so that it can be quoted in an error or log message.
pub fn excerpt(text: &str) -> String {
    let start = &text[..text.floor_char_boundary(2 * EXCERPT_GRAPHEMES * BYTES_PER_GRAPHEME)];
    cut(&normalized(start), EXCERPT_GRAPHEMES, "").into()
}

fn is_invisible(character: char) -> bool {
    character.is_whitespace()
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
}

impl<const MAX: usize> BoundedText<MAX> {
    /// The most graphemes that this text can have.
    pub const MAX_GRAPHEMES: usize = MAX;

    /// Returns the text as a string slice.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Returns this text with a space and `number` appended, shortening the text if needed.
    pub fn numbered(&self, number: u32) -> Self {
        let suffix = format!(" {number}");
        format!("{}{suffix}", cut(&self.0, MAX, &suffix)).into()
    }
}

impl<const MAX: usize> std::str::FromStr for BoundedText<MAX> {
    type Err = BlankText;

    fn from_str(raw: &str) -> Result<Self, BlankText> {
        let text = normalized(raw);
        let text = cut(text.trim_start_matches(is_invisible), MAX, "").trim_end();
        if text.is_empty() { Err(BlankText) } else { Ok(Self(text.into())) }
    }
}

/// Converts blank text to `?`, because a stored replay or record with an invisible name must still
/// open.
impl<const MAX: usize> From<String> for BoundedText<MAX> {
    fn from(raw: String) -> Self {
        raw.parse().unwrap_or_else(|BlankText| Self("?".into()))
    }
}

impl<const MAX: usize> fmt::Display for BoundedText<MAX> {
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
    fn only_one_picture_is_an_emoji() {
        assert!(
            ["👍", "👍🏽", "❤", "❤️", "🇩🇪", "1️⃣", "⏰", "👩\u{200d}🚀"].into_iter().all(is_emoji)
        );
        assert!(!["", "1", "©", "↔", "★", "方", "👍👍", "👍!"].into_iter().any(is_emoji));
    }

    #[test]
    fn length_counts_characters() {
        assert_eq!(name(&"方".repeat(40)).unwrap(), "方".repeat(16));
        let long: Name = "方".repeat(16).parse().unwrap();
        assert_eq!(long.numbered(2).as_str(), "方".repeat(14) + " 2");
    }

    #[test]
    fn a_name_is_the_same_and_cut_at_the_same_place_however_its_accents_were_typed() {
        assert_eq!(name(&"e\u{301}".repeat(20)).unwrap(), "é".repeat(16));
        // These have no composed form.
        for grapheme in ["q\u{301}", "🇩🇪", "👍🏽"] {
            let long: Name = grapheme.repeat(20).parse().unwrap();
            assert_eq!(long.as_str(), grapheme.repeat(16));
            assert_eq!(long.numbered(2).as_str(), grapheme.repeat(14) + " 2");
        }
    }

    #[test]
    fn a_pile_of_accents_cannot_make_a_name_large() {
        assert_eq!(name(&format!("Ann q{}", "\u{301}".repeat(500))).unwrap(), "Ann");
    }

    #[test]
    fn text_that_shows_nothing_is_blank_but_opens_where_it_was_stored() {
        for blank in ["\u{3164}", "\u{200d}", "\u{115f}\u{1160}", " \u{fe0f}\u{2800}\u{200c}"] {
            assert_eq!(name(blank), Err(BlankText));
            assert_eq!(blank.parse::<ChatText>(), Err(BlankText));
            assert_eq!(serde_json::from_value::<Name>(blank.into()).unwrap().as_str(), "?");
        }
        assert_eq!(name("👩\u{200d}🚀").unwrap(), "👩\u{200d}🚀");
    }

    #[test]
    fn text_from_a_peer_or_a_file_is_cleaned_too() {
        let name: Name = serde_json::from_str(r#""B\u0007o""#).unwrap();
        assert_eq!(name.as_str(), "Bo");
    }
}
