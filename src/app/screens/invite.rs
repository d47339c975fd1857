//! "Invite from anywhere": who would carry the traffic, and then the link or why there is none.

use crate::locale::Text;
use std::time::Duration;

use macroquad::input::KeyCode;
use macroquad::math::Rect;
use stackmates_invite::{HostKey, Method, Status};
use stackmates_signaling::RoomCode;

use super::lobby::copy_button;
use crate::app::effect::ServerEffect;
use crate::app::model::Model;
use crate::app::navigation::Navigation;
use crate::app::paint::{Qr, Style, theme};
use crate::app::screen::{Context, Screen};
use crate::app::ui::{Button, FINGER, Ui, below, columns, inset};
use stackmates_net::ServerUrl;

const WIDTH: f32 = 720.0;
const QR_SIDE: f32 = 260.0;
const LINK_HEIGHT: f32 = 44.0;
const GAP: f32 = 12.0;
/// Presses are ignored for this long after the status changes, so that the second half of a double
/// click does not hit a new button.
const DOUBLE_CLICK_GUARD: Duration = Duration::from_millis(400);

pub struct InviteDialog {
    code: RoomCode,
    /// The possible methods, the best first. There is at least one.
    methods: Vec<Method>,
    chosen: Method,
    /// The link that was last shown, and its QR code.
    shown: Option<(String, Option<Qr>)>,
    /// The status in the last frame, and since when it has held.
    last: (Option<Status>, Duration),
}

fn label(method: Method) -> Text {
    match method {
        Method::Command => Text::AnywhereCommand,
        Method::Cloudflared => Text::AnywhereCloudflared,
        Method::Ssh => Text::AnywhereSsh,
        Method::Router => Text::AnywhereRouter,
    }
}

#[derive(Clone)]
pub enum Message {
    Choose(Method),
    /// Opens the chosen method, having agreed to trust this key if ssh asked about one.
    Open(Option<HostKey>),
    Stop,
    Copy(String),
    Cancel,
    Done,
}

fn status_of(method: Method, model: &Model) -> Option<&Status> {
    model.server.invite.as_ref().filter(|it| it.method == method).map(|it| &it.status)
}

impl Screen for InviteDialog {
    type Message = Message;

    fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Choose(method) => self.chosen = method,
            Message::Copy(link) => cx.copy(link),
            Message::Cancel => cx.navigate(Navigation::Back),
            _ if cx.now() < self.last.1 + DOUBLE_CLICK_GUARD => {}
            Message::Open(trusted_key) => cx.perform(ServerEffect::OpenInvite {
                code: self.code.clone(),
                method: Some(self.chosen),
                trusted_key,
            }),
            Message::Stop => cx.perform(ServerEffect::CloseInvite),
            Message::Done => cx.navigate(Navigation::Back),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let status = status_of(self.chosen, cx.model);
        if self.last.0.as_ref() != status {
            self.last = (status.cloned(), cx.now());
            self.follow_link(status);
            cx.reset_focus();
        }
    }

    fn view(&self, ui: &mut Ui<Message>, model: &Model) {
        let status = status_of(self.chosen, model);
        let may_choose =
            matches!(status, None | Some(Status::Failed(_) | Status::UnknownHostKey(_)));
        let tabs_height = match self.methods.len() {
            _ if !may_choose => 0.0,
            3.. if ui.canvas.is_upright() => 2.0 * (FINGER + GAP),
            _ => FINGER + GAP,
        };
        let link_height = if self.shown.is_some() { QR_SIDE + LINK_HEIGHT } else { 0.0 };
        // The tabs must stay where they are, whichever is chosen.
        let height_of = |method| notes_height(ui, method, status_of(method, model));
        let notes_height = match may_choose {
            true => self.methods.iter().copied().map(height_of).fold(0.0, f32::max),
            false => height_of(self.chosen),
        };
        let height = 168.0 + tabs_height + link_height + notes_height;
        let inside = ui.dialog(WIDTH, height, &ui.tr(Text::AnywhereTitle));
        let (body, footer) = ui.body_and_footer(inside);
        ui.scroll("notes", below(body, tabs_height), |ui, top| {
            if let Some((link, qr)) = &self.shown {
                let square = Rect { h: QR_SIDE, ..inset(top, (top.w - QR_SIDE) / 2.0, 0.0) };
                qr.iter().for_each(|qr| ui.canvas.qr(qr, square));
                let line = Rect { h: LINK_HEIGHT, ..below(top, QR_SIDE) };
                ui.canvas.name(link, line, Style::sized(22.0).centred());
            }
            let mut area = below(top, link_height);
            for (text, style) in notes(ui, self.chosen, status) {
                area = below(area, ui.canvas.paragraph(&text, area, style) + GAP);
            }
            area.y - GAP
        });
        self.buttons(ui, footer, model);
        if may_choose {
            let tabs = Vec::from_iter(self.methods.iter().map(|&method| (method, label(method))));
            ui.tabs(Rect { h: tabs_height - GAP, ..inside }, self.chosen, &tabs, Message::Choose);
        }
    }
}

impl InviteDialog {
    pub fn new(
        code: RoomCode,
        methods: Vec<Method>,
        in_use: Option<Method>,
        now: Duration,
    ) -> Self {
        Self { code, chosen: in_use.unwrap_or(methods[0]), methods, shown: None, last: (None, now) }
    }

    fn follow_link(&mut self, status: Option<&Status>) {
        let link = match status {
            Some(Status::Open { url, .. }) => {
                url.parse().ok().map(|it: ServerUrl| it.link(&self.code))
            }
            _ => None,
        };
        self.shown = link.map(|link| (link.clone(), Qr::new(&link)));
    }

    fn buttons(&self, ui: &mut Ui<Message>, row: Rect, model: &Model) {
        let (label, trusted_key) = match status_of(self.chosen, model) {
            None => (Text::AnywhereOpen, None),
            Some(Status::Failed(_)) => (Text::AnywhereRetry, None),
            Some(Status::UnknownHostKey(key)) => (Text::AnywhereTrust, Some(key.clone())),
            Some(Status::Opening | Status::Slow | Status::Open { .. }) => {
                let places = Vec::from_iter(columns(row, 2 + usize::from(self.shown.is_some())));
                ui.button(places[0], Button::new(Text::AnywhereStop), Message::Stop);
                if let Some((link, _)) = &self.shown {
                    ui.button(places[1], copy_button(link, model), Message::Copy(link.clone()));
                }
                return ui.done_button(places[places.len() - 1], Message::Done);
            }
        };
        let places = Vec::from_iter(columns(row, 2));
        ui.button(
            places[0],
            Button::new(Text::ButtonCancel).hotkey(KeyCode::Escape),
            Message::Cancel,
        );
        ui.button(places[1], Button::new(label).main(), Message::Open(trusted_key));
    }
}

fn notes_height(ui: &Ui<Message>, method: Method, status: Option<&Status>) -> f32 {
    let height = |(text, style): (String, Style)| {
        ui.canvas.paragraph_height(&text, ui.dialog_room(WIDTH), style) + GAP
    };
    notes(ui, method, status).into_iter().map(height).sum()
}

/// Returns the paragraphs to show under one another, each with its style.
fn notes(ui: &Ui<Message>, method: Method, status: Option<&Status>) -> Vec<(String, Style)> {
    let settings = &ui.settings().invite;
    let mut notes = vec![(ui.strings.invite_carrier(method, settings), Style::BODY)];
    let news = |text, color| (text, Style::BODY.color(color));
    match status {
        None if settings.stun_server.is_empty() => {}
        None => {
            notes.push((ui.strings.with(Text::AnywhereStun, &settings.stun_server), Style::SMALL))
        }
        Some(Status::Opening) => notes.push(news(ui.tr(Text::AnywhereOpening), theme::ACCENT)),
        Some(Status::Slow) => notes.push(news(ui.tr(Text::AnywhereSlow), theme::ACCENT)),
        Some(Status::UnknownHostKey(key)) => {
            let text = ui.strings.with(Text::AnywhereUnknownKey, settings.ssh_host());
            notes
                .extend([news(text, theme::ACCENT), (key.fingerprint.clone(), Style::sized(16.0))]);
        }
        Some(Status::Failed(failure)) => {
            notes.push(news(ui.strings.invite_failure(failure, method, settings), theme::HARM));
        }
        Some(Status::Open { only_ipv6: Some(failure), .. }) => {
            let cause = ui.strings.invite_failure(failure, method, settings);
            notes.extend([
                news(ui.tr(Text::AnywhereOnlyIpv6), theme::ACCENT),
                (cause, Style::SMALL),
            ]);
        }
        Some(Status::Open { .. }) if method == Method::Router => {
            notes.push((ui.tr(Text::AnywherePlainHttp), Style::SMALL));
        }
        Some(Status::Open { .. }) => {}
    }
    notes
}

#[cfg(test)]
mod tests {
    use stackmates_invite::Failure;

    use super::*;
    use crate::app::effect::Effect;
    use crate::app::screens::test_bench::{TestBench, every_language_and_window};
    use crate::app::servers::InviteState;

    fn dialog(method: Method) -> InviteDialog {
        InviteDialog::new("AC3X".parse().unwrap(), Method::ALL.into(), Some(method), Duration::ZERO)
    }

    fn statuses() -> Vec<Option<Status>> {
        let words =
            || "ssh: connect to host localhost.run port 22: Connection timed out".to_owned();
        let failures = [
            Failure::CannotStart(words()),
            Failure::Ended(words()),
            Failure::NoAddress(words()),
            Failure::HostKeyChanged,
            Failure::HostKeyUnavailable,
            Failure::NoRouter,
            Failure::RouterRefused(words()),
            Failure::CarrierNat,
        ];
        let key = HostKey { fingerprint: format!("SHA256:{}", "Wx".repeat(22)), line: "".into() };
        let open = |url: &str, only_ipv6| Status::Open { url: url.into(), only_ipv6 };
        let others = [
            Status::Opening,
            Status::Slow,
            Status::UnknownHostKey(key),
            open("https://1a2b3c4d5e6f70.lhr.life", None),
            open("http://[2001:db8::1]:40000", Some(Failure::CarrierNat)),
        ];
        failures.map(Status::Failed).into_iter().chain(others).map(Some).chain([None]).collect()
    }

    #[test]
    fn every_status_is_legible_in_every_language_and_names_who_carries_the_traffic() {
        for shown_in in every_language_and_window() {
            for (method, carrier) in
                Method::ALL.into_iter().zip(["frpc", "Cloudflare", "localhost.run", ""])
            {
                let mut bench = TestBench::showing(dialog(method), shown_in);
                bench.model.settings.invite.command = "frpc -p {port}".into();
                for status in statuses() {
                    bench.model.server.invite =
                        status.clone().map(|status| InviteState { method, status });
                    bench.frame();
                    bench.assert_legible();
                    let text =
                        String::from_iter(bench.canvas().written.iter().map(|it| it.text.as_str()));
                    assert!(text.contains(carrier), "{text}");
                    assert_eq!(text.contains("#AC3X"), matches!(status, Some(Status::Open { .. })));
                }
            }
        }
    }

    #[test]
    fn nothing_is_opened_by_the_second_half_of_the_click_that_showed_the_dialog() {
        let mut bench = TestBench::new(dialog(Method::Router));
        let open = bench.model.strings.get(Text::AnywhereOpen);
        bench.click(&open);
        assert!(bench.requests.effects.is_empty());
        bench.wait(DOUBLE_CLICK_GUARD);
        bench.click(&open);
        let effects = &bench.requests.effects[..];
        assert!(matches!(
            effects,
            [Effect::Server(ServerEffect::OpenInvite { method: Some(Method::Router), .. })]
        ));
    }
}
