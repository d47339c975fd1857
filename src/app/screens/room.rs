//! Being in a room: connecting, and then the lobby, the match and the results in turn.

use std::time::Duration;

use stackmates_bot::Level;
use stackmates_net::ServerUrl;
use stackmates_room::{AVATARS, Command};
use stackmates_sim::{Seat, Team};

use super::backdrop::{Mood, backdrop};
use super::chat::ChatBox;
use super::connecting::connecting;
use super::lobby::{self, Invitation, Lobby};
use super::play::{self, PlayScreen};
use super::results::{self, Results};
use crate::app::effect::ServerEffect;
use crate::app::input::InputEvent;
use crate::app::model::Model;
use crate::app::navigation::{Navigation, Venue};
use crate::app::screen::{Activity, Capture, Context, Screen};
use crate::app::sound::Cue;
use crate::app::ui::Ui;
use crate::session::{RoomCommand, RoomSnapshot};

/// The match's last state stays up this long, so that keys meant for it do nothing on the results.
const RESULTS_DELAY: Duration = Duration::from_millis(2600);

enum Phase {
    Connecting,
    Lobby(Box<Lobby>),
    Play(Box<PlayScreen>),
    Results(Box<Results>),
}

pub struct RoomScreen {
    venue: Venue,
    phase: Phase,
    chat: ChatBox,
    /// The room's invitation, or `None` for an offline room.
    invitation: Option<Invitation>,
    /// The room's public address, as it was when the server's own addresses were last asked for.
    public_url: Option<ServerUrl>,
    /// The snapshot's count of entries when a match was last shown.
    shown_entry: u32,
    ended_at: Option<Duration>,
    /// How many people were ready in the last frame.
    ready_people: usize,
}

#[derive(Clone)]
pub enum Message {
    Go(Box<Navigation>),
    Lobby(lobby::Message),
    Play(play::Message),
    Results(results::Message),
}

impl Screen for RoomScreen {
    type Message = Message;

    fn capture(&self, event: &InputEvent, model: &Model) -> Capture<Message> {
        match &self.phase {
            Phase::Connecting => Capture::Pass,
            Phase::Lobby(lobby) => lobby.capture(event, &self.chat, model).map(Message::Lobby),
            Phase::Play(play) => play.capture(event, &self.chat, model).map(Message::Play),
            Phase::Results(results) if results.shows_podium(model) && !self.chat.is_open => {
                Capture::Pass
            }
            Phase::Results(_) => self
                .chat
                .capture_or_open(event, model)
                .map(results::Message::Chat)
                .map(Message::Results),
        }
    }

    fn update(&mut self, message: Message, cx: &mut Context) {
        match (message, &mut self.phase, cx.model.room.clone()) {
            (Message::Go(navigation), ..) => cx.navigate(*navigation),
            (Message::Lobby(message), Phase::Lobby(lobby), Some(room)) => {
                lobby.update(message, &room, &mut self.chat, cx)
            }
            (Message::Play(message), Phase::Play(play), Some(room)) => {
                play.update(message, &room, &mut self.chat, cx)
            }
            (Message::Results(results::Message::ToLobby), ..) => {
                self.show(Phase::Lobby(Box::default()), cx)
            }
            (Message::Results(message), Phase::Results(results), _) => {
                results.update(message, &mut self.chat, cx)
            }
            // The phase has changed since the widget was drawn.
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let Some(room) = cx.model.room.clone() else { return };
        if let Some((failure, destination)) = room.failure.clone().zip(cx.model.destination.clone())
        {
            return cx.navigate(Navigation::Fail(failure, destination));
        }
        if matches!(self.phase, Phase::Connecting) && room.state.is_some() {
            self.arrive(&room, cx);
        }
        adopt_avatar(&room, cx.model);
        self.update_invitation(&room, cx);
        self.announce_readiness(&room, cx);
        self.follow_match(&room, cx);
        self.chat.tick(&room, cx);
        cx.perform(RoomCommand::SetDraft(
            matches!(&self.phase, Phase::Lobby(it) if it.has_draft()),
        ));
        match &mut self.phase {
            Phase::Lobby(lobby) => lobby.tick(&room, cx.model),
            Phase::Play(play) => play.tick(&room, &self.chat, cx),
            Phase::Connecting | Phase::Results(_) => {}
        }
    }

    fn activity(&self, activity: &mut Activity, model: &Model) {
        match (&self.phase, &model.room) {
            (Phase::Play(play), Some(room)) => play.activity(activity, room),
            (Phase::Lobby(lobby), Some(room)) => activity.is_editing = lobby.is_editing(room),
            _ => {}
        }
    }

    fn view(&self, ui: &mut Ui<Message>, model: &Model) {
        let is_connecting = matches!(self.phase, Phase::Connecting);
        backdrop(&mut ui.painter(), if is_connecting { Mood::Festive } else { Mood::Quiet });
        let Some(room) = &model.room else { return };
        match &self.phase {
            Phase::Connecting => {
                let Some(to) = &model.destination else { return };
                let obstacle =
                    room.obstacle.as_ref().map(|failure| ui.strings.failure(failure, to));
                let ui = &mut ui.part("connecting", |navigation| Message::Go(Box::new(navigation)));
                connecting(ui, &to.code.to_string(), room.progress, obstacle);
            }
            Phase::Lobby(lobby) => lobby.view(
                &mut ui.part("lobby", Message::Lobby),
                model,
                &self.chat,
                self.invitation.as_ref(),
            ),
            Phase::Play(play) => play.view(&mut ui.part("play", Message::Play), room, &self.chat),
            Phase::Results(results) => {
                results.view(&mut ui.part("results", Message::Results), model, &self.chat)
            }
        }
    }
}

impl RoomScreen {
    pub fn new(venue: Venue) -> Self {
        let (invitation, public_url, shown_entry, ended_at, ready_people) = Default::default();
        let (phase, chat) = (Phase::Connecting, ChatBox::new());
        Self { venue, phase, chat, invitation, public_url, shown_entry, ended_at, ready_people }
    }

    fn show(&mut self, phase: Phase, cx: &mut Context) {
        cx.reset_focus();
        cx.navigate(Navigation::WithdrawQuestions);
        self.chat.is_open &= !matches!(phase, Phase::Play(_));
        let name = match phase {
            Phase::Connecting => "connecting",
            Phase::Lobby(_) => "room",
            Phase::Play(_) => "match",
            Phase::Results(_) => "results",
        };
        tracing::info!("showing the {name}");
        self.phase = phase;
    }

    fn arrive(&mut self, room: &RoomSnapshot, cx: &mut Context) {
        let lobby = match self.venue {
            Venue::OneComputer => Lobby::gathering(room, cx.model),
            _ => Lobby::default(),
        };
        self.show(Phase::Lobby(lobby.into()), cx);
        match &self.venue {
            Venue::Online(destination) => {
                if let Some(server) =
                    destination.connected_server.get().filter(|_| cx.model.hosted_on().is_none())
                {
                    cx.model.settings.last_server = Some(server.to_string());
                }
            }
            Venue::AgainstBots => start_against_bots(cx),
            Venue::OneComputer | Venue::Saved => {}
        }
    }

    fn announce_readiness(&mut self, room: &RoomSnapshot, cx: &mut Context) {
        let seats = room.state.iter().flat_map(|state| state.seated());
        let ready_people =
            seats.filter(|(_, occupied)| occupied.ready && occupied.person().is_some()).count();
        if std::mem::replace(&mut self.ready_people, ready_people) < ready_people {
            cx.perform(Cue::Ready);
        }
    }

    /// Shows a match when it is entered, and its results a moment after its end.
    fn follow_match(&mut self, room: &RoomSnapshot, cx: &mut Context) {
        let Some(current) = &room.current else { return };
        if std::mem::replace(&mut self.shown_entry, room.entries) != room.entries {
            self.ended_at = None;
            let play = PlayScreen::new(current, cx.model.party.seated(room), room);
            self.show(Phase::Play(play.into()), cx);
            if current.own_seat.is_some() {
                cx.navigate(Navigation::ClosePages);
            }
        }
        if let (Some((_, log)), Phase::Play(_)) = (&current.end, &self.phase)
            && cx.now() >= *self.ended_at.get_or_insert(cx.now()) + RESULTS_DELAY
        {
            self.show(Phase::Results(Results::new(log).into()), cx);
        }
    }

    fn update_invitation(&mut self, room: &RoomSnapshot, cx: &mut Context) {
        let Venue::Online(to) = &self.venue else { return };
        let Some(server) = to.connected_server.get() else { return };
        let is_hosted_here = cx.model.hosted_on().is_some();
        if self.invitation.is_none() || self.public_url != room.public_url {
            self.public_url.clone_from(&room.public_url);
            cx.perform(ServerEffect::ReadAddresses);
        }
        let own = cx.model.own_server.as_ref().filter(|_| is_hosted_here);
        let mut servers = own.map_or(vec![server.clone()], |own| own.addresses.clone());
        servers.retain(|server| Some(server) != room.public_url.as_ref());
        servers.splice(..0, room.public_url.clone());
        self.invitation.take_if(|invitation| invitation.servers != servers);
        let has_page = own.is_none_or(|own| own.has_page);
        let invitation =
            self.invitation.get_or_insert_with(|| Invitation::new(&to.code, servers, has_page));
        if is_hosted_here {
            invitation.offer_anywhere(cx.model.server.invite.as_ref().map(|state| &state.status));
        }
    }
}

/// Keeps the avatar that the room has given the player in place of a made-up one. Once friends have
/// seen it in a match, it is the player's own.
fn adopt_avatar(room: &RoomSnapshot, model: &mut Model) {
    let member = room.state.as_ref().and_then(|state| state.member(room.me));
    if let Some(member) = member.filter(|_| model.settings.avatar_is_made_up) {
        model.settings.avatar = (member.player_card.avatar % AVATARS).into();
        let current = room.current.as_ref();
        model.settings.avatar_is_made_up =
            current.is_none_or(|it| it.is_alone || it.own_seat.is_none());
    }
}

/// Starts a match of three against three with easy bots. The room can be rearranged after it.
fn start_against_bots(cx: &mut Context) {
    for seat in Seat::ALL {
        let team = if seat.index() < Seat::COUNT / 2 { Team::A } else { Team::B };
        cx.perform(RoomCommand::Owner(Command::AddBot(Level::Easy)));
        cx.perform(RoomCommand::Owner(Command::SetTeam(seat, team)));
    }
    cx.perform(RoomCommand::SetReady(true));
}
