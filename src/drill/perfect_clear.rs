//! Endless perfect clears. Each is made from its answer, so each can be solved.

use super::{Answer, Deal};
use crate::analysis::board::Board;
use crate::analysis::geometry::Rotations;
use crate::analysis::path::Steering;
use crate::analysis::pattern::Pattern;
use crate::analysis::solver::{self, Outcome, Terms};
use crate::options::Goal;
use crate::rules::{Random, Stream};

pub const TOP_LEVEL: u32 = 9;

/// With hold on and empty. Levels begin at 1.
pub fn deal(level: u32, steering: Steering, seed: u32) -> Deal {
    let (mut random, left) = (Random::new(seed, Stream::Pieces), level.clamp(1, TOP_LEVEL) as usize + 1);
    let is_playable = |answer: &Answer| steering.allows_all(Board::of(&answer.start), &answer.way);
    loop {
        if let Some(deal) =
            attempt(left, steering.rotations, &mut random).filter(|it| is_playable(&it.answers[0]))
        {
            return deal;
        }
    }
}

/// A four-line clear from two bags, with all but `left` pieces placed.
fn attempt(left: usize, rotations: Rotations, random: &mut Random) -> Option<Deal> {
    let mut queue = Pattern::read("*p7,*p4").ok()?.pick(random);
    let Outcome::Solved(way) = solver::clear_in(
        Board::EMPTY,
        4,
        &queue,
        Terms { hold: true, rotations },
        None,
        &mut solver::unwatched,
    ) else {
        return None;
    };
    let whole = Answer { board: 0, start: Default::default(), way };
    let boards = Vec::from_iter(whole.boards());
    let (done, rest) = boards.split_at(boards.len() - left);
    // An empty board on the way would end the game early.
    if boards.iter().skip(1).any(|(board, _)| board.stack_height() == 0) {
        return None;
    }
    for (_, placement) in done {
        queue.remove(usize::from(queue[1] == placement.kind));
    }
    let answer = Answer { board: 0, start: rest[0].0.clone(), way: whole.way[done.len()..].to_vec() };
    Some(Deal { queue, goal: Some(Goal::PerfectClear), answers: vec![answer] })
}
