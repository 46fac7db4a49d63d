//! Shapes that are drawn state by state, and turn by stepping through them.

use crate::rules::srs::Turn;
use crate::rules::{Kind, Piece, Shape};

/// By kind, the spawn state first.
pub struct States(pub [&'static [Shape]; 7]);

impl States {
    /// With its box's top row at `y`.
    pub fn spawn(&self, kind: Kind, y: i8) -> Piece {
        Piece { kind, orientation: 0, shape: self.0[kind.index()][0], x: 3, y }
    }

    /// Whether or not it fits. There is no 180° turn.
    pub fn turned(&self, piece: Piece, turn: Turn) -> Option<Piece> {
        let states = self.0[piece.kind.index()];
        let orientation = (usize::from(piece.orientation) + turn as usize) % states.len();
        (turn != Turn::Flip).then_some(Piece {
            orientation: orientation as u8,
            shape: states[orientation],
            ..piece
        })
    }
}

/// Each state is its rows, top first, with a space between them.
macro_rules! states {
    ($([$($picture:literal),*]),* $(,)?) => { States([$(&[$(crate::rules::Shape::drawn($picture)),*]),*]) };
}
pub(super) use states;
