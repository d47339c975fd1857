//! Unpacks the browser game. Over plain http a browser accepts only gzip, which is a third larger
//! than LZMA, and even Brotli is larger.

use std::io::Read;

use lzma_rust2::LzmaReader;
use wasm_bindgen::prelude::wasm_bindgen;

/// Returns the module that `cargo web` has split and packed, or nothing if the file is damaged.
#[wasm_bindgen]
pub fn unpack(packed: &[u8]) -> Option<Vec<u8>> {
    let mut parts = Vec::new();
    LzmaReader::new_mem_limit(packed, u32::MAX, None).ok()?.read_to_end(&mut parts).ok()?;
    stackmates_split::join(&parts)
}
