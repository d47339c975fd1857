//! Small things that several screens show: items, teams, avatars and words on a pill.

use macroquad::math::{Rect, Vec2, vec2};

use super::Ui;
use crate::app::paint::{Art, Style, theme};
use stackmates_sim::{Item, Team};

impl<M: 'static> Ui<'_, M> {
    pub fn avatar(&mut self, number: u8, centre: Vec2, size: f32) {
        self.canvas.art(Art::Avatar(number), centre, size, theme::avatar(number));
    }

    /// Draws text on a dark pill, so that it is legible over anything.
    pub fn pill(&mut self, text: &str, centre: Vec2, style: Style) {
        let size = vec2(self.canvas.width(text, style) + style.size, style.size * 1.5);
        let rect = Rect::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y);
        self.canvas.round(rect, size.y / 2.0, theme::WELL.with_alpha(0.8 * style.color.a));
        self.canvas.text(text, rect, style.centred());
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

    /// Draws the team's emblem, and as much of its name as fits, from the left of `rect`, and returns their width.
    pub fn team_label(&mut self, team: Team, rect: Rect, style: Style) -> f32 {
        self.canvas.art(
            Art::Emblem(team),
            vec2(rect.x + style.size / 2.0, rect.center().y),
            style.size,
            self.palette.team(team),
        );
        let indent = style.size * 1.35;
        let fits = |name: &String| {
            self.canvas.width(name, Style { size: style.size.min(14.0), ..style })
                <= rect.w - indent
        };
        let names = [self.strings.team(team), self.strings.short_team(team)];
        let letter = || if team == Team::Free { String::new() } else { team.name().into() };
        let name = names.into_iter().find(fits).unwrap_or_else(letter);
        indent
            + self.canvas.text(
                &name,
                super::after(rect, indent),
                style.color(self.palette.team(team)),
            )
    }
}
