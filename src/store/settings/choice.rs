//! The settings whose value is one of a fixed set of words.

use crate::controls::{Buffer, Direction, TouchControls, is_same_word};
use crate::locale::Language;

trait Choice: Copy + PartialEq {
    /// Returns every value with its word in `settings.toml`.
    fn named() -> Vec<(Self, &'static str)>;

    fn from_name(name: &str) -> Option<Self> {
        Self::named().into_iter().find(|known| is_same_word(known.1, name)).map(|known| known.0)
    }
}

impl Choice for Language {
    fn named() -> Vec<(Self, &'static str)> {
        Self::all().map(|language| (language, language.tag())).collect()
    }

    fn from_name(tag: &str) -> Option<Self> {
        Self::from_tag(tag)
    }
}

impl Choice for Direction {
    fn named() -> Vec<(Self, &'static str)> {
        vec![
            (Self::Auto, "auto"),
            (Self::Clockwise, "clockwise"),
            (Self::CounterClockwise, "counter-clockwise"),
        ]
    }
}

impl Choice for Buffer {
    fn named() -> Vec<(Self, &'static str)> {
        vec![(Self::Off, "off"), (Self::Tap, "tap"), (Self::Held, "held")]
    }
}

impl Choice for TouchControls {
    fn named() -> Vec<(Self, &'static str)> {
        vec![(Self::Gestures, "gestures"), (Self::Buttons, "buttons")]
    }
}

/// A [`Choice`] as a trait object.
pub(super) trait AnyChoice {
    /// Sets the value called `name`, or returns `None` if there is no such value.
    fn choose(&mut self, name: &str) -> Option<()>;
    fn chosen(&self) -> &'static str;
    fn names(&self) -> Vec<&'static str>;
}

impl<T: Choice> AnyChoice for T {
    fn choose(&mut self, name: &str) -> Option<()> {
        T::from_name(name).map(|choice| *self = choice)
    }

    fn chosen(&self) -> &'static str {
        T::named().into_iter().find(|known| known.0 == *self).expect("every choice is named").1
    }

    fn names(&self) -> Vec<&'static str> {
        T::named().into_iter().map(|known| known.1).collect()
    }
}
