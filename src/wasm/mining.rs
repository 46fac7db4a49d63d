//! The exports that generate a drill's round and judge its end, in the drills module.

use wasm_bindgen::prelude::*;

use super::drills::{Moves, deal_of, pages_of, steering_of};
use super::values::{assign, kinds_of, letters, list, object, rows};
use crate::Code;
use crate::drill::mining::{Miner, Moment};
use crate::drill::perfect_clear;
use crate::drill::theme::{self, Theme};
use crate::options::read_board;
use crate::rules::Rules;

fn theme_named(name: &str) -> Result<Theme, JsValue> {
    let names = || Theme::ALL.iter().fold(String::from("perfect-clear"), |all, (name, _)| all + ", " + name);
    let found = Theme::ALL.iter().find(|(other, _)| *other == name);
    Ok(found.ok_or_else(|| Code::NotOneOf.with(&["generator", &names()]))?.1)
}

/// `own_boards`, split by `;`, are those of one of the player's games, and `own_pieces` what was placed on each.
#[wasm_bindgen]
pub fn generate(
    name: &str,
    level: u32,
    moves: &Moves,
    seed: u32,
    own_boards: &str,
    own_pieces: &str,
) -> Result<JsValue, JsValue> {
    let steering = steering_of(moves);
    if name == "perfect-clear" {
        let (deal, top) = (perfect_clear::deal(level, steering, seed), perfect_clear::TOP_LEVEL);
        let made = deal_of(&deal, list(deal.answers.iter().map(|answer| rows(&answer.start))));
        assign(&made, &[("topLevel", top.into()), ("level", level.clamp(1, top).into())]);
        return Ok(made);
    }
    let (theme, rules) =
        (theme_named(name)?, if moves.is_srs_plus() { Rules::AllSpin } else { Rules::Modern });
    let (miner, level) = (Miner { theme, rules, steering, seed }, level.clamp(1, theme.top_level()));
    let (boards, pieces) =
        (own_boards.split(';').map(read_board).collect::<Result<Vec<_>, _>>()?, kinds_of(own_pieces));
    let moments = Vec::<Moment>::from_iter(
        boards.iter().zip(0..pieces.len()).map(|(board, at)| (board, &pieces[at..])),
    );
    let find = miner.in_own(level, &moments).unwrap_or_else(|| miner.in_bouts(level));
    let mined = object(&[
        ("theme", find.theme.name().into()),
        ("hold", find.start.hold.map(|kind| letters(&[kind])).into()),
        ("waiting", find.start.waiting.into()),
        ("end", rows(&find.end)),
        ("isOwn", find.is_own.into()),
    ]);
    Ok(object(&[
        ("boards", list([rows(&find.start.field)])),
        ("queue", letters(&find.start.queue)),
        ("goal", find.goal.name().into()),
        ("answers", list([object(&[("index", 0.into()), ("pages", pages_of(find.answer.into_iter()))])])),
        ("topLevel", theme.top_level().into()),
        ("level", find.level.into()),
        ("mined", mined),
    ]))
}

/// What makes the board that a player left worse than the answer's, if anything.
#[wasm_bindgen]
pub fn flaw(theirs: &str, ours: &str, theme: &str) -> Result<Option<String>, JsValue> {
    let found = theme::flaw(&read_board(theirs)?, &read_board(ours)?, theme_named(theme)?);
    Ok(found.map(|flaw| ["holes", "rough", "high"][flaw as usize].into()))
}
