//! What a guest on a phone does besides playing: learning, reacting, sharing, and arranging the buttons.

use super::*;
use crate::controls::ButtonPlace;
use crate::store::Settings;

#[test]
fn a_guest_learns_each_lesson_by_doing_it_and_the_match_starts_all_the_same() {
    let friends = Friends::in_a_room(2);
    let mut guest = friends.desk(1);
    guest.turn_to(SMALL_PHONE);
    guest.touch_text("Learn to play");
    let middle = guest.on_board(0.0);
    guest.assert_says("Drag left or right");
    guest.stroke(middle, vec2(48.0, 0.0), 8);
    guest.assert_says("Tap the right side");
    guest.touch(middle);
    guest.assert_says("Flick straight down");
    guest.stroke(middle, vec2(0.0, 60.0), 3);
    guest.assert_says("Tap your item");
    let item = guest.button(Control::Use).center();
    guest.touch(item);
    guest.assert_says("That is all!");
    guest.touch_text("I am ready");
    drop(guest);
    friends.start_match(&[0]);
    let guest = friends.desk(1);
    assert!(guest.driver.app.overlays.is_empty() && guest.current(|it| it.has_started()));
}

#[test]
fn the_lessons_and_the_help_name_the_controls_of_the_device_in_hand() {
    let mut desk = Desk::with_settings(BUTTONS);
    desk.go(Navigation::Open(Page::WarmUp));
    desk.run(50);
    for (key, next) in [
        (KeyCode::Left, "to turn"),
        (KeyCode::Up, "Space"),
        (KeyCode::Space, "use the item"),
        (KeyCode::S, "That is all!"),
    ] {
        assert!(!desk.says("That is all!"));
        desk.press(&[key]);
        desk.assert_says(next);
    }
    desk.press(&[KeyCode::Escape, KeyCode::F1]);
    assert!(desk.shows("Space") && !desk.says("Drag"));
    desk.turn_to(SMALL_PHONE);
    assert!(!desk.shows("Space") && desk.says("Hold one to slide") && desk.says("drag it onto"));
    desk.model_mut().settings.touch = Default::default();
    desk.frame();
    desk.assert_says("Flick up");
}

#[test]
fn try_it_here_is_played_and_left_by_touch() {
    for window in [PHONES[1], STAGE.size()] {
        let mut desk = Desk::with_settings("");
        desk.turn_to(window);
        for text in ["Settings", "Handling", "Try it here"] {
            desk.touch_text(text);
        }
        desk.stroke(desk.on_board(0.0), vec2(48.0, 0.0), 8);
        desk.assert_says("Tap the right side");
        desk.touch(desk.layout().menu.center());
        desk.assert_says("Drop guard");
    }
}

#[test]
fn one_tap_puts_a_reaction_over_the_senders_seat_and_then_over_their_board() {
    let friends = Friends::in_a_room(2);
    friends.desk(1).turn_to(SMALL_PHONE);
    let react_and_look = |emoji: &str| {
        friends.desk(1).touch_text(emoji);
        let mut host = friends.desk(0);
        host.run(300);
        let [(shown, at)] = &host.canvas().emoji[..] else { panic!("{:?}", host.canvas().emoji) };
        let names =
            host.canvas().written.iter().filter(|line| ["Ann", "Bo"].contains(&&*line.text));
        let nearest =
            names.min_by_key(|line| line.rect.point().distance(*at - vec2(170.0, 0.0)) as u32);
        assert_eq!((shown.as_str(), nearest.unwrap().text.as_str()), (emoji, "Bo"));
        host.run(2500);
        assert!(host.canvas().emoji.is_empty());
    };
    react_and_look("😂");
    friends.start_match(&[0, 1]);
    friends.desk(1).turn_to(SMALL_PHONE);
    react_and_look("😂");
}

#[test]
fn the_link_goes_to_the_share_sheet_where_there_is_one() {
    let friends = Friends::in_a_room(1);
    let mut desk = friends.desk(0);
    desk.driver.gui.environment_mut().can_share = true;
    desk.turn_to(SMALL_PHONE);
    desk.touch_text("Share link");
    let code = desk.fragment().unwrap();
    assert!(
        matches!(&desk.asked[..], [PlatformEffect::Share { link, .. }] if link.ends_with(&code))
    );
}

#[test]
fn buttons_are_moved_resized_and_mirrored_apart_for_each_way_of_holding_the_phone() {
    let mut desk = Desk::with_settings(BUTTONS);
    desk.turn_to(PHONES[0]);
    desk.go(Navigation::Open(Page::Buttons));
    desk.frame();
    let usual = desk.button(Control::Drop);
    desk.stroke(usual.center(), vec2(-30.0, -200.0), 10);
    let plus =
        desk.canvas().pictures.iter().find(|it| it.0 == crate::app::paint::Art::Plus).unwrap().1;
    (0..2).for_each(|_| desk.touch(plus));
    let moved = desk.button(Control::Drop);
    assert!(moved.center().abs_diff_eq(usual.center() + vec2(-30.0, -200.0), 4.0));
    assert!((moved.w / usual.w - 1.2).abs() < 0.01);
    desk.touch_text("Mirror");
    assert!(
        (desk.button(Control::Drop).center().x + moved.center().x - desk.canvas().stage().w).abs()
            < 1.0
    );
    assert!(desk.button(Control::Left).x > desk.button(Control::TurnCw).x);

    let mut desk = desk.restarted();
    assert_eq!(desk.model().settings.buttons_wide, Default::default());
    desk.enter(Venue::AgainstBots, Preset::Party.into());
    desk.run(4000);
    desk.turn_to(PHONES[0]);
    assert!(desk.button(Control::Drop).center().x < 100.0);
    desk.touch(desk.button(Control::Drop).center());
    assert_eq!(desk.actions(), [Action::Drop]);
}

#[test]
fn a_button_that_the_settings_put_off_the_scale_is_named_and_the_others_are_kept() {
    let (settings, problems) =
        Settings::from_bytes(b"[buttons_wide]\ndrop = [50, 101, 100]\nhold = [1, '2', 60]");
    assert_eq!(settings.buttons_wide.place(Control::Hold), ButtonPlace::from_numbers([1, 2, 60]));
    assert_eq!(settings.buttons_wide.place(Control::Drop), None);
    assert!(format!("{problems:?}").contains("buttons_wide.drop") && problems.len() == 1);
}

#[test]
fn a_swipe_scrolls_without_pressing_and_the_keys_bring_the_focus_into_view() {
    let mut desk = Desk::with_settings("");
    desk.turn_to(PHONES[1]);
    desk.touch_text("Settings");
    let (before, settings) = (desk.place_of("Mute"), desk.model().settings.clone());
    desk.stroke(vec2(500.0, 300.0), vec2(4.0, -100.0), 30);
    assert!(desk.place_of("Mute").y < before.y - 90.0 && desk.model().settings == settings);
    desk.run(2000);
    desk.press(&[KeyCode::Tab; 4]);
    let language = desk.canvas().written.iter().find(|line| line.text == "English").unwrap();
    assert!(language.clip.unwrap().contains(language.rect.center()));
}
