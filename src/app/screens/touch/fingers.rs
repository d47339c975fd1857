//! Turns fingers into the same commands that keys give: by gestures, on the buttons, and by dragging
//! an item onto a board.

use std::time::Duration;

use macroquad::math::{Rect, Vec2};
use stackmates_sim::{Board, Happening, Seat, SeatSet};

use super::layout::TouchLayout;
use super::stroke::{Ending, Stroke};
use crate::app::boards::Layout;
use crate::app::input::{Finger, InputEvent};
use crate::controls::{Control, Touch};
use crate::session::{MatchCommand, MatchSnapshot};

/// A thumb that misses a button by this much still presses it, unless that would drop the piece.
const REACH: f32 = 6.0;

/// What was last shown, so that nothing is ever pressed unseen.
#[derive(Default)]
struct Shown {
    buttons: Vec<(Control, Rect)>,
    boards: Vec<(Seat, Rect)>,
    /// The line between the side that turns one way and the other, or `None` without gestures.
    middle: Option<f32>,
    /// The widgets on which no gesture begins.
    widgets: Vec<Rect>,
    is_upright: bool,
}

#[derive(Default)]
pub struct Fingers {
    shown: Shown,
    held: Vec<(Finger, Control)>,
    strokes: Vec<(Finger, Stroke)>,
    /// The finger that went down on the item, and where it is now.
    carrying: Option<(Finger, Vec2)>,
}

/// Returns the teammate whom `board` aims at, if its next item is a helpful one. A tap on the item
/// gives it to them.
pub fn gift_for(board: &Board, living: SeatSet) -> Option<Seat> {
    let helps = board.items().first()?.kind.helps();
    board.chosen_target(living).filter(|&seat| helps && board.allies().contains(seat))
}

fn is_sideways(control: Control) -> bool {
    matches!(control, Control::Left | Control::Right)
}

impl Fingers {
    pub fn buttons(&self) -> &[(Control, Rect)] {
        &self.shown.buttons
    }

    pub fn is_holding(&self, control: Control) -> bool {
        self.held.iter().any(|held| held.1 == control)
            || control == Control::Use && self.carrying.is_some()
    }

    /// Returns where the item is, once it has been dragged off its button, and the board under it.
    pub fn carried_item(&self) -> Option<(Vec2, Option<(Seat, Rect)>)> {
        let (_, at) = self.carrying.filter(|&(_, at)| self.reached(at) != Some(Control::Use))?;
        Some((at, self.board_at(at)))
    }

    pub fn release_all(&mut self) {
        (self.held, self.strokes, self.carrying) = Default::default();
    }

    /// Notes where the controls and the boards are, and what has happened to the board of `seat`.
    /// `panel` is whatever else takes a finger.
    pub fn show(
        &mut self,
        (touch, boards): (Option<&TouchLayout>, &Layout),
        panel: Option<Rect>,
        (current, seat): (&MatchSnapshot, Option<Seat>),
    ) {
        let shown = touch.map_or_else(Shown::default, |touch| Shown {
            buttons: touch.buttons.clone(),
            boards: boards.cards.iter().map(|card| (card.seat, card.rect)).collect(),
            middle: touch.has_gestures.then(|| boards.cards[0].grid.well.center().x),
            widgets: [touch.menu, touch.chat, touch.reaction].into_iter().chain(panel).collect(),
            is_upright: touch.is_upright,
        });
        // Turning the phone moves the stage under the fingers.
        if shown.is_upright != self.shown.is_upright {
            (self.strokes, self.carrying) = Default::default();
        }
        self.shown = shown;
        let mut own = current.events.iter().filter(|event| Some(event.seat) == seat);
        if own.any(|event| matches!(event.what, Happening::Locked { dropped_rows: None, .. })) {
            self.strokes.iter_mut().for_each(|(_, stroke)| stroke.note_lock());
        }
    }

    /// Returns the commands for the board of `seat`, if `event` is a finger's.
    pub fn handle(
        &mut self,
        event: &InputEvent,
        (current, seat): (&MatchSnapshot, Seat),
        settings: Touch,
    ) -> Vec<MatchCommand> {
        let taps =
            |controls: Vec<Control>| controls.into_iter().map(|it| MatchCommand::Tap(seat, it));
        match *event {
            InputEvent::FingerDown(finger, at, time) => {
                let control = self.begin(finger, (at, time), settings);
                control.map_or(Vec::new(), |control| self.hold(finger, control, seat))
            }
            InputEvent::FingerMoved(finger, at, time) => {
                self.carrying.iter_mut().filter(|it| it.0 == finger).for_each(|it| it.1 = at);
                match self.strokes.iter_mut().find(|it| it.0 == finger) {
                    Some((_, stroke)) => taps(stroke.extend(at, time)).collect(),
                    None => self
                        .slid_onto(finger, at)
                        .map_or(Vec::new(), |it| self.hold(finger, it, seat)),
                }
            }
            InputEvent::FingerUp(finger, at, time) => {
                self.held.retain(|held| held.0 != finger);
                let stroke = self.strokes.extract_if(.., |it| it.0 == finger).last();
                let was_carrying = self.carrying.take_if(|it| it.0 == finger).is_some();
                let control = at.and_then(|at| match stroke {
                    Some((_, stroke)) => self.finish(stroke.end(at, time), seat),
                    None if was_carrying => self.put_item(at, current, seat),
                    None => None,
                });
                taps(Vec::from_iter(control)).chain([MatchCommand::Release(finger.id())]).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Begins a gesture or the item's drag, or else returns the button that the finger holds.
    fn begin(
        &mut self,
        finger: Finger,
        (at, time): (Vec2, Duration),
        settings: Touch,
    ) -> Option<Control> {
        match self.reached(at) {
            _ if self.shown.widgets.iter().any(|widget| widget.contains(at)) => {}
            Some(Control::Use) => self.carrying = Some((finger, at)),
            Some(control) => return Some(control),
            None if self.shown.middle.is_some() => {
                self.strokes.push((finger, Stroke::new(at, time, settings.sensitivity)))
            }
            None => {}
        }
        None
    }

    fn hold(&mut self, finger: Finger, control: Control, seat: Seat) -> Vec<MatchCommand> {
        self.held.retain(|held| held.0 != finger);
        self.held.push((finger, control));
        let input = finger.id();
        vec![MatchCommand::Release(input), MatchCommand::Press { seat, control, input }]
    }

    fn finish(&self, ending: Ending, own: Seat) -> Option<Control> {
        match ending {
            Ending::Flick(control) => Some(control),
            // A tap on another board aims at it.
            Ending::Tap(at) if self.board_at(at).is_none_or(|board| board.0 == own) => {
                Some(if at.x < self.shown.middle? { Control::TurnCcw } else { Control::TurnCw })
            }
            Ending::Tap(_) | Ending::Nothing => None,
        }
    }

    /// Returns the control that uses the item where it is let go, or `None` beside every board.
    fn put_item(&self, at: Vec2, current: &MatchSnapshot, seat: Seat) -> Option<Control> {
        let receiver = match self.reached(at) {
            Some(Control::Use) => gift_for(current.board(seat)?, current.game.living()),
            _ => Some(self.board_at(at)?.0),
        };
        Some(receiver.map_or(Control::Use, |seat| Control::UseOn(seat.number())))
    }

    fn board_at(&self, at: Vec2) -> Option<(Seat, Rect)> {
        self.shown.boards.iter().copied().find(|board| board.1.contains(at))
    }

    fn reached(&self, at: Vec2) -> Option<Control> {
        let miss = |rect: Rect| at.distance(at.clamp(rect.point(), rect.point() + rect.size()));
        // Of buttons that the player has made overlap, the one drawn last is on top.
        let misses = self.shown.buttons.iter().rev().map(|&(control, rect)| (control, miss(rect)));
        let near = misses
            .filter(|&(control, miss)| miss == 0.0 || miss <= REACH && control != Control::Drop);
        near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|nearest| nearest.0)
    }

    /// Returns the button that a finger has slid onto. Sliding works only between Left and Right:
    /// anywhere else the finger keeps the button that it holds.
    fn slid_onto(&self, finger: Finger, at: Vec2) -> Option<Control> {
        let &(_, held) = self.held.iter().find(|held| held.0 == finger)?;
        let &(under, _) = self.shown.buttons.iter().find(|button| button.1.contains(at))?;
        (is_sideways(held) && is_sideways(under) && held != under).then_some(under)
    }
}
