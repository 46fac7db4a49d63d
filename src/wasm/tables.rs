//! The rules' own tables, for screens that show them.

use js_sys::Float64Array;
use wasm_bindgen::prelude::*;

use crate::options::Mode;
use crate::records::Measure;
use crate::rules::{Kind, classic, scoring, srs};

/// The spawn shape of kind 1-7, or 0 for any other number.
#[wasm_bindgen(js_name = shapeOf)]
pub fn shape_of(kind: u8, is_classic: bool) -> u16 {
    let spawn = if is_classic { classic::first_state } else { srs::spawn };
    Kind::from_number(kind).map_or(0, |kind| spawn(kind).shape.mask())
}

/// What a mode's records go by, if it keeps any.
#[wasm_bindgen(js_name = measureOf)]
pub fn measure_of(mode: &str) -> JsValue {
    let mode = Mode::ALL.into_iter().find(|each| each.rules().name == mode);
    mode.and_then(Measure::of).map(Measure::name).into()
}

/// Points by lines cleared: table 0 is plain, then mini, full, perfect clear, Classic, All-spin's mini and Retro.
#[cfg_attr(feature = "online", wasm_bindgen(js_name = scoreTable))]
pub fn score_table(index: usize) -> Float64Array {
    let tables: &[&[u16]] = &[
        &scoring::PLAIN,
        &scoring::MINI_SPIN,
        &scoring::FULL_SPIN,
        &scoring::PERFECT_CLEAR,
        &classic::POINTS,
        #[cfg(feature = "rule-sets")]
        &crate::rules::sets::all_spin::MINI_SPIN,
        #[cfg(feature = "rule-sets")]
        &crate::rules::sets::retro::POINTS,
    ];
    let table = tables.get(index).copied().unwrap_or_default();
    let mut points = [0.0; 5];
    for (place, &value) in points.iter_mut().zip(table) {
        *place = value.into();
    }
    Float64Array::from(&points[..table.len()])
}
