//! The first screen.

use macroquad::math::{Rect, vec2};
use stackmates_signaling::{DEFAULT_PORT, RoomCode};

use crate::app::paint::{Art, STAGE, Style, theme};
use crate::app::ui::{Button, Field, Ui};
use crate::app::{Home, Step};
use crate::net::ServerUrl;
use crate::play::Destination;
use crate::sim::{Cell, Kind, Preset, Rotation, Shape};
use crate::store::{Bookmark, Language};
use crate::text::Name;

pub(super) const COLUMN: Rect = Rect { x: 450.0, y: 0.0, w: 380.0, h: 50.0 };

pub struct Menu {
    nickname: Field,
    way_back: Option<Step>,
}

pub(super) fn nickname_field(home: &Home) -> Field {
    Field::new(home.settings.nickname.as_ref().map_or("", Name::as_str), Name::MAX_CHARS)
}

pub(super) fn keep_nickname(field: &Field, home: &mut Home) {
    if let Ok(name) = field.text().parse::<Name>() {
        home.save("nickname", name.as_str());
        home.settings.nickname = Some(name);
    }
}

/// Draws `label` above the row at `y`, and returns that row.
pub(super) fn labelled_row(ui: &mut Ui, label: &str, y: f32) -> Rect {
    ui.canvas.text(&ui.tr(label), Rect { y: y - 28.0, h: 24.0, ..COLUMN }, Style::SMALL);
    Rect { y, ..COLUMN }
}

impl Menu {
    pub(in crate::app) fn new(home: &Home) -> Self {
        let way_back = Bookmark::load(&home.data).and_then(|bookmark| {
            let ((server, code), rules) =
                (ServerUrl::from_link(&bookmark.link)?, Preset::default().into());
            Some(match bookmark.hosted_on {
                Some(port) => Step::Host { code, rules, port },
                None => Step::Enter(Destination::new(vec![server], code, false), rules),
            })
        });
        Self { nickname: nickname_field(home), way_back }
    }

    pub(in crate::app) fn frame(&mut self, ui: &mut Ui, home: &mut Home) -> Option<Step> {
        backdrop(ui);
        ui.canvas.text(
            "Stackmates",
            Rect { y: 118.0, h: 90.0, ..STAGE },
            Style::sized(76.0).bold().centred(),
        );
        ui.canvas.text(
            &ui.tr("menu-tagline"),
            Rect { y: 204.0, h: 30.0, ..STAGE },
            Style::BODY.color(theme::DIM).centred(),
        );
        for number in 0..6u8 {
            let hop = (ui.now.as_secs_f32() * 3.0 - f32::from(number)).sin().max(0.0) * 6.0;
            let centre = vec2(640.0 + (f32::from(number) - 2.5) * 66.0, 84.0 - hop);
            ui.canvas.art(Art::Avatar(number), centre, 56.0, theme::avatar(number));
        }

        let (mut row, hint) = (labelled_row(ui, "menu-nickname", 284.0), ui.tr("default-name"));
        ui.field(row, &mut self.nickname, &hint, false).then(|| ui.focus(None));
        row.y += 8.0;
        let host = || Step::Host {
            code: RoomCode::random(),
            rules: Preset::default().into(),
            port: DEFAULT_PORT,
        };
        let choices = self.way_back.clone().map(|step| ("menu-return", step)).into_iter().chain([
            ("menu-bots", Step::PlayBots),
            ("menu-host", host()),
            ("menu-join", Step::ToJoinForm(String::new())),
        ]);
        let mut chosen = None;
        for (index, (label, step)) in choices.enumerate() {
            row.y += 62.0;
            let button = Button::new(ui.tr(label));
            chosen = chosen.or(ui
                .button(row, if index == 0 { button.main() } else { button })
                .then_some(step));
        }
        let half = Rect { y: row.y + 62.0, w: 184.0, h: 42.0, ..row };
        let other = Language::ALL.into_iter().find(|&language| language != ui.strings.language);
        if ui.button(half, Button::new(ui.tr("menu-other-language"))) {
            chosen = other.map(Step::SetLanguage);
        }
        if ui.button(Rect { x: row.right() - half.w, ..half }, Button::new(ui.tr("menu-quit"))) {
            chosen = Some(Step::AskToClose);
        }
        ui.key_hints(
            &[(&["↑", "↓"], "hint-choose"), (&["Enter"], "hint-press"), (&["F1"], "hint-help")],
            Rect { y: 676.0, h: 30.0, ..STAGE },
        );
        chosen.inspect(|_| keep_nickname(&self.nickname, home))
    }
}

/// Pieces that sink slowly on both sides of the middle column.
pub(super) fn backdrop(ui: &mut Ui) {
    const CELL: f32 = 30.0;
    let window = ui.canvas.window();
    for (index, x) in [40.0, 190.0, 290.0, 110.0, 880.0, 1010.0, 1130.0, 950.0, 230.0, 1080.0]
        .into_iter()
        .enumerate()
    {
        let shape = Shape { kind: Kind::ALL[index % 7], rotation: Rotation::ALL[index * 3 % 4] };
        let fallen = (ui.now.as_secs_f32() * 0.02 + index as f32 * 0.37).fract();
        let top = window.y - 4.0 * CELL + fallen * (window.h + 8.0 * CELL);
        for (dx, dy) in shape.cells() {
            let color = theme::mix(theme::BACKDROP, theme::piece(shape.kind), 0.2);
            ui.canvas.art(
                Art::Tile(Cell::of(shape.kind)),
                vec2(x + dx as f32 * CELL, top - dy as f32 * CELL),
                CELL,
                color,
            );
        }
    }
}
