//! The window: screens, drawing and controls. It is the only user of macroquad.

mod boards;
mod home;
mod input;
mod meter;
mod paint;
mod screens;
mod sound;
mod stay;
mod strings;
#[cfg(test)]
mod tests;
mod ui;
mod window;

use std::path::{Path, PathBuf};
use std::thread::JoinHandle;
use std::time::Duration;

use macroquad::input::KeyCode;
use macroquad::math::vec2;
use stackmates_signaling::{Config, DEFAULT_PORT, RoomCode, Server};

use self::home::Home;
use self::input::Inbox;
use self::paint::{Art, STAGE, Style, theme};
use self::screens::{JoinForm, Menu, Overlay, Page, Question, SoloLobby, SoloScreen, Venue, Visit};
use self::sound::Tune;
pub use self::strings::Strings;
use self::ui::{Clipboard, Ui};
pub use self::window::run;
use crate::identity::entropy;
use crate::net::{JoinError, ServerUrl};
use crate::play::{Destination, Failure, Visitor};
use crate::replay::{ReplayError, Tape};
use crate::room::Refusal;
use crate::sim::{Preset, Rules};
use crate::store::{Control, DataDir, Mode, Problem, Settings};

const WARNING_TIME: Duration = Duration::from_secs(8);

/// What the window opens on.
pub enum Start {
    Menu,
    Host { code: RoomCode, server: Option<ServerUrl>, rules: Rules },
    Join { code: RoomCode, server: Option<ServerUrl> },
    Watch(Box<Tape>),
}

/// What a screen asks the app to do.
#[derive(Clone)]
enum Step {
    ToMenu,
    ToJoinForm,
    /// With the mode that was just played.
    ToSoloLobby(Option<Mode>),
    PlaySolo(Mode),
    PlayBots,
    PlayTogether,
    Watch(PathBuf),
    /// On the server inside the game, which is started on `port` unless it runs already.
    Host {
        code: RoomCode,
        rules: Rules,
        port: u16,
    },
    Enter(Destination, Rules),
    Fail(Failure, Destination),
    Ask(Question),
    Open(Page),
    /// Takes away what would hide a match that is starting.
    ClosePages,
    AskToClose,
    Close,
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
    goodbyes: Vec<JoinHandle<()>>,
    is_closing: bool,
}

fn last_server(settings: &Settings) -> Option<ServerUrl> {
    settings.last_server.as_ref()?.parse().ok()
}

impl App {
    fn new(start: Start, data: DataDir, clipboard: Clipboard) -> Self {
        let (settings, problems) = Settings::load(&data);
        let ((home, unreadable), last_server) =
            (Home::open(data, &settings), last_server(&settings));
        let screen = Screen::Menu(Menu::new(&home));
        let (overlays, warning, goodbyes, is_closing) = Default::default();
        let ui = Ui::new(settings, clipboard);
        let mut app = Self { ui, home, screen, overlays, warning, goodbyes, is_closing };
        if app.ui.settings.nickname.is_none() && !matches!(problems[..], [Problem::Unreadable(_)]) {
            if app.ui.settings.avatar == 0 {
                app.ui.settings.avatar = (entropy::<1>()[0] % Settings::AVATARS).into();
            }
            app.take(Step::Open(Page::Welcome));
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
        match start {
            Start::Menu => {}
            Start::Watch(tape) => app.overlays.push(Overlay::watching(*tape)),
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
        let ui = &mut self.ui;
        if let Some(cause) = self.home.failure.take() {
            self.warning =
                Some((ui.strings.with("results-not-saved", cause), ui.now + WARNING_TIME));
        }
        self.warning.take_if(|warning| ui.now >= warning.1);
        if let Some((text, _)) = &self.warning {
            let style = Style::sized(16.0).color(theme::HARM);
            for (row, line) in
                ui.canvas.wrap(text, STAGE.w - 200.0, 0.0, style).into_iter().enumerate()
            {
                ui.pill(line, vec2(STAGE.center().x, 16.0 + row as f32 * 24.0), style);
            }
        }
        if ui.settings.sound.muted {
            ui.canvas.art(Art::Mute, vec2(STAGE.w - 11.0, 9.0), 14.0, theme::DIM);
        }
    }

    fn take(&mut self, step: Step) {
        match step {
            Step::ToMenu => {
                tracing::info!("showing the menu");
                self.go_to(|app| Screen::Menu(Menu::new(&app.home)));
            }
            Step::ToJoinForm => {
                self.go_to(|app| Screen::Join(JoinForm::new("", last_server(&app.ui.settings))))
            }
            Step::ToSoloLobby(last) => {
                self.go_to(|app| Screen::SoloLobby(SoloLobby::new(app.home.scores.get(), last)))
            }
            Step::PlaySolo(mode) => {
                self.go_to(|app| Screen::Solo(Box::new(SoloScreen::new(mode, &app.ui, &app.home))))
            }
            Step::PlayBots => self.visit(Venue::AgainstBots, Preset::default().into()),
            Step::PlayTogether => self.visit(Venue::OneComputer, Preset::default().into()),
            Step::Watch(path) => self.watch(&path),
            Step::Host { code, rules, port } => self.host(code, rules, port),
            Step::Enter(destination, rules) => self.visit(Venue::Online(destination), rules),
            Step::Fail(failure, destination) => self.fail(&failure, &destination),
            Step::Ask(question) => self.overlays.push(Overlay::Question(question)),
            Step::Open(page) => self.overlays.push(Overlay::new(page, &self.ui, &self.home)),
            Step::ClosePages => {
                self.overlays.retain(|overlay| matches!(overlay, Overlay::Welcome(_)))
            }
            Step::AskToClose => self.ask_to_close(),
            Step::Close => self.is_closing = true,
        }
    }

    fn go_to(&mut self, screen: impl FnOnce(&Self) -> Screen) {
        self.goodbyes.retain(|goodbye| !goodbye.is_finished());
        self.ui.reset_focus();
        let screen = screen(self);
        match std::mem::replace(&mut self.screen, screen) {
            Screen::Visit(visit) => self.goodbyes.push(visit.leave(&mut self.home)),
            Screen::Solo(mut game) => game.leave(&mut self.home, self.ui.now),
            _ => {}
        }
    }

    fn watch(&mut self, path: &Path) {
        self.overlays.push(
            match std::fs::File::open(path).map_err(ReplayError::from).and_then(Tape::read) {
                Ok(tape) => Overlay::watching(tape),
                Err(error) => Overlay::Question(Question::notice(
                    &self.ui,
                    "replays-damaged",
                    format!("{}: {error}", path.display()),
                )),
            },
        );
    }

    fn visit(&mut self, venue: Venue, rules: Rules) {
        self.go_to(|app| {
            let visitor = Visitor::new(app.ui.nickname(), rules);
            let client = visitor.enter(venue.destination(), &app.home.data);
            Screen::Visit(Box::new(Visit::new(client, venue, &app.home, app.ui.now)))
        });
    }

    fn host(&mut self, code: RoomCode, rules: Rules, port: u16) {
        let mut config = Config::default();
        config.listen.set_port(port);
        match self.home.server.take().map_or_else(|| Server::start(config), Ok) {
            Ok(server) => {
                let here = ServerUrl::this_computer(self.home.server.insert(server).port());
                self.visit(Venue::Online(Destination::new(vec![here], code, true)), rules);
            }
            Err(error) => {
                let text = match error.kind() {
                    std::io::ErrorKind::AddrInUse => self.ui.strings.with("host-port-in-use", port),
                    _ => self.ui.strings.with("host-error", error.to_string()),
                };
                let elsewhere = Step::Host { code, rules, port: 0 };
                let question = Question::notice(&self.ui, "host-failed", text);
                self.take(Step::Ask(question.offer(&self.ui, "host-other-port", elsewhere)));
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
                Screen::Join(JoinForm::new(&destination.code.to_string(), Some(server)))
            }
            None => Screen::Menu(Menu::new(&app.home)),
        });
        self.take(Step::Ask(question));
    }

    /// Asking twice closes the game, so that it can never refuse to.
    fn ask_to_close(&mut self) {
        let was_asked = matches!(self.overlays.last(), Some(Overlay::Question(asked)) if asked.leads_to_closing());
        self.is_closing = self.home.server.is_none() || was_asked;
        let warning = Question::notice(&self.ui, "close-title", self.ui.tr("close-warning"));
        self.take(Step::Ask(warning.offer(&self.ui, "close-anyway", Step::Close)));
    }

    /// Returns the goodbyes that are still being said.
    fn close(mut self) -> Vec<JoinHandle<()>> {
        self.take(Step::ToMenu);
        self.home.save(&self.ui.settings);
        self.home.save_records();
        self.goodbyes
    }
}
