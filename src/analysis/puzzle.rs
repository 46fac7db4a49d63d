//! A way to a puzzle's goal. Perfect clears are the exact solver's; the rest is a bounded search, piece by piece,
//! that keeps the most promising boards.

use super::board::{Board, Placement};
use super::geometry::Rotations;
use super::placements::placements;
use super::shape::{holes, roughness};
use super::slots::cells_to_slot;
pub use super::solver::Outcome;
use super::solver::{self, Terms, Watch};
use crate::options::{Goal, Hold};
use crate::rules::scoring::Spin;
use crate::rules::{Kind, WELL_HEIGHT, WIDTH};

/// The boards that a thorough search keeps after each piece.
pub const WIDE_BEAM: usize = 1500;
const DEPTH: usize = 14;
/// A spin in no usual slot is taken to be this many cells further off.
const ODD_SLOT: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub placement: Placement,
    /// Whether hold is pressed first.
    pub hold: bool,
}

pub struct Puzzle<'a> {
    pub goal: Goal,
    pub target: Board,
    /// Cleared so far.
    pub lines: u32,
    pub board: Board,
    pub hold: Hold,
    pub rotations: Rotations,
    pub queue: &'a [Kind],
    /// Whether no pieces follow the queue.
    pub is_dealt: bool,
    /// How many boards are kept after each piece.
    pub beam: usize,
}

#[derive(Clone, Copy)]
struct Node {
    board: Board,
    hold: Option<Kind>,
    /// How many pieces have left the queue.
    taken: usize,
    lines: u32,
    /// The index of its last placement in the trail.
    last: Option<usize>,
    distance: u32,
}

/// Every placement tried, with the index of the one before it.
type Trail = Vec<(Placement, Option<usize>)>;

impl Node {
    fn key(&self) -> impl Ord + use<> {
        (self.distance, self.board.0, self.hold.map(|kind| kind as u8), self.taken)
    }
}

impl Puzzle<'_> {
    /// With `first_moves`, it must begin with one of them.
    pub fn solve(&self, first_moves: Option<&[Move]>, watch: &mut dyn Watch) -> Outcome {
        let hold = if let Hold::Piece(kind) = self.hold { Some(kind) } else { None };
        if self.goal == Goal::PerfectClear {
            let queue = Vec::from_iter(hold.iter().chain(self.queue).copied());
            let terms = Terms { hold: self.hold != Hold::Off, rotations: self.rotations };
            let first = first_moves.map(|moves| Vec::from_iter(moves.iter().map(|next| next.placement)));
            match solver::clear_at_any_height(self.board, &queue, terms, first.as_deref(), watch) {
                Outcome::Impossible if !self.is_dealt => return Outcome::Unknown,
                // The board may be higher than the solver goes.
                Outcome::Unknown if self.board.height() > solver::MAX_LINES => {}
                outcome => return outcome,
            }
        }
        let mut layer =
            vec![Node { board: self.board, hold, taken: 0, lines: self.lines, last: None, distance: 0 }];
        let (mut is_complete, mut found, mut trail) = (self.is_dealt, Vec::new(), Trail::new());
        for depth in 0..DEPTH {
            layer.sort_unstable_by_key(|node| (node.key(), node.last));
            layer.dedup_by_key(|node| node.key());
            is_complete &= layer.len() <= self.beam;
            layer.truncate(self.beam);
            for parent in std::mem::take(&mut layer) {
                if watch.step(depth as f32 / DEPTH as f32).is_break() {
                    return Outcome::Unknown;
                }
                for hold in [false, true] {
                    let Some((kind, node)) = self.draw(parent, hold) else { continue };
                    found.clear();
                    match first_moves.filter(|_| depth == 0) {
                        Some(moves) => found
                            .extend(moves.iter().filter(|next| next.hold == hold).map(|next| next.placement)),
                        None => placements(&node.board, kind, self.rotations, &mut found),
                    }
                    for &placement in &found {
                        trail.push((placement, node.last));
                        if self.place(Node { last: Some(trail.len() - 1), ..node }, placement, &mut layer) {
                            let back =
                                std::iter::successors(trail.last(), |(_, before)| trail.get((*before)?));
                            let mut way = Vec::from_iter(back.map(|&(placement, _)| placement));
                            way.reverse();
                            return Outcome::Solved(way);
                        }
                    }
                }
            }
        }
        if is_complete && layer.is_empty() { Outcome::Impossible } else { Outcome::Unknown }
    }

    /// The piece to place, and the node without it.
    fn draw(&self, node: Node, hold: bool) -> Option<(Kind, Node)> {
        let Some(&falling) = self.queue.get(node.taken) else {
            // When the queue runs out, the game hands over the held piece.
            let kind = node.hold.filter(|_| self.is_dealt && !hold)?;
            return Some((kind, Node { hold: None, ..node }));
        };
        let (taken, swapped) = (node.taken + 1, Some(falling));
        match (hold, node.hold) {
            (false, _) => Some((falling, Node { taken, ..node })),
            _ if self.hold == Hold::Off => None,
            (true, Some(held)) => Some((held, Node { taken, hold: swapped, ..node })),
            (true, None) => Some((*self.queue.get(taken)?, Node { taken: taken + 1, hold: swapped, ..node })),
        }
    }

    /// Returns true if the placement meets the goal. If it leaves hope, its node joins the layer.
    fn place(&self, mut node: Node, placement: Placement, layer: &mut Vec<Node>) -> bool {
        let lines = placement.apply(&mut node.board);
        node.lines += lines;
        let spun_lines = if placement.spin == Spin::Full || placement.spin == Spin::Mini && lines >= 3 {
            lines
        } else {
            0
        };
        let is_met = match self.goal {
            Goal::Lines(wanted) => node.lines >= wanted,
            Goal::TSpinSingle => spun_lines == 1,
            Goal::TSpinDouble => spun_lines == 2,
            Goal::TSpinTriple => spun_lines == 3,
            Goal::Tetris => lines >= 4,
            Goal::PerfectClear => node.board.is_empty(),
            Goal::Match => node.board == self.target,
        };
        if usize::from(placement.y) < WELL_HEIGHT
            && let Some(distance) = self.distance(&node)
        {
            layer.push(Node { distance, ..node });
        }
        is_met
    }

    /// A guess at how far off the goal is. None only if the pieces left certainly cannot reach it.
    fn distance(&self, node: &Node) -> Option<u32> {
        let (board, rest) = (node.board, &self.queue[node.taken..]);
        let cells_left = 4 * (rest.len() as u32 + u32::from(node.hold.is_some()));
        let has = |kind| node.hold == Some(kind) || rest.contains(&kind);
        let mess = || 4 * holes(board).count() + roughness(board);
        let within_reach = |cells: u32| (cells <= cells_left && cells_left > 0).then_some(cells);
        let to_fill = |rows| within_reach(cells_to_fill(board, rows));
        let to_spin = |rows| {
            let odd = to_fill(rows).filter(|_| has(Kind::T))? + ODD_SLOT;
            Some(2 * cells_to_slot(board, rows).map_or(odd, |usual| usual.min(odd)) + roughness(board))
        };
        match self.goal {
            Goal::Lines(wanted) => Some(2 * to_fill(wanted.saturating_sub(node.lines))? + mess()),
            Goal::TSpinSingle => to_spin(1),
            Goal::TSpinDouble => to_spin(2),
            Goal::TSpinTriple => to_spin(3),
            Goal::Tetris => Some(2 * to_fill(4).filter(|_| has(Kind::I))? + mess()),
            Goal::PerfectClear => {
                // Pieces come four cells at a time, so one more row may be needed.
                let rows = (0..board.height()).filter(|&y| board.row(y) != 0).count();
                let cells = (rows * WIDTH) as u32 - board.count();
                Some(4 * within_reach(cells + cells % 4 / 2 * WIDTH as u32)? + mess())
            }
            Goal::Match => {
                let (stray, wanted) = ((board & !self.target).count(), self.target.count());
                // A stray block can only go with a cleared row.
                let cleared = if stray > 0 { WIDTH as u32 } else { 0 };
                within_reach((wanted + cleared).saturating_sub(board.count()))?;
                Some(8 * stray + (holes(board) & self.target).count())
            }
        }
    }
}

/// The empty cells of the fullest `rows` rows.
pub(crate) fn cells_to_fill(board: Board, rows: u32) -> u32 {
    let mut rows_lacking = [0; WIDTH + 1];
    for y in 0..board.height() {
        rows_lacking[WIDTH - board.row(y).count_ones() as usize] += 1;
    }
    rows_lacking[WIDTH] = rows;
    let (mut left, mut cells) = (rows, 0_u32);
    for (lack, count) in (0..).zip(rows_lacking) {
        cells = cells.saturating_add(count.min(left).saturating_mul(lack));
        left -= count.min(left);
    }
    cells
}
