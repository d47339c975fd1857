//! Converts between a fumen's pages and the simulation's boards.

use std::rc::Rc;

use stackmates_fumen::{EncodeError, Page, Quiz, WIDTH};
use stackmates_sim::{Board, Cell, Piece, PieceKind};

/// One page of a fumen that has been opened.
#[derive(Clone)]
pub struct OpenPage {
    pub pages: Rc<[Page]>,
    pub index: usize,
}

impl OpenPage {
    pub fn page(&self) -> &Page {
        &self.pages[self.index]
    }

    /// Returns the page `step` places on, if there is one.
    pub fn turned(&self, step: isize) -> Option<Self> {
        let index = self.index.checked_add_signed(step).filter(|&it| it < self.pages.len())?;
        Some(Self { index, ..self.clone() })
    }

    /// Returns this page, or else the first after it that places a piece on the same board. A title
    /// page has none.
    pub fn at_its_piece(&self) -> Self {
        let mut same =
            self.pages[self.index..].iter().take_while(|it| it.board == self.page().board);
        let skipped = same.position(|it| it.piece.is_some() && it.flags.lock);
        Self { index: self.index + skipped.unwrap_or(0), ..self.clone() }
    }

    /// Returns the cells, bottom row first, without the rows that are full.
    pub fn cells(&self) -> Vec<Cell> {
        let rows = self.page().board.iter().filter(|row| !row.iter().all(|it| it.is_filled()));
        let cells = rows.flatten().map(|cell| match *cell {
            stackmates_fumen::Cell::Empty => Cell::EMPTY,
            stackmates_fumen::Cell::Piece(kind) => Cell::of(kind),
            stackmates_fumen::Cell::Grey => Cell::GARBAGE,
        });
        cells.collect()
    }

    /// Returns the page's quiz, or else the pieces that it and the later pages place.
    pub fn pieces(&self) -> Quiz {
        self.page().comment.quiz().unwrap_or_else(|| {
            let placed = self.pages[self.index..].iter().filter(|page| page.flags.lock);
            let queue = placed.filter_map(|page| Some(page.piece?.shape.kind));
            Quiz { hold: None, queue: queue.collect() }
        })
    }

    /// Returns whether `board` has the same cells filled as this page.
    pub fn is_shown_by(&self, board: &Board) -> bool {
        let (cells, stack) = (self.cells(), board.stack());
        let is_same = |(at, cell): (usize, &Cell)| {
            stack.get(at % WIDTH, at / WIDTH).is_filled() == cell.is_filled()
        };
        stack.height() * WIDTH <= cells.len() && cells.iter().enumerate().all(is_same)
    }

    /// Returns the piece that the page shows, as long as the stack is still the page's.
    pub fn piece_on(&self, board: &Board) -> Option<Piece> {
        self.page().piece.or(self.at_its_piece().page().piece).filter(|_| self.is_shown_by(board))
    }
}

/// Returns a fumen of `board`, whose quiz has the hold, the falling piece and then `coming`.
pub fn fumen_of(
    board: &Board,
    coming: &mut dyn Iterator<Item = PieceKind>,
) -> Result<String, EncodeError> {
    let stack = board.stack();
    let cell = |x, y| match stack.get(x, y) {
        Cell::EMPTY => stackmates_fumen::Cell::Empty,
        cell => cell.kind().map_or(stackmates_fumen::Cell::Grey, stackmates_fumen::Cell::Piece),
    };
    // Even an empty stack gives a row, so that a board of another width is refused.
    let rows =
        (0..stack.height().max(1)).map(|y| Vec::from_iter((0..stack.width()).map(|x| cell(x, y))));
    let falling = board.piece().map(|piece| piece.shape.kind);
    let queue = falling.into_iter().chain(coming).take(stackmates_fumen::MAX_QUEUE).collect();
    let quiz = Quiz { hold: board.held().map(|shape| shape.kind), queue };
    stackmates_fumen::encode(&Vec::from_iter(rows), None, Some(&quiz))
}
