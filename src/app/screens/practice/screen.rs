//! The practice screen: a free board or a replay's match, with its tools.

use macroquad::math::vec2;
use stackmates_coach::Hint;
use stackmates_fumen::Quiz;
use stackmates_sim::{Happening, Outcome, PieceKind};

use super::keys::{key_hints, tool_key};
use super::message::{Dialog, Message};
use super::painting::Painting;
use super::places::{Cards, Places};
use super::queue_dialog::{self, MAX_PIECES, letter, parse_pieces};
use super::tools::Tools;
use super::{cards, dialogs};
use crate::app::boards::{Boards, Grid, MatchView, SIDE_PANEL, draw_placement};
use crate::app::input::InputEvent;
use crate::app::model::Model;
use crate::app::navigation::Navigation;
use crate::app::paint::{Art, Style, theme};
use crate::app::screen::{Activity, Capture, Context, Screen};
use crate::app::screens::backdrop::{Mood, backdrop};
use crate::app::screens::board_keys::capture_board_keys;
use crate::app::screens::figures;
use crate::app::screens::fumen_copy::copy_fumen;
use crate::app::screens::touch::{
    Fingers, corner_button, draw_buttons, draw_carried_item, vibrate_for,
};
use crate::app::ui::{Edit, Field, Ui};
use crate::locale::Text;
use crate::session::{
    MatchCommand, MatchSnapshot, Practice, PracticeCommand, Takeover, work_for_a_slice,
};

/// The most of a fumen that can be typed. A pasted one may be as long as the format's limit.
const MAX_TYPED_FUMEN: usize = 500;
/// An edit that adds more bytes than this at once is a paste.
const LONGEST_KEYSTROKES: usize = 8;

pub struct PracticeScreen {
    practice: Practice,
    shown: MatchSnapshot,
    boards: Boards,
    fingers: Fingers,
    hint: Option<Hint>,
    painting: Option<Painting>,
    dialog: Option<Dialog>,
    /// The text of the dialog that is open.
    field: Field,
    /// The held piece that is chosen in the queue's dialog.
    hold: Option<PieceKind>,
    /// Why the last fumen could not be opened.
    problem: Option<String>,
}

impl Screen for PracticeScreen {
    type Message = Message;

    fn capture(&self, event: &InputEvent, model: &Model) -> Capture<Message> {
        let tool = match event {
            _ if self.dialog.is_some() => return Capture::Pass,
            InputEvent::FocusLost => Some(Message::Pause),
            InputEvent::Pasted(text) | InputEvent::FieldEdited(text)
                if self.practice.is_free() && !text.is_empty() =>
            {
                Some(Message::Paste(text.clone()))
            }
            _ if event.is_of_finger() => Some(Message::Finger(event.clone())),
            &InputEvent::KeyDown(press) => tool_key(press, self.tools(model)),
            _ => None,
        };
        tool.map_or(Capture::Pass, Capture::Send).or_else(|| {
            capture_board_keys(event, self.practice.seat(), &model.settings).map(Message::Play)
        })
    }

    fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Play(command) => self.practice.press(command, cx.now()),
            Message::Finger(event) => self.touch(&event, cx),
            Message::Do(command) => {
                self.dialog = None;
                self.apply(command, cx);
            }
            Message::Set(command) => self.apply(command, cx),
            Message::ToggleHint => {
                (self.dialog, self.hint) = (None, self.hint.is_none().then(Hint::default))
            }
            Message::Brush(brush) => {
                (self.dialog, self.painting) = (None, brush.map(Painting::new));
                self.pause();
            }
            Message::Show(dialog) => self.show(dialog, cx),
            Message::Edit(Edit::Insert(text)) if self.is_pasted_fumen(text.len()) => {
                self.open_fumen(&text, cx)
            }
            Message::Edit(Edit::Replace(text))
                if self.is_pasted_fumen(text.len().saturating_sub(self.field.text().len())) =>
            {
                self.open_fumen(&text, cx)
            }
            Message::Edit(edit) => cx.edit(&mut self.field, edit),
            Message::ChooseHold(hold) => self.hold = hold,
            Message::Submit if self.dialog == Some(Dialog::Fumen) => {
                let typed = self.field.text().to_owned();
                self.open_fumen(&typed, cx);
            }
            Message::Submit => {
                if let Ok(queue) = parse_pieces(self.field.text()) {
                    self.update(
                        Message::Do(PracticeCommand::SetPieces(Quiz { hold: self.hold, queue })),
                        cx,
                    );
                }
            }
            Message::Paste(text) => self.open_fumen(&text, cx),
            Message::Copy => copy_fumen(self.practice.fumen(), cx),
            Message::Open(page) => cx.navigate(Navigation::Open(page)),
            Message::Pause => self.pause(),
            Message::Close => cx.navigate(Navigation::Back),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let (seat, now) = (self.practice.seat(), cx.now());
        self.practice.advance(cx.model.settings.handling, now);
        self.shown = self.practice.snapshot();
        let places = self.places(cx.model);
        self.fingers.show(
            (places.touch.as_ref(), &places.boards),
            places.widgets(),
            (&self.shown, Some(seat)),
        );
        vibrate_for(&self.shown.events, seat, cx);
        for &event in &self.shown.events {
            let cues = self.boards.add_event(event, self.shown.local_seats, now);
            cues.into_iter().for_each(|cue| cx.perform(cue));
            if event.seat == seat && outdates_hint(event.what) {
                self.hint = self.hint.take().map(|_| Hint::default());
            }
        }
        if let Some(hint) = &mut self.hint {
            work_for_a_slice(|| hint.step(self.practice.game(), seat));
        }
    }

    fn activity(&self, activity: &mut Activity, _: &Model) {
        activity.is_in_play = self.dialog.is_none();
        activity.tune = None;
    }

    fn view(&self, ui: &mut Ui<Message>, model: &Model) {
        ui.canvas.cover(None);
        backdrop(&mut ui.painter(), Mood::Quiet);
        let places = self.places(model);
        self.draw_boards(&mut ui.painter(), &places);
        let tools = self.tools(model);
        self.controls(&mut ui.enabled_if(self.dialog.is_none()), &places, tools);
        match self.dialog {
            None => {}
            Some(Dialog::Tools) => tools.dialog(ui),
            Some(Dialog::Queue) => queue_dialog::draw(ui, &self.field, self.hold),
            Some(Dialog::Items) => dialogs::items(ui),
            Some(Dialog::Fumen) => dialogs::fumen(ui, &self.field, self.problem.as_deref()),
        }
    }
}

fn outdates_hint(what: Happening) -> bool {
    use Happening::{Helped, ItemLanded, Locked, Rose, SwapReturned};
    matches!(what, Locked { .. } | Rose(_) | Helped { .. } | ItemLanded { .. } | SwapReturned)
}

impl PracticeScreen {
    pub fn free(model: &Model) -> Self {
        Self::new(Practice::free(seed(model), (model.nickname(), model.avatar())))
    }

    pub fn taking_over(takeover: Takeover) -> Self {
        tracing::info!(seat = takeover.seat.number(), frame = takeover.game.frame(), "taking over");
        Self::new(Practice::taking_over(takeover))
    }

    fn new(mut practice: Practice) -> Self {
        let (fingers, hint, painting, dialog, field, hold, problem) = Default::default();
        let (shown, boards) = (practice.snapshot(), Boards::for_replay());
        Self { practice, shown, boards, fingers, hint, painting, dialog, field, hold, problem }
    }

    #[cfg(test)]
    pub fn figures(&self) -> crate::store::Figures {
        self.shown.figures
    }

    #[cfg(test)]
    pub fn state(&self) -> (&Practice, Option<&Hint>) {
        (&self.practice, self.hint.as_ref())
    }

    /// Returns where the player's board is drawn.
    pub fn grid(&self, model: &Model) -> Grid {
        self.places(model).boards.cards[0].grid.sized_for(self.practice.board())
    }

    fn tools<'a>(&'a self, model: &'a Model) -> Tools<'a> {
        let (has_hint, is_painting) = (self.hint.is_some(), self.painting.is_some());
        Tools { practice: &self.practice, model, has_hint, is_painting }
    }

    fn places(&self, model: &Model) -> Places {
        let page = self.practice.page();
        let cards = Cards {
            has_page: page.is_some_and(|it| it.pages.len() > 1 || !cards::comment(it).is_empty()),
            has_hint: self.hint.is_some(),
            has_palette: self.painting.is_some(),
        };
        Places::new(model, &self.shown.header.setup, self.practice.seat(), cards)
    }

    fn pause(&mut self) {
        self.practice.pause();
        self.fingers.release_all();
    }

    fn apply(&mut self, command: PracticeCommand, cx: &mut Context) {
        self.practice.apply(command, seed(cx.model));
        self.fingers.release_all();
        (self.boards, self.hint) =
            (Boards::for_replay(), self.hint.take().map(|_| Hint::default()));
    }

    fn touch(&mut self, event: &InputEvent, cx: &mut Context) {
        let (seat, board) = (self.practice.seat(), self.practice.board());
        let grid = self.grid(cx.model);
        if let Some(painting) = &mut self.painting {
            return painting
                .handle(event, grid, board)
                .into_iter()
                .for_each(|it| self.apply(it, cx));
        }
        for command in self.fingers.handle(event, (&self.shown, seat), cx.model.settings.touch) {
            self.practice.press(command, cx.now());
        }
    }

    fn show(&mut self, dialog: Option<Dialog>, cx: &mut Context) {
        self.pause();
        cx.reset_focus();
        let board = self.practice.board();
        (self.dialog, self.problem, self.hold) = (dialog, None, board.held().map(|it| it.kind));
        self.field = match dialog {
            Some(Dialog::Queue) => {
                let falling = board.piece().map(|piece| piece.shape.kind);
                let kinds = falling.into_iter().chain(self.practice.coming()).take(MAX_PIECES);
                Field::new(&String::from_iter(kinds.map(letter)), MAX_PIECES)
            }
            _ => Field::new("", MAX_TYPED_FUMEN),
        };
    }

    fn is_pasted_fumen(&self, added_bytes: usize) -> bool {
        self.dialog == Some(Dialog::Fumen) && added_bytes > LONGEST_KEYSTROKES
    }

    fn open_fumen(&mut self, text: &str, cx: &mut Context) {
        match stackmates_fumen::decode(text) {
            Ok(pages) => {
                tracing::info!(pages = pages.len(), "opened a fumen");
                self.painting = None;
                self.update(Message::Do(PracticeCommand::OpenFumen(pages)), cx);
            }
            Err(error) => {
                self.show(Some(Dialog::Fumen), cx);
                self.field =
                    Field::new(&text[..text.floor_char_boundary(MAX_TYPED_FUMEN)], MAX_TYPED_FUMEN);
                self.problem = Some(cx.model.strings.fumen_error(error));
            }
        }
    }

    fn draw_boards(&self, ui: &mut Ui, places: &Places) {
        let (practice, view) = (&self.practice, MatchView::current(&self.shown));
        self.boards.draw(ui, &places.boards, view);
        let grid = places.boards.cards[0].grid.sized_for(practice.board());
        if let Some(piece) = practice.page().and_then(|page| page.piece_on(practice.board())) {
            draw_placement(ui, grid, piece, (ui.palette.piece(piece.shape.kind), Art::Disc));
        }
        places.figures.inspect(|&area| figures::strip(ui, area, &self.shown.figures));
        let advice = self.hint.as_ref().and_then(Hint::get);
        if let Some(card) = places.hint {
            advice.inspect(|it| draw_placement(ui, grid, it.0, (theme::HELP, Art::Check)));
            cards::hint(ui, card, advice.map(|it| it.1));
        }
        let status = match practice.game().outcome() {
            _ if self.dialog.is_some() || self.painting.is_some() => None,
            Some(Outcome::Win(seats)) if seats.contains(practice.seat()) => Some(Text::PracticeWon),
            _ if practice.is_over() => Some(Text::PracticeOver),
            _ => practice.is_waiting().then_some(Text::PracticeWaiting),
        };
        if let Some(status) = status {
            let centre = vec2(grid.well.center().x, grid.well.y + grid.well.h * 0.2);
            ui.pill(
                &ui.tr(status),
                centre,
                Style::sized(ui.by_shape(19.0, 15.0)).bold().color(theme::ACCENT),
            );
        }
    }

    fn controls(&self, ui: &mut Ui<Message>, places: &Places, tools: Tools) {
        let (practice, seat) = (&self.practice, self.practice.seat());
        let menu = Message::Show(Some(Dialog::Tools));
        ui.on_menu_key(if self.painting.is_some() { Message::Brush(None) } else { menu.clone() });
        if practice.is_free() && !ui.settings().plays_with_control() {
            ui.accept_paste();
        }
        if let Some((card, page)) = places.page.zip(practice.page()) {
            cards::page(ui, card, page);
        }
        if let Some((area, painting)) = places.palette.zip(self.painting.as_ref()) {
            painting.palette(ui, area);
        }
        for card in &places.boards.cards[1..] {
            ui.on_click(
                card.rect,
                Message::Play(MatchCommand::ToggleAim { seat, target: card.seat }),
            );
        }
        let Some(touch) = &places.touch else {
            tools.panel(ui, SIDE_PANEL);
            return key_hints(&mut ui.painter(), practice);
        };
        corner_button(ui, touch.menu, (Art::Menu, false), menu);
        corner_button(
            ui,
            Places::hint_button(touch),
            (Art::Bulb, self.hint.is_some()),
            Message::ToggleHint,
        );
        ui.repeatable(|ui| {
            corner_button(
                ui,
                touch.reaction,
                (Art::Undo, false),
                Message::Do(PracticeCommand::Undo),
            );
            corner_button(ui, touch.chat, (Art::Redo, false), Message::Do(PracticeCommand::Redo));
        });
        draw_buttons(
            &mut ui.painter(),
            &self.fingers,
            MatchView::current(&self.shown),
            practice.board(),
        );
        draw_carried_item(&mut ui.painter(), &self.fingers, practice.board());
    }
}

/// Returns a seed that differs from one press to the next.
fn seed(model: &Model) -> u64 {
    model.environment.now.as_micros() as u64
}
