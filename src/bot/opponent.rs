//! The bot as a player of one piece: it thinks for as long as it is given, and then says which keys to press.

use super::skill::Skill;
use super::{Choice, Position, Search};
use crate::analysis::path::{self, Step};
use crate::analysis::placements::judged_placements;
use crate::rules::srs;

/// Enough for a sound move when it is asked before any thought.
const LEAST_THOUGHT: usize = 12;

pub struct Opponent {
    position: Position,
    skill: Skill,
    seed: u32,
    /// Made when first needed, since a position often changes twice in a row.
    search: Option<Search>,
}

impl Opponent {
    /// `seed` decides its slips.
    pub fn new(position: Position, skill: Skill, seed: u32) -> Opponent {
        Opponent { position, skill, seed, search: None }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Changes the position, and forgets its thoughts.
    pub fn change(&mut self) -> &mut Position {
        self.search = None;
        &mut self.position
    }

    pub fn search(&mut self) -> &mut Search {
        self.search.get_or_insert_with(|| self.skill.search(&self.position))
    }

    /// Its move, and the names of the keys before the hard drop.
    pub fn suggest(&mut self) -> Option<(Choice, Vec<&'static str>)> {
        let search = self.search();
        search.think(LEAST_THOUGHT.saturating_sub(search.explored()) as u32);
        let choice = search.best().or_else(|| self.last_move())?;
        let choice @ Choice { placement, hold, .. } = self.skill.carry_out(&self.position, choice, self.seed);
        let field = self.position.board.field();
        let steering = path::Steering::taps(self.position.chain.rules(), self.position.rotations);
        let steps = path::keys(&field, srs::enter(&field, placement.kind)?, placement, steering)?;
        Some((choice, hold.then_some("hold").into_iter().chain(steps.into_iter().map(Step::name)).collect()))
    }

    /// Any legal move, for when all of them look fatal.
    fn last_move(&self) -> Option<Choice> {
        let (Position { board, chain, queue, rotations, .. }, mut found) = (&self.position, Vec::new());
        judged_placements(chain.rules(), board, *queue.first()?, *rotations, &mut found);
        let lowest = found.into_iter().min_by_key(|placement| placement.y);
        lowest.map(|placement| Choice { placement, hold: false, value: 0.0 })
    }
}
