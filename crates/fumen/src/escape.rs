//! A comment's text as a fumen stores it: escaped as by JavaScript's `escape`, which leaves only
//! printable ASCII, and packed four characters to a number.

use crate::digits::{self, Reader};
use crate::error::Damage;

/// One more than there are printable characters.
const BASE: usize = 96;

pub fn read(reader: &mut Reader) -> Result<String, Damage> {
    let length = reader.number(2)?;
    let mut escaped = Vec::new();
    while escaped.len() < length {
        let group = reader.number(5)?;
        escaped.extend((0..4).map(|place| b' ' + (group / BASE.pow(place) % BASE) as u8));
    }
    escaped.truncate(length);
    if escaped.iter().any(u8::is_ascii_control) {
        return Err(Damage::Comment);
    }
    Ok(unescape(&escaped))
}

/// Appends `comment`, which must be ASCII and at most 4,095 characters when escaped.
pub fn write(text: &mut String, comment: &str) {
    let escaped =
        percent_encoding::utf8_percent_encode(comment, percent_encoding::NON_ALPHANUMERIC)
            .to_string();
    digits::write(text, escaped.len(), 2);
    for group in escaped.as_bytes().chunks(4) {
        let number = group.iter().rfold(0, |number, byte| number * BASE + usize::from(byte - b' '));
        digits::write(text, number, 5);
    }
}

/// Reads `%XX` and `%uXXXX` as UTF-16 units. Any other `%` stands for itself.
fn unescape(mut escaped: &[u8]) -> String {
    let mut units = Vec::new();
    while let [first, rest @ ..] = escaped {
        let code = match (first, rest) {
            (b'%', [b'u', rest @ ..]) => hexadecimal(rest, 4),
            (b'%', _) => hexadecimal(rest, 2),
            _ => None,
        };
        let unit;
        (unit, escaped) = code.unwrap_or(((*first).into(), rest));
        units.push(unit);
    }
    String::from_utf16_lossy(&units)
}

/// Returns the number in the first `length` bytes, and the bytes after it.
fn hexadecimal(bytes: &[u8], length: usize) -> Option<(u16, &[u8])> {
    let (digits, rest) = bytes.split_at_checked(length)?;
    let append = |number, &digit| Some(number * 16 + char::from(digit).to_digit(16)? as u16);
    Some((digits.iter().try_fold(0, append)?, rest))
}
