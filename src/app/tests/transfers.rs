//! Carrying a profile from one device to another.

use super::*;
use crate::store::Transfer;

fn played_a_draw(settings: &str) -> Desk {
    let mut desk =
        Desk::playing(Rules::from(Preset::Party).with(|it| it.time_limit_s = Some(1)), settings);
    desk.run(5000);
    desk.go(Navigation::ToMenu);
    desk.run(50);
    desk
}

#[test]
fn a_file_brings_name_settings_record_and_scores_and_what_was_there_stays() {
    let mut there = played_a_draw("handling.das_ms = 90");
    there.play_solo(Mode::named("score-attack").unwrap(), super::solo::has_a_line);
    let mut there = there.restarted();
    there.model_mut().settings.nickname = "Bo".parse().ok();
    there.run(50);
    for text in ["Bo", "Export and import", "Save everything as a file"] {
        there.click(text);
    }
    let file = there.folder.path().join("exports").join("stackmates-profile.json");
    assert!(there.says(file.to_str().unwrap()));

    let mut here = played_a_draw("handling.arr_ms = 5");
    here.click("Ann");
    for _ in 0..2 {
        here.perform(StorageEffect::ReadTransfer(format!("\"{}\"", file.display())));
        here.run(50);
        assert!(here.shows("Your nickname will be Bo") && here.says("0W 0L 1D"));
        here.click("Import");
        here.click("OK");
    }
    let here = here.restarted();
    let Model { settings, records, .. } = here.model();
    assert_eq!(
        (
            here.model().nickname().as_str(),
            settings.handling.das_ms.as_f64(),
            settings.handling.arr_ms.as_f64()
        ),
        ("Bo", 90.0, 5.0)
    );
    assert_eq!((records.profile.tally.draws, records.scores.all().count()), (2, 1));
}

#[test]
fn a_link_changes_nothing_until_the_player_agrees() {
    let text = Transfer::short_text(&Desk::with_settings("keys.hold = ['V']").model().settings);
    for (answer, changes) in [("Cancel", 0), ("Import", 1)] {
        let mut desk = Desk::with_settings("");
        let before = desk.model().settings.clone();
        desk.follow_link(format!("#{text}"));
        desk.run(50);
        assert!(desk.says("changes settings under: Keyboard."));
        desk.click(answer);
        assert_eq!(desk.model().settings.differences(&before).len(), changes);
    }
}

#[test]
fn what_cannot_be_imported_is_named() {
    for (effect, cause) in [
        (StorageEffect::ReadTransfer("hello".into()), "neither a profile nor a replay"),
        (StorageEffect::ReadTransfer("stackmates1.eNp".into()), "cut short"),
        (StorageEffect::OpenFile("Cargo.toml".into()), "neither a profile nor a replay"),
    ] {
        let mut desk = Desk::with_settings("");
        desk.perform(effect);
        desk.run(50);
        assert!(desk.says(cause), "{cause}");
    }
}
