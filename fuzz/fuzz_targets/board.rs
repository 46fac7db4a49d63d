//! A diagram's attributes, split by `|`.
#![no_main]

use stackwell::fumen::{Attributes, Diagram, rows_of};
use stackwell::options::read_board;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut parts = text.split('|');
    let [board, queue, hold, goal, fumen] = std::array::from_fn(|_| parts.next().unwrap_or_default());
    let _ = Diagram::read(Attributes { fumen, board, queue, hold, goal });
    if let Ok(field) = read_board(board) {
        assert_eq!(read_board(&rows_of(&field).join("/")).unwrap(), field);
    }
});
