//! How the sides stand in whatever decides the match: points, knock-outs, a race, or co-op's waves.

use macroquad::math::{Rect, vec2};
use stackmates_sim::{FPS, Frame, Game, GameMode, SeatSet, Team, WAVE_SECONDS};

use super::MatchView;
use crate::app::descriptions::rules::waves;
use crate::app::paint::{Art, Style, theme};
use crate::app::ui::{Ui, after, columns, rows};
use crate::locale::Text;

const LINE: f32 = 26.0;
const WAVE_SHOWN: Frame = 2 * FPS;
const NARROWEST_TOTAL: f32 = 74.0;

/// Returns how many totals there are, and how many fit side by side into `width`.
fn totals(view: MatchView, width: f32) -> (usize, usize) {
    let rules = view.game.rules();
    let count = match rules.mode {
        _ if view.is_solo() && (rules.mode != GameMode::Coop || rules.lives == 1) => 0,
        GameMode::Battle if rules.time_limit_s.is_none() => 0,
        GameMode::Coop => 3,
        _ => view.header.setup.sides().len(),
    };
    let narrowest = NARROWEST_TOTAL + if rules.mode == GameMode::Battle { 0.0 } else { 6.0 };
    (count, count.clamp(1, ((width / narrowest) as usize).max(1)))
}

/// Returns the height that the scoreboard needs at `width`, which is 0 if there is nothing to show.
pub fn height(view: MatchView, width: f32) -> f32 {
    let (count, across) = totals(view, width);
    count.div_ceil(across) as f32 * LINE
}

fn total(ui: &Ui, game: &Game, side: SeatSet) -> String {
    let (lines, goal) = game.race_of(side);
    match game.rules().mode {
        GameMode::Timed => ui.strings.with(Text::ScoreKnockOuts, game.knock_outs_of(side)),
        GameMode::Dig | GameMode::Lines => format!("{}/{goal}", lines.min(goal)),
        _ => game.score_of(side).to_string(),
    }
}

/// Draws the scoreboard from the top of `area`.
pub fn draw(ui: &mut Ui, area: Rect, view: MatchView) {
    let (game, (count, across), style) =
        (view.game, totals(view, area.w), Style::sized(16.0).bold());
    let first = Rect { x: area.x + 6.0, w: area.w - 8.0, h: LINE, ..area };
    let places = rows(first, LINE).flat_map(|row| columns(row, across)).take(count);
    let icon = |place: Rect| vec2(place.x + 9.0, place.center().y);
    if game.rules().mode == GameMode::Coop {
        let figures = [
            (Art::Heart, theme::HARM, game.team_lives().to_string()),
            (Art::Flag, theme::HELP, format!("{}/{}", game.wave(), waves(game.rules()))),
            (Art::Trophy, theme::ACCENT, game.team_score().to_string()),
        ];
        for (place, (art, color, text)) in places.zip(figures) {
            ui.canvas.art(art, icon(place), 16.0, color);
            ui.canvas.text(&text, after(place, 20.0), style);
        }
        return;
    }
    for (place, (team, seats)) in places.zip(view.header.setup.sides()) {
        // A side that is out cannot win, whatever its score.
        let is_out = seats.iter().all(|seat| view.is_surely_out(seat));
        let color = if is_out { theme::GREY } else { ui.palette.team(team) };
        let mut text = total(ui, game, seats);
        match seats.iter().next().filter(|_| team == Team::Free) {
            Some(seat) => ui.avatar(view.avatar(seat), icon(place), 18.0),
            None => {
                ui.canvas.art(Art::Emblem(team), icon(place), 14.0, color);
                if place.w >= 2.0 * NARROWEST_TOTAL {
                    text = format!("{}  {text}", ui.strings.team(team));
                }
            }
        }
        ui.canvas.text(&text, after(place, 20.0), style.color(color));
    }
}

/// Names a wave of co-op over `well` as it begins. The first begins with the countdown's last word.
pub(super) fn announce_wave(ui: &mut Ui, well: Rect, game: &Game) {
    let is_new = game.clock() % (WAVE_SECONDS * FPS) < WAVE_SHOWN && game.wave() > 1;
    if game.rules().mode == GameMode::Coop && is_new && game.outcome().is_none() {
        let (text, style) =
            (ui.strings.with(Text::CoopWave, game.wave()), Style::sized(24.0).bold());
        ui.pill(&text, vec2(well.center().x, well.y + well.h * 0.25), style.color(theme::HELP));
    }
}
