//! A board of any size, and a piece whose height has a fraction. Here, as in TETR.IO, `y` grows downwards.

use crate::rules::{Kind, Piece, srs};

#[derive(Clone, Copy, Debug, Default)]
pub struct Row {
    /// Bit `x` for each filled cell.
    pub cells: u32,
    has_garbage: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub kind: Kind,
    pub state: u8,
    /// Of the cell one in from the top left of its box.
    pub x: i8,
    pub y: f64,
}

impl Pose {
    pub fn moved(self, dx: i8, dy: f64) -> Pose {
        Pose { x: self.x + dx, y: self.y + dy, ..self }
    }
}

#[derive(Clone, Debug)]
pub struct Well {
    pub width: usize,
    /// The floor first.
    pub rows: Vec<Row>,
}

impl Well {
    pub fn new(width: usize, rows: usize) -> Well {
        Well { width, rows: vec![Row::default(); rows] }
    }

    /// The same piece in our own terms, where `y` grows upwards.
    pub fn piece(&self, Pose { kind, state, x, y }: Pose) -> Piece {
        let top = (self.rows.len() as f64 - y.ceil()).clamp(-100.0, 127.0) as i8;
        Piece { kind, orientation: state, shape: srs::shape(kind, state), x: x - 1, y: top }
    }

    pub fn is_solid(&self, x: i8, y: i8) -> bool {
        x as usize >= self.width || self.rows.get(y as usize).is_none_or(|row| row.cells >> x & 1 == 1)
    }

    pub fn fits(&self, pose: Pose) -> bool {
        self.piece(pose).cells().iter().all(|&(x, y)| !self.is_solid(x, y))
    }

    pub fn is_empty(&self) -> bool {
        self.rows.iter().all(|row| row.cells == 0)
    }

    fn full(&self) -> u32 {
        (1 << self.width) - 1
    }

    /// Gives the number of rows cleared, and of those that had garbage.
    pub fn lock(&mut self, piece: Piece) -> (u32, u32) {
        for (x, y) in piece.cells() {
            if let Some(row) = self.rows.get_mut(y as usize) {
                row.cells |= 1 << x;
            }
        }
        let (count, full) = (self.rows.len(), self.full());
        let garbage = self.rows.iter().filter(|row| row.cells == full && row.has_garbage).count();
        self.rows.retain(|row| row.cells != full);
        let cleared = count - self.rows.len();
        self.rows.resize(count, Row::default());
        (cleared as u32, garbage as u32)
    }

    /// Returns false if the top row was full, which ends the game.
    pub fn raise(&mut self, hole: usize) -> bool {
        self.rows.insert(0, Row { cells: self.full() & !(1 << (hole % self.width)), has_garbage: true });
        self.rows.pop().is_some_and(|row| row.cells != self.full())
    }
}
