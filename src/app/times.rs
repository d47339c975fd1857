//! Formats durations and dates for display.

use crate::locale::Text;

use stackmates_sim::{FPS, Frame, Game, MAX_FRAMES};

/// Formats a duration as `m:ss`.
pub fn clock_time(frames: Frame) -> String {
    format!("{}:{:02}", frames / FPS / 60, frames / FPS % 60)
}

/// Formats a duration as `m:ss.cc`, to a hundredth of a second.
pub fn exact_time(frames: Frame) -> String {
    format!("{}.{:02}", clock_time(frames), frames % FPS * 100 / FPS)
}

/// Formats a difference of frames as signed seconds, to a hundredth.
pub fn time_gap(frames: i32) -> String {
    let (sign, size) = (if frames < 0 { '–' } else { '+' }, frames.unsigned_abs());
    format!("{sign}{}.{:02}", size / FPS, size % FPS * 100 / FPS)
}

/// Returns the label and the text of a match's clock, and whether sudden death has begun.
pub fn match_clock(game: &Game) -> (Text, String, bool) {
    let (rules, clock) = (game.rules(), game.clock());
    let is_sudden = rules.sudden_death.is_some_and(|rule| clock >= rule.from_s * FPS);
    let (label, time) = match rules.time_limit_s.filter(|_| rules.frame_limit() < MAX_FRAMES) {
        Some(limit) => {
            (Text::StatTimeLeft, clock_time((limit * FPS + FPS - 1).saturating_sub(clock)))
        }
        None if is_sudden => (Text::StatSuddenDeath, clock_time(clock)),
        None => (
            Text::StatTime,
            if rules.line_goal.is_some() { exact_time(clock) } else { clock_time(clock) },
        ),
    };
    (label, time, is_sudden)
}

/// Formats a Unix time in the local time zone.
#[cfg(not(target_family = "wasm"))]
pub fn date(seconds: u64) -> String {
    let moment =
        seconds.try_into().ok().and_then(|seconds| jiff::Timestamp::from_second(seconds).ok());
    let local = jiff::tz::TimeZone::system().to_datetime(moment.unwrap_or_default());
    local.strftime("%Y-%m-%d %H:%M").to_string()
}

/// Formats a Unix time in the local time zone.
#[cfg(target_family = "wasm")]
pub fn date(seconds: u64) -> String {
    let it = js_sys::Date::new(&(seconds as f64 * 1000.0).into());
    let (year, month, day) = (it.get_full_year(), it.get_month() + 1, it.get_date());
    format!("{year}-{month:02}-{day:02} {:02}:{:02}", it.get_hours(), it.get_minutes())
}
