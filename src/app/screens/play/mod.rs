//! The match.

mod cards;
mod effects;
mod feed;
mod keyboard;
mod layout;
mod overlays;
#[cfg(test)]
mod tests;
mod well;

use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::Rect;

use self::effects::Effects;
use self::feed::Feed;
use self::keyboard::{own_board, toggle_pause};
use self::layout::{CHAT, FEED, HINTS, Layout};
use super::visit::Scene;
use crate::app::Step;
use crate::app::input::Controls;
use crate::app::paint::Style;
use crate::app::ui::{Button, KeyHint, Ui};
use crate::play::{Client, Match};
use crate::sim::{Action, Happening, Seat};
use crate::store::Handling;

pub struct PlayScreen {
    /// The large board: the player's own until they are out.
    watched: Seat,
    controls: Controls,
    effects: Effects,
    feed: Feed,
    shows_menu: bool,
    shows_network: bool,
}

impl PlayScreen {
    pub fn new(live: &Match, handling: Handling) -> Self {
        let watched = live.own_seat().unwrap_or(live.game().boards()[0].seat());
        let (controls, effects, feed) = (Controls::new(handling), Effects::new(), Feed::default());
        Self { watched, controls, effects, feed, shows_menu: false, shows_network: false }
    }

    pub(super) fn frame(
        &mut self,
        ui: &mut Ui,
        Scene { client, chat, now, .. }: Scene,
    ) -> Option<Step> {
        let is_live = ui.is_live;
        ui.is_live &= !self.shows_menu;
        let live = client.current_mut()?;
        self.take_events(live, ui);
        let layout = Layout::new(
            live.game().rules(),
            &live.plan().setup.sides(),
            self.watched,
            ui.canvas.pixel(),
        );
        for card in layout.cards() {
            ui.clicked(MouseButton::Left, card.rect.intersect(card.grid.whole())?)
                .then(|| self.pick(card.seat, live));
            ui.clicked(MouseButton::Right, card.rect).then(|| live.press(Action::UseOn(card.seat)));
        }

        let live = client.current()?;
        self.draw_boards(ui, &layout, live);
        match self.shows_network {
            true => overlays::network(ui, client, live, now),
            false => self.feed.draw(ui, live),
        }
        chat.draw(ui, client.room(), if chat.is_in_use() { CHAT.combine_with(FEED) } else { CHAT });
        ui.key_hints(&hints(live), HINTS);
        if overlays::state_of_play(ui, &layout.main, client, live, now) {
            client.current_mut()?.play_on_unrecorded();
        }
        ui.is_live = is_live;
        self.shows_menu.then(|| self.menu(ui, client))?
    }

    fn take_events(&mut self, live: &mut Match, ui: &Ui) {
        let own_seat = live.own_seat();
        for event in live.take_events() {
            if own_seat == Some(event.seat)
                && matches!(event.what, Happening::Locked { dropped_rows: None, .. })
            {
                self.controls.piece_locked_by_itself(ui.now);
            }
            self.effects.add(event, ui.now);
            self.feed.add(event);
        }
        self.watched = own_board(live).map_or(self.watched, |board| board.seat());
    }

    fn draw_boards(&self, ui: &mut Ui, layout: &Layout, live: &Match) {
        let game = live.game();
        let can_attack = game.rules().garbage || game.rules().has_items();
        let own = own_board(live).filter(|_| can_attack);
        let target = own.and_then(|own| {
            Some((own.next_target(game.living())?, own.chosen_target(game.living()).is_some()))
        });
        for (card, board) in layout.cards().filter_map(|card| Some((card, game.board(card.seat)?)))
        {
            let is_large = card.seat == self.watched;
            let aim = target.filter(|target| target.0 == card.seat).map(|target| target.1);
            match is_large {
                true => cards::main_surroundings(ui, layout, live, board),
                false => cards::other_card(ui, card, live, board, aim),
            }
            well::draw(&mut ui.canvas, card.grid, board, game.rules(), ui.now.as_secs_f32());
            (!is_large).then(|| cards::other_marks(ui, card, board, aim));
            self.effects.draw(ui, card, is_large);
            overlays::board_status(ui, card, live, board);
        }
        effects::parcels(ui, layout, game);
    }

    fn menu(&mut self, ui: &mut Ui, client: &mut Client) -> Option<Step> {
        let may_pause = client.may_pause();
        let live = client.current_mut()?;
        let inside = ui.dialog(
            460.0,
            380.0,
            &ui.tr(if live.is_alone() { "play-paused" } else { "play-menu" }),
        );
        let row = |index: f32| Rect { y: inside.y + index * 58.0, h: 46.0, ..inside };
        let mut is_done = ui.button(
            row(0.0),
            Button::new(ui.tr("play-continue")).main().hotkey(KeyCode::Escape, "Esc"),
        );
        let pause =
            ui.tr(if live.game().is_paused() { "play-resume-all" } else { "play-pause-all" });
        if ui.button(row(1.0), Button::new(pause).enabled(may_pause && !live.is_alone())) {
            toggle_pause(live);
            is_done = true;
        }
        if ui
            .button(row(2.0), Button::new(ui.tr("play-give-up")).enabled(own_board(live).is_some()))
        {
            live.press(Action::Resign);
            is_done = true;
        }
        let leaves = ui.button(row(3.0), Button::new(ui.tr("play-leave")));
        let note = if live.is_alone() { String::new() } else { ui.tr("play-goes-on") };
        ui.canvas.text(&note, row(4.0), Style::SMALL.centred());
        self.shows_menu = !(is_done || live.is_alone() && ui.pressed(KeyCode::P));
        leaves.then_some(Step::ToMenu)
    }
}

fn hints(live: &Match) -> Vec<KeyHint> {
    let rules = live.game().rules();
    let (plays, has_items) = (own_board(live).is_some(), rules.has_items());
    let hints: [(KeyHint, bool); 13] = [
        ((&["←", "→", "↓"], "hint-move"), plays),
        ((&["↑", "Z", "X"], "hint-turn"), plays),
        ((&["A"], "hint-half-turn"), plays && rules.half_turn),
        ((&["Space"], "hint-drop"), plays),
        ((&["C"], "hint-hold"), plays && rules.hold),
        ((&["S"], "hint-use"), plays && has_items),
        ((&["1–6"], "hint-use-on"), plays && has_items),
        ((&["D"], "hint-discard"), plays && has_items),
        ((&["Tab"], "hint-aim"), plays),
        ((&["Tab", "1–6"], "hint-watch"), !plays),
        ((&["Enter"], "hint-chat"), true),
        ((&["Esc"], "hint-menu"), true),
        ((&["F1"], "hint-help"), true),
    ];
    hints.into_iter().filter(|hint| hint.1).map(|hint| hint.0).collect()
}
