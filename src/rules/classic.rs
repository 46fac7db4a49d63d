//! Classic's shapes, spawning, swapping, score and speeds.

use super::{Field, Kind, Piece, Shape, WELL_HEIGHT};

/// By lines cleared at once.
pub const POINTS: [u16; 5] = [0, 10, 40, 80, 160];

const LOWEST_SWAP_ROW: i8 = 18;

const STATES: [&[Shape]; 7] = [
    &[Shape::drawn(".... #### .... ...."), Shape::drawn("..#. ..#. ..#. ..#.")],
    &[
        Shape::drawn(".... ###. ..#. ...."),
        Shape::drawn(".... .##. .#.. .#.."),
        Shape::drawn(".... .#.. .### ...."),
        Shape::drawn("..#. ..#. .##. ...."),
    ],
    &[
        Shape::drawn(".... ..#. ###. ...."),
        Shape::drawn(".... .##. ..#. ..#."),
        Shape::drawn(".... .### .#.. ...."),
        Shape::drawn(".#.. .#.. .##. ...."),
    ],
    &[Shape::drawn(".... .##. .##. ....")],
    &[Shape::drawn(".... .##. ##.. ...."), Shape::drawn(".#.. .##. ..#. ....")],
    &[
        Shape::drawn("..#. .##. ..#. ...."),
        Shape::drawn(".... .### ..#. ...."),
        Shape::drawn("..#. ..## ..#. ...."),
        Shape::drawn("..#. .### .... ...."),
    ],
    &[Shape::drawn(".... ##.. .##. ...."), Shape::drawn("..#. .##. .#.. ....")],
];

/// A piece as it enters the next box.
pub fn first_state(kind: Kind) -> Piece {
    Piece { kind, orientation: 0, shape: STATES[kind.index()][0], x: 0, y: 0 }
}

/// Unlike Modern's, this well has a ceiling.
pub fn fits(field: &Field, piece: Piece) -> bool {
    field.fits(piece) && piece.cells()[0].1 < WELL_HEIGHT as i8
}

/// Where the next piece appears, if there is room for it.
pub fn spawn(field: &Field, next: Piece) -> Option<Piece> {
    [20, 19].into_iter().map(|y| Piece { x: 3, y, ..next }).find(|&piece| fits(field, piece))
}

/// The piece in its next state, whether or not that fits.
pub fn turned(piece: Piece) -> Piece {
    let states = STATES[piece.kind.index()];
    let orientation = (usize::from(piece.orientation) + 1) % states.len();
    Piece { orientation: orientation as u8, shape: states[orientation], ..piece }
}

/// The next piece in the falling one's place, if the swap is allowed.
pub fn swapped(field: &Field, falling: Piece, next: Piece) -> Option<Piece> {
    let incoming = Piece { x: falling.x, y: falling.y, ..next };
    (falling.y >= LOWEST_SWAP_ROW && fits(field, incoming)).then_some(incoming)
}

/// The speed tier (1-4) at this score, and its milliseconds between steps.
pub fn speed(score: u64) -> (u32, u64) {
    match score {
        ..=200 => (1, 500),
        201..=500 => (2, 300),
        501..=800 => (3, 200),
        _ => (4, 100),
    }
}
