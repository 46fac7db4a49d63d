//! A tiling part-way through being played.

use super::MAX_LINES;
use super::fragment::Fragment;
use crate::analysis::bits::{Bits, FULL_ROW};
use crate::analysis::board::Placement;
use crate::analysis::flood::Flood;
use crate::analysis::geometry::{Geometry, Rotations};
use crate::rules::scoring::Spin;
use crate::rules::{Kind, WIDTH};

/// How each kind of piece moves.
pub struct Moves([Geometry; 7]);

impl Moves {
    pub fn new(rotations: Rotations) -> Moves {
        Moves(Kind::ALL.map(|kind| Geometry::of(kind, rotations)))
    }
}

#[derive(Clone, Copy)]
pub struct Stack {
    /// As the player sees it, without the full rows.
    board: u64,
    /// A bit for each of those.
    cleared: u8,
}

impl Stack {
    /// `filled` still has its full rows.
    #[inline]
    pub fn new(filled: u64) -> Stack {
        let (mut board, mut cleared) = (0, 0);
        for y in (0..MAX_LINES).rev() {
            let row = filled >> (y * WIDTH) & FULL_ROW;
            cleared |= u8::from(row == FULL_ROW) << y;
            board = if row == FULL_ROW { board } else { board << WIDTH | row };
        }
        Stack { board, cleared }
    }

    /// The row that the piece lies on now, if it is whole and rests there.
    #[inline]
    pub fn rest_of(self, fragment: &Fragment) -> Option<usize> {
        let y = usize::from(fragment.row) - (self.cleared & ((1 << fragment.row) - 1)).count_ones() as usize;
        let rests = y == 0 || (fragment.whole << (y * WIDTH) >> WIDTH) & self.board != 0;
        (fragment.skipped & !self.cleared == 0 && rests).then_some(y)
    }

    /// Whether the piece can get to where it rests.
    #[inline]
    pub fn reaches(self, fragment: &Fragment, y: usize, moves: &Moves) -> bool {
        let is_in_the_open = Bits([self.board]).with_all_below().0[0] & fragment.whole << (y * WIDTH) == 0;
        is_in_the_open || self.finds_a_way(fragment, y, moves)
    }

    fn finds_a_way(self, fragment: &Fragment, y: usize, moves: &Moves) -> bool {
        let mut flood = Flood::from_sky(&moves.0[fragment.kind.index()], Bits([self.board, 0]));
        let place = 1 << (y * WIDTH + usize::from(fragment.x));
        let has_landed = |flood: &Flood<_, 2>| flood.landings(fragment.orientation.into()).0[0] & place != 0;
        flood.tuck();
        has_landed(&flood) || {
            flood.fill(false);
            has_landed(&flood)
        }
    }
}

pub fn placement_of(fragment: &Fragment, y: usize) -> Placement {
    Placement {
        kind: fragment.kind,
        orientation: fragment.orientation,
        x: fragment.x,
        y: y as u8,
        spin: Spin::None,
    }
}
