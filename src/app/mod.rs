//! The window: screens, drawing and controls. It is the only user of macroquad.

mod input;
mod paint;
mod screens;
mod stay;
mod strings;
mod ui;
mod window;

use std::thread::JoinHandle;

use macroquad::input::KeyCode;
use stackmates_signaling::{Config, DEFAULT_PORT, RoomCode, Server};

use self::screens::{JoinForm, Menu, Question, Visit};
pub use self::strings::Strings;
use self::ui::Ui;
pub use self::window::run;
use crate::net::{JoinError, ServerUrl};
use crate::play::{Destination, Failure, Visitor};
use crate::room::Refusal;
use crate::sim::{Preset, Rules};
use crate::store::{DataDir, Language, Settings};
use crate::text::Name;

/// What the window opens on.
pub enum Start {
    Menu,
    Host { code: RoomCode, server: Option<ServerUrl>, rules: Rules },
    Join { code: RoomCode, server: Option<ServerUrl> },
}

/// What a screen asks the app to do.
#[derive(Clone)]
enum Step {
    ToMenu,
    ToJoinForm(String),
    PlayBots,
    /// On the server inside the game, which is started on `port` unless it runs already.
    Host {
        code: RoomCode,
        rules: Rules,
        port: u16,
    },
    Enter(Destination, Rules),
    Fail(Failure, Destination),
    Ask(Question),
    SetLanguage(Language),
    AskToClose,
    Close,
}

enum Screen {
    Menu(Menu),
    Join(JoinForm),
    Visit(Box<Visit>),
}

/// What outlasts a screen.
struct Home {
    data: DataDir,
    settings: Settings,
    server: Option<Server>,
}

struct App {
    ui: Ui,
    home: Home,
    screen: Screen,
    question: Option<Question>,
    shows_help: bool,
    goodbyes: Vec<JoinHandle<()>>,
    is_closing: bool,
}

impl Home {
    fn save(&self, key: &str, value: &str) {
        if let Err(error) = Settings::save(&self.data, key, value) {
            tracing::warn!("the settings could not be saved: {error}");
        }
    }

    fn last_server(&self) -> Option<ServerUrl> {
        self.settings.last_server.as_ref()?.parse().ok()
    }
}

impl App {
    fn new(start: Start, data: DataDir, read_clipboard: fn() -> Option<String>) -> Self {
        let (settings, problems) = Settings::load(&data);
        let ui = Ui::new(Strings::new(settings.language), read_clipboard);
        let question = (!problems.is_empty())
            .then(|| Question::notice(&ui, "settings-problem", problems.join("\n")));
        let home = Home { data, settings, server: None };
        let (screen, last_server) = (Screen::Menu(Menu::new(&home)), home.last_server());
        let mut app = Self {
            ui,
            home,
            screen,
            question,
            shows_help: false,
            goodbyes: Vec::new(),
            is_closing: false,
        };
        match start {
            Start::Menu => {}
            Start::Host { code, server: None, rules } => {
                app.take(Step::Host { code, rules, port: DEFAULT_PORT })
            }
            Start::Host { code, server: Some(server), rules } => {
                app.take(Step::Enter(Destination::new(vec![server], code, true), rules));
            }
            Start::Join { code, server } => {
                let guesses =
                    last_server.into_iter().chain([ServerUrl::this_computer(DEFAULT_PORT)]);
                let mut servers = server.map_or(guesses.collect(), |server| vec![server]);
                servers.dedup();
                app.take(Step::Enter(
                    Destination::new(servers, code, false),
                    Preset::default().into(),
                ));
            }
        }
        app
    }

    fn is_in_match(&self) -> bool {
        matches!(&self.screen, Screen::Visit(visit) if visit.is_in_match())
            && self.question.is_none()
    }

    fn frame(&mut self) {
        self.shows_help ^= self.ui.pressed(KeyCode::F1);
        self.ui.is_live = self.question.is_none() && !self.shows_help;
        let step = match &mut self.screen {
            Screen::Menu(menu) => menu.frame(&mut self.ui, &mut self.home),
            Screen::Join(form) => form.frame(&mut self.ui, &mut self.home),
            Screen::Visit(visit) => visit.frame(&mut self.ui, &mut self.home),
        };
        self.ui.is_live = true;
        let answer = match &self.question {
            Some(question) => question.frame(&mut self.ui),
            None if self.shows_help => {
                self.shows_help = screens::help(&mut self.ui);
                None
            }
            None => None,
        };
        self.question.take_if(|_| answer.is_some());
        step.into_iter().chain(answer.flatten()).for_each(|step| self.take(step));
    }

    fn take(&mut self, step: Step) {
        match step {
            Step::ToMenu => {
                tracing::info!("showing the menu");
                self.go_to(|app| Screen::Menu(Menu::new(&app.home)));
            }
            Step::ToJoinForm(code) => {
                self.go_to(|app| Screen::Join(JoinForm::new(&code, &app.home)))
            }
            Step::PlayBots => self.visit(None, Preset::default().into()),
            Step::Host { code, rules, port } => self.host(code, rules, port),
            Step::Enter(destination, rules) => self.visit(Some(destination), rules),
            Step::Fail(failure, destination) => self.fail(&failure, &destination),
            Step::Ask(question) => self.question = Some(question),
            Step::SetLanguage(language) => {
                self.ui.strings = Strings::new(language);
                self.home.save("language", language.tag());
            }
            Step::AskToClose => self.ask_to_close(),
            Step::Close => self.is_closing = true,
        }
    }

    fn go_to(&mut self, screen: impl FnOnce(&Self) -> Screen) {
        self.goodbyes.retain(|goodbye| !goodbye.is_finished());
        let screen = screen(self);
        if let Screen::Visit(visit) = std::mem::replace(&mut self.screen, screen) {
            self.goodbyes.push(visit.leave(&self.home));
        }
    }

    fn visit(&mut self, destination: Option<Destination>, rules: Rules) {
        self.go_to(|app| {
            let stand_in = || app.ui.tr("default-name").parse::<Name>().expect("it is not blank");
            let name = app.home.settings.nickname.clone().unwrap_or_else(stand_in);
            let client = Visitor::new(name, rules).enter(destination.as_ref(), &app.home.data);
            Screen::Visit(Box::new(Visit::new(client, destination, &app.home)))
        });
    }

    fn host(&mut self, code: RoomCode, rules: Rules, port: u16) {
        let mut config = Config::default();
        config.listen.set_port(port);
        match self.home.server.take().map_or_else(|| Server::start(config), Ok) {
            Ok(server) => {
                let here = ServerUrl::this_computer(self.home.server.insert(server).port());
                self.visit(Some(Destination::new(vec![here], code, true)), rules);
            }
            Err(error) => {
                let text = match error.kind() {
                    std::io::ErrorKind::AddrInUse => self.ui.strings.with("host-port-in-use", port),
                    _ => self.ui.strings.with("host-error", error.to_string()),
                };
                let elsewhere = Step::Host { code, rules, port: 0 };
                self.question = Some(Question::notice(&self.ui, "host-failed", text).offer(
                    &self.ui,
                    "host-other-port",
                    elsewhere,
                ));
            }
        }
    }

    fn fail(&mut self, failure: &Failure, destination: &Destination) {
        let text = self.ui.strings.failure(failure, destination);
        let was_inside = matches!(failure, Failure::Refused(Refusal::Removed));
        let title = if was_inside { "failure-removed-title" } else { "failure-title" };
        let mut question = Question::notice(&self.ui, title, text);
        let server = destination.server_of(failure).cloned();
        if let (Failure::Join(JoinError::NoSuchRoom(_)), Some(server)) = (failure, &server) {
            let create = Destination::new(vec![server.clone()], destination.code.clone(), true);
            question = question.offer(
                &self.ui,
                "join-create",
                Step::Enter(create, Preset::default().into()),
            );
        }
        self.go_to(|app| match server.filter(|_| !destination.create) {
            Some(server) => {
                Screen::Join(JoinForm::new(&destination.code.to_string(), &app.home).on(&server))
            }
            None => Screen::Menu(Menu::new(&app.home)),
        });
        self.question = Some(question);
    }

    /// Asking twice closes the game, so that it can never refuse to.
    fn ask_to_close(&mut self) {
        let was_asked = self.question.as_ref().is_some_and(|question| question.leads_to_closing());
        self.is_closing = self.home.server.is_none() || was_asked;
        let warning = Question::notice(&self.ui, "close-title", self.ui.tr("close-warning"));
        self.question = Some(warning.offer(&self.ui, "close-anyway", Step::Close));
    }

    /// Returns the goodbyes that are still being said.
    fn close(mut self) -> Vec<JoinHandle<()>> {
        self.take(Step::ToMenu);
        self.goodbyes
    }
}
