//! The coach's exports. `www/engine/coach.js` describes the objects.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::bot::Aim;
use crate::bot::coach::{self, Hint, Move, View};
use crate::options::Hold;
use crate::replay::Replay;
use crate::rules::Kind;
use crate::rules::srs::Kicks;

#[wasm_bindgen]
pub fn hint(replay: &str, slides: bool) -> Result<JsValue, JsValue> {
    Ok(match coach::hint(Replay::read(replay)?, slides)? {
        Hint::Play(next, steps) => {
            object(&[("move", move_of(next)), ("keys", list(steps.iter().map(|step| step.name())))])
        }
        Hint::Impossible => object(&[("none", "impossible".into())]),
        Hint::NotFound => object(&[("none", "notFound".into())]),
    })
}

#[wasm_bindgen]
pub struct Review(coach::Review);

#[wasm_bindgen]
impl Review {
    #[wasm_bindgen(constructor)]
    pub fn new(replay: &str) -> Result<Review, JsValue> {
        Ok(Review(coach::Review::of(&Replay::read(replay)?)?))
    }

    pub fn judge(&self, index: usize) -> JsValue {
        let count = ("count", (self.0.turns.len() as u32).into());
        let Some((turn, verdict)) = self.0.turns.get(index).zip(self.0.judge(index)) else {
            return object(&[count]);
        };
        let aim = match self.0.aim {
            Aim::Attack => "attack",
            Aim::Lines => "lines",
            Aim::Dig => "dig",
        };
        object(&[
            count,
            ("aim", aim.into()),
            ("number", turn.number.into()),
            ("time", (turn.view.time as f64).into()),
            ("height", (turn.view.after(turn.played.placement).0.height() as u32).into()),
            ("grade", verdict.grade.name().into()),
            ("loss", verdict.loss.into()),
            ("reason", verdict.reason.map(|reason| reason.name()).into()),
            ("played", move_of(turn.played)),
            ("better", verdict.better.map(move_of).into()),
            ("position", options_of(&turn.view)),
        ])
    }
}

fn options_of(view: &View) -> JsValue {
    let rows = view.field.rows()[..view.field.stack_height()].iter().rev().map(|row| {
        let letter = |&cell| Kind::from_number(cell).map_or(if cell == 0 { '.' } else { '#' }, Kind::letter);
        row.iter().map(letter).collect::<String>()
    });
    object(&[
        ("board", list(rows)),
        ("queue", letters(&view.queue)),
        ("hold", view.held().map_or((view.hold != Hold::Off).into(), |kind| letters(&[kind]))),
        ("previews", (view.previews as u32).into()),
        ("kicks", if view.rotations.kicks == Kicks::Srs { "srs" } else { "srs+" }.into()),
    ])
}

fn move_of(Move { placement, hold }: Move) -> JsValue {
    let cells = list(placement.piece().cells().map(|(x, y)| list([x, y])));
    object(&[("kind", letters(&[placement.kind])), ("cells", cells), ("hold", hold.into())])
}

fn letters(kinds: &[Kind]) -> JsValue {
    kinds.iter().map(|kind| kind.letter()).collect::<String>().into()
}

fn list(items: impl IntoIterator<Item: Into<JsValue>>) -> JsValue {
    items.into_iter().map(Into::<JsValue>::into).collect::<Array>().into()
}

fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        // Setting a property of a plain, new object cannot fail.
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    object.into()
}
