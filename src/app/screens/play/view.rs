//! Draws a match: the boards, and around them the feed, the chat, and the keys or touch buttons.

use macroquad::math::{Rect, vec2};
use stackmates_sim::{Action, Seat};

use super::arrangement::Arrangement;
use super::menu::menu;
use super::message::Message;
use super::phrases::phrases;
use super::{PlayScreen, hints, overlays, status};
use crate::app::boards::{HINTS, MatchView, SIDE_PANEL, caption};
use crate::app::paint::{Art, Style, theme};
use crate::app::screens::chat::{self, ChatBox, Placement, typing_panel};
use crate::app::screens::chat_log::draw_strip;
use crate::app::screens::figures;
use crate::app::screens::guide::gesture_reminder;
use crate::app::screens::reactions::{REACTIONS, reaction_button};
use crate::app::screens::touch::{TouchLayout, corner_button, draw_buttons, draw_carried_item};
use crate::app::ui::{Ui, after};
use crate::locale::Text;
use crate::session::{MatchCommand, MatchSnapshot, RoomSnapshot};

const FEED: Rect = Rect { h: 342.0, ..SIDE_PANEL };
const CHAT: Rect = Rect { y: 362.0, h: 314.0, ..SIDE_PANEL };
/// Where the latest lines of chat go, when the boards leave no room for the chat box.
const LATEST_CHAT: Rect = Rect { x: 240.0, y: 2.0, w: 800.0, h: 54.0 };

/// What one frame of the match is drawn from.
#[derive(Clone, Copy)]
struct Scene<'a> {
    room: &'a RoomSnapshot,
    current: &'a MatchSnapshot,
    chat: &'a ChatBox,
    is_shared: bool,
}

impl PlayScreen {
    pub fn view(&self, ui: &mut Ui<Message>, room: &RoomSnapshot, chat: &ChatBox) {
        let (Some(current), Some(arrangement)) = (&room.current, &self.arrangement) else { return };
        let scene = Scene { room, current, chat, is_shared: arrangement.is_shared };
        self.view_match(&mut ui.enabled_if(!self.shows_menu), scene, arrangement);
        if self.shows_menu {
            menu(&mut ui.part("menu", Message::Choose), current, room);
        }
    }

    fn view_match(&self, ui: &mut Ui<Message>, scene: Scene, arrangement: &Arrangement) {
        let Scene { room, current, chat, is_shared } = scene;
        let Arrangement { boards: layout, touch, .. } = arrangement;
        status::draw(&mut ui.painter(), arrangement.status, current);
        let mut side = arrangement.side;
        match arrangement.figures {
            // The network panel needs the whole height.
            Some(area) if self.shows_network => side = side.combine_with(area),
            Some(area) => figures::strip(&mut ui.painter(), area, &current.figures),
            None => {}
        }
        self.boards.draw(&mut ui.painter(), layout, MatchView::current(current));
        self.fanfares.draw(&mut ui.painter(), current, layout);
        for card in &layout.cards {
            let area = if card.is_large() { card.grid.whole() } else { card.rect };
            chat.bubbles.draw(&mut ui.painter(), current.header.name(card.seat), area);
        }
        let is_watching = current.own_seat.is_some_and(|own| own != self.watched);
        // The touch layout has the name in its caption.
        if is_watching && !is_shared && touch.is_none() && current.end.is_none() {
            let text = ui.strings.with(Text::StatusShown, current.header.name(self.watched));
            let top = layout.cards[0].grid.whole();
            let style = Style::sized(16.0).bold().color(theme::ACCENT);
            ui.pill(&text, vec2(top.center().x, top.y + 12.0), style);
        }
        if current.countdown.is_some() && touch.as_ref().is_some_and(|it| it.has_gestures) {
            gesture_reminder(&mut ui.painter(), layout.cards[0].grid.well);
        }
        overlays::state_of_play(&mut ui.part("state", Message::Choose), layout, current, room);
        match touch {
            Some(touch) => self.view_for_thumbs(ui, scene, touch),
            None => self.view_for_keys(ui, scene, side),
        }
        // The boards come last, so that whatever lies over one gets a click first.
        let is_played = |seat| touch.is_some() && Some(seat) == current.own_seat && !is_watching;
        let pickable = layout.cards.iter().filter(|card| !is_played(card.seat));
        for card in pickable.filter(|_| !(is_shared && chat.is_in_use())) {
            let area = if card.is_large() { card.grid.whole() } else { card.rect };
            ui.on_click(area, Message::Pick(card.seat));
            if let Some(own) = current.own_seat {
                ui.on_right_click(
                    area,
                    Message::Match(MatchCommand::Act(own, Action::UseOn(card.seat))),
                );
            }
        }
    }

    /// `side` is the side panel below the status strip.
    fn view_for_keys(&self, ui: &mut Ui<Message>, scene: Scene, side: Rect) {
        let Scene { room, current, chat, is_shared } = scene;
        let feed = Rect { h: FEED.bottom() - side.y, ..side };
        if self.shows_network {
            overlays::network(&mut ui.painter(), feed, room, current);
        } else if !is_shared && !chat.is_in_use() {
            self.boards.feed.draw(&mut ui.painter(), feed, MatchView::current(current));
        }
        let opener = hints::chat_key(&ui.painter(), &self.party);
        match chat.is_in_use() {
            true => self.view_chat(ui, scene, side, opener),
            false if !is_shared => self.view_chat(ui, scene, CHAT, opener),
            false if chat.has_news(ui.now()) => {
                draw_strip(&mut ui.painter(), LATEST_CHAT, room.chat.since(0))
            }
            false => {}
        }
        let seats: Vec<Seat> = self.seats.iter().flatten().copied().collect();
        let line = Rect { w: HINTS.w - 40.0, ..HINTS };
        hints::draw(&mut ui.painter(), line, current, is_shared.then_some((&self.party, &seats)));
        ui.icon_button(after(HINTS, HINTS.w - 36.0), Art::Menu, Message::OpenMenu);
    }

    fn view_for_thumbs(&self, ui: &mut Ui<Message>, scene: Scene, touch: &TouchLayout) {
        self.draw_around_touch_boards(&mut ui.painter(), scene, touch);
        if scene.chat.is_in_use() {
            return self.view_chat(ui, scene, typing_panel(ui.canvas.window()), Vec::new());
        }
        corner_button(ui, touch.menu, (Art::Menu, false), Message::OpenMenu);
        corner_button(ui, touch.chat, (Art::Speech, self.shows_phrases), Message::TogglePhrases);
        let last = scene.chat.last_reaction;
        reaction_button(
            ui,
            touch.reaction,
            REACTIONS[last],
            Message::Chat(chat::Message::React(last)),
        );
        if self.shows_phrases {
            phrases(ui, touch.phrases, scene.chat);
        }
        // A button that the player has moved over a board keeps its taps.
        touch.buttons.iter().for_each(|button| ui.block_clicks(button.1));
        if let Some(board) = scene.current.board(self.watched) {
            draw_carried_item(&mut ui.painter(), &self.fingers, board);
        }
    }

    fn draw_around_touch_boards(
        &self,
        ui: &mut Ui,
        Scene { room, current, chat, .. }: Scene,
        touch: &TouchLayout,
    ) {
        let view = MatchView::current(current);
        match view.board(self.watched) {
            Some(board) if !touch.has_gestures && touch.buttons.is_empty() => {
                caption(ui, touch.caption, view, board)
            }
            Some(board) => draw_buttons(ui, &self.fingers, view, board),
            None => {}
        }
        let take_turns = touch.is_upright;
        let is_chat_due = chat.has_news(ui.now()) || self.shows_phrases || !take_turns;
        let shows_chat = is_chat_due && room.chat.count() > 0 && touch.chat_log.h >= 26.0;
        if !(take_turns && shows_chat) {
            self.boards.feed.draw(ui, touch.feed, view);
        }
        if shows_chat {
            draw_strip(ui, touch.chat_log, room.chat.since(0));
        }
        if self.shows_network {
            overlays::network(
                ui,
                Rect { w: FEED.w, h: FEED.h, ..touch.boards.area },
                room,
                current,
            );
        }
    }

    fn view_chat(&self, ui: &mut Ui<Message>, scene: Scene, panel: Rect, opener: Vec<String>) {
        let placement = Placement { panel, opener, typist: scene.is_shared.then_some(self.typist) };
        scene.chat.view(&mut ui.part("chat", Message::Chat), &scene.room.chat, placement);
    }
}
