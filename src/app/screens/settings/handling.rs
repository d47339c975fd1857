//! The page of the handling settings, such as auto-repeat, beside a board on which to try them.

use macroquad::input::KeyCode;
use macroquad::math::Rect;
use stackmates_sim::{Preset, Rules, Seat};

use super::handling_rows::{self, Edited};
use super::reset::{ask_to_reset, reset_place};
use crate::app::boards::{Grid, cues_for, draw_board, draw_queue};
use crate::app::input::InputEvent;
use crate::app::model::Model;
use crate::app::navigation::{Navigation, Page};
use crate::app::paint::{Style, theme};
use crate::app::screen::{Capture, Context};
use crate::app::screens::board_keys::capture_board_keys;
use crate::app::screens::practice::PracticeBoard;
use crate::app::ui::{Button, Ui, after, columns};
use crate::controls::Control;
use crate::locale::Text;
use crate::session::MatchCommand;
use crate::store::Settings;

const SEAT: Seat = PracticeBoard::SEAT;

#[derive(Default)]
pub struct HandlingPage {
    practice: Option<PracticeBoard>,
    /// Whether the keys go to the board.
    is_trying: bool,
    /// Whose handling is shown: 0 for the player, or a companion.
    person: usize,
}

#[derive(Clone)]
pub enum Message {
    Set(Edited),
    Reset,
    Import,
    Try(bool),
    /// Opens the warm-up, which a finger can play too.
    WarmUp,
    Play(MatchCommand),
}

impl HandlingPage {
    pub fn is_trying(&self) -> bool {
        self.is_trying
    }

    /// Captures every key but the function keys while the board is being tried.
    pub fn capture(&self, event: &InputEvent, settings: &Settings) -> Capture<Message> {
        if !self.is_trying {
            return Capture::Pass;
        }
        capture_board_keys(event, SEAT, settings).map(Message::Play).or_else(|| match event {
            InputEvent::FocusLost => Capture::Send(Message::Try(false)),
            InputEvent::Click(..) => Capture::SendAndRetry(Message::Try(false)),
            InputEvent::KeyDown(press) if press.key == KeyCode::F1 => {
                Capture::SendAndRetry(Message::Try(false))
            }
            InputEvent::KeyDown(press) if press.opens_menu(settings) => {
                Capture::Send(Message::Try(false))
            }
            InputEvent::KeyDown(press) if !press.is_function_key() => Capture::Swallow,
            _ => Capture::Pass,
        })
    }

    pub fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Set(edited) => self.person = edited.apply(self.person, &mut cx.model.settings),
            Message::Import => cx.navigate(Navigation::Open(Page::Tetrio)),
            Message::Reset => ask_to_reset(Navigation::RestoreHandling(self.person), cx),
            Message::WarmUp => cx.navigate(Navigation::Open(Page::WarmUp)),
            Message::Try(is_trying) => self.is_trying = is_trying,
            Message::Play(command) => {
                self.practice.iter_mut().for_each(|it| it.apply(command, cx.now()))
            }
        }
    }

    pub fn tick(&mut self, cx: &mut Context) {
        self.person = self.person.min(cx.model.party.companions.len());
        self.is_trying &= !cx.model.environment.viewport.is_compact();
        self.practice.take_if(|practice| practice.shown.end.is_some());
        let rules = Rules::from(Preset::Modern)
            .with(|it| (it.height, it.sudden_death, it.garbage) = (12, None, false));
        let practice = self.practice.get_or_insert_with(|| PracticeBoard::new(rules, cx.model));
        practice.advance(self.is_trying, cx.model.settings.handling_of(self.person), cx.now());
        let cues = practice.shown.events.iter().flat_map(|event| cues_for(event.what));
        cues.for_each(|cue| cx.perform(cue));
    }

    pub fn view(&self, ui: &mut Ui<Message>, page: Rect, model: &Model) {
        let is_compact = ui.canvas.is_compact();
        let (mut body, mut footer) =
            ui.body_and_footer(ui.by_shape(Rect { w: 760.0, ..page }, page));
        let note = if is_compact && !ui.canvas.is_upright() {
            footer = after(footer, footer.w - 250.0);
            Rect { x: page.x, w: page.w - 260.0, ..footer }
        } else {
            let h = ui.by_shape(44.0, 60.0);
            body.h -= h;
            Rect { y: body.bottom() + 6.0, h, ..body }
        };
        // An import changes the first player's settings.
        let (can_import, mut about) = (self.person == 0, String::new());
        ui.scroll("sliders", body, |ui, area| {
            let end;
            (end, about) =
                handling_rows::view(ui.part("form", Message::Set), area, self.person, model);
            if !is_compact || !can_import {
                return end;
            }
            let place = Rect { y: end, h: footer.h, ..area };
            ui.button(place, Button::new(Text::TetrioTitle), Message::Import);
            place.bottom()
        });
        ui.canvas.label(&about, note, Style::sized(ui.by_shape(17.0, 15.0)).color(theme::DIM));
        let reset = Button::new(Text::SettingsReset);
        if is_compact {
            let places = Vec::from_iter(columns(footer, 2));
            ui.button(places[0], reset, Message::Reset);
            let button = Button::new(Text::PracticeTry).lit(Some(theme::HELP));
            return ui.button(places[1], button, Message::WarmUp);
        }
        let place = reset_place(ui, page);
        ui.button(place, reset, Message::Reset);
        if can_import {
            ui.button(
                Rect { x: place.right() + 8.0, ..place },
                Button::new(Text::TetrioTitle),
                Message::Import,
            );
        }
        if let Some(practice) = &self.practice {
            self.board(ui, after(page, 800.0), practice);
        }
    }

    fn board(&self, ui: &mut Ui<Message>, area: Rect, practice: &PracticeBoard) {
        let (current, rules) = (&practice.shown, practice.shown.game.rules());
        let grid = Grid::fitting(
            Rect { w: area.w - 76.0, h: area.h - 60.0, ..area },
            rules,
            (ui.canvas.pixel(), 34.0),
        );
        if let Some(board) = current.board(SEAT) {
            draw_board(&mut ui.painter(), grid, board, rules);
            draw_queue(
                &mut ui.painter(),
                Rect { x: area.right() - 68.0, w: 68.0, ..grid.well },
                rules,
                board,
            );
        }
        let button = Rect { y: area.bottom() - 44.0, h: 44.0, ..area };
        if self.is_trying {
            let keys = ui.caps(&[Control::Left, Control::Right]);
            ui.key_hints(vec![(keys, Text::HintMove), (ui.menu_cap(), Text::PracticeStop)], button);
        } else {
            let message = if ui.is_touch() { Message::WarmUp } else { Message::Try(true) };
            ui.button(
                button,
                Button::new(Text::PracticeTry).lit(Some(theme::HELP)),
                message.clone(),
            );
            ui.on_click(grid.whole(), message);
        }
    }
}
