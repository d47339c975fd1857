//! Sends each key of a match where it belongs: to the chat, to the board, or to the screen.

use std::time::Duration;

use macroquad::input::KeyCode;

use super::PlayScreen;
use crate::app::input::{Device, Event, Press};
use crate::app::screens::chat::ChatBox;
use crate::app::ui::Ui;
use crate::play::{Client, Match};
use crate::sim::{Action, Board, Seat};
use crate::store::Control;

impl PlayScreen {
    /// Leaves in `ui` the events that are for its widgets.
    pub fn take_keys(
        &mut self,
        ui: &mut Ui,
        client: &mut Client,
        chat: &mut ChatBox,
        now: Duration,
    ) {
        self.controls.handling = ui.settings.handling;
        // The match may have been ticked since the last frame, and a piece may have locked.
        client.current_mut().into_iter().for_each(|live| self.take_events(live, ui));
        let mut events = std::mem::take(&mut ui.events).into_iter().peekable();
        while let Some(event) = events.next() {
            let is_used = match event {
                _ if !ui.is_live || self.shows_menu => false,
                _ if chat.is_open && event != Event::FocusLost => {
                    chat.handle(event, ui, client.room_mut(), now)
                }
                Event::Down(press) if press.control(&ui.settings) == Some(Control::Chat) => {
                    (!press.is_repeat).then(|| chat.open());
                    // Elsewhere, a key's character comes after the key.
                    events.next_if(|event| {
                        matches!(event, Event::Typed { .. }) && !cfg!(target_os = "linux")
                    });
                    true
                }
                _ => {
                    self.handle(event, ui, client) || chat.handle(event, ui, client.room_mut(), now)
                }
            };
            ui.events.extend((!is_used).then_some(event));
            chat.is_open.then(|| self.controls.release_all());
        }
        let Some(live) = client.current_mut() else { return };
        let is_covered = !ui.is_live || self.shows_menu;
        (is_covered || chat.is_open).then(|| self.controls.release_all());
        live.hold_still(is_covered);
        self.controls.keep_up(live, ui.now);
    }

    /// Says whether it used `event`.
    fn handle(&mut self, event: Event, ui: &Ui, client: &mut Client) -> bool {
        let may_pause = client.may_pause();
        let Some(live) = client.current_mut() else { return false };
        let (control, press) = match event {
            Event::Down(press @ Press { key: KeyCode::Escape, device: Device::Keyboard, .. }) => {
                (Control::Menu, press)
            }
            Event::Down(press) => match press.control(&ui.settings) {
                Some(control) => (control, press),
                None => return false,
            },
            Event::Up(press) => {
                self.controls.release(press, ui.now);
                return true;
            }
            Event::FocusLost => {
                self.controls.release_all();
                self.shows_menu = live.is_alone() && live.is_playing();
                return true;
            }
            _ => return false,
        };
        match control {
            Control::Mute | Control::Fullscreen => return false,
            _ if press.is_repeat => {}
            Control::UseOn(number) if own_board(live).is_none() => {
                number.try_into().into_iter().for_each(|seat| self.pick(seat, live))
            }
            Control::AimNext => self.pick_next(live, false),
            Control::AimPrevious => self.pick_next(live, true),
            Control::Pause if live.is_alone() => self.shows_menu = true,
            Control::Pause if may_pause => toggle_pause(live),
            Control::Menu => self.shows_menu = true,
            Control::Network => self.shows_network ^= true,
            _ => drop(self.controls.press(control, press, live, ui.now)),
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
pub(super) fn own_board(live: &Match) -> Option<&Board> {
    live.board(live.own_seat()?).filter(|board| !board.is_out())
}
