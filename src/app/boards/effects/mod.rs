//! Purely visual effects. Each is a stateless function of its event and its age, and is drawn under
//! the falling piece.

mod clears;
mod confetti;
mod deliveries;
mod items;
mod painter;
mod particles;

use crate::app::item_looks::{Shake, look};
use crate::locale::Text;
use std::collections::VecDeque;
use std::time::Duration;

pub use confetti::confetti;
pub use deliveries::draw_deliveries;
pub use items::{landing_text, lasting_items};
use macroquad::math::{Vec2, vec2};

use self::painter::{EffectPainter, LIFETIME};
use super::Card;
use crate::app::paint::{Style, theme};
use crate::app::ui::Ui;
use stackmates_replay::Header;
use stackmates_sim::{Event, Happening, ItemKind, Landing, Seat};

const MOST_SHOWN: usize = 64;

struct VisualEffect {
    event: Event,
    since: Duration,
    /// Makes the effect's particles differ from those of other effects.
    seed: u32,
}

#[derive(Default)]
pub struct VisualEffects {
    /// Oldest first.
    recent: VecDeque<VisualEffect>,
    count: u32,
    out_since: [Option<Duration>; Seat::COUNT],
}

impl VisualEffects {
    pub fn add(&mut self, event: Event, now: Duration) {
        use Happening::{
            AttackLanded, Helped, ItemKept, ItemLanded, Locked, Out, Rose, SwapReturned,
        };
        while self.recent.pop_front_if(|effect| now >= effect.since + LIFETIME).is_some() {}
        match event.what {
            Out => self.out_since[event.seat.index()] = Some(now),
            AttackLanded { rows: 1.., .. }
            | Helped { .. }
            | Locked { .. }
            | ItemKept(_)
            | ItemLanded { .. }
            | SwapReturned
            | Rose(_) => {
                self.count = self.count.wrapping_add(1);
                self.recent.push_back(VisualEffect {
                    event,
                    since: now,
                    seed: self.count.wrapping_mul(1000),
                });
            }
            _ => {}
        }
        self.recent.drain(..self.recent.len().saturating_sub(MOST_SHOWN));
    }

    /// Returns the seconds since `seat` was seen to go out.
    pub fn seconds_out(&self, seat: Seat, now: Duration) -> Option<f32> {
        self.out_since[seat.index()].map(|since| (now - since).as_secs_f32())
    }

    /// Returns how far drops, garbage and items currently displace the board of `seat`, in cells.
    pub fn shake(&self, seat: Seat, now: Duration) -> Vec2 {
        let shakes = self.on(seat, now).map(|(effect, age)| {
            let (knock, rattle) = ((-age * 16.0).exp(), (age * 55.0).sin() * (-age * 6.0).exp());
            match effect.event.what {
                Happening::Locked { dropped_rows: Some(_), clear, .. } => {
                    vec2(0.0, (0.08 + 0.05 * f32::from(clear.lines)) * knock)
                }
                Happening::Rose(rows) => vec2(0.0, -0.06 * (rows + 2).min(6) as f32 * knock),
                Happening::ItemLanded { item, landing: Landing::Worked, .. } => {
                    match look(item.kind).shake {
                        Shake::None => Vec2::ZERO,
                        Shake::Knock(push) => push * knock,
                        Shake::Rattle(reach) => reach * rattle,
                    }
                }
                _ => Vec2::ZERO,
            }
        });
        shakes.sum::<Vec2>().clamp_length_max(0.3)
    }

    pub fn draw(&self, ui: &mut Ui, card: &Card, header: &Header) {
        let (seat, grid, is_large) = (card.seat, card.grid, card.is_large());
        let newest = |picks: fn(&Happening) -> bool| {
            self.on(seat, ui.now())
                .filter(|(effect, _)| picks(&effect.event.what))
                .last()
                .map(|(effect, _)| effect.seed)
        };
        // Only the newest text of each kind is shown, so that texts never overlap.
        let newest_callout = newest(
            |what| matches!(what, Happening::Locked { clear, .. } if clears::has_callout(*clear)),
        );
        let newest_label =
            newest(|what| matches!(what, Happening::ItemLanded { .. } | Happening::ItemKept(_)));
        let newest_attack = newest(|what| {
            matches!(what, Happening::AttackLanded { .. } | Happening::Helped { .. })
        });
        for (&VisualEffect { event, seed, .. }, age) in self.on(seat, ui.now()) {
            let mut painter = EffectPainter { ui, grid, age, seed, is_large };
            match event.what {
                Happening::Locked { piece, dropped_rows, cleared_rows, clear, .. } => {
                    painter.lock(piece, dropped_rows.unwrap_or(0), cleared_rows, clear);
                    if newest_callout == Some(seed) && is_large {
                        painter.callout(clear);
                    }
                }
                Happening::Rose(rows) => {
                    painter.flash(grid.rows(0, rows as usize), theme::HARM, 0.6)
                }
                Happening::AttackLanded { from, rows, .. }
                    if is_large && newest_attack == Some(seed) =>
                {
                    painter.rows_label((Text::HitRows, theme::HARM), rows, header.name(from))
                }
                Happening::Helped { by, rows, .. } => {
                    painter.flash(grid.rows(0, rows as usize), theme::HELP, 0.6);
                    if is_large && newest_attack == Some(seed) && by != seat {
                        painter.rows_label((Text::HitHelp, theme::HELP), rows, header.name(by));
                    }
                }
                Happening::SwapReturned => painter.item(ItemKind::Swap),
                Happening::ItemLanded { item, from, landing, .. } => {
                    match landing {
                        Landing::Worked => painter.item(item.kind),
                        Landing::Blocked => {
                            painter.ring(grid.well.center(), grid.well.w * 0.9, theme::HELP)
                        }
                        _ => {}
                    }
                    if newest_label == Some(seed) {
                        painter.item_label(
                            item,
                            landing,
                            (from != seat).then(|| header.name(from)),
                        );
                    }
                }
                Happening::ItemKept(_) if is_large && newest_label == Some(seed) => {
                    let style = Style::sized(16.0).color(theme::TEXT.with_alpha(painter.fading()));
                    ui.pill(
                        &ui.tr(Text::ItemsKept),
                        vec2(grid.well.center().x, grid.well.bottom() - 24.0),
                        style,
                    );
                }
                _ => {}
            }
        }
    }

    /// Returns the running effects on the board of `seat`, each with its age in seconds.
    fn on(&self, seat: Seat, now: Duration) -> impl Iterator<Item = (&VisualEffect, f32)> {
        let alive = self
            .recent
            .iter()
            .filter(move |effect| effect.event.seat == seat && now < effect.since + LIFETIME);
        alive.map(move |effect| (effect, (now - effect.since).as_secs_f32()))
    }
}
