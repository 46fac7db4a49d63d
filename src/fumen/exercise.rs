//! A diagram with something to build, and how far a game has got with it.

use super::Diagram;
use super::picture::{field_of, without_rows};
use super::stage::Stage;
use crate::rules::{Cell, EMPTY, Field, Piece};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub diagram: Diagram,
    /// Empty if there is nothing to build.
    pub stages: Vec<Stage>,
    /// Each piece must go where the picture has one of its kind. Otherwise only the filled cells count.
    pub is_by_piece: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The cells still to fill, where they are now.
    pub wanted: Field,
    /// The index of the first piece that is not in the picture, if that matters.
    pub stray: Option<usize>,
    /// The last piece ended a stage, and the next begins from this other board.
    pub change: Option<Field>,
}

impl Exercise {
    pub fn follow(&self, placed: impl IntoIterator<Item = Piece>) -> Progress {
        let mut progress = Progress::default();
        let Some((mut stage, mut later)) = self.stages.split_first() else { return progress };
        let (mut field, mut picture) = (stage.start.clone(), stage.picture.clone());
        for (index, piece) in placed.into_iter().enumerate() {
            let is_shown = |&(x, y): &(i8, i8)| picture.rows()[y as usize][x as usize] == piece.kind as Cell;
            if self.is_by_piece && !piece.cells().iter().all(is_shown) {
                progress.stray = Some(index);
                break;
            }
            field.place(piece);
            picture = without_rows(&picture, field.clear_full_rows());
            progress.change = None;
            if let [next, rest @ ..] = later
                && field.outline() == picture.outline()
                && stage.ends_as(&field)
            {
                progress.change = Some(next.start.clone()).filter(|start| start.outline() != field.outline());
                (stage, later, field, picture) = (next, rest, next.start.clone(), next.picture.clone());
            }
        }
        let rows = picture.rows().iter().zip(field.rows());
        progress.wanted =
            field_of(rows.map(|(wanted, had)| {
                std::array::from_fn(|x| if had[x] == EMPTY { wanted[x] } else { EMPTY })
            }));
        progress
    }
}
