//! The exports that deal a whole opener and advise in it, in the drills module.

use wasm_bindgen::prelude::*;

use super::drills::{Moves, cells_of, pages_of, steering_of};
use super::values::{kinds_of, letters, list, object, rows};
use crate::Code;
use crate::analysis::board::Board;
use crate::analysis::solver::{Outcome, Terms, clear_at_any_height, unwatched};
use crate::drill::opener::{answer, queue_for, usable};
use crate::options::read_board;
use crate::training::openers::{Branch, ORDERS, branch, branches};
use crate::training::plan_search::Builder;

fn terms_of(branch: &Branch) -> JsValue {
    object(&[
        ("opener", branch.opener.name.into()),
        ("number", branch.number.into()),
        ("isMirrored", branch.is_mirrored.into()),
        ("signs", list(branch.signs.iter().map(|sign| sign.text()))),
        ("chance", (f64::from(branch.fits[0]) / f64::from(ORDERS)).into()),
        ("pieces", (usable(branch) as u32).into()),
        ("endsClear", branch.opener.spins.is_empty().into()),
    ])
}

/// A queue for that branch. Beside it come the opener's other branches that fit or, with `offers_all`, one of each opener.
#[wasm_bindgen(js_name = dealOpener)]
pub fn deal_opener(
    name: &str,
    number: u32,
    offers_all: bool,
    moves: &Moves,
    seed: u32,
) -> Result<JsValue, JsValue> {
    let (steering, unfit) = (steering_of(moves), || Code::Undecided.with(&["queue"]));
    let dealt = |is_mirrored| {
        let wanted = branch(name, number, is_mirrored)?;
        Some((queue_for(&wanted, steering, seed)?, wanted))
    };
    let (queue, wanted) = dealt(seed % 2 == 1).or_else(|| dealt(seed.is_multiple_of(2))).ok_or_else(unfit)?;
    let mut fitting = Vec::new();
    for other in [wanted.clone()].into_iter().chain(branches()) {
        let is_alike =
            |known: &Branch| known.opener == other.opener && (offers_all || known.number == other.number);
        let is_offered =
            offers_all || (other.opener, other.is_mirrored) == (wanted.opener, wanted.is_mirrored);
        if is_offered && !fitting.iter().any(|(known, _)| is_alike(known)) {
            fitting.extend(answer(&other, &queue, steering).map(|answer| (other, answer)));
        }
    }
    let answers = (0_u32..)
        .zip(&fitting)
        .map(|(index, it)| object(&[("index", index.into()), ("pages", pages_of(it.1.boards()))]));
    Ok(object(&[
        ("boards", list(fitting.iter().map(|(it, _)| rows(&it.plan.picture(it.plan.whole_first_bag(), 0))))),
        ("queue", letters(&queue)),
        ("answers", list(answers)),
        ("branches", list(fitting.iter().map(|(it, _)| terms_of(it)))),
    ]))
}

/// The cells of a move from which the branch can be finished. A held piece comes first in `queue`.
#[wasm_bindgen(js_name = openerStep)]
pub fn opener_step(
    name: &str,
    number: u32,
    is_mirrored: bool,
    placed: u32,
    queue: &str,
    moves: &Moves,
) -> JsValue {
    let step = branch(name, number, is_mirrored).and_then(|Branch { plan, .. }| {
        Builder::new(&plan, steering_of(moves))
            .finish(placed & plan.whole(), &kinds_of(queue))?
            .first()
            .copied()
    });
    step.map(cells_of).into()
}

/// The same, for a perfect clear that has left the book.
#[wasm_bindgen(js_name = clearStep)]
pub fn clear_step(board: &str, queue: &str, moves: &Moves) -> Result<JsValue, JsValue> {
    let (board, terms) =
        (Board::of(&read_board(board)?), Terms { hold: true, rotations: steering_of(moves).rotations });
    let Outcome::Solved(way) = clear_at_any_height(board, &kinds_of(queue), terms, None, &mut unwatched)
    else {
        return Ok(JsValue::UNDEFINED);
    };
    Ok(way.first().copied().map(cells_of).into())
}
