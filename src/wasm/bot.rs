//! The exports of the bot module. Messages cross as JSON text.

use wasm_bindgen::prelude::*;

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
