//! Plain JavaScript values, from the crate's own.

use js_sys::{Object, Reflect};
use wasm_bindgen::JsValue;

/// Leaves out the properties that are undefined.
pub fn object(properties: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in properties {
        if !value.is_undefined() {
            // Setting a property of a new plain object can't fail.
            let _ = Reflect::set(&object, &(*name).into(), value);
        }
    }
    object.into()
}

#[cfg(any(feature = "play", feature = "figure", feature = "bot", feature = "drills"))]
pub use pieces::*;

#[cfg(any(feature = "play", feature = "figure", feature = "bot", feature = "drills"))]
mod pieces {
    use js_sys::Array;
    use wasm_bindgen::JsValue;

    use crate::rules::{Field, Kind};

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
    #[cfg(any(feature = "play", feature = "fumen", feature = "bot"))]
    pub fn hold(hold: crate::options::Hold) -> JsValue {
        use crate::options::Hold;
        match hold {
            Hold::Off => JsValue::FALSE,
            Hold::Empty => JsValue::UNDEFINED,
            Hold::Piece(kind) => letters(&[kind]),
        }
    }
}
