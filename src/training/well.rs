//! The well with no end, in which a combo is practised.

use crate::rules::Field;

/// The board with its height made up again, by copies of the top row that it began with.
pub fn refilled(board: &Field, start: &Field) -> Field {
    let height = start.stack_height();
    let mut rows = board.rows()[..board.stack_height()].to_vec();
    rows.resize(rows.len().max(height), start.rows()[height.saturating_sub(1)]);
    let mut well = Field::default();
    rows.iter().rev().for_each(|&row| _ = well.raise(row));
    well
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::options::read_board;

    #[test]
    fn the_walls_grow_back_and_what_is_left_stays_on_the_floor() {
        let [start, left, wanted] =
            ["###....###/###....###/######.###", "###T...###", "###....###/###....###/###T...###"]
                .map(|rows| read_board(rows).unwrap());
        assert_eq!(refilled(&left, &start), wanted);
    }
}
