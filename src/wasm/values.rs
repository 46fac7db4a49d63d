//! Plain JavaScript values, from the crate's own. Each module uses some of these.
#![allow(dead_code)]

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::JsValue;

use crate::options::Hold;
use crate::rules::{Field, Kind};

/// Leaves out the properties that are undefined.
pub fn assign(object: &JsValue, properties: &[(&str, JsValue)]) {
    for (name, value) in properties {
        if !value.is_undefined() {
            // Setting a property of a new object can't fail.
            let _ = Reflect::set(object, &(*name).into(), value);
        }
    }
}

pub fn object(properties: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new().into();
    assign(&object, properties);
    object
}

pub fn list(items: impl IntoIterator<Item: Into<JsValue>>) -> JsValue {
    items.into_iter().map(Into::<JsValue>::into).collect::<Array>().into()
}

pub fn letters(kinds: &[Kind]) -> JsValue {
    let mut text = String::new();
    kinds.iter().for_each(|kind| text.push(kind.letter()));
    text.into()
}

pub fn rows(board: &Field) -> JsValue {
    list(board.text_rows())
}

/// As the option `hold` takes it.
pub fn hold(hold: Hold) -> JsValue {
    match hold {
        Hold::Off => JsValue::FALSE,
        Hold::Empty => JsValue::UNDEFINED,
        Hold::Piece(kind) => letters(&[kind]),
    }
}

/// The blocks among a packed buffer's cells, without the falling piece and its ghost.
#[cfg(feature = "solver")]
pub fn field_of(cells: &[u8]) -> Field {
    use crate::rules::{EMPTY, GARBAGE, HEIGHT, WIDTH};
    let mut field = Field::default();
    for row in cells.as_chunks::<WIDTH>().0.iter().take(HEIGHT).rev() {
        _ = field.raise(row.map(|cell| if cell <= GARBAGE { cell } else { EMPTY }));
    }
    field
}

#[cfg(feature = "solver")]
pub fn kinds_of(letters: &str) -> Vec<Kind> {
    letters.chars().filter_map(Kind::from_letter).collect()
}
