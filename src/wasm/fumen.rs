//! The exports of the fumen module. `www/engine/fumen.js` checks types before they get here.

use wasm_bindgen::prelude::*;

use super::figure::{pages_of, picture, piece};
use super::values::{self, letters, list, object, rows};
use crate::Code;
use crate::error::decimal;
use crate::fumen::{self, Attributes, Page, exercise};
use crate::options;
use crate::replay::{Replay, Session};
use crate::rules::Piece;
use crate::rules::scoring::Spin;
use crate::training::{openers, well};

#[wasm_bindgen(js_name = decodeFumen)]
pub fn decode_fumen(text: &str) -> Result<JsValue, JsValue> {
    let read = fumen::decode(text)?;
    Ok(object(&[("pages", pages(&read)), ("locks", list(read.iter().map(|page| !page.is_unlocked)))]))
}

#[wasm_bindgen(js_name = pagesOfReplay)]
pub fn pages_of_replay(text: &str) -> Result<JsValue, JsValue> {
    Ok(pages(&fumen::pages_of_replay(&Replay::read(text)?)?))
}

#[wasm_bindgen(js_name = readBoard)]
pub fn read_board(text: &str) -> Result<JsValue, JsValue> {
    Ok(rows(&options::read_board(text)?))
}

#[wasm_bindgen(js_name = readQueue)]
pub fn read_queue(text: &str) -> Result<JsValue, JsValue> {
    Ok(letters(&options::read_queue(text)?))
}

#[wasm_bindgen]
pub struct Exercise(exercise::Exercise);

#[wasm_bindgen]
impl Exercise {
    #[wasm_bindgen(constructor)]
    pub fn new(
        fumen: &str,
        board: &str,
        queue: &str,
        hold: &str,
        goal: &str,
        page: usize,
    ) -> Result<Exercise, JsValue> {
        Ok(Exercise(exercise::Exercise::read(Attributes { fumen, board, queue, hold, goal }, page)?))
    }

    pub fn diagram(&self) -> JsValue {
        let diagram = &self.0.diagram;
        let options = object(&[
            ("board", diagram.board.as_ref().map(rows).into()),
            ("queue", (!diagram.queue.is_empty()).then(|| letters(&diagram.queue)).into()),
            ("hold", values::hold(diagram.hold)),
            ("goal", diagram.goal.map(|goal| goal.name()).into()),
            ("target", diagram.target.as_ref().map(rows).into()),
        ]);
        object(&[("options", options), ("pages", pages(&diagram.pages))])
    }

    /// Whether more than the last outline decides it.
    #[wasm_bindgen(js_name = isGuided)]
    pub fn is_guided(&self) -> bool {
        self.0.is_by_piece && !self.0.stages.is_empty() || self.0.stages.len() > 1
    }

    pub fn follow(&self, replay: &str) -> Result<JsValue, JsValue> {
        let placed = fumen::pages_of_replay(&Replay::read(replay)?)?;
        let progress = self.0.follow(placed.iter().filter_map(|page| page.piece));
        Ok(object(&[
            ("wanted", picture(&progress.wanted, ("piece", JsValue::NULL))),
            ("stray", progress.stray.map(|index| index as u32).into()),
            ("change", progress.change.as_ref().map(rows).into()),
        ]))
    }
}

/// As [`Exercise::follow`], for a combo: a piece that clears nothing strays, and after any other the walls grow back.
#[wasm_bindgen(js_name = followCombo)]
pub fn follow_combo(replay: &str) -> Result<JsValue, JsValue> {
    let session = Session::resume(Replay::read(replay)?);
    let table = session.game().table();
    Ok(match table.last_lock.filter(|_| table.pieces > 0) {
        None => object(&[]),
        Some(lock) if lock.award.lines == 0 => object(&[("stray", (table.pieces - 1).into())]),
        Some(_) => object(&[("change", rows(&well::refilled(&table.field, &session.options().board)))]),
    })
}

/// As [`Exercise::follow`], for an opener's branch. `placed` has a bit for each of its pieces that is in place.
#[wasm_bindgen(js_name = followOpener)]
pub fn follow_opener(replay: &str, name: &str, number: u32, is_mirrored: bool) -> Result<JsValue, JsValue> {
    let plan =
        openers::branch(name, number, is_mirrored).ok_or_else(|| Code::NothingToBuild.with(&["goal"]))?.plan;
    let replay = Replay::read(replay)?;
    let pieces = Vec::from_iter(fumen::pages_of_replay(&replay)?.iter().filter_map(|page| page.piece));
    let (placed, before) = (plan.follow(&pieces), plan.follow(&pieces[..pieces.len().saturating_sub(1)]));
    let award = Session::resume(replay).game().table().last_lock.map(|lock| lock.award);
    let is_unspun = plan.among(placed & !before).map(|index| plan.parts[index]).any(|part| {
        part.is_spin && award.is_none_or(|award| award.spin != Spin::Full || award.lines != part.rows())
    });
    Ok(object(&[
        ("wanted", picture(&plan.outline(placed), ("piece", JsValue::NULL))),
        ("placed", placed.into()),
        ("isAstray", ((placed.count_ones() as usize) < pieces.len()).into()),
        ("isUnspun", is_unspun.into()),
        ("hasFirstBag", (plan.whole_first_bag() & !placed == 0).into()),
        ("isWhole", (placed == plan.whole()).into()),
    ]))
}

#[wasm_bindgen(js_name = fumenOfFigure)]
pub fn fumen_of_figure(text: &str, board: &str, is_mirrored: bool) -> Result<String, JsValue> {
    let pages = pages_of(text, board)?;
    Ok(fumen::encode(&if is_mirrored { fumen::figure::mirrored(&pages) } else { pages })?)
}

#[wasm_bindgen(js_name = encodeQuiz)]
pub fn encode_quiz(board: &str, hold: &str, queue: &str) -> Result<String, JsValue> {
    let (board, hold) = (options::read_board(board)?, options::read_queue(hold)?.first().copied());
    Ok(fumen::encode(&[Page::quiz(board, hold, &options::read_queue(queue)?)])?)
}

/// Pages on their way to becoming a fumen.
#[wasm_bindgen]
#[derive(Default)]
pub struct Draft(Vec<Page>);

#[wasm_bindgen]
impl Draft {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Draft {
        Draft::default()
    }

    /// `cells` is x and y for each of the piece's cells.
    pub fn add(
        &mut self,
        board: &str,
        kind: Option<String>,
        cells: &[f64],
        comment: String,
        lock: Option<bool>,
    ) -> Result<(), JsValue> {
        if self.0.len() == fumen::MAX_PAGES {
            return Err(fumen::too_many_pages().into());
        }
        let name = String::from("fumen page ") + &decimal(self.0.len() as u32 + 1) + " board";
        let board = options::read_rows(&name, board)?;
        let bad_piece = || fumen::fault_on_page(self.0.len(), Code::PagePiece.words());
        let piece = kind.map(|kind| read_piece(&kind, cells).ok_or_else(bad_piece)).transpose()?;
        // Without this, other viewers would clear a picture's full rows on the way to the next page.
        let is_unlocked = lock.map_or(piece.is_none() && board.clone().clear_full_rows() != 0, |lock| !lock);
        self.0.push(Page { board, piece, comment, is_unlocked });
        Ok(())
    }

    pub fn encode(&self) -> Result<String, JsValue> {
        Ok(fumen::encode(&self.0)?)
    }
}

fn read_piece(kind: &str, numbers: &[f64]) -> Option<Piece> {
    let [kind] = options::read_queue(kind).ok()?[..] else { return None };
    let numbers = <[f64; 8]>::try_from(numbers).ok()?;
    numbers.iter().all(|&number| f64::from(number as i8) == number).then_some(())?;
    fumen::piece_covering(kind, [0, 2, 4, 6].map(|index| (numbers[index] as i8, numbers[index + 1] as i8)))
}

fn pages(pages: &[Page]) -> JsValue {
    list(pages.iter().map(|page| {
        object(&[
            ("board", rows(&page.board)),
            ("piece", page.piece.map_or(JsValue::NULL, piece)),
            ("comment", page.comment.as_str().into()),
        ])
    }))
}
