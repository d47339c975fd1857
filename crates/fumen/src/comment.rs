//! A page's comment, and how the quiz in it advances from page to page.
//!
//! A quiz is written `#Q=[hold](now)queue`. It may be followed by `;` and the comment, or the next
//! quiz, that takes its place when its pieces are used up.

use std::fmt;
use std::sync::Arc;

use stackmates_sim::PieceKind;

/// The pieces that a page gives the player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Quiz {
    /// The piece in hold.
    pub hold: Option<PieceKind>,
    /// The pieces to play, starting with the current one.
    pub queue: Vec<PieceKind>,
}

/// A page's comment. Its text, which `Display` gives, may hold any character, including controls.
#[derive(Clone, Default)]
pub struct Comment {
    /// The start of a running quiz, which comes before the text.
    hand: Option<Hand>,
    /// Pages share this, so that a long comment is not copied for each of thousands of them.
    text: Arc<str>,
    /// The number of bytes of `text` that the quiz has used up.
    used: usize,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Hand {
    hold: Option<PieceKind>,
    now: Option<PieceKind>,
}

impl Comment {
    /// Returns the hold and the queue, if the comment is a quiz that has pieces left.
    pub fn quiz(&self) -> Option<Quiz> {
        let mut comment = if self.hand.is_some() { self.clone() } else { self.started() };
        comment.leave_finished_quiz();
        let Hand { hold, now } = comment.hand?;
        let queue = now.into_iter().chain(comment.rest().chars().map_while(kind)).collect();
        Some(Quiz { hold, queue }).filter(|quiz| *quiz != Quiz::default())
    }

    /// Returns the comment as its author wrote it.
    pub(crate) fn new(text: &str) -> Self {
        Self { hand: None, text: text.into(), used: 0 }
    }

    pub(crate) fn of(quiz: &Quiz) -> Self {
        let hand = Hand { hold: quiz.hold, now: quiz.queue.first().copied() };
        let later: String = quiz.queue.iter().skip(1).map(|&kind| letter(kind)).collect();
        Self { hand: Some(hand), ..Self::new(&later) }
    }

    /// Returns the comment in the form that later pages inherit, in which a quiz has no whitespace.
    pub(crate) fn started(&self) -> Self {
        if self.rest().starts_with("#Q=") {
            let mut quiz = Self::new(&self.rest().replace(char::is_whitespace, ""));
            quiz.read_hand();
            if quiz.hand.is_some() {
                return quiz;
            }
        }
        self.clone()
    }

    /// Returns the comment as a page inherits it: with a current piece, or without its spent quiz.
    pub(crate) fn settled(&self) -> Self {
        let mut comment = self.clone();
        comment.leave_finished_quiz();
        if let Some(Hand { hold, now: None }) = comment.hand {
            let now = hold.or_else(|| comment.deal());
            comment.hand = Some(Hand { hold: None, now });
            comment.leave_finished_quiz();
            if now.is_none() && comment.rest().is_empty() {
                comment.hand.take_if(|hand| *hand == Hand::default());
            }
        }
        comment
    }

    /// Returns the comment after a lock. A piece that the quiz does not offer takes nothing from it.
    pub(crate) fn after_lock(&self, piece: Option<PieceKind>) -> Self {
        piece.and_then(|piece| self.without(piece)).unwrap_or_else(|| self.settled())
    }

    fn without(&self, piece: PieceKind) -> Option<Self> {
        let mut comment = self.clone();
        comment.leave_finished_quiz();
        let Hand { hold, now } = comment.hand?;
        let hold = if now == Some(piece) {
            hold
        } else if hold == Some(piece) {
            now
        } else if (hold.is_none() || now.is_none()) && comment.deal() == Some(piece) {
            hold.or(now)
        } else {
            return None;
        };
        comment.hand = Some(Hand { hold, now: comment.deal() });
        Some(comment)
    }

    fn deal(&mut self) -> Option<PieceKind> {
        let next = self.rest().chars().next().and_then(kind)?;
        self.used += 1;
        Some(next)
    }

    fn leave_finished_quiz(&mut self) {
        if self.hand == Some(Hand::default()) && self.rest().starts_with(';') {
            self.used += 1;
            self.read_hand();
        }
    }

    /// Takes the hand from the start of the text, or leaves a plain comment if none is there.
    fn read_hand(&mut self) {
        let read = self.rest().strip_prefix("#Q=").and_then(|rest| {
            let (hold, rest) = slot(rest, '[', ']')?;
            let (now, rest) = slot(rest, '(', ')')?;
            Some((Hand { hold, now }, self.text.len() - rest.len()))
        });
        (self.hand, self.used) = read.map_or((None, self.used), |(hand, used)| (Some(hand), used));
    }

    fn rest(&self) -> &str {
        &self.text[self.used..]
    }
}

impl fmt::Display for Comment {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Hand { hold, now }) = self.hand {
            let [hold, now] = [hold, now].map(|slot| String::from_iter(slot.map(letter)));
            write!(out, "#Q=[{hold}]({now})")?;
        }
        out.write_str(self.rest())
    }
}

impl fmt::Debug for Comment {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.to_string(), out)
    }
}

/// Reads brackets with at most one piece between them, and returns that and the text after them.
fn slot(text: &str, open: char, close: char) -> Option<(Option<PieceKind>, &str)> {
    let inside = text.strip_prefix(open)?;
    let piece = inside.chars().next().and_then(kind);
    Some((piece, inside[usize::from(piece.is_some())..].strip_prefix(close)?))
}

fn letter(kind: PieceKind) -> char {
    b"IOTJLSZ"[kind as usize].into()
}

fn kind(character: char) -> Option<PieceKind> {
    PieceKind::ALL.into_iter().find(|&kind| letter(kind) == character.to_ascii_uppercase())
}
