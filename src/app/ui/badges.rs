//! Small things that several screens show: key caps, items and teams.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::Ui;
use crate::app::paint::{Art, Style, theme};
use crate::sim::{Item, Team};

const CAP: Style = Style::sized(14.0).bold().centred();
const CAP_HEIGHT: f32 = 22.0;

/// The names of some keys, and the message that says what they do.
pub type KeyHint = (&'static [&'static str], &'static str);

impl Ui {
    pub fn key_cap_width(&self, name: &str) -> f32 {
        (self.canvas.width(name, CAP) + 10.0).max(CAP_HEIGHT)
    }

    /// `at` is the middle of its left edge.
    pub fn key_cap(&mut self, name: &str, at: Vec2, ink: Color) {
        let rect = Rect::new(at.x, at.y - CAP_HEIGHT / 2.0, self.key_cap_width(name), CAP_HEIGHT);
        self.canvas.round(rect, 5.0, ink.with_alpha(0.18));
        self.canvas.text(name, rect, CAP.color(ink));
    }

    /// Returns their width.
    pub fn key_caps(&mut self, names: &[&str], at: Vec2) -> f32 {
        names.iter().fold(0.0, |width, name| {
            self.key_cap(name, at + vec2(width, 0.0), theme::TEXT);
            width + self.key_cap_width(name) + 3.0
        })
    }

    /// A row of hints, centred in `rect`.
    pub fn key_hints(&mut self, hints: &[KeyHint], rect: Rect) {
        let labels: Vec<_> = hints.iter().map(|hint| self.tr(hint.1)).collect();
        let caps: f32 =
            hints.iter().flat_map(|hint| hint.0).map(|name| self.key_cap_width(name) + 3.0).sum();
        let used = caps
            + labels.iter().map(|label| self.canvas.width(label, Style::SMALL) + 2.0).sum::<f32>();
        let gap = ((rect.w - used) / hints.len() as f32).clamp(0.0, 24.0);
        let mut x = rect.x + (rect.w - used - gap * (hints.len() - 1) as f32) / 2.0;
        for (hint, label) in hints.iter().zip(labels) {
            x += self.key_caps(hint.0, vec2(x, rect.center().y)) + 2.0;
            x += self.canvas.text(&label, Rect { x, ..rect }, Style::SMALL) + gap;
        }
    }

    pub fn item(&mut self, item: Item, centre: Vec2, size: f32, alpha: f32) {
        let badge = Art::ItemBadge { helps: item.kind.helps() };
        self.canvas.art(badge, centre, size, theme::item(item.kind).with_alpha(alpha));
        self.canvas.art(Art::Item(item.kind), centre, size * 0.68, theme::WELL.with_alpha(alpha));
        if item.rows > 0 && size >= 26.0 {
            let (corner, style) = (centre + size * 0.38, Style::sized(13.0).bold().centred());
            self.canvas.art(Art::Disc, corner, 16.0, theme::WELL.with_alpha(alpha));
            let number = Rect::new(corner.x - 8.0, corner.y - 8.0, 16.0, 16.0);
            self.canvas.text(
                &item.rows.to_string(),
                number,
                style.color(theme::TEXT.with_alpha(alpha)),
            );
        }
    }

    /// The team's emblem and name, from the left of `rect`. Returns their width.
    pub fn team_label(&mut self, team: Team, rect: Rect, style: Style) -> f32 {
        self.canvas.art(
            Art::Emblem(team),
            vec2(rect.x + style.size / 2.0, rect.center().y),
            style.size,
            theme::team(team),
        );
        let indent = style.size * 1.35;
        indent
            + self.canvas.text(
                &self.strings.team(team),
                super::after(rect, indent),
                style.color(theme::team(team)),
            )
    }
}
