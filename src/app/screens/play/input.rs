//! Sends each key and finger of a match where it belongs: to the chat, a board, or the screen.

use macroquad::input::KeyCode;
use stackmates_room::Command;
use stackmates_sim::Seat;

use super::PlayScreen;
use super::message::{MenuEntry, Message};
use crate::app::effect::SessionEffect;
use crate::app::input::{Device, InputEvent, Press};
use crate::app::model::Model;
use crate::app::navigation::{Navigation, Question};
use crate::app::screen::{Capture, Context};
use crate::app::screens::chat::{self, ChatBox};
use crate::controls::Control;
use crate::locale::Text;
use crate::session::{MatchCommand, MatchSnapshot, RoomCommand, RoomSnapshot};

impl PlayScreen {
    pub fn capture(&self, event: &InputEvent, chat: &ChatBox, model: &Model) -> Capture<Message> {
        let own = match *event {
            _ if self.shows_menu => return Capture::Pass,
            InputEvent::KeyDown(press) => self.capture_key(press, chat, model),
            InputEvent::KeyUp(press) => {
                Capture::Send(Message::Match(MatchCommand::Release(press.id())))
            }
            InputEvent::Typed { .. } if self.expects_character => {
                Capture::Send(Message::DropCharacter)
            }
            // A tap beside the open chat only closes it.
            InputEvent::FingerDown(..) if chat.is_open => Capture::Swallow,
            _ if event.is_of_finger() => Capture::Send(Message::Finger(event.clone())),
            InputEvent::FocusLost => Capture::Send(Message::FocusLost),
            _ => Capture::Pass,
        };
        own.or_else(|| chat.capture(event, model).map(Message::Chat))
    }

    fn capture_key(&self, press: Press, chat: &ChatBox, model: &Model) -> Capture<Message> {
        // One person's chat does not stop the others at this computer.
        if chat.is_open && (press.device == self.typist || !self.party.is_shared()) {
            return Capture::Pass;
        }
        let routed = match press {
            Press { key: KeyCode::Escape, device: Device::Keyboard, .. } => {
                Some((0, Control::Menu))
            }
            _ => self.party.route(press, &model.settings),
        };
        match routed {
            None if chat.is_open => Capture::Swallow,
            None | Some((_, Control::Mute | Control::Fullscreen)) => Capture::Pass,
            Some(_) if press.is_repeat => Capture::Swallow,
            Some((person, control)) => Capture::Send(Message::Control { person, control, press }),
        }
    }

    pub fn update(
        &mut self,
        message: Message,
        room: &RoomSnapshot,
        chat: &mut ChatBox,
        cx: &mut Context,
    ) {
        let Some(current) = &room.current else { return };
        let showed_menu = self.shows_menu;
        self.expects_character = false;
        match message {
            Message::Control { control: Control::Chat, press, .. } => {
                // Only Linux sends a key's character before the key.
                (self.typist, self.expects_character) = (press.device, !cfg!(target_os = "linux"));
                self.open_chat(chat, cx);
            }
            Message::Control { control: Control::Pause, .. } if !current.is_alone => {
                if room.may_pause {
                    cx.perform(MatchCommand::TogglePause);
                }
            }
            Message::Control { control: Control::Pause | Control::Menu, .. }
            | Message::OpenMenu => self.shows_menu = true,
            Message::Control { control: Control::Network, .. } => self.shows_network ^= true,
            Message::Control { person, control, press } => {
                self.play(self.seats[person], (control, press), current, cx)
            }
            Message::Finger(event) => {
                if let Some(seat) = current.own_seat {
                    let commands =
                        self.fingers.handle(&event, (current, seat), cx.model.settings.touch);
                    commands.into_iter().for_each(|command| cx.perform(command));
                }
            }
            Message::Pick(target) => {
                match current.own_seat.filter(|&seat| current.living_board(seat).is_some()) {
                    Some(seat) => cx.perform(MatchCommand::ToggleAim { seat, target }),
                    None => self.watched = target,
                }
            }
            Message::Match(command) => cx.perform(command),
            Message::Chat(chat::Message::Open) => self.open_chat(chat, cx),
            Message::Chat(message) => {
                self.shows_phrases &= !matches!(message, chat::Message::React(_));
                chat.update(message, cx);
            }
            Message::DropCharacter => {}
            Message::TogglePhrases => self.shows_phrases ^= true,
            Message::Say(phrase) => {
                self.shows_phrases = !chat.say(&cx.model.strings.get(phrase), cx)
            }
            Message::FocusLost => {
                self.release_all(current, cx);
                self.shows_menu =
                    current.is_alone && current.is_playing && !current.is_fast_forwarding;
            }
            Message::Choose(entry) => self.choose(entry, current, cx),
        }
        if self.shows_menu != showed_menu {
            self.stand_by_if_covered(current, cx);
        }
    }

    /// Applies a control to the board of `seat`. For someone who is out, the aiming keys choose the
    /// board to watch.
    fn play(
        &mut self,
        seat: Option<Seat>,
        (control, press): (Control, Press),
        current: &MatchSnapshot,
        cx: &mut Context,
    ) {
        let backwards = control == Control::AimPrevious;
        match (control, seat.filter(|&seat| current.living_board(seat).is_some())) {
            (Control::AimNext | Control::AimPrevious, Some(seat)) => {
                cx.perform(MatchCommand::CycleAim { seat, backwards })
            }
            (Control::AimNext | Control::AimPrevious, None) => {
                let mut living = Vec::from_iter(current.game.living().iter());
                if backwards {
                    living.reverse();
                }
                let next = living.iter().skip_while(|&&seat| seat != self.watched).nth(1);
                self.watched = *next.or(living.first()).unwrap_or(&self.watched);
            }
            (Control::UseOn(number), None) => {
                let chosen =
                    Seat::try_from(number).ok().filter(|&seat| current.game.board(seat).is_some());
                self.watched = chosen.unwrap_or(self.watched);
            }
            (_, Some(seat)) => cx.perform(MatchCommand::Press { seat, control, input: press.id() }),
            (_, None) => {}
        }
    }

    /// Opens the chat, and lets go of the keys of whoever now types.
    fn open_chat(&mut self, chat: &mut ChatBox, cx: &mut Context) {
        chat.update(chat::Message::Open, cx);
        self.shows_phrases = false;
        let people = self.seats.iter().zip(&self.party.devices);
        let typing =
            people.filter(|(_, device)| !self.party.is_shared() || **device == self.typist);
        cx.perform(MatchCommand::ReleaseAll(typing.filter_map(|(seat, _)| *seat).collect()));
    }

    fn choose(&mut self, entry: MenuEntry, current: &MatchSnapshot, cx: &mut Context) {
        let (words, command) = match entry {
            MenuEntry::Continue => return self.shows_menu = false,
            MenuEntry::Do(command) => {
                self.shows_menu = false;
                return cx.perform(command);
            }
            MenuEntry::SkipForAll => {
                self.shows_menu = false;
                return cx.perform(RoomCommand::Owner(Command::SkipMatch));
            }
            MenuEntry::Open(page) => return cx.navigate(Navigation::Open(page)),
            MenuEntry::Leave => return cx.navigate(leaving(current, cx.model)),
            MenuEntry::GiveUp => {
                ([Text::GiveUpTitle, Text::GiveUpButton, Text::GiveUpText], MatchCommand::Resign)
            }
            MenuEntry::EndMatch => {
                ([Text::EndMatchTitle, Text::PlayEnd, Text::EndMatchText], MatchCommand::Abandon)
            }
            MenuEntry::PlayOnUnrecorded => (
                [Text::UnrecordedTitle, Text::UnrecordedButton, Text::UnrecordedText],
                MatchCommand::PlayOnUnrecorded,
            ),
        };
        self.asked_at = Some(Self::stage_of(current));
        cx.confirm(words, SessionEffect::Match(command));
    }
}

fn leaving(current: &MatchSnapshot, model: &Model) -> Navigation {
    let has_company = model
        .room
        .as_ref()
        .and_then(|room| room.state.as_ref())
        .is_some_and(|it| it.members.len() > 1);
    let text = match current.end.is_none() && current.is_anyone_here_in_play() {
        true => Text::LeaveMatchText,
        false if has_company => Text::LeaveRoomText,
        false => Text::LeaveAloneText,
    };
    Navigation::Ask(Question::warning(
        [Text::LeaveTitle, Text::RoomLeave],
        model.strings.get(text),
        Navigation::ToMenu,
    ))
}
