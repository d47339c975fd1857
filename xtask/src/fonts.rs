//! Cuts the font into the parts that the browser game fetches when it needs them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;

use allsorts::binary::read::ReadScope;
use allsorts::font::{Font, MatchingPresentation};
use allsorts::font_data::FontData;
use allsorts::subset::{CmapTarget, SubsetProfile, subset};
use anyhow::Result;
use xxhash_rust::xxh64::Xxh64;

use crate::files::{Files, read_folder};
use crate::languages::Language;

/// What the game's code draws by itself: letters, signs, arrows, and the box for a missing glyph.
const ALWAYS: [RangeInclusive<char>; 7] =
    [' '..='~', '·'..='·', '×'..='×', '–'..='–', '…'..='…', '←'..='↓', '□'..='□'];
/// The starts of the keys of what a guest sees up to the room.
const SEEN_FIRST: &str = "button- chat-joined chat-open connecting- game- invite-this list- made-up- preset- profile-tally room-b room-c room-l room-m room-r room-s seat-n seat-p seat-r seat-y seat-empty summary- team- waiting-you waiting-ready warm-up";
/// How many code points share a file. `assets.js` has the same number.
const BLOCK: u32 = 512;

/// Cutting takes ten seconds, so the parts are kept in `target` until the texts or this file change.
pub fn cut_once(whole: &[u8], languages: &[Language], target: &Path) -> Result<Files> {
    let mut hash = Xxh64::new(0);
    let texts = languages.iter().flat_map(|language| [&language.tag, &language.source]);
    texts.for_each(|text| hash.update(text.as_bytes()));
    hash.update(include_bytes!("fonts.rs"));
    hash.update(whole);
    let (folder, stamp) = (target.join("font-parts"), target.join("font-parts.hash"));
    let hash = hash.digest().to_string();
    if fs::read_to_string(&stamp).is_ok_and(|kept| kept == hash) {
        return read_folder(&folder);
    }
    let parts = cut(whole, languages)?;
    let _ = (fs::remove_file(&stamp), fs::remove_dir_all(&folder));
    fs::create_dir_all(&folder)?;
    parts.iter().try_for_each(|(name, part)| fs::write(folder.join(name), part))?;
    fs::write(stamp, hash)?;
    Ok(parts)
}

/// Returns the first part, two parts for each language that needs more, and the blocks that together
/// hold every character.
fn cut(whole: &[u8], languages: &[Language]) -> Result<Files> {
    let mut font = Font::new(ReadScope::new(whole).read::<FontData>()?.table_provider(0)?)?;
    let mut first = BTreeSet::from_iter(ALWAYS.into_iter().flatten());
    first.extend(languages[0].source.chars());
    for language in languages {
        first.extend(language.texts_starting_with("language-name")?.chars());
    }

    let mut parts = BTreeMap::<String, BTreeSet<u16>>::new();
    let mut add = |name: String, character| {
        match font.lookup_glyph_index(character, MatchingPresentation::NotRequired, None).0 {
            0 => {}
            glyph => _ = parts.entry(name).or_insert([0].into()).insert(glyph),
        };
    };
    first.iter().for_each(|&character| add("first-font.ttf".into(), character));
    let is_later = |character: &char| !first.contains(character);
    for language @ Language { tag, source } in languages {
        let early = language.texts_starting_with(SEEN_FIRST)?;
        for character in source.chars().filter(is_later) {
            let part = if early.contains(character) { "" } else { "_rest" };
            add(format!("later_{tag}{part}.ttf"), character);
        }
    }
    for character in (' '..='\u{ffff}').filter(is_later) {
        add(format!("later_{}.ttf", u32::from(character) / BLOCK), character);
    }
    let file = |(name, glyphs)| {
        let (tables, glyphs) = (&font.font_table_provider, Vec::from_iter(glyphs));
        Ok((name, subset(tables, &glyphs, &SubsetProfile::Minimal, CmapTarget::Unicode)?))
    };
    parts.into_iter().map(file).collect()
}
