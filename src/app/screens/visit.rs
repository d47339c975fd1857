//! Being in a room: connecting, then the room, the match and the results in turn.

use std::thread::JoinHandle;
use std::time::Duration;

use macroquad::input::KeyCode;
use macroquad::math::Rect;

use super::chat::ChatBox;
use super::menu::{COLUMN, backdrop};
use super::play::PlayScreen;
use super::results::results;
use super::room::{Invitation, RoomScreen};
use crate::app::paint::{STAGE, Style, theme};
use crate::app::stay::Stay;
use crate::app::ui::{Button, Ui};
use crate::app::{Home, Step};
use crate::bot::Level;
use crate::net::ServerUrl;
use crate::play::{Client, Destination};
use crate::room::{Command, MatchId};
use crate::sim::{Seat, Team};
use crate::store::Bookmark;

/// The last state stays up this long, so that keys meant for the match do nothing on the results.
const AFTERGLOW: Duration = Duration::from_millis(1800);

const SLOW_CONNECTION: Duration = Duration::from_secs(12);

enum View {
    Connecting,
    Room(RoomScreen),
    Play(Box<PlayScreen>),
    Results,
}

/// What the screens inside a room share.
pub(super) struct Scene<'a> {
    pub client: &'a mut Client,
    pub chat: &'a mut ChatBox,
    /// On the client's clock.
    pub now: Duration,
    /// `None` in a room with no network.
    pub invitation: Option<&'a Invitation>,
}

pub struct Visit {
    stay: Stay,
    destination: Option<Destination>,
    /// The port of the server inside this game, if the room is on it.
    hosted_on: Option<u16>,
    invitation: Option<Invitation>,
    view: View,
    chat: ChatBox,
    shown_match: Option<MatchId>,
    ended_at: Option<Duration>,
}

impl Visit {
    pub(in crate::app) fn new(
        client: Client,
        destination: Option<Destination>,
        home: &Home,
    ) -> Self {
        let is_here = |&port: &u16| {
            destination.as_ref().is_some_and(|to| to.servers == [ServerUrl::this_computer(port)])
        };
        let hosted_on = home.server.as_ref().map(|server| server.port()).filter(is_here);
        let (stay, view, chat) = (Stay::new(client), View::Connecting, ChatBox::new());
        Self {
            stay,
            destination,
            hosted_on,
            invitation: None,
            view,
            chat,
            shown_match: None,
            ended_at: None,
        }
    }

    pub fn is_in_match(&self) -> bool {
        matches!(self.view, View::Play(_))
    }

    pub(in crate::app) fn leave(self, home: &Home) -> JoinHandle<()> {
        Bookmark::remove(&home.data);
        self.stay.leave()
    }

    pub(in crate::app) fn frame(&mut self, ui: &mut Ui, home: &mut Home) -> Option<Step> {
        let stay = self.stay.shared();
        let shared = &mut *stay.lock();
        if let View::Play(screen) = &mut self.view {
            // Keys come before the tick, so that they are in the frame that is about to be drawn.
            screen.take_keys(ui, &mut shared.client, &mut self.chat, shared.now);
        }
        shared.tick();
        if let Some((failure, destination)) = shared.client.failure().zip(self.destination.as_ref())
        {
            return Some(Step::Fail(failure.clone(), destination.clone()));
        }
        self.follow_client(&mut shared.client, ui.now, home);

        let (client, chat, now) = (&mut shared.client, &mut self.chat, shared.now);
        let scene = Scene { client, chat, now, invitation: self.invitation.as_ref() };
        match &mut self.view {
            View::Connecting => connecting(ui, scene, self.destination.as_ref()),
            View::Room(screen) => screen.frame(ui, scene),
            View::Play(screen) => screen.frame(ui, scene),
            View::Results => {
                results(ui, scene).then(|| self.show(View::Room(RoomScreen::default())));
                None
            }
        }
    }

    fn show(&mut self, view: View) {
        let name = match view {
            View::Connecting => "connecting",
            View::Room(_) => "room",
            View::Play(_) => "match",
            View::Results => "results",
        };
        tracing::info!("showing the {name}");
        self.view = view;
    }

    fn follow_client(&mut self, client: &mut Client, now: Duration, home: &mut Home) {
        if matches!(self.view, View::Connecting) && client.room().state().is_some() {
            self.arrive(client, home);
        }
        let Some(live) = client.current() else { return };
        // A match that was given up for lost may turn out to be on after all.
        if self.shown_match != Some(live.plan().id)
            || live.end().is_none() && self.ended_at.is_some()
        {
            (self.shown_match, self.ended_at) = (Some(live.plan().id), None);
            if let Some(invitation) = self.invitation.as_ref().filter(|_| live.own_seat().is_some())
            {
                Bookmark { link: invitation.link.clone(), hosted_on: self.hosted_on }
                    .save(&home.data);
            }
            self.show(View::Play(Box::new(PlayScreen::new(live, home.settings.handling))));
        }
        if live.end().is_some()
            && self.is_in_match()
            && now >= *self.ended_at.get_or_insert(now) + AFTERGLOW
        {
            Bookmark::remove(&home.data);
            self.show(View::Results);
        }
    }

    fn arrive(&mut self, client: &mut Client, home: &mut Home) {
        self.show(View::Room(RoomScreen::default()));
        let Some(destination) = &self.destination else { return start_against_bots(client) };
        let Some(server) = destination.entered.get() else { return };
        let addresses =
            home.server.iter().filter(|_| self.hosted_on.is_some()).flat_map(|own| own.addresses());
        let for_friends: Vec<ServerUrl> =
            addresses.filter_map(|address| address.to_string().parse().ok()).collect();
        if for_friends.is_empty() {
            home.save("last_server", &server.to_string());
            home.settings.last_server = Some(server.to_string());
        }
        let servers =
            if for_friends.is_empty() { std::slice::from_ref(server) } else { &for_friends };
        self.invitation = Some(Invitation::new(&destination.code, servers));
    }
}

/// Three against three, with the gentlest bots. The room can be rearranged after the first match.
fn start_against_bots(client: &mut Client) {
    let room = client.room_mut();
    for seat in Seat::ALL {
        room.command(Command::AddBot(Level::Easy));
        room.command(Command::SetTeam(
            seat,
            if seat.index() < Seat::COUNT / 2 { Team::A } else { Team::B },
        ));
    }
    room.set_ready(true);
}

fn connecting(
    ui: &mut Ui,
    Scene { client, now, .. }: Scene,
    destination: Option<&Destination>,
) -> Option<Step> {
    backdrop(ui);
    let code = destination?.code.to_string();
    ui.canvas.text(
        &ui.strings.with("connecting-title", code),
        Rect { y: 240.0, h: 50.0, ..STAGE },
        Style::HEADING.centred(),
    );
    let (status, done) = match client.progress() {
        None => (ui.tr("connecting-server"), 0.1),
        Some((reached, all)) => {
            let status = ui
                .strings
                .get("connecting-players", &[("reached", reached.into()), ("all", all.into())]);
            (status, (reached as f32 + 1.0) / (all as f32 + 2.0))
        }
    };
    ui.canvas.text(
        &status,
        Rect { y: 300.0, h: 30.0, ..STAGE },
        Style::BODY.color(theme::DIM).centred(),
    );
    let bar = Rect { y: 350.0, h: 10.0, ..COLUMN };
    ui.canvas.round(bar, 5.0, theme::RAISED);
    let glow = 0.75 + 0.25 * (ui.now.as_secs_f32() * 4.0).sin();
    ui.canvas.round(Rect { w: bar.w * done, ..bar }, 5.0, theme::ACCENT.with_alpha(glow));
    if now >= SLOW_CONNECTION {
        let style = Style::sized(17.0).color(theme::DIM).centred();
        ui.canvas.paragraph(&ui.tr("connecting-slow"), Rect::new(400.0, 480.0, 480.0, 0.0), style);
    }
    let cancel = Button::new(ui.tr("button-cancel")).hotkey(KeyCode::Escape, "Esc");
    ui.button(Rect { y: 400.0, ..COLUMN }, cancel).then_some(Step::ToMenu)
}
