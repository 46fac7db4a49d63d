//! Counts a pattern of too many queues to list, such as two bags. Its queues are a table: a row for each head, and a column
//! for each tail. The first pieces of one solution suit many heads, and every way to finish from there many tails, so each
//! solution that is found settles a whole block of the table.

use std::ops::ControlFlow::{self, Break, Continue};

use super::first::Search;
use super::fragment::Fragment;
use super::orders::{NONE, Orders, Queues};
use super::stack::Moves;
use super::tiling::{one, tile};
use super::{Problem, Watch, open_cells};
use crate::analysis::pattern::{Packed, unpack};
use crate::rules::Kind;

/// In bits.
const LARGEST_TABLE: usize = 1 << 27;
/// With more pieces to place, only the solution's own ending is tried.
const SHORT_ENDING: usize = 5;
/// A queue with no solution takes seconds to rule out.
const MOST_FAILURES: usize = 12;

pub struct Table {
    heads: Queues,
    tails: Queues,
    /// By head, a bit for each tail that has no solution yet.
    open: Vec<Vec<u64>>,
}

impl Table {
    /// None if the pattern does not part into two that can be listed.
    pub fn of(problem: &Problem, length: usize) -> Option<Table> {
        let hold = problem.terms.hold;
        (2..length).rev().find_map(|at| {
            let (head, tail) = problem.pattern.split(at)?;
            let heads = Queues { all: head.queues(at).ok()?, length: at, hold };
            let tails = Queues { all: tail.queues(length - at).ok()?, length: length - at, hold };
            let row = Vec::from_iter(tails.all.chunks(64).map(|word| u64::MAX >> (64 - word.len())));
            (heads.all.len() <= LARGEST_TABLE / 64 / row.len()).then(|| Table {
                open: vec![row; heads.all.len()],
                heads,
                tails,
            })
        })
    }

    pub fn size(&self) -> usize {
        self.heads.all.len() * self.tails.all.len()
    }

    /// The tails that finish the clear from these cells, with that piece in hold.
    fn finishing(
        &self,
        problem: &Problem,
        filled: u64,
        own: &[&Fragment],
        held: Option<Kind>,
        moves: &Moves,
    ) -> Vec<u64> {
        let (mut orders, mut all) = (Orders::new(), NONE);
        let mut add = |tiling: &[&Fragment]| {
            let set = orders.of(filled, tiling, moves);
            all = orders.union(all, set);
            Continue(())
        };
        let stock = self.tails.stock() + held.map_or(0, one);
        _ = if own.len() > SHORT_ENDING {
            add(own)
        } else {
            tile(open_cells(filled, problem.lines), stock, &mut super::unwatched, |tiling| add(tiling))
        };
        let mut bits = vec![0; self.open[0].len()];
        orders.cover_holding(all, held, &self.tails, &mut |index, _| bits[index / 64] |= 1 << (index % 64));
        bits
    }

    fn settle(&mut self, problem: &Problem, tiling: &[&Fragment], moves: &Moves) {
        let (start, ending) =
            tiling.split_at((self.heads.length - usize::from(self.heads.hold)).min(tiling.len()));
        let filled = start.iter().fold(problem.board, |filled, fragment| filled | fragment.cells);
        let (mut orders, mut suited) = (Orders::new(), Vec::new());
        let set = orders.of(problem.board, start, moves);
        orders.cover(set, &self.heads, &mut |index, spare| suited.push((index, spare)));
        for held in Kind::ALL.map(Some).into_iter().chain([None]) {
            let leaves = |spare: u8| held.map_or(spare == 0, |kind| spare >> kind.index() & 1 == 1);
            if suited.iter().any(|&(_, spare)| leaves(spare)) {
                let tails = self.finishing(problem, filled, ending, held, moves);
                for &(head, _) in suited.iter().filter(|it| leaves(it.1)) {
                    self.open[head].iter_mut().zip(&tails).for_each(|(open, solved)| *open &= !solved);
                }
            }
        }
    }

    /// The queues that fail. It breaks if they are too many, or the watch does.
    pub fn failing(&mut self, problem: &Problem, watch: &mut dyn Watch) -> ControlFlow<(), Vec<Packed>> {
        let (moves, mut failing) = (Moves::new(problem.terms.rotations), Vec::new());
        for head in 0..self.open.len() {
            while let Some(word) = self.open[head].iter().position(|&word| word != 0) {
                let bit = self.open[head][word].trailing_zeros() as usize;
                self.open[head][word] &= !(1 << bit);
                let packed =
                    self.heads.all[head] << (3 * self.tails.length) | self.tails.all[64 * word + bit];
                let queue = Vec::from_iter(unpack(packed, self.heads.length + self.tails.length));
                let share = head as f32 / self.open.len() as f32;
                watch.step(share)?;
                let mut search =
                    Search { terms: problem.terms, moves: &moves, watch: &mut |_| watch.step(share) };
                match search.find(problem.board, problem.lines, &queue, None)? {
                    Some(way) => self.settle(problem, &problem.tiling_of(&way), &moves),
                    None if failing.len() == MOST_FAILURES => return Break(()),
                    None => failing.push(packed),
                }
            }
        }
        Continue(failing)
    }
}
