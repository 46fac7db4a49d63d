//! The exports of the bot module. `www/engine/bot.js` describes them.

use wasm_bindgen::prelude::*;

use super::values::{field_of, kinds_of, list};
use crate::analysis::board::Board;
use crate::bot::{Aim, Bag, Course, Opponent, Position, Skill, require_weights};
use crate::rules::Rules;
use crate::rules::scoring::Chain;

/// Gives the bot the weights that an error has asked for.
#[wasm_bindgen]
pub fn learn(name: &str, file: &[u8]) {
    Course::ALL.iter().find(|course| course.name() == name).map(|course| course.learn(file));
}

fn rules_of(is_all_spin: bool) -> Rules {
    if is_all_spin { Rules::AllSpin } else { Rules::Modern }
}

/// It must have succeeded before a [`Bot`] is made.
#[wasm_bindgen]
pub fn prepare(is_all_spin: bool) -> Result<(), JsValue> {
    Ok(require_weights(Aim::Attack, rules_of(is_all_spin))?)
}

#[wasm_bindgen]
pub struct Bot(Opponent);

#[wasm_bindgen]
impl Bot {
    /// `cells` are the packed buffer's. `pieces` are the queue, the hold and the bag, parted by spaces. `counts` are the
    /// clears in a row, the chain, and the lines waiting.
    #[wasm_bindgen(constructor)]
    pub fn new(cells: &[u8], pieces: &str, is_all_spin: bool, counts: &[u32]) -> Bot {
        let [clears, chain, garbage] = counts.first_chunk().copied().unwrap_or_default();
        let rules = rules_of(is_all_spin);
        let (board, mut parts) = (Board::of(&field_of(cells)), pieces.split(' ').map(kinds_of));
        let [queue, hold, bag] = std::array::from_fn(|_| parts.next().unwrap_or_default());
        let mut position = Position {
            hold: hold.first().copied(),
            bag: Bag::of(bag),
            chain: Chain::new(rules, clears, chain as u16),
            garbage: garbage as u8,
            has_opponent: true,
            ..Position::new(board, queue)
        };
        position.rotations.kicks = rules.book().kicks.unwrap_or(position.rotations.kicks);
        Bot(Opponent::new(position, Skill::LEVELS[Skill::LEVELS.len() - 1], 0))
    }

    /// Returns false when there is nothing more to think about.
    pub fn think(&mut self, expansions: u32) -> bool {
        self.0.search().think(expansions)
    }

    /// The keys of its move, before the hard drop.
    pub fn keys(&mut self) -> JsValue {
        list(self.0.suggest().into_iter().flat_map(|(_, keys)| keys))
    }
}
