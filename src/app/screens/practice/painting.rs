//! Painting cells with the mouse or a finger.

use macroquad::math::{Rect, Vec2};
use stackmates_sim::{Board, Cell, PieceKind};

use super::message::Message;
use crate::app::boards::Grid;
use crate::app::input::{Finger, InputEvent};
use crate::app::paint::{Art, theme};
use crate::app::ui::{Button, FINGER, Ui, grid};
use crate::session::PracticeCommand;

/// The seven colours, garbage, the eraser, and the button that ends painting.
const BUTTONS: usize = 10;

pub struct Painting {
    pub brush: Cell,
    stroke: Option<Stroke>,
}

struct Stroke {
    finger: Finger,
    at: Vec2,
    cell: Cell,
}

impl Painting {
    pub fn new(brush: Cell) -> Self {
        Self { brush, stroke: None }
    }

    /// Returns the changes that a finger makes. A stroke that begins on the brush's own colour erases.
    pub fn handle(
        &mut self,
        event: &InputEvent,
        grid: Grid,
        board: &Board,
    ) -> Vec<PracticeCommand> {
        match (event, &mut self.stroke) {
            (&InputEvent::FingerDown(finger, at, _), _) => {
                let Some(place @ (x, y)) = grid.cell_at(at) else { return Vec::new() };
                let cell =
                    if board.stack().get(x, y) == self.brush { Cell::EMPTY } else { self.brush };
                self.stroke = Some(Stroke { finger, at, cell });
                vec![PracticeCommand::Paint { place, cell, begins_stroke: true }]
            }
            (&InputEvent::FingerMoved(finger, to, _), Some(stroke)) if finger == stroke.finger => {
                // A quick finger crosses several cells between two events.
                let from = std::mem::replace(&mut stroke.at, to);
                let steps = (3.0 * from.distance(to) / grid.cell).clamp(1.0, 200.0) as u8;
                let points =
                    (0..=steps).map(|step| from.lerp(to, f32::from(step) / f32::from(steps)));
                let mut places = Vec::from_iter(points.filter_map(|point| grid.cell_at(point)));
                places.dedup();
                let cell = stroke.cell;
                Vec::from_iter(places.into_iter().map(|place| PracticeCommand::Paint {
                    place,
                    cell,
                    begins_stroke: false,
                }))
            }
            (InputEvent::FingerUp(..), _) => {
                self.stroke = None;
                Vec::new()
            }
            _ => Vec::new(),
        }
    }

    /// Returns the height of a palette of `width`.
    pub fn palette_height(width: f32) -> f32 {
        BUTTONS.div_ceil(across(width)) as f32 * (FINGER + 8.0) - 8.0
    }

    pub fn palette(&self, ui: &mut Ui<Message>, area: Rect) {
        let brushes =
            [Cell::GARBAGE].into_iter().chain(PieceKind::ALL.map(Cell::of)).chain([Cell::EMPTY]);
        for (place, brush) in
            grid(area, FINGER, across(area.w)).zip(brushes.map(Some).chain([None]))
        {
            let button = Button::named(brush).unfocusable();
            let button = match brush {
                None => button.art(Art::Check, theme::TEXT).lit(Some(theme::HELP)),
                Some(_) => button.lit((brush == Some(self.brush)).then_some(theme::ACCENT)),
            };
            ui.button(place, button, Message::Brush(brush));
            let Some(brush) = brush else { continue };
            ui.canvas.art(Art::Tile(Cell::GARBAGE), place.center(), 32.0, theme::WELL);
            match brush.is_filled() {
                true => {
                    ui.canvas.art(Art::Tile(brush), place.center(), 26.0, ui.palette.cell(brush))
                }
                false => ui.canvas.art(Art::Cross, place.center(), 16.0, theme::TEXT),
            }
        }
    }
}

fn across(width: f32) -> usize {
    if width >= 230.0 { 5 } else { 3 }
}
