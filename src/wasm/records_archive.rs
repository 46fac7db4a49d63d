//! The exports of the records module, which lays out a book for the screen.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::values::object;
use crate::codec::Bits;
use crate::records::{Book, Entry};

/// Every result, by key and best first. `more` adds results to the save's, as ten numbers each.
#[wasm_bindgen(js_name = listResults)]
pub fn list_results(save: &str, more: &[f64]) -> Array {
    let mut book = Book::read(save).unwrap_or_default();
    for numbers in more.as_chunks().0 {
        book.add(Entry::from_numbers(numbers.map(|number| number as u64)));
    }
    let number = |value: u64| JsValue::from(value as f64);
    let rows = book.ranked().filter_map(|(entry, place)| {
        let [_, _, length, level, lock_delay] = entry.key.0;
        let rules = entry.key.mode()?.rules();
        let set = entry.key.rules()?;
        let (least, most) = set.book().start_levels;
        let is_usual_delay = lock_delay == 0 || lock_delay == u64::from(rules.lock_delay.unwrap_or(0));
        Some(object(&[
            ("key", entry.key.0.map(number).iter().collect::<Array>().into()),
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
            ("grade", set.book().grade.map_or(JsValue::NULL, |grade| grade(entry.score).into())),
            ("score", number(entry.score)),
            ("time", number(entry.time)),
            ("lines", number(entry.lines)),
            ("pieces", number(entry.pieces)),
            ("date", number(entry.date)),
        ]))
    });
    rows.collect()
}

/// Games, time, lines and pieces.
#[wasm_bindgen(js_name = totalsOf)]
pub fn totals_of(save: &str) -> Vec<f64> {
    Book::read(save).unwrap_or_default().totals().map(|total| total as f64).into()
}

/// Whether a replay's length and checksum are right. It is not played.
#[wasm_bindgen(js_name = isIntact)]
pub fn is_intact(replay: &str) -> bool {
    Bits::unseal(replay, "SW").is_ok()
}
