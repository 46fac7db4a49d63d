use super::Scoring;
use crate::analysis::board::{Board, Placement};
use crate::analysis::geometry::Rotations;
use crate::rules::Kind;
use crate::rules::scoring::{Award, Chain};

/// The pieces that the bag still holds, after those that can be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bag(u8);

impl Bag {
    pub const FULL: Bag = Bag(0x7f);

    /// None left means that a full bag is next.
    pub fn of(kinds: impl IntoIterator<Item = Kind>) -> Bag {
        let bits = kinds.into_iter().fold(0, |bits, kind| bits | 1 << kind.index());
        if bits == 0 { Bag::FULL } else { Bag(bits) }
    }

    pub fn kinds(self) -> impl Iterator<Item = Kind> {
        Kind::ALL.into_iter().filter(move |&kind| self.contains(kind))
    }

    pub fn contains(self, kind: Kind) -> bool {
        self.0 >> kind.index() & 1 == 1
    }

    pub fn size(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The bag after a piece has come out. A piece that was not in it must have begun a new one.
    pub fn without(self, kind: Kind) -> Bag {
        let from = if self.contains(kind) { self } else { Bag::FULL };
        Bag::of(from.kinds().filter(|&other| other != kind))
    }
}

/// All that a player sees.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    /// The falling piece, then the previews.
    pub queue: Vec<Kind>,
    pub hold: Option<Kind>,
    pub can_hold: bool,
    pub hold_used: bool,
    pub chain: Chain,
    pub bag: Bag,
    /// Lines waiting to rise.
    pub garbage: u8,
    /// Whether more may come, which makes a high stack risky.
    pub has_opponent: bool,
    pub rotations: Rotations,
    pub scoring: Scoring,
}

impl Position {
    pub fn new(board: Board, queue: Vec<Kind>) -> Position {
        Position {
            board,
            queue,
            hold: None,
            can_hold: true,
            hold_used: false,
            chain: Chain::default(),
            bag: Bag::FULL,
            garbage: 0,
            has_opponent: false,
            rotations: Rotations::PLAIN,
            scoring: Scoring::Own,
        }
    }

    /// Shows one more preview.
    pub fn reveal(&mut self, kind: Kind) {
        self.queue.push(kind);
        self.bag = self.bag.without(kind);
    }

    /// Locks a piece, holding first if it is not the falling one. None, and no change, if it is not at hand.
    pub fn play(&mut self, placement: Placement) -> Option<Award> {
        let falling = *self.queue.first()?;
        if placement.kind != falling {
            if !self.can_hold || self.hold.or(self.queue.get(1).copied()) != Some(placement.kind) {
                return None;
            }
            if self.hold.replace(falling).is_none() {
                self.queue.remove(0);
            }
        }
        self.queue.remove(0);
        self.hold_used = false;
        let lines = placement.apply(&mut self.board);
        let award = self.chain.award(lines, placement.spin, self.board.is_empty(), 1);
        Some(Award { attack: self.scoring.attack(award, self.chain), ..award })
    }
}
