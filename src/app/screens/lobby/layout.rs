//! Where the parts of the lobby are.

use macroquad::math::Rect;
use stackmates_sim::Seat;

use super::Invitation;
use super::actions::Action;
use crate::app::navigation::Page;
use crate::app::paint::Viewport;
use crate::app::ui::{FINGER, after, below, columns, foot, inset, rows};

const GAP: f32 = 6.0;
const SEAT_HEIGHT: f32 = 84.0;
const LEAST_CHAT: f32 = 108.0;

/// The top of a compact lobby.
#[derive(Clone, Copy)]
pub(super) struct CompactHeader {
    /// The button that opens the invitation's dialog.
    pub qr: Rect,
    /// The line that has the link, or says whom it will not work for.
    pub note: Rect,
}

#[derive(Clone, Copy)]
pub(super) enum Header {
    /// The link with its caption, and the card with the QR code.
    Wide {
        link: [Rect; 2],
        card: Rect,
    },
    Compact(CompactHeader),
}

/// The lobby's rectangles. Each pair is a caption and its value.
pub(super) struct Layout {
    pub offline_title: [Rect; 2],
    pub code: [Rect; 2],
    pub header: Header,
    pub copy: Rect,
    pub leave: Rect,
    /// The area in which the seats, the rules and the teams scroll.
    pub table: Rect,
    pub seats: Vec<Rect>,
    pub rules: Rect,
    pub teams: Rect,
    /// The buttons that fit. The others are behind [`Action::More`].
    pub actions: Vec<(Rect, Action)>,
    /// The row of the buttons that set the match up, whose number varies.
    pub action_row: Rect,
    pub waiting: Rect,
    pub ready: Rect,
    pub chat: Rect,
}

impl Layout {
    pub fn new(viewport: Viewport, invitation: Option<&Invitation>) -> Self {
        if viewport.is_compact() {
            Self::compact(viewport, invitation.is_some())
        } else {
            Self::wide(invitation)
        }
    }

    fn wide(invitation: Option<&Invitation>) -> Self {
        use Action::*;
        let left = |y, h| Rect::new(24.0, y, 852.0, h);
        let right = |y, h| Rect::new(892.0, y, 364.0, h);
        let heading = |x, w| [Rect::new(x, 16.0, w, 24.0), Rect::new(x, 40.0, w, 48.0)];
        let pages = [Page::Profile, Page::Settings, Page::Help].map(Open);
        let actions = columns(Rect { w: 546.0, ..left(648.0, 48.0) }, 3)
            .zip([Watch, Party, WarmUp])
            .chain([(after(left(462.0, 30.0), 682.0), Spectators)])
            .chain([(right(336.0, 44.0), Anywhere)])
            .chain(columns(right(100.0, 40.0), 3).zip(pages));
        Self {
            offline_title: heading(24.0, 620.0),
            code: heading(24.0, 268.0),
            header: Header::Wide { link: heading(312.0, 564.0), card: right(152.0, 172.0) },
            copy: Rect::new(892.0, 34.0, 204.0, 44.0),
            table: left(100.0, 498.0),
            leave: Rect::new(1108.0, 34.0, 148.0, 44.0),
            seats: rows(left(100.0, 172.0), 184.0)
                .take(2)
                .flat_map(|row| columns(row, 3))
                .collect(),
            rules: Rect { w: 672.0, ..left(460.0, 36.0) },
            teams: left(554.0, 44.0),
            actions: actions.collect(),
            action_row: left(498.0, 44.0),
            waiting: left(606.0, 34.0),
            ready: after(left(648.0, 48.0), 558.0),
            chat: match invitation.map(|invitation| invitation.anywhere) {
                None => right(152.0, 544.0),
                Some(None) => right(336.0, 360.0),
                Some(Some(_)) => right(392.0, 304.0),
            },
        }
    }

    /// Puts the table above the chat and the buttons, or sideways at their left.
    fn compact(viewport: Viewport, is_online: bool) -> Self {
        let (inside, is_upright) = (inset(viewport.stage(), 8.0, 6.0), viewport.is_upright());
        let bar = Rect { h: FINGER, ..inside };
        let leave = after(bar, bar.w - 76.0);
        let qr = Rect { x: leave.x - GAP - FINGER, w: FINGER, ..bar };
        let copy = Rect { x: qr.x - GAP - 108.0, w: 108.0, ..bar };
        let heading = |w| [Rect { w, h: 18.0, ..bar }, Rect { w, ..below(bar, 18.0) }];
        let (code, note) = match is_upright {
            true => (heading(copy.x - GAP - bar.x), Rect { y: bar.bottom() + 2.0, h: 22.0, ..bar }),
            false => (heading(124.0), Rect { w: copy.x - bar.x - 136.0, ..after(bar, 130.0) }),
        };
        let rest = below(inside, FINGER + if is_upright && is_online { 28.0 } else { 8.0 });
        let side = if is_upright { rest } else { after(rest, rest.w - (rest.w * 0.38).max(276.0)) };
        let width = if is_upright { rest.w } else { rest.w - side.w - 12.0 };
        let seat_rows = rows(Rect { w: width, h: SEAT_HEIGHT, ..rest }, SEAT_HEIGHT + GAP);
        let seats = Vec::from_iter(seat_rows.flat_map(|row| columns(row, 2)).take(Seat::COUNT));
        let teams = Rect { y: seats[Seat::COUNT - 1].bottom() + GAP, w: width, h: FINGER, ..rest };
        let rules = Rect { y: teams.bottom() + 2.0, h: 36.0, ..teams };
        let bottom = foot(side, 52.0);
        let waiting = Rect { y: bottom.y - 34.0, h: 34.0, ..side };
        let top = if is_upright {
            (rules.bottom() + 4.0).min(waiting.y - LEAST_CHAT - FINGER - GAP)
        } else {
            rest.y
        };
        let buttons = Rect { y: top, h: FINGER, ..side };
        let actions = vec![(Rect { w: bottom.w * 0.38, ..bottom }, Action::WarmUp)];
        Self {
            offline_title: heading(leave.x - GAP - bar.x),
            code,
            header: Header::Compact(CompactHeader { qr, note }),
            copy,
            leave,
            table: Rect {
                w: width,
                h: if is_upright { top - 4.0 - rest.y } else { rest.h },
                ..rest
            },
            seats,
            rules,
            teams,
            actions,
            action_row: buttons,
            chat: Rect { y: buttons.bottom() + GAP, h: waiting.y - buttons.bottom() - GAP, ..side },
            waiting,
            ready: after(bottom, bottom.w * 0.38 + 8.0),
        }
    }
}
