//! The exports of the records module, which lists the play module's records and imports into their store.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::storage::LocalStorage;
use super::values::object;
use crate::records::archive::{self, Refusal};
use crate::records::{Book, Records, Shelf};

/// Every result, by key and best first.
#[wasm_bindgen(js_name = listResults)]
pub fn list_results(save: &str, replays: &str) -> Array {
    let (book, shelf) = (Book::read(save).unwrap_or_default(), Shelf::read(replays));
    let number = |value: u64| JsValue::from(value as f64);
    let rows = archive::ranked(&book).filter_map(|(entry, place)| {
        let [_, _, length, level, lock_delay] = entry.key.0;
        let rules = entry.key.mode()?.rules();
        let set = entry.key.rules()?;
        let (least, most) = set.book().start_levels;
        let is_usual_delay = lock_delay == 0 || lock_delay == u64::from(rules.lock_delay.unwrap_or(0));
        Some(object(&[
            ("mode", rules.name.into()),
            ("rules", set.name().into()),
            ("day", entry.key.day().map_or(JsValue::NULL, number)),
            (
                "length",
                rules.length.filter(|_| !set.book().is_framed).map_or(JsValue::NULL, |_| number(length)),
            ),
            ("level", if rules.has_levels && least < most { number(level) } else { JsValue::NULL }),
            ("lockDelay", if is_usual_delay { JsValue::NULL } else { number(lock_delay) }),
            ("measure", entry.key.measure().name().into()),
            ("place", place.map_or(JsValue::NULL, JsValue::from)),
            ("score", number(entry.score)),
            ("time", number(entry.time)),
            ("lines", number(entry.lines)),
            ("pieces", number(entry.pieces)),
            ("date", number(entry.date)),
            ("replay", place.and_then(|_| shelf.find(entry.replay)).map_or(JsValue::NULL, JsValue::from)),
        ]))
    });
    rows.collect()
}

/// Games, time, lines and pieces.
#[wasm_bindgen(js_name = totalsOf)]
pub fn totals_of(save: &str) -> Vec<f64> {
    Book::read(save).unwrap_or_default().totals().map(|total| total as f64).into()
}

/// Counts the results that an import would add, or throws the name of a [`Refusal`].
#[wasm_bindgen(js_name = checkRecords)]
pub fn check_records(save: &str, replays: &str) -> Result<usize, JsValue> {
    Ok(archive::check(&mut Records::open(LocalStorage), save, replays).map_err(name_of)?.1)
}

/// Says whether replays had to go to make room, or throws the name of a [`Refusal`].
#[wasm_bindgen(js_name = importRecords)]
pub fn import_records(save: &str, replays: &str) -> Result<bool, JsValue> {
    let mut records = Records::open(LocalStorage);
    archive::import(&mut records, save, replays).map_err(name_of)?;
    Ok(records.take_dropped_replays())
}

fn name_of(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Damaged => "damaged",
        Refusal::CutOff => "cutOff",
        Refusal::Newer => "newer",
        Refusal::TooLarge => "tooMany",
        Refusal::Unsaved => "unsaved",
    }
}
