//! The exports of the bot module. Messages cross as JSON text.

use wasm_bindgen::prelude::*;

use super::values::object;
use crate::bot::pace::{self, Pace};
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

/// The level, its pieces a second, and how long it thinks about each: on a rung, or else as chosen.
#[wasm_bindgen]
pub fn strength(rung: Option<u32>, level: usize, speed: Option<f64>) -> JsValue {
    let (level, pace) = rung.map_or((level, speed.map_or(Pace::of(level), Pace::at)), pace::on_rung);
    object(&[
        ("level", level.into()),
        ("speed", pace.pieces_a_second().into()),
        ("thought", pace.thought().into()),
    ])
}

#[wasm_bindgen(js_name = nextRung)]
pub fn next_rung(rung: u32, streak: i32) -> u32 {
    pace::next_rung(rung, streak)
}

/// When to press each key of `path`, parted by spaces, and then the hard drop. Times are since the spawn.
#[wasm_bindgen]
pub fn schedule(speed: f64, path: &str, now: f64) -> Vec<f64> {
    Pace::at(speed).schedule(&Vec::from_iter(path.split_whitespace()), now)
}
