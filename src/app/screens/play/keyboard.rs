//! Sends each key of a match where it belongs: to the chat, to the board, or to the screen.

use std::time::Duration;

use super::PlayScreen;
use crate::app::input::keys::{self, Wish};
use crate::app::input::{Event, Press};
use crate::app::screens::chat::ChatBox;
use crate::app::ui::Ui;
use crate::play::{Client, Match};
use crate::sim::{Action, Seat};

impl PlayScreen {
    /// Leaves in `ui` the events that are for its widgets.
    pub fn take_keys(
        &mut self,
        ui: &mut Ui,
        client: &mut Client,
        chat: &mut ChatBox,
        now: Duration,
    ) {
        let is_covered = !ui.is_live || self.shows_menu;
        if !is_covered {
            let batch = std::mem::take(&mut ui.events);
            let is_unused = |&event: &Event| {
                !chat.handle(event, ui, client.room_mut(), now)
                    && !self.handle(event, &batch, client, ui.now)
            };
            ui.events = batch.iter().copied().filter(is_unused).collect();
        }
        if is_covered || chat.is_open {
            self.controls.release_all();
        }
        let Some(live) = client.current_mut() else { return };
        live.hold_still(is_covered);
        // Repeats wait for earlier keys to be played, so a stall does not pile them up.
        if let Some(board) = own_board(live).filter(|_| !live.has_queued_presses()) {
            self.controls.repeats(board, ui.now).into_iter().for_each(|action| live.press(action));
        }
    }

    /// Says whether it used `event`.
    fn handle(
        &mut self,
        event: Event,
        batch: &[Event],
        client: &mut Client,
        now: Duration,
    ) -> bool {
        let may_pause = client.may_pause();
        let Some(live) = client.current_mut() else { return false };
        let wish = |key| keys::wish(key, live.game().rules());
        let wish = match event {
            _ if self.shows_menu => return false,
            Event::Down(press) => match wish(press) {
                Some(_) if press.is_repeat => return true,
                wish => wish,
            },
            Event::Typed { character, is_repeat: false } => {
                keys::press_by_character(character, batch).and_then(wish)
            }
            Event::Up(key) => {
                if let Some(Wish::Act(action)) =
                    wish(Press { key, is_repeat: false, shift: false, command: false })
                {
                    self.controls.release(action, now);
                }
                return true;
            }
            Event::FocusLost => {
                self.controls.release_all();
                return true;
            }
            _ => None,
        };
        match wish {
            Some(Wish::Act(Action::UseOn(seat))) if own_board(live).is_none() => {
                self.pick(seat, live)
            }
            Some(Wish::Act(action)) => {
                self.controls.press(action, now).into_iter().for_each(|action| live.press(action))
            }
            Some(Wish::NextBoard { backwards }) => self.pick_next(live, backwards),
            Some(Wish::Pause) if live.is_alone() => self.shows_menu = true,
            Some(Wish::Pause) if may_pause => toggle_pause(live),
            Some(Wish::Pause) => {}
            Some(Wish::Menu) => self.shows_menu = true,
            Some(Wish::NetworkOverlay) => self.shows_network ^= true,
            None => return false,
        }
        true
    }

    /// A player aims at `seat`, or stops aiming at it. Anyone else watches it.
    pub(super) fn pick(&mut self, seat: Seat, live: &mut Match) {
        match own_board(live).map(|board| board.chosen_target(live.game().living())) {
            Some(chosen) => {
                live.press(Action::Aim(Some(seat).filter(|&seat| chosen != Some(seat))))
            }
            None if live.game().board(seat).is_some() => self.watched = seat,
            None => {}
        }
    }

    /// Aim goes through the opponents, then the teammates, and then back to automatic.
    fn pick_next(&mut self, live: &mut Match, backwards: bool) {
        let living = live.game().living();
        let (current, mut choices): (_, Vec<Option<Seat>>) = match own_board(live) {
            Some(own) => {
                let teammates =
                    living.iter().filter(|&seat| own.allies().contains(seat) && seat != own.seat());
                let others = living.without(own.allies()).iter().chain(teammates);
                (own.chosen_target(living), [None].into_iter().chain(others.map(Some)).collect())
            }
            None => (Some(self.watched), living.iter().map(Some).collect()),
        };
        backwards.then(|| choices.reverse());
        let after = choices.iter().skip_while(|&&choice| choice != current).nth(1);
        match after.or(choices.first()).copied().flatten() {
            Some(seat) => self.pick(seat, live),
            None => live.press(Action::Aim(None)),
        }
    }
}

pub(super) fn toggle_pause(live: &mut Match) {
    live.press(if live.game().is_paused() { Action::Resume } else { Action::Pause });
}

/// The player's board, for as long as they are in the game.
pub(super) fn own_board(live: &Match) -> Option<&crate::sim::Board> {
    live.game().board(live.own_seat()?).filter(|board| !board.is_out())
}
