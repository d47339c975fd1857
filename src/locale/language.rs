//! The languages that the game speaks, and which of them a system asks for.

use serde::{Serialize, Serializer};

/// One folder of `assets/locales`.
struct Translation {
    /// The folder's name, which is also the value in `settings.toml`.
    tag: &'static str,
    name: &'static str,
    /// The starts of the system tags that get this language, with spaces between them.
    system_tags: &'static str,
    source: Option<&'static str>,
}

/// English is first.
static TRANSLATIONS: &[Translation] = include!(concat!(env!("OUT_DIR"), "/translations.rs"));

/// A language that the game has texts for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..TRANSLATIONS.len()).map(Self)
    }

    /// Returns the language for a tag in any form that systems use, such as `zh_TW.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let wanted = tag.to_ascii_lowercase().replace(['_', '.'], "-") + "-";
        let longest_match = |language: Self| {
            let tags = TRANSLATIONS[language.0].system_tags.split(' ').chain([language.tag()]);
            let matches = tags.filter(|tag| wanted.starts_with(&(tag.to_ascii_lowercase() + "-")));
            Some((matches.map(str::len).max()?, language))
        };
        Self::all().filter_map(longest_match).max_by_key(|found| found.0).map(|found| found.1)
    }

    /// Returns the first of the system's preferred languages that the game speaks, or English.
    pub fn of_system() -> Self {
        sys_locale::get_locales().find_map(|tag| Self::from_tag(&tag)).unwrap_or(Self::ENGLISH)
    }

    pub fn tag(self) -> &'static str {
        TRANSLATIONS[self.0].tag
    }

    /// Returns what the language calls itself.
    pub fn name(self) -> &'static str {
        TRANSLATIONS[self.0].name
    }

    /// Returns its Fluent files as one text, or `None` while a browser is still fetching them.
    pub fn source(self) -> Option<&'static str> {
        let built_in = TRANSLATIONS[self.0].source;
        #[cfg(target_family = "wasm")]
        let built_in = built_in.or_else(|| Some(fetched_texts(self.tag())?.leak()));
        built_in
    }
}

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen(raw_module = "./assets.js")]
extern "C" {
    #[wasm_bindgen(js_name = textsOf)]
    fn fetched_texts(tag: &str) -> Option<String>;
}

impl std::fmt::Debug for Language {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(self.tag())
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.tag())
    }
}
