use super::Piece;

pub const WIDTH: usize = 10;
pub const HEIGHT: usize = 40;
/// The rows below the rim.
pub const WELL_HEIGHT: usize = 20;

/// [`EMPTY`], a [`Kind`](super::Kind)'s number, or [`GARBAGE`].
pub type Cell = u8;
pub const EMPTY: Cell = 0;
pub const GARBAGE: Cell = 8;

type Row = [Cell; WIDTH];
const EMPTY_ROW: Row = [EMPTY; WIDTH];

/// The locked cells, floor first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    rows: [Row; HEIGHT],
}

impl Default for Field {
    fn default() -> Field {
        Field { rows: [EMPTY_ROW; HEIGHT] }
    }
}

impl Field {
    pub fn rows(&self) -> &[Row; HEIGHT] {
        &self.rows
    }

    /// The number of rows up to the highest block.
    pub fn stack_height(&self) -> usize {
        self.rows.iter().rposition(|row| *row != EMPTY_ROW).map_or(0, |y| y + 1)
    }

    /// The rows up to the highest block as letters, top first.
    pub fn text_rows(&self) -> impl Iterator<Item = String> {
        let rows = self.rows.iter().take(self.stack_height()).rev();
        rows.map(|row| row.iter().map(|&cell| char::from(b".IJLOSTZ#"[usize::from(cell)])).collect())
    }

    /// Which cells are filled, whatever their colour: bit `x` of each row.
    pub fn outline(&self) -> [u16; HEIGHT] {
        let mut outline = [0; HEIGHT];
        for (bits, row) in outline.iter_mut().zip(&self.rows) {
            *bits = row.iter().rfold(0, |bits, &cell| bits << 1 | u16::from(cell != EMPTY));
        }
        outline
    }

    /// Everything outside the field counts as blocked.
    pub fn is_blocked(&self, x: i8, y: i8) -> bool {
        self.rows.get(y as usize).and_then(|row| row.get(x as usize)) != Some(&EMPTY)
    }

    pub fn fits(&self, piece: Piece) -> bool {
        piece.cells().iter().all(|&(x, y)| !self.is_blocked(x, y))
    }

    /// How many rows the piece can fall.
    pub fn drop_distance(&self, piece: Piece) -> i8 {
        let mut rows = 0;
        while self.fits(piece.moved(0, -rows - 1)) {
            rows += 1;
        }
        rows
    }

    pub fn place(&mut self, piece: Piece) {
        for (x, y) in piece.cells() {
            if let Some(cell) = self.rows.get_mut(y as usize).and_then(|row| row.get_mut(x as usize)) {
                *cell = piece.kind as Cell;
            }
        }
    }

    pub(crate) fn empty_above_rim(&mut self) {
        self.rows[WELL_HEIGHT..].fill(EMPTY_ROW);
    }

    pub(crate) fn has_full_garbage_row(&self) -> bool {
        self.rows.iter().any(|row| row.iter().all(|&cell| cell != EMPTY) && row.contains(&GARBAGE))
    }

    /// Removes the full rows, and returns where they were: bit `y` for each.
    pub fn clear_full_rows(&mut self) -> u64 {
        let before = std::mem::take(self);
        let mut cleared = 0;
        let mut kept = 0;
        for (y, row) in before.rows.iter().enumerate() {
            if row.iter().all(|&cell| cell != EMPTY) {
                cleared |= 1 << y;
            } else {
                self.rows[kept] = *row;
                kept += 1;
            }
        }
        cleared
    }

    /// Pushes a row in at the floor. Returns false if that pushed a block out at the top.
    #[must_use]
    pub fn raise(&mut self, row: Row) -> bool {
        let had_room = self.rows[HEIGHT - 1] == EMPTY_ROW;
        self.rows.copy_within(..HEIGHT - 1, 1);
        self.rows[0] = row;
        had_room
    }
}
