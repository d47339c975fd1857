//! Says which stream each byte of a function belongs to. Splitting and joining share this walk, so
//! they cannot disagree.
//!
//! It knows the instructions that `cargo web` allows. Their encoding is in
//! <https://webassembly.github.io/spec/core/binary/instructions.html>.

/// A kind of byte. The kinds are those that made the game's module smallest.
#[derive(Clone, Copy)]
pub enum Stream {
    /// The opcodes, with the operands that compress best beside them, such as a call's function.
    Instructions,
    Declarations,
    Labels,
    LocalsRead,
    LocalsWritten,
    LoadOffsets,
    StoreOffsets,
    Integers,
    Floats,
}

impl Stream {
    pub const COUNT: usize = Self::Floats as usize + 1;
}

/// Calls `next` for each byte of one function, with the byte's stream. `next` returns the byte.
pub fn walk_function(next: impl FnMut(Stream) -> Option<u8>) -> Option<()> {
    let mut walk = Walk { next, open_blocks: 1 };
    for _ in 0..walk.number(Stream::Declarations)? {
        // A count of locals, and their type.
        walk.numbers(Stream::Declarations, 2)?;
    }
    while walk.open_blocks > 0 {
        walk.instruction()?;
    }
    Some(())
}

/// Reads an unsigned LEB128 number. A signed one has the same length, so this also skips those.
pub fn number(mut next: impl FnMut() -> Option<u8>) -> Option<usize> {
    let mut number = 0;
    for shift in (0..u64::BITS).step_by(7) {
        let byte = next()?;
        number |= usize::from(byte & 0x7f).unbounded_shl(shift);
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}

struct Walk<F> {
    next: F,
    /// The function itself counts as one.
    open_blocks: usize,
}

impl<F: FnMut(Stream) -> Option<u8>> Walk<F> {
    fn instruction(&mut self) -> Option<()> {
        use Stream::*;
        match (self.next)(Instructions)? {
            // block, loop, if
            0x02..=0x04 => {
                self.open_blocks += 1;
                self.numbers(Instructions, 1)
            }
            // end
            0x0b => {
                self.open_blocks -= 1;
                Some(())
            }
            // br, br_if
            0x0c | 0x0d => self.numbers(Labels, 1),
            // br_table, whose count leaves out the default label
            0x0e => {
                let count = self.number(Labels)?;
                self.numbers(Labels, count.checked_add(1)?)
            }
            // call, global.get, global.set, memory.size, memory.grow, i64.const
            0x10 | 0x23 | 0x24 | 0x3f | 0x40 | 0x42 => self.numbers(Instructions, 1),
            // call_indirect
            0x11 => self.numbers(Instructions, 2),
            // local.get
            0x20 => self.numbers(LocalsRead, 1),
            // local.set, local.tee
            0x21 | 0x22 => self.numbers(LocalsWritten, 1),
            0x28..=0x35 => self.memory_access(LoadOffsets),
            0x36..=0x3e => self.memory_access(StoreOffsets),
            // i32.const, f32.const, f64.const
            0x41 => self.numbers(Integers, 1),
            0x43 => self.bytes(Floats, size_of::<f32>()),
            0x44 => self.bytes(Floats, size_of::<f64>()),
            0xfc => match self.number(Instructions)? {
                // memory.init, memory.copy, table.init, table.copy
                8 | 10 | 12 | 14 => self.numbers(Instructions, 2),
                // data.drop, memory.fill, elem.drop
                9 | 11 | 13 => self.numbers(Instructions, 1),
                _ => Some(()),
            },
            _ => Some(()),
        }
    }

    /// The alignment comes first, and nearly always follows from the opcode.
    fn memory_access(&mut self, offsets: Stream) -> Option<()> {
        self.numbers(Stream::Instructions, 1)?;
        self.numbers(offsets, 1)
    }

    fn number(&mut self, stream: Stream) -> Option<usize> {
        number(|| (self.next)(stream))
    }

    fn numbers(&mut self, stream: Stream, count: usize) -> Option<()> {
        (0..count).try_for_each(|_| self.number(stream).map(drop))
    }

    fn bytes(&mut self, stream: Stream, count: usize) -> Option<()> {
        (0..count).try_for_each(|_| (self.next)(stream).map(drop))
    }
}
