//! Where the owner changes one seat: its team, its handicap, its bot, or who sits there.

use macroquad::math::Rect;
use stackmates_bot::Level;
use stackmates_identity::PlayerId;
use stackmates_room::{Command, Occupant, OccupiedSeat, RoomState};
use stackmates_sim::{Handicap, Rules, Seat, Team};

use super::balance_dialog::beginner_button;
use super::message::{Message, SeatOptions};
use crate::app::navigation::Page;
use crate::app::paint::theme;
use crate::app::screen::Context;
use crate::app::ui::{Button, FINGER, Form, Ui, columns, cycled};
use crate::locale::Text;
use crate::session::{RoomCommand, RoomSnapshot};

const GARBAGE_PERCENTS: [u8; 7] = [0, 25, 50, 75, 100, 150, 200];
const ROWS_PER_MINUTE: [u8; 8] = [0, 4, 8, 12, 20, 30, 40, 60];

/// Returns the next of the sorted `choices` after `current`, which balancing may have put between two.
fn stepped(choices: &[u8], current: u8, step: i32) -> u8 {
    let next = match step {
        1.. => choices.iter().find(|&&it| it > current).or(choices.first()),
        _ => choices.iter().rfind(|&&it| it < current).or(choices.last()),
    };
    next.copied().unwrap_or(current)
}

/// The owner's edits to a seat. They reach the room together, on Done.
pub(super) struct SeatDialog {
    seat: Seat,
    /// The member whose computer the occupant uses, or `None` for a bot.
    computer: Option<PlayerId>,
    opened_with: SeatOptions,
    pub edited: SeatOptions,
}

impl SeatDialog {
    pub fn new(seat: Seat, occupied: &OccupiedSeat) -> Self {
        let bot_level =
            if let Occupant::Bot(level, _) = occupied.occupant { Some(level) } else { None };
        let options = SeatOptions { team: occupied.team, bot_level, handicap: occupied.handicap };
        Self { seat, computer: occupied.computer(), opened_with: options, edited: options }
    }

    /// Returns the seat, unless its occupant has gone.
    pub fn occupied<'a>(&self, state: &'a RoomState) -> Option<&'a OccupiedSeat> {
        state.seat(self.seat).filter(|occupied| occupied.computer() == self.computer)
    }

    pub fn is_edited(&self) -> bool {
        self.edited != self.opened_with
    }

    /// Sends only what was edited, since the occupant may have changed their team meanwhile.
    pub fn apply(self, cx: &mut Context) {
        let Self { seat, opened_with: old, edited: new, .. } = self;
        let commands = [
            (new.team != old.team).then_some(Command::SetTeam(seat, new.team)),
            new.bot_level.map(|level| Command::SetBotLevel(seat, level)),
            (new.handicap != old.handicap).then_some(Command::SetHandicap(seat, new.handicap)),
        ];
        commands.into_iter().flatten().for_each(|command| cx.perform(RoomCommand::Owner(command)));
    }

    pub fn view(&self, ui: &mut Ui<Message>, room: &RoomSnapshot, state: &RoomState) {
        let Some(occupied) = self.occupied(state) else { return };
        let mut actions = self.actions(ui, occupied, room, state);
        if self.computer.is_some() {
            let (button, message) =
                beginner_button(self.seat, state.player_card(occupied).record.is_beginner);
            actions.insert(0, (button.label(Text::SeatBeginner), message));
        }
        let (rows, row_height) =
            (if self.edited.bot_level.is_some() { 7.0 } else { 6.0 }, ui.by_shape(42.0, FINGER));
        let height = 168.0 + rows * (row_height + 8.0) + FINGER + 12.0;
        let inside = ui.dialog(600.0, height, state.player_card(occupied).name.as_str());
        let (body, footer) = ui.body_and_footer(inside);
        ui.scroll("seat", body, |ui, area| {
            for (place, (button, message)) in
                columns(Rect { h: FINGER, ..area }, actions.len()).zip(actions)
            {
                ui.button(place, button, message.after_closing());
            }
            let first_row = Rect { y: area.y + FINGER + 12.0, h: row_height, ..area };
            let value_width = ui.by_shape(220.0, 170.0);
            let mut form = Form::new(
                ui.part("options", Message::EditSeat),
                self.edited,
                first_row,
                value_width,
            );
            option_rows(&mut form);
            form.row.y - 8.0
        });
        ui.cancel_and_done(footer, Message::CloseDialog, Some(Message::ApplyEdit));
    }

    fn actions(
        &self,
        ui: &Ui<Message>,
        occupied: &OccupiedSeat,
        room: &RoomSnapshot,
        state: &RoomState,
    ) -> Vec<(Button, Message)> {
        let remove = Button::new(Text::SeatRemove);
        match occupied.occupant {
            Occupant::Person(id) if id == room.me => {
                vec![(Button::new(Text::RoomRename), Message::open(Page::Nickname))]
            }
            Occupant::Person(id) => vec![
                (remove, Message::Remove(id)),
                (Button::new(Text::SeatHandOver), Message::HandOver(id)),
            ],
            Occupant::Companion(_) => Vec::new(),
            Occupant::Bot(..) => {
                let give = state.waiting_for_seats().next().map(|member| {
                    let label = ui.strings.with(Text::SeatGive, member.player_card.name.as_str());
                    (
                        Button::named("give").literal(label).lit(Some(theme::HELP)),
                        Message::command(Command::GiveSeat(self.seat)),
                    )
                });
                // With someone waiting, removing the bot would seat them too, but on no team.
                vec![give.unwrap_or((remove, Message::command(Command::RemoveBot(self.seat))))]
            }
        }
    }
}

fn option_rows(form: &mut Form<SeatOptions>) {
    let (SeatOptions { team, bot_level, handicap }, strings) = (form.value, form.ui.strings);
    form.stepper(Text::SeatTeam, &strings.team(team), |it, step| {
        it.team = cycled(&Team::ALL, team, step)
    });
    if let Some(level) = bot_level {
        form.stepper(Text::SeatBotLevel, &strings.level(level), |it, step| {
            it.bot_level = Some(cycled(&Level::ALL, level, step));
        });
    }
    let levels: Vec<_> = [None].into_iter().chain(Rules::LEVELS.map(Some)).collect();
    let level =
        handicap.start_level.map_or(strings.get(Text::HandicapAsRoom), |level| level.to_string());
    form.stepper(Text::RuleStartLevel, &level, |it, step| {
        it.handicap.start_level = cycled(&levels, handicap.start_level, step);
    });
    form.stepper(Text::HandicapGarbage, &format!("{}%", handicap.garbage_percent), |it, step| {
        it.handicap.garbage_percent = stepped(&GARBAGE_PERCENTS, handicap.garbage_percent, step);
    });
    form.stepper(Text::HandicapRows, &handicap.rows_per_minute.to_string(), |it, step| {
        it.handicap.rows_per_minute = stepped(&ROWS_PER_MINUTE, handicap.rows_per_minute, step);
    });
    form.number(
        Text::HandicapLives,
        |it| &mut it.handicap.extra_lives,
        0..=Handicap::MAX_EXTRA_LIVES,
    );
    form.switch(Text::HandicapItems, |it| &mut it.handicap.items_for_singles);
}
