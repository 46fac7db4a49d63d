//! The game's shapes and kicks, restated for bitboards at compile time. A piece's place is the bottom
//! left corner of the smallest rectangle round it, so orientations with the same cells agree.

use crate::rules::srs::{self, Kicks, Turn};
use crate::rules::{Kind, WIDTH};

/// The turns that a player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rotations {
    pub kicks: Kicks,
    pub flips: bool,
}

impl Rotations {
    /// What the Tetris Bot Protocol and perft assume.
    pub const PLAIN: Rotations = Rotations { kicks: Kicks::Srs, flips: false };
}

#[derive(Clone, Copy, Debug)]
pub struct Outline {
    /// From the corner.
    pub cells: [(i32, i32); 4],
    /// The same, packed like a word of a bitboard.
    pub mask: u64,
    pub width: i32,
    /// From the top left of the game's 4 × 4 box to the corner.
    pub corner: (i32, i32),
}

const fn outline(kind: Kind, orientation: usize) -> Outline {
    let shape = srs::shape(kind, orientation as u8).mask();
    let columns = (shape | shape >> 4 | shape >> 8 | shape >> 12) & 15;
    let corner = (columns.trailing_zeros() as i32, -(shape.ilog2() as i32 / 4));
    let mut outline = Outline { cells: [(0, 0); 4], mask: 0, width: columns.count_ones() as i32, corner };
    let (mut rest, mut index) = (shape, 0);
    while index < 4 {
        let bit = rest.trailing_zeros() as i32;
        let (x, y) = (bit % 4 - corner.0, -(bit / 4) - corner.1);
        outline.cells[index] = (x, y);
        outline.mask |= 1 << (y * WIDTH as i32 + x);
        rest &= rest - 1;
        index += 1;
    }
    outline
}

pub const OUTLINES: [[Outline; 4]; 7] = {
    let mut all = [[outline(Kind::O, 0); 4]; 7];
    let mut index = 0;
    while index < 28 {
        all[index / 4][index % 4] = outline(Kind::ALL[index / 4], index % 4);
        index += 1;
    }
    all
};

/// How far the corner moves for each try of one turn, in order.
#[derive(Clone, Copy, Debug)]
pub struct Tries {
    pub count: usize,
    pub steps: [(i32, i32); 6],
}

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub kind: Kind,
    pub outlines: [Outline; 4],
    /// How many orientations have cells of their own: 1, 2 or 4.
    pub distinct: usize,
    /// By the orientation turned from, then by clockwise quarter turns less one.
    pub turns: [[Tries; 3]; 4],
}

impl Geometry {
    pub const fn of(kind: Kind, rotations: Rotations) -> Geometry {
        let outlines = OUTLINES[kind.index()];
        let distinct = match (outlines[0].mask == outlines[1].mask, outlines[0].mask == outlines[2].mask) {
            (true, _) => 1,
            (_, true) => 2,
            _ => 4,
        };
        let mut turns = [[Tries { count: 0, steps: [(0, 0); 6] }; 3]; 4];
        let mut index = 0;
        while index < 12 && distinct > 1 {
            let (from, turn) = (index / 3, [Turn::Clockwise, Turn::Flip, Turn::Anticlockwise][index % 3]);
            let (before, after) = (outlines[from].corner, outlines[(from + turn as usize) % 4].corner);
            let offsets = srs::offsets(kind, from as u8, turn, rotations.kicks);
            let tries = &mut turns[from][index % 3];
            while tries.count <= offsets.len() && (rotations.flips || !matches!(turn, Turn::Flip)) {
                let (dx, dy) = if tries.count == 0 { (0, 0) } else { offsets[tries.count - 1] };
                tries.steps[tries.count] = (after.0 - before.0 + dx as i32, after.1 - before.1 + dy as i32);
                tries.count += 1;
            }
            index += 1;
        }
        Geometry { kind, outlines, distinct, turns }
    }
}

/// Where a search gets its geometry: a [`Plain`] piece gives fast code of its own, and a reference gives one
/// copy of the code for every piece and rotation set.
pub(super) trait Source: Copy {
    const IS_CONSTANT: bool;
    fn geometry(&self) -> &Geometry;
}

/// The piece with this index in [`Kind::ALL`], under [`Rotations::PLAIN`].
#[derive(Clone, Copy)]
pub(super) struct Plain<const KIND: usize>;

impl<const KIND: usize> Source for Plain<KIND> {
    const IS_CONSTANT: bool = true;

    #[inline(always)]
    fn geometry(&self) -> &Geometry {
        const { &Geometry::of(Kind::ALL[KIND], Rotations::PLAIN) }
    }
}

impl Source for &Geometry {
    const IS_CONSTANT: bool = false;

    #[inline(always)]
    fn geometry(&self) -> &Geometry {
        self
    }
}
