//! The viewer's coach: the review of the watched seat, and the buttons that lead from a replay to
//! practice.

use macroquad::input::KeyCode;
use macroquad::math::Rect;
use stackmates_coach::{Mistake, Review};
use stackmates_replay::Log;
use stackmates_sim::{Frame, Game, Seat};

use crate::app::boards::{Grid, draw_placement};
use crate::app::model::Model;
use crate::app::paint::{Art, Style, theme};
use crate::app::screens::fumen_copy::copy_label;
use crate::app::ui::{Button, FINGER, Ui, after, below, columns, foot, inset};
use crate::controls::Control;
use crate::locale::Text;
use crate::session::{Takeover, work_for_a_slice};

const GAP: f32 = 6.0;

#[derive(Clone)]
pub enum Message {
    /// Stops at the frame of a marked placement.
    Show(Frame),
    TakeOver,
    Copy,
}

/// The reviews of the seats that have been watched.
#[derive(Default)]
pub struct Coach([Option<Review>; Seat::COUNT]);

/// Where the coach's widgets go.
pub struct Places {
    previous: Rect,
    words: Rect,
    next: Rect,
    take_over: Rect,
    copy: Rect,
}

impl Places {
    pub const TWO_ROWS: f32 = 2.0 * FINGER + GAP;

    pub fn in_row(row: Rect) -> Self {
        let buttons = after(row, row.w - 440.0);
        Self::in_rows(Rect { w: row.w - buttons.w - 16.0, ..row }, buttons)
    }

    pub fn in_two_rows(area: Rect) -> Self {
        Self::in_rows(Rect { h: FINGER, ..area }, foot(area, FINGER))
    }

    /// Puts the words at the top of a narrow column.
    pub fn in_column(area: Rect) -> Self {
        let row =
            |from_foot: f32| Rect { h: FINGER, ..foot(area, from_foot * (FINGER + GAP) - GAP) };
        let arrows = Vec::from_iter(columns(row(3.0), 2));
        let words = Rect { h: row(3.0).y - area.y - GAP, ..area };
        Self { previous: arrows[0], words, next: arrows[1], take_over: row(2.0), copy: row(1.0) }
    }

    fn in_rows(marks: Rect, buttons: Rect) -> Self {
        let buttons = Vec::from_iter(columns(buttons, 2));
        Self {
            previous: Rect { w: marks.h, ..marks },
            words: inset(marks, marks.h + GAP, 0.0),
            next: after(marks, marks.w - marks.h),
            take_over: buttons[0],
            copy: buttons[1],
        }
    }
}

impl Coach {
    /// Reviews `seat` for a small part of this frame.
    pub fn work(&mut self, log: &Log, seat: Seat) {
        let review = self.0[seat.index()].get_or_insert_with(|| Review::new(log, seat));
        if review.mistakes().is_none() {
            work_for_a_slice(|| review.step(log));
            if let Some(mistakes) = review.mistakes() {
                // The system tests compare this line with what the command prints.
                tracing::info!(
                    "reviewed: {:?}",
                    Vec::from_iter(mistakes.iter().map(|it| [it.frame, it.cost]))
                );
            }
        }
    }

    /// Returns the marked placements of `seat`, or `None` until its review is finished.
    pub fn mistakes(&self, seat: Seat) -> Option<&[Mistake]> {
        self.0[seat.index()].as_ref()?.mistakes()
    }

    /// Outlines what the player and the bot chose, if `game` is at a marked placement.
    pub fn draw_choices(&self, ui: &mut Ui, grid: Grid, game: &Game, seat: Seat) {
        for mistake in
            self.mistakes(seat).unwrap_or_default().iter().filter(|it| it.frame == game.frame())
        {
            ui.canvas.fill(grid.well, theme::WELL.with_alpha(0.55));
            draw_placement(ui, grid, mistake.played, (theme::HARM, Art::Cross));
            draw_placement(ui, grid, mistake.best, (theme::HELP, Art::Check));
        }
    }

    /// `is_paused` is whether the replay stands still at `game`.
    pub fn view(
        &self,
        ui: &mut Ui<Message>,
        places: &Places,
        (log, game, seat): (&Log, &Game, Seat),
        (model, is_paused): (&Model, bool),
    ) {
        let mistakes = self.mistakes(seat).unwrap_or_default();
        let frames = || mistakes.iter().map(|mistake| mistake.frame);
        let previous = frames().rfind(|&it| it < game.frame()).or(frames().next_back());
        let next = frames().find(|&it| it > game.frame()).or(frames().next());
        for (place, art, key, frame) in [
            (places.previous, Art::Previous, KeyCode::B, previous),
            (places.next, Art::Next, KeyCode::N, next),
        ] {
            let button = Button::named(art)
                .art(art, if frame.is_some() { theme::HARM } else { theme::GREY });
            let message = Message::Show(frame.unwrap_or_default());
            ui.repeatable(|ui| {
                ui.button(place, button.unfocusable().enabled(frame.is_some()), message)
            });
            frame.inspect(|&frame| ui.on_key(key, Message::Show(frame)));
        }
        next.inspect(|&frame| ui.on_control(Control::Discard, Message::Show(frame)));

        ui.panel(places.words);
        let shown = mistakes.iter().position(|it| it.frame == game.frame() && is_paused);
        self.words(&mut ui.painter(), inset(places.words, 8.0, 1.0), (log, seat), shown);

        let button = Button::new(Text::CoachTry).hotkey(KeyCode::Enter).unfocusable();
        let button =
            button.lit(shown.map(|_| theme::ACCENT)).enabled(Takeover::is_possible(game, seat));
        ui.button(places.take_over, button, Message::TakeOver);
        let button = Button::new(Text::FumenCopy).label(copy_label(model)).hotkey(KeyCode::C);
        ui.button(places.copy, button.unfocusable(), Message::Copy);
    }

    fn words(&self, ui: &mut Ui, area: Rect, (log, seat): (&Log, Seat), shown: Option<usize>) {
        let style = Style::sized(16.0).centred();
        let Some(mistakes) = self.mistakes(seat) else {
            let percent = self.0[seat.index()].as_ref().map_or(0, |it| it.percent(log));
            let track = Rect { h: 6.0, ..foot(area, 12.0) };
            ui.canvas.label(&ui.tr(Text::CoachReviewing), Rect { h: area.h - 12.0, ..area }, style);
            ui.canvas.round(track, 3.0, theme::WELL);
            return ui.canvas.round(
                Rect { w: track.w * percent as f32 / 100.0, ..track },
                3.0,
                theme::ACCENT,
            );
        };
        let Some(index) = shown else {
            let text = match mistakes.len() {
                0 => ui.tr(Text::CoachNone),
                count => ui.strings.with(Text::CoachMarks, count),
            };
            return ui.canvas.label(&text, area, style);
        };
        let top = Rect { h: area.h / 2.0, ..area };
        let text = ui.strings.format(
            Text::CoachMark,
            &[
                ("number", (index + 1).into()),
                ("count", mistakes.len().into()),
                ("cost", mistakes[index].rows().into()),
            ],
        );
        ui.canvas.label(&text, top, style);
        let legend = [
            (Art::Cross, theme::HARM, Text::CoachPlayed),
            (Art::Check, theme::HELP, Text::CoachBest),
        ];
        for (place, (art, color, text)) in columns(below(area, top.h), 2).zip(legend) {
            let (text, style) = (ui.tr(text), Style::sized(15.0).color(color));
            let spare = (place.w - 16.0 - ui.canvas.width(&text, style)).max(0.0);
            let place = after(place, spare / 2.0);
            ui.canvas.art(art, Rect { w: 12.0, ..place }.center(), 12.0, color);
            ui.canvas.text(&text, after(place, 16.0), style);
        }
    }
}
