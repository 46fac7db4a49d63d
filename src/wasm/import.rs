//! The importer's one export. `www/engine/import.js` describes the objects.

use wasm_bindgen::prelude::*;

use super::values::{letters, list, object, rows};
use crate::game::{End, Table};
use crate::import::{self, Board, Placement};

#[wasm_bindgen(js_name = readTetrio)]
pub fn read_tetrio(text: &str, lists_placements: bool) -> Result<JsValue, JsValue> {
    let import::Import { mode, date, rounds } = import::read(text)?;
    let board_of = |Board { name, seed, is_winner, game }: Board| {
        let placements = game.iter().filter(|_| lists_placements).flat_map(|game| &game.placements);
        object(&[
            ("name", name.into()),
            ("seed", (seed as f64).into()),
            ("isWinner", is_winner.into()),
            ("placements", list(placements.map(placement_of))),
            ("mismatch", game.as_ref().err().into()),
            ("shown", game.ok().and_then(|game| game.replay).map(shown).into()),
        ])
    };
    let rounds = list(rounds.into_iter().map(|round| list(round.into_iter().map(board_of))));
    Ok(object(&[("mode", mode.into()), ("date", date.into()), ("rounds", rounds)]))
}

fn shown((replay, table): (String, Table)) -> JsValue {
    let stats = object(&[
        ("mode", table.mode.rules().name.into()),
        ("rules", table.rules.name().into()),
        ("time", (table.time as f64).into()),
        ("pieces", table.pieces.into()),
        ("lines", table.lines.into()),
        ("score", (table.score as f64).into()),
        ("attack", (table.attack as f64).into()),
        ("keys", table.keys.into()),
        ("faults", table.faults.into()),
        ("isWon", (table.end == Some(End::Goal)).into()),
    ]);
    object(&[("replay", replay.into()), ("stats", stats), ("board", rows(&table.field))])
}

fn placement_of(&Placement { piece, lines, spin, attack }: &Placement) -> JsValue {
    object(&[
        ("kind", letters(&[piece.kind])),
        ("cells", list(piece.cells().map(|(x, y)| list([x, y])))),
        ("lines", lines.into()),
        ("spin", ["none", "mini", "full"][spin as usize].into()),
        ("attack", attack.into()),
    ])
}
