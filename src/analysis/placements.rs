//! Every placement of a piece: picks the fewest words that hold the stack, and floods them.

use super::bits::Bits;
use super::board::{Board, Placement, WORDS};
use super::flood::{Flood, OPEN_SKY_HEIGHT, unrolled};
use super::geometry::{Geometry, Rotations};
use crate::rules::Kind;
use crate::rules::scoring::Spin;

/// Calls a function that is generic over a piece's index in [`Kind::ALL`].
macro_rules! for_kind {
    ($kind:expr, $function:ident $arguments:tt) => {
        match $kind {
            Kind::I => $function::<0> $arguments,
            Kind::J => $function::<1> $arguments,
            Kind::L => $function::<2> $arguments,
            Kind::O => $function::<3> $arguments,
            Kind::S => $function::<4> $arguments,
            Kind::T => $function::<5> $arguments,
            Kind::Z => $function::<6> $arguments,
        }
    };
}
pub(super) use for_kind;

#[inline(always)]
pub(super) fn plain<const KIND: usize>() -> &'static Geometry {
    const { &Geometry::of(Kind::ALL[KIND], Rotations::PLAIN) }
}

/// Whether a flood of `N` words sees all that matters of this board.
#[inline(always)]
pub(super) fn is_within<const N: usize, const M: usize>(board: &Bits<M>, kind: Kind) -> bool {
    let headroom = if kind == Kind::I { 2 } else { 1 };
    (*board & Bits::rows_from((Bits::<N>::ROWS - headroom).min(OPEN_SKY_HEIGHT))).is_empty()
}

#[inline(always)]
fn collect<const N: usize>(board: Bits<N>, geometry: &Geometry, found: &mut Vec<Placement>) {
    let mut flood = Flood::start(board, geometry);
    let mut cornered = Bits::EMPTY;
    unrolled!(orientation in [0, 1, 2, 3] {
        cornered = cornered | flood.cornered(board, orientation).0;
    });
    flood.fill(!cornered.is_empty());
    unrolled!(orientation in [0, 1, 2, 3] {
        let spins = flood.spins(board, orientation);
        for (places, spin) in [(spins.none, Spin::None), (spins.mini, Spin::Mini), (spins.full, Spin::Full)] {
            places.for_each(|x, y| {
                found.push(Placement { kind: geometry.kind, orientation: orientation as u8, x: x as u8, y: y as u8, spin });
            });
        }
    });
}

fn collect_plain<const KIND: usize>(board: &Board, found: &mut Vec<Placement>) {
    if is_within::<2, WORDS>(board, Kind::ALL[KIND]) {
        collect::<2>(board.resized(), plain::<KIND>(), found);
    } else if is_within::<3, WORDS>(board, Kind::ALL[KIND]) {
        collect::<3>(board.resized(), plain::<KIND>(), found);
    } else {
        collect_any(board, plain::<KIND>(), found);
    }
}

/// One copy of the code for all the rarer cases.
#[inline(never)]
fn collect_any(board: &Board, geometry: &Geometry, found: &mut Vec<Placement>) {
    collect(*board, geometry, found);
}

/// Adds every way that a newly spawned piece can lock: each set of cells once for each kind of spin
/// that it can be given. Adds none if the piece cannot spawn.
pub fn placements(board: &Board, kind: Kind, rotations: Rotations, found: &mut Vec<Placement>) {
    if rotations == Rotations::PLAIN {
        for_kind!(kind, collect_plain(board, found));
    } else {
        collect_any(board, &Geometry::of(kind, rotations), found);
    }
}
