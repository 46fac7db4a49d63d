//! Opponents who play like people: each likes certain clears and shapes, sees a few pieces ahead, and errs.

pub mod bout;
mod opening;
mod styles;
mod taste;

pub use styles::{DIGGING, STYLES};
pub use taste::Taste;

use crate::analysis::board::{Board, Placement};
use crate::analysis::geometry::Rotations;
use crate::analysis::path::{self, Steering, Step};
use crate::analysis::placements::{judged_placements, slipped};
use crate::rules::scoring::{Award, Chain, Spin};
use crate::rules::{Field, GARBAGE, Kind, Random, Stream, WELL_HEIGHT, srs};

/// The cells of the spawn row that every piece but O needs.
const SPAWN_CELLS: usize = 0b111000;

/// All that a partner sees.
#[derive(Clone, Debug, Default)]
pub struct Seat {
    pub field: Field,
    /// The falling piece, then the previews.
    pub queue: Vec<Kind>,
    pub hold: Option<Kind>,
    pub chain: Chain,
    /// Lines waiting to rise.
    pub waiting: u32,
    pub pieces: u32,
    /// The game's, which decides its opener, its whims and its slips.
    pub seed: u32,
}

impl Seat {
    fn rotations(&self) -> Rotations {
        Rotations { kicks: self.chain.rules().book().kicks.unwrap_or(Rotations::PLAIN.kicks), flips: false }
    }

    /// The held piece, then the queue. Either of the first two can be played.
    pub fn supply(&self) -> Vec<Kind> {
        self.hold.iter().chain(&self.queue).copied().collect()
    }

    pub fn garbage_rows(&self) -> usize {
        self.field.rows().iter().take_while(|row| row.contains(&GARBAGE)).count()
    }

    /// Locks a piece that is at hand, holding first if it is not the falling one.
    pub fn play(&mut self, placement: Placement) -> Award {
        let falling = self.queue.remove(0);
        if falling != placement.kind && self.hold.replace(falling).is_none() {
            self.queue.remove(0);
        }
        self.pieces += 1;
        self.field.place(placement.piece());
        let lines = self.field.clear_full_rows().count_ones();
        self.chain.award(lines, placement.spin, self.field.stack_height() == 0, 1)
    }

    /// The names of the keys before the hard drop.
    pub fn keys(&self, placement: Placement) -> Option<Vec<&'static str>> {
        let steering = Steering::taps(self.chain.rules(), self.rotations());
        let steps = path::keys(&self.field, srs::enter(&self.field, placement.kind)?, placement, steering)?;
        let hold = (self.queue.first() != Some(&placement.kind)).then_some("hold");
        Some(hold.into_iter().chain(steps.into_iter().map(Step::name)).collect())
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub taste: Taste,
    /// How many pieces it plans, and how many plans it keeps in mind.
    pub sight: usize,
    pub plans: usize,
    /// The most by which it misjudges a move. A hole costs about one.
    pub whim: f32,
    /// In a thousand pieces.
    pub slips: u32,
    pub knows_openers: bool,
}

#[derive(Clone, Copy)]
struct Thought {
    board: Board,
    spare: Option<Kind>,
    chain: Chain,
    earned: f32,
    worth: f32,
    first: Option<Placement>,
}

impl Style {
    /// None if every move tops out.
    pub fn choose(&self, seat: &Seat) -> Option<Placement> {
        if let Some(placement) = self.knows_openers.then(|| opening::next(seat)).flatten() {
            return Some(placement);
        }
        let mut random = Random::new(seat.seed, Stream::Pieces).branch(seat.pieces);
        let meant = self.plan(seat, &mut random)?;
        let (board, slips) = (Board::of(&seat.field), random.below(1000) < self.slips);
        Some(if slips { slipped(&board, meant, seat.rotations(), random.below(2) == 0) } else { meant })
    }

    fn plan(&self, seat: &Seat, random: &mut Random) -> Option<Placement> {
        let (supply, taste, rotations) = (seat.supply(), self.taste.facing(seat), seat.rotations());
        let (spare, pieces) =
            if supply.len() > 1 { (Some(supply[0]), &supply[1..]) } else { (None, &supply[..]) };
        let (board, chain, mut found) = (Board::of(&seat.field), seat.chain, Vec::new());
        let mut thoughts = vec![Thought { board, spare, chain, earned: 0.0, worth: 0.0, first: None }];
        for (depth, &next) in pieces.iter().take(self.sight).enumerate() {
            let mut further = Vec::<Thought>::with_capacity(self.plans + 1);
            for from in &thoughts {
                found.clear();
                for kind in [Some(next), from.spare.filter(|&spare| spare != next)].into_iter().flatten() {
                    judged_placements(chain.rules(), &from.board, kind, rotations, &mut found);
                }
                for &placement in &found {
                    let mut after = Thought { first: from.first.or(Some(placement)), ..*from };
                    let lines = placement.apply(&mut after.board);
                    if usize::from(placement.y) >= WELL_HEIGHT
                        || after.board.row(WELL_HEIGHT) & SPAWN_CELLS != 0
                    {
                        continue;
                    }
                    let whim = if depth == 0 { self.whim * random.below(100) as f32 / 100.0 } else { 0.0 };
                    let is_t_spin = placement.kind == Kind::T && placement.spin == Spin::Full;
                    after.spare = if placement.kind == next { from.spare } else { Some(next) };
                    let clears = if lines > 0 { from.chain.clears_in_a_row() + 1 } else { 0 };
                    after.chain = Chain::new(chain.rules(), clears, 0);
                    // What is sure now is worth more than the same a few pieces on.
                    let reward = taste.reward(placement.kind, lines, is_t_spin, clears);
                    after.earned += whim + reward - 0.03 * depth as f32 * reward.abs();
                    after.worth = after.earned + taste.worth(&after.board, seat.waiting);
                    let place = further.partition_point(|other| other.worth >= after.worth);
                    let is_known = |other: &Thought| other.board == after.board && other.spare == after.spare;
                    if place < self.plans && !further[..place].iter().any(is_known) {
                        further.retain(|other| !is_known(other));
                        further.insert(place, after);
                        further.truncate(self.plans);
                    }
                }
            }
            if further.is_empty() {
                break;
            }
            thoughts = further;
        }
        thoughts[0].first
    }
}
