//! Deals one round of a drill: a position, a queue, and the answer.

pub mod mining;
pub mod opener;
pub mod perfect_clear;
mod pressure;
pub mod theme;

pub use pressure::Pressure;

use std::collections::HashSet;

use crate::analysis::answer::{self, Supply};
use crate::analysis::board::{Board, Placement};
use crate::analysis::path::Steering;
use crate::analysis::pattern::Pattern;
use crate::analysis::puzzle::{Outcome, Puzzle, WIDE_BEAM, cells_to_fill};
use crate::analysis::solver::Watch;
use crate::error::decimal;
use crate::options::{Goal, Hold};
use crate::rules::{Cell, Field, Kind, Random, Stream, WIDTH};
use crate::{Code, Error};

/// How many queues are tried for one that can be solved.
const MOST_TRIES: usize = 2000;
/// Some queue usually yields to a narrow search, long before a wide one has finished with the first.
const NARROW: (usize, usize) = (24, 100);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Free,
    Reach(Goal),
    /// Each board is a picture, and any one of them will do.
    Build,
    /// Every piece must clear a line.
    Combo,
}

#[derive(Clone, Debug)]
pub struct Drill {
    /// Only `Build` has more than one.
    pub boards: Vec<Field>,
    pub pattern: Pattern,
    pub hold: Hold,
    pub task: Task,
    pub steering: Steering,
    /// Whether it deals only what can be solved.
    pub is_fair: bool,
}

#[derive(Clone, Debug)]
pub struct Answer {
    /// The index of the board that it is for.
    pub board: usize,
    pub start: Field,
    pub way: Vec<Placement>,
}

#[derive(Clone, Debug)]
pub struct Deal {
    pub queue: Vec<Kind>,
    pub goal: Option<Goal>,
    /// Empty if none is known.
    pub answers: Vec<Answer>,
}

impl Drill {
    /// The same seed gives the same deal, unless the watch breaks the search off.
    pub fn deal(&self, seed: u32, watch: &mut dyn Watch) -> Result<Deal, Error> {
        let mut random = Random::new(seed, Stream::Pieces);
        let goal = if let Task::Reach(goal) = self.task { Some(goal) } else { None };
        let needs_answer = self.is_fair && self.task != Task::Free;
        if needs_answer && self.boards.iter().all(|board| self.check(board).is_err()) {
            self.check(&self.boards[0])?;
        }
        let mut is_stopped = false;
        let (mut tried, mut undecided) = (HashSet::new(), Vec::new());
        let mut attempt = |queue: &[Kind], beam| {
            let watch = &mut |share| {
                let flow = watch.step(share);
                is_stopped |= flow.is_break();
                flow
            };
            let outcomes =
                Vec::from_iter(self.boards.iter().map(|board| self.solve(board, queue, beam, watch)));
            let is_decided = outcomes.iter().all(|(_, outcome)| *outcome != Outcome::Unknown);
            let answers = outcomes.into_iter().enumerate().filter_map(|(board, (start, outcome))| {
                if let Outcome::Solved(way) = outcome { Some(Answer { board, start, way }) } else { None }
            });
            (Deal { queue: queue.to_vec(), goal, answers: answers.collect() }, is_decided, is_stopped)
        };
        for _ in 0..MOST_TRIES {
            let queue = self.pattern.pick(&mut random);
            if !tried.insert(Vec::from_iter(queue.iter().map(|&kind| kind as u8))) {
                continue;
            }
            let (deal, is_decided, is_stopped) = attempt(&queue, NARROW.1);
            if !deal.answers.is_empty() {
                return Ok(deal);
            } else if !needs_answer {
                return Ok(if is_decided || is_stopped { deal } else { attempt(&queue, WIDE_BEAM).0 });
            }
            undecided.extend(Some(queue).filter(|_| !is_decided || is_stopped));
            if is_stopped || undecided.len() == NARROW.0 {
                break;
            }
        }
        let mut are_all_decided = true;
        for queue in &undecided {
            let (deal, is_decided, is_stopped) = attempt(queue, WIDE_BEAM);
            are_all_decided &= is_decided && !is_stopped;
            if !deal.answers.is_empty() {
                return Ok(deal);
            } else if is_stopped {
                break;
            }
        }
        Err(if are_all_decided {
            Code::Unsolvable.with(&["queue", &decimal(tried.len() as u32)])
        } else {
            Code::Undecided.with(&["queue"])
        })
    }

    /// Names whatever rules out every queue, with no search.
    fn check(&self, field: &Field) -> Result<(), Error> {
        let board = Board::of(field);
        let count =
            |kind: Kind| field.rows().as_flattened().iter().filter(|&&cell| cell == kind as Cell).count();
        let (needed, cells) = match self.task {
            Task::Free | Task::Combo | Task::Reach(Goal::Match) => return Ok(()),
            Task::Build => {
                if let Some(kind) = Kind::ALL.into_iter().find(|&kind| count(kind) % 4 != 0) {
                    let values = ["board", &String::from(kind.letter()), &decimal(count(kind) as u32)];
                    return Err(Code::BrokenPicture.with(&values));
                }
                let shown = Vec::from_iter(Kind::ALL.into_iter().filter(|&kind| count(kind) > 0));
                let cells = shown.iter().map(|&kind| count(kind) as u32).sum();
                (
                    Some(shown).filter(|_| cells > 0).ok_or_else(|| Code::NothingToBuild.with(&["goal"]))?,
                    cells,
                )
            }
            Task::Reach(Goal::PerfectClear) => {
                let rows = (0..board.height()).filter(|&y| board.row(y) != 0).count().max(1) as u32;
                let open = rows * WIDTH as u32 - board.count();
                if open % 2 == 1 {
                    return Err(Code::NotWholePieces.with(&["board", &decimal(open), &decimal(rows)]));
                }
                (Vec::new(), open + open % 4 / 2 * WIDTH as u32)
            }
            Task::Reach(Goal::Lines(lines)) => (Vec::new(), cells_to_fill(board, lines)),
            Task::Reach(Goal::Tetris) => (vec![Kind::I], cells_to_fill(board, 4)),
            Task::Reach(Goal::TSpinSingle) => (vec![Kind::T], cells_to_fill(board, 1)),
            Task::Reach(Goal::TSpinDouble) => (vec![Kind::T], cells_to_fill(board, 2)),
            Task::Reach(Goal::TSpinTriple) => (vec![Kind::T], cells_to_fill(board, 3)),
        };
        let is_lacking = |kind: &Kind| !self.pattern.has(*kind) && self.hold != Hold::Piece(*kind);
        if let Some(kind) = needed.into_iter().find(is_lacking) {
            return Err(Code::LacksPiece.with(&["queue", &String::from(kind.letter())]));
        }
        let pieces = self.pattern.length() as u32 + u32::from(matches!(self.hold, Hold::Piece(_)));
        if pieces < cells.div_ceil(4) {
            return Err(Code::QueueTooShort.with(&["queue", &decimal(pieces), &decimal(cells.div_ceil(4))]));
        }
        Ok(())
    }

    /// The board that play starts from, and how the search went.
    fn solve(&self, field: &Field, queue: &[Kind], beam: usize, watch: &mut dyn Watch) -> (Field, Outcome) {
        let Drill { hold, steering, .. } = *self;
        let supply = Supply { queue, hold, steering, first: None };
        match self.task {
            Task::Free => (field.clone(), Outcome::Impossible),
            Task::Build => answer::build(field, supply, watch),
            Task::Combo => {
                let (well, way) = answer::combo(field, supply, watch);
                let is_long =
                    way.len() >= answer::LONGEST_COMBO.min(queue.len()) || !self.is_fair && !way.is_empty();
                (well, if is_long { Outcome::Solved(way) } else { Outcome::Impossible })
            }
            Task::Reach(goal) => {
                let (board, target, rotations) = (Board::of(field), Board::EMPTY, steering.rotations);
                let puzzle =
                    Puzzle { goal, target, lines: 0, board, hold, rotations, queue, is_dealt: true, beam };
                let outcome = match puzzle.solve(None, watch) {
                    Outcome::Solved(way) if !steering.allows_all(board, &way) => Outcome::Unknown,
                    outcome => outcome,
                };
                (field.clone(), outcome)
            }
        }
    }
}

impl Answer {
    /// The board before each placement.
    pub fn boards(&self) -> impl Iterator<Item = (Field, Placement)> {
        self.way.iter().scan(self.start.clone(), |field, &placement| {
            let before = field.clone();
            field.place(placement.piece());
            field.clear_full_rows();
            Some((before, placement))
        })
    }
}
