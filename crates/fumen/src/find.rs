//! Finds where a fumen starts in a text.

use crate::HEIGHT;
use crate::error::DecodeError;

/// Returns the board's height in the first fumen of a known version, and the text after its `@`.
pub fn find(text: &str) -> Result<(usize, &str), DecodeError> {
    let mut error = DecodeError::NotFound;
    for (at, _) in text.match_indices('@') {
        let data = &text[at + 1..];
        match version(&text.as_bytes()[..at]) {
            Some(115) => return Ok((HEIGHT, data)),
            Some(110) => return Ok((21, data)),
            Some(other) => error = DecodeError::Version(other),
            None => {}
        }
    }
    Err(error)
}

/// Returns the version with which `before` ends. Its letter only chooses a view of the web editor.
fn version(before: &[u8]) -> Option<u16> {
    let [b'v' | b'm' | b'd', number @ ..] = before.last_chunk::<4>()? else { return None };
    str::from_utf8(number).ok()?.parse().ok()
}
