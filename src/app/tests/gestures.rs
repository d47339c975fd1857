//! Playing by gestures, and dragging an item.

use TouchPhase::{Ended, Moved, Started};
use stackmates_sim::Action::{Aim, Ccw, Cw, Down, Drop, Left, Right};

use super::*;

impl Desk {
    fn with_gestures(rules: impl Into<Rules>, window: Vec2) -> Self {
        let mut desk = Self::playing(rules, "");
        desk.window = window;
        desk.driver.gui.environment_mut().is_touch = true;
        desk.frame();
        desk
    }

    /// Returns a point low on the player's board, `aside` from its middle.
    pub(super) fn on_board(&self, aside: f32) -> Vec2 {
        let area = self.layout().boards.area;
        vec2(area.center().x + aside, area.bottom() - 130.0)
    }

    /// Moves a finger evenly by `offset` within this many frames, and lifts it.
    pub(super) fn stroke(&mut self, from: Vec2, offset: Vec2, frames: u8) {
        self.finger(Started, 3, from);
        for step in 1..=frames {
            self.frame();
            self.finger(Moved, 3, from + offset * f32::from(step) / f32::from(frames));
        }
        self.finger(Ended, 3, from + offset);
        self.frame();
    }

    /// Returns the milliseconds of each vibration in the next frames.
    fn vibrations(&mut self, frames: usize) -> Vec<u128> {
        let mut felt = Vec::new();
        for _ in 0..frames {
            for effect in &self.asked {
                if let PlatformEffect::Vibrate(time) = effect {
                    felt.push(time.as_millis());
                }
            }
            self.frame();
        }
        felt
    }
}

#[test]
fn every_gesture_acts_on_the_board_upright_and_sideways() {
    for window in PHONES {
        let mut desk = Desk::with_gestures(Preset::Party, window);
        let middle = desk.on_board(0.0);
        desk.stroke(middle, vec2(-48.0, 5.0), 8);
        desk.stroke(middle, vec2(24.0, -5.0), 8);
        desk.stroke(desk.on_board(-50.0), Vec2::ZERO, 2);
        desk.stroke(desk.on_board(40.0), Vec2::ZERO, 2);
        desk.stroke(middle, vec2(0.0, 45.0), 20);
        desk.stroke(middle, vec2(0.0, -60.0), 4);
        desk.stroke(middle, vec2(5.0, 38.0), 3);
        assert_eq!(
            desk.actions(),
            [Left, Left, Right, Ccw, Cw, Down, Down, Action::Hold, Down, Drop]
        );
    }
}

#[test]
fn a_drag_moves_the_piece_in_the_frame_in_which_it_arrives() {
    let mut desk = Desk::with_gestures(Preset::Party, SMALL_PHONE);
    let (column, from) =
        (|desk: &Desk| desk.board().piece().unwrap().cells()[0].0, desk.on_board(0.0));
    let before = column(&desk);
    desk.finger(Started, 1, from);
    desk.finger(Moved, 1, from + vec2(48.0, 0.0));
    desk.frame();
    assert_eq!(column(&desk), before + 2);
}

#[test]
fn a_slow_drag_that_arrives_in_one_frame_is_no_flick() {
    let mut desk = Desk::with_gestures(Preset::Party, SMALL_PHONE);
    let from = desk.canvas().to_pixel(desk.on_board(0.0));
    for (phase, y, ms) in
        [(Started, 0.0, 0), (Moved, 30.0, 150), (Moved, 60.0, 300), (Ended, 60.0, 305)]
    {
        desk.inbox.touch(phase, 1, from + vec2(0.0, y), Duration::from_millis(ms));
    }
    assert_eq!(desk.actions(), [Down; 3]);
}

#[test]
fn turning_the_phone_under_a_finger_moves_nothing() {
    let mut desk = Desk::with_gestures(Preset::Party, PHONES[0]);
    desk.finger(Started, 1, desk.on_board(0.0));
    desk.frame();
    desk.window = PHONES[1];
    desk.frame();
    desk.finger(Moved, 1, vec2(600.0, 20.0));
    desk.finger(Ended, 1, vec2(600.0, 20.0));
    desk.stroke(desk.on_board(0.0), vec2(24.0, 0.0), 4);
    assert_eq!(desk.actions(), [Right]);
}

#[test]
fn the_board_takes_most_of_an_upright_screen() {
    for window in [SMALL_PHONE, vec2(390.0, 844.0)] {
        let desk = Desk::with_gestures(Preset::Party, window);
        let (rules, sides) = desk.current(|it| (*it.game().rules(), it.config().setup.sides()));
        let card = desk.layout().boards.around(&rules, &sides, Seat::ALL[0]).cards[0];
        let share = card.rect.size() / desk.canvas().stage().size();
        assert!(share.x * share.y > 0.6, "{share}");
    }
}

#[test]
fn an_item_goes_to_the_board_that_it_is_dragged_onto_and_stays_if_let_go_elsewhere() {
    for (window, has_buttons) in [(PHONES[0], false), (PHONES[1], false), (PHONES[0], true)] {
        let rules = Rules::from(Preset::Party).with(|it| it.item_min_lines = 1);
        let mut desk = if has_buttons {
            Desk::on_a_phone(rules, "")
        } else {
            Desk::with_gestures(rules, window)
        };
        desk.earn_an_item(false);
        let (earlier, target, item) =
            (desk.actions().len(), Seat::ALL[4], desk.button(Control::Use).center());
        desk.stroke(item, desk.layout().menu.center() - item, 6);
        let name = desk.current(|current| current.log().header().name(target).to_owned());
        let board =
            desk.canvas().written.iter().find(|line| line.text == name).unwrap().rect.center();
        desk.stroke(item, board - item, 6);
        assert_eq!(desk.actions()[earlier..], [Action::UseOn(target)]);
    }
}

#[test]
fn a_tap_on_another_board_aims_and_turns_nothing() {
    let mut desk = Desk::with_gestures(Preset::Party, SMALL_PHONE);
    desk.touch_board(Seat::ALL[4]);
    assert_eq!(desk.actions(), [Aim(Some(Seat::ALL[4]))]);
}

#[test]
fn a_lock_is_felt_unless_vibration_is_off() {
    let mut desk = Desk::with_gestures(Preset::Party, SMALL_PHONE);
    for (is_on, felt) in [(true, &[10][..]), (false, &[])] {
        desk.model_mut().settings.touch.vibration = is_on;
        desk.stroke(desk.on_board(0.0), vec2(0.0, 60.0), 3);
        assert_eq!(desk.vibrations(10), felt);
    }
}
