//! Sets of orders in which pieces can be placed, as one graph that serves every queue.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::fragment::Fragment;
use super::stack::{Moves, Stack};
use super::tiling::{Stock, stock_of};
use crate::analysis::pattern::{Packed, unpack};
use crate::rules::Kind;

/// A node of the graph: the orders that may follow. Equal sets are one node.
pub type Set = u32;
pub const NONE: Set = 0;
/// The one order with no pieces left.
pub const DONE: Set = 1;
const UNKNOWN: Set = Set::MAX;

pub struct Orders {
    /// By kind, the set that is left once it has been placed.
    nodes: Vec<[Set; 7]>,
    known: FxHashMap<[Set; 7], Set>,
    unions: FxHashMap<(Set, Set), Set>,
    /// For the tiling in hand, by the pieces placed so far, a bit each.
    by_placed: Vec<Set>,
}

impl Orders {
    pub fn new() -> Orders {
        Orders {
            nodes: vec![[NONE; 7]; 2],
            known: FxHashMap::default(),
            unions: FxHashMap::default(),
            by_placed: Vec::new(),
        }
    }

    pub fn size(&self) -> usize {
        self.nodes.len() + self.unions.len()
    }

    pub fn node(&mut self, next: [Set; 7]) -> Set {
        if next == [NONE; 7] {
            return NONE;
        }
        *self.known.entry(next).or_insert_with(|| {
            self.nodes.push(next);
            self.nodes.len() as Set - 1
        })
    }

    pub fn union(&mut self, one: Set, other: Set) -> Set {
        let (low, high) = (one.min(other), one.max(other));
        if low == NONE || low == high {
            return high;
        }
        if let Some(&set) = self.unions.get(&(low, high)) {
            return set;
        }
        let (these, those) = (self.nodes[low as usize], self.nodes[high as usize]);
        let next = std::array::from_fn(|kind| self.union(these[kind], those[kind]));
        let set = self.node(next);
        self.unions.insert((low, high), set);
        set
    }

    /// Those in which a tiling can be played.
    pub fn of(&mut self, filled: u64, tiling: &[&Fragment], moves: &Moves) -> Set {
        self.by_placed.clear();
        self.by_placed.resize((1 << tiling.len()) - 1, UNKNOWN);
        self.by_placed.push(DONE);
        self.after(0, filled, tiling, moves)
    }

    fn after(&mut self, placed: usize, filled: u64, tiling: &[&Fragment], moves: &Moves) -> Set {
        let (stack, mut next) = (Stack::new(filled), [NONE; 7]);
        for (index, fragment) in tiling.iter().enumerate().filter(|(index, _)| placed >> index & 1 == 0) {
            let Some(y) = stack.rest_of(fragment) else { continue };
            let placed = placed | 1 << index;
            if self.by_placed[placed] == NONE || !stack.reaches(fragment, y, moves) {
                continue;
            }
            if self.by_placed[placed] == UNKNOWN {
                self.by_placed[placed] = self.after(placed, filled | fragment.cells, tiling, moves);
            }
            let kind = fragment.kind.index();
            next[kind] = self.union(next[kind], self.by_placed[placed]);
        }
        self.node(next)
    }

    /// Tells `found` the index of each queue that can give one of these orders, and the kinds that it can leave
    /// over, a bit each.
    pub fn cover(&self, set: Set, queues: &Queues, found: &mut impl FnMut(usize, u8)) {
        self.cover_holding(set, None, queues, found);
    }

    pub fn cover_holding(
        &self,
        set: Set,
        held: Option<Kind>,
        queues: &Queues,
        found: &mut impl FnMut(usize, u8),
    ) {
        let found = &mut |indexes: Range<usize>, spare| found(indexes.start, spare);
        let ways = vec![(set, held.map_or(NOTHING, |kind| kind.index() as u8))];
        Walk { nodes: &self.nodes, queues, ways, unused: 0, found }.branch(
            0,
            queues.all.len(),
            queues.length,
            0,
        );
    }

    /// The same, for orders of so many pieces, where the queues may be longer than they need.
    pub fn cover_beginnings(
        &self,
        set: Set,
        queues: &Queues,
        pieces: usize,
        found: &mut impl FnMut(Range<usize>),
    ) {
        let (unused, found) =
            (queues.length.saturating_sub(pieces + usize::from(queues.hold)), &mut |indexes, _| {
                found(indexes)
            });
        Walk { nodes: &self.nodes, queues, ways: vec![(set, NOTHING)], unused, found }.branch(
            0,
            queues.all.len(),
            queues.length,
            0,
        );
    }
}

pub struct Queues {
    pub all: Vec<Packed>,
    pub length: usize,
    pub hold: bool,
}

impl Queues {
    /// The most of each kind that any one queue has.
    pub fn stock(&self) -> Stock {
        let mut most = [0; 8];
        for &queue in &self.all {
            let stock = stock_of(unpack(queue, self.length)).to_le_bytes();
            most = std::array::from_fn(|kind| stock[kind].max(most[kind]));
        }
        Stock::from_le_bytes(most)
    }
}

/// In place of a kind's index: the hold is empty.
const NOTHING: u8 = 7;

/// Queues that begin alike are followed together, as far as they do.
struct Walk<'a, Found> {
    nodes: &'a [[Set; 7]],
    queues: &'a Queues,
    /// The orders left and the piece held, for each way of playing the queues so far. Each step adds its own.
    ways: Vec<(Set, u8)>,
    /// The pieces at each queue's end that play no part.
    unused: usize,
    found: &'a mut Found,
}

impl<Found: FnMut(Range<usize>, u8)> Walk<'_, Found> {
    /// The queues from `first` up to `end` differ only in their last `left` pieces. Their ways start at `from`.
    fn branch(&mut self, mut first: usize, end: usize, left: usize, from: usize) {
        let to = self.ways.len();
        if left == self.unused {
            let (mut is_solved, mut spare) = (false, 0);
            for &(set, held) in &self.ways[from..] {
                // The held piece may be played last.
                is_solved |= set == DONE || self.nodes[set as usize].get(usize::from(held)) == Some(&DONE);
                spare |= u8::from(set == DONE) << held;
            }
            return if is_solved {
                (self.found)(first..end, spare & !(1 << NOTHING))
            };
        }
        let shift = 3 * (left - 1);
        while first < end {
            let head = self.queues.all[first] >> shift;
            let count = if left == 1 {
                1
            } else {
                self.queues.all[first..end].partition_point(|queue| queue >> shift == head)
            };
            let kind = (head & 7) as u8 - 1;
            for index in from..to {
                let (set, held) = self.ways[index];
                let next = self.nodes[set as usize];
                // Holding at the first chance loses nothing.
                let ways = match (self.queues.hold, held) {
                    (true, NOTHING) => [(set, kind), (NONE, held)],
                    (true, _) => [(next[usize::from(kind)], held), (next[usize::from(held)], kind)],
                    (false, _) => [(next[usize::from(kind)], held), (NONE, held)],
                };
                for way in ways {
                    if way.0 != NONE && !self.ways[to..].contains(&way) {
                        self.ways.push(way);
                    }
                }
            }
            if self.ways.len() > to {
                self.branch(first, first + count, left - 1, to);
                self.ways.truncate(to);
            }
            first += count;
        }
    }
}
