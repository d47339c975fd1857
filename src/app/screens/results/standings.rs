//! The standings of a series between its matches.

use macroquad::math::{Rect, vec2};
use stackmates_room::{Series, Standing};
use stackmates_sim::Team;

use crate::app::paint::{Art, Style, theme};
use crate::app::screens::podium::name_of;
use crate::app::ui::{Ui, after, inset, rows};
use crate::locale::Text;

const HEADING: f32 = 32.0;
const ROW: f32 = 36.0;

pub(super) fn height(sides: &[Standing]) -> f32 {
    HEADING + ROW * sides.len() as f32 + 6.0
}

pub(super) fn draw(ui: &mut Ui, panel: Rect, series: &Series, sides: &[Standing]) {
    ui.panel(panel);
    let inside = inset(panel, 12.0, 0.0);
    let values = [("goal", series.first_to.into()), ("played", series.matches.into())];
    let heading = ui.strings.format(Text::SeriesHeading, &values);
    ui.canvas.text(&heading, Rect { h: HEADING, ..inside }, Style::sized(15.0).color(theme::DIM));
    let places = rows(Rect { y: inside.y + HEADING, h: ROW, ..inside }, ROW);
    let step = (inside.w * 0.4 / f32::from(series.first_to)).min(24.0);
    for (row, side) in places.zip(sides) {
        let (color, icon) = (ui.palette.team(side.team), vec2(row.x + 13.0, row.center().y));
        match side.players.first().filter(|_| side.team == Team::Free) {
            Some((_, avatar)) => ui.avatar(*avatar, icon, 26.0),
            None => ui.canvas.art(Art::Emblem(side.team), icon, 20.0, color),
        }
        let marks = after(row, row.w - step * f32::from(series.first_to));
        let name = Rect { w: marks.x - row.x - 36.0, ..after(row, 32.0) };
        ui.canvas.name(&name_of(ui.strings, side), name, Style::sized(18.0).bold());
        for win in 0..series.first_to {
            let centre = vec2(marks.x + (f32::from(win) + 0.5) * step, row.center().y);
            let color = if win < side.wins { theme::ACCENT } else { theme::RAISED };
            ui.canvas.art(Art::Disc, centre, step * 0.8, color);
        }
    }
}
