//! Turns the folders of `assets/locales` into code, so that the compiler checks every text key.
//!
//! `src/locale` includes the two files that this writes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use fluent_syntax::ast::{Entry, Pattern, PatternElement};
use heck::ToUpperCamelCase;

const LOCALES: &str = "assets/locales";

pub fn generate() -> io::Result<()> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    let english = Path::new(LOCALES).join("en");
    let mut folders = sorted_entries(LOCALES.as_ref())?;
    folders.retain(|folder| folder.is_dir());
    folders.sort_by_key(|folder| *folder != english);
    let translations: String =
        folders.iter().map(|it| translation(it)).collect::<Result<_, _>>()?;
    fs::write(out.join("translations.rs"), format!("&[{translations}]"))?;

    let (_, messages) = read_language(&english)?;
    let is_for_code = |key: &&String| !key.starts_with("language-") && !key.starts_with("page-");
    fs::write(out.join("text.rs"), text_enum(&Vec::from_iter(messages.keys().filter(is_for_code))))
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<_> =
        folder.read_dir()?.map(|it| Ok(it?.path())).collect::<io::Result<_>>()?;
    paths.sort();
    Ok(paths)
}

/// Returns the Fluent files of `folder` as one text without comments, and the plain text of each message by its key.
fn read_language(folder: &Path) -> io::Result<(String, BTreeMap<String, String>)> {
    let (mut source, mut messages) = (String::new(), BTreeMap::new());
    for path in sorted_entries(folder)?.iter().filter(|it| it.extension() == Some("ftl".as_ref())) {
        let file = path.display();
        let text = fs::read_to_string(path).unwrap_or_else(|error| panic!("{file}: {error}"));
        let text = text.trim_start_matches('\u{feff}');
        let resource = fluent_syntax::parser::parse(text).unwrap_or_else(|(_, errors)| {
            let line = text[..errors[0].pos.start].matches('\n').count() + 1;
            panic!("{file}:{line}: {}", errors[0])
        });
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let key = message.id.name;
                let earlier = messages.insert(key.into(), plain_text(message.value));
                assert!(earlier.is_none(), "{file}: {key} is defined twice in this language");
            }
        }
        source.extend(
            text.lines().filter(|line| !line.starts_with('#')).flat_map(|line| [line, "\n"]),
        );
    }
    Ok((source, messages))
}

fn plain_text(pattern: Option<Pattern<&str>>) -> String {
    let elements = pattern.into_iter().flat_map(|pattern| pattern.elements);
    let text = |element| match element {
        PatternElement::TextElement { value } => value,
        PatternElement::Placeable { .. } => "",
    };
    elements.map(text).collect()
}

fn translation(folder: &Path) -> io::Result<String> {
    let tag = folder.file_name().unwrap_or_default().to_string_lossy();
    let (source, messages) = read_language(folder)?;
    let [name, tags] = ["language-name", "language-tags"].map(|key| {
        messages.get(key).unwrap_or_else(|| panic!("{} has no message {key}", folder.display()))
    });
    // A browser fetches the texts of every language but English when it needs them.
    let is_wasm = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    let source = Some(source.as_str()).filter(|_| !is_wasm || tag == "en");
    Ok(format!(
        "Translation {{ tag: {tag:?}, name: {name:?}, system_tags: {tags:?}, source: {source:?} }},\n"
    ))
}

fn text_enum(keys: &[&String]) -> String {
    let (mut variants, mut key_arms, mut about_arms) = <[String; 3]>::default().into();
    for key in keys {
        let variant = key.to_upper_camel_case();
        variants += &format!("    {variant},\n");
        key_arms += &format!("Self::{variant} => {key:?},\n");
        if keys.contains(&&format!("about-{key}")) {
            about_arms += &format!("Self::{variant} => Some(Self::About{variant}),\n");
        }
    }
    format!(
        "/// The key of a message in `{LOCALES}/en`: `button-back` is `Text::ButtonBack`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(dead_code, reason = \"some are for the desktop only, and some for the browser\")]
#[allow(clippy::enum_variant_names, reason = \"a key may end with -text\")]
pub enum Text {{\n{variants}}}

impl Text {{
    /// Returns the key as the Fluent files write it.
    pub fn key(self) -> &'static str {{ match self {{ {key_arms} }} }}

    /// Returns the message that explains this one: the same key with `about-` before it.
    pub fn about(self) -> Option<Self> {{ match self {{ {about_arms} _ => None }} }}
}}"
    )
}
