//! Who won, and what comes next.

mod table;

use std::path::PathBuf;

use macroquad::color::Color;
use macroquad::input::KeyCode;
use macroquad::math::Rect;

use self::table::{TABLE, table};
use super::plots::plots;
use super::room::{ready_button, waiting_line};
use super::visit::Scene;
use crate::app::input::Device;
use crate::app::paint::{STAGE, Style, theme};
use crate::app::strings::clock_time;
use crate::app::ui::{Button, Ui, after, columns};
use crate::play::{Client, End, Match};
use crate::replay::{Log, Tape};
use crate::sim::{Outcome, Seat, Team};
use crate::store::Verdict;

pub(super) fn verdict(live: &Match, seat: Seat) -> Verdict {
    match live.log().game().outcome().filter(|_| live.end() == Some(End::Decided)) {
        Some(Outcome::Win(seats)) if seats.contains(seat) => Verdict::Win,
        Some(Outcome::Win(_)) => Verdict::Loss,
        Some(Outcome::Draw) => Verdict::Draw,
        None => Verdict::Unfinished,
    }
}

/// How the match of `log` ended, in a few words, and their colour.
pub(super) fn headline(ui: &Ui, log: &Log) -> (String, Color) {
    let Ui { strings, palette, .. } = ui;
    let ending = log.ending();
    if let [board] = log.game().boards() {
        return (strings.with("end-solo", board.score()), theme::TEXT);
    }
    match ending.winners().next().map(|winner| (winner.team, &winner.name)) {
        Some((Team::Free, name)) => (strings.with("end-win", name), palette.team(Team::Free)),
        Some((team, _)) => (strings.with("end-win", strings.team(team)), palette.team(team)),
        None if ending.outcome.is_some() => (ui.tr("end-draw"), theme::TEXT),
        None => (ui.tr("end-abandoned"), theme::DIM),
    }
}

pub(super) fn live_headline(ui: &Ui, live: &Match) -> (String, Color) {
    match live.end() {
        Some(End::Desync(_)) => (ui.tr("end-desync"), theme::HARM),
        _ => headline(ui, live.log()),
    }
}

pub(super) enum Exit {
    ToRoom,
    Watch(PathBuf),
}

pub(super) fn results(
    ui: &mut Ui,
    Scene { client, chat, now, .. }: Scene,
    tape: &Tape,
) -> Option<Exit> {
    chat.take_events(ui, client.room_mut(), now);
    let Some((live, state)) = client.current().zip(client.room().state()) else {
        return Some(Exit::ToRoom);
    };
    let (headline, color) = live_headline(ui, live);
    ui.canvas.text(
        &headline,
        Rect { y: 8.0, h: 52.0, ..STAGE },
        Style::sized(40.0).bold().color(color).centred(),
    );
    ui.canvas.text(
        &subtitle(ui, client, live),
        Rect { y: 60.0, h: 26.0, ..TABLE },
        Style::SMALL.centred(),
    );
    let table = table(ui, client, live);

    // A short table leaves more room to the plots and the chat.
    let below = Rect { y: table.bottom() + 12.0, h: 692.0 - table.bottom(), ..TABLE };
    let part = |x: f32, w: f32| Rect { x: below.x + x, w, ..below };
    plots(ui, [part(312.0, 286.0), part(610.0, 286.0)], tape, None);
    let side = |y: f32, h: f32| Rect { y, h, ..after(below, 908.0) };
    waiting_line(ui, side(556.0, 32.0), client.room(), state);
    let replay = client.replay().cloned().and_then(Result::ok).filter(|_| !live.is_unrecorded());
    // Space has been dropping pieces until a moment ago, so on a keyboard no button has the focus.
    let rematch = Button::new(ui.tr("results-rematch"));
    let rematch = if ui.device == Device::Keyboard {
        rematch.lit(Some(theme::ACCENT))
    } else {
        rematch.main()
    };
    ready_button(ui, side(594.0, 52.0), rematch, client.room_mut());
    chat.draw(ui, client.room(), part(0.0, 300.0), ui.menu_caps(&[KeyCode::Enter]));
    let places: Vec<_> = columns(side(658.0, 46.0), 2).collect();
    let is_watched = ui.button(
        places[0],
        Button::new(ui.tr("results-watch")).hotkey(KeyCode::V).enabled(replay.is_some()),
    );
    let is_left =
        ui.button(places[1], Button::new(ui.tr("results-to-room")).hotkey(KeyCode::Escape));
    replay
        .filter(|_| is_watched)
        .map(|path| Exit::Watch(path.into()))
        .or(is_left.then_some(Exit::ToRoom))
}

fn subtitle(ui: &Ui, client: &Client, live: &Match) -> String {
    let detail = match (client.desync_evidence(), client.replay()) {
        (Some(Ok(place)), _) => return ui.strings.with("results-desync-saved", place.as_str()),
        _ if live.is_unrecorded() => ui.tr("results-unrecorded"),
        (Some(Err(error)), _) | (None, Some(Err(error))) => {
            ui.strings.with("results-not-saved", error.as_str())
        }
        (None, Some(Ok(place))) => ui.strings.with("results-replay", place.as_str()),
        (None, None) => String::new(),
    };
    format!("{} · {detail}", clock_time(live.log().game().clock()))
}
