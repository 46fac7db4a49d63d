//! The exports of the fumen module. `www/engine/fumen.js` checks types before they get here.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::fumen::{self, Attributes, Diagram, Page};
use crate::options::{self, Hold};
use crate::replay::Replay;
use crate::rules::{Field, Kind, Piece};

#[wasm_bindgen(js_name = decodeFumen)]
pub fn decode_fumen(text: &str) -> Result<JsValue, JsValue> {
    Ok(pages(&fumen::decode(text)?))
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

#[wasm_bindgen(js_name = readDiagram)]
pub fn read_diagram(
    fumen: &str,
    board: &str,
    queue: &str,
    hold: &str,
    goal: &str,
) -> Result<JsValue, JsValue> {
    let diagram = Diagram::read(Attributes { fumen, board, queue, hold, goal })?;
    let hold = match diagram.hold {
        Hold::Off => Some(JsValue::FALSE),
        Hold::Empty => None,
        Hold::Piece(kind) => Some(letters(&[kind])),
    };
    let options = object(&[
        ("board", diagram.board.as_ref().map(rows)),
        ("queue", (!diagram.queue.is_empty()).then(|| letters(&diagram.queue))),
        ("hold", hold),
        ("goal", diagram.goal.map(|goal| goal.name().into())),
        ("target", diagram.target.as_ref().map(rows)),
    ]);
    Ok(object(&[("options", Some(options)), ("pages", Some(pages(&diagram.pages)))]))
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
    ) -> Result<(), JsValue> {
        if self.0.len() == fumen::MAX_PAGES {
            return Err(fumen::too_many_pages().into());
        }
        let fault = |fault: &str| fumen::fault_on_page(self.0.len(), fault);
        let board = options::read_board(board).map_err(|error| fault(error.message()))?;
        let bad_piece = || fault("piece must be one of IJLOSTZ, with four cells of the field in its shape");
        let piece = kind.map(|kind| read_piece(&kind, cells).ok_or_else(bad_piece)).transpose()?;
        // Without this, other viewers would clear a picture's full rows on the way to the next page.
        let is_unlocked = piece.is_none() && board.clone().clear_full_rows() != 0;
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
            ("board", Some(rows(&page.board))),
            ("piece", Some(page.piece.map_or(JsValue::NULL, piece))),
            ("comment", Some(page.comment.as_str().into())),
        ])
    }))
}

fn piece(piece: Piece) -> JsValue {
    let mut cells = piece.cells();
    cells.sort_by_key(|&(_, y)| y);
    let cells = list(cells.into_iter().map(|(x, y)| list([x, y].into_iter().map(JsValue::from))));
    object(&[("kind", Some(letters(&[piece.kind]))), ("cells", Some(cells))])
}

fn rows(board: &Field) -> JsValue {
    list(fumen::rows_of(board).into_iter().map(JsValue::from))
}

fn letters(kinds: &[Kind]) -> JsValue {
    kinds.iter().map(|kind| kind.letter()).collect::<String>().into()
}

fn list(items: impl Iterator<Item = JsValue>) -> JsValue {
    items.collect::<Array>().into()
}

/// Leaves out the properties that have no value.
fn object(properties: &[(&str, Option<JsValue>)]) -> JsValue {
    let object = Object::new();
    for (name, value) in properties {
        if let Some(value) = value {
            // Setting a property of a new plain object can't fail.
            let _ = Reflect::set(&object, &(*name).into(), value);
        }
    }
    object.into()
}
