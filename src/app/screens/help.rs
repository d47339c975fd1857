//! The controls of the device in hand, the rules and the items, on F1.

use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};
use stackmates_sim::{Cell, Item, ItemKind, PieceKind, Shape};

use super::guide::{Topic, explain};
use crate::app::boards::draw_shape;
use crate::app::input::keys;
use crate::app::item_looks::look;
use crate::app::model::Model;
use crate::app::navigation::{Navigation, Page};
use crate::app::paint::{Art, Style, theme};
use crate::app::screen::{Context, Screen};
use crate::app::ui::{Button, FINGER, Ui, after, below, columns};
use crate::controls::Control;
use crate::locale::Text;

const TEXT: Style = Style::sized(16.0);
const GAP: f32 = 12.0;

#[derive(Clone, Copy, Default, Hash, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Controls,
    Rules,
    Items,
}

const TABS: [(Tab, Text); 3] = [
    (Tab::Controls, Text::HelpTabControls),
    (Tab::Rules, Text::HelpTabRules),
    (Tab::Items, Text::ResultsItems),
];

#[derive(Default)]
pub struct Help {
    tab: Tab,
}

#[derive(Clone)]
pub enum Message {
    Show(Tab),
    Try,
    Close,
}

impl Screen for Help {
    type Message = Message;

    fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Show(tab) => self.tab = tab,
            Message::Try => cx.navigate(Navigation::Open(Page::WarmUp)),
            Message::Close => cx.navigate(Navigation::Back),
        }
    }

    fn view(&self, ui: &mut Ui<Message>, _: &Model) {
        let inside = ui.page(1232.0, &ui.tr(Text::HelpTitle));
        let (tabs, page) = ui.place_tabs(inside, Text::HelpTitle);
        ui.tabs(tabs, self.tab, &TABS, Message::Show);
        ui.scroll(self.tab, page, |ui, area| {
            // The two parts of a tab are side by side where there is the width.
            let halves = Vec::from_iter(columns(area, ui.by_shape(2, 1)));
            let first = Rect { w: halves[0].w - ui.by_shape(24.0, 0.0), ..area };
            let second = |y| halves.get(1).copied().unwrap_or(Rect { y, ..area });
            let (end, second_end);
            match self.tab {
                Tab::Controls => {
                    end = controls(ui, first);
                    second_end = if ui.is_touch() { end } else { all_keys(ui, second(end + GAP)) };
                }
                Tab::Rules => {
                    end = rules(&mut ui.painter(), first);
                    second_end = terms(&mut ui.painter(), second(end));
                }
                Tab::Items => {
                    end = items(&mut ui.painter(), first, true);
                    second_end = items(&mut ui.painter(), second(end), false);
                }
            }
            end.max(second_end)
        });
        ui.back_button(inside, Message::Close);
        ui.on_key(KeyCode::F1, Message::Close);
    }
}

// Each of these draws from the top of `area`, and returns where it ends.

fn controls(ui: &mut Ui<Message>, mut area: Rect) -> f32 {
    for topic in Topic::ALL {
        let ui = &mut ui.painter();
        let words = [topic.title(), topic.sentence(ui)];
        area.y += explain(ui, area, words, |ui, rect| topic.draw(ui, rect)) + GAP;
    }
    let button = Button::new(Text::PracticeTry).lit(Some(theme::HELP));
    ui.button(Rect { h: FINGER, ..area }, button, Message::Try);
    area.y + FINGER
}

fn rules(ui: &mut Ui, mut area: Rect) -> f32 {
    for paragraph in [Text::HelpRules, Text::HelpAttacks, Text::HelpItems] {
        let style = ui.by_shape(Style::BODY, TEXT);
        area.y += ui.canvas.paragraph(&ui.tr(paragraph), area, style) + GAP;
    }
    area.y
}

/// Explains what a newcomer sees on the board.
fn terms(ui: &mut Ui, mut area: Rect) -> f32 {
    type Picture = fn(&mut Ui, Rect);
    let terms: [(_, Picture); 4] = [
        ([Text::HelpDropsTitle, Text::HelpDrops], |ui, rect| {
            ui.canvas.art(Art::Down, rect.center() - vec2(16.0, 0.0), 24.0, theme::TEXT);
            ui.canvas.art(Art::Drop, rect.center() + vec2(16.0, 0.0), 24.0, theme::ACCENT);
        }),
        ([Text::RuleGhost, Text::HelpGhost], |ui, rect| {
            let color = ui.palette.piece(PieceKind::I);
            for x in [-18.0, -6.0, 6.0, 18.0] {
                ui.canvas.art(
                    Art::Tile(Cell::of(PieceKind::I)),
                    rect.center() + vec2(x, -16.0),
                    12.0,
                    color,
                );
                ui.canvas.art(Art::Ghost, rect.center() + vec2(x, 16.0), 12.0, color);
            }
        }),
        ([Text::RuleHold, Text::HelpHold], |ui, rect| {
            draw_shape(
                ui,
                Shape::upright(PieceKind::T),
                rect.center(),
                14.0,
                ui.palette.piece(PieceKind::T),
            )
        }),
        ([Text::HelpMeterTitle, Text::HelpMeter], |ui, rect| {
            ui.canvas
                .fill(Rect::new(rect.x + 34.0, rect.y + 4.0, 2.0, rect.h - 8.0), theme::HOVERED);
            for (row, alpha) in [(1.0, 1.0), (2.0, 1.0), (3.0, 0.45)] {
                let mark = Rect::new(rect.x + 22.0, rect.bottom() - 4.0 - row * 13.0, 8.0, 12.0);
                ui.canvas.fill(mark, theme::HARM.with_alpha(alpha));
            }
        }),
    ];
    for (words, draw) in terms {
        area.y += explain(ui, area, words, draw) + GAP;
    }
    area.y
}

fn items(ui: &mut Ui, mut area: Rect, helps: bool) -> f32 {
    for kind in ItemKind::ALL.into_iter().filter(|kind| kind.helps() == helps) {
        let (item, words) = (Item::new(kind, 0), after(area, 50.0));
        ui.item(item, area.point() + vec2(18.0, 22.0), 36.0, 1.0);
        let name = TEXT.bold().color(theme::item(kind));
        ui.canvas.text(&ui.strings.item(item), Rect { h: 22.0, ..words }, name);
        let about = look(kind).name.about().map(|about| ui.tr(about)).unwrap_or_default();
        area.y += 22.0 + ui.canvas.paragraph(&about, below(words, 22.0), Style::SMALL) + GAP;
    }
    area.y
}

fn all_keys(ui: &mut Ui<Message>, column: Rect) -> f32 {
    let scheme = ui.device().scheme();
    let keymap = ui.settings().keymap(scheme);
    let entry = |control| match control {
        Control::UseOn(1) => (ui.seat_caps_under(scheme), ui.tr(Text::HelpUseOn)),
        Control::UseOn(_) => Default::default(),
        _ => (
            keymap.keys(control).iter().copied().map(keys::cap).collect(),
            ui.strings.control(control),
        ),
    };
    let entries: Vec<_> = Control::all().map(entry).filter(|entry| !entry.0.is_empty()).collect();
    let mut line = Rect { h: 25.0, ..column };
    for (caps, label) in entries {
        let width = ui.key_caps_width(&caps);
        ui.key_caps(&caps, vec2(line.right() - width, line.center().y), theme::TEXT);
        ui.canvas.text(&label, Rect { w: line.w - width - 8.0, ..line }, TEXT);
        ui.canvas
            .fill(Rect { y: line.bottom() - 0.5, h: ui.canvas.pixel(), ..line }, theme::RAISED);
        line.y += line.h + 0.5;
    }
    line.y
        + 6.0
        + ui.canvas.paragraph(
            &ui.tr(Text::HelpMouse),
            Rect { y: line.y + 6.0, ..line },
            Style::SMALL,
        )
}
