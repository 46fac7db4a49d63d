//! The exports of the bot module. `www/engine/bot.js` describes them.

use wasm_bindgen::prelude::*;

use super::values::{list, object};
use crate::analysis::board::Board;
use crate::bot::pace::{self, Pace};
use crate::bot::{Aim, Bag, Course, Opponent, Position, Skill, require_weights};
use crate::rules::scoring::Chain;
use crate::rules::{EMPTY, GARBAGE, HEIGHT, Kind, Rules, WIDTH};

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
    /// clears in a row, the chain, the lines waiting, the level and the seed.
    #[wasm_bindgen(constructor)]
    pub fn new(cells: &[u8], pieces: &str, is_all_spin: bool, counts: &[u32]) -> Bot {
        let [clears, chain, garbage, level, seed] = counts.try_into().unwrap_or_default();
        let rules = rules_of(is_all_spin);
        let mut board = Board::EMPTY;
        for (y, row) in cells.chunks(WIDTH).take(HEIGHT).enumerate() {
            board.add(
                row.iter().rfold(0, |bits, &cell| bits << 1 | u64::from(cell != EMPTY && cell <= GARBAGE)),
                y,
            );
        }
        let mut parts =
            pieces.split(' ').map(|part| Vec::from_iter(part.chars().filter_map(Kind::from_letter)));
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
        let skill = Skill::LEVELS[(level as usize).clamp(1, Skill::LEVELS.len()) - 1];
        Bot(Opponent::new(position, skill, seed))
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

/// The level, its pieces a second, and how long it thinks about each: on a rung, or else as chosen.
#[wasm_bindgen]
pub fn strength(rung: Option<u32>, level: usize, speed: Option<f64>) -> JsValue {
    let (level, pace) = rung.map_or((level, speed.map_or(Pace::of(level), Pace::at)), pace::on_rung);
    object(&[
        ("level", level.into()),
        ("speed", pace.pieces_a_second().into()),
        ("thought", pace.thought().into()),
    ])
}

#[wasm_bindgen(js_name = nextRung)]
pub fn next_rung(rung: u32, streak: i32) -> u32 {
    pace::next_rung(rung, streak)
}

/// When to press each key of `path`, parted by spaces, and then the hard drop. Times are since the spawn.
#[wasm_bindgen]
pub fn schedule(speed: f64, path: &str, now: f64) -> Vec<f64> {
    Pace::at(speed).schedule(&Vec::from_iter(path.split_whitespace()), now)
}
