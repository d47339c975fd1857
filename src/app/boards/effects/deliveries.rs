//! Attacks and items on their way from board to board.

use macroquad::math::{Rect, Vec2};

use crate::app::boards::layout::Layout;
use crate::app::paint::{Art, Style, theme};
use crate::app::ui::{Ui, inset};
use stackmates_sim::{Game, Payload, Seat, TRAVEL_FRAMES};

/// Draws the deliveries in flight. They come from the game's state and not from events, so a
/// rollback moves them and never repeats them.
pub fn draw_deliveries(ui: &mut Ui, layout: &Layout, game: &Game) {
    let has_trails = ui.has_motion();
    // Between two boards at the window's edge, the arc would leave it.
    let bounds = inset(ui.canvas.window(), 18.0, 18.0);
    let (least, most) = (bounds.point(), bounds.point() + bounds.size());
    for delivery in game.deliveries().iter().filter(|it| !it.payload.is_notice()) {
        let done =
            1.0 - delivery.lands_at.saturating_sub(game.clock()) as f32 / TRAVEL_FRAMES as f32;
        let is_friendly =
            game.board(delivery.from).is_some_and(|board| board.allies().contains(delivery.to));
        let mut routes = vec![(delivery.from, delivery.to)];
        routes.extend(
            matches!(delivery.payload, Payload::Swap(_)).then_some((delivery.to, delivery.from)),
        );
        for route in routes {
            let at = |done: f32| position(layout, route, done.max(0.0)).max(least).min(most);
            let color = delivery
                .payload
                .item()
                .map_or(if is_friendly { theme::HELP } else { theme::ACCENT }, |item| {
                    theme::item(item.kind)
                });
            for back in (1..=7u8).rev().map(f32::from).filter(|_| has_trails) {
                ui.canvas.art(
                    Art::Disc,
                    at(done - back * 0.03),
                    20.0 - 2.0 * back,
                    color.with_alpha(0.5 - back * 0.06),
                );
            }
            match (delivery.payload, delivery.payload.item()) {
                (_, Some(item)) => ui.item(item, at(done), 36.0, 1.0),
                (Payload::Rows(rows) | Payload::Help(rows), None) => {
                    let (centre, size) = (at(done), 26.0 + 2.0 * rows.min(10) as f32);
                    ui.canvas.art(Art::Disc, centre, size, color);
                    let label = Rect::new(centre.x - 20.0, centre.y - 20.0, 40.0, 40.0);
                    ui.canvas.text(
                        &rows.to_string(),
                        label,
                        Style::BODY.bold().color(theme::WELL).centred(),
                    );
                }
                _ => {}
            }
        }
    }
}

fn position(layout: &Layout, (from, to): (Seat, Seat), done: f32) -> Vec2 {
    let (from, to) = (layout.anchor(from), layout.anchor(to));
    from.lerp(to, done * done * (3.0 - 2.0 * done))
        + (to - from).perp() * -0.7 * done * (1.0 - done)
}
