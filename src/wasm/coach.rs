//! The coach's exports. `www/engine/coach.js` describes the objects.

use wasm_bindgen::prelude::*;

use super::values::{hold, letters, list, object, rows};
use crate::bot::Aim;
use crate::bot::coach::{self, Hint, Move, View};
use crate::replay::Replay;

#[wasm_bindgen]
pub fn hint(replay: &str, slides: bool, flips: bool) -> Result<JsValue, JsValue> {
    Ok(match coach::hint_with(Replay::read(replay)?, slides, flips)? {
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
    object(&[
        ("board", rows(&view.field)),
        ("queue", letters(&view.queue)),
        ("hold", hold(view.hold)),
        ("previews", (view.previews as u32).into()),
        ("kicks", view.rotations.kicks.name().into()),
    ])
}

fn move_of(Move { placement, hold }: Move) -> JsValue {
    let cells = list(placement.piece().cells().map(|(x, y)| list([x, y])));
    object(&[("kind", letters(&[placement.kind])), ("cells", cells), ("hold", hold.into())])
}
