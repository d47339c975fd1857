//! What friends need in order to join, and what may keep them out.

use super::Message;
use crate::app::model::Model;
use crate::locale::Text;
use macroquad::input::KeyCode;
use macroquad::math::Rect;
use stackmates_invite::Status;
use stackmates_signaling::RoomCode;

use crate::app::paint::{Qr, Style, theme};
use crate::app::ui::{Button, Ui, below};
use stackmates_net::{Reach, ServerUrl};

pub struct Invitation {
    pub(super) code: RoomCode,
    /// The servers that the invitation was made for.
    pub servers: Vec<ServerUrl>,
    /// One for each of the server's addresses, the likeliest first.
    pub(super) addresses: Vec<Address>,
    pub(super) is_on_lan: bool,
    /// The label of the button that opens the room to the internet, if this game hosts it.
    pub(super) anywhere: Option<Text>,
}

/// The invitation for one of the server's addresses.
pub(super) struct Address {
    pub host: String,
    pub link: String,
    /// The link's QR code, or `None` if there is no page for a phone to open.
    pub qr: Option<Qr>,
    /// Whom the address will not work for. Each entry is a short warning and its remedy.
    pub limits: Vec<[Text; 2]>,
}

impl Invitation {
    /// Creates an invitation. `servers` must not be empty, and has the likeliest first. `has_page`
    /// says whether they serve the browser game.
    pub fn new(code: &RoomCode, servers: Vec<ServerUrl>, has_page: bool) -> Self {
        let addresses = servers.iter().map(|server| Address::new(code, server, has_page)).collect();
        let is_on_lan = servers.iter().any(|server| server.reach() == Reach::ThisNetwork);
        Self { code: code.clone(), servers, addresses, is_on_lan, anywhere: None }
    }

    /// Adds the button that opens a room hosted by this game to the internet. `status` is the state
    /// of that link.
    pub fn offer_anywhere(&mut self, status: Option<&Status>) {
        self.anywhere = Some(match status {
            None => Text::AnywhereTitle,
            Some(Status::Opening | Status::Slow) => Text::AnywhereOpening,
            Some(Status::Open { .. }) => Text::AnywhereIsOpen,
            Some(Status::Failed(_) | Status::UnknownHostKey(_)) => Text::AnywhereHasFailed,
        });
    }
}

impl Address {
    fn new(code: &RoomCode, server: &ServerUrl, has_page: bool) -> Self {
        let reach = match server.reach() {
            Reach::ThisComputer => Some([Text::InviteThisComputer, Text::InviteThisComputerAbout]),
            Reach::ThisNetwork => Some([Text::InviteThisNetwork, Text::InviteThisNetworkAbout]),
            Reach::Anywhere => None,
        };
        let page = (!has_page).then_some([Text::InviteNoPage, Text::InviteNoPageAbout]);
        let link = server.link(code);
        Self {
            host: server.short().into(),
            qr: Qr::new(&link).filter(|_| has_page),
            link,
            limits: reach.into_iter().chain(page).collect(),
        }
    }

    /// Returns the paragraphs to show under one another, each with its style.
    fn notes(&self, ui: &Ui<Message>) -> Vec<(String, Style)> {
        let scan = self.qr.as_ref().map(|_| (ui.tr(Text::InviteScan), Style::sized(16.0)));
        let limits = self.limits.iter().flat_map(|&[mark, remedy]| {
            [
                (ui.tr(mark), Style::sized(16.0).bold().color(theme::ACCENT)),
                (ui.tr(remedy), Style::SMALL),
            ]
        });
        scan.into_iter().chain(limits).collect()
    }

    pub fn notes_height(&self, ui: &Ui<Message>, width: f32) -> f32 {
        self.notes(ui)
            .iter()
            .map(|(text, style)| ui.canvas.paragraph_height(text, width, *style))
            .sum()
    }

    /// Draws the notes from the top of `area`, and returns where they end.
    pub fn draw_notes(&self, ui: &mut Ui<Message>, mut area: Rect) -> f32 {
        for (text, style) in self.notes(ui) {
            area = below(area, ui.canvas.paragraph(&text, area, style));
        }
        area.y
    }
}

/// Returns the button that copies `link`, whose label briefly confirms the copy.
pub fn copy_button(link: &str, model: &Model) -> Button {
    let label = if model.has_just_copied(link) { Text::RoomCopied } else { Text::RoomCopy };
    Button::named("copy").label(label).hotkey(KeyCode::I)
}

/// Returns the button that sends `link` to friends: through a phone's share sheet, or else by copying it.
pub(super) fn send_button(link: &str, model: &Model) -> (Button, Message) {
    match model.environment.can_share {
        true => (Button::new(Text::RoomShare).hotkey(KeyCode::I), Message::Share(link.into())),
        false => (copy_button(link, model), Message::Copy(link.into())),
    }
}
