//! Where the parts of the practice screen go.

use macroquad::math::{Rect, vec2};
use stackmates_sim::{Seat, Setup};

use super::painting::Painting;
use crate::app::boards::{BOARDS, Layout, SIDE_PANEL};
use crate::app::model::Model;
use crate::app::screens::figures::take_strip;
use crate::app::screens::touch::TouchLayout;
use crate::app::ui::{FINGER, below, foot};

const GAP: f32 = 6.0;
/// Only a free board has pages, so no other board is in the way.
const PAGE: Rect = Rect { x: 940.0, w: 328.0, h: 160.0, ..SIDE_PANEL };

/// Which cards are shown. The palette takes the place of the others.
#[derive(Clone, Copy)]
pub struct Cards {
    pub has_page: bool,
    pub has_hint: bool,
    pub has_palette: bool,
}

pub struct Places {
    pub touch: Option<TouchLayout>,
    pub boards: Layout,
    pub figures: Option<Rect>,
    pub page: Option<Rect>,
    pub hint: Option<Rect>,
    pub palette: Option<Rect>,
}

impl Places {
    pub fn new(model: &Model, setup: &Setup, seat: Seat, cards: Cards) -> Self {
        let Cards { has_page, has_hint, has_palette } = cards;
        let (has_page, has_hint) = (has_page && !has_palette, has_hint && !has_palette);
        let has_figures = model.settings.display.live_figures && !has_palette;
        let (rules, sides) = (setup.rules(), setup.sides());
        let Some(mut touch) = TouchLayout::of(model.environment, &model.settings, Some(rules))
        else {
            let mut under_tools = foot(SIDE_PANEL, 200.0);
            return Self {
                touch: None,
                figures: has_figures.then(|| take_strip(&mut under_tools, 1.1)),
                boards: Layout::around(
                    BOARDS,
                    rules,
                    &sides,
                    seat,
                    model.environment.viewport.pixel(),
                ),
                page: has_page.then_some(PAGE),
                hint: has_hint.then_some(Rect { h: 76.0, ..under_tools }),
                palette: has_palette.then_some(under_tools),
            };
        };
        if has_palette {
            touch.buttons.clear();
        }
        let figures = has_figures.then(|| take_strip(&mut touch.boards.area, touch.boards.zoom));
        let (is_upright, feed, log) = (touch.is_upright, touch.feed, touch.chat_log);
        // Upright, each card takes its height from the boards. Sideways, the wings have room.
        let mut card = |wing: Rect, height: f32| {
            if !is_upright {
                return Rect { h: wing.h.max(height), ..wing };
            }
            let place = Rect { h: height, ..touch.boards.area };
            touch.boards.area = below(touch.boards.area, height + GAP);
            place
        };
        let page = has_page.then(|| card(feed, FINGER));
        let hint = has_hint.then(|| card(Rect { h: 0.0, ..log }, FINGER - 4.0));
        let palette_width = if is_upright { f32::MAX } else { feed.w };
        let palette = has_palette.then(|| card(feed, Painting::palette_height(palette_width)));
        Self {
            boards: touch.boards.around(rules, &sides, seat),
            touch: Some(touch),
            figures,
            page,
            hint,
            palette,
        }
    }

    /// Returns the place of the hint's button, which is beside the menu's.
    pub fn hint_button(touch: &TouchLayout) -> Rect {
        touch.menu.offset(vec2(touch.chat.x - touch.reaction.x, 0.0))
    }

    /// Returns the area of the widgets on which no gesture may begin, besides those in the corners.
    pub fn widgets(&self) -> Option<Rect> {
        let button = Self::hint_button(self.touch.as_ref()?);
        Some(self.page.map_or(button, |page| page.combine_with(button)))
    }
}
