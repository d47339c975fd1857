//! Rearranges a WebAssembly module so that it compresses better, and puts it back together.
//!
//! Code repeats the same instructions with other operands, and each operand that differs ends the
//! compressor's match. So [`split`] gives the opcodes and each kind of operand a stream of their
//! own. It leaves out the sizes of the functions, which [`join`] works out again.
//!
//! The result is the streams one after another, each with its length in front.

mod code;
#[cfg(test)]
mod tests;

use crate::code::{Stream, number, walk_function};

/// The magic number and the version.
const PREAMBLE_BYTES: usize = 8;
const CODE_SECTION: u8 = 10;

/// Returns nothing if the module has no code, or if [`join`] would not restore it byte for byte.
pub fn split(module: &[u8]) -> Option<Vec<u8>> {
    let mut rest = module.get(PREAMBLE_BYTES..)?;
    while *rest.split_off_first()? != CODE_SECTION {
        take_sized(&mut rest)?;
    }
    let before = &module[..module.len() - rest.len()];
    let mut code = take_sized(&mut rest)?;

    let mut streams: [Vec<u8>; Stream::COUNT] = Default::default();
    let function_count = take_number(&mut code)?;
    for _ in 0..function_count {
        let mut body = take_sized(&mut code)?;
        walk_function(|stream| {
            let byte = *body.split_off_first()?;
            streams[stream as usize].push(byte);
            Some(byte)
        })?;
    }

    let mut parts = Vec::new();
    put_sized(&mut parts, before);
    put_number(&mut parts, function_count);
    for stream in &streams {
        put_sized(&mut parts, stream);
    }
    parts.extend_from_slice(rest);
    (join(&parts)? == module).then_some(parts)
}

/// Returns the module that [`split`] was given, or nothing if a stream ends too soon.
pub fn join(mut parts: &[u8]) -> Option<Vec<u8>> {
    let mut module = take_sized(&mut parts)?.to_vec();
    let function_count = take_number(&mut parts)?;
    let mut streams: [&[u8]; Stream::COUNT] = Default::default();
    for stream in &mut streams {
        *stream = take_sized(&mut parts)?;
    }

    let (mut code, mut body) = (Vec::new(), Vec::new());
    put_number(&mut code, function_count);
    for _ in 0..function_count {
        body.clear();
        walk_function(|stream| {
            let byte = *streams[stream as usize].split_off_first()?;
            body.push(byte);
            Some(byte)
        })?;
        put_sized(&mut code, &body);
    }
    put_sized(&mut module, &code);
    module.extend_from_slice(parts);
    Some(module)
}

fn take_number(bytes: &mut &[u8]) -> Option<usize> {
    number(|| bytes.split_off_first().copied())
}

fn take_sized<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = take_number(bytes)?;
    bytes.split_off(..length)
}

fn put_number(bytes: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn put_sized(bytes: &mut Vec<u8>, contents: &[u8]) {
    put_number(bytes, contents.len());
    bytes.extend_from_slice(contents);
}
