//! What a player would notice about a stack.

use crate::analysis::bits::FULL_ROW;
use crate::analysis::board::Board;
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

/// The blocks above the highest row that has a hole: those that must go before it can be filled.
pub fn cover(board: Board) -> u32 {
    let holes = holes(board);
    let Some(y) = holes.height().checked_sub(1) else { return 0 };
    let columns = (0..WIDTH as i32).filter(|x| holes.row(y) >> x & 1 == 1);
    columns.map(|x| (board & Board::columns(x, x + 1) & Board::rows_from(y)).count()).sum()
}

/// Whether a T could spin in now for two lines or more.
pub fn has_slot(board: Board, rotations: Rotations) -> bool {
    let mut all = Vec::new();
    placements(&board, Kind::T, rotations, &mut all);
    all.iter().any(|placement| placement.spin == Spin::Full && placement.apply(&mut { board }) >= 2)
}
