//! The window: screens, drawing and controls. It is the only user of macroquad.

mod boards;
mod home;
mod input;
mod meter;
#[cfg(target_family = "wasm")]
mod page;
mod page_input;
mod paint;
mod screens;
mod servers;
mod sound;
mod stay;
mod steps;
mod strings;
#[cfg(test)]
mod tests;
mod times;
mod ui;
mod window;

use std::time::Duration;

use macroquad::input::KeyCode;
use macroquad::math::vec2;
use stackmates_signaling::{DEFAULT_PORT, RoomCode};

use self::home::Home;
use self::input::Inbox;
use self::paint::{Art, Style, theme};
use self::screens::{JoinForm, Menu, Overlay, Page, Question, SoloLobby, SoloScreen, Visit};
use self::servers::Servers;
use self::sound::Tune;
use self::steps::Step;
pub use self::strings::Strings;
use self::ui::{Clipboard, Ui};
#[cfg(not(target_family = "wasm"))]
pub use self::window::run;
use crate::background::Background;
use crate::identity::entropy;
use crate::net::{Destination, ServerUrl};
use crate::replay::Tape;
use crate::sim::{Preset, Rules};
use crate::store::{Control, DataDir, Problem, Settings};

const WARNING_TIME: Duration = Duration::from_secs(8);

/// What the window opens on.
pub enum Start {
    Menu,
    Host { code: RoomCode, server: Option<ServerUrl>, rules: Rules },
    Join { code: RoomCode, server: Option<ServerUrl> },
    Watch(Box<Tape>),
}

enum Screen {
    Menu(Menu),
    Join(JoinForm),
    SoloLobby(SoloLobby),
    Solo(Box<SoloScreen>),
    Visit(Box<Visit>),
}

struct App {
    ui: Ui,
    home: Home,
    screen: Screen,
    /// Only the last is shown.
    overlays: Vec<Overlay>,
    /// A line over everything, which takes no key, and until when it stays.
    warning: Option<(String, Duration)>,
    goodbyes: Vec<Background>,
    is_closing: bool,
}

/// Without a server, the room is looked for on the last one used, the nearest, and the network.
fn way_to(code: RoomCode, server: Option<ServerUrl>, settings: &Settings) -> Destination {
    let last = settings.last_server.as_ref().and_then(|url| url.parse().ok());
    match server {
        Some(server) => Destination::new(server, code, false),
        None => {
            Destination::search([last.unwrap_or_else(Servers::nearest), Servers::nearest()], code)
        }
    }
}

impl App {
    fn new(start: Start, data: DataDir, clipboard: Clipboard) -> Self {
        let (settings, problems) = Settings::load(&data);
        let (home, unreadable) = Home::open(data, &settings);
        let screen = Screen::Menu(Menu::new(&home));
        let (overlays, warning, goodbyes, is_closing) = Default::default();
        let ui = Ui::new(settings, clipboard);
        let mut app = Self { ui, home, screen, overlays, warning, goodbyes, is_closing };
        if app.ui.settings.nickname.is_none() && !matches!(problems[..], [Problem::Unreadable(_)]) {
            app.greet(&start);
        }
        let mut lines: Vec<_> =
            problems.iter().filter_map(|problem| app.ui.strings.problem(problem)).take(6).collect();
        lines.extend(
            unreadable
                .iter()
                .map(|error| app.ui.strings.with("problem-unreadable", error.to_string())),
        );
        if !lines.is_empty() {
            app.take(Step::Ask(Question::notice(&app.ui, "settings-problem", lines.join("\n"))));
        }
        if let Some(folder) = app.home.data.take_untold_crash() {
            let text = app.ui.strings.with("crash-report", folder.display().to_string());
            app.take(Step::Ask(Question::notice(&app.ui, "crash-title", text)));
        }
        app.begin(start);
        app
    }

    /// One who has followed a link to the page is asked nothing on the way in.
    fn greet(&mut self, start: &Start) {
        let (ui, [face, name @ ..]) = (&mut self.ui, entropy::<3>());
        if ui.settings.avatar == 0 {
            ui.settings.avatar = (face % Settings::AVATARS).into();
        }
        match start {
            Start::Host { .. } if ui.is_browser => {
                ui.settings.nickname =
                    Some(ui.strings.made_up_name(u16::from_le_bytes(name).into()));
            }
            _ => self.take(Step::Open(Page::Welcome)),
        }
    }

    fn begin(&mut self, start: Start) {
        let step = match start {
            Start::Menu => return,
            Start::Watch(tape) => return self.overlays.push(Overlay::watching(*tape)),
            Start::Host { code, server: None, rules } => {
                Step::Host { code, rules, port: DEFAULT_PORT }
            }
            Start::Host { code, server: Some(server), rules } => {
                Step::Enter(Destination::new(server, code, true), rules)
            }
            Start::Join { code, server } => {
                Step::Enter(way_to(code, server, &self.ui.settings), Preset::default().into())
            }
        };
        self.take(step);
    }

    /// Handles what has come in, and draws. The canvas has been readied.
    fn frame(&mut self, inbox: &mut Inbox, now: Duration) {
        let ui = &mut self.ui;
        ui.begin_frame(inbox.take(ui.requests.is_in_play, now), inbox.pointer, now);
        (ui.is_live, ui.requests.tune) = (self.overlays.is_empty(), Some(Tune::Room));
        let mut steps = Vec::from_iter(match &mut self.screen {
            Screen::Menu(menu) => menu.frame(ui, &self.home),
            Screen::Join(form) => form.frame(ui),
            Screen::SoloLobby(lobby) => lobby.frame(ui, &self.home),
            Screen::Solo(game) => game.frame(ui, &mut self.home),
            Screen::Visit(visit) => visit.frame(ui, &mut self.home),
        });
        ui.is_live = true;
        if let Some((stays_open, step)) =
            self.overlays.last_mut().map(|overlay| overlay.frame(ui, &self.home))
        {
            self.overlays.pop_if(|_| !stays_open);
            steps.extend(step);
        }
        steps.extend(ui.pressed(KeyCode::F1).then_some(Step::Open(Page::Help)));
        ui.settings.sound.muted ^= ui.asked_for(Control::Mute);
        ui.settings.display.fullscreen ^= ui.asked_for(Control::Fullscreen);
        self.draw_marks();
        self.ui.end_frame();
        inbox.is_typing = self.ui.requests.caret.is_some();
        steps.into_iter().for_each(|step| self.take(step));
        self.home.keep(&self.ui.settings, now);
    }

    fn draw_marks(&mut self) {
        let (stage, ui) = (self.ui.canvas.stage(), &mut self.ui);
        if let Some(cause) = self.home.failure.take() {
            self.warning =
                Some((ui.strings.with("results-not-saved", cause), ui.now + WARNING_TIME));
        }
        self.warning.take_if(|warning| ui.now >= warning.1);
        if let Some((text, _)) = &self.warning {
            let style = Style::sized(16.0).color(theme::HARM);
            for (row, line) in
                ui.canvas.wrap(text, stage.w * 0.85, 0.0, style).into_iter().enumerate()
            {
                ui.pill(line, vec2(stage.center().x, 16.0 + row as f32 * 24.0), style);
            }
        }
        if ui.settings.sound.muted {
            ui.canvas.art(Art::Mute, vec2(stage.w - 11.0, 9.0), 14.0, theme::DIM);
        }
    }

    /// Returns the goodbyes that are still being said.
    fn close(mut self) -> Vec<Background> {
        self.take(Step::ToMenu);
        self.home.save(&self.ui.settings);
        self.home.save_records();
        self.goodbyes
    }
}
