//! Where the boards and the touch controls go, for two thumbs.

use macroquad::math::{Rect, Vec2, vec2};
use stackmates_sim::Rules;

use crate::app::boards::Compact;
use crate::app::ui::{Environment, FINGER, after, below, foot, inset};
use crate::controls::Control::{
    self, Discard, Drop, Hold, Left, Right, SoftDrop, TurnCcw, TurnCw, Use,
};
use crate::controls::{ButtonLayout, ButtonPlace, TouchControls};
use crate::store::Settings;

const MARGIN: f32 = 6.0;
/// The height of a spectator's caption, and of the item beside gestures.
const STRIP: f32 = 56.0;
const PHRASES: Vec2 = vec2(400.0, 226.0);
/// Enlarges everything on the wide stage, whose units are small.
const WIDE_ZOOM: f32 = 1.4;

/// A button's left, top, right and bottom, in hundredths of the area that it is in.
type ButtonGrid = [(Control, [u8; 4])];

/// The drop button has a dead zone around it, and is away from the buttons that are pressed in
/// haste.
const ROW: &ButtonGrid = &[
    (Hold, [0, 0, 14, 34]),
    (Use, [15, 0, 60, 34]),
    (Discard, [61, 0, 75, 34]),
    (Drop, [80, 0, 100, 34]),
    (Left, [0, 43, 20, 100]),
    (Right, [21, 43, 41, 100]),
    (SoftDrop, [43, 43, 57, 100]),
    (TurnCcw, [59, 43, 79, 100]),
    (TurnCw, [80, 43, 100, 100]),
];
const LEFT_WING: &ButtonGrid = &[
    (Hold, [0, 0, 49, 25]),
    (Discard, [51, 0, 100, 25]),
    (Left, [0, 29, 49, 71]),
    (Right, [51, 29, 100, 71]),
    (SoftDrop, [0, 75, 100, 100]),
];
const RIGHT_WING: &ButtonGrid = &[
    (Use, [0, 0, 100, 27]),
    (Drop, [30, 32, 100, 58]),
    (TurnCcw, [0, 64, 49, 100]),
    (TurnCw, [51, 64, 100, 100]),
];

pub struct TouchLayout {
    pub is_upright: bool,
    pub boards: Compact,
    pub menu: Rect,
    pub chat: Rect,
    pub reaction: Rect,
    /// The event feed. Upright, it takes turns with the chat log.
    pub feed: Rect,
    pub chat_log: Rect,
    /// The panel of phrases may cover boards, but no button in its usual place.
    pub phrases: Rect,
    /// A spectator gets the caption in place of the controls.
    pub caption: Rect,
    /// With gestures, only the item and its bin are buttons.
    pub buttons: Vec<(Control, Rect)>,
    pub has_gestures: bool,
}

impl TouchLayout {
    /// Returns `None` for a wide window that is not being touched. `played` are the rules of the
    /// player's own board, while they have one.
    pub fn of(
        environment: Environment,
        settings: &Settings,
        played: Option<&Rules>,
    ) -> Option<Self> {
        let (window, played) =
            (environment.viewport.window(), played.map(|it| (it, settings.touch.controls)));
        let mut layout =
            environment.is_for_thumbs().then(|| Self::usual(environment, window, played))?;
        if !layout.has_gestures {
            layout.arrange(settings.buttons(layout.is_upright), window);
        }
        if let Some((rules, _)) = played {
            // A button that the rules do not have leaves a gap, so the others never move.
            layout.buttons.retain(|button| match button.0 {
                Hold => rules.hold,
                Use | Discard => rules.has_items(),
                _ => true,
            });
        }
        Some(layout)
    }

    /// Returns the layout in `area`, with every button in its usual place.
    pub fn usual(
        environment: Environment,
        area: Rect,
        played: Option<(&Rules, TouchControls)>,
    ) -> Self {
        let viewport = environment.viewport;
        let (zoom, pixel) = (viewport.by_shape(WIDE_ZOOM, 1.0), viewport.pixel());
        let boards = Compact { area: inset(area, MARGIN * zoom, MARGIN * zoom), zoom, pixel };
        let has_items = played.is_some_and(|it| it.0.has_items());
        let arrange = if viewport.is_upright() { Self::upright } else { Self::sideways };
        arrange(boards, played.map(|it| it.1), has_items)
    }

    /// Moves the buttons to where the player wants them, but keeps them on the screen, under the top
    /// bar, and large enough.
    pub fn arrange(&mut self, wanted: ButtonLayout, window: Rect) {
        let (usual, room) = (self.buttons.clone(), below(window, self.menu.bottom() - window.y));
        for (control, rect) in &mut self.buttons {
            let twin = usual.iter().find(|it| it.0 == ButtonLayout::twin(*control));
            if let Some(&(_, twin)) = twin.filter(|_| wanted.mirrored) {
                *rect = Rect { x: window.x + window.right() - twin.right(), ..twin };
            }
            if let Some(ButtonPlace { centre, size }) = wanted.place(*control) {
                let size = (rect.size() * f32::from(size) / 100.0)
                    .max(Vec2::splat(FINGER))
                    .min(room.size());
                let centre =
                    window.point() + Vec2::from(centre.map(f32::from)) / 100.0 * window.size();
                let corner =
                    (centre - size / 2.0).min(room.point() + room.size() - size).max(room.point());
                *rect = Rect::new(corner.x, corner.y, size.x, size.y);
            }
        }
    }

    fn upright(boards: Compact, controls: Option<TouchControls>, has_items: bool) -> Self {
        let (inside, step) = (boards.area, FINGER + MARGIN);
        let height = match controls {
            Some(TouchControls::Buttons) => (inside.h * 0.21).clamp(144.0, 200.0),
            Some(TouchControls::Gestures) if !has_items => 0.0,
            Some(TouchControls::Gestures) | None => STRIP,
        };
        let (bar, bottom, rest) =
            (Rect { h: FINGER, ..inside }, foot(inside, height), below(inside, step));
        let (chat, news) =
            (after(bar, bar.w - FINGER), Rect { w: bar.w - 3.0 * step, ..after(bar, step) });
        Self {
            is_upright: true,
            boards: Compact { area: Rect { h: rest.h - height - MARGIN, ..rest }, ..boards },
            menu: Rect { w: FINGER, ..bar },
            chat,
            reaction: chat.offset(vec2(-step, 0.0)),
            feed: news,
            chat_log: news,
            phrases: Rect { h: PHRASES.y, ..rest },
            caption: bottom,
            buttons: match controls {
                Some(TouchControls::Buttons) => buttons(ROW, bottom).collect(),
                Some(TouchControls::Gestures) => vec![
                    (Use, Rect { w: bottom.w - 70.0, ..bottom }),
                    (Discard, after(bottom, bottom.w - 62.0)),
                ],
                None => Vec::new(),
            },
            has_gestures: controls == Some(TouchControls::Gestures),
        }
    }

    /// Gives each thumb a wing. With gestures their lower halves stay free.
    fn sideways(boards: Compact, controls: Option<TouchControls>, _: bool) -> Self {
        let Compact { area: inside, zoom, .. } = boards;
        let (margin, finger) = (MARGIN * zoom, FINGER * zoom);
        let wing = (inside.w * 0.21).max(160.0 * zoom);
        let (left, right) = (Rect { w: wing, ..inside }, after(inside, inside.w - wing));
        let height = match controls {
            Some(TouchControls::Buttons) => (inside.h * 0.56).clamp(194.0 * zoom, 260.0 * zoom),
            Some(TouchControls::Gestures) | None => STRIP * zoom,
        };
        let news =
            |wing: Rect| below(Rect { h: wing.h - height - margin, ..wing }, finger + margin);
        let (menu, middle) =
            (Rect { w: finger, h: finger, ..left }, inset(inside, wing + margin, 0.0));
        let chat = menu.offset(vec2(inside.w - finger, 0.0));
        let (item, phrases) = (Rect { h: STRIP * zoom, ..news(right) }, PHRASES * zoom);
        let has_gestures = controls == Some(TouchControls::Gestures);
        let log = below(news(right), if has_gestures { item.h + margin } else { 0.0 });
        Self {
            is_upright: false,
            boards: Compact { area: middle, ..boards },
            menu,
            chat,
            reaction: chat.offset(vec2(-finger - margin, 0.0)),
            feed: news(left),
            chat_log: Rect { h: log.h.min(96.0 * zoom), ..log },
            phrases: Rect { h: phrases.y, ..after(middle, (middle.w - phrases.x).max(0.0)) },
            caption: foot(left, STRIP * zoom),
            buttons: match controls {
                Some(TouchControls::Buttons) => {
                    let [left, right] = [left, right].map(|wing| foot(wing, height));
                    buttons(LEFT_WING, left).chain(buttons(RIGHT_WING, right)).collect()
                }
                Some(TouchControls::Gestures) => {
                    let bin = Rect { w: wing - 2.0 * (finger + margin), h: finger, ..right };
                    vec![(Use, item), (Discard, bin)]
                }
                None => Vec::new(),
            },
            has_gestures,
        }
    }
}

fn buttons(grid: &ButtonGrid, area: Rect) -> impl Iterator<Item = (Control, Rect)> {
    grid.iter().map(move |&(control, edges)| {
        let [left, top, right, bottom] = edges.map(|edge| f32::from(edge) / 100.0);
        let corner = area.point() + vec2(left, top) * area.size();
        (control, Rect::new(corner.x, corner.y, (right - left) * area.w, (bottom - top) * area.h))
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::app::paint::Viewport;
    use stackmates_sim::Preset;

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(200))]

        #[test]
        fn every_button_fits_a_thumb_and_has_its_place_to_itself(
            (short, long) in (290.0..800f32, 640.0..1200f32),
            [is_upright, is_handheld, has_buttons, mirrored] in any::<[bool; 4]>(),
        ) {
            let size = if is_upright { vec2(short.max(352.0), long) } else { vec2(long, short) };
            let viewport = Viewport::new(size, 1.0, is_handheld);
            let environment = Environment { viewport, is_touch: true, ..Environment::default() };
            let mut settings = Settings::default();
            settings.buttons_mut(viewport.is_upright()).mirrored = mirrored;
            if has_buttons {
                settings.touch.controls = TouchControls::Buttons;
            }
            let layout = TouchLayout::of(environment, &settings, Some(&Preset::Party.into())).unwrap();
            let mut buttons = vec![layout.menu, layout.chat, layout.reaction];
            buttons.extend(layout.buttons.iter().map(|button| button.1));
            prop_assert_eq!(buttons.len(), if has_buttons { 12 } else { 5 });
            let rest = [layout.boards.area, layout.feed, layout.chat_log, layout.phrases];
            for (index, button) in buttons.iter().enumerate() {
                prop_assert!(button.size().min_element() >= FINGER - 0.01, "{button:?}");
                prop_assert!(buttons[..index].iter().chain(&rest).all(|it| !it.overlaps(button)));
            }
            let x = |control| layout.buttons.iter().find(|it| it.0 == control).map(|it| it.1.x);
            prop_assert!(x(Left) <= x(Right) && x(TurnCcw) <= x(TurnCw));
            prop_assert!(!has_buttons || (x(Left) > x(TurnCw)) == mirrored);
        }
    }
}
