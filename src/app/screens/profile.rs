//! The player's name, avatar and record.

use macroquad::math::Rect;

use crate::app::paint::{Style, theme};
use crate::app::strings::{clock_time, date};
use crate::app::ui::{Field, Pager, Ui, after, columns, inset};
use crate::store::{Played, Profile, Settings, Verdict};
use crate::text::Name;

const AVATARS_A_ROW: usize = 6;
const MATCHES_A_PAGE: usize = 7;

pub struct ProfileScreen {
    nickname: Field,
    pager: Pager,
}

impl ProfileScreen {
    pub fn new(ui: &Ui) -> Self {
        Self {
            nickname: Field::new(ui.nickname().as_str(), Name::MAX_CHARS),
            pager: Pager::default(),
        }
    }

    /// Says whether it stays open.
    pub fn frame(&mut self, ui: &mut Ui, profile: &Profile) -> bool {
        let inside = ui.dialog(1200.0, 680.0, &ui.tr("profile-title"));
        let left = Rect { w: 420.0, h: 26.0, ..inside };
        ui.canvas.text(&ui.tr("menu-nickname"), left, Style::SMALL);
        let hint = ui.tr("default-name");
        ui.field(
            Rect { y: left.bottom() + 2.0, h: 48.0, ..left },
            &mut self.nickname,
            &hint,
            false,
        );
        ui.canvas.text(&ui.tr("profile-avatar"), Rect { y: left.y + 96.0, ..left }, Style::SMALL);
        avatars(ui, Rect { y: left.y + 126.0, h: 60.0, ..left });
        ui.canvas.paragraph(
            &ui.tr("profile-shared"),
            Rect { y: left.y + 426.0, ..left },
            Style::SMALL,
        );

        let right = after(inside, left.w + 36.0);
        totals(ui, Rect { h: 76.0, ..right }, profile);
        let heading = Rect { y: right.y + 90.0, h: 34.0, ..right };
        ui.canvas.text(&ui.tr("profile-recent"), heading, Style::SMALL);
        let shown = ui.pager(heading, &mut self.pager, &profile.recent, MATCHES_A_PAGE);
        let row = |index: usize| Rect {
            y: heading.bottom() + 8.0 + index as f32 * 64.0,
            h: 58.0,
            ..right
        };
        if shown.is_empty() {
            ui.canvas.text(
                &ui.tr("profile-no-matches"),
                row(1),
                Style::BODY.color(theme::GREY).centred(),
            );
        }
        shown.iter().enumerate().for_each(|(index, played)| recent_match(ui, row(index), played));

        if let Ok(name) = self.nickname.text().parse() {
            ui.settings.nickname = Some(name);
        }
        !ui.back_button(inside)
    }
}

fn avatars(ui: &mut Ui, first_row: Rect) {
    let rows =
        (0..).map(|row| Rect { y: first_row.y + row as f32 * (first_row.h + 12.0), ..first_row });
    for (rect, number) in rows.flat_map(|row| columns(row, AVATARS_A_ROW)).zip(0..Settings::AVATARS)
    {
        let is_worn = ui.settings.avatar == u32::from(number);
        let (has_focus, is_pressed) = ui.pressable(rect, is_worn);
        ui.surface(
            rect,
            if ui.is_hovered(rect) { theme::HOVERED } else { theme::RAISED },
            has_focus,
        );
        is_worn.then(|| ui.canvas.framed(rect, 10.0, (3.0, theme::ACCENT), theme::WELL));
        ui.avatar(number, rect.center(), 46.0);
        if is_pressed {
            ui.settings.avatar = number.into();
        }
    }
}

fn totals(ui: &mut Ui, row: Rect, profile: &Profile) {
    let figures = [
        ("results-wins", profile.tally.wins.into()),
        ("profile-losses", profile.tally.losses.into()),
        ("profile-draws", profile.tally.draws.into()),
        ("profile-best-score", profile.best_score.into()),
        ("stat-lines", profile.lines),
        ("profile-items", profile.items),
    ];
    for (rect, (label, value)) in columns(row, figures.len()).zip(figures) {
        ui.canvas.round(rect, 10.0, theme::RAISED);
        let line = Rect { h: 32.0, ..inset(rect, 6.0, 4.0) };
        ui.canvas.text(&ui.tr(label), line, Style::SMALL.centred());
        let style = Style::sized(26.0).bold().color(theme::ACCENT).centred();
        ui.canvas.text(&value.to_string(), Rect { y: line.bottom(), ..line }, style);
    }
}

fn recent_match(ui: &mut Ui, row: Rect, played: &Played) {
    let (verdict, color) = match played.verdict {
        Verdict::Win => ("verdict-win", theme::ACCENT),
        Verdict::Loss => ("verdict-loss", theme::HARM),
        Verdict::Draw => ("verdict-draw", theme::TEXT),
        Verdict::Unfinished => ("verdict-unfinished", theme::GREY),
    };
    ui.canvas.round(row, 10.0, theme::mix(theme::PANEL, color, 0.1));
    ui.canvas.text(
        &ui.tr(verdict),
        Rect { w: 108.0, ..row },
        Style::BODY.bold().color(color).centred(),
    );
    let top = Rect { y: row.y + 5.0, w: row.w - 122.0, h: 26.0, ..after(row, 110.0) };
    let figures = [
        ("score", played.score.into()),
        ("lines", played.lines.into()),
        ("items", played.items.into()),
    ];
    let used = ui.canvas.text(&date(played.started_at), top, Style::SMALL.right());
    ui.canvas.text(
        &ui.strings.get("profile-figures", &figures),
        Rect { w: top.w - used - 8.0, ..top },
        Style::sized(17.0),
    );
    let rules = format!("{} · {} · ", ui.strings.preset(played.preset), clock_time(played.frames));
    let bottom = Rect { y: top.bottom(), h: 22.0, ..top };
    let used = ui.canvas.text(&rules, bottom, Style::SMALL);
    let others: Vec<&str> = played.others.iter().map(Name::as_str).collect();
    ui.names(&others, after(bottom, used), Style::SMALL);
}
