//! Tests one screen by itself, with no window, files or network: it collects the screen's effects
//! instead of performing them.

use std::time::Duration;

use macroquad::input::MouseButton;
use macroquad::math::{Vec2, vec2};

use crate::app::input::{InputEvent, Pointer};
use crate::app::model::Model;
use crate::app::paint::{Canvas, Viewport};
use crate::app::screen::{AnyScreen, Capture, Context, Requests, Screen};
use crate::app::ui::{Environment, Gui, Id};
use crate::locale::Language;
use crate::store::Settings;

/// A desktop's window, and a small phone's, upright and sideways.
pub const WINDOWS: [Vec2; 3] = [vec2(1280.0, 720.0), vec2(360.0, 640.0), vec2(640.0, 360.0)];

/// Returns each language with each of the [`WINDOWS`].
pub fn every_language_and_window() -> impl Iterator<Item = (Language, Vec2)> {
    Language::all().flat_map(|language| WINDOWS.map(|window| (language, window)))
}

pub struct TestBench<S> {
    pub screen: S,
    pub model: Model,
    /// The effects and navigations that the screen has asked for so far.
    pub requests: Requests,
    gui: Gui,
}

impl<S: Screen> TestBench<S> {
    /// Shows `screen` in English, in a desktop's window.
    pub fn new(screen: S) -> Self {
        Self::showing(screen, (Language::ENGLISH, WINDOWS[0]))
    }

    pub fn showing(screen: S, (language, window): (Language, Vec2)) -> Self {
        let environment =
            Environment { viewport: Viewport::new(window, 1.0, false), ..Environment::default() };
        let mut settings = Settings::default();
        settings.language = language;
        let (model, gui) = (Model::new(environment, settings), Gui::new(environment, || None));
        let mut bench = Self { screen, model, requests: Requests::default(), gui };
        // The first frame places the focus, and the second shows it.
        (0..2).for_each(|_| bench.frame());
        bench
    }

    /// Ticks and draws the screen, as after a change to the model.
    pub fn frame(&mut self) {
        self.wait(Duration::ZERO);
    }

    /// Lets `time` pass, and then ticks and draws the screen.
    pub fn wait(&mut self, time: Duration) {
        let Environment { viewport, now, .. } = self.model.environment;
        self.model.environment =
            self.gui.begin_frame(viewport, Pointer::default(), &[], now + time);
        Screen::tick(
            &mut self.screen,
            &mut Context::new(&mut self.model, Id::default(), false, &mut self.requests),
        );
        let (screen, model) = (&self.screen, &self.model);
        self.gui.draw(&model.strings, &model.settings, |ui| {
            AnyScreen::view(screen, Id::default(), ui, model)
        });
    }

    pub fn send(&mut self, event: InputEvent) {
        let message = match AnyScreen::capture(&self.screen, Id::default(), &event, &self.model) {
            Capture::Send(message) | Capture::SendAndRetry(message) => Some(message),
            Capture::Swallow => None,
            Capture::Pass => self.gui.route(&event, &self.model.settings).flatten(),
        };
        if let Some(sent) = message {
            let cx = &mut Context::new(&mut self.model, Id::default(), false, &mut self.requests);
            AnyScreen::update(&mut self.screen, &*sent.message, cx);
        }
        self.frame();
    }

    /// Clicks the line that reads exactly `text`.
    #[track_caller]
    pub fn click(&mut self, text: &str) {
        self.gui.reveal(|line| line == text);
        self.frame();
        let line = self.canvas().written.iter().find(|line| line.text == text);
        let at = line
            .unwrap_or_else(|| panic!("{text:?} is not shown whole. {}", self.canvas().describe()))
            .rect
            .center();
        self.send(InputEvent::Click(MouseButton::Left, at));
    }

    /// Returns all that the screen shows, with a space between its lines.
    pub fn text(&self) -> String {
        self.canvas().written.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join(" ")
    }

    pub fn canvas(&self) -> &Canvas {
        self.gui.canvas()
    }

    /// Fails if any text is cut short, off the stage or over other text, or on a phone too small.
    #[track_caller]
    pub fn assert_legible(&self) {
        self.gui.assert_usable();
    }
}
