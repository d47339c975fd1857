//! The types of value in `settings.toml`, and their lenient parsing.

use std::ops::RangeInclusive;

use http::uri::Authority;
use toml_edit::{Item, Value};

use super::choice::AnyChoice;
use crate::controls::{ButtonPlace, Key, Keymap, Millis, Scheme};
use stackmates_text::{ChatText, Name, excerpt};

/// The required format of a text setting.
#[derive(Clone, Copy)]
pub(super) struct Format {
    example: &'static str,
    is_valid: fn(&str) -> bool,
}

impl Format {
    pub const COMMAND: Self = Self {
        example: "ngrok http {port} --log stdout",
        is_valid: |it| shlex::split(it).is_some(),
    };
    pub const URL: Self = Self {
        example: "https://example.org",
        is_valid: |it| it.is_empty() || it.starts_with("https://") || it.starts_with("http://"),
    };
    pub const SSH_SERVER: Self =
        Self { example: "user@example.org:22", is_valid: |it| it.parse::<Authority>().is_ok() };
    pub const STUN_SERVER: Self = Self {
        example: "example.org:3478",
        is_valid: |it| it.is_empty() || it.parse::<Authority>().is_ok_and(|it| it.port().is_some()),
    };
}

pub(super) enum Field<'a> {
    Name(&'a mut Option<Name>),
    Text(&'a mut Option<String>),
    Format(&'a mut String, Format),
    Number(&'a mut u32, RangeInclusive<u32>),
    /// A time, and the most milliseconds that it may have.
    Millis(&'a mut Millis, u32),
    Colour(&'a mut Option<u32>),
    Bool(&'a mut bool),
    Choice(&'a mut dyn AnyChoice),
    Keys(&'a mut Vec<Key>, Scheme),
    Place(&'a mut Option<ButtonPlace>),
}

/// Returns a scalar value as text, so that it reads the same with or without quotes.
fn scalar_text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.value().trim().into()),
        Value::Integer(number) => Some(number.value().to_string()),
        Value::Float(number) => Some(number.value().to_string()),
        Value::Boolean(flag) => Some(flag.value().to_string()),
        Value::Datetime(_) | Value::Array(_) | Value::InlineTable(_) => None,
    }
}

/// Returns a value as it was written, so that a name like `1.50` or `0x1F` is not read as a number.
fn source_text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.value().into()),
        Value::Array(_) | Value::InlineTable(_) => None,
        bare => Some(bare.clone().decorated("", "").to_string()),
    }
}

/// Returns a colour as `#rrggbb`, or an empty text for none.
pub(super) fn colour_text(colour: Option<u32>) -> String {
    colour.map(|colour| format!("#{colour:06x}")).unwrap_or_default()
}

/// Reads three or six hexadecimal digits, with or without `#`.
fn parse_colour(text: &str) -> Option<u32> {
    let digits = text.strip_prefix('#').unwrap_or(text).chars().map(|it| it.to_digit(16));
    match digits.collect::<Option<Vec<u32>>>()? {
        short if short.len() == 3 => Some(short.iter().fold(0, |sum, it| sum * 256 + it * 17)),
        long if long.len() == 6 => Some(long.iter().fold(0, |sum, it| sum * 16 + it)),
        _ => None,
    }
}

impl Field<'_> {
    /// Returns the name that was read from `item`, if it had to be truncated.
    pub fn shortened_name(&self, item: &Item) -> Option<Name> {
        let Self::Name(Some(name)) = self else { return None };
        let whole: ChatText = source_text(item.as_value()?)?.parse().ok()?;
        (whole.as_str() != name.as_str()).then(|| name.clone())
    }

    /// Sets the field from `item`. Returns `None` and changes nothing if the value is invalid.
    pub fn read(&mut self, item: &Item) -> Option<()> {
        let value = item.as_value()?;
        match self {
            Self::Name(name) => **name = Some(source_text(value)?.parse().ok()?),
            Self::Text(text) => **text = Some(excerpt(value.as_str()?)),
            Self::Format(text, format) => {
                // A command that is copied from a web page may have no-break spaces.
                let line = value.as_str()?.trim().replace(char::is_whitespace, " ");
                ((format.is_valid)(&line) && !line.contains(char::is_control)).then_some(())?;
                **text = line;
            }
            Self::Number(number, range) => {
                **number =
                    scalar_text(value)?.parse().ok().filter(|number| range.contains(number))?;
            }
            Self::Millis(time, most) => {
                **time = Millis::up_to(*most, scalar_text(value)?.parse().ok()?)?;
            }
            Self::Colour(colour) => {
                **colour = match source_text(value)?.trim() {
                    "" => None,
                    text => Some(parse_colour(text)?),
                };
            }
            Self::Bool(flag) => {
                **flag = match scalar_text(value)?.to_ascii_lowercase().as_str() {
                    "true" | "yes" | "on" | "1" => true,
                    "false" | "no" | "off" | "0" => false,
                    _ => return None,
                };
            }
            Self::Choice(choice) => choice.choose(&scalar_text(value)?)?,
            Self::Place(place) => {
                let numbers = value.as_array()?.iter().map(|it| scalar_text(it)?.parse().ok());
                **place = match numbers.collect::<Option<Vec<u8>>>()?[..] {
                    [] => None,
                    [x, y, size] => Some(ButtonPlace::from_numbers([x, y, size])?),
                    _ => return None,
                };
            }
            Self::Keys(keys, scheme) => {
                let names = value.as_array().map_or(vec![value], |list| list.iter().collect());
                let read: Option<Vec<Key>> =
                    names.into_iter().map(|name| scheme.key(&scalar_text(name)?)).collect();
                **keys = read.filter(|keys| keys.len() <= Keymap::MAX_KEYS_PER_CONTROL)?;
            }
        }
        Some(())
    }

    pub fn value(&self) -> Option<Value> {
        Some(match self {
            Self::Name(name) => name.as_ref()?.as_str().into(),
            Self::Text(text) => text.as_deref()?.into(),
            Self::Format(text, _) => text.as_str().into(),
            Self::Number(number, _) => i64::from(**number).into(),
            Self::Millis(time, _) => {
                time.as_whole().map_or(time.as_f64().into(), |whole| i64::from(whole).into())
            }
            Self::Colour(colour) => colour_text(**colour).into(),
            Self::Bool(flag) => (**flag).into(),
            Self::Choice(choice) => choice.chosen().into(),
            Self::Place(place) => place.iter().flat_map(|it| it.numbers()).map(i64::from).collect(),
            Self::Keys(keys, _) => keys.iter().map(|key| key.name()).collect(),
        })
    }

    /// Describes the valid values. It uses symbols instead of words, to fit a message in any
    /// language.
    pub fn expected(&self) -> String {
        match self {
            Self::Name(_) => "\"Ann\" / …".into(),
            Self::Text(_) => "\"example.org\" / …".into(),
            Self::Format(_, format) => format!("\"{}\" / …", format.example),
            Self::Number(_, range) => format!("{}–{}", range.start(), range.end()),
            Self::Millis(_, most) => format!("0–{most}"),
            Self::Colour(_) => "\"#31c7ef\" / … / \"\"".into(),
            Self::Bool(_) => "true / false".into(),
            Self::Choice(choice) => format!("\"{}\"", choice.names().join("\" / \"")),
            Self::Place(_) => "[0–100, 0–100, 60–200] / []".into(),
            Self::Keys(..) => "[\"Left\"] / [\"A\", \"B\", \"X\"] / …".into(),
        }
    }
}
