//! Counts sequences of placements, to check and to time the move generator.

use super::bits::{Bits, FULL_ROW, WORD, WORD_BITS};
use super::board::{Board, WORDS};
use super::flood::{Flood, has_open_sky, unrolled};
use super::geometry::{OUTLINES, Plain, Source};
use super::placements::for_kind;
use crate::rules::{Kind, WIDTH};

/// How many ways there are to place these pieces in turn, without hold, flips or regard to spins.
pub fn perft(board: &Board, queue: &[Kind]) -> u64 {
    descend(board, queue, &mut Vec::new())
}

/// `leaves` is only there to be reused.
fn descend(board: &Board, queue: &[Kind], leaves: &mut Vec<Bits<2>>) -> u64 {
    let Some((&first, rest)) = queue.split_first() else { return 1 };
    let mut total = 0;
    if let &[last] = rest
        && has_open_sky::<2, WORDS>(board, first)
    {
        leaves.clear();
        let low = board.resized::<2>();
        for_each_child(
            low.resized::<3>(),
            first,
            &for_kind!(first, low_landings(low)),
            #[inline(always)]
            |child| {
                if has_open_sky::<2, 3>(&child, last) {
                    leaves.push(child.resized());
                } else {
                    total += perft(&child.resized(), rest);
                }
            },
        );
        return total + for_kind!(last, count_all(leaves));
    }
    let landings = for_kind!(first, landings(board));
    if rest.is_empty() {
        return landings.iter().map(|places| u64::from(places.count())).sum();
    }
    for_each_child(*board, first, &landings, |child| total += descend(&child, rest, leaves));
    total
}

/// The `M` words of a child must hold any piece that lands in the `N` of its parent.
#[inline(always)]
fn for_each_child<const N: usize, const M: usize>(
    board: Bits<M>,
    kind: Kind,
    landings: &[Bits<N>; 4],
    mut visit: impl FnMut(Bits<M>),
) {
    for (outline, places) in OUTLINES[kind.index()].iter().zip(landings) {
        unrolled!(INDEX in [0, 1, 2, 3, 4, 5, 6] {
            let mut word = places.0.get(INDEX).copied().unwrap_or(0);
            while word != 0 {
                let bit = word.trailing_zeros() as usize;
                word &= word - 1;
                let piece = [outline.mask << bit & WORD, outline.mask >> (WORD_BITS - bit)];
                let mut child = board | Bits::from_fn(|at| *piece.get(at.wrapping_sub(INDEX)).unwrap_or(&0));
                child.clear_full_rows();
                visit(child);
            }
        });
    }
}

#[inline(always)]
fn all_landings<S: Source, const N: usize>(flood: &Flood<S, N>) -> [Bits<N>; 4] {
    [flood.landings(0), flood.landings(1), flood.landings(2), flood.landings(3)]
}

#[inline(always)]
fn sky_landings<const KIND: usize, const N: usize>(board: Bits<N>) -> [Bits<N>; 4] {
    let mut flood = Flood::from_sky(Plain::<KIND>, board);
    flood.tuck();
    if flood.is_complete() {
        return all_landings(&flood);
    }
    // A copy, so that the common case above stays in registers.
    let mut filled = flood;
    filled.fill(false);
    all_landings(&filled)
}

#[inline(never)]
fn low_landings<const KIND: usize>(board: Bits<2>) -> [Bits<2>; 4] {
    sky_landings::<KIND, 2>(board)
}

#[inline(never)]
fn landings<const KIND: usize>(board: &Board) -> [Board; 4] {
    if has_open_sky::<3, WORDS>(board, Kind::ALL[KIND]) {
        return sky_landings::<KIND, 3>(board.resized()).map(|places| places.resized());
    }
    let mut flood = Flood::from_spawn(Plain::<KIND>.geometry(), *board);
    flood.fill(false);
    all_landings(&flood)
}

/// Two words of landings as one, because counting bits is slow without an instruction for it. No landing is
/// directly above another, so each pair of rows folds into one.
#[inline(always)]
fn interleaved(first: u64, second: u64) -> u64 {
    const EVEN_ROWS: u64 = FULL_ROW | FULL_ROW << (2 * WIDTH) | FULL_ROW << (4 * WIDTH);
    (first | first >> WIDTH) & EVEN_ROWS | (second | second << WIDTH) & EVEN_ROWS << WIDTH
}

#[inline(always)]
fn count<const KIND: usize, const N: usize>(board: Bits<N>) -> u64 {
    let [a, b, c, d] = sky_landings::<KIND, N>(board);
    let (mut total, is_fourfold) = (0, Plain::<KIND>.geometry().distinct == 4);
    for index in 0..N {
        total += interleaved(a.0[index], b.0[index]).count_ones();
        total += if is_fourfold { interleaved(c.0[index], d.0[index]).count_ones() } else { 0 };
    }
    total.into()
}

/// The last level, where nearly all the time goes.
#[inline(never)]
fn count_all<const KIND: usize>(boards: &[Bits<2>]) -> u64 {
    let mut total = 0;
    for board in boards {
        let is_lowest = has_open_sky::<1, 2>(board, Kind::ALL[KIND]);
        total += if is_lowest { count::<KIND, 1>(board.resized()) } else { count::<KIND, 2>(*board) };
    }
    total
}
