//! Plays a recorded match, at any speed and from any frame.

use crate::locale::Text;
use std::time::Duration;

use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};

use super::bar::Bar;
use super::coach::{self, Coach};
use super::timeline::timeline;
use crate::app::boards::{
    BOARDS, Boards, HINTS, Layout, MatchView, SIDE_PANEL, caption, scoreboard,
};
use crate::app::input::Device;
use crate::app::model::Model;
use crate::app::navigation::Navigation;
use crate::app::paint::{Art, Style, theme};
use crate::app::screen::{Activity, Context, Screen};
use crate::app::screens::backdrop::{Mood, backdrop};
use crate::app::screens::chat_log::{draw_lines, draw_strip};
use crate::app::screens::fumen_copy::copy_fumen;
use crate::app::screens::headline::headline;
use crate::app::screens::plots::plots;
use crate::app::screens::touch::TouchLayout;
use crate::app::sound::Tune;
use crate::app::times::{clock_time, exact_time};
use crate::app::ui::{Ui, below, cycled, foot, inset};
use crate::controls::Control;
use crate::session::{Takeover, fumen_of};
use stackmates_replay::SeekableReplay;
use stackmates_room::{ChatMessage, Line};
use stackmates_sim::{FPS, Frame, Game, Seat, SeatSet};

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const USUAL_SPEED: usize = 2;
const LEAP: i32 = 5 * FPS as i32;
/// After a seek, the feed shows the events of this many frames before it.
const FEED_MEMORY: Frame = 30 * FPS;
/// On a compact stage, a line of chat replaces the feed for this many frames.
const CHAT_SHOWN: Frame = 6 * FPS;

const COACH_ROW: Rect = Rect { y: Bar::WIDE_TOP - 48.0, h: 44.0, ..BOARDS };

pub struct Viewer {
    replay: SeekableReplay,
    /// The lines of chat, each with its frame.
    chat: Vec<(Frame, Line)>,
    game: Game,
    boards: Boards,
    watched: Seat,
    coach: Coach,
    speed: usize,
    is_paused: bool,
    /// The fraction of a frame that has elapsed but is not yet played.
    owed: f32,
    shown_at: Option<Duration>,
}

#[derive(Clone)]
pub enum Message {
    TogglePause,
    StepBack,
    StepOn,
    /// Goes this many places along the list of speeds.
    ChangeSpeed(isize),
    Seek(Frame),
    /// Seeks this many frames on, or back if it is negative.
    Leap(i32),
    Watch(Seat),
    /// Watches the board this many places on.
    WatchNext(i32),
    Coach(coach::Message),
    Close,
}

impl Screen for Viewer {
    type Message = Message;

    fn update(&mut self, message: Message, cx: &mut Context) {
        let frame = self.game.frame();
        match message {
            Message::TogglePause => {
                self.is_paused = self.is_playing();
                if self.is_over() {
                    self.seek(0);
                }
            }
            Message::StepBack => {
                self.is_paused = true;
                self.seek(frame.saturating_sub(1));
            }
            Message::StepOn => {
                self.is_paused = true;
                self.step(cx);
            }
            Message::ChangeSpeed(step) => {
                self.speed = self.speed.saturating_add_signed(step).min(SPEEDS.len() - 1)
            }
            Message::Seek(frame) => self.seek(frame),
            Message::Leap(frames) => self.seek(frame.saturating_add_signed(frames)),
            Message::Watch(seat) => self.watched = seat,
            Message::WatchNext(step) => {
                let seats = Vec::from_iter(self.game.boards().iter().map(|board| board.seat()));
                self.watched = cycled(&seats, self.watched, step);
            }
            Message::Coach(coach::Message::Show(frame)) => {
                self.is_paused = true;
                self.seek(frame);
            }
            Message::Coach(coach::Message::TakeOver)
                if Takeover::is_possible(&self.game, self.watched) =>
            {
                self.is_paused = true;
                cx.navigate(Navigation::TakeOver(
                    Takeover::new(&self.replay.log, &self.game, self.watched).into(),
                ));
            }
            Message::Coach(coach::Message::TakeOver) => {}
            Message::Coach(coach::Message::Copy) => {
                let Some(board) = self.game.board(self.watched) else { return };
                let coming = board.preview(self.game.rules()).iter();
                copy_fumen(fumen_of(board, &mut coming.map(|shape| shape.kind)), cx);
            }
            Message::Close => cx.navigate(Navigation::Back),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.coach.work(&self.replay.log, self.watched);
        // The limit keeps the time in which the viewer was covered from counting.
        let elapsed =
            (cx.now() - self.shown_at.replace(cx.now()).unwrap_or(cx.now())).as_secs_f32().min(0.1);
        self.owed +=
            if self.is_playing() { elapsed * FPS as f32 * SPEEDS[self.speed] } else { 0.0 };
        while self.owed >= 1.0 {
            self.owed -= 1.0;
            self.step(cx);
        }
    }

    fn activity(&self, activity: &mut Activity, _: &Model) {
        activity.is_in_play = self.is_playing();
        activity.is_working = self.coach.mistakes(self.watched).is_none();
        activity.tune = self.is_playing().then_some(Tune::Match);
    }

    fn view(&self, ui: &mut Ui<Message>, model: &Model) {
        ui.canvas.cover(None);
        backdrop(&mut ui.painter(), Mood::Quiet);
        let (window, pixel) = (ui.canvas.window(), ui.canvas.pixel());
        let height =
            if ui.canvas.is_upright() { Bar::UPRIGHT_HEIGHT } else { Bar::SIDEWAYS_HEIGHT };
        let (above_bar, bottom) =
            (Rect { h: window.h - height - 6.0, ..window }, foot(inset(window, 6.0, 6.0), height));
        let mut compact =
            ui.canvas.is_compact().then(|| TouchLayout::usual(ui.environment(), above_bar, None));
        let bar = match &compact {
            Some(compact) if compact.is_upright => Bar::upright(bottom, compact.menu),
            Some(_) => Bar::in_row(bottom),
            None => Bar::in_row(Bar::wide_row(ui.is_touch())),
        };
        self.controls(ui, &bar);
        let (rules, sides) = (self.game.rules(), self.replay.log.header().setup.sides());
        let coach = coach_places(compact.as_mut());
        let shown = (&self.replay.log, &self.game, self.watched);
        self.coach.view(
            &mut ui.part("coach", Message::Coach),
            &coach,
            shown,
            (model, self.is_paused),
        );
        let score = self.scoreboard_place(compact.as_mut());
        let layout = match &compact {
            Some(compact) => compact.boards.around(rules, &sides, self.watched),
            None => Layout::around(
                Rect { h: COACH_ROW.y - 18.0, ..BOARDS },
                rules,
                &sides,
                self.watched,
                pixel,
            ),
        };
        self.draw_match(&mut ui.painter(), &layout, compact.as_ref());
        ui.canvas.round(score, 8.0, theme::PANEL);
        scoreboard::draw(
            &mut ui.painter(),
            score,
            MatchView::recorded(&self.replay.log, &self.game),
        );
        ui.on_control(Control::AimNext, Message::WatchNext(1));
        ui.on_control(Control::AimPrevious, Message::WatchNext(-1));
        for card in &layout.cards {
            ui.on_click(card.rect, Message::Watch(card.seat));
            ui.on_control(Control::UseOn(card.seat.number()), Message::Watch(card.seat));
        }
    }
}

impl Viewer {
    pub fn new(replay: SeekableReplay) -> Self {
        tracing::info!("showing a replay");
        let (game, header) = (replay.seek(0), replay.log.header());
        let chat = replay.chat_records.iter().cloned().map(|chat_record| {
            let speaker = game
                .boards()
                .iter()
                .find(|board| header.name(board.seat()) == chat_record.name.as_str());
            let (team, team_only) = (speaker.map(|board| board.team()), chat_record.team_only);
            (
                chat_record.frame.min(replay.log.frames()),
                Line::Message(ChatMessage {
                    name: chat_record.name,
                    team,
                    text: chat_record.text,
                    team_only,
                }),
            )
        });
        let own = header.recorded_by.filter(|&seat| game.board(seat).is_some());
        let (mut chat, watched) = (Vec::from_iter(chat), own.unwrap_or(game.boards()[0].seat()));
        tiny_sort::stable::sort_by_key(&mut chat, |line| line.0);
        let (boards, (is_paused, owed, shown_at)) = (Boards::for_replay(), Default::default());
        let coach = Coach::default();
        Self {
            replay,
            chat,
            game,
            boards,
            watched,
            coach,
            speed: USUAL_SPEED,
            is_paused,
            owed,
            shown_at,
        }
    }

    fn is_over(&self) -> bool {
        self.game.frame() == self.replay.log.frames()
    }

    fn is_playing(&self) -> bool {
        !self.is_paused && !self.is_over()
    }

    fn step(&mut self, cx: &mut Context) {
        let audible: SeatSet =
            Some(self.watched).filter(|_| SPEEDS[self.speed] <= 2.0).into_iter().collect();
        self.replay.step(&mut self.game, |event| {
            self.boards
                .add_event(event, audible, cx.now())
                .into_iter()
                .for_each(|cue| cx.perform(cue));
        });
    }

    fn seek(&mut self, frame: Frame) {
        let frame = frame.min(self.replay.log.frames());
        (self.game, self.boards) =
            (self.replay.seek(frame.saturating_sub(FEED_MEMORY)), Boards::for_replay());
        while self.game.frame() < frame {
            self.replay.step(&mut self.game, |event| self.boards.feed.add(event, Duration::ZERO));
        }
    }

    /// Draws the buttons and the timeline, and binds their keys.
    fn controls(&self, ui: &mut Ui<Message>, bar: &Bar) {
        use KeyCode::{
            Comma, Down, End, Escape, Home, Left, PageDown, PageUp, Period, Right, Space, Up,
        };
        for (rect, art, keys, message) in [
            (bar.step_back, Art::Previous, &[PageUp, Comma][..], Message::StepBack),
            (
                bar.play,
                if self.is_playing() { Art::Pause } else { Art::Play },
                &[],
                Message::TogglePause,
            ),
            (bar.step_on, Art::Next, &[PageDown, Period], Message::StepOn),
            (bar.faster, Art::Plus, &[Up], Message::ChangeSpeed(1)),
            (bar.slower, Art::Minus, &[Down], Message::ChangeSpeed(-1)),
        ] {
            keys.iter().for_each(|&key| ui.on_held_key(key, message.clone()));
            match message {
                Message::TogglePause => ui.icon_button(rect, art, message),
                _ => ui.repeatable(|ui| ui.icon_button(rect, art, message)),
            }
        }
        ui.on_held_key(Left, Message::Leap(-LEAP));
        ui.on_held_key(Right, Message::Leap(LEAP));
        ui.on_key(Space, Message::TogglePause);
        ui.on_key(Home, Message::Seek(0));
        ui.on_key(End, Message::Seek(Frame::MAX));
        ui.on_key(Escape, Message::Close);
        ui.canvas.text(
            &format!("{}×", SPEEDS[self.speed]),
            bar.speed,
            Style::BODY.color(theme::ACCENT).centred(),
        );
        timeline(
            &mut ui.part("timeline", Message::Seek),
            bar.track,
            &self.replay,
            (self.game.frame(), self.coach.mistakes(self.watched).unwrap_or_default()),
        );
        let time =
            format!("{} / {}", exact_time(self.game.frame()), clock_time(self.replay.log.frames()));
        ui.canvas.text(&time, bar.time, Style::sized(17.0));
        ui.icon_button(bar.close, Art::Cross, Message::Close);
    }

    /// Returns the place of the scoreboard, which a compact layout's boards make room for.
    fn scoreboard_place(&self, compact: Option<&mut TouchLayout>) -> Rect {
        let view = MatchView::recorded(&self.replay.log, &self.game);
        let sized = |area: Rect| Rect { h: scoreboard::height(view, area.w), ..area };
        let Some(area) = compact.map(|it| &mut it.boards.area) else {
            return sized(below(SIDE_PANEL, 268.0));
        };
        let place = sized(*area);
        *area = below(*area, if place.h > 0.0 { place.h + 4.0 } else { 0.0 });
        place
    }

    fn draw_match(&self, ui: &mut Ui, layout: &Layout, compact: Option<&TouchLayout>) {
        self.boards.draw(ui, layout, MatchView::recorded(&self.replay.log, &self.game));
        if self.is_paused {
            self.coach.draw_choices(ui, layout.cards[0].grid, &self.game, self.watched);
        }
        let (log, well) = (&self.replay.log, layout.cards[0].grid.well);
        let centre = vec2(ui.by_shape(well, ui.canvas.window()).center().x, well.y + 40.0);
        if self.is_over() {
            let (text, color) = headline(ui, log.header(), &log.ending(), log.game().clock());
            ui.pill(&text, centre, Style::sized(ui.by_shape(24.0, 17.0)).bold().color(color));
        } else if !log.is_decided() {
            ui.pill(&ui.tr(Text::EndCutShort), vec2(well.center().x, centre.y), Style::SMALL);
        }
        match compact {
            Some(compact) => self.strips(ui, compact),
            None => {
                self.side_panel(ui);
                key_hints(ui);
            }
        }
    }

    /// Returns the chat so far.
    fn said(&self) -> &[(Frame, Line)] {
        &self.chat[..self.chat.partition_point(|line| line.0 <= self.game.frame())]
    }

    /// Draws what goes around the boards of a compact stage.
    fn strips(&self, ui: &mut Ui, layout: &TouchLayout) {
        let view = MatchView::recorded(&self.replay.log, &self.game);
        let strip =
            layout.feed.combine_with(if layout.is_upright { layout.chat } else { layout.menu });
        if self.said().last().is_some_and(|line| self.game.frame() < line.0 + CHAT_SHOWN) {
            draw_strip(ui, strip, self.said().iter().map(|line| &line.1));
        } else if !view.is_solo() {
            self.boards.feed.draw(ui, strip, view);
        }
        if let Some(board) = view.board(self.watched) {
            caption(ui, layout.caption, view, board);
        }
    }

    fn side_panel(&self, ui: &mut Ui) {
        let part = |y: f32, h: f32| Rect { y: SIDE_PANEL.y + y, h, ..SIDE_PANEL };
        plots(ui, [part(0.0, 126.0), part(134.0, 126.0)], &self.replay, Some(self.game.frame()));
        let (view, rest) = (MatchView::recorded(&self.replay.log, &self.game), part(268.0, 344.0));
        if view.is_solo() {
            return;
        }
        let feed = if self.chat.is_empty() { rest } else { Rect { h: 137.0, ..rest } };
        let score = self.scoreboard_place(None);
        let feed = below(feed, if score.h > 0.0 { score.h + 6.0 } else { 0.0 });
        self.boards.feed.draw(ui, feed, view);
        if !self.chat.is_empty() {
            let panel = part(413.0, 199.0);
            ui.panel(panel);
            draw_lines(ui, inset(panel, 12.0, 10.0), self.said().iter().map(|line| &line.1), 0);
        }
    }
}

/// Returns the places of the coach, for which an upright layout's boards make room.
fn coach_places(compact: Option<&mut TouchLayout>) -> coach::Places {
    let Some(layout) = compact else { return coach::Places::in_row(COACH_ROW) };
    if !layout.is_upright {
        let wing = Rect { y: layout.chat.y, h: layout.boards.area.h, ..layout.chat_log };
        return coach::Places::in_column(wing);
    }
    let (area, height) =
        (foot(layout.caption, coach::Places::TWO_ROWS), coach::Places::TWO_ROWS + 6.0);
    layout.caption.y -= height;
    layout.boards.area.h -= height;
    coach::Places::in_two_rows(area)
}

fn key_hints(ui: &mut Ui) {
    use KeyCode::{B, Down, Escape, Left, N, PageDown, PageUp, Right, Space, Up};
    let hints = vec![
        (ui.menu_caps(&[Space]), Text::ControlPause),
        (ui.menu_caps(&[Left, Right]), Text::ViewerLeap),
        (ui.menu_caps(&[Up, Down]), Text::ViewerSpeed),
        (ui.menu_caps(&[PageUp, PageDown]), Text::ViewerStep),
        ([ui.caps(&[Control::AimNext]), ui.seat_caps()].concat(), Text::HintWatch),
        (
            if ui.device() == Device::Keyboard {
                ui.menu_caps(&[B, N])
            } else {
                ui.caps(&[Control::Discard])
            },
            Text::CoachHint,
        ),
        (ui.menu_caps(&[Escape]), Text::ButtonBack),
    ];
    ui.key_hints(hints, HINTS);
}
