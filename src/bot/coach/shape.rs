//! What a player would notice about a stack.

use crate::analysis::bits::FULL_ROW;
use crate::analysis::board::{Board, Placement};
use crate::analysis::geometry::Rotations;
use crate::analysis::placements::placements;
use crate::analysis::shape::heights;
pub use crate::analysis::shape::{holes, roughness};
use crate::rules::scoring::Spin;
use crate::rules::{Kind, WIDTH};

/// The column where at least two rows lack only their cell in it, open to the sky.
pub fn well(board: Board) -> Option<usize> {
    let (x, floor) = heights(board).into_iter().enumerate().min_by_key(|&(_, height)| height)?;
    (floor..floor + 2).all(|y| board.row(y as usize) | 1 << x == FULL_ROW as usize).then_some(x)
}

pub fn has_hole_in_column(board: Board, x: usize, from_row: usize) -> bool {
    !(holes(board) & Board::columns(x as i32, x as i32 + 1) & Board::rows_from(from_row)).is_empty()
}

pub fn column_height(board: Board, x: usize) -> usize {
    heights(board)[x] as usize
}

/// How many of the piece's cells come to lie over the highest row of holes, and are still there after its clear.
pub fn burial(board: Board, placement: Placement) -> usize {
    let (holes, cells) = (holes(board), placement.piece().cells());
    let Some(top) = holes.height().checked_sub(1) else { return 0 };
    let is_cleared = |y: i8| {
        board.row(y as usize).count_ones() as usize + cells.iter().filter(|cell| cell.1 == y).count() == WIDTH
    };
    cells.iter().filter(|&&(x, y)| holes.row(top) >> x & 1 == 1 && y as usize > top && !is_cleared(y)).count()
}

/// The covered cells that are shut in on both sides, so that no piece can be slid into them.
pub fn sealed(board: Board) -> u32 {
    let empty = !board & Board::columns(0, WIDTH as i32);
    (holes(board) & !(empty.moved(1, 0) | empty.moved(-1, 0))).count()
}

/// How many columns are at least three lower than both their neighbours, so that only an I fits there cleanly.
pub fn deep_gaps(board: Board) -> usize {
    let heights = heights(board);
    let beside = |x: usize| heights.get(x).copied().unwrap_or(u32::MAX);
    (0..WIDTH).filter(|&x| beside(x.wrapping_sub(1)).min(beside(x + 1)) >= heights[x] + 3).count()
}

/// Whether a T could spin in now for two lines or more.
pub fn has_slot(board: Board, rotations: Rotations) -> bool {
    let mut all = Vec::new();
    placements(&board, Kind::T, rotations, &mut all);
    all.iter().any(|placement| placement.spin == Spin::Full && placement.apply(&mut { board }) >= 2)
}
