//! The exact perfect-clear solver. It first covers the empty cells with pieces, and then asks in which orders each
//! such tiling can be played, by the game's own move generation. docs/solver.md has the method.
//!
//! ```
//! use stackwell::analysis::geometry::Rotations;
//! use stackwell::analysis::pattern::Pattern;
//! use stackwell::analysis::solver::{Problem, Terms, budget};
//! use stackwell::options::read_board;
//!
//! let board = read_board("###.....##/###....###/###...####/###....###")?;
//! let terms = Terms { hold: true, rotations: Rotations::PLAIN };
//! let report = Problem::new(&board, None, Pattern::read("I,*p4")?, terms)?.chance(&mut budget(1_000_000))?;
//! assert_eq!((report.solved(), report.total()), (711, 840));
//! # Ok::<(), stackwell::Error>(())
//! ```

mod bags;
mod chance;
#[doc(hidden)]
pub mod cover;
mod first;
mod fragment;
mod minimal;
mod orders;
mod save;
#[doc(hidden)]
pub mod set_up;
mod stack;
mod tiling;

pub use chance::{MAX_SOLUTIONS, Report, Solution};
pub use save::Save;

use std::ops::ControlFlow;

use super::bits::ROWS_A_WORD;
use super::board::{Board, Placement};
use super::geometry::Rotations;
use super::pattern::Pattern;
use crate::error::decimal;
use crate::rules::{Cell, EMPTY, Field, GARBAGE, Kind, WIDTH};
use crate::{Code, Error};
use first::Search;
use fragment::Fragment;
use stack::Moves;

pub const MAX_LINES: usize = ROWS_A_WORD;
/// A player is waiting for the answer, so one height gets this many steps: under a second.
const QUICK_STEPS: u64 = 6_000_000;

/// Told of each step of a search, with the share of it that is done. It can break the search off.
pub trait Watch {
    fn step(&mut self, share: f32) -> ControlFlow<()>;
}

impl<Step: FnMut(f32) -> ControlFlow<()>> Watch for Step {
    fn step(&mut self, share: f32) -> ControlFlow<()> {
        self(share)
    }
}

/// Allows this many steps.
pub fn budget(mut steps: u64) -> impl Watch {
    move |_| {
        steps = steps.saturating_sub(1);
        if steps == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// Never breaks a search off.
pub fn unwatched(_: f32) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// What the player may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// It starts empty. To start with a piece held, put that first in the queue.
    pub hold: bool,
    pub rotations: Rotations,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Solved(Vec<Placement>),
    /// Every way was tried.
    Impossible,
    /// The search stopped at its bounds.
    Unknown,
}

/// To clear exactly so many rows and leave nothing.
#[derive(Clone, Debug)]
pub struct Problem {
    /// As it was given, full rows and all.
    given: Board,
    /// These two are without those rows.
    board: u64,
    lines: usize,
    pattern: Pattern,
    terms: Terms,
    save: Option<Save>,
}

fn open_cells(board: u64, lines: usize) -> u64 {
    !board & ((1 << (lines * WIDTH)) - 1)
}

fn too_large() -> Error {
    Code::SearchTooLarge.with(&["queue"])
}

impl Problem {
    /// With no `lines`, the fewest that whole pieces can fill.
    pub fn new(
        field: &Field,
        lines: Option<usize>,
        pattern: Pattern,
        terms: Terms,
    ) -> Result<Problem, Error> {
        let given = Board::of(field);
        let open = |lines: usize| lines * WIDTH - given.count() as usize;
        if given.height() > lines.unwrap_or(MAX_LINES) {
            let most = decimal(lines.unwrap_or(MAX_LINES) as u32);
            return Err(Code::AboveLines.with(&["board", &most]));
        }
        let lowest = if given.is_empty() && pattern.length() >= 10 { 4 } else { given.height() };
        let fewest = (lowest..=MAX_LINES).find(|&lines| open(lines) > 0 && open(lines) % 4 == 0);
        let lines = lines.or(fewest).unwrap_or(given.height());
        if !(1..=MAX_LINES).contains(&lines) {
            return Err(Code::NotInRange.with(&["lines", "1", "6"]));
        }
        if open(lines) % 4 != 0 || open(lines) == 0 {
            let (cells, lines) = (decimal(open(lines) as u32), decimal(lines as u32));
            return Err(Code::NotWholePieces.with(&["board", &cells, &lines]));
        }
        if pattern.length() < open(lines) / 4 {
            let (has, needs) = (decimal(pattern.length() as u32), decimal(open(lines) as u32 / 4));
            return Err(Code::QueueTooShort.with(&["queue", &has, &needs]));
        }
        let mut board = given;
        let lines = lines - board.clear_full_rows() as usize;
        Ok(Problem { given, board: board.0[0], lines, pattern, terms, save: None })
    }

    /// Only a clear that saves these pieces then counts.
    pub fn saving(self, save: Option<Save>) -> Problem {
        Problem { save, ..self }
    }

    pub fn pieces(&self) -> usize {
        open_cells(self.board, self.lines).count_ones() as usize / 4
    }

    /// Full rows included.
    pub fn lines(&self) -> usize {
        self.lines + { self.given }.clear_full_rows() as usize
    }

    fn picture_of(&self, tiling: &[&Fragment]) -> Field {
        let (mut picture, mut y) = (Field::default(), self.lines);
        for row in (0..self.lines()).rev().map(|row| self.given.row(row)) {
            y -= usize::from(row.count_ones() < WIDTH as u32);
            let cell_at =
                |x: usize| match tiling.iter().find(|fragment| fragment.cells >> (y * WIDTH + x) & 1 == 1) {
                    _ if row >> x & 1 == 1 => GARBAGE,
                    fragment => fragment.map_or(EMPTY, |fragment| fragment.kind as Cell),
                };
            let _ = picture.raise(std::array::from_fn(cell_at));
        }
        picture
    }
}

/// The lowest perfect clear that these pieces make. With `first`, it must begin with one of those placements.
pub fn clear_at_any_height(
    board: Board,
    queue: &[Kind],
    terms: Terms,
    first: Option<&[Placement]>,
    watch: &mut dyn Watch,
) -> Outcome {
    // Full rows stay until the first piece has locked, which the search does not follow.
    if { board }.clear_full_rows() > 0 {
        return Outcome::Unknown;
    }
    let mut outcome = Outcome::Impossible;
    for lines in board.height().max(1).. {
        let open = lines * WIDTH - board.count() as usize;
        if open / 4 > queue.len() {
            break;
        }
        if lines > MAX_LINES && open.is_multiple_of(2) {
            return if open.is_multiple_of(4) || (open + WIDTH) / 4 <= queue.len() {
                Outcome::Unknown
            } else {
                outcome
            };
        }
        match open.is_multiple_of(4).then(|| clear_in(board, lines, queue, terms, first, watch)) {
            Some(Outcome::Solved(way)) => return Outcome::Solved(way),
            Some(Outcome::Unknown) => outcome = Outcome::Unknown,
            _ => {}
        }
    }
    outcome
}

/// The board has no full rows, and whole pieces of the queue can fill these lines of it.
pub(crate) fn clear_in(
    board: Board,
    lines: usize,
    queue: &[Kind],
    terms: Terms,
    first: Option<&[Placement]>,
    watch: &mut dyn Watch,
) -> Outcome {
    let mut steps = budget(QUICK_STEPS);
    let watch = &mut |share| {
        steps.step(share)?;
        watch.step(share)
    };
    let mut search = Search { terms, moves: &Moves::new(terms.rotations), watch };
    match search.find(board.0[0], lines, queue, first) {
        ControlFlow::Continue(way) => way.map_or(Outcome::Impossible, Outcome::Solved),
        ControlFlow::Break(()) => Outcome::Unknown,
    }
}
