//! Maps a board's events to sound effects. Each event is announced once, so each sound plays once.

use crate::app::sound::Cue;
use stackmates_sim::{Happening, ItemKind, Landing, Spin};

pub fn cues_for(what: Happening) -> Vec<Cue> {
    vec![match what {
        Happening::Moved => Cue::Move,
        Happening::Turned => Cue::Turn,
        Happening::Held => Cue::Hold,
        Happening::Locked { dropped_rows, clear, .. } => {
            let cues = [
                Some(if dropped_rows.is_some() { Cue::Drop } else { Cue::Lock }),
                (clear.lines > 0).then_some(Cue::Clear { lines: clear.lines, combo: clear.combo }),
                (clear.spin != Spin::None).then_some(Cue::Spin),
                clear.perfect.then_some(Cue::AllClear),
            ];
            return cues.into_iter().flatten().collect();
        }
        Happening::AttackSent { .. } => Cue::AttackSent,
        Happening::AttackLanded { .. } => Cue::AttackLanded,
        Happening::Rose(_) => Cue::Rise,
        Happening::ItemEarned(_) => Cue::ItemEarned,
        Happening::ItemUsed { .. } | Happening::ItemDiscarded(_) => Cue::ItemThrown,
        Happening::ItemLanded { item, landing: Landing::Worked, .. } => Cue::Item(item.kind),
        Happening::SwapReturned => Cue::Item(ItemKind::Swap),
        Happening::ItemLanded { .. } | Happening::ItemKept(_) => Cue::Dud,
        Happening::Out | Happening::ToppedOut { .. } => Cue::Out,
        Happening::Respawned { .. } => Cue::Start,
        Happening::RowsQueued(_) => Cue::AttackLanded,
        Happening::Helped { .. } => Cue::Item(ItemKind::RemoveRows),
        _ => return Vec::new(),
    }]
}
