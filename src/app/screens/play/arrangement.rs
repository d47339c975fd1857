//! Where the parts of a match go.

use macroquad::math::Rect;
use stackmates_sim::Seat;

use super::status;
use crate::app::boards::{BOARDS, Layout, SIDE_PANEL};
use crate::app::model::Model;
use crate::app::screens::figures;
use crate::app::screens::touch::TouchLayout;
use crate::session::MatchSnapshot;

pub struct Arrangement {
    pub boards: Layout,
    pub status: Rect,
    /// The place of the live figures, if they are shown.
    pub figures: Option<Rect>,
    /// The side panel under the status, which is there only without the touch layout.
    pub side: Rect,
    pub touch: Option<TouchLayout>,
    /// Whether several boards at this computer are shown side by side.
    pub is_shared: bool,
}

impl Arrangement {
    pub fn new(current: &MatchSnapshot, watched: Seat, is_shared: bool, model: &Model) -> Self {
        let (rules, viewport) = (current.game.rules(), model.environment.viewport);
        let own = current.own_seat.and_then(|seat| current.living_board(seat));
        // A key press hides the touch buttons in a wide window, so they are not shown there when
        // others share the keyboard.
        let mut touch = TouchLayout::of(model.environment, &model.settings, own.map(|_| rules))
            .filter(|_| !is_shared || viewport.is_compact());
        let mut side = if is_shared { SIDE_PANEL.combine_with(BOARDS) } else { SIDE_PANEL };
        let under_status = match &mut touch {
            Some(touch) if touch.is_upright => &mut touch.boards.area,
            Some(touch) => &mut touch.feed,
            None => &mut side,
        };
        let status;
        (status, *under_status) = status::split(*under_status, current);
        let shows_figures =
            model.settings.display.live_figures && status::lone_seat(current) == Some(watched);
        let figures = shows_figures.then(|| match &mut touch {
            Some(touch) => figures::take_strip(&mut touch.boards.area, touch.boards.zoom),
            None => figures::take_strip(&mut side, 1.1),
        });
        let (sides, local) = (&current.config.setup.sides(), current.local_seats);
        let boards = match (&touch, is_shared) {
            (Some(touch), true) => touch.boards.shared(rules, sides, local),
            (Some(touch), false) => touch.boards.around(rules, sides, watched),
            (None, true) => Layout::shared(side, rules, sides, local, viewport.pixel()),
            (None, false) => Layout::around(BOARDS, rules, sides, watched, viewport.pixel()),
        };
        Self { boards, status, figures, side: Rect { w: SIDE_PANEL.w, ..side }, touch, is_shared }
    }
}
