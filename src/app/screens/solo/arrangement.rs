//! Where the parts of a solo game go.

use macroquad::math::Rect;

use super::race;
use crate::app::boards::{BOARDS, Layout, SIDE_PANEL};
use crate::app::model::Model;
use crate::app::paint::STAGE;
use crate::app::screens::figures;
use crate::app::screens::touch::TouchLayout;
use crate::session::{Solo, SoloSnapshot};

pub struct Arrangement {
    pub boards: Layout,
    pub touch: Option<TouchLayout>,
    /// The place of the raced run, if there is one.
    pub ghost: Rect,
    /// The place of the live figures, if they are shown over a board for thumbs.
    pub figures: Option<Rect>,
}

impl Arrangement {
    pub fn new(solo: &SoloSnapshot, model: &Model) -> Self {
        let (rules, pixel) = (solo.current.game.rules(), model.environment.viewport.pixel());
        let mut touch = TouchLayout::of(model.environment, &model.settings, Some(rules));
        let figures = touch.as_mut().filter(|_| model.settings.display.live_figures);
        let figures = figures.map(|it| figures::take_strip(&mut it.boards.area, it.boards.zoom));
        let (boards, gap, width) = match &mut touch {
            Some(TouchLayout { boards, .. }) => {
                let (gap, width) = (2.0, race::NARROW * boards.zoom);
                if solo.race.as_ref().is_some_and(|race| race.ghost.is_some()) {
                    boards.area.w -= gap + width;
                }
                (boards.around(rules, &[], Solo::SEAT), gap, width)
            }
            None => {
                let area = Rect { h: STAGE.h - 24.0, ..BOARDS };
                (Layout::around(area, rules, &[], Solo::SEAT, pixel), 6.0, SIDE_PANEL.w)
            }
        };
        let own = boards.cards[0].rect;
        Self { boards, touch, figures, ghost: Rect { x: own.right() + gap, w: width, ..own } }
    }
}
