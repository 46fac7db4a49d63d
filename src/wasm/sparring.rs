//! The sparring partners' export, in the drills module.

use wasm_bindgen::prelude::*;

use super::values::{field_of, kinds_of, list};
use crate::rules::Rules;
use crate::rules::scoring::Chain;
use crate::sparring::{STYLES, Seat};

/// The keys before the hard drop. It takes what the bot does, and its `counts` go on with the partner, from 1,
/// the pieces placed and the game's seed.
#[wasm_bindgen(js_name = partnerKeys)]
pub fn partner_keys(cells: &[u8], pieces: &str, is_all_spin: bool, counts: &[u32]) -> JsValue {
    let [clears, chain, waiting, partner, placed, seed] = counts.try_into().unwrap_or_default();
    let mut parts = pieces.split(' ').map(kinds_of);
    let [queue, hold] = std::array::from_fn(|_| parts.next().unwrap_or_default());
    let chain = Chain::new(if is_all_spin { Rules::AllSpin } else { Rules::Modern }, clears, chain as u16);
    let seat = Seat {
        field: field_of(cells),
        queue,
        hold: hold.first().copied(),
        chain,
        waiting,
        pieces: placed,
        seed,
    };
    let style = STYLES[(partner as usize).clamp(1, STYLES.len()) - 1];
    list(style.choose(&seat).and_then(|placement| seat.keys(placement)).unwrap_or_default())
}
