//! The page of the handling settings, such as auto-repeat, beside a board on which to try them.

use macroquad::input::KeyCode;
use macroquad::math::Rect;
use stackmates_sim::{Preset, Rules, Seat};

use super::reset::{ask_to_reset, reset_place};
use crate::app::boards::{Grid, cues_for, draw_board, draw_queue};
use crate::app::input::InputEvent;
use crate::app::navigation::{Navigation, Page};
use crate::app::paint::{Style, theme};
use crate::app::screen::{Capture, Context};
use crate::app::screens::board_keys::capture_board_keys;
use crate::app::screens::practice::PracticeBoard;
use crate::app::ui::{Button, FINGER, Form, Ui, after, columns, inset};
use crate::controls::{Buffer, Control, Direction, Handling};
use crate::locale::Text;
use crate::session::MatchCommand;
use crate::store::Settings;

const SEAT: Seat = PracticeBoard::SEAT;
const DIRECTIONS: [(Direction, Text); 3] = [
    (Direction::Auto, Text::DirectionAuto),
    (Direction::Clockwise, Text::DirectionCw),
    (Direction::CounterClockwise, Text::DirectionCcw),
];
const BUFFERS: [(Buffer, Text); 3] = [
    (Buffer::Off, Text::ValueOff),
    (Buffer::Tap, Text::BufferTap),
    (Buffer::Held, Text::BufferHeld),
];

#[derive(Default)]
pub struct HandlingPage {
    practice: Option<PracticeBoard>,
    /// Whether the keys go to the board.
    is_trying: bool,
}

#[derive(Clone)]
pub enum Message {
    Set(Handling),
    Reset,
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
            Message::Set(handling) => cx.model.settings.handling = handling,
            Message::Reset => ask_to_reset(Navigation::RestoreHandling, cx),
            Message::WarmUp => cx.navigate(Navigation::Open(Page::WarmUp)),
            Message::Try(is_trying) => self.is_trying = is_trying,
            Message::Play(command) => {
                self.practice.iter_mut().for_each(|it| it.apply(command, cx.now()))
            }
        }
    }

    pub fn tick(&mut self, cx: &mut Context) {
        self.is_trying &= !cx.model.environment.viewport.is_compact();
        self.practice.take_if(|practice| practice.shown.end.is_some());
        let rules = Rules::from(Preset::Modern)
            .with(|it| (it.height, it.sudden_death, it.garbage) = (12, None, false));
        let practice = self.practice.get_or_insert_with(|| PracticeBoard::new(rules, cx.model));
        practice.advance(self.is_trying, cx.model);
        let cues = practice.shown.events.iter().flat_map(|event| cues_for(event.what));
        cues.for_each(|cue| cx.perform(cue));
    }

    pub fn view(&self, ui: &mut Ui<Message>, page: Rect) {
        let reset = Button::new(Text::SettingsReset);
        if ui.canvas.is_compact() {
            let (mut body, mut footer) = ui.body_and_footer(page);
            let note = if ui.canvas.is_upright() {
                body.h -= 60.0;
                Rect { y: body.bottom() + 6.0, h: 60.0, ..body }
            } else {
                footer = after(footer, footer.w - 250.0);
                Rect { x: page.x, w: page.w - 260.0, ..footer }
            };
            let mut about = String::new();
            ui.scroll("sliders", body, |ui, area| {
                let end;
                (end, about) = sliders(ui.part("form", Message::Set), area);
                end
            });
            ui.canvas.label(&about, note, Style::sized(15.0).color(theme::DIM));
            let places = Vec::from_iter(columns(footer, 2));
            ui.button(places[0], reset, Message::Reset);
            let button = Button::new(Text::PracticeTry).lit(Some(theme::HELP));
            return ui.button(places[1], button, Message::WarmUp);
        }
        let (y, about) = sliders(ui.part("form", Message::Set), page);
        let note = inset(Rect { y, w: 760.0, ..page }, 4.0, 8.0);
        ui.canvas.paragraph(&about, note, Style::sized(17.0).color(theme::DIM));
        ui.button(reset_place(ui, page), reset, Message::Reset);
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

/// Draws from the top of `page`. Returns where it ends, and the explanation of the row in use.
fn sliders(ui: Ui<Handling>, page: Rect) -> (f32, String) {
    let (handling, (width, value_width)) =
        (ui.settings().handling, ui.by_shape((760.0, 440.0), (page.w, page.w * 0.52)));
    let mut form = Form::new(ui, handling, Rect { w: width, h: FINGER, ..page }, value_width);
    let (most_das, most) = (*Handling::DAS_MS.end(), *Handling::OTHER_MS.end());
    form.slider((Text::HandlingDas, Text::UnitMs), |it| &mut it.das_ms, [2, 0, 300, most_das]);
    form.slider((Text::HandlingArr, Text::UnitMsOrInstant), |it| &mut it.arr_ms, [1, 0, 100, most]);
    form.slider(
        (Text::HandlingSoftDrop, Text::UnitMsOrInstant),
        |it| &mut it.soft_drop_ms,
        [1, 0, 100, most],
    );
    form.slider(
        (Text::HandlingDropGuard, Text::UnitMsOrOff),
        |it| &mut it.drop_guard_ms,
        [10, 0, most, most],
    );
    form.choice(Text::HandlingUp, |it| &mut it.up_turns, &DIRECTIONS);
    form.choice(Text::HandlingBufferTurn, |it| &mut it.buffer_turn, &BUFFERS);
    form.choice(Text::HandlingBufferHold, |it| &mut it.buffer_hold, &BUFFERS);
    (form.row.y, form.explanation().map(|text| form.ui.tr(text)).unwrap_or_default())
}
