//! Reads `assets/locales` for the page, whose notices are shown before the game has loaded.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use fluent_syntax::ast::{Entry, PatternElement};
use serde_json::json;

/// The messages of one language by their keys, with `{}` for each argument.
type Messages = BTreeMap<String, String>;

pub struct Language {
    pub tag: String,
    /// Its Fluent files as one text.
    pub source: String,
}

impl Language {
    /// Returns the texts whose keys start with one of the words of `starts`, joined together.
    pub fn texts_starting_with(&self, starts: &str) -> Result<String> {
        let mut messages = messages(&self.source)?;
        messages.retain(|key, _| starts.split_whitespace().any(|start| key.starts_with(start)));
        Ok(messages.into_values().collect())
    }
}

/// Returns every language, with English first.
pub fn read(locales: &Path) -> Result<Vec<Language>> {
    let sorted = |folder: &Path| -> Result<Vec<_>> {
        let paths: Result<Vec<_>> = folder.read_dir()?.map(|entry| Ok(entry?.path())).collect();
        let mut paths = paths?;
        paths.sort_by_key(|path| (!path.ends_with("en"), path.clone()));
        Ok(paths)
    };
    let source = |folder: &Path| -> Result<String> {
        let files = sorted(folder)?.into_iter().filter(|it| it.extension() == Some("ftl".as_ref()));
        files.map(|file| Ok(fs::read_to_string(file)?.replace('\u{feff}', "") + "\n")).collect()
    };
    let language = |folder: &Path| {
        let tag = folder.file_name().unwrap_or_default().display().to_string();
        Ok(Language { tag, source: source(folder)? })
    };
    sorted(locales)?.iter().filter(|path| path.is_dir()).map(|folder| language(folder)).collect()
}

/// Returns the value of `LANGUAGES` in `notice.js`. English stands in for a missing notice.
pub fn for_page(languages: &[Language]) -> Result<String> {
    let english = messages(&languages[0].source)?;
    let language = |Language { tag, source }: &Language| {
        let mut messages = english.clone();
        messages.extend(self::messages(source)?);
        let tags = messages.remove("language-tags").context("there is no message language-tags")?;
        messages.retain(|key, _| key.starts_with("page-"));
        Ok(json!({ "tag": tag, "tags": Vec::from_iter(tags.split(' ')), "messages": messages }))
    };
    Ok(json!(languages.iter().map(language).collect::<Result<Vec<_>>>()?).to_string())
}

fn messages(source: &str) -> Result<Messages> {
    let resource =
        fluent_syntax::parser::parse(source).map_err(|(_, errors)| anyhow!("{errors:?}"))?;
    let text = |element| match element {
        PatternElement::TextElement { value } => value,
        PatternElement::Placeable { .. } => "{}",
    };
    let message = |entry: Entry<_>| {
        let Entry::Message(message) = entry else { return None };
        Some((
            String::from(message.id.name),
            message.value?.elements.into_iter().map(text).collect(),
        ))
    };
    Ok(resource.body.into_iter().filter_map(message).collect())
}
