//! Every queue of a pattern: how many can be cleared, and by which solutions.

use std::ops::ControlFlow::{self, Break, Continue};

use rustc_hash::FxHashMap;

use super::bags::Table;
use super::first::{Player, Search};
use super::fragment::{self, Fragment};
use super::minimal;
use super::orders::{NONE, Orders, Queues};
use super::stack::{Moves, Stack, placement_of};
use super::tiling::tile;
use super::{MAX_LINES, Problem, Watch, open_cells, too_large};
use crate::analysis::board::Placement;
use crate::analysis::pattern::{MAX_QUEUES, unpack};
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
    /// Solved queues beyond those, of a pattern that is too large to list.
    unlisted: usize,
    /// Those that cover most come first. Empty unless they were asked for.
    pub solutions: Vec<Solution>,
}

impl Report {
    pub fn total(&self) -> usize {
        self.marks.len() + self.unlisted
    }

    pub fn solved(&self) -> usize {
        self.marks.iter().filter(|&&mark| mark != 0).count() + self.unlisted
    }

    pub fn queue(&self, index: usize) -> Vec<Kind> {
        unpack(self.queues.all[index], self.queues.length).collect()
    }

    pub fn failing(&self) -> impl Iterator<Item = usize> {
        (0..self.marks.len()).filter(|&index| self.marks[index] == 0)
    }

    /// How many queues can be cleared with this piece left over. Exact only with the solutions.
    pub fn leaving(&self, kind: Kind) -> usize {
        self.marks.iter().filter(|&&mark| mark >> kind.index() & 1 == 1).count()
    }

    /// The fewest solutions that were found to cover all that can be solved, and whether no fewer can.
    pub fn small_set(&self) -> (Vec<u32>, bool) {
        let mut needs =
            minimal::transposed(self.solutions.iter().map(|solution| &solution.covers), self.total());
        needs.retain(|need| !need.is_empty());
        minimal::smallest(
            needs,
            self.solutions.len(),
            self.greedy_set().into_iter().map(|index| index as u32).collect(),
        )
    }

    /// None of them is needless.
    fn greedy_set(&self) -> Vec<usize> {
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
}

impl Problem {
    fn queue_length(&self) -> usize {
        self.pattern.length().min(self.pieces() + usize::from(self.terms.hold))
    }

    fn report_of(&self, all: Vec<u64>, unlisted: usize) -> Report {
        let queues = Queues { all, length: self.queue_length(), hold: self.terms.hold };
        Report { marks: vec![0; queues.all.len()], queues, unlisted, solutions: Vec::new() }
    }

    fn blank_report(&self) -> Result<Report, Error> {
        Ok(self.report_of(self.pattern.queues(self.queue_length())?, 0))
    }

    /// Of the kinds that a queue can leave over, those that save what is wanted. None if no way does.
    fn saving_ways(&self, queues: &Queues, index: usize, spare: u8) -> Option<u8> {
        let Some(save) = &self.save else { return Some(spare) };
        let rest = self.pattern.rest_after(&Vec::from_iter(unpack(queues.all[index], queues.length)));
        let is_met =
            |kind: &Kind| spare >> kind.index() & 1 == 1 && save.is_met_by(&[&rest[..], &[*kind]].concat());
        let kept = Kind::ALL.into_iter().filter(is_met).fold(0, |bits, kind| bits | 1 << kind.index());
        (kept != 0 || spare == 0 && save.is_met_by(&rest)).then_some(kept)
    }

    /// By kind, how many of a report's queues can be cleared with it saved. Exact only with the solutions.
    pub fn saves(&self, report: &Report) -> [usize; 7] {
        let mut counts = [0; 7];
        for (index, &mark) in report.marks.iter().enumerate().filter(|(_, mark)| **mark != 0) {
            let rest = self.pattern.rest_after(&report.queue(index));
            for kind in Kind::ALL {
                counts[kind.index()] += usize::from(mark >> kind.index() & 1 == 1 || rest.contains(&kind));
            }
        }
        counts
    }

    /// Marks the queues that can give one of these orders, and tells of each.
    fn mark(&self, report: &mut Report, orders: &Orders, set: u32, mut found: impl FnMut(usize, u8)) {
        let Report { queues, marks, .. } = report;
        orders.cover(set, queues, &mut |index, spare| {
            if let Some(spare) = self.saving_ways(queues, index, spare) {
                marks[index] |= SOLVED | spare;
                found(index, spare);
            }
        });
    }

    /// Which queues can be cleared. If the watch breaks off, there is no count at all.
    pub fn chance(&self, watch: &mut dyn Watch) -> Result<Report, Error> {
        let is_unlisted = self.pattern.count(self.queue_length()) > MAX_QUEUES as f64 && self.save.is_none();
        if let Some(mut table) = is_unlisted.then(|| Table::of(self, self.queue_length())).flatten() {
            let failing = table.failing(self, watch).continue_value().ok_or_else(too_large)?;
            let solved = table.size() - failing.len();
            return Ok(self.report_of(failing, solved));
        }
        let (mut report, moves) = (self.blank_report()?, Moves::new(self.terms.rotations));
        let is_long = (self.pieces() >= MANY_PIECES || report.total() == 1) && self.save.is_none();
        if is_long
            && self.queue_by_queue(&mut report, &moves, watch).continue_value().ok_or_else(too_large)?
        {
            return Ok(report);
        }
        let (mut orders, mut all) = (Orders::new(), NONE);
        let flow = tile(open_cells(self.board, self.lines), report.queues.stock(), watch, |tiling| {
            let set = orders.of(self.board, tiling, &moves);
            all = orders.union(all, set);
            if orders.size() > LARGEST_GRAPH {
                self.mark(&mut report, &orders, all, |_, _| {});
                (orders, all) = (Orders::new(), NONE);
            }
            Continue(())
        });
        self.mark(&mut report, &orders, all, |_, _| {});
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
                    self.mark(report, &orders, set, |_, _| {});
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
        let mut places = FxHashMap::default();
        let mut player = Player::new(&moves, self.terms.hold, &only, None);
        let flow = tile(open_cells(self.board, self.lines), report.queues.stock(), watch, |tiling| {
            if report.total() == 1 && !player.plays(self.board, tiling) {
                return Continue(());
            }
            if orders.size() > LARGEST_GRAPH {
                orders = Orders::new();
            }
            let (set, mut covers, mut spare) = (orders.of(self.board, tiling, &moves), Vec::new(), 0);
            self.mark(&mut report, &orders, set, |index, kinds| {
                covers.push(index as u32);
                spare |= kinds;
            });
            covered += covers.len();
            if !covers.is_empty() {
                // Two pieces of one kind that touch can make the same picture in two ways.
                let picture = self.picture_of(tiling);
                let at =
                    *places.entry(picture.rows()[..MAX_LINES].to_vec()).or_insert(report.solutions.len());
                match report.solutions.get_mut(at) {
                    Some(known) => {
                        known.covers.extend(covers);
                        known.covers.sort_unstable();
                        known.covers.dedup();
                        known.spare |= spare;
                    }
                    None => report.solutions.push(Solution { picture, covers, spare }),
                }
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
