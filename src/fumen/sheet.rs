//! The field and the pieces, as fumen numbers them.

use crate::rules::{Cell, Field, GARBAGE, Kind, Piece, WIDTH, srs};

pub const RAISE: usize = 1;
pub const MIRROR: usize = 2;
pub const GUIDELINE_COLOURS: usize = 4;
pub const HAS_COMMENT: usize = 8;
pub const NO_LOCK: usize = 16;
/// A run's change to its cells is stored with this added.
pub const UNCHANGED: usize = 8;

/// Our cell for each of fumen's values.
const CELLS: [Cell; 9] = {
    use Kind::*;
    [0, I as Cell, L as Cell, O as Cell, Z as Cell, T as Cell, J as Cell, S as Cell, GARBAGE]
};

fn value_of(cell: Cell) -> u8 {
    CELLS.iter().take_while(|&&known| known != cell).count() as u8
}

/// Fumen's values from the top left. The last row is garbage, waiting under the floor.
#[derive(Clone, PartialEq, Eq)]
pub struct Sheet {
    pub values: Vec<u8>,
    height: usize,
}

impl Sheet {
    pub fn empty(height: usize) -> Sheet {
        Sheet { values: vec![0; (height + 1) * WIDTH], height }
    }

    /// Rows above `height` are left out.
    pub fn of(board: &Field, height: usize) -> Sheet {
        let rows = board.rows().iter().take(height).rev().chain(&[[0; WIDTH]]);
        Sheet { values: rows.flatten().map(|&cell| value_of(cell)).collect(), height }
    }

    pub fn board(&self) -> Field {
        let mut board = Field::default();
        for row in self.values.as_chunks::<WIDTH>().0.iter().take(self.height) {
            // A sheet is lower than a field, so nothing is pushed out.
            let _ = board.raise(row.map(|value| CELLS[usize::from(value)]));
        }
        board
    }

    /// Turns a page into the base of the next.
    pub fn finish_page(&mut self, piece: Option<Piece>, flags: usize) {
        if flags & NO_LOCK != 0 {
            return;
        }
        let mut board = self.board();
        if let Some(piece) = piece {
            board.place(piece);
        }
        board.clear_full_rows();
        let floor = self.height * WIDTH;
        self.values[..floor].copy_from_slice(&Sheet::of(&board, self.height).values[..floor]);
        if flags & RAISE != 0 {
            self.values.copy_within(WIDTH.., 0);
            self.values[floor..].fill(0);
        }
        if flags & MIRROR != 0 {
            self.values[..floor].chunks_mut(WIDTH).for_each(<[u8]>::reverse);
        }
    }

    /// An action's piece and flags.
    pub fn read_action(&self, action: usize) -> (Option<Piece>, usize) {
        let (flags, position) = (action / 32 / self.values.len(), action / 32 % self.values.len());
        let piece = Kind::from_number(CELLS[action % 8]).map(|kind| {
            let y = self.height as i8 - 1 - (position / WIDTH) as i8;
            piece_at_origin(kind, action / 8 % 4).moved((position % WIDTH) as i8, y)
        });
        (piece, flags)
    }

    /// None if the piece is outside the sheet.
    pub fn action(&self, piece: Option<Piece>, flags: usize) -> Option<usize> {
        let flags = flags * 32 * self.values.len();
        let Some(piece) = piece else { return Some(flags) };
        let piece = Some(piece).filter(|&piece| Field::default().fits(piece))?;
        let cells = piece.cells();
        [2, 1, 0, 3].into_iter().find_map(|rotation| {
            let origin = piece_at_origin(piece.kind, rotation);
            let (x, y) = (cells[0].0 - origin.cells()[0].0, cells[0].1 - origin.cells()[0].1);
            (origin.moved(x, y).cells() == cells).then_some(())?;
            let position = self.height.checked_sub(y as usize + 1)? * WIDTH + x as usize;
            Some(flags + position * 32 + rotation * 8 + usize::from(value_of(piece.kind as Cell)))
        })
    }
}

/// The piece whose fumen position is (0, 0). Shapes that look alike in two rotations share a position.
fn piece_at_origin(kind: Kind, rotation: usize) -> Piece {
    let is_upright = rotation % 2 == 1;
    let (orientation, column, row) = match (kind, is_upright) {
        (Kind::I, false) => (0, 1, 1),
        (Kind::I, true) => (1, 2, 1),
        (Kind::O, _) | (Kind::S | Kind::Z, false) => (0, 1, 0),
        (Kind::Z, true) => (1, 1, 1),
        (Kind::S, true) => (3, 1, 1),
        _ => ([2, 1, 0, 3][rotation], 1, 1),
    };
    Piece { kind, orientation, shape: srs::shape(kind, orientation), x: -column, y: row }
}
