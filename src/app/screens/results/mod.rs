//! The results of a match: who won, what each player did, and what comes next.

mod layout;
mod table;

use std::path::PathBuf;

use macroquad::input::KeyCode;
use macroquad::math::vec2;
use stackmates_replay::{Log, SeekableReplay};

use self::layout::{Layout, WHOLE_TABLE, items_table, numbers_table};
use super::chat::{self, ChatBox, Placement};
use super::headline::Conclusion;
use super::lobby::{ready_button, waiting_line};
use super::plots::plots;
use crate::app::effect::{PlatformEffect, StorageEffect};
use crate::app::input::Device;
use crate::app::paint::{Style, theme};
use crate::app::screen::Context;
use crate::app::times::clock_time;
use crate::app::ui::{Button, Ui};
use crate::locale::Text;
use crate::session::{MatchSnapshot, RoomCommand, RoomSnapshot};

pub struct Results {
    replay: SeekableReplay,
    tab: Tab,
}

/// A compact stage has room for only one of these at a time.
#[derive(Clone, Copy, Hash, PartialEq)]
pub enum Tab {
    Players,
    Items,
    Plots,
}

#[derive(Clone)]
pub enum Message {
    Chat(chat::Message),
    Room(RoomCommand),
    Show(Tab),
    Watch(PathBuf),
    Download(PathBuf),
    /// Returns to the lobby. The room's screen handles this message.
    ToLobby,
}

impl Results {
    pub fn new(log: &Log) -> Self {
        Self { replay: SeekableReplay::new(log.clone()), tab: Tab::Players }
    }

    pub fn update(&mut self, message: Message, chat: &mut ChatBox, cx: &mut Context) {
        match message {
            Message::Chat(message) => chat.update(message, cx),
            Message::Room(command) => cx.perform(command),
            Message::Show(tab) => self.tab = tab,
            Message::Watch(path) => cx.perform(StorageEffect::WatchReplay(path)),
            Message::Download(path) => cx.perform(PlatformEffect::Download(path)),
            Message::ToLobby => {}
        }
    }

    pub fn view(&self, ui: &mut Ui<Message>, room: &RoomSnapshot, chat: &ChatBox) {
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
        let subtitle = self.subtitle(&ui.painter(), reason, room, current);
        ui.canvas.name(&subtitle, layout.subtitle, Style::SMALL.centred());
        // An open chat may lie over the widgets, so they take no input meanwhile.
        self.figures(&mut ui.enabled_if(!chat.is_open), &layout, room);
        waiting_line(&mut ui.painter(), layout.waiting, room, state);
        buttons(&mut ui.enabled_if(!chat.is_open), &layout, room, current);
        let placement =
            Placement { panel: layout.chat, opener: ui.menu_caps(&[KeyCode::Enter]), typist: None };
        chat.view(&mut ui.part("chat", Message::Chat), &room.chat, placement);
    }

    /// Draws the table and the plots: both at once, or on a compact stage the one that the player picks.
    fn figures(&self, ui: &mut Ui<Message>, layout: &Layout, room: &RoomSnapshot) {
        let log = &self.replay.log;
        if !ui.canvas.is_compact() {
            table::draw(&mut ui.painter(), layout.table, &WHOLE_TABLE, room, log);
            return plots(&mut ui.painter(), layout.plots, &self.replay, None);
        }
        let mut tabs = vec![(Tab::Players, Text::ResultsPlayers), (Tab::Plots, Text::ResultsPlots)];
        if log.game().rules().has_items() {
            tabs.insert(1, (Tab::Items, Text::ResultsItems));
        }
        ui.quiet_tabs(layout.tabs, self.tab, &tabs, Message::Show);
        ui.scroll(self.tab, layout.table, |ui, area| {
            let form = match self.tab {
                Tab::Players => numbers_table(area.w),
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
        room: &RoomSnapshot,
        current: &MatchSnapshot,
    ) -> String {
        let game = self.replay.log.game();
        let next_rules =
            room.state.as_ref().map(|state| &state.rules).filter(|&it| it != game.rules());
        let detail = match (next_rules, &room.desync_evidence, &room.replay) {
            (Some(rules), ..) => {
                ui.strings.with(Text::ResultsNextRules, ui.strings.rules_summary(rules))
            }
            (_, Some(Ok(_)), _) if !ui.is_browser() => ui.tr(Text::ResultsDesyncSaved),
            _ if current.is_unrecorded => ui.tr(Text::ResultsUnrecorded),
            (_, Some(Err(_)), _) | (.., Some(Err(_))) => ui.tr(Text::ResultsNoReplay),
            _ => clock_time(game.clock()),
        };
        format!("{reason} · {detail}")
    }
}

fn buttons(ui: &mut Ui<Message>, layout: &Layout, room: &RoomSnapshot, current: &MatchSnapshot) {
    // Space has been dropping pieces until a moment ago, so on a keyboard no button has the focus.
    let rematch = Button::new(Text::ResultsRematch);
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
