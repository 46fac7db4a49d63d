use super::bits::{Bits, FULL_ROW};
use super::geometry::OUTLINES;
use crate::rules::scoring::Spin;
use crate::rules::{EMPTY, Field, GARBAGE, HEIGHT, Kind, Piece, srs};

/// Enough words for the field's forty rows.
pub const WORDS: usize = 7;

/// The filled cells of a field.
pub type Board = Bits<WORDS>;

impl Board {
    pub fn of(field: &Field) -> Board {
        let mut board = Board::EMPTY;
        for (y, row) in field.outline().into_iter().enumerate() {
            board.add(row.into(), y);
        }
        board
    }

    /// A field with grey blocks in these cells.
    pub fn field(&self) -> Field {
        let mut field = Field::default();
        for y in (0..self.height().min(HEIGHT)).rev() {
            let _ =
                field.raise(std::array::from_fn(|x| if self.row(y) >> x & 1 == 1 { GARBAGE } else { EMPTY }));
        }
        field
    }

    /// Pushes in a row with one hole. Returns false if that pushed a block out at the top.
    pub fn raise(&mut self, hole: usize) -> bool {
        *self = self.moved(0, 1);
        self.add(FULL_ROW & !(1 << hole), 0);
        self.row(HEIGHT) == 0
    }
}

/// Where a piece comes to rest, and with what kind of spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub kind: Kind,
    /// Of orientations with the same cells, the first.
    pub orientation: u8,
    /// The leftmost column and the lowest row that it covers.
    pub x: u8,
    pub y: u8,
    pub spin: Spin,
}

impl Placement {
    /// `piece` must lie inside the field.
    pub fn of(piece: Piece, spin: Spin) -> Placement {
        let outlines = &OUTLINES[piece.kind.index()];
        let own = outlines[usize::from(piece.orientation)];
        let orientation = outlines.iter().position(|other| other.mask == own.mask).unwrap_or(0) as u8;
        let (x, y) = (i32::from(piece.x) + own.corner.0, i32::from(piece.y) + own.corner.1);
        Placement { kind: piece.kind, orientation, x: x as u8, y: y as u8, spin }
    }

    pub fn piece(self) -> Piece {
        let Placement { kind, orientation, .. } = self;
        let (dx, dy) = OUTLINES[kind.index()][usize::from(orientation)].corner;
        let (x, y) = (self.x as i8 - dx as i8, self.y as i8 - dy as i8);
        Piece { kind, orientation, shape: srs::shape(kind, orientation), x, y }
    }

    /// Locks it, and returns the number of lines cleared.
    #[inline(always)]
    pub fn apply<const N: usize>(self, board: &mut Bits<N>) -> u32 {
        let mask = OUTLINES[self.kind.index()][usize::from(self.orientation % 4)].mask;
        board.add(mask << self.x, self.y.into());
        board.clear_full_rows()
    }
}
