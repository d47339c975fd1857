//! What a phone lets its player feel.

use std::time::Duration;

use stackmates_sim::{Event, Happening, Landing, Seat};

use crate::app::effect::PlatformEffect;
use crate::app::screen::Context;

/// Vibrates for the strongest of what `events` do to the board of `seat`.
pub fn vibrate_for(events: &[Event], seat: Seat, cx: &mut Context) {
    let milliseconds = |event: &Event| match event.what {
        Happening::Locked { clear, .. } => Some(10 + 12 * u64::from(clear.lines)),
        Happening::AttackLanded { rows: 1.., .. } => Some(80),
        Happening::ItemLanded { item, landing: Landing::Worked, .. } if !item.kind.helps() => {
            Some(80)
        }
        Happening::Out | Happening::ToppedOut { .. } => Some(200),
        _ => None,
    };
    let is_wanted = cx.model.environment.is_touch && cx.model.settings.touch.vibration;
    let own = events.iter().filter(|event| is_wanted && event.seat == seat);
    if let Some(longest) = own.filter_map(milliseconds).max() {
        cx.perform(PlatformEffect::Vibrate(Duration::from_millis(longest)));
    }
}
