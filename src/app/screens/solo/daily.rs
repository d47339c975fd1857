//! What the menu and the summary say about the daily challenge.

use crate::app::model::Model;
use crate::app::times::clock_time;
use crate::app::ui::Button;
use crate::day::Day;
use crate::locale::{Strings, Text};
use crate::store::Score;

/// Returns the sentence that says when the next challenge comes. `seconds` is the Unix time.
pub fn next_one(strings: &Strings, seconds: u64) -> String {
    let left = Day::minutes_left(seconds);
    strings
        .format(Text::DailyNext, &[("hours", (left / 60).into()), ("minutes", (left % 60).into())])
}

/// Returns the button that copies a result, and the line of text that it copies.
pub fn copy_button(label: Text, day: Day, score: &Score, model: &Model) -> (Button, String) {
    let line = model.strings.format(
        Text::DailyResult,
        &[
            ("date", day.to_string().into()),
            ("score", score.score.into()),
            ("lines", score.lines.into()),
            ("time", clock_time(score.frames).into()),
        ],
    );
    let label = if model.has_just_copied(&line) { Text::RoomCopied } else { label };
    (Button::named("copy").label(label), line)
}
