//! The results of a match: who won, what each player did, and what comes next.

mod layout;
mod standings;
mod table;

use std::path::PathBuf;

use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};
use stackmates_replay::{Log, SeekableReplay};
use stackmates_room::{RoomState, Standing};

use self::layout::{Layout, WHOLE_TABLE, items_table, numbers_table};
use super::chat::{self, ChatBox, Placement};
use super::headline::Conclusion;
use super::lobby::{ready_button, waiting_line};
use super::plots::{plot_of_heights, plots};
use super::podium;
use crate::app::effect::{Effect, PlatformEffect, StorageEffect};
use crate::app::input::Device;
use crate::app::model::Model;
use crate::app::paint::{Style, theme};
use crate::app::screen::Context;
use crate::app::times::clock_time;
use crate::app::ui::{Button, Ui};
use crate::locale::Text;
use crate::session::{MatchSnapshot, RoomCommand, RoomSnapshot};
use crate::store::CoopRecord;

pub struct Results {
    replay: SeekableReplay,
    /// The tab that the player has picked, if they have.
    tab: Option<Tab>,
    is_podium_closed: bool,
    /// The team's result, after co-op.
    coop: Option<CoopRecord>,
}

/// A compact stage has room for only one of these at a time.
#[derive(Clone, Copy, Hash, PartialEq)]
pub enum Tab {
    Series,
    Players,
    Items,
    Plots,
}

#[derive(Clone)]
pub enum Message {
    Chat(chat::Message),
    Room(RoomCommand),
    Show(Tab),
    Podium(podium::Message),
    Watch(PathBuf),
    Download(PathBuf),
    /// Returns to the lobby. The room's screen handles this message.
    ToLobby,
}

impl Results {
    pub fn new(log: &Log) -> Self {
        Self {
            replay: SeekableReplay::new(log.clone()),
            tab: None,
            is_podium_closed: false,
            coop: CoopRecord::of(log),
        }
    }

    pub fn update(&mut self, message: Message, chat: &mut ChatBox, cx: &mut Context) {
        match message {
            Message::Chat(message) => chat.update(message, cx),
            Message::Room(command) => cx.perform(command),
            Message::Show(tab) => self.tab = Some(tab),
            Message::Podium(podium::Message::Save) => cx.perform(Effect::SavePodium),
            Message::Podium(podium::Message::Close) => self.is_podium_closed = true,
            Message::Watch(path) => {
                // Nobody else is kept waiting, so the series need not cut the replay short.
                if cx.model.room.iter().flat_map(|room| &room.current).any(|it| it.is_alone) {
                    cx.perform(RoomCommand::TakeBreak);
                }
                cx.perform(StorageEffect::WatchReplay(path));
            }
            Message::Download(path) => cx.perform(PlatformEffect::Download(path)),
            Message::ToLobby => {}
        }
    }

    pub fn shows_podium(&self, model: &Model) -> bool {
        let state = model.room.as_ref().and_then(|room| room.state.as_ref());
        !self.is_podium_closed && state.is_some_and(|state| !state.series.podium.is_empty())
    }

    pub fn view(&self, ui: &mut Ui<Message>, model: &Model, chat: &ChatBox) {
        let Some(room) = &model.room else { return };
        let shows_podium = self.shows_podium(model) && !chat.is_open;
        self.view_match(&mut ui.enabled_if(!shows_podium), (room, model), chat);
        if let Some(state) = room.state.as_ref().filter(|_| shows_podium) {
            podium::view(&mut ui.part("podium", Message::Podium), &state.series);
        }
    }

    fn view_match(
        &self,
        ui: &mut Ui<Message>,
        (room, model): (&RoomSnapshot, &Model),
        chat: &ChatBox,
    ) {
        let (Some(current), Some(state)) = (&room.current, &room.state) else { return };
        let (Some((end, _)), log) = (current.end.clone(), &self.replay.log) else { return };
        let layout = ui.by_shape(
            Layout::wide(table::height(log, &WHOLE_TABLE)),
            Layout::compact(ui.environment().viewport, ui.is_browser()),
        );
        let Conclusion { title, color, reason } =
            Conclusion::new(&ui.painter(), end, log, current.local_seats);
        ui.canvas.name(
            &title,
            layout.headline,
            Style::sized(ui.by_shape(40.0, 28.0)).bold().color(color).centred(),
        );
        let subtitle = self.subtitle(&ui.painter(), reason, (room, model), current);
        ui.canvas.name(&subtitle, layout.subtitle, Style::SMALL.centred());
        // An open chat may lie over the widgets, so they take no input meanwhile.
        self.figures(&mut ui.enabled_if(!chat.is_open), &layout, room, state);
        waiting_line(&mut ui.painter(), layout.waiting, room, state);
        buttons(&mut ui.enabled_if(!chat.is_open), &layout, room, current);
        let placement =
            Placement { panel: layout.chat, opener: ui.menu_caps(&[KeyCode::Enter]), typist: None };
        chat.view(&mut ui.part("chat", Message::Chat), &room.chat, placement);
    }

    /// Draws the table and the plots: both at once, or on a compact stage the one that the player picks.
    fn figures(
        &self,
        ui: &mut Ui<Message>,
        layout: &Layout,
        room: &RoomSnapshot,
        state: &RoomState,
    ) {
        let (log, sides) = (&self.replay.log, series_standings(state));
        if !ui.canvas.is_compact() {
            table::draw(&mut ui.painter(), layout.table, &WHOLE_TABLE, room, log);
            if sides.is_empty() {
                return plots(&mut ui.painter(), layout.plots, &self.replay, None);
            }
            standings::draw(&mut ui.painter(), layout.plots[0], &state.series, &sides);
            return plot_of_heights(&mut ui.painter(), layout.plots[1], &self.replay, None);
        }
        let mut tabs = vec![(Tab::Players, Text::ResultsPlayers), (Tab::Plots, Text::ResultsPlots)];
        if log.game().rules().has_items() {
            tabs.insert(1, (Tab::Items, Text::ResultsItems));
        }
        if !sides.is_empty() {
            tabs.insert(0, (Tab::Series, Text::RuleSeries));
        }
        let tab = self.tab.filter(|&tab| tabs.iter().any(|it| it.0 == tab)).unwrap_or(tabs[0].0);
        ui.quiet_tabs(layout.tabs, tab, &tabs, Message::Show);
        ui.scroll(tab, layout.table, |ui, area| {
            let form = match tab {
                Tab::Series => {
                    let panel = Rect { h: standings::height(&sides), ..area };
                    standings::draw(&mut ui.painter(), panel, &state.series, &sides);
                    return panel.bottom();
                }
                Tab::Players => numbers_table(area.w, table::has_knock_outs(log)),
                Tab::Items => items_table(area.w),
                Tab::Plots => {
                    let places =
                        layout.plots.map(|it| it.offset(vec2(0.0, area.y - layout.table.y)));
                    plots(&mut ui.painter(), places, &self.replay, None);
                    return places[1].bottom();
                }
            };
            table::draw(&mut ui.painter(), area, &form, room, log);
            area.y + table::height(log, &form)
        });
    }

    /// Returns why the match ended, and whatever else the player should know before the next.
    fn subtitle(
        &self,
        ui: &Ui,
        reason: String,
        (room, model): (&RoomSnapshot, &Model),
        current: &MatchSnapshot,
    ) -> String {
        let game = self.replay.log.game();
        let next_rules = room
            .state
            .as_ref()
            .map(|state| &state.rules)
            .filter(|it| it.as_played() != *game.rules());
        let players = Vec::from_iter(current.header.names.iter().flatten().cloned());
        let record = self.coop.as_ref().and(model.records.groups.coop_record(&players));
        let detail = match (next_rules, &room.desync_evidence, &room.replay) {
            (Some(rules), ..) => {
                ui.strings.with(Text::ResultsNextRules, ui.strings.rules_summary(rules))
            }
            (_, Some(Ok(_)), _) if !ui.is_browser() => ui.tr(Text::ResultsDesyncSaved),
            _ if current.is_unrecorded => ui.tr(Text::ResultsUnrecorded),
            (_, Some(Err(_)), _) | (.., Some(Err(_))) => ui.tr(Text::ResultsNoReplay),
            _ => match record {
                Some(_) if record == self.coop.as_ref() => ui.tr(Text::CoopNewRecord),
                Some(record) => ui.strings.coop_record(record),
                None => clock_time(game.clock()),
            },
        };
        format!("{reason} · {detail}")
    }
}

/// Returns the sides of the series that the last match counted for, or nothing if there is none.
fn series_standings(state: &RoomState) -> Vec<Standing> {
    match &state.series.podium[..] {
        _ if !state.plays_series() || state.series.matches == 0 => Vec::new(),
        [] => state.standings(),
        podium => podium.to_vec(),
    }
}

fn buttons(ui: &mut Ui<Message>, layout: &Layout, room: &RoomSnapshot, current: &MatchSnapshot) {
    // Space has been dropping pieces until a moment ago, so on a keyboard no button has the focus.
    let goes_on =
        room.state.as_ref().is_some_and(|it| it.plays_series() && it.series.podium.is_empty());
    let rematch = Button::named("rematch").label(if goes_on {
        Text::SeriesNext
    } else {
        Text::ResultsRematch
    });
    let rematch = if ui.device() == Device::Keyboard {
        rematch.lit(Some(theme::ACCENT))
    } else {
        rematch.main()
    };
    ready_button(&mut ui.part("room", Message::Room), layout.rematch, rematch, room);
    let saved = room.replay.clone().and_then(Result::ok).filter(|_| !current.is_unrecorded);
    if let Some(path) = saved.map(PathBuf::from) {
        let watch = Button::new(Text::ResultsWatch).hotkey(KeyCode::V);
        ui.button(layout.watch, watch, Message::Watch(path.clone()));
        if ui.is_browser() {
            ui.button(layout.download, Button::new(Text::ReplaysDownload), Message::Download(path));
        }
    }
    ui.button(
        layout.to_room,
        Button::new(Text::ResultsToRoom).hotkey(KeyCode::Escape),
        Message::ToLobby,
    );
}
