//! How far a stack is from a T-spin, by the usual shapes of slot.

use super::board::Board;
use super::shape::holes;
use crate::rules::WIDTH;

/// Columns across from the slot's own, and rows up from its floor.
type Cells = &'static [(i32, usize)];

struct Slot {
    /// Where the T ends up, and what it passes through under the roof.
    empty: Cells,
    /// Nothing may stand in these, or above them.
    shaft: Cells,
    /// What must be filled besides the rows that clear.
    roof: Cells,
    cleared: &'static [usize],
}

const DOUBLE: Slot = Slot { empty: &[(-1, 1)], shaft: &[(0, 0), (1, 1)], roof: &[(-1, 2)], cleared: &[0, 1] };
const SINGLE: Slot = Slot { roof: &[(-1, 2), (-1, 0), (1, 0)], cleared: &[1], ..DOUBLE };
const TRIPLE: Slot = Slot {
    empty: &[(0, 0), (0, 1), (0, 2), (0, 3), (1, 1)],
    shaft: &[(1, 3), (2, 3), (3, 3)],
    roof: &[(0, 4), (-1, 3), (1, 2)],
    cleared: &[0, 1, 2],
};
const SLOT_ROWS: usize = 5;
/// A covered cell that must be filled takes a tuck at best.
const COVERED_COST: u32 = 8;

/// What the nearest slot for so many lines still lacks, in cells. None if the stack leaves room for none.
pub fn cells_to_slot(board: Board, lines: u32) -> Option<u32> {
    let slot = [&SINGLE, &DOUBLE, &TRIPLE][lines as usize - 1];
    let (covered, height) = (holes(board), board.height());
    let mut least = None::<u32>;
    for (x, side) in (0..WIDTH as i32).flat_map(|x| [(x, 1), (x, -1)]) {
        let inside = |&(dx, _): &(i32, usize)| (0..WIDTH as i32).contains(&(x + dx * side));
        if !slot.empty.iter().chain(slot.shaft).all(inside) {
            continue;
        }
        let [empty, shaft, roof] = [slot.empty, slot.shaft, slot.roof].map(|cells| {
            let mut rows = [0; SLOT_ROWS];
            cells.iter().filter(|cell| inside(cell)).for_each(|&(dx, dy)| rows[dy] |= 1 << (x + dx * side));
            rows
        });
        // Only the top few rows can have a shaft above them.
        for y in height.saturating_sub(SLOT_ROWS + 1)..=height {
            let cost = (0..SLOT_ROWS).try_fold(0, |cost, dy| {
                let (filled, under) = (board.row(y + dy) as u32, covered.row(y + dy) as u32);
                let whole = if slot.cleared.contains(&dy) { (1 << WIDTH) - 1 } else { 0 };
                let lacking: u32 = (whole & !(empty[dy] | shaft_at(&shaft, dy)) | roof[dy]) & !filled;
                let is_clear = filled & empty[dy] == 0 && (filled | under) & shaft[dy] == 0;
                is_clear.then(|| cost + lacking.count_ones() + COVERED_COST * (lacking & under).count_ones())
            });
            least = least.into_iter().chain(cost).min();
        }
    }
    least
}

fn shaft_at(shaft: &[u32], row: usize) -> u32 {
    shaft[..=row].iter().fold(0, |all, columns| all | columns)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::options::read_board;

    #[test]
    fn a_slot_lacks_its_roof_and_the_rest_of_its_rows() {
        let lacking = |rows, lines| cells_to_slot(Board::of(&read_board(rows).unwrap()), lines);
        assert_eq!(lacking("##......../#...######/##.#######", 2), Some(0));
        assert_eq!(lacking("#...####../##.#######", 2), Some(3));
        assert_eq!(lacking("##......../#........./#.########/#..#######/#.########", 3), Some(0));
        assert_eq!(lacking("", 2), Some(17));
    }
}
