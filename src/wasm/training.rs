//! The training rules' exports, in the records module.

use wasm_bindgen::prelude::*;

use super::values::{list, object};
use crate::options::Mode;
use crate::records::{Measure, Standing};
use crate::rules::Rules;
use crate::training::pace::Pace;
use crate::training::rating::Rating;
use crate::training::routine::{self, Pupil, Step, Why};
use crate::training::schedule::{self, Progress};
use crate::training::{partners, rank};

/// Its points, deviation and volatility; with no points, the first rating of a player at `level`.
fn rating_of([level, points, deviation, volatility]: [f64; 4]) -> Rating {
    if points > 0.0 { Rating { points, deviation, volatility } } else { Rating::at(level as u32) }
}

/// `counts` are the tries, wins, streak and best. It gives those, then the level and the rating.
#[wasm_bindgen(js_name = progressAfter)]
pub fn progress_after(counts: &[u32], rating: &[f64], is_won: bool, level: u32, top_level: u32) -> Vec<f64> {
    let [tries, wins, streak, best] = counts.try_into().unwrap_or_default();
    let rating = rating_of(rating.try_into().unwrap_or_default());
    let Progress { tries, wins, streak, best, rating } =
        Progress { tries, wins, streak, best, rating }.after(is_won, (top_level > 0).then_some(level));
    let counts = [tries, wins, streak, best, rating.level_to_deal(top_level, is_won)].map(f64::from);
    [&counts[..], &[rating.points, rating.deviation, rating.volatility]].concat()
}

/// `skills` are each one's tries, then its rating as [`progress_after`] takes it.
fn pupil_of(skills: &[f64], mistakes_due: u32, attack: Option<f64>) -> Pupil {
    let known = |at: usize| skills.as_chunks::<5>().0.get(at).copied().unwrap_or_default();
    let skills =
        (0..routine::SKILLS.len()).map(known).map(|[tries, rating @ ..]| (tries as u32, rating_of(rating)));
    Pupil { skills: skills.collect(), mistakes_due, attack }
}

fn name_of(why: Why) -> JsValue {
    ["basics", "strongest", "unrated", "weakest", "noMatches", "nearOwnAttack"][why as usize].into()
}

#[wasm_bindgen(js_name = planRoutine)]
pub fn plan_routine(minutes: u32, skills: &[f64], mistakes_due: u32, attack: Option<f64>) -> JsValue {
    let drill = |kind: &str, skill: usize, count: u32, why| {
        object(&[
            ("kind", kind.into()),
            ("id", routine::SKILLS[skill].into()),
            ("count", count.into()),
            ("why", name_of(why)),
        ])
    };
    list(pupil_of(skills, mistakes_due, attack).routine(minutes).into_iter().map(|step| match step {
        Step::WarmUp { skill, count, why } => drill("warmUp", skill, count, why),
        Step::Theme { skill, count, why } => drill("theme", skill, count, why),
        Step::Mistakes { count } => {
            object(&[("kind", "mistakes".into()), ("count", count.into()), ("why", "due".into())])
        }
        Step::Match { partner, rounds, why } => object(&[
            ("kind", "match".into()),
            ("partner", (partner as u32).into()),
            ("count", rounds.into()),
            ("why", name_of(why)),
        ]),
    }))
}

#[wasm_bindgen(js_name = weakestSkill)]
pub fn weakest_skill(skills: &[f64], attack: Option<f64>) -> JsValue {
    let (skill, why) = pupil_of(skills, 0, attack).weakest(None);
    object(&[("id", routine::SKILLS[skill].into()), ("why", name_of(why))])
}

#[wasm_bindgen(js_name = streakOf)]
pub fn streak_of(days: &[u32], today: u32) -> u32 {
    routine::streak(days, today)
}

#[wasm_bindgen(js_name = isBlunderDue)]
pub fn is_blunder_due(wins: u32, tried_on: Option<u32>, today: u32) -> bool {
    schedule::is_blunder_due(wins, tried_on, today)
}

/// The rung after a streak, with its partner and speed.
#[wasm_bindgen]
pub fn climb(rung: u32, streak: i32) -> JsValue {
    let rung = partners::next_rung(rung, streak);
    let (partner, speed) = partners::on_rung(rung);
    object(&[("rung", rung.into()), ("partner", (partner as u32).into()), ("speed", speed.into())])
}

/// How long the computer thinks about a piece, in ms.
#[wasm_bindgen(js_name = thoughtAt)]
pub fn thought_at(speed: f64) -> f64 {
    Pace::at(speed).thought()
}

/// When to press each key of `path`, parted by spaces, and then the hard drop. Times are since the spawn.
#[wasm_bindgen(js_name = pressTimes)]
pub fn press_times(speed: f64, path: &str, now: f64) -> Vec<f64> {
    Pace::at(speed).schedule(&Vec::from_iter(path.split(' ').filter(|key| !key.is_empty())), now)
}

#[wasm_bindgen(js_name = shapeWinsAfter)]
pub fn shape_wins_after(wins: u32, is_won: bool) -> u32 {
    schedule::shape_wins_after(wins, is_won)
}

#[wasm_bindgen(js_name = outlineStrength)]
pub fn outline_strength(wins: u32) -> u32 {
    schedule::outline_strength(wins)
}

#[wasm_bindgen(js_name = blunderWinsAfter)]
pub fn blunder_wins_after(wins: u32, is_won: bool) -> u32 {
    schedule::blunder_wins_after(wins, is_won)
}

/// The mode and the rules go by their numbers.
#[wasm_bindgen(js_name = rankOf)]
pub fn rank_of(mode: usize, rules: usize, result: f64, lines: u32) -> JsValue {
    let kind = Mode::ALL.get(mode).zip(Rules::ALL.get(rules));
    let found = kind.and_then(|(&mode, &rules)| rank::rank(mode, rules, result as u64, lines));
    found
        .map(|it| object(&[("place", it.place.into()), ("next", it.next.map(|next| next as f64).into())]))
        .into()
}

/// 1 if the first result is the better, -1 if it is the worse, and 0 for a tie. Each is a measure's name and a value.
#[wasm_bindgen(js_name = compareStandings)]
pub fn compare_standings(measure: &str, value: f64, other_measure: &str, other_value: f64) -> i8 {
    let standing = |name, value: f64| {
        let named = [Measure::Time, Measure::Lines].into_iter().find(|measure| measure.name() == name);
        Standing { measure: named.unwrap_or(Measure::Score), value: value as u64 }
    };
    standing(measure, value).against(standing(other_measure, other_value)) as i8
}
