//! Language, display and sound.

use macroquad::math::Rect;

use crate::app::boards::draw_shape;
use crate::app::paint::{Style, theme};
use crate::app::ui::{Form, Ui, after, columns, inset};
use crate::sim::{Item, ItemKind, Kind, Shape, Team};
use crate::store::Language;

const LANGUAGES: [(Language, &str); 3] = [
    (Language::English, "language-english"),
    (Language::SimplifiedChinese, "language-simplified"),
    (Language::TraditionalChinese, "language-traditional"),
];

pub(super) fn frame(ui: &mut Ui, page: Rect) {
    let (mut language, mut display, mut sound) =
        (ui.settings.language, ui.settings.display, ui.settings.sound);
    let mut form = Form::new(ui, Rect { w: 680.0, h: 52.0, ..page }, 360.0);
    form.choice("settings-language", &mut language, &LANGUAGES);
    form.row.y += 20.0;
    form.slider(("settings-music", "unit-percent"), &mut sound.music, [5, 100, 100]);
    form.slider(("settings-effects", "unit-percent"), &mut sound.effects, [5, 100, 100]);
    form.switch("control-mute", &mut sound.muted);
    form.row.y += 20.0;
    form.switch("control-fullscreen", &mut display.fullscreen);
    form.switch("settings-colour-blind", &mut display.colour_blind);
    form.switch("settings-reduced-motion", &mut display.reduced_motion);
    let note = Rect { y: form.row.y + 12.0, h: 30.0, ..page };
    (ui.settings.language, ui.settings.display, ui.settings.sound) = (language, display, sound);
    ui.canvas.text(&ui.tr("settings-saved"), note, Style::SMALL);
    sample(ui, Rect { h: 452.0, ..after(page, 712.0) });
}

/// The pieces, teams and items in the colours that are in force.
fn sample(ui: &mut Ui, area: Rect) {
    ui.canvas.round(area, 12.0, theme::WELL);
    let area = inset(area, 20.0, 20.0);
    let row = |y: f32, h: f32| Rect { y: area.y + y, h, ..area };
    for (rect, kind) in columns(row(0.0, 90.0), 3).chain(columns(row(90.0, 90.0), 4)).zip(Kind::ALL)
    {
        draw_shape(ui, Shape::upright(kind), rect.center(), 26.0, ui.palette.piece(kind));
    }
    for (rect, team) in
        columns(row(200.0, 40.0), 2).chain(columns(row(240.0, 40.0), 2)).zip(Team::ALL)
    {
        ui.team_label(team, after(rect, 40.0), Style::sized(20.0).bold());
    }
    for (rect, kind) in
        columns(row(304.0, 54.0), 6).chain(columns(row(358.0, 54.0), 6)).zip(ItemKind::ALL)
    {
        ui.item(Item::new(kind, 0), rect.center(), 40.0, 1.0);
    }
}
