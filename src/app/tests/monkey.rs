//! Works three desks at random, on every screen, and demands that nothing panics, that no screen is
//! a dead end, that a reload loses nothing and that a double click does at most one thing.

use std::collections::BTreeSet;

use KeyCode::*;
use stackmates_client::testing::TestRng;
use stackmates_room::{MatchId, Occupant};

use super::*;
use crate::app::effect::ServerEffect;

const DESKS: usize = 3;
const STEPS: usize = 600;
const WINDOWS: [Vec2; 3] = [vec2(1280.0, 720.0), SMALL_PHONE, vec2(844.0, 390.0)];
const KEYS: [KeyCode; 28] = [
    Space, Space, Enter, Enter, Escape, Tab, Left, Right, Up, Down, PageUp, PageDown, Backspace,
    F1, F3, A, B, H, L, M, N, O, P, R, R, S, V, W,
];
/// The buttons that lead towards the menu, in the order in which they are tried.
const WAYS_OUT: [Text; 10] = [
    Text::WelcomeGo,
    Text::RoomLeave,
    Text::SoloEnd,
    Text::PlayLeave,
    Text::ButtonCancel,
    Text::ButtonBack,
    Text::ButtonDone,
    Text::ResultsToRoom,
    Text::ServingMenu,
    // It comes last, since a ready seat says the same in Japanese.
    Text::ButtonOk,
];
/// A text from each screen and dialog. The run fails if one of them is never seen.
const LANDMARKS: [Text; 26] = [
    Text::MenuBotsAbout,
    Text::WelcomeGo,
    Text::WelcomeQuestion,
    Text::JoinGo,
    Text::ModeSprint,
    Text::SoloEnd,
    Text::SoloAgain,
    Text::ProfileAvatar,
    Text::SettingsHandling,
    Text::SettingsReset,
    Text::AboutItemQuake,
    Text::ReplaysNext,
    Text::ViewerSpeed,
    Text::RoomReady,
    Text::RulePreset,
    Text::GameDig,
    Text::BalanceAdjust,
    Text::HandicapGarbage,
    Text::PartyTitle,
    Text::InviteTitle,
    Text::AnywhereOpen,
    Text::LeaveTitle,
    Text::PlayLeave,
    Text::PhraseCheer,
    Text::ResultsToRoom,
    Text::ServingMenu,
];

struct Monkey {
    friends: Friends,
    rng: TestRng,
    seen: BTreeSet<&'static str>,
}

/// The parts of a room that one player's reload must not change.
#[derive(Debug)]
struct Kept {
    is_locked: bool,
    /// The seats of the bots and of the people at this desk, each with its wins.
    seats: Vec<(String, u32)>,
    said: Vec<String>,
    owns_the_lobby: bool,
    running: Option<MatchId>,
    /// Whether others could end the match meanwhile, or lose it with a reload of their own.
    shares_the_match: bool,
    rules: Rules,
}

impl Kept {
    fn of(desk: &Desk) -> Self {
        let (state, me) = (desk.state(), desk.model().room.as_ref().unwrap().me);
        let seats = state.seated().filter(|(_, it)| it.computer().is_none_or(|id| id == me));
        let seats = seats.map(|(seat, it)| {
            let level = if let Occupant::Bot(level, _) = it.occupant { Some(level) } else { None };
            let card = state.player_card(it);
            (format!("{:?}", (seat, &card.name, it.team, it.handicap, level)), card.record.wins)
        });
        Self {
            rules: state.rules,
            is_locked: state.locked,
            seats: seats.collect(),
            said: desk.said(),
            owns_the_lobby: desk.is_owner() && state.has_chosen_owner() && state.config.is_none(),
            shares_the_match: state.members.len() > 1,
            running: desk.client(|client| {
                let current = client.current().filter(|it| it.is_playing() && !it.is_unrecorded());
                let current =
                    current.filter(|it| it.game().outcome().is_none() && it.end().is_none());
                current.map(|it| it.config().id)
            }),
        }
    }

    /// Names a part that `desk` does not have back. A match may end meanwhile, which adds wins and
    /// seats whoever has waited for it.
    fn missing_at(&self, desk: &Desk) -> Option<&'static str> {
        let Some(now) = desk.is_in_room().then(|| Self::of(desk)) else { return Some("room") };
        let has_seat =
            |old: &(String, u32)| now.seats.iter().any(|it| it.0 == old.0 && it.1 >= old.1);
        let entered = desk.client(|client| client.current().map(|it| it.config().id));
        let is_over = self.shares_the_match && desk.state().config.is_none();
        let parts = [
            ("rules", (self.rules, self.is_locked) == (now.rules, now.is_locked)),
            ("chat", self.said == now.said),
            ("seats", self.seats.iter().all(has_seat)),
            ("crown", !self.owns_the_lobby || desk.is_owner()),
            ("match", self.running.is_none() || self.running == entered || is_over),
        ];
        parts.into_iter().find(|part| !part.1).map(|part| part.0)
    }
}

impl Monkey {
    fn new(seed: u64) -> Self {
        crate::entropy::seed_once(seed);
        let (friends, mut rng) = (Friends::nobody(), TestRng::new(seed, 4));
        for index in 0..DESKS {
            let mut desk = if index == 0 { Desk::first_start() } else { Desk::of("Bo", "") };
            (desk.window, desk.display_frame) = (rng.pick(&WINDOWS), Duration::from_millis(50));
            if rng.percent(60) {
                desk.become_browser();
            }
            desk.frame();
            friends.put(index, desk);
        }
        Self { friends, rng, seen: BTreeSet::new() }
    }

    fn step(&mut self) {
        let index = if self.rng.percent(50) { 0 } else { self.rng.below(DESKS as u64) as usize };
        let roll = self.rng.below(200);
        println!("desk {index}, roll {roll}: {}", self.friends.desk(index).canvas().describe());
        match roll {
            0..7 => self.reload(index),
            7..9 => self.friends.put(index, self.friends.take(index).restarted()),
            9..17 => self.follow_a_link(index),
            17..20 => find_the_menu(&mut self.friends.desk(index)),
            20..28 => self.play_a_short_match(index),
            _ => use_a_device(&mut self.friends.desk(index), &mut self.rng, roll),
        }
        let mut desk = self.friends.desk(index);
        let mut is_closed = desk.asked.contains(&PlatformEffect::Close);
        for _ in 0..3 {
            desk.frame();
            is_closed |= desk.asked.contains(&PlatformEffect::Close);
            let shown = LANDMARKS.into_iter().filter(|&text| desk.shows(&desk.tr(text)));
            self.seen.extend(shown.map(Text::key));
        }
        // A click anywhere closes an open chat.
        desk.wait_until(3, |it| !it.driver.gui.click_areas().is_empty() || it.inbox.is_typing);
        drop(desk);
        if is_closed {
            self.friends.put(index, self.friends.take(index).restarted());
        }
    }

    fn reload(&mut self, index: usize) {
        let mut desk = self.friends.desk(index);
        desk.run(1000);
        let (settings, link) = (desk.model().settings.clone(), desk.fragment());
        let kept = desk.is_in_room().then(|| Kept::of(&desk));
        drop(desk);
        self.friends.put(index, self.friends.take(index).killed());
        let mut desk = self.friends.desk(index);
        let lost = desk.model().settings.differences(&settings);
        assert!(lost.is_empty() || settings.nickname.is_none(), "a reload has lost {lost:?}");
        let Some(kept) = kept else { return };
        press_any(&mut desk, &[Text::WelcomeGo]);
        match link {
            Some(link) => desk.follow_link(link),
            None => assert!(press_any(&mut desk, &[Text::MenuReturn, Text::MenuReturnToRoom])),
        }
        while let Some(part) = kept.missing_at(&desk) {
            assert!(desk.now < Duration::from_secs(15), "a reload has lost the {part} of {kept:?}");
            desk.frame();
        }
    }

    fn follow_a_link(&mut self, index: usize) {
        let other = self.rng.below(DESKS as u64) as usize;
        let link = self.friends.desk(other).fragment().unwrap_or("#AC3X9K".into());
        self.friends.put(index, self.friends.take(index).killed());
        self.friends.desk(index).follow_link(link);
    }

    /// Random presses seldom get everyone ready, or play a match to its end.
    fn play_a_short_match(&mut self, index: usize) {
        use crate::session::RoomCommand::{Owner, SetReady};
        use stackmates_room::Command::{AddBot, SetRules};
        let rules = timed(self.rng.pick(&[2, 6, 30]));
        self.friends.desk(index).perform(Owner(SetRules(rules)));
        self.friends.desk(index).perform(Owner(AddBot(stackmates_bot::Level::Easy)));
        self.friends.desk(index).run(300);
        (0..DESKS).for_each(|index| self.friends.desk(index).perform(SetReady(true)));
    }
}

fn use_a_device(desk: &mut Desk, rng: &mut TestRng, roll: u64) {
    let (areas, stage) = (desk.driver.gui.click_areas(), desk.canvas().stage());
    let anywhere = vec2(rng.below(stage.w as u64) as f32, rng.below(stage.h as u64) as f32);
    let (at, is_repeatable) = match areas[..] {
        [] => (anywhere, false),
        _ => Some(rng.pick(&areas)).map(|it| (it.0.center(), it.1)).unwrap(),
    };
    let press = if desk.window == WINDOWS[0] { Desk::mouse_click } else { Desk::finger_tap };
    match roll {
        28..34 => desk.back(),
        34..37 => desk.window = rng.pick(&WINDOWS),
        37..39 => desk.inbox.window_minimized_event(),
        39..42 => desk.swipe(at, anywhere),
        42..46 => press(desk, anywhere),
        46..50 => desk.type_text(rng.pick(&["a", "AC3X9K", "你好", " ", "e\u{301}"])),
        50..52 => desk.inbox.mouse_wheel_event(0.0, rng.pick(&[-1.0, 1.0])),
        52..55 => desk.press_pad(&[rng.pick(&PadButton::NAMED).0]),
        55..59 => desk.press(&[Space; 60]),
        59..69 => desk.run(rng.pick(&[1000, 3000, 12_000])),
        // Only a game that runs a real server offers these two screens.
        69 => desk.go(Navigation::KeepServing),
        70 => desk.perform(ServerEffect::ListInviteMethods("AC3X9K".parse().unwrap())),
        71..73 => {
            desk.go(Navigation::PlaySolo(rng.pick(&Vec::from_iter(Mode::all()))));
            desk.frame();
            desk.press(&[Space]);
        }
        73..105 => desk.tap(rng.pick(&KEYS)),
        105..140 => {
            desk.run(700);
            let used = desk.driver.inputs_used;
            let is_the_same = desk.driver.gui.click_areas() == areas;
            press(desk, at);
            desk.run(rng.pick(&[0, 50, 250]));
            press(desk, at);
            desk.run(150);
            let done = desk.driver.inputs_used - used;
            assert!(
                done <= 1 || is_repeatable || !is_the_same,
                "a double click at {at} did two things"
            );
        }
        _ => {
            press(desk, at);
            desk.run(250);
        }
    }
}

/// Presses the first of `labels` that is on a button that can be pressed, if any is.
fn press_any(desk: &mut Desk, labels: &[Text]) -> bool {
    let areas = desk.driver.gui.click_areas();
    let place = labels.iter().find_map(|&label| {
        let (label, mut lines) = (desk.tr(label), desk.canvas().written.iter().rev());
        lines.find(|line| {
            line.text == label && areas.iter().any(|it| it.0.contains(line.rect.center()))
        })
    });
    place.map(|line| line.rect.center()).inspect(|&at| desk.click_at(at)).is_some()
}

/// Gets to the menu with the buttons that are shown, and Back where there is none.
fn find_the_menu(desk: &mut Desk) {
    for _ in 0..30 {
        desk.run(700);
        if !desk.driver.app.can_go_back() {
            return;
        }
        let before = desk.canvas().describe();
        if !press_any(desk, &WAYS_OUT) || desk.canvas().describe() == before {
            desk.back();
        }
    }
    panic!("this is a dead end. {}", desk.canvas().describe());
}

#[test]
fn no_sequence_of_presses_panics_traps_the_player_or_loses_anything() {
    let seeds = std::env::var("MONKEY_SEEDS").unwrap_or("0..8".into());
    let (first, end) = seeds.split_once("..").expect("MONKEY_SEEDS is like 0..100");
    let (mut seen, mut failed) = (BTreeSet::new(), Vec::new());
    for seed in first.parse::<u64>().unwrap()..end.parse().unwrap() {
        // A thread has its own network and its own random bytes.
        let run = std::thread::Builder::new().name(format!("seed {seed}")).spawn(move || {
            let mut monkey = Monkey::new(seed);
            (0..STEPS).for_each(|_| monkey.step());
            (0..DESKS).for_each(|index| find_the_menu(&mut monkey.friends.desk(index)));
            monkey.seen
        });
        match run.unwrap().join() {
            Ok(landmarks) => seen.extend(landmarks),
            Err(_) => failed.push(seed),
        }
    }
    assert!(failed.is_empty(), "these seeds failed: {failed:?}");
    let missed =
        Vec::from_iter(LANDMARKS.map(Text::key).into_iter().filter(|it| !seen.contains(it)));
    assert!(missed.is_empty(), "these were never shown: {missed:?}");
}
