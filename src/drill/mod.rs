//! Deals one round of a drill: a position, a queue, and the answer.

mod answer;
mod positions;
mod pressure;

pub use pressure::Pressure;

use crate::Error;
use crate::analysis::board::{Board, Placement};
use crate::analysis::geometry::Rotations;
use crate::analysis::pattern::Pattern;
use crate::analysis::puzzle::{Outcome, Puzzle};
use crate::options::{Goal, Hold};
use crate::rules::{Field, Kind, Random, Stream};

/// How many queues are tried for one that can be solved.
const MOST_TRIES: usize = 2000;
/// The same, where only the bounded search can tell.
const MOST_SLOW_TRIES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Generator {
    PerfectClear,
    TSpin,
    Downstack,
}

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
    pub rotations: Rotations,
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
    /// The same seed gives the same deal.
    pub fn deal(&self, seed: u32) -> Result<Deal, Error> {
        let mut random = Random::new(seed, Stream::Pieces);
        let goal = if let Task::Reach(goal) = self.task { Some(goal) } else { None };
        let is_quick =
            |board: &Field| goal.is_none_or(|goal| goal == Goal::PerfectClear && board.stack_height() <= 6);
        for _ in 0..if self.boards.iter().all(is_quick) { MOST_TRIES } else { MOST_SLOW_TRIES } {
            let queue = self.pattern.pick(&mut random);
            let answers =
                Vec::from_iter((0..self.boards.len()).filter_map(|board| self.answer(board, &queue)));
            if !answers.is_empty() || !self.is_fair || self.task == Task::Free {
                return Ok(Deal { queue, goal, answers });
            }
        }
        Err(Error::new(&["queue gave nothing that can be solved"]))
    }

    fn answer(&self, index: usize, queue: &[Kind]) -> Option<Answer> {
        let Drill { hold, rotations, .. } = *self;
        let field = &self.boards[index];
        let (start, way) = match self.task {
            Task::Free => return None,
            Task::Build => answer::build(field, queue, hold, rotations)?,
            Task::Combo => {
                let (well, way) = answer::combo(field, queue, hold, rotations);
                let is_long =
                    way.len() >= answer::LONGEST_COMBO.min(queue.len()) || !self.is_fair && !way.is_empty();
                is_long.then_some((well, way))?
            }
            Task::Reach(goal) => {
                let (board, target) = (Board::of(field), Board::EMPTY);
                let puzzle = Puzzle { goal, target, lines: 0, board, hold, rotations, queue, is_dealt: true };
                let Outcome::Solved(way) = puzzle.solve(None) else { return None };
                (field.clone(), way)
            }
        };
        Some(Answer { board: index, start, way })
    }
}

impl Generator {
    pub fn top_level(self) -> u32 {
        match self {
            Generator::PerfectClear => 9,
            Generator::TSpin => 6,
            Generator::Downstack => 8,
        }
    }

    /// Always solvable, with hold on and empty. Levels begin at 1.
    pub fn deal(self, level: u32, rotations: Rotations, seed: u32) -> Deal {
        let mut random = Random::new(seed, Stream::Pieces);
        let level = level.clamp(1, self.top_level()) as usize;
        loop {
            let made = match self {
                Generator::PerfectClear => positions::perfect_clear(level + 1, rotations, &mut random),
                Generator::TSpin => positions::t_spin(level, rotations, &mut random),
                Generator::Downstack => positions::downstack(level + 1, rotations, &mut random),
            };
            if let Some(deal) = made {
                return deal;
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
