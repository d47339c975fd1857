//! `settings.toml`, which people may edit. A bad value falls back alone, and saving changes only
//! the keys that the game has changed.

use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use serde::Serialize;
use toml_edit::{DocumentMut, Item};

use super::{DataDir, naming, write_atomically};
use crate::text::{Name, excerpt};

const MAX_FILE_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh-CN")]
    Chinese,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }

    fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_']).next()?.to_ascii_lowercase();
        Self::ALL.into_iter().find(|language| language.tag()[..2] == primary)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Handling {
    /// From a press to its first repeat.
    pub das_ms: u32,
    /// Between repeats. With 0 the piece goes to the wall.
    pub arr_ms: u32,
    /// Between the rows of a soft drop. With 0 the piece goes to the floor.
    pub soft_drop_ms: u32,
    /// How long a drop is ignored after a piece locked by itself.
    pub drop_guard_ms: u32,
}

impl Default for Handling {
    fn default() -> Self {
        Self { das_ms: 160, arr_ms: 33, soft_drop_ms: 33, drop_guard_ms: 150 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Settings {
    pub nickname: Option<Name>,
    pub language: Language,
    pub last_server: Option<String>,
    pub handling: Handling,
}

impl Default for Settings {
    fn default() -> Self {
        let system = sys_locale::get_locale().and_then(|tag| Language::from_tag(&tag));
        let language = system.unwrap_or(Language::English);
        Self { nickname: None, language, last_server: None, handling: Handling::default() }
    }
}

fn path(data: &DataDir) -> PathBuf {
    data.0.join("settings.toml")
}

fn read_document(data: &DataDir) -> io::Result<DocumentMut> {
    let mut text = String::new();
    let read = std::fs::File::open(path(data))
        .and_then(|f| f.take(MAX_FILE_BYTES + 1).read_to_string(&mut text));
    let document = match read {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(DocumentMut::new()),
        Err(error) => Err(error),
        Ok(bytes) if bytes as u64 > MAX_FILE_BYTES => {
            Err(io::Error::other("it is over the limit of 1 MiB"))
        }
        Ok(_) => text.parse().map_err(|error: toml_edit::TomlError| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            let line = before.matches('\n').count() + 1;
            io::Error::other(format!("line {line}: {}", excerpt(error.message())))
        }),
    };
    document.map_err(naming(&path(data)))
}

struct Reader {
    document: DocumentMut,
    problems: Vec<String>,
}

impl Reader {
    fn get<T>(
        &mut self,
        key: &str,
        expected: &str,
        parse: impl Fn(&Item) -> Option<T>,
    ) -> Option<T> {
        let value =
            parse(key.split('.').try_fold(self.document.as_item(), |item, part| item.get(part))?);
        if value.is_none() {
            self.problems
                .push(format!("settings.toml: {key} must be {expected}, so its default is used"));
        }
        value
    }

    fn milliseconds(&mut self, key: &str, range: RangeInclusive<u32>, setting: &mut u32) {
        let expected = format!("a whole number from {} to {}", range.start(), range.end());
        let parse =
            |item: &Item| u32::try_from(item.as_integer()?).ok().filter(|ms| range.contains(ms));
        *setting = self.get(&format!("handling.{key}"), &expected, parse).unwrap_or(*setting);
    }
}

impl Settings {
    /// The settings in force, and what was wrong with the file.
    pub fn load(data: &DataDir) -> (Self, Vec<String>) {
        read_document(data)
            .map_or_else(|error| (Self::default(), vec![error.to_string()]), Self::from_document)
    }

    pub fn from_document(document: DocumentMut) -> (Self, Vec<String>) {
        let (mut settings, mut reader) =
            (Self::default(), Reader { document, problems: Vec::new() });
        settings.nickname =
            reader.get("nickname", "a name in quotes", |item| item.as_str()?.parse().ok());
        let language = reader
            .get("language", "\"en\" or \"zh-CN\"", |item| Language::from_tag(item.as_str()?));
        settings.language = language.unwrap_or(settings.language);
        settings.last_server =
            reader.get("last_server", "an address in quotes", |item| Some(excerpt(item.as_str()?)));
        let handling = &mut settings.handling;
        reader.milliseconds("das_ms", 0..=1000, &mut handling.das_ms);
        reader.milliseconds("arr_ms", 0..=500, &mut handling.arr_ms);
        reader.milliseconds("soft_drop_ms", 0..=500, &mut handling.soft_drop_ms);
        reader.milliseconds("drop_guard_ms", 0..=500, &mut handling.drop_guard_ms);
        (settings, reader.problems)
    }

    /// Writes one top-level key. A file that cannot be read is left as it is.
    pub fn save(data: &DataDir, key: &str, value: &str) -> io::Result<()> {
        let mut document = read_document(data)?;
        let mut value = toml_edit::Value::from(value);
        match document.get(key).and_then(Item::as_value) {
            Some(old) if old.as_str() == value.as_str() => return Ok(()),
            Some(old) => value.decor_mut().clone_from(old.decor()),
            None => {}
        }
        document[key] = value.into();
        data.folder("")?;
        write_atomically(&path(data), document.to_string().as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder_with(settings: &str) -> (tempfile::TempDir, DataDir) {
        let folder = tempfile::tempdir().unwrap();
        let data = DataDir::new(Some(folder.path().into()));
        std::fs::write(path(&data), settings).unwrap();
        (folder, data)
    }

    #[test]
    fn a_bad_value_falls_back_alone_with_a_message() {
        let (_folder, data) =
            folder_with("nickname = '小明'\n[handling]\ndas_ms = true\narr_ms = 0");
        let (settings, problems) = Settings::load(&data);
        assert_eq!(settings.nickname.unwrap().as_str(), "小明");
        assert_eq!(settings.handling, Handling { arr_ms: 0, ..Handling::default() });
        assert!(matches!(&problems[..], [problem] if problem.contains("handling.das_ms")));
    }

    #[test]
    fn saving_keeps_comments_and_unknown_keys() {
        let (_folder, data) = folder_with("# mine\nnickname = 'Ann' # short\nfuture = 1\n");
        Settings::save(&data, "nickname", "Bo").unwrap();
        let saved = std::fs::read_to_string(path(&data)).unwrap();
        assert_eq!(saved, "# mine\nnickname = \"Bo\" # short\nfuture = 1\n");
    }

    #[test]
    fn a_key_under_one_with_no_value_is_an_error_and_no_panic() {
        for broken in
            ["handling =\nhandling.das_ms = 1", "==}===.=\n====}=n\0\t==}===.=\n.====}=n\"==.=="]
        {
            assert!(Settings::load(&folder_with(broken).1).1[0].contains("line 1"));
        }
    }

    #[test]
    fn an_unreadable_file_is_named_and_never_overwritten() {
        let (_folder, data) = folder_with("nickname = 'Ann'\n[[[");
        assert!(Settings::load(&data).1[0].contains("settings.toml: line 2"));
        assert!(Settings::save(&data, "nickname", "Bo").is_err());
        assert_eq!(std::fs::read_to_string(path(&data)).unwrap(), "nickname = 'Ann'\n[[[");
    }
}
