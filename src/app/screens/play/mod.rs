//! The match.

mod fanfares;
mod hints;
mod keys;
mod menu;
mod overlays;

use std::time::Duration;

use macroquad::input::MouseButton;
use macroquad::math::Rect;

use self::fanfares::Fanfares;
use self::keys::{is_anyone_in, living};
use super::visit::Scene;
use crate::app::Step;
use crate::app::boards::{BOARDS, Boards, HINTS, Layout, SIDE_PANEL, Show};
use crate::app::input::{Controls, Device, Party};
use crate::app::paint::Art;
use crate::app::ui::{Ui, after};
use crate::play::Match;
use crate::room::Room;
use crate::sim::{Action, Seat};

const WIPE_TIME: Duration = Duration::from_secs(2);
const FEED: Rect = Rect { h: 342.0, ..SIDE_PANEL };
const CHAT: Rect = Rect { y: 362.0, h: 314.0, ..SIDE_PANEL };

pub struct PlayScreen {
    /// The large board: the player's own until they are out.
    watched: Seat,
    party: Party,
    /// In the order of the party, for those who have a seat.
    people: Vec<Option<Controls>>,
    /// The device that opened the chat.
    chatter: Device,
    boards: Boards,
    fanfares: Fanfares,
    shared_until: Duration,
    was_minded: bool,
    shows_menu: bool,
    shows_network: bool,
}

impl PlayScreen {
    pub fn new(live: &Match, party: Party, room: &Room, ui: &Ui) -> Self {
        let watched = live.own_seat().unwrap_or(live.game().boards()[0].seat());
        let seat = |person| if person == 0 { live.own_seat() } else { party.seat_of(person, room) };
        let people = (0..party.devices.len())
            .map(|person| Some(Controls::new(seat(person)?, ui.settings.handling)))
            .collect();
        let (chatter, boards, fanfares, shared_until, was_minded, shows_menu, shows_network) =
            Default::default();
        Self {
            watched,
            party,
            people,
            chatter,
            boards,
            fanfares,
            shared_until,
            was_minded,
            shows_menu,
            shows_network,
        }
    }

    pub(super) fn frame(
        &mut self,
        ui: &mut Ui,
        Scene { client, chat, now, .. }: Scene,
    ) -> Option<Step> {
        let is_live = ui.is_live;
        ui.is_live &= !self.shows_menu;
        let live = client.current_mut()?;
        ui.requests.is_in_play = ui.is_live && !live.game().is_paused();
        self.take_events(live, ui);
        let (rules, sides, is_shared) =
            (live.game().rules(), live.plan().setup.sides(), self.is_shared(live, ui));
        let layout = match is_shared {
            true => Layout::shared(rules, &sides, live.local_seats(), ui.canvas.pixel()),
            false => Layout::around(BOARDS, rules, &sides, self.watched, ui.canvas.pixel()),
        };
        for card in layout.cards.iter().filter(|_| !(is_shared && chat.is_in_use())) {
            let area = if card.is_large() { card.grid.whole() } else { card.rect };
            ui.clicked(MouseButton::Left, area)
                .then(|| self.pick(live.own_seat(), card.seat, live));
            ui.clicked(MouseButton::Right, area).then(|| live.press(Action::UseOn(card.seat)));
        }

        let live = client.current()?;
        self.boards.draw(ui, &layout, Show::live(live));
        if self.shows_network {
            overlays::network(ui, FEED, client, live, now);
        } else if !is_shared && !chat.is_in_use() {
            self.boards.feed.draw(ui, FEED, Show::live(live));
        }
        let opener = hints::chat_key(ui, &self.party);
        match chat.is_in_use() {
            true => chat.draw(ui, client.room(), SIDE_PANEL, opener),
            false if is_shared => chat.draw_latest(ui, client.room()),
            false => chat.draw(ui, client.room(), CHAT, opener),
        }
        if let Some(caret) = &mut ui.requests.caret {
            caret.typist = is_shared.then_some(self.chatter);
        }
        if !chat.is_open {
            self.chatter = Device::Keyboard;
        }
        let seats: Vec<Seat> = self.people.iter().flatten().map(|controls| controls.seat).collect();
        hints::draw(
            ui,
            Rect { w: HINTS.w - 40.0, ..HINTS },
            live,
            is_shared.then_some((&self.party, &seats)),
        );
        self.shows_menu |= ui.icon_button(after(HINTS, HINTS.w - 36.0), Art::Menu);
        self.fanfares.follow(ui, live, &layout, now);
        if overlays::state_of_play(ui, &layout, client, live, now) {
            client.current_mut()?.play_on_unrecorded();
        }
        ui.is_live = is_live;
        self.shows_menu.then(|| self.menu(ui, client, now))?
    }

    /// The boards at this computer give way to those still in play once the last has been wiped.
    fn is_shared(&mut self, live: &Match, ui: &Ui) -> bool {
        if is_anyone_in(live) || live.game().outcome().is_some() && ui.now < self.shared_until {
            self.shared_until = ui.now + WIPE_TIME;
        }
        live.local_seats().len() > 1 && ui.now < self.shared_until
    }

    fn take_events(&mut self, live: &mut Match, ui: &mut Ui) {
        self.watched =
            live.own_seat().filter(|&seat| living(live, seat).is_some()).unwrap_or(self.watched);
        // The bot that minded a seat may have left its aim on a teammate.
        if std::mem::replace(&mut self.was_minded, !live.is_playing()) {
            live.local_seats().iter().for_each(|seat| live.press_for(seat, Action::Aim(None)));
        }
        let loud = live
            .local_seats()
            .iter()
            .chain([self.watched])
            .filter(|_| !live.is_hurried())
            .collect();
        for event in live.take_events().collect::<Vec<_>>() {
            self.people
                .iter_mut()
                .flatten()
                .for_each(|controls| controls.hear(event, live, ui.now));
            self.boards.hear(event, loud, ui);
        }
    }
}
