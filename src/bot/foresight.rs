//! Looks past the previews. A wide beam soon has the best line that its judge can see, and after that only finds lines
//! whose ends the judge overrates. So the best few ends are played on with pieces that the bag could give.

use super::Bag;
use super::judge::Judge;
use super::search::{DEATH, Root, Search};
use super::state::State;
use crate::analysis::board::Placement;
use crate::analysis::geometry::Rotations;
use crate::rules::{Kind, Random, Stream};

pub const ENDS: usize = 40;
/// Each end is played on for this many pieces, in a search of this many expansions.
const PIECES: usize = 4;
const EXPANSIONS: u32 = 6;
/// From this round on, the worst fifth of the ends are dropped after each.
const FIRST_CUT: u32 = 2;
const FEWEST_ENDS: usize = 6;
const MOST_ROUNDS: u32 = 200;

pub struct End {
    pub line: Vec<Placement>,
    pub state: State,
    /// Along the line.
    pub earned: f32,
    /// The judge's own value of the line counts as this many rounds.
    pub total: f32,
}

pub const FIRST_GUESSES: f32 = 2.0;

pub struct Foresight {
    /// Best first, as of the last whole round.
    ends: Vec<End>,
    /// What a value at the end of a line is worth now.
    weight: f32,
    bag: Bag,
    has_opponent: bool,
    random: Random,
    rounds: u32,
    /// This round's pieces and the bag after them, the same for every end; and the values so far.
    guess: (Vec<Kind>, Bag),
    values: Vec<f32>,
}

impl Foresight {
    pub fn new(ends: Vec<End>, weight: f32, bag: Bag, has_opponent: bool) -> Foresight {
        let random = Random::new(0, Stream::Pieces);
        Foresight {
            ends,
            weight,
            bag,
            has_opponent,
            random,
            rounds: 0,
            guess: (Vec::new(), bag),
            values: Vec::new(),
        }
    }

    pub fn best(&self) -> Option<(&[Placement], f32)> {
        self.ends.first().map(|end| (&end.line[..], end.total / (FIRST_GUESSES + self.rounds as f32)))
    }

    /// Plays one end on. Returns the expansions used, or None once the first move is settled.
    pub fn step(&mut self, judge: &Judge, rotations: Rotations) -> Option<u32> {
        let first = self.ends.first()?.line[0];
        if self.rounds == MOST_ROUNDS || self.ends.iter().all(|end| end.line[0] == first) {
            return None;
        }
        if self.values.is_empty() {
            self.guess = (Vec::new(), self.bag);
            for _ in 0..PIECES {
                let (pieces, bag) = &mut self.guess;
                pieces.extend(bag.kinds().nth(self.random.below(bag.size() as u32) as usize));
                *bag = bag.without(*pieces.last()?);
            }
        }
        let (end, (pieces, bag)) = (&self.ends[self.values.len()], &self.guess);
        let root = Root {
            state: end.state,
            pieces,
            bag: *bag,
            has_opponent: self.has_opponent,
            depth: PIECES,
            first: None,
        };
        let mut search = Search::start(judge.clone(), &root, rotations, &|_| true);
        search.think(EXPANSIONS);
        self.values.push(end.earned + self.weight * search.best().map_or(DEATH, |best| best.value));
        if self.values.len() == self.ends.len() {
            self.ends.iter_mut().zip(self.values.drain(..)).for_each(|(end, value)| end.total += value);
            self.ends.sort_by(|one, other| other.total.total_cmp(&one.total));
            self.rounds += 1;
            if self.rounds >= FIRST_CUT {
                self.ends.truncate(FEWEST_ENDS.max(self.ends.len() * 4 / 5));
            }
        }
        Some(EXPANSIONS + 1)
    }
}
