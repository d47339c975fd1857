//! One solo game, from its start prompt to its summary.

use std::time::Duration;

use macroquad::input::KeyCode;
use macroquad::math::Rect;
use stackmates_sim::{Board, FPS, Frame, Happening, SeatSet};

use super::arrangement::Arrangement;
use super::panel::{side_panel, strip};
use super::{daily, race, summary};
use crate::app::boards::{Boards, MatchView, SIDE_PANEL, draw_countdown};
use crate::app::effect::{SessionEffect, StorageEffect};
use crate::app::input::InputEvent;
use crate::app::model::Model;
use crate::app::navigation::{Navigation, Page, Question};
use crate::app::paint::{Art, Style, theme};
use crate::app::screen::{Activity, Capture, Context, Screen};
use crate::app::screens::backdrop::{Mood, backdrop};
use crate::app::screens::board_keys::capture_board_keys;
use crate::app::screens::figures::{self, TILE_HEIGHT};
use crate::app::screens::guide::gesture_reminder;
use crate::app::screens::touch::{Fingers, corner_button, draw_buttons, vibrate_for};
use crate::app::sound::{Cue, Tune};
use crate::app::ui::{Button, Ui, foot};
use crate::controls::Control;
use crate::locale::Text;
use crate::session::{MatchCommand, Solo, SoloResult, SoloSnapshot};
use crate::store::{Score, Scores};

/// The delay before play. It is just long enough to read the queue and to charge auto-repeat.
const GET_READY: Duration = Duration::from_millis(700);
/// The delay before the summary. The board is wiped meanwhile, and late game keys press no button.
const SUMMARY_DELAY: Duration = Duration::from_millis(1800);

/// A game that has lasted this long is not given up without a question.
const ASK_AFTER: Frame = 30 * FPS;

const CORNER: Rect = Rect { x: 1232.0, y: 678.0, w: 36.0, h: 30.0 };

#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    #[default]
    Prompt,
    Ready {
        until: Duration,
    },
    Playing,
    Paused,
    /// The board is being wiped.
    Ending {
        until: Duration,
    },
    Over {
        since: Duration,
    },
}

#[derive(Default)]
pub struct SoloScreen {
    phase: Phase,
    fingers: Fingers,
    boards: Boards,
    has_started: bool,
}

#[derive(Clone)]
pub enum Message {
    Match(MatchCommand),
    Finger(InputEvent),
    /// Starts the game, or goes on after a pause.
    GetReady,
    Pause,
    Restart,
    GiveUp,
    Open(Page),
    /// Opens the replay with this file name.
    Watch(String),
    Copy(String),
    Back,
}

impl Screen for SoloScreen {
    type Message = Message;

    fn capture(&self, event: &InputEvent, model: &Model) -> Capture<Message> {
        match event {
            _ if !self.takes_keys() => Capture::Pass,
            InputEvent::FocusLost => Capture::Send(Message::Pause),
            _ if event.is_of_finger() => Capture::Send(Message::Finger(event.clone())),
            _ => capture_board_keys(event, Solo::SEAT, &model.settings).map(Message::Match),
        }
    }

    fn update(&mut self, message: Message, cx: &mut Context) {
        let Some(solo) = cx.model.solo.clone() else { return };
        let is_worth_a_question = solo.result.is_none() && solo.score.frames >= ASK_AFTER;
        match message {
            Message::Match(command) => cx.perform(command),
            Message::Finger(event) => {
                let commands = self.fingers.handle(
                    &event,
                    (&solo.current, Solo::SEAT),
                    cx.model.settings.touch,
                );
                commands.into_iter().for_each(|command| cx.perform(command));
            }
            Message::GetReady => self.get_ready(cx),
            Message::Pause => self.pause(cx),
            Message::Restart if is_worth_a_question => {
                self.pause(cx);
                let text = cx.model.strings.get(Text::SoloEndText);
                let words = [Text::SoloRestartTitle, Text::ControlRestart];
                cx.navigate(Navigation::Ask(Question::warning(
                    words,
                    text,
                    Navigation::PlaySolo(solo.mode),
                )));
            }
            Message::GiveUp if is_worth_a_question => cx.confirm(
                [Text::SoloEndTitle, Text::SoloEnd, Text::SoloEndText],
                SessionEffect::ResignSolo,
            ),
            Message::Restart => {
                *self = Self::default();
                cx.perform(SessionEffect::StartSolo(solo.mode));
                self.get_ready(cx);
            }
            Message::GiveUp if solo.current.has_started => cx.perform(SessionEffect::ResignSolo),
            Message::GiveUp | Message::Back => cx.navigate(Navigation::ToSoloMenu(Some(solo.mode))),
            Message::Open(page) => cx.navigate(Navigation::Open(page)),
            Message::Watch(name) => cx.perform(StorageEffect::WatchStoredReplay(name)),
            Message::Copy(line) => cx.copy(line),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let (Some(solo), now) = (cx.model.solo.clone(), cx.now()) else { return };
        let current = &solo.current;
        let has_locked =
            current.events.iter().any(|event| matches!(event.what, Happening::Locked { .. }));
        if (std::mem::replace(&mut self.has_started, current.has_started) != current.has_started
            || has_locked)
            && let Some(piece) = current.board(Solo::SEAT).and_then(Board::piece)
        {
            // The system tests read this log line in order to play.
            tracing::debug!("a piece appears: {:?}", piece.shape.kind);
        }
        for &event in &current.events {
            if let Happening::Locked { piece, .. } = event.what {
                tracing::debug!("a piece locks: {:?}", piece.cells());
            }
            let cues = self.boards.add_event(event, current.local_seats, now);
            cues.into_iter().for_each(|cue| cx.perform(cue));
        }
        self.boards.alarm(current, now).into_iter().for_each(|cue| cx.perform(cue));
        let Arrangement { touch, boards: layout, .. } = Arrangement::new(&solo, cx.model);
        self.fingers.show((touch.as_ref(), &layout), None, (current, Some(Solo::SEAT)));
        vibrate_for(&current.events, Solo::SEAT, cx);
        self.follow_phase(solo.result.as_ref(), cx);
    }

    fn activity(&self, activity: &mut Activity, _: &Model) {
        activity.is_in_play = self.takes_keys() || matches!(self.phase, Phase::Ending { .. });
        activity.tune = (self.phase == Phase::Playing).then_some(Tune::Match);
    }

    fn view(&self, ui: &mut Ui<Message>, model: &Model) {
        backdrop(&mut ui.painter(), Mood::Quiet);
        let Some(solo) = &model.solo else { return };
        let arrangement = Arrangement::new(solo, model);
        self.draw(&mut ui.painter(), solo, &model.records.scores, &arrangement);
        let (touch, well) = (arrangement.touch, arrangement.boards.cards[0].grid.well);
        let corner = |ui: &mut Ui<Message>, art, message| match &touch {
            Some(touch) => corner_button(ui, touch.menu, (art, false), message),
            None => ui.icon_button(CORNER, art, message),
        };
        if self.phase != Phase::Prompt {
            ui.on_control(Control::Restart, Message::Restart);
        }
        if self.takes_keys() {
            corner(ui, Art::Menu, Message::Pause);
            ui.on_control(Control::Pause, Message::Pause);
            ui.on_menu_key(Message::Pause);
        }
        match (self.phase, &solo.result) {
            (Phase::Prompt, _) => {
                corner(ui, Art::Cross, Message::Back);
                prompt(ui, well);
                if let Some(race) = &solo.race {
                    race::note_missing_best(&mut ui.painter(), well, race);
                }
                if touch.as_ref().is_some_and(|it| it.has_gestures) {
                    gesture_reminder(&mut ui.painter(), well);
                }
            }
            (Phase::Ready { until }, _) => {
                let (text, left) =
                    (ui.tr(Text::SoloReady), (until - ui.now()).div_duration_f32(GET_READY));
                draw_countdown(&mut ui.painter(), well, &text, left);
            }
            (Phase::Paused, _) => pause_menu(ui),
            (Phase::Over { since }, Some(result)) => {
                summary_dialog(ui, solo, result, model);
                let age = ui.now() - since;
                summary::celebrate(&mut ui.painter(), result, age);
            }
            (Phase::Playing | Phase::Ending { .. } | Phase::Over { .. }, _) => {}
        }
    }
}

impl SoloScreen {
    /// Returns the screen for a game that is resumed.
    pub fn paused() -> Self {
        Self { phase: Phase::Paused, ..Self::default() }
    }

    fn takes_keys(&self) -> bool {
        matches!(self.phase, Phase::Ready { .. } | Phase::Playing)
    }

    fn get_ready(&mut self, cx: &mut Context) {
        let until = cx.now() + GET_READY;
        self.phase = Phase::Ready { until };
        cx.perform(MatchCommand::HoldClockUntil(until));
        cx.perform(Cue::Count);
    }

    fn pause(&mut self, cx: &mut Context) {
        tracing::info!("paused");
        self.phase = Phase::Paused;
        self.fingers.release_all();
        cx.perform(MatchCommand::ReleaseAll(SeatSet::from_iter([Solo::SEAT])));
        cx.perform(MatchCommand::HoldClock(true));
    }

    fn follow_phase(&mut self, result: Option<&SoloResult>, cx: &mut Context) {
        let now = cx.now();
        match (self.phase, result) {
            (Phase::Ending { until }, _) if now >= until => {
                tracing::info!("showing the summary");
                self.phase = Phase::Over { since: now };
            }
            (Phase::Ending { .. } | Phase::Over { .. }, _) => {}
            (_, Some(result)) => {
                self.fingers.release_all();
                cx.perform(if result.is_record() || result.is_finished {
                    Cue::Win
                } else {
                    Cue::Loss
                });
                self.phase = Phase::Ending {
                    until: now + if result.is_finished { SUMMARY_DELAY / 2 } else { SUMMARY_DELAY },
                };
            }
            _ if self.takes_keys() && cx.is_covered => self.pause(cx),
            (Phase::Ready { until }, _) if now >= until => {
                self.phase = Phase::Playing;
                cx.perform(Cue::Start);
            }
            _ => {}
        }
    }

    /// Draws the board and what lies beside it.
    fn draw(
        &self,
        ui: &mut Ui,
        solo: &SoloSnapshot,
        scores: &Scores,
        Arrangement { boards: layout, touch, figures, ghost }: &Arrangement,
    ) {
        let SoloSnapshot { mode, ref current, ref score, .. } = *solo;
        // A game that is over or was resumed is already among the best scores, and must not be compared with itself.
        let is_rival = |best: &&Score| !best.is_of_same_game(score);
        let best = scores.best(mode).iter().find(is_rival);
        let view = match &current.end {
            Some((_, log)) => MatchView::recorded(log, log.game()),
            None => MatchView::current(current),
        };
        match touch {
            Some(touch) => {
                let area =
                    if touch.is_upright { touch.feed.combine_with(touch.chat) } else { touch.feed };
                strip(ui, area, mode, (best, score));
                if let Some(area) = *figures {
                    figures::strip(ui, area, &current.figures);
                }
                draw_buttons(ui, &self.fingers, view, &view.game.boards()[0]);
            }
            None => {
                let panel = Rect { x: layout.cards[0].rect.x - SIDE_PANEL.w - 10.0, ..SIDE_PANEL };
                side_panel(ui, panel, mode, (best, score));
                if ui.settings().display.live_figures {
                    figures::table(
                        ui,
                        foot(panel, 2.0 * TILE_HEIGHT + 8.0),
                        &current.figures,
                        theme::PANEL,
                    );
                }
            }
        }
        self.boards.draw(ui, layout, view);
        if let Some(race) = &solo.race {
            race::panel(ui, *ghost, race);
            race::announce_split(ui, layout.cards[0].grid.well, race, view.game.clock());
        }
    }
}

fn prompt(ui: &mut Ui<Message>, well: Rect) {
    let text = match ui.menu_caps(&[KeyCode::Space]).first() {
        Some(key) => ui.strings.with(Text::SoloPrompt, key),
        None => ui.tr(Text::SoloPromptTouch),
    };
    ui.pill(
        &text,
        well.center(),
        Style::sized(ui.by_shape(21.0, 17.0)).bold().color(theme::ACCENT),
    );
    ui.on_key(KeyCode::Escape, Message::Back);
    ui.on_key(KeyCode::Space, Message::GetReady);
    ui.on_key(KeyCode::Enter, Message::GetReady);
    ui.on_click(ui.canvas.window(), Message::GetReady);
}

fn pause_menu(ui: &mut Ui<Message>) {
    let entries = vec![
        (Text::PlayContinue, Message::GetReady),
        (Text::ControlRestart, Message::Restart),
        (Text::MenuSettings, Message::Open(Page::Settings)),
        (Text::HintHelp, Message::Open(Page::Help)),
        (Text::SoloEnd, Message::GiveUp),
    ];
    ui.on_control(Control::Pause, Message::GetReady);
    ui.menu(Text::PlayPaused, entries, None);
}

fn summary_dialog(ui: &mut Ui<Message>, solo: &SoloSnapshot, result: &SoloResult, model: &Model) {
    let copy =
        solo.mode.day().map(|day| daily::copy_button(Text::DailyCopy, day, &result.score, model));
    let places = summary::draw(&mut ui.painter(), solo, result, 3 + usize::from(copy.is_some()));
    ui.button(places[0], Button::new(Text::ButtonBack).hotkey(KeyCode::Escape), Message::Back);
    if let Some(name) = result.score.replay.clone() {
        ui.button(places[1], Button::new(Text::ResultsWatch), Message::Watch(name));
    }
    if let Some((button, line)) = copy {
        ui.button(places[2], button, Message::Copy(line));
    }
    ui.button(places[places.len() - 1], Button::new(Text::SoloAgain).main(), Message::Restart);
}
