//! The coach's exports. `www/engine/coach.js` describes the objects.

use wasm_bindgen::prelude::*;

use super::values::{hold, letters, list, object, rows};
use crate::analysis::board::Placement;
use crate::bot::Aim;
use crate::bot::coach::{self, Cause, Edge, Hint, Move, Objective, Par, Player, Side, Turn, View};
use crate::options::read_board;
use crate::replay::Replay;
use crate::rules::scoring::Spin;

/// `objective` is "place", with x and y for each of four cells; "build", with a picture; or "combo".
#[wasm_bindgen]
pub fn hint(
    replay: &str,
    objective: &str,
    cells: &[i8],
    picture: &str,
    slides: bool,
    flips: bool,
) -> Result<JsValue, JsValue> {
    let objective = match (objective, <[[i8; 2]; 4]>::try_from(cells.as_chunks().0)) {
        ("place", Ok(cells)) => Objective::Place(cells.map(|[x, y]| (x, y))),
        ("build", _) => Objective::Build(Box::new(read_board(picture)?)),
        ("combo", _) => Objective::Combo,
        _ => Objective::Own,
    };
    Ok(match coach::hint(Replay::read(replay)?, &objective, Player { slides, flips })? {
        Hint::Play(next, steps) => {
            object(&[("move", move_of(next)), ("keys", list(steps.iter().map(|step| step.name())))])
        }
        Hint::Impossible => object(&[("none", "impossible".into())]),
        Hint::NotFound => object(&[("none", "notFound".into())]),
    })
}

/// The better move, and this many after it.
const FOLLOWING: usize = 3;

#[wasm_bindgen]
pub struct Review {
    review: coach::Review,
    replay: Replay,
    par: Option<Par>,
}

#[wasm_bindgen]
impl Review {
    #[wasm_bindgen(constructor)]
    pub fn new(replay: &str) -> Result<Review, JsValue> {
        let replay = Replay::read(replay)?;
        Ok(Review { review: coach::Review::of(&replay)?, replay, par: None })
    }

    pub fn judge(&self, index: usize) -> JsValue {
        let count = ("count", (self.review.turns.len() as u32).into());
        let Some((turn, (verdict, line))) = self.review.turns.get(index).zip(self.review.explain(index))
        else {
            return object(&[count]);
        };
        let aim = match self.review.aim {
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
            ("line", steps_of(&turn.view, &line)),
            ("position", options_of(&turn.view)),
        ])
    }

    /// All that needs no search.
    pub fn account(&self) -> JsValue {
        let turns = self.review.turns.iter().zip(self.review.delays()).map(|(turn, delay)| {
            object(&[
                ("start", (turn.view.time as f64).into()),
                ("time", (turn.totals.time as f64).into()),
                ("progress", turn.totals.progress.into()),
                ("attack", (turn.totals.attack as f64).into()),
                ("sent", (turn.totals.sent as f64).into()),
                ("presses", turn.totals.keys.into()),
                ("extraKeys", turn.extra_keys.into()),
                ("hesitation", delay.hesitation.into()),
                ("keys", delay.keys.into()),
                ("misdrop", delay.misdrop.into()),
            ])
        });
        object(&[("turns", list(turns)), ("received", self.attacks(None))])
    }

    /// Each board's figures, this one's first, and why the round went as it did.
    pub fn round(&self, other: Option<String>) -> Result<JsValue, JsValue> {
        let own = Side::of(&self.replay, &self.review);
        let other =
            other.map(|text| Review::new(&text)).transpose()?.map(|it| Side::of(&it.replay, &it.review));
        let (cause, edge) = match own.cause(other.as_ref()) {
            Cause::WonByAttack => ("wonByAttack", None),
            Cause::WonByLasting => ("wonByLasting", None),
            Cause::OutAttacked(edge) => {
                ("outAttacked", edge.map(|it| if it == Edge::Worth { "app" } else { "pace" }))
            }
            Cause::Spiked => ("spiked", None),
            Cause::SelfMade => ("selfMade", None),
        };
        let sides = [own].into_iter().chain(other).map(|side| {
            object(&[
                ("attack", (side.attack as f64).into()),
                ("sent", (side.sent as f64).into()),
                ("cancelled", ((side.attack - side.sent) as f64).into()),
                ("received", (side.received as f64).into()),
                ("spike", side.spike.map(|lines| lines as f64).into()),
                ("app", side.attack_a_piece.into()),
                ("pace", side.pieces_a_second.into()),
            ])
        });
        Ok(object(&[("sides", list(sides)), ("cause", cause.into()), ("edge", edge.into())]))
    }

    /// The replay up to the moment that this turn's piece appeared, and the attacks that came after.
    pub fn cut(&self, index: usize) -> Result<JsValue, JsValue> {
        let Some(Turn { view, .. }) = self.review.turns.get(index) else { return Ok(object(&[])) };
        Ok(object(&[
            ("replay", coach::cut(&self.replay, view)?.into()),
            ("attacks", self.attacks(Some(view))),
        ]))
    }

    fn attacks(&self, after: Option<&View>) -> JsValue {
        let attacks = coach::attacks(&self.replay, after);
        list(attacks.map(|(time, lines)| object(&[("time", (time as f64).into()), ("lines", lines.into())])))
    }

    /// The rows that the bot has dug after one more piece. Piece 0 begins again.
    pub fn par(&mut self, piece: usize) -> Option<u32> {
        self.par.take_if(|_| piece == 0);
        self.par.get_or_insert_with(|| Par::of(&self.replay)).next()
    }
}

/// Each placement with the board that it is played on, and what it clears.
fn steps_of(view: &View, line: &[Placement]) -> JsValue {
    let (mut field, mut position) = (view.field.clone(), view.position());
    list(line.iter().take(1 + FOLLOWING).map_while(|&placement| {
        let hold = position.queue.first() != Some(&placement.kind);
        let (board, award) = (rows(&field), position.play(placement)?);
        field.place(placement.piece());
        field.clear_full_rows();
        Some(object(&[
            ("board", board),
            ("move", move_of(Move { placement, hold })),
            ("lines", award.lines.into()),
            ("isSpin", (award.spin != Spin::None).into()),
        ]))
    }))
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
