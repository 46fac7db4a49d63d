//! The order in which a queue can build a plan.

use rustc_hash::FxHashMap;

use super::plan::{Placed, Plan, are_same};
use crate::analysis::board::{Board, Placement};
use crate::analysis::path::Steering;
use crate::analysis::placements::placements;
use crate::rules::Kind;
use crate::rules::scoring::Spin;

/// It remembers which parts can be reached when, so further queues cost little.
pub struct Builder<'a> {
    plan: &'a Plan,
    steering: Steering,
    moves: FxHashMap<(Placed, usize), Option<Placement>>,
}

impl<'a> Builder<'a> {
    pub fn new(plan: &'a Plan, steering: Steering) -> Builder<'a> {
        Builder { plan, steering, moves: FxHashMap::default() }
    }

    fn reach(&mut self, index: usize, placed: Placed) -> Option<Placement> {
        let Builder { plan, steering, .. } = *self;
        *self.moves.entry((placed, index)).or_insert_with(|| {
            let (part, cells) = (plan.parts[index], plan.place_of(index, placed));
            let (board, mut all) = (Board::of(&plan.picture(placed, placed)), Vec::new());
            placements(&board, part.kind, steering.rotations, &mut all);
            all.into_iter().filter(|it| are_same(it.piece().cells(), cells)).find(|&it| {
                let pays = it.spin == Spin::Full && it.apply(&mut { board }) == part.rows();
                (pays || !part.is_spin) && steering.allows(board, it)
            })
        })
    }

    /// Placements that finish the plan. A held piece comes first in `queue`, and either of its first two can be played.
    pub fn finish(&mut self, placed: Placed, queue: &[Kind]) -> Option<Vec<Placement>> {
        self.go_on(placed, queue, usize::MAX)
    }

    /// As [`Self::finish`], but `enough` placements will do.
    pub fn go_on(&mut self, placed: Placed, queue: &[Kind], enough: usize) -> Option<Vec<Placement>> {
        let (&spare, rest) = queue.split_first()?;
        let mut way = self.backwards(placed, Some(spare), rest, enough)?;
        way.reverse();
        Some(way)
    }

    fn backwards(
        &mut self,
        placed: Placed,
        spare: Option<Kind>,
        queue: &[Kind],
        enough: usize,
    ) -> Option<Vec<Placement>> {
        if placed == self.plan.whole() || enough == 0 {
            return Some(Vec::new());
        }
        let (next, rest, plan) = (queue.first().copied(), queue.get(1..).unwrap_or_default(), self.plan);
        // The first bag's pieces are its own, so that the picture is built as it is known.
        let is_early = placed.count_ones() < Kind::ALL.len() as u32 - 1;
        let open = if is_early { plan.whole_first_bag() } else { plan.whole() } & !placed;
        for (kind, kept) in [(spare, next), (next, spare)] {
            for index in plan.among(open).filter(|&index| Some(plan.parts[index].kind) == kind) {
                let Some(placement) = self.reach(index, placed) else { continue };
                if let Some(mut way) = self.backwards(placed | 1 << index, kept, rest, enough - 1) {
                    way.push(placement);
                    return Some(way);
                }
            }
        }
        None
    }
}

/// Every order of a bag.
pub fn orders() -> Vec<Vec<Kind>> {
    Kind::ALL.into_iter().fold(vec![Vec::new()], |orders: Vec<Vec<Kind>>, kind| {
        let with = |order: Vec<Kind>| {
            (0..=order.len()).map(move |at| [&order[..at], &[kind], &order[at..]].concat())
        };
        orders.into_iter().flat_map(with).collect()
    })
}

/// For each second bag in turn, whether it finishes the plan. A third bag's T is taken to come in time.
pub fn cover(plan: &Plan, bags: &[Vec<Kind>], steering: Steering) -> Vec<bool> {
    let is_left = |kind: &Kind| plan.parts[..plan.first_bag].iter().all(|part| part.kind != *kind);
    let (held, mut builder) =
        (Vec::from_iter(Kind::ALL.into_iter().filter(is_left)), Builder::new(plan, steering));
    let spins = plan.parts[plan.first_bag..].iter().filter(|part| part.is_spin).count();
    let third = &[Kind::T][..usize::from(spins > 1)];
    bags.iter()
        .map(|bag| builder.finish(plan.whole_first_bag(), &[&held, &bag[..], third].concat()).is_some())
        .collect()
}
