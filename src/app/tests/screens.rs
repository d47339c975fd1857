//! No text is cut, off the stage or over other text, in any language, with the longest names.

use KeyCode::{Escape, F1, PageDown, R};

use super::*;
use crate::store::{Choice, Language, Played, Verdict};
use crate::text::Name;

impl Desk {
    #[track_caller]
    fn check(&mut self) {
        self.frame();
        let written = &self.app.ui.canvas.written;
        assert!(written.len() > 3);
        for (index, (text, rect, is_whole)) in written.iter().enumerate() {
            assert!(is_whole, "{text} is cut");
            assert!(
                STAGE.contains(rect.point()) && STAGE.contains(rect.point() + rect.size()),
                "{text} is off the stage"
            );
            for (other, under, _) in &written[..index] {
                let shared =
                    rect.intersect(*under).map_or(0.0, |shared| shared.size().min_element());
                assert!(shared < 1.0, "{text} lies over {other}");
            }
        }
    }

    fn open_and_check(&mut self, page: Page, tabs: usize) {
        self.app.take(Step::Open(page));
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
fn every_screen_is_whole_in_every_language() {
    for (&(language, _), letter) in Language::NAMED.iter().zip(["W", "方", "龜"]) {
        let long: Name = letter.repeat(Name::MAX_CHARS).parse().unwrap();
        let mut desk = Desk::with_settings("");
        (desk.app.ui.settings.language, desk.app.ui.settings.nickname) =
            (language, Some(long.clone()));
        for (id, verdict) in [Verdict::Win, Verdict::Loss, Verdict::Draw, Verdict::Unfinished]
            .repeat(3)
            .into_iter()
            .enumerate()
        {
            let (id, preset, others) = (id.to_string(), Preset::Classic, vec![long.clone(); 5]);
            desk.app.home.record(Played {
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
        desk.check();
        for (page, tabs) in
            [(Page::Help, 1), (Page::Profile, 2), (Page::Settings, 7), (Page::Welcome, 1)]
        {
            desk.open_and_check(page, tabs);
        }
        desk.app.take(Step::ToJoinForm);
        desk.press(&[KeyCode::Enter, KeyCode::Enter]);
        desk.check();

        desk.app.visit(Venue::AgainstBots, Rules { time_limit_s: Some(1), ..Preset::Party.into() });
        desk.run(8000);
        desk.client(|client| client.room_mut().rename_bots(&long));
        for _ in 0..4 {
            let (text, now) = (letter.repeat(200).parse().unwrap(), desk.now);
            desk.client(|client| client.room_mut().say(text, true, now)).unwrap();
        }
        desk.press(&[Escape]);
        desk.check();
        desk.press(&[KeyCode::O]);
        for _ in 0..34 {
            desk.press(&[KeyCode::Tab]);
            desk.check();
        }
        desk.press(&[Escape, R]);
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
        desk.play_solo(Mode::Marathon { level: 1 }, super::solo::has_a_line);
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
