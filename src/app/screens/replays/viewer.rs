//! Plays a recorded match, at any speed and from any frame.

use std::time::Duration;

use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::Rect;

use super::timeline::timeline;
use crate::app::boards::{BOARDS, Boards, HINTS, Layout, SIDE_PANEL, Show};
use crate::app::paint::{Art, Style, theme};
use crate::app::screens::backdrop::{Mood, backdrop};
use crate::app::screens::chat_log::draw_lines;
use crate::app::screens::plots::plots;
use crate::app::screens::results::headline;
use crate::app::sound::Tune;
use crate::app::strings::{clock_time, exact_time};
use crate::app::ui::{Ui, after, cycled, inset};
use crate::replay::Tape;
use crate::room::{Line, Said};
use crate::sim::{FPS, Frame, Game, Seat, SeatSet};
use crate::store::Control;

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const USUAL_SPEED: usize = 2;
const LEAP: i32 = 5 * FPS as i32;
/// After a seek, the feed tells of this many frames before it.
const FEED_MEMORY: Frame = 30 * FPS;
const BAR: Rect = Rect { y: 632.0, h: 44.0, ..HINTS };

pub struct Viewer {
    tape: Tape,
    /// Each with its frame.
    chat: Vec<(Frame, Line)>,
    game: Game,
    boards: Boards,
    watched: Seat,
    speed: usize,
    is_paused: bool,
    /// The part of a frame that is due.
    owed: f32,
    shown_at: Option<Duration>,
}

impl Viewer {
    pub fn new(tape: Tape) -> Self {
        tracing::info!("showing a replay");
        let (game, header) = (tape.seek(0), tape.log.header());
        let chat = tape.remarks.iter().cloned().map(|remark| {
            let speaker = game
                .boards()
                .iter()
                .find(|board| header.name(board.seat()) == remark.name.as_str());
            let (team, team_only) = (speaker.map(|board| board.team()), remark.team_only);
            (
                remark.frame.min(tape.log.frames()),
                Line::Said(Said { name: remark.name, team, text: remark.text, team_only }),
            )
        });
        let (chat, watched) = (chat.collect(), game.boards()[0].seat());
        let (boards, is_paused, owed, shown_at) = Default::default();
        Self { tape, chat, game, boards, watched, speed: USUAL_SPEED, is_paused, owed, shown_at }
    }

    /// Says whether it stays open.
    pub fn frame(&mut self, ui: &mut Ui) -> bool {
        ui.canvas.cover(None);
        backdrop(ui, Mood::Quiet);
        let is_left = self.bar(ui);
        self.run(ui);
        let (area, sides) =
            (Rect { h: BAR.y - 20.0, ..BOARDS }, self.tape.log.header().setup.sides());
        let layout =
            Layout::around(area, self.game.rules(), &sides, self.watched, ui.canvas.pixel());
        self.boards.draw(ui, &layout, Show::recorded(&self.tape.log, &self.game));
        if self.is_over() {
            let (text, color) = headline(ui, &self.tape.log);
            let well = layout.cards[0].grid.well;
            ui.pill(
                &text,
                macroquad::math::vec2(well.center().x, well.y + 40.0),
                Style::sized(24.0).bold().color(color),
            );
        }
        self.side_panel(ui);
        self.pick_board(ui, &layout);
        use KeyCode::{Down, Escape, Left, PageDown, PageUp, Right, Space, Up};
        let hints = vec![
            (ui.menu_caps(&[Space]), "control-pause"),
            (ui.menu_caps(&[Left, Right]), "viewer-leap"),
            (ui.menu_caps(&[Up, Down]), "viewer-speed"),
            (ui.menu_caps(&[PageUp, PageDown]), "viewer-step"),
            ([ui.caps(&[Control::AimNext]), ui.seat_caps()].concat(), "hint-watch"),
            (ui.menu_caps(&[Escape]), "button-back"),
        ];
        ui.key_hints(hints, HINTS);
        !is_left
    }

    fn is_over(&self) -> bool {
        self.game.frame() == self.tape.log.frames()
    }

    fn run(&mut self, ui: &mut Ui) {
        // Time in which the viewer was covered does not count.
        let elapsed =
            (ui.now - self.shown_at.replace(ui.now).unwrap_or(ui.now)).as_secs_f32().min(0.1);
        let is_playing = !self.is_paused && !self.is_over();
        ui.requests.is_in_play = is_playing;
        ui.requests.tune = is_playing.then_some(Tune::Match);
        self.owed += if is_playing { elapsed * FPS as f32 * SPEEDS[self.speed] } else { 0.0 };
        while self.owed >= 1.0 {
            self.owed -= 1.0;
            self.step(ui);
        }
    }

    fn step(&mut self, ui: &mut Ui) {
        let loud: SeatSet =
            Some(self.watched).filter(|_| SPEEDS[self.speed] <= 2.0).into_iter().collect();
        self.tape.step(&mut self.game, |event| self.boards.hear(event, loud, ui));
    }

    fn seek(&mut self, frame: Frame) {
        let frame = frame.min(self.tape.log.frames());
        (self.game, self.boards) =
            (self.tape.seek(frame.saturating_sub(FEED_MEMORY)), Boards::default());
        while self.game.frame() < frame {
            self.tape.step(&mut self.game, |event| self.boards.feed.add(event));
        }
    }

    /// The controls and the timeline. Says whether the player leaves.
    fn bar(&mut self, ui: &mut Ui) -> bool {
        use KeyCode::*;
        let control = |ui: &mut Ui, x: f32, art: Art, keys: &[KeyCode]| {
            let by_key = keys.iter().any(|&key| {
                if art == Art::Cross || key == Space {
                    ui.pressed(key)
                } else {
                    ui.pressed_or_held(key)
                }
            });
            ui.icon_button(Rect { x: BAR.x + x, w: 40.0, ..inset(BAR, 0.0, 2.0) }, art) || by_key
        };
        let (frame, is_still) = (self.game.frame(), self.is_paused || self.is_over());
        if control(ui, 0.0, Art::Previous, &[PageUp, Comma]) {
            self.is_paused = true;
            self.seek(frame.saturating_sub(1));
        }
        if control(ui, 44.0, if is_still { Art::Play } else { Art::Pause }, &[Space]) {
            self.is_over().then(|| self.seek(0));
            self.is_paused = !is_still;
        }
        if control(ui, 88.0, Art::Next, &[PageDown, Period]) {
            self.is_paused = true;
            self.step(ui);
        }
        let change = isize::from(control(ui, 246.0, Art::Plus, &[Up]))
            - isize::from(control(ui, 144.0, Art::Minus, &[Down]));
        self.speed = self.speed.saturating_add_signed(change).min(SPEEDS.len() - 1);
        let speed = Rect { w: 62.0, ..after(BAR, 184.0) };
        ui.canvas.text(
            &format!("{}×", SPEEDS[self.speed]),
            speed,
            Style::BODY.color(theme::ACCENT).centred(),
        );

        let leap = i32::from(ui.pressed_or_held(Right)) - i32::from(ui.pressed_or_held(Left));
        let by_key = (leap != 0)
            .then(|| frame.saturating_add_signed(leap * LEAP))
            .or(ui.pressed(Home).then_some(0));
        let track = Rect { w: BAR.w - 500.0, ..after(BAR, 296.0) };
        let wanted = timeline(ui, track, &self.tape, frame)
            .or(by_key)
            .or(ui.pressed(End).then_some(Frame::MAX));
        wanted.into_iter().for_each(|frame| self.seek(frame));
        let time =
            format!("{} / {}", exact_time(self.game.frame()), clock_time(self.tape.log.frames()));
        ui.canvas.text(
            &time,
            Rect { x: track.right() + 14.0, w: 144.0, ..BAR },
            Style::sized(17.0),
        );
        control(ui, BAR.w - 40.0, Art::Cross, &[Escape])
    }

    fn pick_board(&mut self, ui: &mut Ui, layout: &Layout) {
        let seats: Vec<Seat> = self.game.boards().iter().map(|board| board.seat()).collect();
        let step = i32::from(ui.asked_for(Control::AimNext))
            - i32::from(ui.asked_for(Control::AimPrevious));
        let picked = layout.cards.iter().find(|card| {
            ui.clicked(MouseButton::Left, card.rect)
                || ui.asked_for(Control::UseOn(card.seat.number()))
        });
        self.watched = picked.map_or(cycled(&seats, self.watched, step), |card| card.seat);
    }

    fn side_panel(&self, ui: &mut Ui) {
        let part = |y: f32, h: f32| Rect { y: SIDE_PANEL.y + y, h, ..SIDE_PANEL };
        plots(ui, [part(0.0, 126.0), part(134.0, 126.0)], &self.tape, Some(self.game.frame()));
        let (show, rest) = (Show::recorded(&self.tape.log, &self.game), part(268.0, 344.0));
        if show.is_solo() {
            return;
        }
        let feed = if self.chat.is_empty() { rest } else { Rect { h: 137.0, ..rest } };
        self.boards.feed.draw(ui, feed, show);
        if !self.chat.is_empty() {
            let panel = part(413.0, 199.0);
            ui.panel(panel);
            let said = &self.chat[..self.chat.partition_point(|line| line.0 <= self.game.frame())];
            draw_lines(ui, inset(panel, 12.0, 10.0), said.iter().map(|line| &line.1), 0);
        }
    }
}
