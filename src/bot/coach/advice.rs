//! The one search behind both a hint and a review's better move, so that the two agree.

use crate::analysis::board::Placement;
use crate::bot::judge::Judge;
use crate::bot::{Aim, Position, Search};

const EXPANSIONS: u32 = 400;

pub fn advise(position: &Position, aim: Aim) -> Search {
    let mut search = Search::among(position, Judge::for_people(aim, position.chain.rules()), None);
    search.think(EXPANSIONS);
    search
}

/// None for a move that tops out, or that the search does not know.
pub fn value_of(position: &Position, aim: Aim, placement: Placement, effort: u32) -> Option<f32> {
    let mut search = Search::among(position, Judge::for_people(aim, position.chain.rules()), Some(placement));
    search.think(effort);
    search.best().map(|choice| choice.value)
}
