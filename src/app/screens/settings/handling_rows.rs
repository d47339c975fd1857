//! The rows of the handling page, for one of the people at this computer.

use macroquad::math::Rect;

use crate::app::model::Model;
use crate::app::ui::{FINGER, Form, Ui, cycled};
use crate::controls::{Buffer, Direction, Handling};
use crate::locale::Text;
use crate::store::{CompanionHandling, Settings};

pub const DIRECTIONS: [(Direction, Text); 3] = [
    (Direction::Auto, Text::DirectionAuto),
    (Direction::Clockwise, Text::DirectionCw),
    (Direction::CounterClockwise, Text::DirectionCcw),
];
pub const BUFFERS: [(Buffer, Text); 3] = [
    (Buffer::Off, Text::ValueOff),
    (Buffer::Tap, Text::BufferTap),
    (Buffer::Held, Text::BufferHeld),
];

/// What the rows edit.
#[derive(Clone, Copy)]
pub struct Edited {
    person: usize,
    /// Whether the person has handling of their own. The player always has.
    own: bool,
    handling: Handling,
}

impl Edited {
    /// Saves an edit to the handling of the person who was `shown`, and returns whom to show next.
    pub fn apply(mut self, shown: usize, settings: &mut Settings) -> usize {
        // The time for each row would otherwise change with no effect.
        if self.handling.soft_drop_ms != settings.handling_of(shown).soft_drop_ms {
            self.handling.soft_drop_factor = 0;
        }
        match shown.checked_sub(1).map(|index| &mut settings.companions.0[index]) {
            _ if self.person != shown => {}
            None => settings.handling = self.handling,
            Some(companion) if companion.own != self.own => {
                *companion = CompanionHandling { own: self.own, ..Default::default() }
            }
            Some(companion) => companion.handling = self.handling,
        }
        self.person
    }
}

/// Draws from the top of `area`. Returns where it ends, and the explanation of the row in use.
pub fn view(ui: Ui<Edited>, area: Rect, person: usize, model: &Model) -> (f32, String) {
    let (settings, companions) = (ui.settings(), &model.party.companions);
    let own = person.checked_sub(1).is_none_or(|index| settings.companions.0[index].own);
    let edited = Edited { person, own, handling: settings.handling_of(person) };
    let value_width = ui.by_shape(420.0, area.w * 0.52);
    let mut form = Form::new(ui, edited, Rect { h: FINGER, ..area }, value_width);
    if model.party.is_shared() {
        let companion = person.checked_sub(1).and_then(|index| companions.get(index));
        let name = companion.map_or_else(|| model.nickname(), |it| it.1.clone());
        let people = Vec::from_iter(0..=companions.len());
        form.stepper(Text::HandlingPerson, name.as_str(), |it, step| {
            it.person = cycled(&people, person, step)
        });
    }
    if person > 0 {
        form.switch(Text::HandlingOwn, |it| &mut it.own);
    }
    if own {
        rows(&mut form);
    }
    (form.row.y, form.explanation().map(|text| form.ui.tr(text)).unwrap_or_default())
}

fn rows(form: &mut Form<Edited>) {
    let most = Handling::MAX_OTHER_MS;
    form.time_slider(
        (Text::HandlingDas, Text::UnitMs),
        |it| &mut it.handling.das_ms.micros,
        [2, 0, 300, Handling::MAX_DAS_MS],
    );
    form.time_slider(
        (Text::HandlingArr, Text::UnitMsOrInstant),
        |it| &mut it.handling.arr_ms.micros,
        [1, 0, 100, most],
    );
    form.time_slider(
        (Text::HandlingSoftDrop, Text::UnitMsOrInstant),
        |it| &mut it.handling.soft_drop_ms.micros,
        [1, 0, 100, most],
    );
    form.time_slider(
        (Text::HandlingDropGuard, Text::UnitMsOrOff),
        |it| &mut it.handling.drop_guard_ms.micros,
        [10, 0, most, most],
    );
    let most_factor = *Handling::SOFT_DROP_FACTOR.end();
    form.slider(
        (Text::HandlingSoftDropFactor, Text::UnitFactorOrOff),
        |it| &mut it.handling.soft_drop_factor,
        [1, 0, most_factor, most_factor],
    );
    form.time_slider(
        (Text::HandlingDasCut, Text::UnitMsOrOff),
        |it| &mut it.handling.das_cut_ms.micros,
        [2, 0, 200, most],
    );
    form.switch(Text::HandlingCancelDas, |it| &mut it.handling.cancel_das);
    form.switch(Text::HandlingSoftDropFirst, |it| &mut it.handling.soft_drop_first);
    form.choice(Text::HandlingUp, |it| &mut it.handling.up_turns, &DIRECTIONS);
    form.choice(Text::HandlingBufferTurn, |it| &mut it.handling.buffer_turn, &BUFFERS);
    form.choice(Text::HandlingBufferHold, |it| &mut it.handling.buffer_hold, &BUFFERS);
}
