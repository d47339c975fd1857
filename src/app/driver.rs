//! Runs the loop of input, update, effects and drawing. It needs no window, so tests drive it too.

use std::collections::VecDeque;
use std::time::Duration;

use stackmates_background::Background;

use super::application::App;
use super::effect::{Effect, PlatformEffect, StorageEffect};
use super::input::{Inbox, InputEvent, PlayGuard};
use super::message::{Message, StartupProblems};
use super::model::Model;
use super::navigation::{Navigation, Start};
use super::paint::Viewport;
use super::runtime::Runtime;
use super::screen::Capture;
use super::screens::podium;
use super::servers::Servers;
use super::ui::{Environment, Gui};
use crate::store::{DataDir, Settings};

pub struct Driver {
    pub app: App,
    pub gui: Gui,
    pub runtime: Runtime,
    play_guard: PlayGuard,
    /// The event that a screen wants again after the next drawing.
    retried: Option<InputEvent>,
    platform_effects: Vec<PlatformEffect>,
    /// How many inputs a screen or a widget has acted on, not counting the moves of fingers.
    #[cfg(test)]
    pub inputs_used: usize,
}

impl Driver {
    pub fn new(
        start: Start,
        data: DataDir,
        environment: Environment,
        read_clipboard: fn() -> Option<String>,
    ) -> Self {
        Self::with_runtime(start, Runtime::open(data), environment, read_clipboard)
    }

    pub fn with_runtime(
        start: Start,
        (runtime, settings, problems): (Runtime, Settings, StartupProblems),
        environment: Environment,
        read_clipboard: fn() -> Option<String>,
    ) -> Self {
        let (app, gui) =
            (App::new(Model::new(environment, settings)), Gui::new(environment, read_clipboard));
        let mut driver = Self {
            app,
            gui,
            runtime,
            play_guard: PlayGuard::default(),
            retried: None,
            platform_effects: Vec::new(),
            #[cfg(test)]
            inputs_used: 0,
        };
        driver.send(Message::Started(start, problems));
        driver
    }

    /// Handles the input that has come in, advances the match, and lets the screens react.
    pub fn update(&mut self, inbox: &mut Inbox, viewport: Viewport, now: Duration) {
        let retried = self.retried.take();
        let events = match retried {
            Some(_) => Vec::new(),
            None => inbox.take(self.app.activity().is_in_play, now),
        };
        let environment = self.gui.begin_frame(viewport, inbox.pointer, &events, now);
        self.send(Message::Frame(environment));
        for message in self.gui.take_pending_messages() {
            self.send(Message::Screen(message));
        }
        retried.into_iter().for_each(|event| self.dispatch(event));
        let mut events = VecDeque::from(events);
        while let Some(event) = events.pop_front_if(|_| self.retried.is_none()) {
            self.handle(event);
        }
        events.into_iter().rev().for_each(|event| inbox.push_front(event));
        for cue in self.gui.take_cues() {
            self.ask_platform(PlatformEffect::Sound(cue));
        }
        // The keys come before this, so that they are in the frame that is about to be drawn.
        for reply in self.runtime.advance(&self.app.model, self.app.activity()) {
            self.send(Message::Reply(reply));
        }
        self.send(Message::Tick);
    }

    /// Fills the canvas. The app is only read, and no lock is held.
    pub fn draw(&mut self, inbox: &mut Inbox) {
        let app = &self.app;
        self.gui.draw(&app.model.strings, &app.model.settings, |ui| app.view(ui));
        inbox.is_typing = self.gui.caret().is_some();
    }

    /// Updates the app with `message`, and then with the replies to the effects that follow.
    pub fn send(&mut self, message: Message) {
        let effects = self.app.update(message);
        self.perform(effects);
    }

    pub fn perform(&mut self, effects: Vec<Effect>) {
        let mut effects = VecDeque::from(effects);
        while let Some(effect) = effects.pop_front() {
            let (model, Runtime { storage, sessions, hosting }) =
                (&self.app.model, &mut self.runtime);
            match effect {
                Effect::Focus(widget) => self.gui.set_focus(widget),
                Effect::SavePodium => effects.push_back(self.picture_of_podium()),
                Effect::Platform(effect) => self.ask_platform(effect),
                Effect::Storage(effect) => {
                    effects.extend(storage.perform(effect, model).map(Into::into))
                }
                Effect::Session(effect) => sessions.perform(effect, model, storage),
                Effect::Server(effect) => hosting.perform(effect, model, &storage.data),
            }
            for reply in self.runtime.take_replies() {
                effects.extend(self.app.update(Message::Reply(reply)));
            }
        }
    }

    /// Returns what the window or the page has been asked to do since the last call.
    pub fn take_platform_effects(&mut self) -> Vec<PlatformEffect> {
        std::mem::take(&mut self.platform_effects)
    }

    /// Saves everything. Returns the goodbyes that are still being said, and the server that may
    /// have to relay them.
    pub fn close(mut self) -> (Vec<Background>, Servers) {
        self.send(Message::Navigate(Navigation::ToMenu));
        self.perform(vec![StorageEffect::SaveSettings.into()]);
        self.runtime.close()
    }

    /// Draws the podium, and returns the effect that hands the picture to the player.
    fn picture_of_podium(&mut self) -> Effect {
        let model = &self.app.model;
        let picture =
            self.gui.picture(podium::picture_viewport(), (&model.strings, &model.settings), |ui| {
                podium::picture(ui, model)
            });
        #[cfg(not(target_family = "wasm"))]
        if !model.environment.is_browser {
            return StorageEffect::SavePicture(picture).into();
        }
        PlatformEffect::SharePicture(picture).into()
    }

    fn handle(&mut self, event: InputEvent) {
        let (model, was_in_play) = (&self.app.model, self.app.activity().is_in_play);
        if !self.play_guard.admits(&event, was_in_play, &model.settings, model.environment.now) {
            return;
        }
        let is_typing = self.gui.caret().is_some();
        for translated in self.gui.translate(event.clone()) {
            self.dispatch(translated);
        }
        if is_typing || was_in_play && !self.app.activity().is_in_play {
            self.play_guard.end_burst(&event);
        }
    }

    /// Offers `event` to the screen, its widgets, the shortcuts and the focus, in that order.
    fn dispatch(&mut self, event: InputEvent) {
        let capture = self.app.capture(&event).or_else(|| {
            match self.gui.route(&event, &self.app.model.settings) {
                Some(message) => message.map_or(Capture::Swallow, Capture::Send),
                None => Capture::Pass,
            }
        });
        self.retried = matches!(capture, Capture::SendAndRetry(_)).then(|| event.clone());
        match (capture, &event) {
            (Capture::Send(message) | Capture::SendAndRetry(message), _) => {
                #[cfg(test)]
                {
                    self.inputs_used +=
                        usize::from(!event.is_of_finger() && self.retried.is_none());
                }
                self.gui.note_used(&event);
                self.send(Message::Screen(message))
            }
            (Capture::Pass, &InputEvent::KeyDown(press)) => match self.app.shortcut(press) {
                Some(message) => self.send(message),
                None => self.gui.move_focus(press),
            },
            (Capture::Pass | Capture::Swallow, _) => {}
        }
    }

    fn ask_platform(&mut self, effect: PlatformEffect) {
        // After a stall, many frames' sounds come at once, and each is played only once.
        if !self.platform_effects.contains(&effect) {
            self.platform_effects.push(effect);
        }
    }
}
