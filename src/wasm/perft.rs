use wasm_bindgen::prelude::*;

use crate::analysis::board::Board;
use crate::options::read_queue;

/// Counts the ways to place these pieces in turn on an empty board. Each piece takes about 25 times longer.
#[wasm_bindgen]
pub fn perft(queue: &str) -> Result<f64, JsValue> {
    Ok(crate::analysis::perft::perft(&Board::EMPTY, &read_queue(queue)?) as f64)
}
