//! The screen that is shown when the player has quit but the game still serves rooms for friends.

use crate::locale::Text;
use std::time::Duration;

use macroquad::math::Rect;

use super::backdrop::{Mood, backdrop};
use crate::app::model::Model;
use crate::app::navigation::Navigation;
use crate::app::paint::{Style, theme};
use crate::app::screen::{Context, Screen};
use crate::app::ui::{Button, Ui, below, columns};

/// How long the rooms must be empty before the game closes. A phone that reloads is away for some
/// seconds.
const GRACE: Duration = Duration::from_secs(20);
const WIDTH: f32 = 660.0;

pub struct Serving {
    last_seen_at: Duration,
}

impl Serving {
    pub fn new(now: Duration) -> Self {
        Self { last_seen_at: now }
    }

    fn time_left(&self, now: Duration) -> Duration {
        (self.last_seen_at + GRACE).saturating_sub(now)
    }
}

impl Screen for Serving {
    type Message = Navigation;

    fn update(&mut self, navigation: Navigation, cx: &mut Context) {
        cx.navigate(navigation);
    }

    fn tick(&mut self, cx: &mut Context) {
        if cx.model.server.peers > 0 {
            self.last_seen_at = cx.now();
        }
        if self.time_left(cx.now()).is_zero() {
            cx.navigate(Navigation::Quit);
        }
    }

    fn view(&self, ui: &mut Ui<Navigation>, model: &Model) {
        let (friends, time_left) = (model.server.peers, self.time_left(ui.now()));
        let status = match friends {
            0 => ui.strings.with(Text::ServingNobody, time_left.as_secs() + 1),
            _ => ui.strings.with(Text::ServingFriends, friends),
        };
        backdrop(&mut ui.painter(), Mood::Quiet);
        let about = ui.tr(Text::ServingAbout);
        let about_height = ui.canvas.paragraph_height(&about, ui.dialog_room(WIDTH), Style::BODY);
        let inside = ui.dialog(WIDTH, 212.0 + about_height, &ui.tr(Text::ServingTitle));
        let (body, footer) = ui.body_and_footer(inside);
        ui.scroll("text", body, |ui, area| {
            ui.canvas.label(&status, Rect { h: 40.0, ..area }, Style::BODY.color(theme::ACCENT));
            area.y + 40.0 + ui.canvas.paragraph(&about, below(area, 40.0), Style::BODY)
        });
        let places = Vec::from_iter(columns(footer, 2));
        ui.button(places[0], Button::new(Text::ServingMenu).main(), Navigation::ToMenu);
        ui.button(places[1], Button::new(Text::ServingClose), Navigation::Quit);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::screens::test_bench::TestBench;

    #[test]
    fn the_game_closes_only_once_the_last_friend_has_been_gone_for_a_while() {
        let mut bench = TestBench::new(Serving::new(Duration::ZERO));
        bench.model.server.peers = 1;
        bench.wait(3 * GRACE);
        bench.model.server.peers = 0;
        bench.wait(GRACE / 2);
        assert!(bench.requests.navigations.is_empty());
        bench.wait(GRACE / 2);
        assert!(matches!(bench.requests.navigations[..], [Navigation::Quit]));
    }
}
