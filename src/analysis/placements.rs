//! Every placement of a piece: picks the fewest words that hold the stack, and floods them.

use super::bits::{Bits, ROWS_A_WORD};
use super::board::{Board, Placement, WORDS};
use super::flood::{Flood, has_open_sky, unrolled};
use super::geometry::{Geometry, Plain, Rotations, Source};
use super::spins::Slots;
use crate::rules::Rules;
use crate::rules::scoring::Spin;
use crate::rules::{HEIGHT, Kind, WELL_HEIGHT, WIDTH};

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

#[inline(never)]
fn list<const N: usize>(
    places: Bits<N>,
    kind: Kind,
    orientation: usize,
    spin: Spin,
    found: &mut Vec<Placement>,
) {
    for (index, mut word) in places.0.into_iter().enumerate().filter(|&(_, word)| word != 0) {
        // With its length known, the vector checks for room only once.
        found.extend((0..word.count_ones()).map(move |_| {
            let bit = word.trailing_zeros() as u8;
            word &= word - 1;
            let (x, y) = (bit % WIDTH as u8, (index * ROWS_A_WORD) as u8 + bit / WIDTH as u8);
            Placement { kind, orientation: orientation as u8, x, y, spin }
        }));
    }
}

/// Lists the placements, unless they depend on kicks and `may_turn` is false. Returns whether it did.
#[inline(always)]
fn collect<S: Source, const N: usize>(
    mut flood: Flood<S, N>,
    board: Bits<N>,
    may_turn: bool,
    found: &mut Vec<Placement>,
) -> bool {
    let Geometry { kind, distinct, .. } = *flood.source.geometry();
    if kind == Kind::T {
        let board = board | Bits::rows_from(HEIGHT);
        let slots = [
            flood.slots::<0>(board),
            flood.slots::<1>(board),
            flood.slots::<2>(board),
            flood.slots::<3>(board),
        ];
        if slots.iter().any(|each| !each.cornered.is_empty()) {
            if may_turn {
                collect_spins(flood, &slots, found);
            }
            return may_turn;
        }
    }
    if !flood.is_complete() {
        if !may_turn {
            return false;
        }
        flood.fill(false);
    }
    for orientation in 0..distinct {
        list(flood.landings(orientation), kind, orientation, Spin::None, found);
    }
    true
}

#[inline]
fn collect_spins<S: Source, const N: usize>(
    mut flood: Flood<S, N>,
    slots: &[Slots<N>; 4],
    found: &mut Vec<Placement>,
) {
    flood.fill(true);
    unrolled!(EACH in [0, 1, 2, 3] {
        let by_spin = flood.spins::<EACH>(slots[EACH]);
        for (places, spin) in by_spin.into_iter().zip([Spin::None, Spin::Mini, Spin::Full]) {
            if !places.is_empty() {
                list(places, Kind::T, EACH, spin, found);
            }
        }
    });
}

#[inline(never)]
fn collect_low<const KIND: usize, const N: usize>(
    board: &Board,
    may_turn: bool,
    found: &mut Vec<Placement>,
) -> bool {
    let mut flood = Flood::from_sky(Plain::<KIND>, board.resized::<N>());
    flood.tuck();
    collect(flood, board.resized(), may_turn, found)
}

fn collect_kind<const KIND: usize>(board: &Board, rotations: Rotations, found: &mut Vec<Placement>) {
    let kind = Kind::ALL[KIND];
    // Only the I piece kicks differently in SRS+, and the O piece never turns.
    let is_plain = rotations == Rotations::PLAIN || kind == Kind::O || kind != Kind::I && !rotations.flips;
    let is_done = if has_open_sky::<2, WORDS>(board, kind) {
        collect_low::<KIND, 2>(board, is_plain, found)
    } else {
        has_open_sky::<3, WORDS>(board, kind) && collect_low::<KIND, 3>(board, is_plain, found)
    };
    if !is_done {
        let geometry = if is_plain { Plain::<KIND>.geometry() } else { &Geometry::of(kind, rotations) };
        collect_any(board, geometry, found);
    }
}

/// One copy of the code for all the rarer cases.
#[inline(never)]
fn collect_any(board: &Board, geometry: &Geometry, found: &mut Vec<Placement>) {
    if board.height() > WELL_HEIGHT {
        collect(Flood::from_spawn(geometry, *board), *board, true, found);
    } else {
        let well = board.resized::<4>();
        let is_open = has_open_sky::<4, 4>(&well, geometry.kind);
        let flood = if is_open { Flood::from_sky(geometry, well) } else { Flood::from_spawn(geometry, well) };
        collect(flood, well, true, found);
    }
}

/// A copy of the code for each piece would double the bot's download, and in a browser it has time to spare.
const IS_COMPACT: bool = cfg!(all(target_arch = "wasm32", feature = "bot"));

fn collect_compactly(board: &Board, geometry: &Geometry, found: &mut Vec<Placement>) {
    let low = board.resized::<3>();
    let is_done = has_open_sky::<3, WORDS>(board, geometry.kind) && {
        let mut flood = Flood::from_sky(geometry, low);
        flood.tuck();
        collect(flood, low, false, found)
    };
    if !is_done {
        collect_any(board, geometry, found);
    }
}

/// Adds every way that a newly spawned piece can lock: each set of cells once for each kind of spin
/// that it can be given. Adds none if the piece cannot spawn.
pub fn placements(board: &Board, kind: Kind, rotations: Rotations, found: &mut Vec<Placement>) {
    if IS_COMPACT {
        collect_compactly(board, &Geometry::of(kind, rotations), found);
    } else {
        for_kind!(kind, collect_kind(board, rotations, found));
    }
}

/// Where a finger's slip leaves a piece: dropped one column to the right or the left, if it can go there.
pub fn slipped(board: &Board, meant: Placement, rotations: Rotations, is_right: bool) -> Placement {
    let (column, mut found) = (if is_right { meant.x + 1 } else { meant.x.wrapping_sub(1) }, Vec::new());
    placements(board, meant.kind, rotations, &mut found);
    found.retain(|it| it.orientation == meant.orientation && it.x == column && it.spin == Spin::None);
    found.into_iter().max_by_key(|other| other.y).unwrap_or(meant)
}

/// As [`placements`], with each spin as these rules judge it.
#[inline]
pub fn judged_placements(
    rules: Rules,
    board: &Board,
    kind: Kind,
    rotations: Rotations,
    found: &mut Vec<Placement>,
) {
    let first = found.len();
    placements(board, kind, rotations, found);
    if rules == Rules::AllSpin {
        super::all_spin::rename_spins(board, found, first);
    }
}
