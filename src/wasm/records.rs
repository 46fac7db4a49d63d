use js_sys::Float64Array;
use wasm_bindgen::prelude::*;

use super::Game;
use super::options::read_options;
use super::storage::LocalStorage;
use crate::options::Options;
use crate::records;

#[wasm_bindgen]
pub struct Records(records::Records<LocalStorage>);

#[wasm_bindgen]
impl Records {
    #[wasm_bindgen(constructor)]
    pub fn open() -> Records {
        Records(records::Records::open(LocalStorage))
    }

    /// 0 for none, else the number of a [`records::Problem`].
    pub fn problem(&self) -> u8 {
        self.0.problem().map_or(0, |problem| problem as u8)
    }

    #[wasm_bindgen(js_name = takeDroppedReplays)]
    pub fn take_dropped_replays(&mut self) -> bool {
        self.0.take_dropped_replays()
    }

    /// The best result's score, time, lines, pieces and date.
    pub fn best(&mut self, options: &JsValue) -> Result<Option<Float64Array>, JsValue> {
        Ok(self.best_numbers(&read_options(options)?))
    }

    /// The same, under a game's options.
    #[wasm_bindgen(js_name = bestFor)]
    pub fn best_for(&mut self, game: &Game) -> Option<Float64Array> {
        self.best_numbers(game.session.options())
    }

    /// Empty if there is none.
    #[wasm_bindgen(js_name = bestReplay)]
    pub fn best_replay(&mut self, options: &JsValue) -> Result<String, JsValue> {
        Ok(self.0.best_replay(&read_options(options)?))
    }

    /// The save, a space, and the replays.
    pub fn snapshot(&mut self) -> String {
        self.0.book().write().unwrap_or_default() + " " + &self.0.replays()
    }

    /// The number of a [`records::Verdict`].
    pub fn submit(&mut self, game: &Game, date: f64) -> u8 {
        self.0.submit(&game.session, date as u64) as u8
    }

    fn best_numbers(&mut self, options: &Options) -> Option<Float64Array> {
        let best = self.0.best(options)?;
        Some(Float64Array::from(
            &[best.score as f64, best.time as f64, best.lines as f64, best.pieces as f64, best.date as f64][..],
        ))
    }
}

#[cfg_attr(feature = "online", wasm_bindgen)]
impl Records {
    /// Takes in another module's [`Self::snapshot`], for what its store would not take.
    pub fn adopt(&mut self, snapshot: &str) {
        let (save, replays) = snapshot.split_once(' ').unwrap_or_default();
        self.0.merge(&records::Book::read(save).unwrap_or_default(), replays);
    }
}
