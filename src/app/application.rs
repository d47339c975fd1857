//! The app as a whole: the model and the stack of screens. It does no IO and needs no window.
//!
//! `router.rs`, `replies.rs` and `startup.rs` hold the parts of its update.

use std::any::Any;
use std::time::Duration;

use macroquad::input::KeyCode;
use macroquad::math::vec2;

use super::effect::{Effect, StorageEffect};
use super::input::{Device, InputEvent, Press};
use super::message::Message;
use super::model::Model;
use super::navigation::{Navigation, Page};
use super::paint::{Art, Style, theme};
use super::screen::{Activity, AnyScreen, Capture, Context, Requests, Screen};
use super::screens::Menu;
use super::sound::Tune;
use super::ui::{Id, ScreenMessage, Ui};
use crate::controls::Control;
use crate::locale::Strings;
use crate::store::Settings;

const WARNING_TIME: Duration = Duration::from_secs(8);

/// An open screen. No two ever have the same id, so a message cannot reach the wrong one.
pub struct Layer {
    id: Id,
    screen: Box<dyn AnyScreen>,
}

impl Layer {
    /// Returns the screen if it is an `S`.
    pub fn as_screen<S: Screen>(&self) -> Option<&S> {
        (&*self.screen as &dyn Any).downcast_ref()
    }
}

pub struct App {
    pub model: Model,
    pub(super) base: Layer,
    /// The pages and dialogs over the base. Only the last takes input, and only the last two are drawn.
    pub(super) overlays: Vec<Layer>,
    last_id: Id,
    /// A line over everything, which takes no key, and until when it stays.
    warning: Option<(String, Duration)>,
    /// The settings as they were when they were last saved.
    seen_settings: Settings,
    requests: Requests,
}

impl App {
    pub fn new(model: Model) -> Self {
        let (seen_settings, last_id) = (model.settings.clone(), Id::default());
        let base = Layer { id: last_id, screen: Box::new(Menu) };
        let (overlays, warning, requests) = Default::default();
        Self { model, base, overlays, last_id, warning, seen_settings, requests }
    }

    /// Returns what the screen on top makes of `event`, before its widgets get it.
    pub fn capture(&self, event: &InputEvent) -> Capture<ScreenMessage> {
        let top = self.top();
        top.screen.capture(top.id, event, &self.model)
    }

    /// Returns the message of a key that works on every screen.
    pub fn shortcut(&self, press: Press) -> Option<Message> {
        let settings = &self.model.settings;
        match press.control(settings).filter(|_| !press.is_repeat) {
            _ if press.is(KeyCode::F1) => Some(Message::Navigate(Navigation::Open(Page::Help))),
            Some(Control::Mute) => Some(Message::ToggleMute),
            Some(Control::Fullscreen) => Some(Message::SetFullscreen(!settings.display.fullscreen)),
            _ => None,
        }
    }

    /// Changes the state, and returns the effects to perform, in order.
    pub fn update(&mut self, message: Message) -> Vec<Effect> {
        match message {
            Message::Started(start, problems) => self.start(start, problems),
            Message::Frame(environment) => {
                self.model.environment = environment;
                if let Device::Pad(number) = environment.device {
                    self.model.known_pads.insert(number);
                }
            }
            // Another screen has come on top since this one's widgets were drawn.
            Message::Screen(ScreenMessage { screen, .. }) if screen != self.top().id => {}
            Message::Screen(ScreenMessage { screen, message }) => {
                self.with_screen(screen, |screen, cx| screen.update(&*message, cx))
            }
            Message::Navigate(navigation) => self.navigate(navigation),
            Message::ToggleMute => self.model.settings.sound.muted ^= true,
            Message::SetFullscreen(is_on) => self.model.settings.display.fullscreen = is_on,
            Message::FileChosen(path) => self.perform(StorageEffect::OpenFile(path)),
            Message::Reply(reply) => self.receive(reply),
            Message::Tick => self.tick(),
        }
        if self.model.strings.language() != self.model.settings.language
            && let Some(strings) = Strings::if_ready(self.model.settings.language)
        {
            self.model.strings = strings;
        }
        std::mem::take(&mut self.requests.effects)
    }

    pub fn view(&self, ui: &mut Ui) {
        self.base.screen.view(
            self.base.id,
            &mut ui.enabled_if(self.overlays.is_empty()),
            &self.model,
        );
        if let [.., under, _] = &self.overlays[..] {
            under.screen.view(under.id, &mut ui.enabled_if(false), &self.model);
        }
        if let Some(top) = self.overlays.last() {
            top.screen.view(top.id, ui, &self.model);
        }
        let stage = ui.canvas.stage();
        if let Some((text, _)) = &self.warning {
            let style = Style::sized(16.0).color(theme::HARM);
            for (row, line) in
                ui.canvas.wrap(text, stage.w * 0.85, 0.0, style).into_iter().enumerate()
            {
                ui.pill(line, vec2(stage.center().x, 16.0 + row as f32 * 24.0), style);
            }
        }
        if self.model.settings.sound.muted {
            ui.canvas.art(Art::Mute, vec2(stage.w - 11.0, 9.0), 14.0, theme::DIM);
        }
    }

    pub fn activity(&self) -> Activity {
        let mut activity = Activity {
            is_in_play: false,
            is_working: false,
            tune: Some(Tune::Room),
            watches_lan: false,
            may_type: false,
            is_editing: false,
        };
        self.base.screen.activity(&mut activity, &self.model);
        if let Some(top) = self.overlays.last() {
            activity.is_in_play = false;
            top.screen.activity(&mut activity, &self.model);
        }
        activity
    }

    pub(super) fn perform(&mut self, effect: impl Into<Effect>) {
        self.requests.effects.push(effect.into());
    }

    pub(super) fn layer(&mut self, screen: impl Screen) -> Layer {
        self.last_id = self.last_id.child("next");
        Layer { id: self.last_id, screen: Box::new(screen) }
    }

    /// Shows a line over everything for a while. It takes no key, so it may come during a match.
    pub(super) fn warn(&mut self, text: String) {
        tracing::info!(?text, "warning");
        self.warning = Some((text, self.model.environment.now + WARNING_TIME));
    }

    fn top(&self) -> &Layer {
        self.overlays.last().unwrap_or(&self.base)
    }

    fn tick(&mut self) {
        self.with_screen(self.base.id, |screen, cx| screen.tick(cx));
        if let Some(top) = self.overlays.last() {
            self.with_screen(top.id, |screen, cx| screen.tick(cx));
        }
        let now = self.model.environment.now;
        self.warning.take_if(|warning| now >= warning.1);
        if self.model.settings != self.seen_settings && !self.model.environment.is_holding {
            self.seen_settings.clone_from(&self.model.settings);
            self.perform(StorageEffect::SaveSettings);
        }
    }

    /// Does nothing if the screen has been closed or hidden since its widgets were drawn.
    fn with_screen(&mut self, id: Id, run: impl FnOnce(&mut dyn AnyScreen, &mut Context)) {
        let is_covered = id == self.base.id && !self.overlays.is_empty();
        let shown = [Some(&mut self.base), self.overlays.last_mut()];
        if let Some(layer) = shown.into_iter().flatten().find(|layer| layer.id == id) {
            run(
                &mut *layer.screen,
                &mut Context::new(&mut self.model, id, is_covered, &mut self.requests),
            );
        }
        for navigation in std::mem::take(&mut self.requests.navigations) {
            self.navigate(navigation);
        }
    }
}
