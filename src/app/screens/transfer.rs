//! Exports a player's profile to another device or address, and imports one.

use macroquad::math::Rect;
use stackmates_net::Reach;

use crate::app::effect::{PlatformEffect, StorageEffect};
use crate::app::model::Model;
use crate::app::navigation::Navigation;
use crate::app::paint::{Qr, Style};
use crate::app::screen::{Context, Screen};
use crate::app::servers::Servers;
use crate::app::ui::{Button, Edit, FINGER, Field, TextInput, Ui, after, below, columns, inset};
use crate::locale::Text;
use crate::store::{Settings, Transfer};

/// Enough for a text with every key rebound.
const MAX_PASTED: usize = 4000;

pub struct TransferScreen {
    /// The profile's short text and its QR code, with the settings that they were made from.
    shown: Option<(Settings, String, Option<Qr>)>,
    pasted: Field,
}

#[derive(Clone)]
pub enum Message {
    Copy(String),
    Export,
    Edit(Edit),
    Import,
    OpenFile,
    Close,
}

impl Screen for TransferScreen {
    type Message = Message;

    fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Copy(text) => cx.copy(text),
            Message::Export => cx.perform(StorageEffect::Export),
            Message::Edit(edit) => cx.edit(&mut self.pasted, edit),
            Message::Import if self.pasted.text().trim().is_empty() => {}
            Message::Import => cx.perform(StorageEffect::ReadTransfer(self.pasted.text().into())),
            Message::OpenFile => cx.perform(PlatformEffect::AskForFile),
            Message::Close => cx.navigate(Navigation::Back),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let settings = &cx.model.settings;
        if self.shown.as_ref().is_none_or(|shown| shown.0 != *settings) {
            let text = Transfer::short_text(settings);
            let qr = Qr::new(&format!("{}{text}", page_prefix(cx.model)));
            self.shown = Some((settings.clone(), text, qr));
        }
    }

    fn view(&self, ui: &mut Ui<Message>, model: &Model) {
        let inside = ui.page(1200.0, &ui.tr(Text::TransferTitle));
        if ui.canvas.is_compact() {
            // The field comes first, so that it stays above a phone's keyboard.
            ui.scroll("both", inside, |ui, area| {
                let y = self.inward(ui, area) + 12.0;
                self.outward(ui, Rect { y, ..area }, model)
            });
        } else {
            self.outward(ui, Rect { w: 590.0, ..inside }, model);
            self.inward(ui, after(inside, 640.0));
        }
        ui.back_button(inside, Message::Close);
    }
}

/// Returns the address at which another device can open the game, up to its `#`, or nothing.
fn page_prefix(model: &Model) -> String {
    let own =
        model.own_server.as_ref().filter(|own| own.has_page).map(|own| own.addresses[0].clone());
    let server = Servers::of_page().or(own).filter(|it| it.reach() != Reach::ThisComputer);
    server.map(|server| server.page() + "#").unwrap_or_default()
}

impl TransferScreen {
    pub fn new() -> Self {
        Self { shown: None, pasted: Field::new("", MAX_PASTED) }
    }

    /// Draws from the top of `area`, and returns where it ends.
    fn outward(&self, ui: &mut Ui<Message>, area: Rect, model: &Model) -> f32 {
        let Some((_, text, qr)) = &self.shown else { return area.y };
        let area = heading(ui, area, Text::TransferOut);
        let side = ui.by_shape(300.0, 230.0);
        let (square, beside) = match ui.canvas.is_upright() {
            true => (inset(area, (area.w - side) / 2.0, 0.0), below(area, side + 8.0)),
            false => (Rect { w: side, ..area }, after(area, side + 16.0)),
        };
        if let Some(qr) = qr {
            ui.canvas.qr(qr, Rect { h: side, ..square });
        }
        let end =
            beside.y + ui.canvas.paragraph(&ui.tr(Text::TransferTextAbout), beside, Style::SMALL);
        let label = if model.has_just_copied(text) { Text::RoomCopied } else { Text::TransferCopy };
        let copy = Rect { y: (end + 8.0).max(area.y + side - FINGER), h: FINGER, ..beside };
        ui.button(copy, Button::named("copy").label(label), Message::Copy(text.clone()));
        let export = Rect { y: copy.bottom() + 16.0, h: FINGER, ..area };
        ui.button(export, Button::new(Text::TransferExport), Message::Export);
        let about =
            if ui.is_browser() { Text::TransferFileAboutBrowser } else { Text::TransferFileAbout };
        let note = below(export, FINGER + 8.0);
        note.y + ui.canvas.paragraph(&ui.tr(about), note, Style::SMALL)
    }

    /// Draws from the top of `area`, and returns where it ends.
    fn inward(&self, ui: &mut Ui<Message>, area: Rect) -> f32 {
        let area = heading(ui, area, Text::TransferIn);
        let hint =
            &ui.tr(if ui.is_browser() { Text::TransferPaste } else { Text::TransferPasteOrPath });
        let has_text = !self.pasted.text().trim().is_empty();
        let input =
            TextInput { field: &self.pasted, hint, is_default: false, submit: Message::Import };
        ui.text_input("pasted", Rect { h: FINGER, ..area }, input, Message::Edit);
        let row = Rect { h: FINGER, ..below(area, FINGER + 10.0) };
        let places = Vec::from_iter(columns(row, if ui.is_browser() { 2 } else { 1 }));
        ui.button(places[0], Button::new(Text::TransferImport).enabled(has_text), Message::Import);
        if let Some(&place) = places.get(1) {
            ui.button(place, Button::new(Text::ReplaysOpen), Message::OpenFile);
        }
        let note = below(area, 2.0 * FINGER + 18.0);
        note.y + ui.canvas.paragraph(&ui.tr(Text::TransferInAbout), note, Style::SMALL)
    }
}

/// Draws a heading at the top of `area`, and returns the rest.
fn heading(ui: &mut Ui<Message>, area: Rect, label: Text) -> Rect {
    ui.canvas.text(&ui.tr(label), Rect { h: 30.0, ..area }, Style::BODY.bold());
    below(area, 36.0)
}
