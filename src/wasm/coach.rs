//! The coach's exports. `www/engine/coach.js` describes the objects.

use wasm_bindgen::prelude::*;

use super::values::{assign, letters, list, object, rows};
use crate::analysis::board::Placement;
use crate::bot::coach::{self, Depth, Hint, Line, Move, Objective, Par, Player, SHOWN, Side, Turn, View};
use crate::bot::{Aim, require_weights};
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

    fn require_weights(&self) -> Result<(), crate::Error> {
        require_weights(self.review.aim, self.replay.rules())
    }

    /// Just past the last turn, there are only the choices of where the replay stops.
    pub fn judge(&self, index: usize, is_glance: bool) -> Result<JsValue, JsValue> {
        self.require_weights()?;
        let (review, depth) = (&self.review, if is_glance { Depth::Glance } else { Depth::Full });
        let aim = match review.aim {
            Aim::Attack => "attack",
            Aim::Lines => "lines",
            Aim::Dig => "dig",
        };
        let answer = object(&[("count", (review.turns.len() as u32).into()), ("aim", aim.into())]);
        let Some((turn, verdict)) = review.turns.get(index).zip(review.judge(index, depth)) else {
            let choices =
                review.unplayed.as_ref().map(|view| self.choices(view, &review.choices_at_end(depth), None));
            assign(&answer, &[("choices", choices.unwrap_or(list([0; 0])))]);
            return Ok(answer);
        };
        let best = &verdict.choices[0];
        let better = Some(best).filter(|&best| *best != verdict.played && verdict.loss > 0.0);
        assign(
            &answer,
            &[
                ("number", turn.number.into()),
                ("time", (turn.view.time as f64).into()),
                ("grade", verdict.grade.name().into()),
                ("loss", verdict.loss.into()),
                ("cost", verdict.cost.into()),
                ("reason", verdict.reason.map(|reason| reason.name()).into()),
                ("book", verdict.book.into()),
                ("value", best.value().into()),
                ("played", move_of(turn.played)),
                ("better", better.map(|line| move_of(turn.view.move_to(line.moves[0]))).into()),
                ("line", steps_of(&turn.view, better.map_or(&[], |line| &line.moves))),
                ("choices", self.choices(&turn.view, &verdict.choices, Some(&verdict.played))),
            ],
        );
        Ok(answer)
    }

    fn choices(&self, view: &View, lines: &[Line], played: Option<&Line>) -> JsValue {
        list(lines.iter().map(|line| {
            object(&[
                ("gap", self.review.cost((lines[0].value() - line.value()).max(0.0)).into()),
                ("isPlayed", (Some(line) == played).into()),
                ("steps", steps_of(view, &line.moves)),
            ])
        }))
    }

    #[wasm_bindgen(js_name = turningPoint)]
    pub fn turning_point(&self) -> Result<JsValue, JsValue> {
        self.require_weights()?;
        let point = self.review.turning_point(&self.replay).map(|point| {
            object(&[
                ("index", (point.index as u32).into()),
                ("height", point.height.into()),
                ("piecesLeft", ((self.review.turns.len() - point.index) as u32).into()),
                ("isSavable", point.is_savable.into()),
                ("coming", point.coming.into()),
                ("openColumns", point.open_columns.map(|count| count as u32).into()),
            ])
        });
        Ok(point.into())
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
        let habits = self.review.habits().into_iter().map(|habit| {
            let steps = habit.fewest_keys.digits().into();
            let played = move_of(Move { placement: habit.placement, hold: false });
            object(&[
                ("move", played),
                ("steps", steps),
                ("count", habit.count.into()),
                ("index", (habit.index as u32).into()),
            ])
        });
        object(&[("turns", list(turns)), ("habits", list(habits)), ("received", self.attacks(None))])
    }

    /// Each board's figures, this one's first.
    pub fn round(&self, other: Option<String>) -> Result<JsValue, JsValue> {
        let own = Side::of(&self.replay, &self.review);
        let other =
            other.map(|text| Review::new(&text)).transpose()?.map(|it| Side::of(&it.replay, &it.review));
        let sides = [own].into_iter().chain(other).map(|side| {
            object(&[
                ("attack", (side.attack as f64).into()),
                ("sent", (side.sent as f64).into()),
                ("cancelled", ((side.attack - side.sent) as f64).into()),
                ("received", (side.received as f64).into()),
                ("app", side.attack_a_piece.into()),
                ("pace", side.pieces_a_second.into()),
            ])
        });
        Ok(list(sides))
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
    pub fn par(&mut self, piece: usize) -> Result<Option<u32>, JsValue> {
        self.require_weights()?;
        self.par.take_if(|_| piece == 0);
        Ok(self.par.get_or_insert_with(|| Par::of(&self.replay)).next())
    }
}

/// Each placement with the board that it is played on, and what it clears.
fn steps_of(view: &View, line: &[Placement]) -> JsValue {
    let (mut field, mut position) = (view.field.clone(), view.position());
    list(line.iter().take(SHOWN).map_while(|&placement| {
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

fn move_of(Move { placement, hold }: Move) -> JsValue {
    let cells = list(placement.piece().cells().map(|(x, y)| list([x, y])));
    object(&[("kind", letters(&[placement.kind])), ("cells", cells), ("hold", hold.into())])
}
