//! The exports of the bot module. Messages cross as JSON text.

use wasm_bindgen::prelude::*;

use crate::bot::pace::Pace;
use crate::bot::protocol;

#[wasm_bindgen]
pub struct Bot(protocol::Bot);

#[wasm_bindgen]
impl Bot {
    #[wasm_bindgen(constructor)]
    pub fn launch() -> Bot {
        Bot(protocol::Bot::new())
    }

    pub fn info() -> String {
        protocol::Bot::info()
    }

    pub fn receive(&mut self, json: &str) -> Option<String> {
        self.0.receive(json)
    }

    /// Returns false when there is nothing more to think about.
    pub fn think(&mut self, expansions: u32) -> bool {
        self.0.think(expansions)
    }
}

/// How long a level thinks about each piece.
#[wasm_bindgen(js_name = thoughtMs)]
pub fn thought_ms(level: usize) -> f64 {
    Pace::of(level).thought()
}

/// When to press each key of `path`, parted by spaces, and then the hard drop. Times are since the spawn.
#[wasm_bindgen]
pub fn schedule(level: usize, path: &str, now: f64) -> Vec<f64> {
    Pace::of(level).schedule(&Vec::from_iter(path.split_whitespace()), now)
}
