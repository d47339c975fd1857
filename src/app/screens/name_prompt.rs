//! Asks for a name: as the one question of a first start, or to change the player's or a companion's.

use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};
use stackmates_text::Name;

use crate::app::model::Model;
use crate::app::navigation::{Navigation, Page};
use crate::app::paint::Style;
use crate::app::screen::{Activity, Context, Screen};
use crate::app::ui::{Button, Edit, FINGER, Field, TextInput, Ui, after, foot};
use crate::locale::Text;

#[derive(Clone, Copy, PartialEq)]
enum Whose {
    NewPlayer,
    Player,
    /// The companion with this number.
    Companion(u8),
}

pub struct NamePrompt {
    name: Field,
    whose: Whose,
}

#[derive(Clone)]
pub enum Message {
    Edit(Edit),
    /// Takes the name as it is now, which may be newer than the frame that was last drawn.
    Done,
    Cancel,
}

impl NamePrompt {
    pub fn welcome() -> Self {
        Self::new("", Whose::NewPlayer)
    }

    pub fn renaming(name: &Name) -> Self {
        Self::new(name.as_str(), Whose::Player)
    }

    pub fn for_companion(number: u8, name: &Name) -> Self {
        Self::new(name.as_str(), Whose::Companion(number))
    }

    fn new(name: &str, whose: Whose) -> Self {
        Self { name: Field::new(name, Name::MAX_GRAPHEMES), whose }
    }

    fn is_done(&self) -> bool {
        self.is_welcome() || self.name.text().parse::<Name>().is_ok()
    }

    pub fn is_welcome(&self) -> bool {
        self.whose == Whose::NewPlayer
    }
}

impl Screen for NamePrompt {
    type Message = Message;

    fn update(&mut self, message: Message, cx: &mut Context) {
        let name = match message {
            Message::Edit(edit) => return cx.edit(&mut self.name, edit),
            Message::Done if self.is_done() => self.name.text().parse::<Name>().ok(),
            Message::Done => return,
            Message::Cancel => None,
        };
        match (self.whose, name) {
            (Whose::Companion(number), Some(name)) => {
                let companions = cx.model.party.companions.iter_mut();
                companions.filter(|it| it.0 == number).for_each(|it| it.1.clone_from(&name));
            }
            (Whose::Companion(_), None) => {}
            // A new player who gives no name gets the default, and is not asked again.
            (_, name) => cx.model.settings.nickname = Some(name.unwrap_or(cx.model.nickname())),
        }
        cx.navigate(Navigation::Back);
    }

    fn activity(&self, activity: &mut Activity, _: &Model) {
        activity.is_editing = true;
    }

    fn view(&self, ui: &mut Ui<Message>, model: &Model) {
        let page = if self.is_welcome() { Page::Welcome } else { Page::Nickname };
        let inside = ui.typing_dialog(620.0, 270.0, &ui.tr(page.title()));
        let mut line = Rect { h: 28.0, ..inside };
        if !matches!(self.whose, Whose::Companion(_)) {
            let size = ui.by_shape(88.0, 56.0);
            ui.avatar(
                model.avatar(),
                vec2(inside.x + size / 2.0, inside.y + 86.0 - size / 2.0),
                size,
            );
            line = after(line, size * 1.25);
        }
        ui.canvas.text(&ui.tr(Text::WelcomeQuestion), line, Style::BODY);
        let hint = &if self.is_welcome() { ui.tr(Text::DefaultName) } else { String::new() };
        let input = TextInput { field: &self.name, hint, is_default: true, submit: Message::Done };
        ui.text_input(
            "name",
            Rect { y: line.bottom() + 8.0, h: 50.0, ..line },
            input,
            Message::Edit,
        );
        let bottom = foot(inside, FINGER);
        if self.is_welcome() {
            ui.button(
                after(bottom, bottom.w - 220.0),
                Button::new(Text::WelcomeGo).main(),
                Message::Done,
            );
            ui.on_key(KeyCode::Escape, Message::Cancel);
        } else {
            ui.cancel_and_done(bottom, Message::Cancel, self.is_done().then_some(Message::Done));
        }
    }
}
