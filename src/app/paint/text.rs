//! Text, fitted or wrapped, and drawn at the window's own resolution.

use macroquad::color::WHITE;
use macroquad::math::{Rect, Vec2, vec2};
use stackmates_text::is_emoji;
use unicode_segmentation::UnicodeSegmentation;
use xxhash_rust::xxh64::xxh64;

use super::Canvas;
use super::atlas::SpriteKey;
use super::style::{Align, Style};

/// The distance from the middle of a line to its baseline, in ems.
const BASELINE: f32 = 0.36;
const SMALLEST_SIZE: f32 = 13.0;
/// The size of an emoji, and the width that it takes, in ems.
const EMOJI_SIZE: f32 = 1.1;
const EMOJI_ADVANCE: f32 = 1.25;

/// What is drawn as one picture.
enum Symbol<'a> {
    Character(char),
    Emoji(&'a str),
}

fn for_each_symbol<'a>(text: &'a str, mut visit: impl FnMut(Symbol<'a>)) {
    // Finding graphemes is slow, and most text has no character in the ranges of the emoji.
    let may_be_emoji = |it| matches!(it, '\u{2300}'..='\u{2bff}' | '\u{fe0f}' | '\u{1f000}'..);
    if !text.contains(may_be_emoji) {
        return text.chars().for_each(|character| visit(Symbol::Character(character)));
    }
    for grapheme in text.graphemes(true) {
        match is_emoji(grapheme) {
            true => visit(Symbol::Emoji(grapheme)),
            false => grapheme.chars().for_each(|character| visit(Symbol::Character(character))),
        }
    }
}

/// Returns the byte offsets at which Unicode's rules let `line` break, but keeps each link, path
/// and hyphenated word whole.
fn line_breaks(line: &str) -> impl Iterator<Item = usize> {
    let is_inside_word = |at: usize| {
        line[..at].ends_with(|last: char| last.is_ascii_graphic())
            && line[at..].starts_with(|next: char| next.is_ascii_graphic())
    };
    unicode_linebreak::linebreaks(line).map(|(at, _)| at).filter(move |&at| !is_inside_word(at))
}

impl Canvas {
    #[cfg(target_family = "wasm")]
    pub fn add_font(&mut self, file: &'static [u8]) {
        self.font.add(file);
    }

    pub fn width(&self, text: &str, style: Style) -> f32 {
        let mut width = 0.0;
        for_each_symbol(text, |symbol| width += self.advance(&symbol, style));
        width
    }

    fn advance(&self, symbol: &Symbol, style: Style) -> f32 {
        match *symbol {
            Symbol::Character(character) => self.font.advance(character, style),
            Symbol::Emoji(_) => EMOJI_ADVANCE * style.size,
        }
    }

    /// Draws one line, centred vertically in `rect`, and returns its width. Text that is too wide
    /// shrinks a little, and is then cut short with an ellipsis.
    pub fn text(&mut self, text: &str, rect: Rect, mut style: Style) -> f32 {
        let (natural, mut shortened) = (self.width(text, style), String::new());
        let is_too_wide = natural > rect.w + 0.5;
        if is_too_wide {
            let smallest = (style.size * 0.7).round().max(SMALLEST_SIZE).min(style.size);
            style.size = (style.size * rect.w / natural).floor().max(smallest);
            if self.width(text, style) > rect.w + 0.5 {
                let end = self.fitting(text, rect.w - self.width("…", style), style);
                shortened = format!("{}…", &text[..end]);
            }
        }
        let text = if shortened.is_empty() { text } else { &shortened };
        let width = if is_too_wide { self.width(text, style) } else { natural };
        let left = match style.align {
            Align::Left => rect.x,
            Align::Centre => rect.x + (rect.w - width) / 2.0,
            Align::Right => rect.right() - width,
        };
        #[cfg(test)]
        self.written.push(super::legibility::Line {
            text: text.into(),
            rect: Rect::new(left, rect.center().y - style.size / 2.0, width, style.size),
            size: style.size,
            is_whole: shortened.is_empty(),
            clip: self.clip,
        });
        let mut pen = vec2(left, rect.center().y + style.size * BASELINE);
        for_each_symbol(text, |symbol| {
            self.symbol(&symbol, pen, style);
            pen.x += self.advance(&symbol, style);
        });
        width
    }

    /// Draws an emoji as a picture, which may lie over text.
    pub fn emoji(&mut self, emoji: &str, centre: Vec2, size: f32, alpha: f32) {
        #[cfg(test)]
        self.emoji.push((emoji.into(), centre));
        let pen = centre + vec2(-EMOJI_ADVANCE / 2.0, BASELINE) * size;
        self.symbol(&Symbol::Emoji(emoji), pen, Style::sized(size).color(WHITE.with_alpha(alpha)));
    }

    /// Draws a label as [`Self::text`] does, but breaks it between words rather than shrink it much.
    pub fn label(&mut self, text: &str, rect: Rect, style: Style) {
        let wrapped = |size: u8| {
            let style = Style { size: size.into(), ..style };
            let lines = self.wrap(text, rect.w, 0.0, style);
            // Chinese and Japanese may break anywhere.
            let mut words = text.split(|it| it == ' ' || it >= '\u{2000}');
            let has_whole_words = words.all(|word| lines.iter().any(|line| line.contains(word)));
            let fits = lines.len() as f32 * (style.size + 3.0) <= rect.h - 4.0;
            (fits && has_whole_words).then_some((lines, style))
        };
        let one_line = style.size * rect.w / self.width(text, style);
        let sizes = (SMALLEST_SIZE as u8..=style.size.min(16.0) as u8).rev();
        let is_too_small = one_line < (style.size - 5.0).max(SMALLEST_SIZE + 1.0).min(style.size);
        let Some((lines, style)) = sizes.filter(|_| is_too_small).find_map(wrapped) else {
            self.text(text, rect, style);
            return;
        };
        self.lines(&lines, rect, (style, style.size + 3.0));
        #[cfg(test)]
        {
            let parts = self.written.split_off(self.written.len() - lines.len());
            let rect = parts.iter().fold(parts[0].rect, |all, it| all.combine_with(it.rect));
            self.written.push(super::legibility::Line { text: text.into(), rect, ..parts[0] });
        }
    }

    /// Draws lines that are `step` apart in the middle of `rect`, and returns the greatest width.
    fn lines(&mut self, lines: &[&str], rect: Rect, (style, step): (Style, f32)) -> f32 {
        let top = rect.center().y - lines.len() as f32 * step / 2.0;
        let rows = (0..).map(|row| Rect { y: top + row as f32 * step, h: step, ..rect });
        lines.iter().zip(rows).map(|(line, row)| self.text(line, row, style)).fold(0.0, f32::max)
    }

    /// Draws a name as [`Self::text`] does, but wraps it rather than make it hard to read, if
    /// `rect` is high enough.
    pub fn name(&mut self, name: &str, rect: Rect, style: Style) -> f32 {
        let small = Style { size: SMALLEST_SIZE, ..style };
        let (step, natural) = (small.size + 2.0, self.width(name, style));
        if natural * (small.size / style.size).max(0.8) <= rect.w || rect.h < 2.0 * step {
            return self.text(name, rect, style);
        }
        let mut lines = self.wrap(name, rect.w, 0.0, small);
        if lines.len() as f32 * step > rect.h {
            lines = self.split(name, rect.w, small);
            let last = ((rect.h / step) as usize).min(lines.len()) - 1;
            lines[last] = &name[lines[..last].iter().map(|line| line.len()).sum::<usize>()..];
            lines.truncate(last + 1);
        }
        self.lines(&lines, rect, (small, step))
    }

    /// Draws wrapped text from the top of `rect`, and returns its height.
    pub fn paragraph(&mut self, text: &str, rect: Rect, style: Style) -> f32 {
        let mut line = Rect { h: style.line_height(), ..rect };
        for text in self.wrap(text, rect.w, 0.0, style) {
            self.text(text, line, style);
            line.y += line.h;
        }
        line.y - rect.y
    }

    /// Returns the height that [`Self::paragraph`] would take.
    pub fn paragraph_height(&self, text: &str, width: f32, style: Style) -> f32 {
        self.wrap(text, width, 0.0, style).len() as f32 * style.line_height()
    }

    /// Breaks `text` into lines of at most `width`. The first line is shorter by `indent`.
    pub fn wrap<'a>(
        &self,
        mut text: &'a str,
        width: f32,
        indent: f32,
        style: Style,
    ) -> Vec<&'a str> {
        let mut lines = Vec::new();
        while let Some(first) = text.graphemes(true).next() {
            let room = if lines.is_empty() { width - indent } else { width };
            let line = text.lines().next().unwrap_or_default();
            let fits = self.width(line, style) <= room;
            let mut end = if fits { line.len() } else { self.fitting(line, room, style) };
            if end < line.len() {
                end = line_breaks(line)
                    .take_while(|&at| at <= end)
                    .last()
                    .unwrap_or(end.max(first.len()));
            }
            lines.push(text[..end].trim_end());
            text = text[end..].trim_start();
        }
        lines
    }

    /// Breaks `text` into lines between any two graphemes, ignoring words.
    fn split<'a>(&self, mut text: &'a str, width: f32, style: Style) -> Vec<&'a str> {
        let line = || {
            let end = self.fitting(text, width, style).max(text.graphemes(true).next()?.len());
            let (line, rest) = text.split_at(end);
            text = rest;
            Some(line)
        };
        std::iter::from_fn(line).collect()
    }

    /// Returns how many bytes of `text` fit into `width`, in whole graphemes.
    pub fn fitting(&self, text: &str, mut width: f32, style: Style) -> usize {
        let overflows = |&(_, grapheme): &(usize, &str)| {
            width -= self.width(grapheme, style);
            width < 0.0
        };
        text.grapheme_indices(true).find(overflows).map_or(text.len(), |(at, _)| at)
    }

    fn symbol(&mut self, symbol: &Symbol, mut pen: Vec2, style: Style) {
        let (Style { mut color, bold, .. }, size) = (style, style.size * self.viewport.scale);
        let pixels = (size * 4.0) as u16;
        let sprite = match *symbol {
            Symbol::Character(character) => {
                let key = SpriteKey::Glyph { character, pixels, bold };
                self.atlas.get_if_ready(key, || self.font.draw(character, size, bold))
            }
            Symbol::Emoji(emoji) => {
                pen += vec2((EMOJI_ADVANCE - EMOJI_SIZE) / 2.0, 0.05) * style.size;
                color = WHITE.with_alpha(color.a);
                let key = SpriteKey::Emoji { hash: xxh64(emoji.as_bytes(), 0), pixels };
                let draw = || self.font.draw_emoji(emoji, size * EMOJI_SIZE);
                self.font.has_emoji().then(|| self.atlas.get(key, draw))
            }
        };
        if let Some(sprite) = sprite {
            let corner = self.to_pixel(pen) + sprite.offset;
            self.quad(Rect { x: corner.x, y: corner.y, ..sprite.area }, sprite.area, color);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locale::Language;

    #[test]
    fn the_font_has_every_character_of_every_language() {
        let font = Canvas::new().font;
        for language in Language::all() {
            // The browser draws the page's notices with its own fonts.
            let lines =
                language.source().unwrap().lines().filter(|line| !line.starts_with("page-"));
            let characters = lines.flat_map(str::chars).filter(|it| !it.is_control());
            let missing: String = characters.filter(|&it| !font.has_glyph(it)).collect();
            assert_eq!(missing, "", "the font lacks these characters of {language:?}");
        }
    }

    #[test]
    fn a_label_wraps_where_chinese_follows_a_latin_word() {
        let (mut canvas, text) = (Canvas::new(), format!("房间 ROOM，{}", "方".repeat(30)));
        canvas.label(&text, Rect::new(0.0, 0.0, 200.0, 80.0), Style::sized(14.0));
        assert_eq!(canvas.written[0].text, text);
        assert!(canvas.written[0].rect.h > 28.0);
    }

    #[test]
    fn a_name_of_any_length_is_whole_in_two_lines() {
        let mut canvas = Canvas::new();
        for (length, letter) in
            (1..=16).flat_map(|length| ["i", "a", "W", "方"].map(|letter| (length, letter)))
        {
            canvas.written.clear();
            canvas.name(
                &letter.repeat(length),
                Rect::new(0.0, 0.0, 114.0, 30.0),
                Style::sized(16.0).bold(),
            );
            assert!(canvas.written.len() <= 2);
            assert_eq!(
                canvas.written.iter().map(|line| line.text.as_str()).collect::<String>(),
                letter.repeat(length)
            );
        }
    }

    #[test]
    fn lines_break_at_spaces_between_chinese_characters_and_inside_what_is_too_long() {
        let (canvas, style) = (Canvas::new(), Style::sized(10.0));
        assert_eq!(
            canvas.wrap("one two three\nfour", 42.0, 0.0, style),
            ["one two", "three", "four"]
        );
        assert_eq!(canvas.wrap("一二三四。五六", 41.0, 0.0, style), ["一二三", "四。五六"]);
        assert_eq!(canvas.wrap("🇩🇪🇫🇷", 1.0, 0.0, style), ["🇩🇪", "🇫🇷"]);
        let word = "w".repeat(50);
        let lines = canvas.wrap(&word, 40.0, 20.0, style);
        assert_eq!(lines.concat(), word);
        assert!(
            lines[0].len() < lines[1].len()
                && lines.iter().all(|line| canvas.width(line, style) <= 40.0)
        );
    }
}
