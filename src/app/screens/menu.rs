//! The main menu.

use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};
use stackmates_net::Destination;
use stackmates_signaling::RoomCode;
use stackmates_sim::Rules;

use super::backdrop::{Mood, backdrop};
use super::title::title;
use crate::app::effect::HostRequest;
use crate::app::model::Model;
use crate::app::navigation::{Navigation, Page, Venue};
use crate::app::paint::{Art, Style, Viewport, theme};
use crate::app::screen::{Context, Screen};
use crate::app::ui::{Button, FINGER, Ui, after, columns, foot, inset, rows};
use crate::controls::Control;
use crate::locale::Text;

const TILES: usize = 6;

struct Layout {
    title: Rect,
    under_title: Rect,
    tiles: Vec<Rect>,
    profile: Rect,
    buttons: Rect,
}

impl Layout {
    fn wide() -> Self {
        let row = |y, h| Rect::new(40.0, y, 1200.0, h);
        Self {
            title: row(56.0, 154.0),
            under_title: row(228.0, 48.0),
            tiles: columns(row(296.0, 180.0), TILES).collect(),
            profile: Rect { w: 392.0, ..row(496.0, 56.0) },
            buttons: after(row(496.0, 56.0), 404.0),
        }
    }

    /// Puts the tiles under the title, or sideways at its right.
    fn compact(viewport: Viewport) -> Self {
        let inside = inset(viewport.stage(), 12.0, 8.0);
        let main =
            if viewport.is_upright() { inside } else { Rect { w: inside.w / 2.0 - 8.0, ..inside } };
        let buttons = foot(main, FINGER);
        let profile = Rect { y: buttons.y - 62.0, h: 56.0, ..main };
        let (list, head) = match viewport.is_upright() {
            true => {
                let height = (profile.y - inside.y - 136.0).min(TILES as f32 * 86.0);
                let list = Rect { y: profile.y - 6.0 - height, h: height, ..main };
                (list, Rect { h: list.y - main.y, ..main })
            }
            false => (after(inside, main.w + 16.0), Rect { h: profile.y - main.y, ..main }),
        };
        let step = (list.h + 6.0) / TILES as f32;
        let title = Rect { y: head.center().y - 64.0, h: 72.0, ..head };
        Self {
            title,
            under_title: Rect { y: title.bottom() + 4.0, h: FINGER, ..head },
            tiles: rows(Rect { h: (step - 6.0).max(FINGER), ..list }, step).take(TILES).collect(),
            profile,
            buttons,
        }
    }
}

pub struct Menu;

#[derive(Clone)]
pub enum Message {
    /// Hosts a room with a new code.
    Host,
    Go(Box<Navigation>),
}

fn go(navigation: Navigation) -> Message {
    Message::Go(navigation.into())
}

impl Screen for Menu {
    type Message = Message;

    fn update(&mut self, message: Message, cx: &mut Context) {
        cx.navigate(match message {
            Message::Host => Navigation::Host(HostRequest::new(RoomCode::random())),
            Message::Go(navigation) => *navigation,
        });
    }

    fn view(&self, ui: &mut Ui<Message>, model: &Model) {
        backdrop(&mut ui.painter(), Mood::Festive);
        let layout = ui.by_shape(Layout::wide(), Layout::compact(ui.environment().viewport));
        title(&mut ui.painter(), layout.title);
        let under_title = layout.under_title;
        if let Some((label, navigation)) = way_back(model) {
            let place = inset(under_title, (under_title.w / 2.0 - 190.0).max(0.0), 0.0);
            ui.button(place, Button::new(label).main(), go(navigation));
        } else {
            ui.canvas.label(
                &ui.tr(Text::MenuTagline),
                under_title,
                Style::BODY.color(theme::DIM).centred(),
            );
        }

        let offline = |venue| go(Navigation::Enter(venue, Rules::default()));
        let join = go(Navigation::ToJoinForm { typed: String::new(), problem: None });
        let solo = go(Navigation::ToSoloMenu(None));
        let (bots, together) = (offline(Venue::AgainstBots), offline(Venue::OneComputer));
        let tiles: [_; TILES] = [
            ((Art::Robot, theme::ACCENT), [Text::MenuBots, Text::MenuBotsAbout], bots),
            ((Art::House, theme::HELP), [Text::MenuHost, Text::MenuHostAbout], Message::Host),
            ((Art::Door, theme::avatar(4)), [Text::MenuJoin, Text::MenuJoinAbout], join),
            (
                (Art::Screen, theme::avatar(3)),
                [Text::MenuTogether, Text::MenuTogetherAbout],
                together,
            ),
            ((Art::Trophy, theme::avatar(2)), [Text::MenuSolo, Text::MenuSoloAbout], solo),
            (
                (Art::Bulb, theme::avatar(5)),
                [Text::Practice, Text::PracticeAbout],
                go(Navigation::Open(Page::Practice)),
            ),
        ];
        for (rect, (art, words, message)) in layout.tiles.into_iter().zip(tiles) {
            ui.tile(rect, art, words, message);
        }

        profile_button(ui, layout.profile, model);
        let pages = [
            (Art::Play, Page::Replays),
            (Art::Sliders, Page::Settings),
            (Art::Question, Page::Help),
        ];
        let mut buttons =
            Vec::from(pages.map(|(art, page)| (art, page.title(), Navigation::Open(page))));
        buttons.extend((!ui.is_browser()).then_some((
            Art::Cross,
            Text::MenuQuit,
            Navigation::AskToQuit,
        )));
        for (rect, (art, label, navigation)) in columns(layout.buttons, buttons.len()).zip(buttons)
        {
            ui.button(
                rect,
                if rect.w < 110.0 {
                    Button::new(label)
                } else {
                    Button::new(label).art(art, theme::DIM)
                },
                go(navigation),
            );
        }
        let hints = vec![
            (
                ui.menu_caps(&[KeyCode::Left, KeyCode::Right, KeyCode::Up, KeyCode::Down]),
                Text::HintChoose,
            ),
            (ui.menu_caps(&[KeyCode::Space]), Text::HintPress),
            (ui.caps(&[Control::Mute]), Text::ControlMute),
            (ui.menu_caps(&[KeyCode::F1]), Text::HintHelp),
        ];
        if !ui.canvas.is_compact() {
            ui.key_hints(hints, Rect { y: 686.0, h: 30.0, ..ui.canvas.stage() });
        }
    }
}

/// Returns the label and the navigation of the button that goes back to a room or an unfinished game.
fn way_back(model: &Model) -> Option<(Text, Navigation)> {
    let to_room = model.saved_room.as_ref().and_then(|saved| {
        let navigation = match (saved.room_link(), saved.hosted_on) {
            (None, _) => Navigation::Enter(Venue::Saved, Rules::default()),
            (Some(link), Some(port)) => {
                Navigation::Host(HostRequest { port, ..HostRequest::new(link.code) })
            }
            (Some(link), None) => Navigation::join(Destination::new(link.server?, link.code, true)),
        };
        Some((
            if saved.checkpoint.is_playing() { Text::MenuReturn } else { Text::MenuReturnToRoom },
            navigation,
        ))
    });
    let to_solo =
        model.records.has_interrupted_game.then_some((Text::MenuResume, Navigation::ResumeSolo));
    to_room.or(to_solo)
}

fn profile_button(ui: &mut Ui<Message>, rect: Rect, model: &Model) {
    ui.button(rect, Button::named("profile"), go(Navigation::Open(Page::Profile)));
    ui.avatar(model.avatar(), vec2(rect.x + 32.0, rect.center().y), 42.0);
    let line = Rect { y: rect.y + 5.0, w: rect.w - 72.0, h: 26.0, ..after(rect, 62.0) };
    ui.canvas.text(model.nickname().as_str(), line, Style::BODY.bold());
    let record = ui.strings.tally(model.records.profile.tally.into());
    ui.canvas.text(&record, Rect { y: line.bottom(), h: 20.0, ..line }, Style::SMALL);
}
