//! All-spin reaches the same places as Modern, so its placements are Modern's with their spins named afresh.

use super::board::{Board, Placement};
use super::geometry::OUTLINES;
use crate::rules::scoring::Spin;
use crate::rules::{WIDTH, srs};

fn is_blocked(board: &Board, x: i32, y: i32) -> bool {
    y < 0 || !(0..WIDTH as i32).contains(&x) || board.row(y as usize) >> x & 1 == 1
}

/// Only a turn can have brought a piece to such a place.
fn is_stuck(board: &Board, Placement { kind, orientation, x, y, .. }: Placement) -> bool {
    let cells = &OUTLINES[kind.index()][usize::from(orientation % 4)].cells;
    let hits = |(dx, dy)| {
        cells.iter().any(|cell| is_blocked(board, i32::from(x) + cell.0 + dx, i32::from(y) + cell.1 + dy))
    };
    [(0, 1), (-1, 0), (1, 0)].into_iter().all(hits)
}

/// A flat T that owes its full spin to the last offset was kicked upwards.
fn was_lifted(board: &Board, placement: Placement) -> bool {
    let piece = placement.piece();
    let is_open = |corner: u8| {
        let (dx, dy) = srs::T_CORNERS[usize::from((piece.orientation + corner) % 4)];
        !is_blocked(board, (piece.x + dx).into(), (piece.y + dy).into())
    };
    piece.orientation.is_multiple_of(2) && (is_open(0) || is_open(1))
}

/// Renames those from `first` on.
pub(super) fn rename_spins(board: &Board, found: &mut Vec<Placement>, first: usize) {
    for index in (first..found.len()).rev() {
        let placement = found[index];
        let is_mini = match placement.spin {
            Spin::None => is_stuck(board, placement),
            Spin::Mini => false,
            Spin::Full => was_lifted(board, placement),
        };
        let mini = Placement { spin: Spin::Mini, ..placement };
        if is_mini && found[first..].contains(&mini) {
            found.swap_remove(index);
        } else if is_mini {
            found[index] = mini;
        }
    }
}
