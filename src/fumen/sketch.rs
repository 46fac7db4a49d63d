//! Pictures that explain the game, and cannot be played: rows of any width, and a piece in its box.

use crate::error::decimal;
use crate::options::rows_in;
use crate::rules::{Kind, Piece, WIDTH, srs};
use crate::{Code, Error};

const MOST_COLUMNS: usize = 40;

/// Clean rows, top first, with the empty ones kept. None if they are meant for a real well.
pub fn read(text: &str) -> Result<Option<Vec<String>>, Error> {
    let rows = rows_in("board", text).collect::<Result<Vec<_>, _>>()?;
    if rows.is_empty() || rows.iter().any(|row| row.len() == WIDTH) {
        return Ok(None);
    }
    let count = |number: usize| decimal(number as u32);
    let width = rows[0].len();
    if let Some(index) = rows.iter().position(|row| row.len() != width) {
        return Err(Code::UnevenRows.with(&[
            "board",
            &count(index + 1),
            &count(rows[index].len()),
            &count(width),
        ]));
    }
    if width > MOST_COLUMNS {
        return Err(Code::TooWide.with(&["board", &count(MOST_COLUMNS)]));
    }
    let letter = |&cell: &u8| char::from(b".IJLOSTZ#"[usize::from(cell)]);
    Ok(Some(rows.iter().map(|row| row.iter().map(letter).collect()).collect()))
}

/// The piece after so many clockwise turns, and the side of the square that it turns in, whose lowest left cell is (0, 0).
pub fn in_its_box(kind: Kind, orientation: u8) -> (Piece, i8) {
    let (x, side) = match kind {
        Kind::O => (-1, 2),
        Kind::I => (0, 4),
        _ => (0, 3),
    };
    (Piece { kind, orientation, shape: srs::shape(kind, orientation), x, y: side - 1 }, side)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_piece_turns_about_the_middle_of_its_box() {
        for (kind, orientation) in
            Kind::ALL.into_iter().flat_map(|kind| [0, 1, 2, 3].map(|turns| (kind, turns)))
        {
            let (piece, side) = in_its_box(kind, orientation);
            let turned = in_its_box(kind, (orientation + 1) % 4).0.cells();
            assert!(piece.cells().iter().all(|&(x, y)| turned.contains(&(y, side - 1 - x))), "{kind:?}");
        }
    }
}
