//! The page on which a player plays by themselves, with hints. It never holds a match up: one that
//! starts closes it.

use macroquad::input::KeyCode;
use macroquad::math::Rect;
use stackmates_sim::{ItemKind, Preset, Rules, Seat};

use super::PracticeBoard;
use super::lessons::Lessons;
use crate::app::boards::{BOARDS, Boards, HINTS, Layout, MatchView};
use crate::app::input::InputEvent;
use crate::app::model::Model;
use crate::app::navigation::Navigation;
use crate::app::paint::{Art, theme};
use crate::app::screen::{Activity, Capture, Context, Screen};
use crate::app::screens::backdrop::{Mood, backdrop};
use crate::app::screens::board_keys::capture_board_keys;
use crate::app::screens::chat_log::draw_strip;
use crate::app::screens::lobby::{ready_button, waiting_line};
use crate::app::screens::touch::{
    Fingers, TouchLayout, corner_button, draw_buttons, draw_carried_item, vibrate_for,
};
use crate::app::sound::Cue;
use crate::app::ui::{Button, FINGER, Ui, below};
use crate::locale::Text;
use crate::session::{MatchCommand, RoomCommand};

const SEAT: Seat = PracticeBoard::SEAT;
const CARD_HEIGHT: f32 = 86.0;

pub struct WarmUp {
    board: PracticeBoard,
    boards: Boards,
    fingers: Fingers,
    lessons: Lessons,
}

#[derive(Clone)]
pub enum Message {
    Play(MatchCommand),
    Finger(InputEvent),
    Room(RoomCommand),
    Close,
}

/// Returns gentle rules, whose only item helps and can be seen to work.
fn rules() -> Rules {
    Rules::from(Preset::Party).with(|it| {
        (it.sudden_death, it.garbage, it.item_min_lines) = (None, false, 1);
        for kind in ItemKind::ALL {
            it.item_weights.set(kind, (kind == ItemKind::RemoveRows).into());
        }
    })
}

struct Places {
    touch: Option<TouchLayout>,
    boards: Layout,
    lesson: Rect,
    waiting: Rect,
    ready: Rect,
    chat: Option<Rect>,
}

impl Places {
    fn new(model: &Model) -> Self {
        let rules = &rules();
        let Some(mut touch) = TouchLayout::of(model.environment, &model.settings, Some(rules))
        else {
            let right = |y, h| Rect::new(920.0, y, 336.0, h);
            return Self {
                touch: None,
                boards: Layout::around(
                    BOARDS,
                    rules,
                    &[],
                    SEAT,
                    model.environment.viewport.pixel(),
                ),
                lesson: Rect::new(24.0, 200.0, 350.0, 130.0),
                waiting: right(72.0, 56.0),
                ready: right(132.0, 52.0),
                chat: Some(right(200.0, 300.0)),
            };
        };
        let lesson = Rect { h: CARD_HEIGHT * touch.boards.zoom, ..touch.boards.area };
        touch.boards.area = below(touch.boards.area, lesson.h + 6.0);
        Self {
            boards: touch.boards.around(rules, &[], SEAT),
            lesson,
            waiting: Rect { h: touch.feed.h.min(72.0), ..touch.feed },
            ready: touch.reaction.combine_with(touch.chat),
            chat: Some(touch.chat_log).filter(|log| !touch.is_upright && log.h >= FINGER),
            touch: Some(touch),
        }
    }
}

impl WarmUp {
    pub fn new(model: &Model) -> Self {
        let (boards, fingers, lessons) = Default::default();
        Self { board: PracticeBoard::with_an_item(rules(), model), boards, fingers, lessons }
    }
}

impl Screen for WarmUp {
    type Message = Message;

    fn capture(&self, event: &InputEvent, model: &Model) -> Capture<Message> {
        match event {
            InputEvent::FocusLost => {
                Capture::Send(Message::Play(MatchCommand::ReleaseAll(self.board.shown.local_seats)))
            }
            _ if event.is_of_finger() => Capture::Send(Message::Finger(event.clone())),
            _ => capture_board_keys(event, SEAT, &model.settings).map(Message::Play),
        }
    }

    fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Play(command) => self.board.apply(command, cx.now()),
            Message::Finger(event) => {
                for command in
                    self.fingers.handle(&event, (&self.board.shown, SEAT), cx.model.settings.touch)
                {
                    self.board.apply(command, cx.now());
                }
            }
            Message::Room(command) => cx.perform(command),
            Message::Close => cx.navigate(Navigation::Back),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.board.shown.end.is_some() {
            (self.board, self.boards) =
                (PracticeBoard::with_an_item(rules(), cx.model), Boards::default());
        }
        self.board.advance(true, cx.model.settings.handling, cx.now());
        let (shown, Places { touch, boards, .. }) = (&self.board.shown, Places::new(cx.model));
        self.fingers.show((touch.as_ref(), &boards), None, (shown, Some(SEAT)));
        vibrate_for(&shown.events, SEAT, cx);
        for &event in &shown.events {
            let praise = self.lessons.note(event.what).then_some(Cue::Ready);
            let cues = self.boards.add_event(event, shown.local_seats, cx.now());
            cues.into_iter().chain(praise).for_each(|cue| cx.perform(cue));
        }
    }

    fn activity(&self, activity: &mut Activity, _: &Model) {
        activity.is_in_play = true;
    }

    fn view(&self, ui: &mut Ui<Message>, model: &Model) {
        ui.canvas.cover(None);
        backdrop(&mut ui.painter(), Mood::Quiet);
        let (places, view) = (Places::new(model), MatchView::current(&self.board.shown));
        self.boards.draw(&mut ui.painter(), &places.boards, view);
        self.lessons.draw(&mut ui.painter(), places.lesson);
        if let Some(room) = &model.room
            && let Some(state) = &room.state
        {
            waiting_line(&mut ui.painter(), places.waiting, room, state);
            let button = Button::new(Text::RoomReady).lit(Some(theme::ACCENT));
            ready_button(&mut ui.part("ready", Message::Room), places.ready, button, room);
            if let Some(log) = places.chat.filter(|_| room.chat.count() > 0) {
                draw_strip(&mut ui.painter(), log, room.chat.since(0));
            }
        }
        ui.on_menu_key(Message::Close);
        match places.touch.zip(view.board(SEAT)) {
            Some((touch, board)) => {
                corner_button(ui, touch.menu, (Art::Cross, false), Message::Close);
                draw_buttons(&mut ui.painter(), &self.fingers, view, board);
                draw_carried_item(&mut ui.painter(), &self.fingers, board);
            }
            None => {
                let back = Button::new(Text::ButtonBack).hotkey(KeyCode::Escape);
                ui.button(Rect::new(1106.0, 16.0, 150.0, 44.0), back, Message::Close);
                ui.key_hints(ui.board_hints(ui.device().scheme(), &rules()), HINTS);
            }
        }
    }
}
