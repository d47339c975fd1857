//! The page of the language, the display and the sound.

use macroquad::math::Rect;
use stackmates_sim::{Item, ItemKind, PieceKind, Shape, Team};

use crate::app::boards::draw_shape;
use crate::app::paint::{Style, theme};
use crate::app::ui::{FINGER, Form, Ui, after, columns, cycled, inset};
use crate::locale::{Language, Text};
use crate::store::{Display, Settings, Volumes};

/// The settings that this page edits.
#[derive(Clone, Copy)]
pub struct General {
    language: Language,
    display: Display,
    sound: Volumes,
}

impl General {
    pub fn apply_to(self, settings: &mut Settings) {
        (settings.language, settings.display, settings.sound) =
            (self.language, self.display, self.sound);
    }
}

/// For each kind of thing in the sample: its size, and its rows as top, height and how many across.
struct Sample {
    margin: f32,
    pieces: (f32, &'static [(f32, f32, usize)]),
    teams: (f32, &'static [(f32, f32, usize)]),
    items: (f32, &'static [(f32, f32, usize)]),
}

const WIDE: Sample = Sample {
    margin: 20.0,
    pieces: (26.0, &[(0.0, 90.0, 3), (90.0, 90.0, 4)]),
    teams: (20.0, &[(200.0, 40.0, 2), (240.0, 40.0, 2)]),
    items: (
        40.0,
        &[(304.0, 54.0, ItemKind::COUNT.div_ceil(2)), (358.0, 54.0, ItemKind::COUNT.div_ceil(2))],
    ),
};
const COMPACT: Sample = Sample {
    margin: 12.0,
    pieces: (9.0, &[(0.0, 36.0, 7)]),
    teams: (16.0, &[(38.0, 32.0, 4)]),
    items: (
        28.0,
        &[(74.0, 36.0, ItemKind::COUNT.div_ceil(2)), (110.0, 36.0, ItemKind::COUNT.div_ceil(2))],
    ),
};

/// Draws from the top of `page`, and returns where it ends and a place for a button under the sample.
pub fn view(ui: Ui<General>, page: Rect) -> (f32, Rect) {
    let Settings { language, display, sound, .. } = *ui.settings();
    let (row, value_width, group_gap) = ui.by_shape(
        (Rect { w: 680.0, h: 48.0, ..page }, 360.0, 20.0),
        (Rect { h: FINGER, ..page }, page.w / 2.0, 0.0),
    );
    let mut form = Form::new(ui, General { language, display, sound }, row, value_width);
    let languages = Vec::from_iter(Language::all());
    form.stepper(Text::SettingsLanguage, language.name(), |it, step| {
        it.language = cycled(&languages, language, step)
    });
    let note = form.ui.tr(Text::SettingsTranslation);
    form.row.y += form.ui.canvas.paragraph(&note, form.row, Style::SMALL)
        + if note.is_empty() { group_gap } else { 8.0 };
    form.slider(
        (Text::SettingsMusic, Text::UnitPercent),
        |it| &mut it.sound.music,
        [5, 0, 100, 100],
    );
    form.slider(
        (Text::SettingsEffects, Text::UnitPercent),
        |it| &mut it.sound.effects,
        [5, 0, 100, 100],
    );
    form.switch(Text::ControlMute, |it| &mut it.sound.muted);
    form.row.y += group_gap;
    form.switch(Text::ControlFullscreen, |it| &mut it.display.fullscreen);
    form.switch(Text::SettingsColourBlind, |it| &mut it.display.colour_blind);
    form.switch(Text::SettingsReducedMotion, |it| &mut it.display.reduced_motion);
    form.switch(Text::SettingsLiveFigures, |it| &mut it.display.live_figures);
    let (note, ui) = (Rect { y: form.row.y + group_gap * 0.6, ..form.row }, &mut form.ui.painter());
    let saved = if ui.is_browser() { Text::SettingsSavedBrowser } else { Text::SettingsSaved };
    let end = note.y + ui.canvas.paragraph(&ui.tr(saved), note, Style::SMALL);
    let (area, look) = ui.by_shape(
        (Rect { h: 444.0, ..after(page, 712.0) }, WIDE),
        (Rect { y: end + 8.0, h: 170.0, ..page }, COMPACT),
    );
    sample(ui, area, look);
    let button = Rect { y: area.bottom() + 8.0, h: FINGER, ..area };
    (end.max(button.bottom()), button)
}

/// Draws the pieces, teams and items in the colours that are in force.
fn sample(ui: &mut Ui, area: Rect, Sample { margin, pieces, teams, items }: Sample) {
    ui.canvas.round(area, 12.0, theme::WELL);
    let area = inset(area, margin, margin);
    let places = |rows: &'static [(f32, f32, usize)]| {
        rows.iter()
            .flat_map(move |&(y, h, across)| columns(Rect { y: area.y + y, h, ..area }, across))
    };
    for (rect, kind) in places(pieces.1).zip(PieceKind::ALL) {
        draw_shape(ui, Shape::upright(kind), rect.center(), pieces.0, ui.palette.piece(kind));
    }
    for (rect, team) in places(teams.1).zip(Team::ALL) {
        ui.team_label(team, after(rect, ui.by_shape(40.0, 4.0)), Style::sized(teams.0).bold());
    }
    for (rect, kind) in places(items.1).zip(ItemKind::ALL) {
        ui.item(Item::new(kind, 0), rect.center(), items.0, 1.0);
    }
}
