//! Unpacks the browser game. Over plain http a browser accepts only gzip, which is a third larger
//! than LZMA, and even Brotli is larger.

use std::io::Read;

use lzma_rust2::LzmaReader;
use wasm_bindgen::prelude::wasm_bindgen;

/// Returns the contents of a `.lzma` file, or nothing if it is damaged.
#[wasm_bindgen]
pub fn unpack(packed: &[u8]) -> Option<Vec<u8>> {
    let mut contents = Vec::new();
    LzmaReader::new_mem_limit(packed, u32::MAX, None).ok()?.read_to_end(&mut contents).ok()?;
    Some(contents)
}
