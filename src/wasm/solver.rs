//! The solver's exports, in the drills module. `www/engine/solver.js` describes the objects.

use wasm_bindgen::prelude::*;

use super::drills::watch_of;
use super::values::{kinds_of, letters, list, object, rows};
use crate::analysis::geometry::Rotations;
use crate::analysis::pattern::Pattern;
use crate::analysis::solver::cover::{Cover, mirrored};
use crate::analysis::solver::set_up::Shape;
use crate::analysis::solver::{Problem, Save, Terms};
use crate::options::read_board;
use crate::rules::Kind;
use crate::rules::srs::Kicks;

/// What every search is asked.
#[wasm_bindgen]
extern "C" {
    pub type Question;
    #[wasm_bindgen(method, getter)]
    fn board(this: &Question) -> String;
    #[wasm_bindgen(method, getter)]
    fn queue(this: &Question) -> String;
    #[wasm_bindgen(method, getter)]
    fn hold(this: &Question) -> bool;
    #[wasm_bindgen(method, getter)]
    fn flips(this: &Question) -> bool;
    #[wasm_bindgen(method, getter)]
    fn kicks(this: &Question) -> String;
}

fn terms_of(question: &Question) -> Terms {
    let kicks = if question.kicks() == "jstris" { Kicks::Jstris } else { Kicks::Srs };
    Terms { hold: question.hold(), rotations: Rotations { flips: question.flips(), kicks } }
}

fn number(count: usize) -> JsValue {
    (count as u32).into()
}

/// Split by spaces, since a million strings are slow to hand over.
fn spaced(queues: impl Iterator<Item: IntoIterator<Item = Kind>>) -> JsValue {
    let mut text = String::new();
    for queue in queues {
        text.extend((!text.is_empty()).then_some(' ').into_iter().chain(queue.into_iter().map(Kind::letter)));
    }
    text.into()
}

/// No `lines` is 0. `on_progress` returns true to stop.
#[wasm_bindgen]
pub fn solve(
    question: &Question,
    lines: usize,
    save: &str,
    lists: bool,
    on_progress: &js_sys::Function,
) -> Result<JsValue, JsValue> {
    let (board, pattern) = (read_board(&question.board())?, Pattern::read(&question.queue())?);
    let save = (!save.trim().is_empty()).then(|| Save::read(save)).transpose()?;
    let problem =
        Problem::new(&board, (lines > 0).then_some(lines), pattern, terms_of(question))?.saving(save);
    let watch = &mut watch_of(on_progress, 1 << 14);
    let report = if lists { problem.solutions(watch) } else { problem.chance(watch) }?;
    let solutions = report.solutions.iter().map(|solution| {
        let spare =
            Vec::from_iter(Kind::ALL.into_iter().filter(|kind| solution.spare >> kind.index() & 1 == 1));
        let covered = spaced(solution.covers.iter().map(|&index| report.queue(index as usize)));
        object(&[("board", rows(&solution.picture)), ("queues", covered), ("leftover", letters(&spare))])
    });
    let (small_set, is_smallest) = lists.then(|| report.small_set()).unzip();
    Ok(object(&[
        ("total", number(report.total())),
        ("solved", number(report.solved())),
        ("lines", number(problem.lines())),
        ("pieces", number(problem.pieces())),
        ("failing", spaced(report.failing().map(|index| report.queue(index)))),
        ("solutions", lists.then(|| list(solutions)).into()),
        ("smallSet", small_set.map(list).into()),
        ("isSmallest", is_smallest.into()),
        ("saves", lists.then(|| list(problem.saves(&report).map(number))).into()),
        ("leftover", lists.then(|| list(Kind::ALL.map(|kind| number(report.leaving(kind))))).into()),
    ]))
}

/// The question's board is pictures, split by `;`. With `mirror`, each is followed by its mirror image.
#[wasm_bindgen]
pub fn cover(question: &Question, mirror: bool, on_progress: &js_sys::Function) -> Result<JsValue, JsValue> {
    let given = question.board().split(';').map(read_board).collect::<Result<Vec<_>, _>>()?;
    let ways = 1 + usize::from(mirror);
    let pictures =
        Vec::from_iter(given.iter().flat_map(|it| [it.clone(), mirrored(it)].into_iter().take(ways)));
    let cover = Cover::new(&pictures, &Pattern::read(&question.queue())?, terms_of(question))?;
    let counts = |marks: &[bool]| {
        [
            ("covered", number(marks.iter().filter(|&&mark| mark).count())),
            ("failing", cover.failing(marks).into()),
        ]
    };
    let mut last = None;
    let (mut any, mut set_ups, watch) =
        (vec![false; cover.total()], Vec::new(), &mut watch_of(on_progress, 1 << 8));
    for (index, picture) in pictures.iter().enumerate() {
        let marks = cover.of_picture(picture, watch)?;
        any.iter_mut().zip(&marks).for_each(|(any, mark)| *any |= mark);
        set_ups.push(object(
            &[
                [("board", rows(picture)), ("isMirrored", (index % ways == 1).into())],
                last.insert(counts(&marks)).clone(),
            ]
            .concat(),
        ));
    }
    let together = last.filter(|_| pictures.len() == 1).unwrap_or_else(|| counts(&any));
    Ok(object(&[[("total", number(cover.total())), ("setups", list(set_ups))], together].concat()))
}

#[wasm_bindgen(js_name = setUps)]
pub fn set_ups(
    question: &Question,
    margin: &str,
    then: &str,
    on_progress: &js_sys::Function,
) -> Result<JsValue, JsValue> {
    let (board, pattern) = (&read_board(&question.board())?, &Pattern::read(&question.queue())?);
    let shape = Shape { board, margin: kinds_of(margin).pop(), pattern, then, terms: terms_of(question) };
    let (ways, covered, total) = shape.ways(&mut watch_of(on_progress, 1 << 8))?;
    let set_ups = ways.iter().map(|way| {
        let clear = way.clear.map(|it| {
            object(&[("solved", number(it[0])), ("total", number(it[1])), ("lines", number(it[2]))])
        });
        object(&[("board", rows(&way.picture)), ("covered", number(way.covered)), ("clear", clear.into())])
    });
    Ok(object(&[("total", number(total)), ("covered", number(covered)), ("setups", list(set_ups))]))
}
