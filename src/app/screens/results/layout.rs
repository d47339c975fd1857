//! Where the parts of the results are.

use macroquad::math::Rect;

use crate::app::paint::Viewport;
use crate::app::ui::{FINGER, after, below, columns, foot, inset, rows};

/// Where the parts of a table's row are, from the row's corner.
pub(super) struct TableForm {
    pub row_height: f32,
    pub has_team_rows: bool,
    pub name: Rect,
    /// The place of the numbers, which share it in equal columns.
    pub numbers: Option<Rect>,
    /// The place of the players whom this one has knocked out.
    pub knock_outs: Option<Rect>,
    /// The text size of the headings. Numbers and names are a little larger.
    pub heading_size: f32,
    /// The place of the items used. Those received are under it.
    pub items: Option<Rect>,
}

pub(super) const WHOLE_TABLE: TableForm = TableForm {
    row_height: 46.0,
    has_team_rows: true,
    name: Rect::new(68.0, 0.0, 226.0, 44.0),
    numbers: Some(Rect::new(290.0, 1.0, 410.0, 24.0)),
    knock_outs: Some(Rect::new(310.0, 24.0, 390.0, 19.0)),
    heading_size: 16.0,
    items: Some(Rect::new(716.0, 1.0, 492.0, 21.0)),
};
/// The numbers of a narrow table, under each name.
pub(super) fn numbers_table(width: f32, has_knock_outs: bool) -> TableForm {
    TableForm {
        row_height: if has_knock_outs { 68.0 } else { 48.0 },
        has_team_rows: true,
        name: Rect::new(64.0, 1.0, width - 96.0, 24.0),
        numbers: Some(Rect::new(40.0, 23.0, width - 68.0, 22.0)),
        knock_outs: has_knock_outs.then(|| Rect::new(64.0, 45.0, width - 92.0, 19.0)),
        heading_size: 13.0,
        items: None,
    }
}

/// The items of a narrow table, under each name.
pub(super) fn items_table(width: f32) -> TableForm {
    TableForm {
        row_height: 96.0,
        has_team_rows: false,
        name: Rect::new(64.0, 1.0, width - 96.0, 20.0),
        numbers: None,
        knock_outs: None,
        heading_size: 13.0,
        items: Some(Rect::new(64.0, 21.0, width - 92.0, 36.0)),
    }
}

pub(super) struct Layout {
    pub headline: Rect,
    pub subtitle: Rect,
    /// On a compact stage, these switch between the table and the plots.
    pub tabs: Rect,
    /// The table's area at its tallest.
    pub table: Rect,
    pub plots: [Rect; 2],
    pub chat: Rect,
    pub waiting: Rect,
    pub rematch: Rect,
    pub watch: Rect,
    pub download: Rect,
    pub to_room: Rect,
}

impl Layout {
    /// Returns the layout of a wide window. A short table leaves more room for the plots and the
    /// chat.
    pub fn wide(table_height: f32) -> Self {
        let row = |y, h| Rect::new(24.0, y, 1232.0, h);
        let part = |x, w| Rect::new(x, 100.0 + table_height, w, 604.0 - table_height);
        let side = |y, h| after(row(y, h), 908.0);
        let ways_out: Vec<_> = columns(side(658.0, 46.0), 2).collect();
        Self {
            headline: row(8.0, 52.0),
            subtitle: row(60.0, 26.0),
            tabs: Rect::default(),
            table: row(92.0, 452.0),
            plots: [part(336.0, 286.0), part(634.0, 286.0)],
            chat: part(24.0, 300.0),
            waiting: side(556.0, 32.0),
            rematch: side(594.0, 52.0),
            watch: ways_out[0],
            download: after(row(24.0, FINGER), 1076.0),
            to_room: ways_out[1],
        }
    }

    /// Puts the figures above the chat and the buttons, or sideways at their left.
    pub fn compact(viewport: Viewport, has_download: bool) -> Self {
        let (inside, is_upright) = (inset(viewport.stage(), 8.0, 6.0), viewport.is_upright());
        let side = match is_upright {
            true => foot(inside, (inside.h * 0.3).max(250.0)),
            false => after(inside, inside.w - (inside.w * 0.38).max(284.0)),
        };
        let main = match is_upright {
            true => Rect { h: inside.h - side.h - 8.0, ..inside },
            false => Rect { w: inside.w - side.w - 12.0, ..inside },
        };
        let row = |y, h| Rect { y: main.y + y, h, ..main };
        let table = below(main, 74.0 + FINGER + 8.0);
        let plots = Vec::from_iter(rows(Rect { h: 160.0, ..table }, 168.0).take(2));
        let buttons = Vec::from_iter(columns(foot(side, FINGER), 2 + usize::from(has_download)));
        let rematch = Rect { y: buttons[0].y - 58.0, h: 52.0, ..side };
        let waiting = Rect { y: rematch.y - 34.0, h: 34.0, ..side };
        Self {
            headline: row(0.0, 36.0),
            subtitle: row(36.0, 36.0),
            tabs: row(74.0, FINGER),
            table,
            plots: [plots[0], plots[1]],
            chat: Rect { h: waiting.y - side.y, ..side },
            waiting,
            rematch,
            watch: buttons[0],
            download: buttons[1],
            to_room: buttons[buttons.len() - 1],
        }
    }
}
