//! Asks for a code and perhaps a server, and offers the rooms that are shown on the network.

use macroquad::input::KeyCode;
use macroquad::math::Rect;
use stackmates_net::{Destination, RoomLink, RoomLinkError, ServerUrl};

use super::backdrop::{Mood, backdrop};
use crate::app::model::Model;
use crate::app::navigation::{Navigation, destination_of};
use crate::app::paint::{Style, theme};
use crate::app::screen::{Activity, Context, Screen};
use crate::app::servers::NearbyRoom;
use crate::app::ui::{
    Button, Edit, FINGER, Field, Pager, TextInput, Ui, after, below, columns, foot, inset, rows,
};
use crate::locale::Text;
use crate::store::Settings;

/// The limit is generous, because a link may be pasted with the whole message that it came in.
const MAX_PASTED: usize = 1000;
const ROOMS_A_PAGE: usize = 3;

pub struct JoinForm {
    /// This field also takes a whole link.
    code: Field,
    server: Field,
    problem: Option<Text>,
    pager: Pager,
}

#[derive(Clone, Copy, Hash)]
pub enum FieldName {
    Code,
    Server,
}

#[derive(Clone)]
pub enum Message {
    Edit(FieldName, Edit),
    Submit,
    JoinNearby(NearbyRoom),
    TurnPage(Pager),
    Back,
}

impl Screen for JoinForm {
    type Message = Message;

    fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Edit(FieldName::Code, edit) => cx.edit(&mut self.code, edit),
            Message::Edit(FieldName::Server, edit) => cx.edit(&mut self.server, edit),
            Message::Submit => match self.destination(&cx.model.settings) {
                Ok(destination) => cx.navigate(Navigation::join(destination)),
                Err((problem, field)) => {
                    self.problem = Some(problem);
                    cx.focus(field);
                }
            },
            Message::JoinNearby(room) => {
                cx.navigate(Navigation::join(Destination::new(room.server, room.code, false)))
            }
            Message::TurnPage(pager) => self.pager = pager,
            Message::Back => cx.navigate(Navigation::ToMenu),
        }
    }

    fn activity(&self, activity: &mut Activity, _: &Model) {
        activity.watches_lan = true;
    }

    fn view(&self, ui: &mut Ui<Message>, model: &Model) {
        backdrop(&mut ui.painter(), Mood::Festive);
        let stage = ui.canvas.stage();
        let column = inset(stage, ((stage.w - 560.0) / 2.0).max(10.0), ui.by_shape(30.0, 6.0));
        ui.scroll("form", column, |ui, area| {
            let (height, size) = ui.by_shape((76.0, 44.0), (44.0, 26.0));
            let style = Style::sized(size).bold().centred();
            ui.canvas.text(&ui.tr(Text::MenuJoin), Rect { h: height, ..area }, style);
            let panel = Rect { h: ui.by_shape(350.0, 300.0), ..below(area, height + 4.0) };
            self.fields(ui, panel);
            let heading = Rect { y: panel.bottom() + 12.0, h: FINGER, ..panel };
            match &model.nearby_rooms[..] {
                [] => panel.bottom(),
                rooms => self.nearby_rooms(ui, heading, rooms),
            }
        });
    }
}

impl JoinForm {
    pub fn new(code: &str, server: Option<ServerUrl>, problem: Option<Text>) -> Self {
        let server = server.as_ref().map_or("", ServerUrl::short);
        let [code, server] = [code, server].map(|text| Field::new(text, MAX_PASTED));
        Self { code, server, problem, pager: Pager::default() }
    }

    fn fields(&self, ui: &mut Ui<Message>, panel: Rect) {
        ui.panel(panel);
        let (inside, step) =
            ui.by_shape((inset(panel, 28.0, 24.0), 96.0), (inset(panel, 12.0, 10.0), 84.0));
        let mut line = Rect { h: 26.0, ..inside };
        for (name, label, hint, field) in [
            (FieldName::Code, Text::JoinCode, Text::JoinCodeHint, &self.code),
            (FieldName::Server, Text::JoinServer, Text::JoinServerHint, &self.server),
        ] {
            ui.canvas.text(&ui.tr(label), line, Style::SMALL);
            let input =
                TextInput { field, hint: &ui.tr(hint), is_default: true, submit: Message::Submit };
            let place = Rect { y: line.bottom() + 2.0, h: 50.0, ..line };
            ui.text_input(name, place, input, move |edit| Message::Edit(name, edit));
            line.y += step;
        }
        let buttons: Vec<_> = columns(foot(inside, 50.0), 2).collect();
        if let Some(problem) = self.problem {
            let place = Rect { y: line.y - 6.0, h: buttons[0].y - line.y + 6.0, ..line };
            ui.canvas.label(&ui.tr(problem), place, Style::sized(17.0).color(theme::HARM));
        }
        ui.button(buttons[1], Button::new(Text::JoinGo).lit(Some(theme::ACCENT)), Message::Submit);
        ui.button(buttons[0], Button::new(Text::ButtonBack).hotkey(KeyCode::Escape), Message::Back);
    }

    /// Draws a button for each room, under `heading`, and returns where they end.
    fn nearby_rooms(&self, ui: &mut Ui<Message>, heading: Rect, rooms: &[NearbyRoom]) -> f32 {
        ui.canvas.label(
            &ui.tr(Text::JoinNearby),
            Rect { w: heading.w - 176.0, ..heading },
            Style::BODY,
        );
        let shown = ui.pager(heading, self.pager, (rooms, ROOMS_A_PAGE), Message::TurnPage);
        let first = Rect { y: heading.bottom() + 8.0, h: 54.0, ..heading };
        for (index, (row, room)) in rows(first, 62.0).zip(shown).enumerate() {
            ui.button(row, Button::named(("room", index)), Message::JoinNearby(room.clone()));
            let line = Rect { y: row.y + 4.0, h: 26.0, ..inset(row, 14.0, 0.0) };
            ui.canvas.text(&room.owner, Rect { w: line.w - 110.0, ..line }, Style::BODY.bold());
            let people = ui.strings.with(Text::JoinPeople, room.people);
            ui.canvas.text(&people, after(line, line.w - 100.0), Style::SMALL.right());
            let place = format!("{} · {}", room.code, room.server.short());
            ui.canvas.text(&place, Rect { y: line.bottom(), h: 20.0, ..line }, Style::SMALL);
        }
        first.y + shown.len() as f32 * 62.0
    }

    /// Returns where the fields lead, or what is wrong and in which field.
    fn destination(&self, settings: &Settings) -> Result<Destination, (Text, FieldName)> {
        let problem = |error| match error {
            RoomLinkError::Code(_) => (Text::JoinBadCode, FieldName::Code),
            RoomLinkError::Server(_) => (Text::JoinBadServer, FieldName::Code),
            RoomLinkError::NoCode => (Text::JoinNoCode, FieldName::Code),
        };
        let RoomLink { server, code } = self.code.text().parse().map_err(problem)?;
        if let Some(server) = server {
            return Ok(Destination::new(server, code, false));
        }
        let typed = Some(self.server.text().trim()).filter(|typed| !typed.is_empty());
        let server = typed
            .map(str::parse)
            .transpose()
            .map_err(|_| (Text::JoinBadServer, FieldName::Server))?;
        Ok(destination_of(code, server, settings))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::input::{InputEvent, Press};
    use crate::app::navigation::Venue;
    use crate::app::screens::test_bench::TestBench;

    fn submitted(pasted: &str) -> TestBench<JoinForm> {
        let mut bench = TestBench::new(JoinForm::new("", None, None));
        bench.send(InputEvent::Pasted(pasted.into()));
        bench.send(InputEvent::KeyDown(Press::of(KeyCode::Enter)));
        bench
    }

    #[test]
    fn a_pasted_link_leads_to_its_room_on_its_server() {
        let navigations = submitted("come to https://example.org/#AC3X now").requests.navigations;
        let [Navigation::Enter(Venue::Online(to), _)] = &navigations[..] else {
            panic!("{navigations:?}")
        };
        assert_eq!(to.servers[0].link(&to.code), "https://example.org/#AC3X");
    }

    #[test]
    fn a_code_that_is_too_short_goes_nowhere_and_is_explained() {
        let bench = submitted("AC");
        assert!(bench.requests.navigations.is_empty());
        assert_eq!(bench.screen.problem, Some(Text::JoinBadCode));
    }
}
