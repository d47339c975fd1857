//! The replay viewer's seek bar, marked with the match's items and knock-outs, and with the
//! watched seat's costliest placements.

use macroquad::math::{Rect, vec2};

use crate::app::paint::{Art, theme};
use crate::app::ui::{Ui, inset};
use stackmates_coach::Mistake;
use stackmates_replay::{Mark, SeekableReplay};
use stackmates_sim::Frame;

/// Draws the timeline, which sends the frame that the mouse or a finger drags to.
pub fn timeline(
    ui: &mut Ui<Frame>,
    area: Rect,
    replay: &SeekableReplay,
    (frame, mistakes): (Frame, &[Mistake]),
) {
    let (track, frames) = (
        Rect { y: area.center().y + 8.0, h: 8.0, ..inset(area, 10.0, 0.0) },
        replay.log.frames().max(1) as f32,
    );
    let x = |frame: Frame| track.x + track.w * frame as f32 / frames;
    ui.canvas.round(track, 4.0, theme::RAISED);
    ui.canvas.round(Rect { w: x(frame) - track.x, ..track }, 4.0, theme::ACCENT);
    let mut last_x = 0.0;
    for &(at, mark) in &replay.marks {
        if let Mark::Item(item) = mark
            && x(at) >= last_x + 2.0
        {
            last_x = x(at);
            let helps = item.kind.helps();
            ui.canvas.art(
                Art::ItemBadge { helps },
                vec2(last_x, track.y - if helps { 7.0 } else { 16.0 }),
                7.0,
                theme::item(item.kind),
            );
        }
    }
    for &(at, mark) in &replay.marks {
        if let Mark::Out(seat) = mark {
            let centre = vec2(x(at), track.y - 14.0);
            ui.canvas.art(Art::Disc, centre, 28.0, theme::WELL);
            ui.avatar(replay.log.header().avatars[seat.index()], centre, 22.0);
            ui.canvas.art(Art::Cross, centre + 8.0, 12.0, theme::HARM);
        }
    }
    for mistake in mistakes {
        let centre = vec2(x(mistake.frame), track.center().y);
        ui.canvas.art(Art::Disc, centre, 18.0, theme::HARM);
        ui.canvas.art(Art::Cross, centre, 9.0, theme::WELL);
    }
    ui.canvas.art(Art::Disc, vec2(x(frame), track.center().y), 16.0, theme::TEXT);
    ui.on_drag("track", [area, track], move |share| (share * frames).round() as Frame);
}
