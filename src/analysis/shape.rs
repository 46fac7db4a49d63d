//! How tidy a stack is.

use super::board::Board;
use crate::rules::WIDTH;

/// Empty cells with a block somewhere above them.
pub fn holes(board: Board) -> Board {
    board.with_all_below() & !board
}

pub fn heights(board: Board) -> [u32; WIDTH] {
    let solid = board.with_all_below();
    std::array::from_fn(|x| (solid & Board::columns(x as i32, x as i32 + 1)).count())
}

/// The steps between neighbouring columns, added up.
pub fn roughness(board: Board) -> u32 {
    heights(board).windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum()
}
