//! The training rules' exports, in the records module.

use wasm_bindgen::prelude::*;

use super::values::object;
use crate::options::Mode;
use crate::records::{Measure, Standing};
use crate::rules::Rules;
use crate::training::rank;
use crate::training::schedule::{self, Progress};

#[wasm_bindgen(js_name = progressAfter)]
pub fn progress_after(before: &[u32], is_won: bool, top_level: u32) -> Vec<u32> {
    let [tries, wins, streak, best, level] = before.try_into().unwrap_or_default();
    let after = Progress { tries, wins, streak, best, level }.after(is_won, top_level);
    vec![after.tries, after.wins, after.streak, after.best, after.level]
}

#[wasm_bindgen(js_name = shapeWinsAfter)]
pub fn shape_wins_after(wins: u32, is_won: bool) -> u32 {
    schedule::shape_wins_after(wins, is_won)
}

#[wasm_bindgen(js_name = outlineStrength)]
pub fn outline_strength(wins: u32) -> u32 {
    schedule::outline_strength(wins)
}

#[wasm_bindgen(js_name = blunderWinsAfter)]
pub fn blunder_wins_after(wins: u32, is_won: bool) -> u32 {
    schedule::blunder_wins_after(wins, is_won)
}

/// The mode and the rules go by their numbers.
#[wasm_bindgen(js_name = rankOf)]
pub fn rank_of(mode: usize, rules: usize, result: f64, lines: u32) -> JsValue {
    let kind = Mode::ALL.get(mode).zip(Rules::ALL.get(rules));
    let found = kind.and_then(|(&mode, &rules)| rank::rank(mode, rules, result as u64, lines));
    found
        .map(|it| object(&[("place", it.place.into()), ("next", it.next.map(|next| next as f64).into())]))
        .into()
}

/// 1 if the first result is the better, -1 if it is the worse, and 0 for a tie. Each is a measure's name and a value.
#[wasm_bindgen(js_name = compareStandings)]
pub fn compare_standings(measure: &str, value: f64, other_measure: &str, other_value: f64) -> i8 {
    let standing = |name, value: f64| {
        let named = [Measure::Time, Measure::Lines].into_iter().find(|measure| measure.name() == name);
        Standing { measure: named.unwrap_or(Measure::Score), value: value as u64 }
    };
    standing(measure, value).against(standing(other_measure, other_value)) as i8
}
