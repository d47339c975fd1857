//! What each item looks like when it lands, and while it lasts.

use crate::locale::Text;
use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use super::painter::EffectPainter;
use crate::app::boards::Grid;
use crate::app::item_looks::{Animation, Area, Particle, look};
use crate::app::paint::{Art, Style, pseudo_random, theme};
use crate::app::ui::Ui;
use crate::locale::Strings;
use stackmates_sim::{Board, Cell, Item, ItemKind, Landing, Pace};

/// Returns the text for an item that was blocked or had no effect, and otherwise `None`.
pub fn landing_text(strings: &Strings, landing: Landing) -> Option<String> {
    match landing {
        Landing::NoEffect => Some(strings.get(Text::LandingNoEffect)),
        Landing::Blocked => Some(strings.get(Text::LandingBlocked)),
        _ => None,
    }
}

/// Returns a particle's picture and colour. Some particles take `color`, which is the item's.
fn sprite_of(particle: Particle, color: Color) -> (Art, Color) {
    match particle {
        Particle::Rubble => (Art::Tile(Cell::GARBAGE), theme::DIM),
        Particle::Dust => (Art::Disc, theme::GREY),
        Particle::Spark => (Art::Spark, color),
        Particle::Bubble => (Art::Ring, color),
        Particle::Cross => (Art::Cross, color),
        Particle::ItemBadge => (Art::ItemBadge { helps: false }, color),
    }
}

fn part_of(well: Rect, area: Area) -> Rect {
    let stack = Rect { y: well.y + well.h * 0.65, h: well.h * 0.35, ..well };
    match area {
        Area::Well => well,
        Area::Stack => stack,
        Area::StackCentre => Rect { w: 0.0, h: 0.0, ..stack.offset(stack.size() / 2.0) },
        Area::Floor => Rect { y: well.bottom(), h: 0.0, ..well },
    }
}

impl EffectPainter<'_, '_> {
    pub(super) fn item(&mut self, kind: ItemKind) {
        let (well, color) = (self.grid.well, theme::item(kind));
        self.flash(well, color, 0.22);
        for &animation in look(kind).landing {
            match animation {
                Animation::Arrows { from, direction, color } => self.arrows(from, direction, color),
                Animation::Burst { particle, area, count, reach } => {
                    self.burst(sprite_of(particle, color), part_of(well, area), count, reach)
                }
                Animation::Shockwave => self.ring(
                    part_of(well, Area::Stack).center(),
                    self.unit() * 11.0,
                    theme::ACCENT,
                ),
                Animation::SweepUp => self.sweep_up(),
                Animation::Landslide => self.landslide(),
                Animation::FaultLines => self.fault_lines(),
                Animation::LargeIcon => self.large_icon(kind),
            }
        }
    }

    /// Names an item that has landed, and on a large board its `sender` too.
    pub(super) fn item_label(&mut self, item: Item, landing: Landing, sender: Option<&str>) {
        let (well, alpha) = (self.grid.well, self.fading() * 0.9);
        let centre = well.center() - vec2(0.0, self.rise());
        self.ui.item(item, centre, if self.is_large { 44.0 } else { 34.0 }, alpha);
        let text = landing_text(self.ui.strings, landing)
            .or(self.is_large.then(|| self.ui.strings.item(item)));
        let style = Style::sized(16.0).bold().color(theme::TEXT.with_alpha(alpha));
        if let Some(text) = &text {
            self.ui.pill(text, centre + vec2(0.0, 38.0), style);
        }
        if let Some(name) = sender.filter(|_| self.is_large) {
            self.ui.pill(
                &self.ui.strings.with(Text::HitFrom, name),
                centre + vec2(0.0, 64.0),
                style,
            );
        }
    }

    /// Says who has added or taken rows.
    pub(super) fn rows_label(&mut self, (text, color): (Text, Color), rows: u32, sender: &str) {
        let (well, style) =
            (self.grid.well, Style::sized(16.0).bold().color(color.with_alpha(self.fading())));
        let text = self.ui.strings.format(text, &[("rows", rows.into()), ("name", sender.into())]);
        self.ui.pill(&text, vec2(well.center().x, well.bottom() - 54.0 - self.rise()), style);
    }

    fn sweep_up(&mut self) {
        let (Some(done), well) = (self.motion(0.5), self.grid.well) else { return };
        let band = Rect { y: well.bottom() - well.h * done, h: well.h * done.min(0.3), ..well };
        self.ui.canvas.gradient(
            band,
            theme::TEXT.with_alpha(0.8 * (1.0 - done)),
            theme::HELP.with_alpha(0.0),
        );
    }

    fn landslide(&mut self) {
        let (Some(done), well) = (self.motion(0.5), self.grid.well) else { return };
        for lane in 0..10 {
            let tip = well.y + well.h * (0.4 + done * (0.6 + self.random(lane, 0))).min(1.0);
            let streak = Rect::new(
                well.x + lane as f32 * well.w / 10.0,
                tip - well.h * 0.3,
                well.w / 11.0,
                well.h * 0.3,
            );
            self.ui.canvas.gradient(
                streak,
                theme::HELP.with_alpha(0.0),
                theme::HELP.with_alpha(0.6 * (1.0 - done)),
            );
        }
    }

    fn fault_lines(&mut self) {
        let (Some(done), well) = (self.motion(0.7), self.grid.well) else { return };
        for line in 0..8 {
            let slide = 0.2 + 0.2 * (done * 20.0 + line as f32 * std::f32::consts::PI).sin();
            let fault = Rect::new(
                well.x + slide * well.w,
                well.bottom() - (line + 1) as f32 * well.h / 14.0,
                well.w * 0.6,
                3.0,
            );
            self.ui.canvas.fill(fault, theme::HARM.with_alpha(1.0 - done));
        }
    }

    fn large_icon(&mut self, kind: ItemKind) {
        let (Some(done), well) = (self.motion(0.6), self.grid.well) else { return };
        let size = well.size().min_element().min(180.0) * 0.8;
        self.ui.canvas.art(
            Art::Item(kind),
            well.center(),
            size,
            theme::item(kind).with_alpha(0.5 * (1.0 - done)),
        );
    }
}

/// Draws rain on a board that is sped up, and bubbles on one that is slowed.
pub fn lasting_items(ui: &mut Ui, grid: Grid, board: &Board) {
    let Some((pace, _)) = board.pace().filter(|_| ui.has_motion() && !board.is_out()) else {
        return;
    };
    let well = grid.well;
    for particle in 0..12 {
        let x = well.x + (0.05 + 0.9 * pseudo_random(particle, 0)) * well.w;
        let done = |speed: f32| {
            (pseudo_random(particle, 1) + ui.seconds() * speed * (1.0 + pseudo_random(particle, 2)))
                .fract()
        };
        match pace {
            Pace::Faster => {
                let streak = Rect::new(x, well.y + done(1.2) * well.h * 0.85, 2.0, well.h * 0.15);
                ui.canvas.gradient(
                    streak,
                    theme::HARM.with_alpha(0.0),
                    theme::HARM.with_alpha(0.45),
                );
            }
            Pace::Slower => {
                let at = vec2(x, well.bottom() - (0.02 + 0.96 * done(0.06)) * well.h);
                ui.canvas.sprite(Art::Disc, at, well.h / 45.0, 0.0, theme::HELP.with_alpha(0.25));
            }
        }
    }
}
