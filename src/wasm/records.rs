use js_sys::Float64Array;
use wasm_bindgen::prelude::*;

use super::Game;
use super::options::read_options;
use crate::records::{self, Key};

#[wasm_bindgen]
#[derive(Default)]
pub struct Book(records::Book);

#[wasm_bindgen]
impl Book {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Book {
        Book::default()
    }

    /// Takes in a save, of this profile or another. False if it cannot be read.
    pub fn merge(&mut self, save: &str, is_own: bool) -> bool {
        let merge = if is_own { records::Book::catch_up } else { records::Book::merge };
        records::Book::read(save).map(|book| merge(&mut self.0, &book)).is_some()
    }

    pub fn save(&self) -> Option<String> {
        self.0.write()
    }

    /// The five numbers of the options' key, then each result's score, time, lines, pieces and date, best first.
    pub fn list(&self, options: &JsValue) -> Result<Float64Array, JsValue> {
        let key = Key::of(&read_options(options)?);
        let mut numbers = Vec::new();
        let mut put = |five: &[u64]| five.iter().for_each(|&number| numbers.push(number as f64));
        put(&key.0);
        self.0.entries(key).for_each(|entry| put(&entry.numbers()[5..]));
        Ok(numbers[..].into())
    }

    /// The number of a [`records::Verdict`].
    pub fn submit(&mut self, game: &Game, date: f64) -> u8 {
        self.0.submit(&game.session, date as u64) as u8
    }
}
