//! The boards of a match with their effects and sounds, for a match, a solo game and a replay alike.
//! They are drawn in layers, so that nothing hides a falling piece.

mod badges;
mod bench;
mod cards;
mod column;
mod effects;
mod feed;
mod grid;
mod items;
mod layout;
mod match_view;
pub mod scoreboard;
mod sidebars;
mod sounds;
mod thumbnails;
mod well;

use crate::locale::Text;
use std::time::Duration;

use macroquad::math::{Rect, Vec2, vec2};

use self::cards::Aim;
pub use self::cards::draw_queue;
pub use self::column::caption;
use self::effects::VisualEffects;
pub use self::effects::confetti;
pub use self::feed::EventFeed;
pub use self::grid::Grid;
pub use self::items::{how_to_earn_items, item_row};
use self::layout::CardKind;
pub use self::layout::{BOARDS, Card, Compact, HINTS, Layout, SIDE_PANEL};
pub use self::match_view::MatchView;
pub use self::sidebars::draw_shape;
pub use self::sounds::cues_for;
pub use self::well::{draw_board, draw_placement};
use super::paint::{Art, Style, theme};
use super::sound::Cue;
use super::ui::{Ui, inset};
use crate::session::MatchSnapshot;
use stackmates_sim::{Event, Happening, SeatSet};

/// The age in seconds given to a knock-out that was not seen, so that its board is already wiped.
const LONG_AGO: f32 = 60.0;
const ALARM_EVERY: Duration = Duration::from_millis(1600);

#[derive(Default)]
pub struct Boards {
    effects: VisualEffects,
    pub feed: EventFeed,
    alarm_at: Duration,
    /// Whether a board that is out keeps its stack, as in a replay, instead of being wiped.
    keeps_stacks: bool,
}

impl Boards {
    pub fn for_replay() -> Self {
        Self { keeps_stacks: true, ..Self::default() }
    }

    /// Starts the effects of `event`, and returns its sounds. Only the `audible` seats make sounds,
    /// except that any seat's knock-out is heard.
    pub fn add_event(&mut self, event: Event, audible: SeatSet, now: Duration) -> Vec<Cue> {
        self.effects.add(event, now);
        self.feed.add(event, now);
        let is_knock_out = matches!(event.what, Happening::Out | Happening::ToppedOut { .. });
        let is_heard = audible.contains(event.seat) || is_knock_out && !audible.is_empty();
        if is_heard { cues_for(event.what) } else { Vec::new() }
    }

    /// Returns the alarm, if one is due for a board at this computer that is near the top.
    pub fn alarm(&mut self, current: &MatchSnapshot, now: Duration) -> Option<Cue> {
        let mut boards = current.local_seats.iter().filter_map(|seat| current.board(seat));
        let is_in_danger = boards.any(|board| well::is_in_danger(board, current.game.rules()));
        (is_in_danger && current.game.outcome().is_none() && now >= self.alarm_at).then(|| {
            self.alarm_at = now + ALARM_EVERY;
            Cue::Danger
        })
    }

    pub fn draw(&self, ui: &mut Ui, layout: &Layout, view: MatchView) {
        let rules = view.game.rules();
        let boards = || layout.cards.iter().filter_map(|card| Some((card, view.board(card.seat)?)));
        let shake = |ui: &Ui, card: &Card| match ui.has_motion() {
            true => self.effects.shake(card.seat, ui.now()) * card.grid.cell,
            false => Vec2::ZERO,
        };
        let aims = Aim::all(view);
        for (card, board) in boards() {
            let aims: Vec<Aim> = aims.iter().copied().filter(|aim| aim.at == card.seat).collect();
            match card.kind {
                CardKind::Sidebars(bars) => sidebars::draw(ui, bars, view, board),
                CardKind::Queue(_) | CardKind::Plain => cards::card(ui, card, view, board, &aims),
                CardKind::Column { column, zoom } => column::draw(ui, column, zoom, view, board),
                CardKind::Thumbnail { zoom } => {
                    thumbnails::card(ui, card, zoom, view, board, &aims)
                }
            }
            let seconds_out = self.effects.seconds_out(card.seat, ui.now());
            let seconds_out = seconds_out
                .or(view.is_surely_out(card.seat).then_some(LONG_AGO))
                .filter(|_| board.is_out());
            ui.canvas.shift = shake(ui, card);
            let played = Card { grid: card.grid.sized_for(board), ..*card };
            well::draw_stack(
                ui,
                played.grid,
                board,
                (&board.own_rules(rules), view.game.clock()),
                seconds_out.filter(|_| !self.keeps_stacks),
            );
            if self.keeps_stacks && board.is_out() {
                ui.canvas.fill(card.grid.whole(), theme::WELL.with_alpha(0.45));
            }
            effects::lasting_items(ui, played.grid, board);
            self.effects.draw(ui, &played, view.header);
            ui.canvas.shift = Vec2::ZERO;
            match card.kind {
                CardKind::Sidebars(_) => {}
                CardKind::Queue(_) | CardKind::Plain => cards::marks(ui, card, board, &aims),
                CardKind::Column { zoom, .. } => column::marks(ui, card, zoom, board),
                CardKind::Thumbnail { zoom } => {
                    thumbnails::marks(ui, card, zoom, view, board, &aims)
                }
            }
            badges::draw(ui, card, view, board);
            match seconds_out.is_some() || view.away.contains(card.seat) || view.is_late(card.seat)
            {
                true => status(ui, card, view, seconds_out),
                false => bench::label(ui, card, view, board),
            }
        }
        for card in layout.cards.iter().filter(|card| card.is_large()) {
            scoreboard::announce_wave(ui, card.grid.well, view.game);
        }
        effects::draw_deliveries(ui, layout, view.game);
        for (card, board) in boards() {
            ui.canvas.shift = shake(ui, card);
            well::draw_piece(ui, card.grid.sized_for(board), board, &board.own_rules(rules));
        }
        ui.canvas.shift = Vec2::ZERO;
    }
}

/// Labels a board whose player is out, away or lagging.
fn status(ui: &mut Ui, card: &Card, view: MatchView, seconds_out: Option<f32>) {
    let is_small = matches!(card.kind, CardKind::Thumbnail { .. });
    let (well, style) = (card.grid.well, Style::sized(if is_small { 13.0 } else { 17.0 }).bold());
    if let Some(age) = seconds_out {
        let (alpha, size) =
            ((age * 3.0 - 4.0).clamp(0.0, 1.0), (well.w * 0.45).min(well.h * 0.4).min(96.0));
        let avatar = Art::Avatar(view.avatar(card.seat));
        ui.canvas.art(
            avatar,
            well.center() - vec2(0.0, size / 2.0),
            size,
            theme::GREY.with_alpha(alpha),
        );
        ui.pill(
            &ui.tr(Text::BoardOut),
            well.center() + vec2(0.0, 20.0),
            style.color(theme::HARM.with_alpha(alpha)),
        );
    } else if view.away.contains(card.seat) && is_small {
        ui.canvas.art(Art::Robot, well.center(), card.rect.w * 0.4, theme::ACCENT);
    } else if view.away.contains(card.seat) {
        ui.pill(
            &ui.tr(Text::BoardAway),
            vec2(well.center().x, well.y + well.h * 0.3),
            style.color(theme::ACCENT),
        );
    } else if view.is_late(card.seat) {
        ui.canvas.fill(well, theme::WELL.with_alpha(0.45));
        let place = vec2(well.center().x, well.y + well.h * 0.3);
        ui.pill(&ui.tr(Text::BoardLate), place, style.color(theme::ACCENT));
    }
}

/// Draws one step of a countdown over `well`. `left` runs from 1 to 0 while the step is shown.
pub fn draw_countdown(ui: &mut Ui, well: Rect, text: &str, left: f32) {
    let (color, size) =
        (theme::ACCENT.with_alpha((left * 3.0).min(1.0)), (well.w / 3.0).clamp(44.0, 84.0).round());
    if ui.has_motion() {
        let ring = size * (2.8 - left * left);
        ui.canvas.sprite(Art::Ring, well.center(), ring, 0.0, theme::ACCENT.with_alpha(left * 0.7));
    }
    ui.canvas.text(text, inset(well, -20.0, 0.0), Style::sized(size).bold().color(color).centred());
}
