//! Undo and redo.

use std::collections::VecDeque;

/// The states that can be returned to, around the present one.
pub struct History<T> {
    past: VecDeque<T>,
    pub present: T,
    future: Vec<T>,
    most_undos: usize,
}

impl<T> History<T> {
    pub fn new(present: T, most_undos: usize) -> Self {
        Self { past: VecDeque::new(), present, future: Vec::new(), most_undos }
    }

    /// Makes `next` the present, and forgets what was undone.
    pub fn push(&mut self, next: T) {
        if self.past.len() == self.most_undos {
            self.past.pop_front();
        }
        self.past.push_back(std::mem::replace(&mut self.present, next));
        self.future.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop_back() {
            self.future.push(std::mem::replace(&mut self.present, earlier));
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push_back(std::mem::replace(&mut self.present, later));
        }
    }
}
