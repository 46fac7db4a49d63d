//! Counts sequences of placements, to check and to time the move generator.

use super::bits::Bits;
use super::board::{Board, WORDS};
use super::flood::{Flood, unrolled};
use super::placements::{for_kind, is_within, plain};
use crate::rules::Kind;

/// How many ways there are to place these pieces in turn, without hold, flips or regard to spins.
pub fn perft(board: &Board, queue: &[Kind]) -> u64 {
    match *queue {
        [] => 1,
        [last] => for_kind!(last, count(board)).into(),
        [first, last] => {
            let landings = for_kind!(first, landings(board));
            for_kind!(last, count_after(board, first, &landings))
        }
        [first, ref rest @ ..] => {
            let mut total = 0;
            for_each_child(*board, first, &for_kind!(first, landings(board)), |child| total += perft(&child, rest));
            total
        }
    }
}

#[inline(always)]
fn for_each_child<const N: usize>(board: Bits<N>, kind: Kind, landings: &[Board; 4], mut visit: impl FnMut(Bits<N>)) {
    for (outline, places) in super::geometry::OUTLINES[kind.index()].iter().zip(landings) {
        places.resized::<N>().for_each(|x, y| {
            let mut child = board;
            child.add(outline.mask << x, y);
            child.clear_full_rows();
            visit(child);
        });
    }
}

#[inline(always)]
fn flood<const KIND: usize, const N: usize>(board: Bits<N>) -> [Bits<N>; 4] {
    let mut flood = Flood::start(board, plain::<KIND>());
    flood.fill(false);
    let mut landings = [Bits::EMPTY; 4];
    unrolled!(orientation in [0, 1, 2, 3] {
        landings[orientation] = flood.landings(orientation);
    });
    landings
}

fn landings<const KIND: usize>(board: &Board) -> [Board; 4] {
    if is_within::<2, WORDS>(board, Kind::ALL[KIND]) {
        flood::<KIND, 2>(board.resized()).map(|places| places.resized())
    } else if is_within::<3, WORDS>(board, Kind::ALL[KIND]) {
        flood::<KIND, 3>(board.resized()).map(|places| places.resized())
    } else {
        flood::<KIND, WORDS>(*board)
    }
}

#[inline(never)]
fn count<const KIND: usize>(board: &Board) -> u32 {
    landings::<KIND>(board).map(Bits::count).iter().sum()
}

#[inline(always)]
fn count_in<const KIND: usize, const N: usize>(board: Bits<N>) -> u32 {
    let [a, b, c, d] = flood::<KIND, N>(board);
    a.count() + b.count() + c.count() + d.count()
}

/// The last two levels, where nearly all the time goes.
fn count_after<const KIND: usize>(board: &Board, first: Kind, landings: &[Board; 4]) -> u64 {
    let mut total = 0;
    if is_within::<2, WORDS>(board, first) {
        for_each_child(board.resized::<3>(), first, landings, |child| {
            total += if is_within::<1, 3>(&child, Kind::ALL[KIND]) {
                count_in::<KIND, 1>(child.resized())
            } else if is_within::<2, 3>(&child, Kind::ALL[KIND]) {
                count_in::<KIND, 2>(child.resized())
            } else {
                count::<KIND>(&child.resized())
            };
        });
    } else {
        for_each_child(*board, first, landings, |child| total += count::<KIND>(&child));
    }
    total.into()
}
