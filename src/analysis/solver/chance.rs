//! Every queue of a pattern: how many can be cleared, and by which solutions.

use std::ops::ControlFlow::{self, Break, Continue};

use super::first::{Player, Search};
use super::fragment::{self, Fragment};
use super::orders::{NONE, Orders, Queues};
use super::stack::{Moves, Stack, placement_of};
use super::tiling::{Stock, stock_of, tile};
use super::{Problem, Watch, open_cells, too_large};
use crate::analysis::board::Placement;
use crate::analysis::pattern::unpack;
use crate::error::decimal;
use crate::rules::scoring::Spin;
use crate::rules::{Field, Kind};
use crate::{Code, Error};

pub const MAX_SOLUTIONS: usize = 20_000;
/// Each solution's queues, added up.
const MAX_COVERS: usize = 16_000_000;
/// Past this many entries, the graph of orders is applied to the queues and begun again.
const LARGEST_GRAPH: usize = 500_000;
/// From this many pieces on, it is quicker to seek a solution for each queue that none covers yet...
const MANY_PIECES: usize = 9;
/// ...until this many have had none.
const MOST_FAILURES: usize = 12;
const SOLVED: u8 = 0x80;

pub struct Solution {
    /// With its cleared rows put back.
    pub picture: Field,
    /// Indices into the report's queues.
    pub covers: Vec<u32>,
    /// The kinds that it can leave over, a bit each.
    pub spare: u8,
}

pub struct Report {
    queues: Queues,
    /// By queue: whether it is solved, and the kinds that it can leave over.
    marks: Vec<u8>,
    /// Those that cover most come first. Empty unless they were asked for.
    pub solutions: Vec<Solution>,
}

impl Report {
    pub fn total(&self) -> usize {
        self.marks.len()
    }

    pub fn solved(&self) -> usize {
        self.marks.iter().filter(|&&mark| mark != 0).count()
    }

    pub fn queue(&self, index: usize) -> Vec<Kind> {
        unpack(self.queues.all[index], self.queues.length).collect()
    }

    pub fn failing(&self) -> impl Iterator<Item = usize> {
        (0..self.total()).filter(|&index| self.marks[index] == 0)
    }

    /// How many queues can be cleared with this piece left over. Exact only with the solutions.
    pub fn leaving(&self, kind: Kind) -> usize {
        self.marks.iter().filter(|&&mark| mark >> kind.index() & 1 == 1).count()
    }

    /// A few solutions that cover all that can be solved, none of them needless. There may be a smaller set.
    pub fn small_set(&self) -> Vec<usize> {
        let mut times = vec![0_u32; self.total()];
        let mut chosen = Vec::new();
        // A solution's gain only falls, so an old figure that still leads once it is checked is the best.
        let mut gains = std::collections::BinaryHeap::from_iter(
            self.solutions.iter().enumerate().map(|(index, solution)| (solution.covers.len(), !index)),
        );
        while let Some((before, key)) = gains.pop() {
            let covers = &self.solutions[!key].covers;
            match covers.iter().filter(|&&queue| times[queue as usize] == 0).count() {
                0 => {}
                gain if gain < before => gains.push((gain, key)),
                _ => {
                    covers.iter().for_each(|&queue| times[queue as usize] += 1);
                    chosen.push(!key);
                }
            }
        }
        chosen.retain(|&index| {
            let covers = &self.solutions[index].covers;
            let is_needed = covers.iter().any(|&queue| times[queue as usize] == 1);
            covers.iter().for_each(|&queue| times[queue as usize] -= u32::from(!is_needed));
            is_needed
        });
        chosen
    }

    fn mark(&mut self, orders: &Orders, set: u32) {
        orders.cover(set, &self.queues, &mut |index, spare| self.marks[index] |= SOLVED | spare);
    }

    /// The most of each kind that any one queue has.
    fn stock(&self) -> Stock {
        let mut most = [0; 8];
        for &queue in &self.queues.all {
            let stock = stock_of(unpack(queue, self.queues.length)).to_le_bytes();
            most = std::array::from_fn(|kind| stock[kind].max(most[kind]));
        }
        Stock::from_le_bytes(most)
    }
}

impl Problem {
    fn blank_report(&self) -> Result<Report, Error> {
        let length = self.pattern.length().min(self.pieces() + usize::from(self.terms.hold));
        let all = self.pattern.queues(length)?;
        Ok(Report {
            marks: vec![0; all.len()],
            queues: Queues { all, length, hold: self.terms.hold },
            solutions: Vec::new(),
        })
    }

    /// Which queues can be cleared. If the watch breaks off, there is no count at all.
    pub fn chance(&self, watch: &mut dyn Watch) -> Result<Report, Error> {
        let (mut report, moves) = (self.blank_report()?, Moves::new(self.terms.rotations));
        let is_long = self.pieces() >= MANY_PIECES || report.total() == 1;
        if is_long
            && self.queue_by_queue(&mut report, &moves, watch).continue_value().ok_or_else(too_large)?
        {
            return Ok(report);
        }
        let (mut orders, mut all) = (Orders::new(), NONE);
        let flow = tile(open_cells(self.board, self.lines), report.stock(), watch, |tiling| {
            let set = orders.of(self.board, tiling, &moves);
            all = orders.union(all, set);
            if orders.size() > LARGEST_GRAPH {
                report.mark(&orders, all);
                (orders, all) = (Orders::new(), NONE);
            }
            Continue(())
        });
        report.mark(&orders, all);
        flow.continue_value().map(|()| report).ok_or_else(too_large)
    }

    /// Continues with whether it has settled them all.
    fn queue_by_queue(
        &self,
        report: &mut Report,
        moves: &Moves,
        watch: &mut dyn Watch,
    ) -> ControlFlow<(), bool> {
        let mut failures = 0;
        for index in 0..report.total() {
            if report.marks[index] != 0 {
                continue;
            }
            let share = index as f32 / report.total() as f32;
            let mut search = Search { terms: self.terms, moves, watch: &mut |_| watch.step(share) };
            match search.find(self.board, self.lines, &report.queue(index), None)? {
                Some(_) if report.total() == 1 => report.marks[index] = SOLVED,
                Some(way) => {
                    let mut orders = Orders::new();
                    let set = orders.of(self.board, &self.tiling_of(&way), moves);
                    report.mark(&orders, set);
                }
                None if failures == MOST_FAILURES => return Continue(false),
                None => failures += 1,
            }
        }
        Continue(true)
    }

    pub(super) fn tiling_of(&self, way: &[Placement]) -> Vec<&'static Fragment> {
        let mut filled = self.board;
        let fragment_of = |&placement: &Placement| {
            let stack = Stack::new(filled);
            let is_it = |fragment: &&Fragment| {
                fragment.x == placement.x
                    && fragment.cells & filled == 0
                    && stack.rest_of(fragment).map(|y| placement_of(fragment, y))
                        == Some(Placement { spin: Spin::None, ..placement })
            };
            fragment::all().iter().find(is_it).inspect(|fragment| filled |= fragment.cells)
        };
        way.iter().filter_map(fragment_of).collect()
    }

    /// The chance, and every solution with the queues that it covers.
    pub fn solutions(&self, watch: &mut dyn Watch) -> Result<Report, Error> {
        let (mut report, moves) = (self.blank_report()?, Moves::new(self.terms.rotations));
        let (mut orders, mut covered, only) = (Orders::new(), 0, report.queue(0));
        let mut player = Player::new(&moves, self.terms.hold, &only, None);
        let flow = tile(open_cells(self.board, self.lines), report.stock(), watch, |tiling| {
            if report.total() == 1 && !player.plays(self.board, tiling) {
                return Continue(());
            }
            if orders.size() > LARGEST_GRAPH {
                orders = Orders::new();
            }
            let (set, mut covers, mut spare) = (orders.of(self.board, tiling, &moves), Vec::new(), 0);
            orders.cover(set, &report.queues, &mut |index, kinds| {
                report.marks[index] |= SOLVED | kinds;
                covers.push(index as u32);
                spare |= kinds;
            });
            covered += covers.len();
            if !covers.is_empty() {
                report.solutions.push(Solution { picture: self.picture_of(tiling), covers, spare });
            }
            if report.solutions.len() > MAX_SOLUTIONS || covered > MAX_COVERS {
                Break(())
            } else {
                Continue(())
            }
        });
        if report.solutions.len() > MAX_SOLUTIONS || covered > MAX_COVERS {
            return Err(Code::TooManySolutions.with(&[
                "queue",
                &decimal(MAX_SOLUTIONS as u32),
                &decimal(MAX_COVERS as u32),
            ]));
        }
        report.solutions.sort_by_key(|solution| !solution.covers.len());
        flow.continue_value().map(|()| report).ok_or_else(too_large)
    }
}
