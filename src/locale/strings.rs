//! Looks texts up in one language, and fills in their arguments.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::{Language, Text};

pub struct Strings {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Strings {
    /// Returns the texts in `language`, or in English while those are still being fetched.
    pub fn new(language: Language) -> Self {
        Self::if_ready(language).unwrap_or_else(|| Self::from_source(Language::ENGLISH, ""))
    }

    pub fn if_ready(language: Language) -> Option<Self> {
        Some(Self::from_source(language, language.source()?))
    }

    /// A message that `translated` lacks stays in English.
    pub(super) fn from_source(language: Language, translated: &str) -> Self {
        let locale = language.tag().parse().expect("the folder's name is a language tag");
        let mut bundle = FluentBundle::new(vec![locale]);
        // Fluent's isolation marks have no glyphs, and no name can change the text's direction.
        bundle.set_use_isolating(false);
        for source in [Language::ENGLISH.source().expect("it is built in"), translated] {
            let resource = FluentResource::try_new(source.into()).expect("the build has parsed it");
            bundle.add_resource_overriding(resource);
        }
        Self { language, bundle }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// Returns a text that has no arguments.
    pub fn get(&self, text: Text) -> String {
        self.format(text, &[])
    }

    /// Returns a text with one argument, which is always called `value`.
    pub fn with<'a>(&self, text: Text, value: impl Into<FluentValue<'a>>) -> String {
        self.format(text, &[("value", value.into())])
    }

    /// Returns a text with named arguments.
    pub fn format(&self, text: Text, arguments: &[(&str, FluentValue)]) -> String {
        let message = self.bundle.get_message(text.key()).expect("English has every key");
        let Some(pattern) = message.value() else { return String::new() };
        let (arguments, mut errors) =
            (FluentArgs::from_iter(arguments.iter().cloned()), Vec::new());
        let formatted = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{text:?}: {errors:?}");
        formatted.into_owned()
    }

    /// Joins `parts` as this language writes a list.
    pub fn list<'a>(&self, parts: impl Iterator<Item = &'a str>) -> String {
        parts.collect::<Vec<_>>().join(&self.get(Text::ListSeparator))
    }
}
