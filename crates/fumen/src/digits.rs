//! Numbers as a fumen writes them: in base 64, with the lowest digit first.

use crate::error::Damage;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// Appends `number` as `digits` digits.
pub fn write(text: &mut String, number: usize, digits: usize) {
    text.extend((0..digits).map(|place| char::from(ALPHABET[(number >> (6 * place)) % 64])));
}

/// Reads numbers, and skips the question marks and whitespace that may be anywhere among them.
pub struct Reader<'a>(pub &'a str);

impl Reader<'_> {
    pub fn number(&mut self, digits: usize) -> Result<usize, Damage> {
        (0..digits).map(|place| Ok(self.digit()? << (6 * place))).sum()
    }

    fn digit(&mut self) -> Result<usize, Damage> {
        let mut rest = self.0.trim_start_matches(|c: char| c == '?' || c.is_whitespace()).chars();
        let character = rest.next().ok_or(Damage::CutShort)?;
        self.0 = rest.as_str();
        value(character).ok_or(Damage::Character(character))
    }

    /// Returns whether no digit follows in the current word.
    pub fn is_at_end_of_word(&self) -> bool {
        self.0.chars().find(|&character| character != '?').and_then(value).is_none()
    }
}

fn value(digit: char) -> Option<usize> {
    ALPHABET.iter().position(|&known| char::from(known) == digit)
}
