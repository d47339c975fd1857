//! Reads the JSON of a `config.ttc`.

use serde_json::{Map, Value};
use stackmates_text::excerpt;

use super::{TetrioConfig, TetrioError, keys};
use crate::controls::{Buffer, Handling, Millis};
use crate::store::files::decode_text;

const FRAME_MS: f64 = 1000.0 / 60.0;
/// The soft drop factor that stands for an instant soft drop.
const INSTANT: f64 = 41.0;
/// A real file has about 30 things with no counterpart.
const MAX_LEFT_OUT: usize = 60;

type Result<T> = std::result::Result<T, TetrioError>;

/// One object of the file. Reading a value removes it, so what remains has no counterpart.
struct Section {
    /// The object's path with a dot after it, or nothing for the whole file.
    prefix: String,
    values: Map<String, Value>,
}

impl Section {
    /// Reads a value with `convert`, which returns `None` for one that is not `expected`.
    fn take<T>(
        &mut self,
        key: &str,
        expected: &str,
        convert: impl Fn(Value) -> Option<T>,
    ) -> Result<Option<T>> {
        let bad = || TetrioError::BadValue {
            key: format!("{}{key}", self.prefix),
            expected: expected.into(),
        };
        let value = self.values.remove(key).filter(|value| !value.is_null());
        value.map(|value| convert(value).ok_or_else(bad)).transpose()
    }

    fn section(&mut self, key: &str) -> Result<Self> {
        let values = self.take(key, "{…}", |value| match value {
            Value::Object(values) => Some(values),
            _ => None,
        })?;
        Ok(Self { prefix: format!("{}{key}.", self.prefix), values: values.unwrap_or_default() })
    }

    fn number(&mut self, key: &str, [least, most]: [f64; 2]) -> Result<Option<f64>> {
        self.take(key, &format!("{least}–{most}"), |value| {
            let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
            number.filter(|number| (least..=most).contains(number))
        })
    }

    fn frames(&mut self, key: &str, most_ms: u32) -> Result<Option<Millis>> {
        let frames = self.number(key, [0.0, f64::from(most_ms * 60 / 1000)])?;
        Ok(frames.map(|frames| Millis { micros: (frames * FRAME_MS * 1000.0).round() as u32 }))
    }

    fn percent(&mut self, key: &str) -> Result<Option<u32>> {
        Ok(self.number(key, [0.0, 1.0])?.map(|share| (share * 100.0).round() as u32))
    }

    fn flag(&mut self, key: &str) -> Result<Option<bool>> {
        self.take(key, "true / false", |it| it.as_bool().or_else(|| it.as_str()?.parse().ok()))
    }

    fn buffer(&mut self, key: &str) -> Result<Option<Buffer>> {
        self.take(key, "\"off\" / \"tap\" / \"hold\"", |value| match value.as_str()? {
            "off" => Some(Buffer::Off),
            "tap" => Some(Buffer::Tap),
            "hold" => Some(Buffer::Held),
            _ => None,
        })
    }

    /// Reads a list of key codes. A cleared slot is an empty string or null.
    fn key_codes(&mut self, key: &str) -> Result<Vec<String>> {
        let codes = self.take(key, "[\"KEYA\", …]", |value| {
            let slots = value.as_array()?.iter().filter(|it| !it.is_null() && *it != "");
            slots.map(|code| code.as_str().map(String::from)).collect()
        })?;
        Ok(codes.unwrap_or_default())
    }

    fn rest(&self) -> impl Iterator<Item = String> {
        let is_set = |value: &Value| value.as_array().is_none_or(|list| !list.is_empty());
        let keys = self.values.iter().filter(move |it| is_set(it.1)).map(|it| it.0);
        keys.map(|key| format!("{}{}", self.prefix, excerpt(key)))
    }
}

impl TetrioConfig {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let mut file = Section { prefix: String::new(), values: whole_file(bytes)? };
        let (mut handling, mut volume) = (file.section("handling")?, file.section("volume")?);
        let factor = handling.number("sdf", [1.0, INSTANT])?;
        let mut config = Self {
            das: handling.frames("das", Handling::MAX_DAS_MS)?,
            arr: handling.frames("arr", Handling::MAX_OTHER_MS)?,
            das_cut: handling.frames("dcd", Handling::MAX_OTHER_MS)?,
            cancel_das: handling.flag("cancel")?,
            soft_drop_factor: factor
                .map(|it| if it.round() < INSTANT { it.round() as u32 } else { 0 }),
            soft_drop_first: handling.flag("may20g")?,
            has_drop_guard: handling.flag("safelock")?,
            buffer_turn: handling.buffer("irs")?,
            buffer_hold: handling.buffer("ihs")?,
            music: volume.percent("music")?,
            effects: volume.percent("sfx")?,
            muted: volume.flag("disable")?,
            ..Self::default()
        };
        config.left_out.extend(handling.rest());
        config.read_controls(file.section("controls")?)?;
        config.left_out.extend(volume.rest().chain(file.rest()));
        config.left_out.truncate(MAX_LEFT_OUT);
        Ok(config)
    }

    fn read_controls(&mut self, mut controls: Section) -> Result<()> {
        let styles = "\"guideline\" / \"wasd\" / \"custom\"";
        let style = controls.take("style", styles, |it| keys::Style::named(it.as_str()?))?;
        // Under any other style, this holds keys that the player no longer uses.
        let mut custom = controls.section("custom")?;
        for action in keys::ACTIONS {
            let codes = match style {
                Some(keys::Style::Custom) => custom.key_codes(action.name)?,
                Some(preset) => action.codes_under(preset),
                None => Vec::new(),
            };
            let mut bound = Vec::new();
            // Esc opens the menu in any case.
            for code in codes.iter().filter(|&code| (action.name, &**code) != ("exit", "ESCAPE")) {
                match keys::key_of(code) {
                    Some(key) if bound.contains(&key) => {}
                    Some(key) => bound.push(key),
                    None => self.left_out.push(format!("{}: {}", action.name, excerpt(code))),
                }
            }
            self.keys.extend(Some((action.control, bound)).filter(|it| !it.1.is_empty()));
        }
        if style == Some(keys::Style::Custom) {
            self.left_out.extend(custom.rest());
        }
        self.left_out.extend(controls.rest());
        Ok(())
    }
}

fn whole_file(bytes: &[u8]) -> Result<Map<String, Value>> {
    let text = decode_text(bytes).map_err(|_| TetrioError::Foreign)?;
    let is_theirs = |file: &Map<String, Value>| {
        file.get("handling").is_some_and(|it| it.get("das").or(it.get("arr")).is_some())
    };
    match serde_json::from_slice(text.as_bytes()) {
        Ok(Value::Object(file)) if is_theirs(&file) => Ok(file),
        Err(error) if text.trim_start().starts_with('{') && text.contains("\"controls\"") => {
            Err(TetrioError::Damaged { line: error.line(), column: error.column() })
        }
        _ => Err(TetrioError::Foreign),
    }
}
