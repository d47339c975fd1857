use proptest::prelude::*;

use super::*;

const CUSTOM: &str = include_str!("../../../../tests/imports/config.ttc");

fn settings(text: &str) -> Settings {
    let (settings, problems) = Settings::from_bytes(text.as_bytes());
    assert_eq!(problems, []);
    settings
}

fn import(file: &str, own: &str) -> Imported {
    TetrioConfig::parse(file.as_bytes()).unwrap().applied_to(&settings(own))
}

fn names(keys: &[Key]) -> String {
    Vec::from_iter(keys.iter().map(|key| key.name())).join(" ")
}

fn moves(imported: &Imported) -> Vec<String> {
    let line =
        |it: &MovedKey| format!("{} {} > {}", it.control.name(), names(&it.from), names(&it.to));
    imported.moved.iter().map(line).collect()
}

#[test]
fn a_file_sets_its_handling_keys_and_volume_and_nothing_else() {
    let own = "nickname = 'Ann'\nkeys_left.drop = ['V']\nhandling_2.das_ms = 300\n";
    let imported = import(CUSTOM, own);
    let expected = "
        [handling]
        das_ms = 91.667
        arr_ms = 5
        das_cut_ms = 16.667
        cancel_das = true
        soft_drop_ms = 0
        soft_drop_first = true
        drop_guard_ms = 0
        buffer_turn = 'held'
        buffer_hold = 'off'
        up_turns = 'clockwise'
        [sound]
        music = 12
        effects = 56
        [keys]
        left = ['J', 'Left']
        right = ['L']
        soft_drop = ['K']
        turn = ['D']
        turn_cw = []
        turn_ccw = ['A']
        half_turn = ['S']
        hold = ['LeftShift']
        restart = ['KpSubtract']
        use_item = ['W']
        discard_item = ['E']";
    assert_eq!(imported.settings, settings(&format!("{own}{expected}")));
    assert_eq!(moves(&imported), ["use_item S > W", "discard_item D > E"]);
    assert_eq!(
        imported.left_out,
        [
            "hold: BUTTON_4",
            "controls.custom.target1",
            "controls.sensitivity",
            "volume.stereo",
            "video"
        ]
    );
    assert_eq!(imported.taken_lines().len(), imported.taken.len());
    assert!(imported.taken_lines().contains(&"handling.das_ms = 91.667".into()));
    let again = TetrioConfig::parse(CUSTOM.as_bytes()).unwrap().applied_to(&imported.settings);
    assert_eq!((again.settings, again.moved), (imported.settings, vec![]));
}

#[test]
fn the_custom_keys_are_stale_under_a_preset() {
    let keys = |style: &str, control| {
        let imported = import(&CUSTOM.replace(r#": "custom""#, &format!(r#": "{style}""#)), "");
        names(imported.settings.keymap(Scheme::Keyboard).keys(control))
    };
    assert_eq!(keys("guideline", Control::Left), "Left Kp4");
    assert_eq!(keys("guideline", Control::Use), "S");
    assert_eq!(keys("guideline", Control::UseOn(4)), "4");
    assert_eq!(keys("wasd", Control::Drop), "S Kp5");
    assert_eq!(keys("wasd", Control::Use), "E");
}

#[test]
fn the_pause_key_moves_away_from_the_playing_keys() {
    assert!(moves(&import(&CUSTOM.replace("KEYK", "KEYP"), "")).contains(&"pause P > 0".into()));
}

#[test]
fn what_an_old_file_lacks_stays_as_it_was() {
    let own = "handling = {das_cut_ms = 40, drop_guard_ms = 70}\nsound.music = 3\n";
    let imported = import(r#"{"handling": {"das": 6, "sdf": 20, "safelock": true}}"#, own);
    let expected = own.replace("70", "70, das_ms = 100, soft_drop_factor = 20");
    assert_eq!(imported.settings, settings(&expected));
    assert_eq!(imported.taken, [Taken::Das, Taken::SoftDropFactor, Taken::DropGuard]);
}

#[test]
fn every_key_of_a_keyboard_has_its_name() {
    let codes = "KEYZ DIGIT0 ARROWLEFT SHIFTRIGHT CONTROLLEFT ALTLEFT BRACKETLEFT QUOTE BACKQUOTE \
                 NUMPAD7 NUMPADADD PAGEUP F5 KeyA SEMICOLON METALEFT ESCAPE KEY LEFTLEFT";
    assert_eq!(
        names(&Vec::from_iter(codes.split(' ').filter_map(keys::key_of))),
        "Z 0 Left RightShift LeftControl LeftAlt LeftBracket Apostrophe GraveAccent Kp7 KpAdd PageUp \
         F5 A Semicolon"
    );
}

#[test]
fn a_file_reads_the_same_however_an_editor_saved_it() {
    let utf_16 = [0xfeff].into_iter().chain(CUSTOM.encode_utf16()).flat_map(u16::to_le_bytes);
    let compact = CUSTOM.replace([' ', '\n'], "");
    let with_mark = format!("\u{feff}{}", CUSTOM.replace('\n', "\r\n"));
    for bytes in [utf_16.collect(), compact.into_bytes(), with_mark.into_bytes()] {
        assert_eq!(
            TetrioConfig::parse(&bytes).unwrap(),
            TetrioConfig::parse(CUSTOM.as_bytes()).unwrap()
        );
    }
}

#[test]
fn another_file_or_a_bad_value_is_named() {
    let own_settings = serde_json::to_string(&Settings::default()).unwrap();
    for (file, message) in [
        ("", "this is not a config.ttc"),
        ("ttcf\0\u{1}\0\0", "this is not a config.ttc"),
        ("[1]", "this is not a config.ttc"),
        (&own_settings, "this is not a config.ttc"),
        (&CUSTOM[..60], "cut short or damaged, at line 5"),
        (&CUSTOM.replace(r#""5.5""#, r#""fast""#), "handling.das must be 0–60"),
        (&CUSTOM.replace(r#""5.5""#, r#""NaN""#), "handling.das must be 0–60"),
        (&CUSTOM.replace("0.3", "-1"), "handling.arr must be 0–30"),
        (&CUSTOM.replace("0.12", "12"), "volume.music must be 0–1"),
        (&CUSTOM.replace(r#"["KEYK"]"#, "7"), "controls.custom.softDrop must be ["),
    ] {
        let error = TetrioConfig::parse(file.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

proptest! {
    #[test]
    fn no_keys_leave_a_conflict_of_ours_or_an_action_without_a_key(
        codes in Just("KEYA KEYS KEYD KEYQ KEYW KEYE KEYP KEYM KEYR KEYT KEYX KEYZ KEYC TAB ENTER SPACE \
                       ARROWUP DIGIT1 NUMPAD1 F3 F11".split(' ').collect::<Vec<_>>()).prop_shuffle(),
        counts in prop::array::uniform11(0..3usize),
    ) {
        let mut codes = codes.into_iter();
        let lists = keys::ACTIONS.iter().zip(counts).map(|(action, count)| {
            (action.name.to_string(), serde_json::json!(Vec::from_iter(codes.by_ref().take(count))))
        });
        let custom = serde_json::Map::from_iter(lists);
        let file = serde_json::json!({"handling": {"das": 7}, "controls": {"style": "custom", "custom": custom}});
        let (imported, before) = (import(&file.to_string(), "").settings, Settings::default());
        for control in Control::all().filter(|&it| it != Control::TurnCw) {
            let keys = imported.keymap(Scheme::Keyboard).keys(control);
            prop_assert!(keys.iter().all(|&key| imported.bindings(Scheme::Keyboard, key).count() == 1));
            prop_assert!(!keys.is_empty() || before.keymap(Scheme::Keyboard).keys(control).is_empty());
        }
    }

    #[test]
    fn no_damage_panics(at in 0..CUSTOM.len(), byte in any::<u8>()) {
        let mut bytes = CUSTOM.as_bytes().to_vec();
        bytes[at] = byte;
        crate::fuzzing::text(&bytes);
    }
}
