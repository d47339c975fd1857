//! Text, fitted or wrapped, and drawn at the window's own resolution.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use unicode_segmentation::UnicodeSegmentation;

use super::atlas::Key;
use super::{Canvas, theme};

/// From the middle of a line to its baseline, in text sizes.
const BASELINE: f32 = 0.36;
const SMALLEST_SIZE: f32 = 13.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub color: Color,
    pub bold: bool,
    pub align: Align,
}

impl Style {
    /// Still 12 pixels high in a window of 960 by 540.
    pub const SMALL: Self = Self::sized(16.0).color(theme::DIM);
    pub const BODY: Self = Self::sized(19.0);
    pub const HEADING: Self = Self::sized(28.0).bold();

    pub const fn sized(size: f32) -> Self {
        Self { size, color: theme::TEXT, bold: false, align: Align::Left }
    }

    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub fn line_height(self) -> f32 {
        (self.size * 1.4).round()
    }
}

/// Chinese has no spaces, and breaks between any two characters, except before its punctuation.
fn may_break(before: &str, after: &str) -> bool {
    let is_wide = |grapheme| grapheme >= "\u{2e80}";
    (before == " " || is_wide(before) || is_wide(after)) && !" ，。、；：！？）」”".contains(after)
}

impl Canvas {
    #[cfg(target_family = "wasm")]
    pub fn replace_font(&mut self, file: &'static [u8]) {
        (self.font, self.atlas) = (super::font::Font::from_file(file), Default::default());
    }

    pub fn width(&self, text: &str, style: Style) -> f32 {
        text.chars().map(|character| self.font.advance(character, style)).sum()
    }

    /// One line, centred in the height of `rect`. It shrinks a little to fit, and is then cut short.
    /// Returns the width drawn.
    pub fn text(&mut self, text: &str, rect: Rect, mut style: Style) -> f32 {
        let (natural, mut shortened) = (self.width(text, style), String::new());
        if natural > rect.w + 0.5 {
            let smallest = (style.size * 0.7).round().max(SMALLEST_SIZE).min(style.size);
            style.size = (style.size * rect.w / natural).floor().max(smallest);
            if self.width(text, style) > rect.w + 0.5 {
                let end = self.fitting(text, rect.w - self.width("…", style), style);
                shortened = format!("{}…", &text[..end]);
            }
        }
        let text = if shortened.is_empty() { text } else { &shortened };
        let width = self.width(text, style);
        let left = match style.align {
            Align::Left => rect.x,
            Align::Centre => rect.x + (rect.w - width) / 2.0,
            Align::Right => rect.right() - width,
        };
        #[cfg(test)]
        self.written.push((
            text.into(),
            Rect::new(left, rect.center().y - style.size / 2.0, width, style.size),
            shortened.is_empty(),
        ));
        let mut pen = vec2(left, rect.center().y + style.size * BASELINE);
        for character in text.chars() {
            self.glyph(character, pen, style);
            pen.x += self.font.advance(character, style);
        }
        width
    }

    /// The same for a name, which takes more lines before it gets hard to read, if `rect` has the height.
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
        let top = rect.center().y - lines.len() as f32 * step / 2.0;
        let rows = (0..).map(|row| Rect { y: top + row as f32 * step, h: step, ..rect });
        lines
            .into_iter()
            .zip(rows)
            .map(|(line, row)| self.text(line, row, small))
            .fold(0.0, f32::max)
    }

    /// As many lines as it takes, from the top of `rect`. Returns their height.
    pub fn paragraph(&mut self, text: &str, rect: Rect, style: Style) -> f32 {
        let mut line = Rect { h: style.line_height(), ..rect };
        for text in self.wrap(text, rect.w, 0.0, style) {
            self.text(text, line, style);
            line.y += line.h;
        }
        line.y - rect.y
    }

    /// The first line is shorter by `indent`.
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
            let mut end = self.fitting(line, room, style);
            if end < line.len() {
                let pairs = line.graphemes(true).zip(line.grapheme_indices(true).skip(1));
                let breaks =
                    pairs.filter(|&(before, (at, after))| at <= end && may_break(before, after));
                end = breaks.last().map_or(end.max(first.len()), |(_, (at, _))| at);
            }
            lines.push(text[..end].trim_end());
            text = text[end..].trim_start();
        }
        lines
    }

    /// Lines that break anywhere.
    fn split<'a>(&self, mut text: &'a str, width: f32, style: Style) -> Vec<&'a str> {
        let line = || {
            let end = self.fitting(text, width, style).max(text.graphemes(true).next()?.len());
            let (line, rest) = text.split_at(end);
            text = rest;
            Some(line)
        };
        std::iter::from_fn(line).collect()
    }

    #[cfg(test)]
    pub fn has_glyph(&self, character: char) -> bool {
        self.font.has_glyph(character)
    }

    /// How many bytes of `text` fit into `width`, in whole graphemes.
    pub fn fitting(&self, text: &str, mut width: f32, style: Style) -> usize {
        let overflows = |&(_, grapheme): &(usize, &str)| {
            width -= self.width(grapheme, style);
            width < 0.0
        };
        text.grapheme_indices(true).find(overflows).map_or(text.len(), |(at, _)| at)
    }

    fn glyph(&mut self, character: char, pen: Vec2, Style { size, color, bold, .. }: Style) {
        let size = size * self.scale;
        let key = Key::Glyph { character, pixels: (size * 4.0) as u16, bold };
        let sprite = self.atlas.get(key, || self.font.draw(character, size, bold));
        let corner = self.to_pixel(pen) + sprite.offset;
        self.quad(Rect { x: corner.x, y: corner.y, ..sprite.area }, sprite.area, color);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
                canvas.written.iter().map(|line| line.0.as_str()).collect::<String>(),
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
