//! Tests the invitation of an online room, without a network.

use macroquad::input::MouseButton;
use macroquad::math::Vec2;
use stackmates_net::ServerUrl;

use super::*;
use crate::app::input::Press;
use crate::app::screen::Screen;
use crate::app::screens::test_bench::{TestBench, WINDOWS, every_language_and_window};
use crate::locale::Language;

/// The lobby's header, and the dialog that it opens.
struct Header {
    invitation: Invitation,
    admission: Admission,
    dialog: Option<Pager>,
}

impl Screen for Header {
    type Message = Message;

    fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::OpenDialog(DialogKind::Invitation) => self.dialog = Some(Pager::default()),
            Message::TurnPage(pager) => self.dialog = Some(pager),
            Message::Copy(link) => cx.copy(link),
            _ => panic!("the header sends nothing else"),
        }
    }

    fn view(&self, ui: &mut Ui<Message>, model: &Model) {
        let layout = Layout::new(ui.environment().viewport, Some(&self.invitation));
        match self.dialog {
            Some(pager) => invitation_dialog::view(ui, &self.invitation, pager, model),
            None => header::view(ui, &layout, Some(&self.invitation), self.admission, model),
        }
    }
}

impl TestBench<Header> {
    fn inviting(code: &str, servers: &[&str], has_page: bool, shown_in: (Language, Vec2)) -> Self {
        let servers: Vec<ServerUrl> =
            servers.iter().map(|server| server.parse().unwrap()).collect();
        let invitation = Invitation::new(&code.parse().unwrap(), servers, has_page);
        let admission = Admission { is_locked: false, has_server: true };
        Self::showing(Header { invitation, admission, dialog: None }, shown_in)
    }

    fn open_dialog(&mut self) {
        self.screen.dialog = Some(Pager::default());
        self.frame();
    }
}

#[test]
fn the_room_says_whom_its_link_will_not_work_for() {
    let marks = ["This computer only", "This network only", "No browser game"];
    for (server, has_page, expected) in [
        ("127.0.0.1", true, [true, false, false]),
        ("192.168.1.20", true, [false, true, false]),
        ("192.168.1.20", false, [false, true, true]),
        ("wss://example.org", true, [false; 3]),
    ] {
        for window in WINDOWS {
            let mut bench =
                TestBench::inviting("AC3X", &[server], has_page, (Language::ENGLISH, window));
            assert_eq!(marks.map(|mark| bench.text().contains(mark)), expected, "{server}");
            assert_eq!(bench.screen.invitation.addresses[0].qr.is_some(), has_page);

            bench.open_dialog();
            assert_eq!(bench.text().contains("public server"), expected[0]);
            assert_eq!(bench.text().contains("elsewhere"), expected[1]);
            assert_eq!(bench.text().contains("complete download"), !has_page);
        }
    }
}

#[test]
fn the_qr_code_opens_the_dialog_which_copies_the_link_of_each_address() {
    for window in WINDOWS {
        let mut bench = TestBench::inviting(
            "AC3X",
            &["192.168.1.20", "10.8.0.2"],
            true,
            (Language::ENGLISH, window),
        );
        bench.click("Copy link");
        assert!(bench.screen.dialog.is_none());
        assert!(bench.model.has_just_copied("http://192.168.1.20:3536/#AC3X"));

        match bench.canvas().pictures.iter().find(|it| it.0 == Art::Qr) {
            Some(&(_, at)) => bench.send(InputEvent::Click(MouseButton::Left, at)),
            None => bench.click("This network only"),
        }
        bench.send(InputEvent::KeyDown(Press::of(KeyCode::PageDown)));
        bench.click("Copy link");
        assert!(bench.model.has_just_copied("http://10.8.0.2:3536/#AC3X"));
    }
}

#[test]
fn the_invitation_is_whole_in_every_language() {
    for shown_in in every_language_and_window() {
        let servers = ["127.0.0.1", "192.168.100.200", "wss://example.org"];
        for (server, has_page) in servers.into_iter().flat_map(|it| [(it, true), (it, false)]) {
            let mut bench =
                TestBench::inviting("WWWWWWWWWWWWWWWW", &[server, "10.8.0.2"], has_page, shown_in);
            for has_server in [true, false] {
                bench.screen.admission = Admission { is_locked: true, has_server };
                bench.frame();
                bench.assert_legible();
            }
            let layout =
                Layout::new(bench.model.environment.viewport, Some(&bench.screen.invitation));
            if let layout::Header::Wide { card, .. } = layout.header {
                let mut notes = bench
                    .canvas()
                    .written
                    .iter()
                    .filter(|line| line.rect.x > card.x && line.rect.y > 100.0);
                assert!(
                    notes.all(|line| card.contains(line.rect.point() + line.rect.size())),
                    "{}",
                    bench.text()
                );
            }
            bench.open_dialog();
            bench.assert_legible();
        }
    }
}
