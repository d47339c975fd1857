//! The room between matches: six seats, the rules, the chat, and what the start is waiting for.

mod actions;
mod balance_dialog;
mod header;
mod invitation;
mod invitation_dialog;
mod layout;
mod message;
mod mode_dialog;
mod new_room;
mod party_dialog;
mod rules_dialog;
mod rules_draft;
mod saved_rules_dialog;
mod seat_dialog;
mod seats;
mod spectators_dialog;
mod start;
#[cfg(test)]
mod tests;

use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};
use stackmates_identity::PlayerId;
use stackmates_room::{Command, RoomState};
use stackmates_sim::{GameMode, Seat, Team};

use self::actions::ActionButtons;
use self::header::Admission;
pub use self::invitation::{Invitation, copy_button};
use self::layout::Layout;
pub use self::message::Message;
use self::message::{DialogKind, RulesPage};
use self::mode_dialog::Choices;
use self::rules_draft::RulesDraft;
use self::seat_dialog::SeatDialog;
pub use self::start::{ready_button, waiting_line};
use super::chat::{ChatBox, Placement};
use super::podium;
use crate::app::effect::{Effect, PlatformEffect, ServerEffect, SessionEffect, StorageEffect};
use crate::app::input::InputEvent;
use crate::app::model::Model;
use crate::app::navigation::{Navigation, Question};
use crate::app::paint::{Art, Style, theme};
use crate::app::screen::{Capture, Context};
use crate::app::ui::{Button, Pager, Ui, columns};
use crate::locale::Text;
use crate::session::{RoomCommand, RoomSnapshot};

enum Dialog {
    Invitation,
    More,
    Rules(RulesDraft),
    Balance { keeps_teams: bool },
    Podium,
    Seat(SeatDialog),
    Spectators,
    Party,
}

#[derive(Default)]
pub struct Lobby {
    dialog: Option<Dialog>,
    /// The address that the invitation's dialog shows.
    pager: Pager,
    /// The room's round once the last shuffle has been done. Shuffling again then needs no question.
    shuffled_round: Option<u32>,
}

impl Lobby {
    /// Returns a lobby that starts with the party dialog open.
    pub fn gathering(room: &RoomSnapshot, model: &mut Model) -> Self {
        party_dialog::open(room, model);
        Self { dialog: Some(Dialog::Party), ..Self::default() }
    }

    pub fn is_editing(&self, room: &RoomSnapshot) -> bool {
        room.is_owner
            && matches!(
                self.dialog,
                Some(Dialog::Rules(_) | Dialog::Seat(_) | Dialog::Balance { .. })
            )
    }

    pub fn has_draft(&self) -> bool {
        match &self.dialog {
            Some(Dialog::Rules(draft)) => draft.is_edited(),
            Some(Dialog::Seat(dialog)) => dialog.is_edited(),
            _ => false,
        }
    }

    pub fn capture(&self, event: &InputEvent, chat: &ChatBox, model: &Model) -> Capture<Message> {
        match self.dialog {
            Some(_) => Capture::Pass,
            None => chat.capture_or_open(event, model).map(Message::Chat),
        }
    }

    pub fn update(
        &mut self,
        message: Message,
        room: &RoomSnapshot,
        chat: &mut ChatBox,
        cx: &mut Context,
    ) {
        let Some(state) = &room.state else { return };
        match message {
            Message::Chat(message) => chat.update(message, cx),
            Message::Room(command) => cx.perform(command),
            Message::Go(navigation) => cx.navigate(*navigation),
            Message::Leave => cx.navigate(leaving(state, cx.model)),
            Message::Copy(link) => cx.copy(link),
            Message::Share(link) => {
                let text = cx.model.strings.get(Text::RoomShareText);
                cx.perform(PlatformEffect::Share { text, link });
            }
            Message::InviteFromAnywhere => {
                if let Some(to) = &cx.model.destination {
                    cx.perform(ServerEffect::ListInviteMethods(to.code.clone()));
                }
            }
            Message::OpenDialog(kind) => {
                self.pager = Pager::default();
                self.dialog = Some(match kind {
                    DialogKind::Invitation => Dialog::Invitation,
                    DialogKind::More => Dialog::More,
                    DialogKind::Rules => Dialog::Rules(RulesDraft::new()),
                    DialogKind::Balance => Dialog::Balance { keeps_teams: false },
                    DialogKind::Podium => Dialog::Podium,
                    DialogKind::Seat(seat) => {
                        let Some(occupied) = state.seat(seat) else { return };
                        Dialog::Seat(SeatDialog::new(seat, occupied))
                    }
                    DialogKind::Spectators => Dialog::Spectators,
                    DialogKind::Party => {
                        party_dialog::open(room, cx.model);
                        Dialog::Party
                    }
                });
            }
            Message::CloseDialog => self.dialog = None,
            Message::CloseDialogAnd(message) => {
                self.apply_edit(cx);
                self.update(*message, room, chat, cx);
            }
            Message::TurnPage(pager) => self.pager = pager,
            Message::ShowRules(page) => {
                self.draft().for_each(|draft| draft.page = page);
                cx.reset_focus();
            }
            Message::EditRules(rules) => {
                self.draft().for_each(|draft| draft.edit(rules, state.rules))
            }
            Message::EditFirstTo(wins) => {
                self.draft().for_each(|draft| draft.first_to = Some(wins))
            }
            Message::EditRulesName(edit) => {
                if let Some(draft) = self.draft().next() {
                    cx.edit(&mut draft.name, edit);
                }
            }
            Message::SaveRules => self.save_rules(state, room.is_owner, cx),
            Message::LoadRules(rules) => self.draft().for_each(|draft| draft.load(rules)),
            Message::DeleteRules(name) => {
                let text = cx.model.strings.with(Text::RulesDeleteText, name.as_str());
                let words = [Text::RulesDeleteTitle, Text::RulesDelete];
                cx.navigate(Navigation::Ask(Question::warning(
                    words,
                    text,
                    Navigation::DeleteRules(name),
                )));
            }
            Message::RestartSeries => cx.confirm(
                [Text::SeriesRestartTitle, Text::SeriesRestart, Text::SeriesRestartText],
                SessionEffect::Room(RoomCommand::Owner(Command::RestartSeries)),
            ),
            Message::KeepTeams(keeps_teams) => self.dialog = Some(Dialog::Balance { keeps_teams }),
            Message::Podium(podium::Message::Save) => cx.perform(Effect::SavePodium),
            Message::Podium(podium::Message::Close) => self.dialog = None,
            Message::EditSeat(options) => {
                if let Some(Dialog::Seat(dialog)) = &mut self.dialog {
                    dialog.edited = options;
                }
            }
            Message::ApplyEdit => self.apply_edit(cx),
            Message::Remove(id) => ask_about(
                state,
                id,
                [Text::RemoveTitle, Text::SeatRemove, Text::RemoveText],
                Command::Remove,
                cx,
            ),
            Message::HandOver(id) => ask_about(
                state,
                id,
                [Text::HandOverTitle, Text::SeatHandOver, Text::HandOverText],
                Command::HandOver,
                cx,
            ),
            Message::Shuffle => self.shuffle(state, cx),
            Message::Party(message) => party_dialog::update(message, cx),
        }
    }

    /// Returns the edits to the rules, if their dialog is open.
    fn draft(&mut self) -> impl Iterator<Item = &mut RulesDraft> {
        self.dialog
            .iter_mut()
            .filter_map(|it| if let Dialog::Rules(draft) = it { Some(draft) } else { None })
    }

    fn save_rules(&mut self, state: &RoomState, is_owner: bool, cx: &mut Context) {
        if let Some(draft) = self.draft().next()
            && let Some(name) =
                saved_rules_dialog::usable_name(&draft.name, &cx.model.records.groups.rules)
        {
            cx.perform(StorageEffect::SaveRules(name, draft.shown(state, is_owner).0.into()));
            draft.name.clear();
        }
    }

    fn apply_edit(&mut self, cx: &mut Context) {
        match self.dialog.take() {
            Some(Dialog::Rules(draft)) => {
                draft.commands().for_each(|command| cx.perform(RoomCommand::Owner(command)))
            }
            Some(Dialog::Seat(dialog)) => dialog.apply(cx),
            _ => {}
        }
    }

    fn shuffle(&mut self, state: &RoomState, cx: &mut Context) {
        let is_repeated =
            self.shuffled_round.replace(state.round.wrapping_add(1)) == Some(state.round);
        let shuffle = SessionEffect::Room(RoomCommand::Owner(Command::ShuffleTeams));
        if is_repeated || state.seated().all(|(_, occupied)| occupied.team == Team::Free) {
            cx.perform(shuffle);
        } else {
            cx.confirm([Text::ShuffleTitle, Text::RoomShuffle, Text::ShuffleText], shuffle);
        }
    }

    /// Closes a dialog that has nothing left to show.
    pub fn tick(&mut self, room: &RoomSnapshot, model: &Model) {
        let Some(state) = &room.state else { return };
        self.dialog.take_if(|dialog| match dialog {
            Dialog::Seat(dialog) => !room.is_owner || dialog.occupied(state).is_none(),
            Dialog::Podium => state.series.podium.is_empty(),
            Dialog::Spectators => spectators_dialog::title(&model.strings, room, state).is_none(),
            _ => false,
        });
    }

    pub fn view(
        &self,
        ui: &mut Ui<Message>,
        model: &Model,
        chat: &ChatBox,
        invitation: Option<&Invitation>,
    ) {
        let Some((room, state)) =
            model.room.as_deref().and_then(|room| Some((room, room.state.as_ref()?)))
        else {
            return;
        };
        let layout = Layout::new(ui.environment().viewport, invitation);
        let buttons = ActionButtons { model, room, state, invitation };
        let mut under_dialog = ui.enabled_if(self.dialog.is_none());
        // An open chat may lie over the widgets. A press beside it closes it first.
        Self::widgets(&mut under_dialog.enabled_if(!chat.is_open), &layout, &buttons, chat);
        let opener = under_dialog.menu_caps(&[KeyCode::Enter]);
        let placement = Placement { panel: layout.chat, opener, typist: None };
        chat.view(&mut under_dialog.part("chat", Message::Chat), &room.chat, placement);

        let Some(dialog) = &self.dialog else { return };
        let ui = &mut ui.part(std::mem::discriminant(dialog), |message| message);
        match dialog {
            Dialog::Invitation => invitation
                .into_iter()
                .for_each(|it| invitation_dialog::view(ui, it, self.pager, model)),
            Dialog::More => buttons.more_dialog(ui),
            Dialog::Rules(draft) => {
                let ((rules, first_to), may_edit) =
                    (draft.shown(state, room.is_owner), room.is_owner);
                let ui = &mut ui.part(draft.page, |message| message);
                match draft.page {
                    RulesPage::Modes => {
                        mode_dialog::view(ui, Choices { rules, first_to, may_edit }, state, model)
                    }
                    RulesPage::Details => rules_dialog::view(ui, rules, may_edit),
                    RulesPage::Saved => saved_rules_dialog::view(
                        ui,
                        &draft.name,
                        &model.records.groups.rules,
                        may_edit,
                    ),
                }
            }
            Dialog::Balance { keeps_teams } => {
                balance_dialog::view(ui, state, room.is_owner, *keeps_teams)
            }
            Dialog::Podium => podium::view(&mut ui.part("podium", Message::Podium), &state.series),
            Dialog::Seat(dialog) => dialog.view(ui, room, state),
            Dialog::Spectators => spectators_dialog::view(ui, room, state),
            Dialog::Party => party_dialog::view(ui, model, room, state),
        }
    }

    fn widgets(ui: &mut Ui<Message>, layout: &Layout, buttons: &ActionButtons, chat: &ChatBox) {
        let ActionButtons { model, room, state, invitation } = *buttons;
        let admission = Admission { is_locked: state.locked, has_server: room.progress.is_some() };
        header::view(ui, layout, invitation, admission, model);
        ui.button(
            layout.leave,
            Button::new(Text::RoomLeave).hotkey(KeyCode::Escape),
            Message::Leave,
        );
        ui.scroll("table", layout.table, |ui, area| {
            let moved = |rect: Rect| rect.offset(vec2(0.0, area.y - layout.table.y));
            let seats = Vec::from_iter(layout.seats.iter().copied().map(moved));
            let cards = match invitation.filter(|_| state.is_unexpectedly_empty()) {
                Some(invitation) => new_room::view(ui, &seats, &invitation.code.to_string()),
                None => &seats,
            };
            seats::view(ui, cards, room, state, &chat.bubbles);
            let style = Style::sized(ui.by_shape(17.0, 14.0)).color(theme::DIM);
            let series =
                state.plays_series().then(|| ui.strings.series_length(state.series.first_to));
            let parts =
                Vec::from_iter(series.into_iter().chain([ui.strings.rules_summary(&state.rules)]));
            ui.canvas.label(&parts.join(" · "), moved(layout.rules), style);
            match state.rules.mode {
                GameMode::Coop => ui.canvas.label(
                    &ui.tr(Text::RoomOneTeam),
                    moved(layout.teams),
                    style.color(theme::HELP).centred(),
                ),
                _ => team_buttons(ui, moved(layout.teams), room),
            }
            moved(layout.teams.combine_with(layout.rules)).bottom()
        });
        buttons.view(ui, layout.actions.iter().copied());
        buttons.view_row(ui, layout.action_row);
        waiting_line(&mut ui.painter(), layout.waiting, room, state);
        ready_button(
            &mut ui.part("ready", Message::Room),
            layout.ready,
            Button::new(Text::RoomReady).main(),
            room,
        );
        // On a phone the usual button for this is under "More".
        if ui.canvas.is_compact() && !room.wants_seat && state.seated().count() < Seat::COUNT {
            let sit = Message::Room(RoomCommand::WantSeat(true));
            ui.button(layout.ready, Button::new(Text::RoomSit).main(), sit);
        }
    }
}

/// Returns the way out of the room, which asks first unless there is nothing to lose.
fn leaving(state: &RoomState, model: &Model) -> Navigation {
    let text = match state.members.len() {
        2.. if model.room.as_ref().is_some_and(|room| room.is_owner) => Text::LeaveOwnerText,
        2.. => Text::LeaveRoomText,
        _ if model.destination.is_some() || state.seated().count() > 1 => Text::LeaveAloneText,
        _ => return Navigation::ToMenu,
    };
    Navigation::Ask(Question::warning(
        [Text::LeaveTitle, Text::RoomLeave],
        model.strings.get(text),
        Navigation::ToMenu,
    ))
}

/// Asks before a command that concerns the member `id`, whose name goes into the question's text.
fn ask_about(
    state: &RoomState,
    id: PlayerId,
    [title, label, text]: [Text; 3],
    command: fn(PlayerId) -> Command,
    cx: &mut Context,
) {
    let Some(member) = state.member(id) else { return };
    let text = cx.model.strings.with(text, member.player_card.name.as_str());
    let effect = SessionEffect::Room(RoomCommand::Owner(command(id)));
    cx.navigate(Navigation::Ask(Question::warning(
        [title, label],
        text,
        Navigation::Confirm(effect),
    )));
}

fn team_buttons(ui: &mut Ui<Message>, row: Rect, room: &RoomSnapshot) {
    let Some((seat, occupied)) = room.my_seat() else { return };
    let keys = [KeyCode::A, KeyCode::B, KeyCode::C, KeyCode::F];
    for (rect, (team, key)) in columns(row, keys.len()).zip(Team::ALL.into_iter().zip(keys)) {
        let color = ui.palette.team(team);
        let button = Button::named(("team", team))
            .literal(ui.by_shape(ui.strings.team(team), ui.strings.short_team(team)))
            .art(Art::Emblem(team), color)
            .hotkey(key)
            .lit((occupied.team == team).then_some(color));
        ui.button(rect, button, Message::Room(RoomCommand::SetTeam(seat, team)));
    }
}
