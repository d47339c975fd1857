//! Lists what a translation lacks.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Resource};

use super::*;

/// The key of each message, with the names of the arguments that it uses.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<String>> {
    let entries =
        fluent_syntax::parser::parse(language.source().unwrap()).unwrap().body.into_iter();
    let with_arguments = |entry: Entry<&'static str>| {
        let Entry::Message(mut message) = entry else { return None };
        message.comment = None;
        let key = message.id.name;
        let text =
            fluent_syntax::serializer::serialize(&Resource { body: vec![Entry::Message(message)] });
        let name = |rest: &str| rest.chars().take_while(char::is_ascii_alphabetic).collect();
        Some((key, text.split('$').skip(1).map(name).collect()))
    };
    entries.filter_map(with_arguments).collect()
}

#[test]
fn every_language_has_the_english_messages_and_their_arguments() {
    let english = messages(Language::ENGLISH);
    let mut faults = Vec::new();
    for language in Language::all() {
        let (tag, own) = (language.tag(), messages(language));
        for key in BTreeSet::from_iter(english.keys().chain(own.keys())) {
            faults.push(match (english.get(key), own.get(key)) {
                (Some(_), None) => format!("{tag} lacks {key}"),
                (None, _) => format!("{tag} has {key}, which English lacks"),
                (Some(given), Some(used)) if !used.is_subset(given) => {
                    format!("{tag} uses {used:?} in {key}, which has only {given:?}")
                }
                _ => continue,
            });
        }
    }
    assert!(faults.is_empty(), "in assets/locales:\n{}", faults.join("\n"));
}

#[test]
fn a_message_that_is_not_translated_is_in_english() {
    let strings = Strings::from_source(Language::from_tag("zh").unwrap(), "button-back = 返回");
    assert_eq!(
        [Text::ButtonBack, Text::ButtonDone].map(|text| strings.get(text)),
        ["返回", "Done"]
    );
}

#[test]
fn a_system_tag_picks_the_language_with_the_longest_match() {
    for (tag, expected) in [
        ("zh_TW.UTF-8", Some("zh-TW")),
        ("zh-Hant-CN", Some("zh-TW")),
        ("zh-HK", Some("zh-TW")),
        ("zh-Hans-HK", Some("zh-CN")),
        ("ZH", Some("zh-CN")),
        ("en_GB", Some("en")),
        ("eng", None),
    ] {
        assert_eq!(Language::from_tag(tag).map(Language::tag), expected, "{tag}");
    }
}
