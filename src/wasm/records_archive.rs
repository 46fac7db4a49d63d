//! The exports of the records module, which lists the play module's records and imports into their store.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::storage::LocalStorage;
use crate::records::archive::{self, Refusal};
use crate::records::{Book, Measure, Records, Shelf};

/// Every result, by key and best first.
#[wasm_bindgen(js_name = listResults)]
pub fn list_results(save: &str, replays: &str) -> Array {
    let (book, shelf) = (Book::read(save).unwrap_or_default(), Shelf::read(replays));
    let number = |value: u64| JsValue::from(value as f64);
    let rows = archive::ranked(&book).filter_map(|(entry, place)| {
        let [_, _, length, level, lock_delay] = entry.key.0;
        let rules = entry.key.mode()?.rules();
        let is_usual_delay = lock_delay == u64::from(rules.lock_delay.unwrap_or(0));
        let measure = match entry.key.measure() {
            Measure::Score => "score",
            Measure::Time => "time",
            Measure::Lines => "lines",
        };
        let row = Object::new();
        for (name, value) in [
            ("mode", rules.name.into()),
            ("day", entry.key.day().map_or(JsValue::NULL, number)),
            ("length", rules.length.map_or(JsValue::NULL, |_| number(length))),
            ("level", if rules.has_levels { number(level) } else { JsValue::NULL }),
            ("lockDelay", if is_usual_delay { JsValue::NULL } else { number(lock_delay) }),
            ("measure", measure.into()),
            ("place", place.map_or(JsValue::NULL, JsValue::from)),
            ("score", number(entry.score)),
            ("time", number(entry.time)),
            ("lines", number(entry.lines)),
            ("pieces", number(entry.pieces)),
            ("date", number(entry.date)),
            ("replay", place.and_then(|_| shelf.find(entry.replay)).map_or(JsValue::NULL, JsValue::from)),
        ] {
            // Setting a property of a new plain object can't fail.
            let _ = Reflect::set(&row, &name.into(), &value);
        }
        Some(row)
    });
    rows.collect()
}

/// Games, time, lines and pieces.
#[wasm_bindgen(js_name = totalsOf)]
pub fn totals_of(save: &str) -> Vec<f64> {
    Book::read(save).unwrap_or_default().totals().map(|total| total as f64).into()
}

/// Counts the new results, or throws the name of a [`Refusal`].
#[wasm_bindgen(js_name = importRecords)]
pub fn import_records(save: &str, replays: &str) -> Result<usize, JsValue> {
    archive::import(&mut Records::open(LocalStorage), save, replays).map_err(|refusal| {
        JsValue::from(match refusal {
            Refusal::Damaged => "damaged",
            Refusal::CutOff => "cutOff",
            Refusal::Newer => "newer",
            Refusal::TooLarge => "tooMany",
            Refusal::Unsaved => "unsaved",
        })
    })
}
