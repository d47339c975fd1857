//! The player's name, avatar, record and progress.

use crate::locale::{Strings, Text};
use crate::modes::Mode;
use macroquad::math::Rect;

use super::progress;
use crate::app::model::Model;
use crate::app::navigation::{Navigation, Page};
use crate::app::paint::{Art, Style, theme};
use crate::app::screen::{Context, Screen};
use crate::app::times::{clock_time, date};
use crate::app::ui::{Button, FINGER, Pager, Ui, after, below, columns, foot, inset, rows, stack};
use crate::store::{MatchRecord, Profile, Scores};
use crate::verdict::Verdict;
use stackmates_text::Name;

const AVATARS_A_ROW: usize = 6;
const TABS: [(Tab, Text); 3] = [
    (Tab::Looks, Text::ProfileLooks),
    (Tab::Record, Text::ProfileRecord),
    (Tab::Progress, Text::ProgressTitle),
];

#[derive(Clone, Copy, Default, Hash, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Looks,
    Record,
    Progress,
}

#[derive(Default)]
pub struct ProfileScreen {
    pager: Pager,
    /// A wide stage always shows the looks, beside one of the other tabs.
    tab: Tab,
}

#[derive(Clone)]
pub enum Message {
    Show(Tab),
    ChooseAvatar(u8),
    TurnPage(Pager),
    Open(Page),
    Close,
}

impl Screen for ProfileScreen {
    type Message = Message;

    fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Show(tab) => self.tab = tab,
            Message::ChooseAvatar(number) => {
                (cx.model.settings.avatar, cx.model.settings.avatar_is_made_up) =
                    (number.into(), false)
            }
            Message::TurnPage(pager) => self.pager = pager,
            Message::Open(page) => cx.navigate(Navigation::Open(page)),
            Message::Close => cx.navigate(Navigation::Back),
        }
    }

    fn view(&self, ui: &mut Ui<Message>, model: &Model) {
        let inside = ui.page(1200.0, &ui.tr(Text::ProfileTitle));
        let games = model.records.profile.history.games();
        if ui.canvas.is_compact() {
            let (tabs, page) = ui.place_tabs(inside, Text::ProfileTitle);
            ui.tabs(tabs, self.tab, &TABS, Message::Show);
            ui.scroll(self.tab, page, |ui, area| match self.tab {
                Tab::Looks => Self::looks(ui, area, model),
                Tab::Record => self.record(ui, area, model),
                Tab::Progress => progress::draw(&mut ui.painter(), area, games),
            });
        } else {
            Self::looks(ui, Rect { w: 420.0, ..inside }, model);
            let area = after(inside, 456.0);
            let tab = if self.tab == Tab::Looks { Tab::Record } else { self.tab };
            // The paging keys belong to the list of matches.
            ui.quiet_tabs(Rect { w: 400.0, ..ui.title_row(area) }, tab, &TABS[1..], Message::Show);
            match tab {
                Tab::Progress => progress::draw(&mut ui.painter(), area, games),
                _ => self.record(ui, area, model),
            };
        }
        ui.back_button(inside, Message::Close);
    }
}

impl ProfileScreen {
    /// Draws from the top of `area`, and returns where it ends.
    fn looks(ui: &mut Ui<Message>, area: Rect, model: &Model) -> f32 {
        let line = |y: f32, h: f32| Rect { y: area.y + y, h, ..area };
        ui.canvas.text(&ui.tr(Text::MenuNickname), line(0.0, 26.0), Style::SMALL);
        let name = Button::named("name").literal(model.nickname().to_string());
        ui.button(
            line(28.0, FINGER),
            name.art(Art::Keyboard, theme::DIM),
            Message::Open(Page::Nickname),
        );
        ui.canvas.text(&ui.tr(Text::ProfileAvatar), line(96.0, 26.0), Style::SMALL);
        avatars(ui, line(126.0, 60.0));
        let used = ui.canvas.paragraph(&ui.tr(Text::ProfileShared), line(414.0, 0.0), Style::SMALL);
        let button = ui.by_shape(foot(area, FINGER), line(426.0 + used, FINGER));
        ui.button(button, Button::new(Page::Transfer.title()), Message::Open(Page::Transfer));
        button.bottom()
    }

    /// Draws from the top of `area`, and returns where it ends.
    fn record(&self, ui: &mut Ui<Message>, area: Rect, model: &Model) -> f32 {
        let profile = &model.records.profile;
        let bests = solo_bests(ui.strings, &model.records.scores);
        let area = figures(ui, area, (Text::ProfileMatches, ui.by_shape(6, 3)), totals(profile));
        let area = figures(ui, area, (Text::ProfileSolo, ui.by_shape(4, 2)), bests);
        let (heading_height, row_height) = ui.by_shape((34.0, 58.0), (FINGER, 78.0));
        let heading = Rect { h: heading_height, ..area };
        ui.canvas.text(&ui.tr(Text::ProfileRecent), heading, Style::SMALL);
        let (first, step) =
            (Rect { y: heading.bottom() + 8.0, h: row_height, ..area }, row_height + 6.0);
        let fitting = ui.by_shape(((area.bottom() + 6.0 - first.y) / step).max(1.0) as usize, 5);
        let shown = ui.pager(heading, self.pager, (&profile.recent, fitting), Message::TurnPage);
        if shown.is_empty() {
            let style = Style::BODY.color(theme::GREY).centred();
            ui.canvas.text(&ui.tr(Text::ProfileNoMatches), first, style);
        }
        rows(first, step).zip(shown).for_each(|(row, played)| recent_match(ui, row, played));
        first.y + shown.len().max(1) as f32 * step
    }
}

fn avatars(ui: &mut Ui<Message>, first_row: Rect) {
    let rows = rows(first_row, first_row.h + 12.0);
    for (rect, number) in
        rows.flat_map(|row| columns(row, AVATARS_A_ROW)).zip(0..stackmates_room::AVATARS)
    {
        let is_worn = ui.settings().avatar == u32::from(number);
        let has_focus =
            ui.pressable(("avatar", number), rect, is_worn, Message::ChooseAvatar(number));
        ui.raised(rect, has_focus);
        if is_worn {
            ui.canvas.framed(rect, 10.0, (3.0, theme::ACCENT), theme::WELL);
        }
        ui.avatar(number, rect.center(), ui.by_shape(46.0, 40.0));
    }
}

fn totals(profile: &Profile) -> Vec<(Text, String)> {
    let totals: [(Text, u64); 6] = [
        (Text::ResultsWins, profile.tally.wins.into()),
        (Text::ProfileLosses, profile.tally.losses.into()),
        (Text::ProfileDraws, profile.tally.draws.into()),
        (Text::ProfileBestScore, profile.best_score.into()),
        (Text::StatLines, profile.lines),
        (Text::ProfileItems, profile.items),
    ];
    totals.map(|(label, value)| (label, value.to_string())).into()
}

/// Returns the best game of each solo mode, under any options that keep its usual goal.
fn solo_bests(strings: &Strings, scores: &Scores) -> Vec<(Text, String)> {
    let best_of = |usual: Mode| {
        let played = scores.modes().filter(|mode| mode.definition.name == usual.definition.name);
        let played = played.filter(|mode| mode.rules().line_goal == usual.rules().line_goal);
        let bests = played.filter_map(|mode| Some((mode, scores.best(mode).first()?)));
        let best = bests.max_by_key(|(mode, best)| mode.rank(best.score, best.lines, best.frames));
        (
            usual.definition.title,
            best.map_or("–".into(), |(mode, best)| strings.merit(mode, best.figures())),
        )
    };
    Mode::all().map(best_of).collect()
}

/// Draws labelled figures under a caption at the top of `area`, and returns the rest of it.
fn figures(
    ui: &mut Ui<Message>,
    area: Rect,
    (caption, across): (Text, usize),
    figures: Vec<(Text, String)>,
) -> Rect {
    ui.canvas.text(&ui.tr(caption), Rect { h: 24.0, ..area }, Style::SMALL);
    let places = stack(Rect { h: 62.0, ..below(area, 28.0) }).flat_map(|row| columns(row, across));
    let mut end = area.y;
    for (rect, (label, value)) in places.zip(figures) {
        end = rect.bottom();
        ui.canvas.round(rect, 10.0, theme::RAISED);
        let line = Rect { h: 26.0, ..inset(rect, 4.0, 4.0) };
        ui.canvas.text(&ui.tr(label), line, Style::SMALL.centred());
        let style = Style::sized(24.0).bold().color(theme::ACCENT).centred();
        ui.canvas.text(&value, Rect { y: line.bottom(), ..line }, style);
    }
    below(area, end - area.y + 8.0)
}

fn recent_match(ui: &mut Ui<Message>, row: Rect, played: &MatchRecord) {
    let (verdict, color) = match played.verdict {
        Verdict::Win => (Text::VerdictWin, theme::ACCENT),
        Verdict::Loss => (Text::VerdictLoss, theme::HARM),
        Verdict::Draw => (Text::VerdictDraw, theme::TEXT),
        Verdict::Unfinished => (Text::VerdictUnfinished, theme::GREY),
    };
    ui.canvas.round(row, 10.0, theme::mix(theme::PANEL, color, 0.1));
    let (indent, small) =
        ui.by_shape((110.0, Style::SMALL), (76.0, Style::sized(13.0).color(theme::DIM)));
    ui.canvas.text(
        &ui.tr(verdict),
        Rect { w: indent - 2.0, ..row },
        Style::sized(ui.by_shape(19.0, 16.0)).bold().color(color).centred(),
    );
    let top = Rect { y: row.y + 5.0, w: row.w - indent - 10.0, h: 26.0, ..after(row, indent) };
    let (second, third) =
        (Rect { y: top.bottom(), h: 22.0, ..top }, Rect { y: top.y + 48.0, h: 22.0, ..top });
    let figures = [
        ("score", played.score.into()),
        ("lines", played.lines.into()),
        ("items", played.items.into()),
    ];
    let date_width =
        ui.canvas.text(&date(played.started_at), ui.by_shape(top, second), small.right());
    let figures_line = Rect { w: top.w - ui.by_shape(date_width + 8.0, 0.0), ..top };
    ui.canvas.text(
        &ui.strings.format(Text::ProfileFigures, &figures),
        figures_line,
        Style::sized(17.0),
    );
    let rules = format!(
        "{} · {}{}",
        ui.strings.preset(played.preset),
        clock_time(played.frames),
        ui.by_shape(" · ", "")
    );
    let used = ui.canvas.text(&rules, second, small);
    let others: Vec<&str> = played.others.iter().map(Name::as_str).collect();
    ui.names(&others, ui.by_shape(after(second, used), third), small);
}
