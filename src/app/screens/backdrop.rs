//! The night behind every screen: stars, drifting lanterns, and a town built of blocks.

use macroquad::math::{Rect, vec2};

use crate::app::paint::{Art, pseudo_random, theme};
use crate::app::ui::Ui;

const BLOCK: f32 = 32.0;

/// How bright and busy the backdrop is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Festive,
    Quiet,
}

pub fn backdrop(ui: &mut Ui, mood: Mood) {
    let (window, seconds) = (ui.canvas.window(), ui.seconds());
    let strength = if mood == Mood::Festive { 1.0 } else { 0.45 };
    // The window is cleared to the night's own colour.
    let low_sky = Rect { y: window.center().y - 60.0, h: window.h / 2.0 + 61.0, ..window };
    ui.canvas.gradient(low_sky, theme::NIGHT, theme::mix(theme::NIGHT, theme::DUSK, strength));
    for star in 0..70 {
        let at = window.point()
            + vec2(pseudo_random(star, 0), pseudo_random(star, 1) * 0.75) * window.size();
        let twinkle = 0.55 + 0.3 * (seconds * (0.6 + pseudo_random(star, 2)) + star as f32).sin();
        let size = 4.0 + pseudo_random(star, 3).powi(4) * 9.0;
        ui.canvas.sprite(
            Art::Spark,
            at,
            size,
            0.0,
            theme::TEXT.with_alpha(twinkle * strength * 0.8),
        );
    }
    if mood == Mood::Festive {
        if !ui.canvas.is_compact() {
            let moon = vec2(1150.0, 96.0);
            ui.canvas.sprite(Art::Glow, moon, 240.0, 0.0, theme::ACCENT.with_alpha(0.22));
            ui.canvas.art(Art::Moon, moon, 76.0, theme::mix(theme::ACCENT, theme::TEXT, 0.5));
        }
        (0..12).for_each(|number| lantern(ui, number));
        town(ui, 1, theme::mix(theme::NIGHT, theme::DUSK, 0.45), 0.0);
        town(ui, 0, theme::WELL, 0.6);
    }
}

fn lantern(ui: &mut Ui, number: u32) {
    let (window, seconds, depth) =
        (ui.canvas.window(), ui.seconds(), 0.5 + pseudo_random(number, 4) / 2.0);
    let risen = (pseudo_random(number, 5) + seconds * 0.012 * depth).fract();
    let sway = (seconds * 0.5 + number as f32).sin();
    let across = (number as f32 + pseudo_random(number, 6)) / 12.0;
    let at = vec2(
        window.x + across * window.w + sway * 10.0,
        window.bottom() - risen * (window.h + 40.0),
    );
    let color = theme::mix(theme::HARM, theme::ACCENT, pseudo_random(number, 7));
    ui.canvas.sprite(Art::Glow, at, 90.0 * depth, 0.0, color.with_alpha(0.3 * depth));
    ui.canvas.sprite(Art::Lantern, at, 24.0 * depth, sway * 0.1, color.with_alpha(0.7 * depth));
}

/// Draws a row of houses. The row that is `behind` is taller.
fn town(ui: &mut Ui, behind: u32, color: macroquad::color::Color, light: f32) {
    let window = ui.canvas.window();
    for column in 0..(window.w / BLOCK).ceil() as u32 {
        let house = (column + behind) / 2;
        let floors = 1
            + behind
            + (pseudo_random(house, 8 + behind) * 2.6 + pseudo_random(column, 10 + behind) * 0.6)
                as u32;
        let (x, height) = (window.x + column as f32 * BLOCK, floors as f32 * BLOCK);
        ui.canvas.fill(Rect::new(x, window.bottom() - height, BLOCK, height + 1.0), color);
        for floor in
            (1..floors).filter(|&floor| light > 0.0 && pseudo_random(column, 20 + floor) > 0.55)
        {
            let pane =
                Rect::new(x + 11.0, window.bottom() - floor as f32 * BLOCK - 21.0, 10.0, 10.0);
            ui.canvas.fill(
                pane,
                theme::ACCENT.with_alpha(light * pseudo_random(column, 30 + floor).max(0.4)),
            );
        }
    }
}
