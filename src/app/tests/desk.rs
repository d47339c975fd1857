//! One player's app with its devices, which a test works as that player would.

use std::cell::RefCell;
use std::rc::Weak;

use super::*;
use crate::app::runtime::Runtime;
use crate::app::servers::NearbyRoom;
use crate::app::ui::DOUBLE_CLICK_TIME;
use stackmates_room::{Command, Line, RoomState};

/// A player at a computer: the app, its data folder, and the devices.
pub struct Desk {
    pub driver: Driver,
    pub inbox: Inbox,
    /// In pixels.
    pub window: Vec2,
    pub is_handheld: bool,
    pub now: Duration,
    pub display_frame: Duration,
    pub heard: Vec<Cue>,
    /// What the last frame asked of the platform, apart from sounds.
    pub asked: Vec<PlatformEffect>,
    pub folder: tempfile::TempDir,
    /// The desks that go on running while this one is worked.
    pub friends: Vec<Weak<RefCell<Option<Desk>>>>,
    /// When and where the last click that did something was.
    last_click: Option<(Duration, Vec2)>,
}

impl Desk {
    pub fn first_start() -> Self {
        Self::open(tempfile::tempdir().unwrap(), Environment::default())
    }

    pub fn with_settings(settings: &str) -> Self {
        Self::of("Ann", settings)
    }

    pub fn of(name: &str, settings: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let settings = format!("nickname = '{name}'\nlanguage = 'en'\n{settings}");
        std::fs::write(folder.path().join("settings.toml"), settings).unwrap();
        Self::open(folder, Environment::default())
    }

    fn open(folder: tempfile::TempDir, Environment { is_browser, .. }: Environment) -> Self {
        crate::entropy::seed_once(1);
        let (mut runtime, mut settings, problems) =
            Runtime::open(DataDir::new(Some(folder.path().into())));
        if settings.nickname.is_none() {
            settings.language = Language::ENGLISH;
        }
        internet::connect(&mut runtime);
        runtime.sessions.is_real_time = false;
        runtime.sessions.solo_seed = || 1;
        runtime.hosting.watch_lan = || {
            let (server, code) =
                ("192.168.100.200".parse().unwrap(), "W".repeat(16).parse().unwrap());
            let room = NearbyRoom { server, code, owner: "方".repeat(16), people: 16 };
            Box::new(move || vec![room.clone(); 5])
        };
        let viewport = Viewport::new(STAGE.size(), 1.0, false);
        let environment = Environment { viewport, is_browser, ..Environment::default() };
        let mut desk = Self {
            driver: Driver::with_runtime(
                Start::Menu,
                (runtime, settings, problems),
                environment,
                || None,
            ),
            inbox: Inbox::default(),
            window: STAGE.size(),
            is_handheld: false,
            now: Duration::ZERO,
            display_frame: Duration::from_secs(1) / 60,
            heard: Vec::new(),
            asked: Vec::new(),
            folder,
            friends: Vec::new(),
            last_click: None,
        };
        // The date seeds the daily challenge, and a test must play the same game on any day.
        desk.model_mut().wall_clock = || 1_800_000_000;
        desk.run(50);
        desk
    }

    pub fn restarted(self) -> Self {
        self.reopened(|driver| drop(driver.close()))
    }

    /// Restarts with no goodbye, as after a kill or a reload.
    pub fn killed(self) -> Self {
        self.reopened(drop)
    }

    fn reopened(self, end: fn(Driver)) -> Self {
        let Self { driver, folder, window, display_frame, friends, .. } = self;
        let environment = driver.app.model.environment;
        end(driver);
        let mut desk = Self { window, display_frame, friends, ..Self::open(folder, environment) };
        desk.frame();
        desk
    }

    /// Returns a desk in the countdown of a match against five bots.
    pub fn counting_down(rules: impl Into<Rules>, settings: &str) -> Self {
        let mut desk = Self::with_settings(settings);
        desk.enter(Venue::AgainstBots, rules.into());
        desk.client(|client| client.room_mut().next_seed = Some(1));
        desk.run(100);
        desk
    }

    pub fn playing(rules: impl Into<Rules>, settings: &str) -> Self {
        let mut desk = Self::counting_down(rules, settings);
        desk.run_until(Match::has_started);
        desk
    }

    pub fn frame(&mut self) {
        self.update(self.display_frame);
        self.driver.draw(&mut self.inbox);
        internet::advance(self.display_frame);
        for friend in self.friends.iter().filter_map(Weak::upgrade) {
            // The desk that is being worked is borrowed already.
            if let Ok(Some(desk)) = friend.try_borrow_mut().as_deref_mut() {
                desk.update(self.display_frame);
            }
        }
    }

    fn update(&mut self, elapsed: Duration) {
        self.now += elapsed;
        self.driver.update(
            &mut self.inbox,
            Viewport::new(self.window, 1.0, self.is_handheld),
            self.now,
        );
        self.asked.clear();
        for effect in self.driver.take_platform_effects() {
            match effect {
                PlatformEffect::Sound(cue) => self.heard.push(cue),
                other => self.asked.push(other),
            }
        }
    }

    pub fn model(&self) -> &Model {
        &self.driver.app.model
    }

    pub fn model_mut(&mut self) -> &mut Model {
        &mut self.driver.app.model
    }

    pub fn canvas(&self) -> &Canvas {
        self.driver.gui.canvas()
    }

    pub fn data(&self) -> &DataDir {
        &self.driver.runtime.storage.data
    }

    pub fn tr(&self, text: Text) -> String {
        self.model().strings.get(text)
    }

    pub fn go(&mut self, navigation: Navigation) {
        self.driver.send(Message::Navigate(navigation));
    }

    pub fn enter(&mut self, venue: Venue, rules: Rules) {
        self.go(Navigation::Enter(venue, rules));
    }

    pub fn perform(&mut self, effect: impl Into<Effect>) {
        self.driver.perform(vec![effect.into()]);
    }

    pub fn follow_link(&mut self, fragment: String) {
        self.driver.send(Message::Started(Start::Link(fragment), StartupProblems::default()));
    }

    pub fn watch(&mut self, replay: SeekableReplay) {
        self.driver.send(Message::Reply(Reply::ReplayOpened(Ok(replay.into()))));
        self.driver.draw(&mut self.inbox);
    }

    pub fn become_browser(&mut self) {
        self.driver.gui.environment_mut().is_browser = true;
        self.model_mut().environment.is_browser = true;
    }

    pub fn run(&mut self, milliseconds: u64) {
        let end = self.now + Duration::from_millis(milliseconds);
        while self.now + self.display_frame / 2 < end {
            self.frame();
        }
    }

    pub fn run_until(&mut self, is_done: impl Fn(&Match) -> bool) {
        while !self.current(|current| is_done(current)) {
            assert!(self.now < Duration::from_secs(600));
            self.frame();
        }
    }

    pub fn hold(&mut self, key: KeyCode) {
        // The platform's own flag is wrong after a loss of focus.
        self.inbox.key_down_event(key, KeyMods::default(), true);
    }

    pub fn release(&mut self, key: KeyCode) {
        self.inbox.key_up_event(key, KeyMods::default());
    }

    pub fn tap(&mut self, key: KeyCode) {
        self.hold(key);
        self.release(key);
    }

    /// Taps the keys, with time for each to work.
    pub fn press(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.tap(key);
            self.run(50);
        }
    }

    pub fn press_pad(&mut self, buttons: &[PadButton]) {
        for &button in buttons {
            for is_down in [true, false] {
                self.inbox.pad_event(PadEvent { pad: 0, button, is_down }, self.now);
            }
            self.run(50);
        }
    }

    pub fn type_key(&mut self, key: KeyCode, character: char) {
        self.inbox.char_event(character, KeyMods::default(), false);
        self.tap(key);
    }

    pub fn shows(&self, text: &str) -> bool {
        self.canvas().written.iter().any(|line| line.text.contains(text))
    }

    /// Returns whether `text` is shown, wherever its lines break.
    pub fn says(&self, text: &str) -> bool {
        let lines = self.canvas().written.iter().map(|line| line.text.as_str());
        lines.collect::<String>().replace(' ', "").contains(&text.replace(' ', ""))
    }

    /// Returns where `text` is on the stage.
    #[track_caller]
    pub fn place_of(&self, text: &str) -> Vec2 {
        let line = self.canvas().written.iter().find(|line| line.text == text);
        line.unwrap_or_else(|| panic!("{text:?} is not shown whole. {}", self.canvas().describe()))
            .rect
            .center()
    }

    #[track_caller]
    pub fn assert_says(&self, text: &str) {
        assert!(self.says(text), "{text:?} is missing. {}", self.canvas().describe());
    }

    /// Runs until `is_done`, which must not take more than `seconds`.
    #[track_caller]
    pub fn wait_until(&mut self, seconds: u64, is_done: impl Fn(&Self) -> bool) {
        let end = self.now + Duration::from_secs(seconds);
        while !is_done(self) {
            assert!(self.now < end, "the wait has run out. {}", self.canvas().describe());
            self.frame();
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, seconds: u64, text: &str) {
        self.wait_until(seconds, |desk| desk.says(text));
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) {
        self.reveal(text);
        self.click_at(self.place_of(text));
    }

    #[track_caller]
    pub fn click_each(&mut self, texts: &[&str]) {
        texts.iter().for_each(|text| self.click(text));
    }

    pub fn click_at(&mut self, at: Vec2) {
        self.press_once(at, Self::mouse_click);
    }

    pub fn touch(&mut self, at: Vec2) {
        self.press_once(at, Self::finger_tap);
    }

    #[track_caller]
    pub fn touch_text(&mut self, text: &str) {
        self.reveal(text);
        self.touch(self.place_of(text));
    }

    /// Scrolls until `text` is in view.
    pub fn reveal(&mut self, text: &str) {
        self.driver.gui.reveal(|line| line == text);
        self.driver.draw(&mut self.inbox);
    }

    /// Presses `at`, late enough not to be the second half of a double click.
    fn press_once(&mut self, at: Vec2, press: fn(&mut Self, Vec2)) {
        let is_near = |&(_, place): &(Duration, Vec2)| place.distance(at) < 30.0;
        while self.last_click.filter(is_near).is_some_and(|it| self.now < it.0 + DOUBLE_CLICK_TIME)
        {
            self.frame();
        }
        let used = self.driver.inputs_used;
        press(self, at);
        self.frame();
        let asked = std::mem::take(&mut self.asked);
        (0..2).for_each(|_| self.frame());
        self.asked = asked;
        if self.driver.inputs_used != used {
            self.last_click = Some((self.now, at));
        }
    }

    pub fn mouse_click(&mut self, at: Vec2) {
        let pixel = self.canvas().to_pixel(at);
        self.inbox.mouse_button_down_event(MouseButton::Left, pixel.x, pixel.y);
        self.inbox.mouse_button_up_event(MouseButton::Left, pixel.x, pixel.y);
    }

    pub fn finger_tap(&mut self, at: Vec2) {
        self.finger(TouchPhase::Started, 0, at);
        self.finger(TouchPhase::Ended, 0, at);
    }

    pub fn finger(&mut self, phase: TouchPhase, id: u64, at: Vec2) {
        let pixel = self.canvas().to_pixel(at);
        self.inbox.touch_event(phase, id, pixel.x, pixel.y);
    }

    pub fn swipe(&mut self, from: Vec2, to: Vec2) {
        for (phase, at) in
            [(TouchPhase::Started, from), (TouchPhase::Moved, to), (TouchPhase::Ended, to)]
        {
            self.finger(phase, 0, at);
            self.frame();
        }
        self.frame();
    }

    /// Resizes the window, and touches it where nothing is.
    pub fn turn_to(&mut self, window: Vec2) {
        self.window = window;
        self.frame();
        self.touch(self.canvas().window().point());
    }

    pub fn type_text(&mut self, text: &str) {
        text.chars()
            .for_each(|character| self.inbox.char_event(character, KeyMods::default(), false));
        self.run(50);
    }

    /// Presses the browser's Back button.
    pub fn back(&mut self) {
        self.inbox.back_event();
        self.run(50);
    }

    #[track_caller]
    pub fn state(&self) -> &RoomState {
        self.model().room.as_ref().and_then(|room| room.state.as_ref()).expect("it is in a room")
    }

    pub fn is_in_room(&self) -> bool {
        self.model().room.as_ref().is_some_and(|room| room.state.is_some())
    }

    pub fn is_owner(&self) -> bool {
        self.model().room.as_ref().is_some_and(|room| room.is_owner)
    }

    /// Gives the owner's commands, and lets them reach everyone.
    pub fn command(&mut self, commands: impl IntoIterator<Item = Command>) {
        commands.into_iter().for_each(|it| self.client(|client| client.room_mut().command(it)));
        self.run(300);
    }

    /// Returns each seat's name, team and wins.
    pub fn seats(&self) -> Vec<String> {
        let state = self.state();
        let seats =
            state.seated().map(|(_, occupied)| (state.player_card(occupied), occupied.team));
        seats
            .map(|(card, team)| format!("{} {} {}", card.name, team.name(), card.record.wins))
            .collect()
    }

    pub fn say(&mut self, text: &str) {
        self.press(&[KeyCode::Enter]);
        self.type_text(text);
        self.press(&[KeyCode::Enter]);
        self.run(200);
    }

    pub fn said(&self) -> Vec<String> {
        let text = |line: &Line| {
            if let Line::Message(said) = line { Some(said.text.to_string()) } else { None }
        };
        self.client(|client| client.room().chat().since(0).filter_map(text).collect())
    }

    pub fn resign(&mut self) {
        self.current(|current| current.press(Action::Resign));
        self.run(100);
    }

    pub fn client<T>(&self, look: impl FnOnce(&mut Client) -> T) -> T {
        self.driver.runtime.sessions.room().with_client(look)
    }

    pub fn current<T>(&self, look: impl FnOnce(&mut Match) -> T) -> T {
        self.client(|client| look(client.current_mut().unwrap()))
    }

    /// Returns the player's board as it is drawn.
    pub fn board(&self) -> Board {
        self.current(|current| current.board(Seat::ALL[0]).unwrap().clone())
    }

    /// Returns all that the player's seat has done, once that is final.
    pub fn actions(&mut self) -> Vec<Action> {
        self.run(700);
        self.current(|current| {
            current.log().entries().iter().flat_map(|entry| entry.inputs[0].actions()).collect()
        })
    }
}
