//! No text is cut, off the stage or over other text, in any language, with the longest names.
//! On a phone, a finger alone reaches everything, and every target fits one.

use KeyCode::{Escape, F1, PageDown, R};

use super::*;
use crate::store::MatchRecord;
use crate::verdict::Verdict;
use stackmates_room::Command;
use stackmates_sim::{Handicap, Team};
use stackmates_text::Name;

pub(super) const WIDE_LETTERS: [&str; 6] = ["W", "W", "あ", "한", "方", "龜"];

impl Desk {
    #[track_caller]
    pub(super) fn check(&mut self) {
        self.frame();
        assert!(self.canvas().written.len() > 2);
        self.driver.gui.assert_usable();
    }

    /// Checks what is shown now in every language and window. No time passes meanwhile.
    #[track_caller]
    pub(super) fn check_everywhere(&mut self) {
        let (window, frame) = (self.window, std::mem::take(&mut self.display_frame));
        for setting in Language::all()
            .flat_map(|it| [STAGE.size(), PHONES[0], PHONES[1]].map(|size| (it, size)))
        {
            (self.model_mut().settings.language, self.window) = setting;
            self.check();
        }
        (self.model_mut().settings.language, self.window) = (Language::ENGLISH, window);
        self.frame();
        self.display_frame = frame;
    }

    /// Returns a desk whose player has this name, and a full record.
    pub(super) fn called(long: &Name, language: Language) -> Self {
        let mut desk = Desk::with_settings("");
        let settings = &mut desk.model_mut().settings;
        (settings.language, settings.nickname) = (language, Some(long.clone()));
        for (id, verdict) in [Verdict::Win, Verdict::Loss, Verdict::Draw, Verdict::Unfinished]
            .repeat(3)
            .into_iter()
            .enumerate()
        {
            let (id, preset, others) = (id.to_string(), Preset::Classic, vec![long.clone(); 5]);
            desk.driver.runtime.storage.record_match(MatchRecord {
                id,
                started_at: 0,
                verdict,
                preset,
                frames: 99_999,
                score: 1_234_500,
                lines: 999,
                items: 123,
                others,
            });
        }
        desk
    }

    /// Presses the buttons with these texts, and checks what each leads to.
    #[track_caller]
    fn walk(&mut self, labels: &[Text]) {
        for &label in labels {
            self.touch_text(&self.tr(label));
            self.check_every_page();
        }
    }

    /// Presses the arrow at the right of a page's number until it is the last.
    #[track_caller]
    fn check_every_page(&mut self) {
        self.check();
        let has_more = |text: &str| {
            text.split_once(" / ").is_some_and(|(page, last)| page != last && last.len() < 3)
        };
        let number = self.canvas().written.iter().find(|line| has_more(&line.text));
        if let Some(text) = number.map(|line| line.text.clone()) {
            self.reveal(&text);
            self.touch(self.place_of(&text) + vec2(56.0, 0.0));
            assert!(!self.shows(&text), "the page does not turn. {}", self.canvas().describe());
            self.check_every_page();
        }
    }

    fn open_and_check(&mut self, page: Page, tabs: usize) {
        self.go(Navigation::Open(page));
        for _ in 0..tabs {
            self.check();
            for _ in 0..8 {
                self.press(&[KeyCode::Tab]);
                self.check();
            }
            self.press(&[PageDown]);
        }
        self.press(&[Escape]);
    }
}

#[test]
fn every_page_is_whole_when_it_opens() {
    for language in Language::all() {
        for window in [STAGE.size(), PHONES[0], PHONES[1]] {
            let mut desk = Desk::with_settings("");
            (desk.window, desk.model_mut().settings.language) = (window, language);
            for &page in <Page as strum::VariantArray>::VARIANTS {
                desk.go(Navigation::Open(page));
                desk.check();
                desk.go(Navigation::Back);
            }
        }
    }
}

#[test]
fn every_screen_is_whole_in_every_language() {
    for (language, letter) in Language::all().zip(WIDE_LETTERS.into_iter().cycle()) {
        let long: Name = letter.repeat(Name::MAX_GRAPHEMES).parse().unwrap();
        let mut desk = Desk::called(&long, language);
        desk.check();
        for (page, tabs) in [
            (Page::Help, 3),
            (Page::Profile, 2),
            (Page::Settings, 8),
            (Page::Transfer, 1),
            (Page::Colours, 1),
            (Page::Tetrio, 1),
            (Page::Welcome, 1),
        ] {
            desk.open_and_check(page, tabs);
        }
        desk.go(Navigation::ToJoinForm { typed: String::new(), problem: None });
        desk.press(&[KeyCode::Enter, KeyCode::Enter]);
        desk.check();

        desk.enter(
            Venue::AgainstBots,
            Rules::from(Preset::Party).with(|it| it.time_limit_s = Some(1)),
        );
        desk.run(8000);
        desk.client(|client| client.room_mut().rename_bots(&long));
        for _ in 0..4 {
            let (text, now) = (letter.repeat(200).parse().unwrap(), desk.now);
            desk.client(|client| client.room_mut().say(text, true, now)).unwrap();
        }
        desk.press(&[Escape]);
        desk.check();
        desk.press(&[KeyCode::O, KeyCode::O]);
        for _ in 0..37 {
            desk.press(&[KeyCode::Tab]);
            desk.check();
        }
        desk.press(&[Escape, Escape, R]);
        desk.run(3800);
        for keys in [&[][..], &[KeyCode::F3], &[Escape], &[F1]] {
            desk.press(keys);
            desk.check();
        }
        desk.press(&[Escape, Escape]);
        desk.run(4000);
        desk.check();
        desk.press(&[KeyCode::V, KeyCode::Space]);
        desk.check();
        desk.press(&[Escape]);
        desk.open_and_check(Page::Replays, 1);

        for people in [2, 6] {
            desk.gather(people);
            desk.check();
            desk.press(&[Escape, R]);
            desk.run(3800);
            desk.check();
        }
        desk.play_solo(Mode::named("marathon").unwrap(), super::solo::has_a_line);
        desk.run(1500);
        for keys in [
            &[][..],
            &[Escape],
            &[KeyCode::Down; 4],
            &[KeyCode::Enter],
            &[Escape],
            &[PageDown],
            &[PageDown; 2],
        ] {
            desk.press(keys);
            desk.run(2000);
            desk.check();
        }
    }
}

#[test]
fn every_screen_outside_a_match_is_whole_on_a_phone() {
    let languages = Language::all().zip(WIDE_LETTERS.into_iter().cycle());
    for ((language, letter), window) in languages.flat_map(|it| PHONES.map(|size| (it, size))) {
        let long: Name = letter.repeat(Name::MAX_GRAPHEMES).parse().unwrap();
        let mut desk = Desk::called(&long, language);
        desk.become_browser();
        desk.turn_to(window);
        desk.check();
        desk.walk(&[Text::HintHelp, Text::HelpTabRules, Text::ResultsItems, Text::ButtonBack]);
        desk.walk(&[
            Text::MenuSettings,
            Text::SettingsTouch,
            Text::TouchGestures,
            Text::TouchArrange,
            Text::ButtonDone,
            Text::SettingsHandling,
            Text::HelpTabKeys,
            Text::SettingsGamepad,
        ]);
        desk.walk(&[
            Text::SettingsLeftHalf,
            Text::ButtonBack,
            Text::MenuJoin,
            Text::JoinGo,
            Text::ButtonBack,
        ]);
        desk.walk(&[
            Text::MenuSolo,
            Text::ModeSprint,
            Text::ModeScoreAttack,
            Text::PresetClassic,
            Text::ModeDig,
            Text::ModeSurvival,
            Text::ModeDaily,
            Text::ButtonBack,
        ]);
        desk.go(Navigation::Open(Page::Welcome));
        desk.check();
        desk.walk(&[Text::WelcomeGo]);
        desk.model_mut().server.peers = 1;
        desk.go(Navigation::AskToQuit);
        desk.model_mut().server.peers = 0;
        desk.check();
        desk.walk(&[Text::CloseKeepServing]);
        desk.run(600);
        desk.walk(&[Text::ServingMenu]);

        desk.enter(
            Venue::AgainstBots,
            Rules::from(Preset::Party).with(|it| it.time_limit_s = Some(1)),
        );
        desk.run(8000);
        desk.walk(&[Text::ResultsToRoom]);
        let mut handicap = Handicap::default();
        (handicap.start_level, handicap.garbage_percent) = (Some(20), 200);
        handicap.items_for_singles = true;
        desk.client(|client| {
            let room = client.room_mut();
            room.rename_bots(&long);
            // Three pairs make the longest table.
            for (seat, team) in Seat::ALL.into_iter().zip([Team::A, Team::B, Team::C].repeat(2)) {
                room.command(Command::SetTeam(seat, team));
                room.command(Command::SetHandicap(seat, handicap));
            }
        });
        desk.walk(&[
            Text::RoomMode,
            Text::RulesDetails,
            Text::ButtonDone,
            Text::SeatYou,
            Text::RoomRename,
            Text::ButtonDone,
        ]);
        desk.walk(&[
            Text::RoomMore,
            Text::ProfileTitle,
            Text::TransferTitle,
            Text::ButtonBack,
            Text::ProfileRecord,
            Text::ProgressTitle,
            Text::ButtonBack,
        ]);
        desk.click(&desk.tr(Text::RoomReady));
        desk.run(8000);
        desk.walk(&[
            Text::ResultsItems,
            Text::ResultsPlots,
            Text::ResultsPlayers,
            Text::ResultsToRoom,
        ]);
        desk.walk(&[Text::RoomMore, Text::RoomWatch, Text::RoomMore]);
        desk.click(&desk.model().strings.with(Text::RoomSpectators, 1));
        desk.check();
        desk.walk(&[
            Text::ButtonDone,
            Text::RoomLeave,
            Text::RoomLeave,
            Text::MenuReplays,
            Text::ReplaysKeep,
            Text::ReplaysNext,
            Text::ButtonBack,
            Text::MenuTogether,
        ]);
        desk.walk(&[Text::PartyAdd, Text::PartyAdd, Text::PartyRemove, Text::ButtonDone]);
    }
}
