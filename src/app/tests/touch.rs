//! Playing with the touch buttons, on a phone that is upright or on its side, and on a tablet.

use TouchPhase::{Cancelled, Ended, Moved, Started};
use macroquad::math::{Rect, Vec2};

use super::*;
use crate::app::screens::TouchLayout;
use stackmates_bot::{Bot, Level};
use stackmates_sim::Action::{Aim, Ccw, Cw, Left, Right};
use stackmates_sim::Input;

const ON_ITS_SIDE: Vec2 = vec2(844.0, 390.0);
const TOUCH_LAPTOP: Vec2 = vec2(1024.0, 768.0);
const WINDOWS: [Vec2; 6] =
    [PHONES[0], PHONES[1], vec2(390.0, 844.0), ON_ITS_SIDE, vec2(768.0, 1024.0), TOUCH_LAPTOP];

impl Desk {
    pub(super) fn on_a_phone(rules: impl Into<Rules>, settings: &str) -> Self {
        let mut desk = Self::playing(rules, &format!("{settings}\n{BUTTONS}"));
        desk.turn_to(SMALL_PHONE);
        desk
    }

    /// Lets a bot play until the next item `helps` or not, and then leaves the board alone.
    pub(super) fn earn_an_item(&mut self, helps: bool) {
        let mut bot = Bot::new(Seat::ALL[0], Level::Normal, 1);
        let is_help = |board: &Board| board.items().first().map(|item| item.kind.helps());
        self.current(|current| {
            current.set_autopilot(Box::new(move |game| {
                let mut input = Input::default();
                if is_help(&game.boards()[0]) == Some(!helps) {
                    input.push(Action::Discard);
                }
                for action in bot.input(game).actions() {
                    if !matches!(action, Action::Use | Action::UseOn(_) | Action::Discard | Aim(_))
                    {
                        input.push(action);
                    }
                }
                input
            }))
        });
        self.run_until(|current| is_help(current.board(Seat::ALL[0]).unwrap()) == Some(helps));
        self.current(|current| current.set_autopilot(Box::new(|_| Input::default())));
    }

    pub(super) fn layout(&self) -> TouchLayout {
        let Model { environment, settings, .. } = self.model();
        TouchLayout::of(*environment, settings, Some(&Preset::Party.into())).unwrap()
    }

    pub(super) fn button(&self, control: Control) -> Rect {
        self.layout().buttons.into_iter().find(|button| button.0 == control).unwrap().1
    }

    pub(super) fn touch_board(&mut self, seat: Seat) {
        let name = self.current(|current| current.log().header().name(seat).to_owned());
        self.touch_text(&name);
    }

    pub(super) fn watch_so_far(&mut self) {
        let log = self.current(|current| current.log().clone());
        self.watch(SeekableReplay::new(log));
        self.frame();
    }

    #[track_caller]
    fn check_whole_window(&mut self) {
        self.frame();
        // The phrases hide what was written before them.
        let (first, written) =
            (self.tr(Text::PhraseCheer), &mut self.driver.gui.canvas_mut().written);
        written.drain(..written.iter().position(|line| line.text == first).unwrap_or(0));
        assert!(written.len() > 2);
        self.driver.gui.assert_usable();
    }
}

#[test]
fn every_button_acts_once_in_every_window() {
    use Control::{Discard, Drop, Hold, TurnCcw, TurnCw, Use};
    for window in WINDOWS {
        let mut desk = Desk::playing(Preset::Party, BUTTONS);
        desk.turn_to(window);
        for control in [
            Control::Left,
            Control::Right,
            Control::SoftDrop,
            TurnCcw,
            TurnCw,
            Hold,
            Use,
            Discard,
            Drop,
        ] {
            desk.touch(desk.button(control).center());
        }
        let others = [Action::Hold, Action::Use, Action::Discard, Action::Drop];
        assert_eq!(desk.actions(), [&[Left, Right, Action::Down, Ccw, Cw][..], &others].concat());
    }
}

#[test]
fn a_button_moves_the_piece_in_the_frame_in_which_it_is_touched() {
    let mut desk = Desk::on_a_phone(Preset::Party, "");
    let column = |desk: &Desk| desk.board().piece().unwrap().cells()[0].0;
    let before = column(&desk);
    desk.finger(Started, 1, desk.button(Control::Left).center());
    desk.frame();
    assert_eq!(column(&desk), before - 1);
}

#[test]
fn one_thumb_repeats_and_slides_while_the_other_turns() {
    let mut desk = Desk::on_a_phone(Preset::Party, "[handling]\ndas_ms = 200\narr_ms = 0");
    let [left, right, turn, drop] = [Control::Left, Control::Right, Control::TurnCw, Control::Drop]
        .map(|it| desk.button(it).center());
    desk.finger(Started, 7, left);
    desk.finger(Started, 8, turn);
    desk.finger(Moved, 8, drop);
    desk.finger(Ended, 8, drop);
    desk.run(300);
    desk.finger(Moved, 7, right);
    desk.finger(Moved, 7, drop);
    desk.run(300);
    assert_eq!(desk.actions(), [Left, Cw, Action::FarLeft, Right, Action::FarRight]);
}

#[test]
fn a_cancelled_touch_and_a_lost_focus_let_go() {
    let mut desk = Desk::on_a_phone(Preset::Party, "");
    let [left, right] = [Control::Left, Control::Right].map(|it| desk.button(it).center());
    desk.finger(Started, 1, left);
    desk.finger(Cancelled, 1, left);
    desk.run(500);
    desk.finger(Started, 2, right);
    desk.frame();
    desk.inbox.window_minimized_event();
    desk.run(50);
    desk.touch_text("Continue");
    desk.run(500);
    assert_eq!(desk.actions(), [Left, Right]);
}

#[test]
fn a_near_miss_presses_any_button_but_the_drop() {
    let mut desk = Desk::on_a_phone(Preset::Party, "");
    for control in [Control::Drop, Control::TurnCw] {
        let button = desk.button(control);
        desk.touch(vec2(button.center().x, button.bottom() + 3.0));
    }
    assert_eq!(desk.actions(), [Cw]);
}

#[test]
fn the_rules_decide_which_buttons_there_are() {
    let mut desk = Desk::on_a_phone(Preset::Modern, "");
    for control in [Control::Use, Control::Discard, Control::Hold] {
        desk.touch(desk.button(control).center());
    }
    assert_eq!(desk.actions(), [Action::Hold]);
    assert!(!Desk::on_a_phone(Preset::Classic, "").shows("Hold"));
}

#[test]
fn the_mouse_holds_a_button_as_a_finger_does() {
    let mut desk = Desk::on_a_phone(Preset::Party, "[handling]\ndas_ms = 200\narr_ms = 0");
    let at = desk.canvas().to_pixel(desk.button(Control::Right).center());
    desk.inbox.mouse_button_down_event(MouseButton::Left, at.x, at.y);
    desk.run(300);
    desk.inbox.mouse_button_up_event(MouseButton::Left, at.x, at.y);
    desk.touch(desk.button(Control::Drop).center());
    assert_eq!(desk.actions(), [Right, Action::FarRight, Action::Drop]);
}

#[test]
fn in_a_wide_window_the_buttons_come_with_a_touch_and_go_with_a_key() {
    let mut desk = Desk::playing(Preset::Party, BUTTONS);
    desk.turn_to(TOUCH_LAPTOP);
    let turn = desk.button(Control::TurnCw).center();
    desk.press(&[KeyCode::Left]);
    assert!(desk.shows("Use item"));
    // The first finds no button there.
    (0..2).for_each(|_| desk.touch(turn));
    assert!(!desk.shows("Use item"));
    assert_eq!(
        desk.actions().into_iter().filter(|it| !matches!(it, Aim(_))).collect::<Vec<_>>(),
        [Left, Cw]
    );
}

#[test]
fn a_tap_aims_and_a_helpful_item_then_goes_to_that_teammate() {
    let mut desk =
        Desk::on_a_phone(Rules::from(Preset::Party).with(|it| it.item_min_lines = 1), "");
    desk.earn_an_item(true);
    let (teammate, earlier) = (Seat::ALL[1], desk.actions().len());
    desk.touch_board(teammate);
    desk.touch(desk.button(Control::Use).center());
    desk.touch_board(teammate);
    assert_eq!(
        desk.actions()[earlier..],
        [Aim(Some(teammate)), Action::UseOn(teammate), Aim(None)]
    );
}

#[test]
fn a_phrase_is_one_tap_in_the_senders_language_and_typing_is_near_the_top() {
    let mut desk = Desk::on_a_phone(Preset::Party, "");
    let chat = desk.layout().chat.center();
    desk.touch(chat);
    desk.touch(desk.button(Control::Left).center());
    desk.touch_text("Nice one!");
    assert!(!desk.shows("Thanks!"));

    desk.model_mut().settings.language = Language::from_tag("zh-TW").unwrap();
    desk.touch(chat);
    desk.touch_text("讚啦！");

    desk.touch(chat);
    desk.touch_text("打字");
    assert!(desk.driver.gui.caret().unwrap().at.y < 100.0);
    desk.type_key(KeyCode::X, 'x');
    desk.press(&[KeyCode::Enter]);
    assert_eq!(desk.said(), ["Nice one!", "讚啦！", "x"]);
    assert_eq!(desk.actions(), [Left]);
}

#[test]
fn a_solo_game_is_started_paused_and_lost_by_touch() {
    let mut desk = Desk::with_settings(BUTTONS);
    desk.turn_to(SMALL_PHONE);
    desk.go(Navigation::PlaySolo(Mode::named("marathon").unwrap()));
    desk.run(50);
    desk.touch_text("Tap to start");
    desk.run(1000);
    desk.touch(desk.layout().menu.center());
    desk.touch_text("Continue");
    desk.run(1000);
    (0..20).for_each(|_| desk.touch(desk.button(Control::Drop).center()));
    desk.run(2000);
    desk.touch_text("Play again");
    assert!(desk.shows("Ready"));
}

#[test]
fn a_replay_is_sought_and_left_by_touch() {
    let mut desk = Desk::on_a_phone(Preset::Party, "");
    desk.run(2500);
    desk.watch_so_far();
    let time = desk.canvas().written.iter().find(|line| line.text.contains(" / ")).unwrap().rect;
    let on_timeline = |x| vec2(x, time.center().y);
    desk.finger(Started, 1, on_timeline(100.0));
    desk.finger(Moved, 1, on_timeline(time.x));
    desk.run(50);
    assert!(desk.shows("0:02."));
    desk.finger(Moved, 1, on_timeline(0.0));
    desk.run(50);
    desk.finger(Ended, 1, on_timeline(0.0));
    assert!(desk.shows("0:00.0") && desk.shows("Team A"));
    desk.touch_board(Seat::ALL[5]);
    assert!(desk.shows("Team B"));
    desk.touch(desk.layout().menu.center());
    assert!(desk.driver.app.overlays.is_empty());
}

#[test]
fn every_game_screen_is_whole_in_every_window_and_language() {
    // Every language is seen in the tightest windows, and English in the others.
    let tight = Language::all().flat_map(|it| PHONES.map(|size| (it, size)));
    let cases = tight.chain(WINDOWS[2..].iter().map(|&size| (Language::ENGLISH, size)));
    for ((language, window), settings) in cases.flat_map(|it| ["", BUTTONS].map(|text| (it, text)))
    {
        let mut desk = Desk::counting_down(Preset::Party, settings);
        desk.model_mut().settings.language = language;
        desk.turn_to(window);
        desk.check_whole_window();
        desk.display_frame = Duration::from_millis(50);
        desk.run(4500);
        let tap = |desk: &mut Desk, text| desk.touch_text(&desk.tr(text));
        desk.touch(desk.layout().chat.center());
        desk.check_whole_window();
        tap(&mut desk, Text::PhraseAgain);
        desk.check_whole_window();
        desk.touch(desk.layout().chat.center());
        tap(&mut desk, Text::ChatType);
        desk.check_whole_window();
        desk.turn_to(window);
        desk.touch(desk.layout().menu.center());
        desk.check_whole_window();
        tap(&mut desk, Text::PlayGiveUp);
        desk.check_whole_window();
        tap(&mut desk, Text::GiveUpButton);
        desk.run(2500);
        desk.check_whole_window();
        desk.watch_so_far();
        desk.check_whole_window();
        desk.driver.app.overlays.clear();

        desk.go(Navigation::PlaySolo(Mode::named("sprint").unwrap()));
        desk.check_whole_window();
        tap(&mut desk, Text::SoloPromptTouch);
        desk.run(1000);
        desk.touch(desk.layout().menu.center());
        tap(&mut desk, Text::SoloEnd);
        desk.run(2500);
        desk.check_whole_window();
        desk.enter(Venue::OneComputer, Preset::Party.into());
        desk.run(200);
        desk.go(Navigation::Open(Page::WarmUp));
        desk.check_whole_window();
    }
}

#[test]
fn a_tap_beside_the_raised_chat_closes_it_and_presses_nothing() {
    let mut desk = Desk::with_settings("");
    desk.turn_to(SMALL_PHONE);
    desk.enter(Venue::AgainstBots, Rules::from(Preset::Party).with(|it| it.time_limit_s = Some(1)));
    desk.run(8000);
    let to_room = desk.tr(Text::ResultsToRoom);
    let button = desk.place_of(&to_room);
    desk.press(&[KeyCode::Enter]);
    assert!(desk.driver.gui.caret().is_some());
    desk.touch(button);
    assert!(desk.driver.gui.caret().is_none() && desk.shows(&to_room));
    desk.touch(button);
    assert!(!desk.shows(&to_room));
}
