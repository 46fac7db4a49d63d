//! Sorts the landings of a flooded T by the spin that they can be given.

use super::bits::Bits;
use super::flood::{Flood, unrolled};
use super::geometry::{OUTLINES, Source};
use crate::rules::{Kind, WIDTH, srs};

/// The resting places of a T in one orientation where a turn would count as a spin.
#[derive(Clone, Copy)]
pub struct Slots<const N: usize> {
    /// With three corners blocked.
    pub cornered: Bits<N>,
    /// With both of those in front blocked.
    faced: Bits<N>,
}

impl<S: Source, const N: usize> Flood<S, N> {
    #[inline]
    pub fn slots<const ORIENTATION: usize>(&self, board: Bits<N>) -> Slots<N> {
        let (left, low) = const { OUTLINES[Kind::T.index()][ORIENTATION].corner };
        let mut blocked = [Bits::EMPTY; 4];
        unrolled!(CORNER in [0, 1, 2, 3] {
            let (x, y) = srs::T_CORNERS[(ORIENTATION + CORNER) % 4];
            let (dx, dy) = (i32::from(x) - left, i32::from(y) - low);
            let walls = !Bits::columns(-dx, WIDTH as i32 - dx);
            blocked[CORNER] = board.slid(-dx, -dy) | walls | !Bits::rows_from((-dy).max(0) as usize);
        });
        let [a, b, c, d] = blocked;
        Slots { cornered: (a & b & (c | d) | c & d & (a | b)) & self.rests(ORIENTATION), faced: a & b }
    }

    /// The landings with no spin, a mini and a full one. It needs `fill(true)` if there are slots.
    #[inline]
    pub fn spins<const ORIENTATION: usize>(&self, Slots { cornered, faced }: Slots<N>) -> [Bits<N>; 3] {
        let landings = self.landings(ORIENTATION);
        if (cornered & landings).is_empty() {
            return [landings, Bits::EMPTY, Bits::EMPTY];
        }
        let (mut ordinary, mut by_last) = (Bits::EMPTY, Bits::EMPTY);
        unrolled!(QUARTERS in [1, 2, 3] {
            let (early, last) = self.turned::<ORIENTATION, QUARTERS>();
            match QUARTERS {
                2 => ordinary = ordinary | early | last,
                _ => (ordinary, by_last) = (ordinary | early, by_last | last),
            }
        });
        let turned = cornered & (ordinary | by_last);
        [
            landings & (!turned | self.stepped(ORIENTATION)),
            cornered & ordinary & !faced,
            turned & (faced | by_last),
        ]
    }
}
