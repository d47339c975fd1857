//! The match.

mod boards;
mod cards;
mod effects;
mod feed;
mod keys;
mod layout;
mod menu;
mod overlays;
mod sidebars;
mod sounds;
mod well;

use std::time::Duration;

use macroquad::input::{KeyCode, MouseButton};

use self::effects::{Effects, confetti};
use self::feed::Feed;
use self::keys::own_board;
pub(super) use self::layout::Grid;
use self::layout::{CHAT, FEED, HINTS, Layout};
pub(super) use self::sidebars::draw_shape;
use self::sounds::Sounds;
pub(super) use self::sounds::cue_for;
pub(super) use self::well::draw_board;
use super::results::verdict;
use super::visit::Scene;
use crate::app::Step;
use crate::app::input::{Controls, Device};
use crate::app::paint::Art;
use crate::app::ui::{KeyHint, Ui, after};
use crate::play::Match;
use crate::sim::{Action, Happening, Seat};
use crate::store::{Control, Verdict};
use macroquad::math::Rect;

pub struct PlayScreen {
    /// The large board: the player's own until they are out.
    watched: Seat,
    controls: Controls,
    effects: Effects,
    sounds: Sounds,
    feed: Feed,
    ended_at: Option<Duration>,
    shows_menu: bool,
    shows_network: bool,
}

impl PlayScreen {
    pub fn new(live: &Match, ui: &Ui) -> Self {
        let watched = live.own_seat().unwrap_or(live.game().boards()[0].seat());
        let controls = Controls::new(watched, ui.settings.handling);
        let (effects, sounds, feed, ended_at, shows_menu, shows_network) = Default::default();
        Self { watched, controls, effects, sounds, feed, ended_at, shows_menu, shows_network }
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
        self.sounds.follow(ui, live, self.watched, now);
        let layout = Layout::new(
            live.game().rules(),
            &live.plan().setup.sides(),
            self.watched,
            ui.canvas.pixel(),
        );
        for card in layout.cards() {
            let area = if card.seat == self.watched { card.grid.whole() } else { card.rect };
            ui.clicked(MouseButton::Left, area).then(|| self.pick(card.seat, live));
            ui.clicked(MouseButton::Right, area).then(|| live.press(Action::UseOn(card.seat)));
        }

        let live = client.current()?;
        boards::draw(ui, &layout, live, &self.effects, own_board(live));
        match self.shows_network {
            true => overlays::network(ui, client, live, now),
            false => self.feed.draw(ui, live),
        }
        let chat_area = if chat.is_in_use() { CHAT.combine_with(FEED) } else { CHAT };
        chat.draw(ui, client.room(), chat_area, ui.caps(&[Control::Chat]));
        ui.key_hints(hints(ui, live), Rect { w: HINTS.w - 40.0, ..HINTS });
        self.shows_menu |= ui.icon_button(after(HINTS, HINTS.w - 36.0), Art::Menu);
        self.celebrate(ui, &layout, live);
        if overlays::state_of_play(ui, &layout.main, client, live, now) {
            client.current_mut()?.play_on_unrecorded();
        }
        ui.is_live = is_live;
        self.shows_menu.then(|| self.menu(ui, client, now))?
    }

    fn take_events(&mut self, live: &mut Match, ui: &mut Ui) {
        self.watched = own_board(live).map_or(self.watched, |board| board.seat());
        for event in live.take_events().collect::<Vec<_>>() {
            self.controls.hear(event, live, ui.now);
            self.effects.add(event, ui.now);
            self.feed.add(event);
            if event.seat == self.watched || event.what == Happening::Out {
                // After a stall, many frames' events come at once.
                let cues =
                    cue_for(event.what).into_iter().filter(|cue| !ui.requests.cues.contains(cue));
                ui.requests.cues.extend(cues.collect::<Vec<_>>());
            }
        }
    }

    fn celebrate(&mut self, ui: &mut Ui, layout: &Layout, live: &Match) {
        for card in layout.cards().filter(|card| verdict(live, card.seat) == Verdict::Win) {
            let age = ui.now - *self.ended_at.get_or_insert(ui.now);
            confetti(ui, card.rect, age.as_secs_f32());
        }
    }
}

fn hints(ui: &Ui, live: &Match) -> Vec<KeyHint> {
    use Control::*;
    let rules = live.game().rules();
    let (plays, has_items) = (own_board(live).is_some(), rules.has_items());
    let (menu, help) = match ui.device {
        Device::Keyboard => (ui.menu_caps(&[KeyCode::Escape]), ui.menu_caps(&[KeyCode::F1])),
        Device::Pad(_) => (ui.caps(&[Menu]), Vec::new()),
    };
    let hints = [
        (ui.caps(&[Left, Right, SoftDrop]), "hint-move", plays),
        (ui.caps(&[Turn, TurnCcw, TurnCw]), "hint-turn", plays),
        (ui.caps(&[HalfTurn]), "hint-half-turn", plays && rules.half_turn),
        (ui.caps(&[Drop]), "hint-drop", plays),
        (ui.caps(&[Hold]), "hint-hold", plays && rules.hold),
        (ui.caps(&[Use]), "hint-use", plays && has_items),
        (ui.seat_caps(), "hint-use-on", plays && has_items),
        (ui.caps(&[Discard]), "hint-discard", plays && has_items),
        (ui.caps(&[AimNext]), "hint-aim", plays),
        ([ui.caps(&[AimNext]), ui.seat_caps()].concat(), "hint-watch", !plays),
        (ui.caps(&[Chat]), "hint-chat", true),
        (menu, "hint-menu", true),
        (help, "hint-help", true),
    ];
    hints.into_iter().filter(|hint| hint.2).map(|hint| (hint.0, hint.1)).collect()
}
