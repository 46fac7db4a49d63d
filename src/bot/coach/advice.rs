//! The best few moves of a position, for a person. Hints and reviews both come from here, so they agree.

use crate::analysis::board::Placement;
use crate::bot::judge::Judge;
use crate::bot::search::DEATH;
use crate::bot::{Aim, Position, Search};

/// A move is judged twice: by this many pieces, and by all that are in sight. Only the second can see a long
/// combination, so one that no person would find counts for half, and never makes a fault by itself.
const NEAR: usize = 2;
const NEAR_EXPANSIONS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Glance,
    Full,
}

impl Depth {
    /// The expansions that find the moves worth weighing, how many those are, and the expansions for each.
    fn effort(self) -> (u32, usize, u32) {
        match self {
            Depth::Glance => (20, 3, 10),
            Depth::Full => (100, 4, 50),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// At least one.
    pub moves: Vec<Placement>,
    pub near: f32,
    pub far: f32,
}

impl Line {
    /// In the search's own units: lines of attack, rows dug, or holes.
    pub fn value(&self) -> f32 {
        (self.near + self.far) / 2.0
    }

    /// The move need not be one that the generator knows.
    pub fn of(position: &Position, aim: Aim, first: Placement, depth: Depth) -> Line {
        let search = |pieces, expansions| {
            let mut search =
                Search::among(position, Judge::for_people(aim, position.chain.rules()), Some(first), pieces);
            search.think(expansions);
            (search.best().map_or(DEATH, |choice| choice.value), search.line())
        };
        let (far, line) = search(usize::MAX, depth.effort().2);
        let moves = if line.is_empty() { vec![first] } else { line };
        Line { moves, near: search(NEAR, NEAR_EXPANSIONS).0, far }
    }

    /// Whether both first moves leave the same position. A spin that clears nothing earns nothing.
    pub fn begins_with(&self, other: Placement, position: &Position) -> bool {
        is_same(self.moves[0], other, position)
    }
}

fn is_same(one: Placement, other: Placement, position: &Position) -> bool {
    Placement { spin: one.spin, ..other } == one && (one == other || one.apply(&mut { position.board }) == 0)
}

/// Best first. There are none if every move tops out at once.
pub fn advise(position: &Position, aim: Aim, depth: Depth) -> Vec<Line> {
    let (expansions, count, _) = depth.effort();
    let mut search =
        Search::among(position, Judge::for_people(aim, position.chain.rules()), None, usize::MAX);
    search.think(expansions);
    let mut lines = Vec::<Line>::new();
    for first in search.promising_moves() {
        if lines.len() < count && !lines.iter().any(|line| line.begins_with(first, position)) {
            let line = Line::of(position, aim, first, depth);
            lines.insert(lines.partition_point(|other| other.value() >= line.value()), line);
        }
    }
    lines
}
