//! The exports that deal drills. `www/engine/solver.js` describes the objects.

use std::ops::ControlFlow;

use wasm_bindgen::prelude::*;

use super::values::{letters, list, object, rows};
use crate::analysis::board::{Board, Placement};
use crate::analysis::geometry::Rotations;
use crate::analysis::path::Steering;
use crate::analysis::pattern::Pattern;
use crate::analysis::solver::{self, Outcome, Terms, Watch};
use crate::drill::{Deal, Drill, Pressure, Task};
use crate::options::{Options, Value, read_board, read_queue};
use crate::rules::srs::Kicks;
use crate::rules::{Field, Rules};

/// A search that takes more steps than this is refused: some minutes.
const MOST_STEPS: u64 = 1 << 31;

/// A player's moves, as far as a deal depends on them.
#[wasm_bindgen]
extern "C" {
    pub type Moves;
    #[wasm_bindgen(method, getter)]
    fn flips(this: &Moves) -> bool;
    #[wasm_bindgen(method, getter, js_name = isSrsPlus)]
    pub fn is_srs_plus(this: &Moves) -> bool;
    #[wasm_bindgen(method, getter, js_name = isInstant)]
    fn is_instant(this: &Moves) -> bool;
}

pub fn steering_of(moves: &Moves) -> Steering {
    let kicks = if moves.is_srs_plus() { Kicks::SrsPlus } else { Kicks::Srs };
    Steering {
        can_stop: !moves.is_instant(),
        ..Steering::taps(Rules::Modern, Rotations { flips: moves.flips(), kicks })
    }
}

/// Tells `on_progress` of every so many steps, and breaks for good once that has returned true.
pub fn watch_of(on_progress: &js_sys::Function, steps_a_report: u64) -> impl Watch {
    let (mut steps, mut is_stopped) = (0, false);
    move |share: f32| {
        steps += 1;
        is_stopped = is_stopped
            || steps % steps_a_report == 0
                && (steps > MOST_STEPS
                    || on_progress
                        .call1(&JsValue::NULL, &share.into())
                        .map_or(true, |reply| reply.is_truthy()));
        if is_stopped { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// Whether these pieces can make a perfect clear; nothing if that is not known.
#[wasm_bindgen(js_name = canClear)]
pub fn can_clear(board: &str, queue: &str, hold: bool, moves: &Moves) -> Result<Option<bool>, JsValue> {
    let (board, steering) = (Board::of(&read_board(board)?), steering_of(moves));
    let terms = Terms { hold, rotations: steering.rotations };
    Ok(match solver::clear_at_any_height(board, &read_queue(queue)?, terms, None, &mut solver::unwatched) {
        Outcome::Solved(way) => steering.allows_all(board, &way).then_some(true),
        Outcome::Impossible => Some(false),
        Outcome::Unknown => None,
    })
}

/// `boards` are split by `;`, and `hold` is as the attribute.
#[wasm_bindgen]
#[expect(clippy::too_many_arguments, reason = "they cross from JavaScript")]
pub fn deal(
    boards: &str,
    queue: &str,
    hold: &str,
    goal: &str,
    is_fair: bool,
    moves: &Moves,
    seed: u32,
    on_progress: &js_sys::Function,
) -> Result<JsValue, JsValue> {
    let mut options = Options::default();
    options.set("hold", if hold == "false" { Value::Flag(false) } else { Value::Text(hold) })?;
    let task = match goal {
        "" => Task::Free,
        "build" | "match" => Task::Build,
        "combo" => Task::Combo,
        _ => {
            options.set("goal", Value::Text(goal)).map(|()| options.goal().map_or(Task::Free, Task::Reach))?
        }
    };
    let boards = boards.split(';').map(read_board).collect::<Result<_, _>>()?;
    let drill = Drill {
        boards,
        pattern: Pattern::read(queue)?,
        hold: options.hold,
        task,
        steering: steering_of(moves),
        is_fair,
    };
    Ok(deal_of(&drill.deal(seed, &mut watch_of(on_progress, 1 << 7))?, list(drill.boards.iter().map(rows))))
}

/// Time and lines, in turn.
#[wasm_bindgen]
pub fn attacks(attack: u32, burst: u8, messiness: u32, seed: u32, end: u32) -> Vec<u32> {
    let all = Pressure { attack, burst, messiness }.attacks(seed, end.into());
    all.into_iter().flat_map(|(time, lines)| [time as u32, lines.into()]).collect()
}

pub fn cells_of(placement: Placement) -> JsValue {
    list(placement.piece().cells().map(|(x, y)| list([x, y])))
}

/// From each placement, and the board before it.
pub fn pages_of(way: impl Iterator<Item = (Field, Placement)>) -> JsValue {
    list(way.map(|(board, placement)| {
        let piece = object(&[("kind", letters(&[placement.kind])), ("cells", cells_of(placement))]);
        object(&[("board", rows(&board)), ("piece", piece), ("comment", "".into())])
    }))
}

pub fn deal_of(deal: &Deal, boards: JsValue) -> JsValue {
    let answers = deal
        .answers
        .iter()
        .map(|it| object(&[("index", (it.board as u32).into()), ("pages", pages_of(it.boards()))]));
    object(&[
        ("boards", boards),
        ("queue", letters(&deal.queue)),
        ("goal", deal.goal.map(|goal| goal.name()).into()),
        ("answers", list(answers)),
    ])
}
