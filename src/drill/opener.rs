//! Deals an opener with the bags that carry it to its payoff.

use super::Answer;
use crate::analysis::path::Steering;
use crate::analysis::pattern::Pattern;
use crate::rules::{Field, Kind, Random, Stream};
use crate::training::openers::Branch;
use crate::training::plan_search::Builder;

const BAG: usize = Kind::ALL.len();
const MOST_TRIES: usize = 20_000;

/// Three bags that build `wanted` and show its signs. A second spin's T leads the third, so that nothing need wait for it.
pub fn queue_for(wanted: &Branch, steering: Steering, seed: u32) -> Option<Vec<Kind>> {
    let (bags, mut random) = (Pattern::read("*p7,*p7,*p7").ok()?, Random::new(seed, Stream::Pieces));
    let mut builder = Builder::new(&wanted.plan, steering);
    (0..MOST_TRIES).map(|_| bags.pick(&mut random)).find(|queue| {
        let shows_signs = wanted.signs.iter().all(|sign| sign.holds(&queue[BAG..2 * BAG]));
        let has_t = wanted.opener.spins.len() < 2 || queue[2 * BAG] == Kind::T;
        shows_signs && has_t && builder.finish(0, &queue[..usable(wanted)]).is_some()
    })
}

/// How many pieces of the queue a branch may use.
pub fn usable(branch: &Branch) -> usize {
    branch.plan.parts.len() + 1
}

pub fn answer(branch: &Branch, queue: &[Kind], steering: Steering) -> Option<Answer> {
    let way = Builder::new(&branch.plan, steering).finish(0, queue.get(..usable(branch))?)?;
    Some(Answer { board: 0, start: Field::default(), way })
}
