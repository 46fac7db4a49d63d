//! The exports of the figure module. `www/engine/figure.js` describes the objects.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::values::{letters, list, object, rows};
use crate::Error;
use crate::fumen::figure::{Caption, mirror, parts_of, quizzes_from, unsolved, words_of};
use crate::fumen::{self, Page, stage};
use crate::options::{read_board, read_queue};
use crate::rules::{Field, HEIGHT, Kind, Piece, WIDTH, srs};

/// A blank fumen stands for the board.
pub fn pages_of(text: &str, board: &str) -> Result<Vec<Page>, Error> {
    if text.is_empty() {
        Ok(vec![Page { board: read_board(board)?, ..Page::default() }])
    } else {
        fumen::decode(text)
    }
}

/// A `queue` stands in for the fumen's own quiz, from page `first` on.
#[wasm_bindgen(js_name = readFigure)]
pub fn read_figure(
    text: &str,
    board: &str,
    is_mirrored: bool,
    hold: &str,
    queue: &str,
    first: usize,
) -> Result<JsValue, JsValue> {
    let mut pages = pages_of(text, board)?;
    let typed = quizzes_from(
        pages.get(first..).unwrap_or_default(),
        read_queue(hold)?.first().copied(),
        &read_queue(queue)?,
    );
    let shown = Array::new();
    for (index, (page, words)) in pages.iter().zip(words_of(&pages)).enumerate() {
        let quiz = typed.get(index.saturating_sub(first)).filter(|_| !queue.is_empty());
        let Caption { hold, queue, .. } = Caption::read(quiz.unwrap_or(&page.comment));
        shown.push(&object(&[
            ("comment", words.into()),
            ("hold", letters(hold.as_slice())),
            ("queue", letters(&queue)),
        ]));
    }
    if is_mirrored {
        pages.iter_mut().for_each(mirror);
    }
    let (pictures, merged) = (Array::new(), Array::new());
    for page in &pages {
        pictures.push(&picture(&page.board, ("piece", page.piece.map_or(JsValue::NULL, piece))));
    }
    for stage in stage::merge(&pages, HEIGHT) {
        merged.push(&picture(&stage.picture, ("lastPage", (stage.last_page as u32).into())));
    }
    let start = pages.get(first).map(|page| picture(&unsolved(page), ("piece", JsValue::NULL)));
    Ok(object(&[
        ("pages", pictures.into()),
        ("captions", shown.into()),
        ("merged", merged.into()),
        ("start", start.into()),
    ]))
}

/// Each as it spawns, with its lowest row on the floor.
#[wasm_bindgen(js_name = readPieces)]
pub fn read_pieces(text: &str, is_mirrored: bool) -> Result<JsValue, JsValue> {
    Ok(list(read_queue(text)?.into_iter().map(|kind| {
        let kind = if is_mirrored { kind.mirrored() } else { kind };
        let x = -i8::from(kind == Kind::O);
        piece(Piece { kind, orientation: 0, shape: srs::shape(kind, 0), x, y: 1 })
    })))
}

pub fn picture(board: &Field, more: (&str, JsValue)) -> JsValue {
    let parts = Array::new();
    for &part in parts_of(board).iter().take(board.stack_height() * WIDTH) {
        parts.push(&part.into());
    }
    object(&[("board", rows(board)), ("parts", parts.into()), more])
}

/// Its cells run from the lowest row up.
pub fn piece(piece: Piece) -> JsValue {
    let cells = Array::new();
    for row in piece.bottom()..=piece.y {
        for (x, y) in piece.cells().into_iter().filter(|&(_, y)| y == row) {
            cells.push(&Array::of2(&x.into(), &y.into()));
        }
    }
    object(&[("kind", letters(&[piece.kind])), ("cells", cells.into())])
}
