//! The screen that is shown while connecting to a room.

use crate::locale::Text;
use macroquad::input::KeyCode;
use macroquad::math::Rect;

use crate::app::navigation::Navigation;
use crate::app::paint::{Style, theme};
use crate::app::ui::{Button, Ui, inset};

/// Draws the screen. Once the server answers, `progress` is the number of players reached and their
/// total. After a long wait, `obstacle` says what is in the way.
pub(super) fn connecting(
    ui: &mut Ui<Navigation>,
    code: &str,
    progress: Option<(usize, usize)>,
    obstacle: Option<String>,
) {
    let stage = ui.canvas.stage();
    let top = ((stage.h - 320.0) * 0.6).min(240.0)
        * if obstacle.is_some() { ui.by_shape(1.0, 0.3) } else { 1.0 };
    let centred =
        |y, w: f32, h| Rect { y: top + y, h, ..inset(stage, ((stage.w - w) / 2.0).max(16.0), 0.0) };
    ui.canvas.text(
        &ui.strings.with(Text::ConnectingTitle, code),
        centred(0.0, stage.w, 50.0),
        Style::HEADING.centred(),
    );
    let (status, done) = match progress {
        None => (ui.tr(Text::ConnectingServer), 0.1),
        Some((reached, all)) => {
            let status = ui.strings.format(
                Text::ConnectingPlayers,
                &[("reached", reached.into()), ("all", all.into())],
            );
            (status, (reached as f32 + 1.0) / (all as f32 + 2.0))
        }
    };
    ui.canvas.text(&status, centred(54.0, stage.w, 30.0), Style::BODY.color(theme::DIM).centred());
    let bar = centred(96.0, 380.0, 10.0);
    ui.canvas.round(bar, 5.0, theme::RAISED);
    let glow = 0.75 + 0.25 * (ui.seconds() * 4.0).sin();
    ui.canvas.round(Rect { w: bar.w * done, ..bar }, 5.0, theme::ACCENT.with_alpha(glow));
    if let Some(obstacle) = obstacle {
        let style = Style::sized(ui.by_shape(17.0, 15.0)).centred();
        let text = ui.strings.with(Text::ConnectingStill, obstacle);
        ui.canvas.paragraph(&text, centred(190.0, 640.0, 0.0), style.color(theme::ACCENT));
    }
    let cancel = Button::new(Text::ButtonCancel).hotkey(KeyCode::Escape);
    ui.button(centred(126.0, 380.0, 50.0), cancel, Navigation::ToMenu);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::model::Model;
    use crate::app::screen::{Context, Screen};
    use crate::app::screens::test_bench::{TestBench, every_language_and_window};

    struct Waiting(Option<(usize, usize)>);

    impl Screen for Waiting {
        type Message = Navigation;

        fn update(&mut self, _: Navigation, _: &mut Context) {}

        fn view(&self, ui: &mut Ui<Navigation>, _: &Model) {
            let obstacle = ui.strings.format(Text::FailureNoRoute, &[("code", "WWWWWW".into())]);
            connecting(ui, "WWWWWW", self.0, Some(obstacle));
        }
    }

    #[test]
    fn the_wait_is_legible_in_every_language_wide_and_upright() {
        for shown_in in every_language_and_window() {
            for progress in [None, Some((14, 15))] {
                let bench = TestBench::showing(Waiting(progress), shown_in);
                assert!(bench.canvas().written.len() >= 4);
                bench.assert_legible();
            }
        }
    }
}
