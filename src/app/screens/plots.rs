//! Plots each team's stack height and attack over a match.

use crate::locale::Text;
use macroquad::math::{Rect, Vec2, vec2};

use crate::app::paint::{Art, Style, theme};
use crate::app::ui::{Ui, inset};
use stackmates_replay::{Sample, SeekableReplay};
use stackmates_sim::{Frame, SeatSet, Team};

/// Reads a team's value from a sample. It returns `None` once the team is out.
type Measure = fn(&Sample, SeatSet) -> Option<f32>;

fn mean_height(sample: &Sample, seats: SeatSet) -> Option<f32> {
    let living: Vec<f32> =
        seats.iter().filter_map(|seat| sample.heights[seat.index()].map(f32::from)).collect();
    (!living.is_empty()).then(|| living.iter().sum::<f32>() / living.len() as f32)
}

fn attack(sample: &Sample, seats: SeatSet) -> Option<f32> {
    Some(seats.iter().map(|seat| sample.attack[seat.index()] as f32).sum())
}

/// Draws both plots. If the rules have no garbage, the plot of heights takes both rectangles.
pub fn plots(
    ui: &mut Ui,
    [first, second]: [Rect; 2],
    replay: &SeekableReplay,
    cursor: Option<Frame>,
) {
    let rules = replay.log.game().rules();
    let first = if rules.garbage { first } else { first.combine_with(second) };
    plot_of_heights(ui, first, replay, cursor);
    if rules.garbage {
        plot(ui, second, replay, (Text::PlotAttack, attack, 5.0), cursor);
    }
}

pub fn plot_of_heights(ui: &mut Ui, panel: Rect, replay: &SeekableReplay, cursor: Option<Frame>) {
    let rows = replay.log.game().rules().height.into();
    plot(ui, panel, replay, (Text::PlotHeight, mean_height, rows), cursor);
}

fn plot(
    ui: &mut Ui,
    panel: Rect,
    replay: &SeekableReplay,
    (label, measure, least_top): (Text, Measure, f32),
    cursor: Option<Frame>,
) {
    ui.panel(panel);
    let (header, sides) = (replay.log.header(), replay.log.header().setup.sides());
    let values = sides
        .iter()
        .flat_map(|side| replay.samples.iter().filter_map(|sample| measure(sample, side.1)));
    let top = values.fold(least_top, f32::max).ceil();
    let title = Rect { h: 22.0, ..inset(panel, 12.0, 5.0) };
    ui.canvas.text(&ui.tr(label), title, Style::sized(15.0).color(theme::DIM));
    ui.canvas.text(&format!("0–{top}"), title, Style::sized(15.0).color(theme::GREY).right());
    let area = Rect { y: title.bottom() + 8.0, h: panel.h - 47.0, w: title.w - 6.0, ..title };
    for share in [0.0, 0.5, 1.0] {
        ui.canvas
            .fill(Rect { y: area.y + area.h * share, h: ui.canvas.pixel(), ..area }, theme::RAISED);
    }
    let x = |frame: Frame| area.x + area.w * frame as f32 / replay.log.frames().max(1) as f32;
    for (team, seats) in sides {
        let point = |sample: &Sample| {
            Some(vec2(x(sample.frame), area.bottom() - area.h * measure(sample, seats)? / top))
        };
        let points: Vec<Vec2> = replay.samples.iter().map_while(point).collect();
        // Free agents share a colour and an emblem, so their avatars stand in.
        let (mark, color) = match seats.iter().next().map(|seat| header.avatars[seat.index()]) {
            Some(avatar) if team == Team::Free => (Art::Avatar(avatar), theme::avatar(avatar)),
            _ => (Art::Emblem(team), ui.palette.team(team)),
        };
        points.windows(2).for_each(|pair| ui.canvas.line(pair[0], pair[1], 2.4, color));
        if let Some(&end) = points.last() {
            ui.canvas.art(mark, end, if team == Team::Free { 18.0 } else { 13.0 }, color);
        }
    }
    if let Some(frame) = cursor {
        ui.canvas.fill(Rect { x: x(frame), w: 1.5, ..area }, theme::TEXT);
    }
}
