//! The settings. Each change is in force at once.

mod bindings;
mod button_editor;
mod colour_editor;
mod general;
mod handling;
mod handling_rows;
mod reset;
mod tetrio_import;
mod touch;

use macroquad::math::Rect;

use self::bindings::Bindings;
pub use self::button_editor::ButtonEditor;
pub use self::colour_editor::ColourEditor;
use self::general::General;
use self::handling::HandlingPage;
pub use self::tetrio_import::TetrioImport;
use crate::app::input::InputEvent;
use crate::app::model::Model;
use crate::app::navigation::{Navigation, Page};
use crate::app::screen::{Activity, Capture, Context, Screen};
use crate::app::ui::{Button, FINGER, Ui, below};
use crate::controls::Scheme;
use crate::locale::Text;

#[derive(Clone, Copy, Default, Hash, PartialEq, Eq)]
pub enum Tab {
    #[default]
    General,
    Touch,
    Handling,
    Keys(Scheme),
}

const TABS: [(Tab, Text); 7] = [
    (Tab::General, Text::SettingsGeneral),
    (Tab::Touch, Text::SettingsTouch),
    (Tab::Handling, Text::SettingsHandling),
    (Tab::Keys(Scheme::Keyboard), Text::SettingsKeyboard),
    (Tab::Keys(Scheme::Gamepad), Text::SettingsGamepad),
    (Tab::Keys(Scheme::LeftHalf), Text::SettingsLeftHalf),
    (Tab::Keys(Scheme::RightHalf), Text::SettingsRightHalf),
];

#[derive(Default)]
pub struct SettingsScreen {
    tab: Tab,
    handling: HandlingPage,
    bindings: Bindings,
}

#[derive(Clone)]
pub enum Message {
    Show(Tab),
    General(General),
    Touch(touch::Message),
    Handling(handling::Message),
    Bindings(bindings::Message),
    EditColours,
    Back,
}

impl Screen for SettingsScreen {
    type Message = Message;

    fn capture(&self, event: &InputEvent, model: &Model) -> Capture<Message> {
        let for_board = || self.handling.capture(event, &model.settings).map(Message::Handling);
        self.bindings.capture(event).map(Message::Bindings).or_else(for_board)
    }

    fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Show(tab) => self.tab = tab,
            Message::General(general) => general.apply_to(&mut cx.model.settings),
            Message::Touch(message) => touch::update(message, cx),
            Message::Handling(message) => self.handling.update(message, cx),
            Message::Bindings(message) => self.bindings.update(message, cx),
            Message::EditColours => cx.navigate(Navigation::Open(Page::Colours)),
            Message::Back => cx.navigate(Navigation::Back),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.bindings.tick(cx.now());
        if self.tab == Tab::Handling {
            self.handling.tick(cx);
        }
    }

    fn activity(&self, activity: &mut Activity, _: &Model) {
        activity.is_in_play = self.handling.is_trying();
    }

    fn view(&self, ui: &mut Ui<Message>, model: &Model) {
        let inside = ui.page(1232.0, &ui.tr(Text::MenuSettings));
        let (row, mut page) = ui.place_tabs(inside, Text::MenuSettings);
        self.bindings.catch_clicks(&mut ui.part("keys", Message::Bindings), page);
        if ui.canvas.is_compact() {
            // The four kinds of keys share one tab, and get a row of their own.
            let (others, schemes) = TABS.split_at(3);
            let keys = if let Tab::Keys(_) = self.tab { self.tab } else { schemes[0].0 };
            ui.tabs(row, self.tab, &[others, &[(keys, Text::HelpTabKeys)]].concat(), Message::Show);
            if keys == self.tab {
                ui.quiet_tabs(Rect { h: FINGER, ..page }, self.tab, schemes, Message::Show);
                page = below(page, FINGER + 12.0);
            }
        } else {
            ui.tabs(row, self.tab, &TABS, Message::Show);
        }
        match self.tab {
            Tab::General => ui.scroll(self.tab, page, |ui, area| {
                let (end, place) = general::view(ui.part("general", Message::General), area);
                ui.button(place, Button::new(Text::ColoursTitle), Message::EditColours);
                end
            }),
            Tab::Touch => ui.scroll(self.tab, page, |ui, area| {
                touch::view(&mut ui.part("touch", Message::Touch), area)
            }),
            Tab::Handling => {
                self.handling.view(&mut ui.part("handling", Message::Handling), page, model)
            }
            Tab::Keys(scheme) => {
                self.bindings.view(&mut ui.part("keys", Message::Bindings), page, scheme)
            }
        }
        ui.back_button(inside, Message::Back);
    }
}
