//! Reads and edits `settings.toml` as text. Keys match in any letter case, and comments are
//! preserved.

use std::io;

use toml_edit::{DocumentMut, Item, TableLike, TomlError, Value};

use crate::controls::is_same_word;
use crate::store::files::{decode_text, read_limited, with_path, write_atomically};
use crate::store::{Cause, DataDir};
use stackmates_text::excerpt;

pub(super) const FILE: &str = "settings.toml";
pub(super) const FORMAT_VERSION: i64 = 2;
const VERSION: KeyPath = ("", "version");
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
/// The most lines that are repaired. Each one costs another parse of the whole file.
const MAX_REPAIRED_LINES: usize = 100;

/// The name of a table, which is empty for the top level, and a key in that table.
pub(super) type KeyPath = (&'static str, &'static str);

pub(super) fn dotted((table, key): (&str, &str)) -> String {
    if table.is_empty() { key.into() } else { format!("{table}.{key}") }
}

#[derive(Default)]
pub(super) struct Document {
    toml: DocumentMut,
}

/// Returns `name` as it is spelled in `table`, or unchanged if the table lacks it.
fn spelling(table: &dyn TableLike, name: &str) -> String {
    let mut keys = table.iter().map(|(key, _)| key);
    keys.find(|key| !table.contains_key(name) && is_same_word(key, name)).unwrap_or(name).into()
}

/// Returns `line` with its value in quotes. TOML would otherwise reject the whole file for a value
/// like `True` or `fast`.
fn quoted(line: &str) -> Option<String> {
    let (key, rest) = line.split_once('=')?;
    let comment = rest
        .match_indices('#')
        .map(|it| it.0)
        // A `#` that starts the value belongs to a colour.
        .find(|&at| rest[..at].ends_with(char::is_whitespace) && !starts_colour(rest, at));
    let (value, comment) = rest.split_at(comment.unwrap_or(rest.trim_end().len()));
    let (value, comment) = (
        value.trim(),
        if comment.starts_with('#') { format!(" {comment}") } else { comment.into() },
    );
    let bare = value.trim_matches(QUOTES);
    // The value is ambiguous if text follows its closing quote, or the line has a second key.
    if value.starts_with(QUOTES) && bare.contains(QUOTES)
        || bare.contains('=')
        || bare.contains(" //")
    {
        return None;
    }
    Some(format!("{key}= {}{comment}", Value::from(bare))).filter(|repaired| repaired != line)
}

fn starts_colour(rest: &str, at: usize) -> bool {
    let word = rest[at + 1..].split_whitespace().next().filter(|it| rest[at + 1..].starts_with(it));
    rest[..at].trim().is_empty()
        && word.is_some_and(|it| it.chars().all(|c| c.is_ascii_alphanumeric()))
}

fn parse_with_repairs(text: &str) -> io::Result<DocumentMut> {
    let mut lines: Vec<String> = text.split_inclusive('\n').map(Into::into).collect();
    let mut first_error = None;
    for _ in 0..MAX_REPAIRED_LINES {
        let text = lines.concat();
        let error: TomlError = match text.parse() {
            Ok(toml) => return Ok(toml),
            Err(error) => error,
        };
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        let index = before.matches('\n').count();
        let is_repaired = first_error.as_ref().is_some_and(|(earlier, _)| *earlier == index);
        if !is_repaired {
            first_error = Some((index, excerpt(error.message())));
        }
        match lines.get(index).and_then(|line| quoted(line)).filter(|_| !is_repaired) {
            Some(line) => lines[index] = line,
            None => break,
        }
    }
    let (index, message) = first_error.unwrap_or_default();
    Err(Cause::Line(index + 1).error(format!("line {}: {message}", index + 1)))
}

impl Document {
    /// Reads the file, and treats a missing one as empty.
    pub fn read(data: &DataDir) -> io::Result<Self> {
        let path = data.0.join(FILE);
        Self::parse(&read_limited(&path, 1)?.unwrap_or_default()).map_err(with_path(&path))
    }

    pub fn parse(bytes: &[u8]) -> io::Result<Self> {
        let text = decode_text(bytes)?;
        if text.contains('\0') {
            return Err(Cause::Encoding.error(
                "it looks like UTF-32, or UTF-16 with no byte-order mark; save it as UTF-8",
            ));
        }
        Ok(Self { toml: parse_with_repairs(&text)? })
    }

    pub fn version(&self) -> Option<i64> {
        self.get(VERSION)?.as_integer()
    }

    pub fn write(&mut self, data: &DataDir) -> io::Result<()> {
        if self.version() < Some(FORMAT_VERSION) {
            self.set(VERSION, FORMAT_VERSION.into());
        }
        write_atomically(&data.0.join(FILE), self.to_text().as_bytes())
    }

    pub fn to_text(&self) -> String {
        self.toml.to_string()
    }

    pub fn get(&self, (table, key): KeyPath) -> Option<&Item> {
        let parent = if table.is_empty() {
            self.toml.as_item()
        } else {
            self.toml.get(&self.table_name_of((table, key)))?
        };
        parent.get(spelling(parent.as_table_like()?, key))
    }

    /// Returns the name of the table that has the key. Several tables may differ only in spelling.
    fn table_name_of(&self, (table, key): KeyPath) -> String {
        let has_key = |item: &Item| {
            item.as_table_like().is_some_and(|it| it.contains_key(&spelling(it, key)))
        };
        let parent =
            self.toml.iter().find(|(name, item)| is_same_word(name, table) && has_key(item));
        parent.map_or_else(|| spelling(self.toml.as_table(), table), |(name, _)| name.into())
    }

    /// Returns whether the name `table` is used for a plain value instead of a table.
    pub fn is_plain_value(&self, table: &str) -> bool {
        self.toml.iter().any(|(name, item)| is_same_word(name, table) && !item.is_table_like())
    }

    pub fn set(&mut self, (table, key): KeyPath, mut value: Value) {
        let parent = self.table_name_of((table, key));
        let mut item = self.toml.as_item_mut();
        for part in [&parent, key].into_iter().filter(|part| !part.is_empty()) {
            if !item.is_table_like() {
                *item = toml_edit::table();
            }
            let table = item.as_table_like_mut().expect("it has just been made one");
            item = table.entry(&spelling(table, part)).or_insert(Item::None);
        }
        if let Some(old) = item.as_value() {
            value.decor_mut().clone_from(old.decor());
        }
        *item = value.into();
    }

    fn paths(&self) -> impl Iterator<Item = (&str, &str)> {
        self.toml.iter().flat_map(|(name, item)| match item.as_table_like() {
            Some(table) => table.iter().map(|(key, _)| (name, key)).collect(),
            None => vec![("", name)],
        })
    }

    /// Returns whether the key appears in several spellings.
    pub fn repeats(&self, path: KeyPath) -> bool {
        self.paths().filter(|&other| is_same_path(path, other)).count() > 1
    }

    pub fn keys_other_than(&self, known: &[KeyPath]) -> Vec<String> {
        let is_known = |path| [VERSION].iter().chain(known).any(|&it| is_same_path(it, path));
        self.paths().filter(|&path| !is_known(path)).map(|path| excerpt(&dotted(path))).collect()
    }
}

fn is_same_path(a: KeyPath, b: (&str, &str)) -> bool {
    is_same_word(a.0, b.0) && is_same_word(a.1, b.1)
}
