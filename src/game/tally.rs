use super::{Lock, Time};
use crate::rules::Kind;
use crate::rules::sets::Attacks;

/// The figures that only some rule sets show. Modern leaves them at 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// What the last lock released.
    pub surge: u16,
    /// Lines that went four at once.
    pub lines_by_four: u32,
    /// Pieces locked since the last I.
    pub drought: u32,
    /// When each section of levels was left.
    pub sections: Vec<Time>,
    /// The grade that no score gives alone.
    pub has_top_grade: bool,
}

impl Tally {
    pub(super) fn count(&mut self, Lock { piece, award, .. }: Lock, [first, second, third, ..]: Attacks) {
        self.surge = first + second + third;
        self.lines_by_four += if award.lines >= 4 { award.lines } else { 0 };
        self.drought = if piece.kind == Kind::I { 0 } else { self.drought + 1 };
    }
}
