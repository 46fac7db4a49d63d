//! What a still figure needs besides the pages: their mirror image, and which cells make one piece.

pub use super::caption::{Caption, words_of};

use super::caption::{Quiz, carried_over};
use super::picture::{field_of, grey_and_whole};
use super::{Page, piece_covering};
use crate::rules::{Cell, Field, HEIGHT, Kind, Piece, WIDTH, srs};

/// Dividing one field into pieces stops after this many tries.
const MOST_TRIES: u32 = 2000;

/// The board and the piece.
pub fn mirror(page: &mut Page) {
    page.board = field_of(page.board.rows().iter().map(|row| {
        let mut row = row.map(|cell| Kind::from_number(cell).map_or(cell, |kind| kind.mirrored() as Cell));
        row.reverse();
        row
    }));
    page.piece = page.piece.and_then(|piece| {
        piece_covering(piece.kind.mirrored(), piece.cells().map(|(x, y)| (WIDTH as i8 - 1 - x, y)))
    });
}

/// Quizzes too. A comment's words stay as they are.
pub fn mirrored(pages: &[Page]) -> Vec<Page> {
    let mut all = pages.to_vec();
    for (page, words) in all.iter_mut().zip(words_of(pages)) {
        mirror(page);
        let Caption { hold, queue, .. } = Caption::read(&page.comment);
        let letter = |kind: Kind| kind.mirrored().letter();
        let mut letters = queue.into_iter().map(letter);
        let quiz = Quiz { hold: hold.map(letter), current: letters.next(), rest: letters.collect() };
        page.comment = match (quiz.current, words) {
            (None, _) => words.to_owned(),
            (_, "") => quiz.text(),
            _ => quiz.text() + ";" + words,
        };
    }
    all
}

/// A page as a puzzle's reader first meets it: without its piece and, if it is a finished picture, without its colours.
pub fn unsolved(page: &Page) -> Field {
    let is_finished = page.piece.is_none() && page.board.clone().clear_full_rows() != 0;
    if is_finished { grey_and_whole(&page.board).0 } else { page.board.clone() }
}

/// What is left of a hold and a queue on each page, as the pages place their pieces.
pub fn quizzes_from(pages: &[Page], hold: Option<Kind>, queue: &[Kind]) -> Vec<String> {
    let mut quiz = Page::quiz(Field::default(), hold, queue).comment;
    let mut all = Vec::new();
    for page in pages {
        let next = carried_over(&quiz, page.locked().map(|piece| piece.kind));
        all.push(std::mem::replace(&mut quiz, next));
    }
    all
}

/// A number for each cell, from the floor up. Cells of one colour that touch and share a number are one piece.
pub type Parts = [u8; WIDTH * HEIGHT];

/// A patch of colour that is not whole pieces stays one part.
pub fn parts_of(field: &Field) -> Parts {
    let cells = field.rows().as_flattened();
    let (mut parts, mut last, mut tries) = ([0; WIDTH * HEIGHT], 0, 0);
    for (first, &cell) in cells.iter().enumerate() {
        let Some(kind) = Kind::from_number(cell).filter(|_| parts[first] == 0) else { continue };
        let mut patch = vec![first];
        let mut done = 0;
        while let Some(&index) = patch.get(done) {
            for other in [index.wrapping_sub(WIDTH), index + WIDTH, index.wrapping_sub(1), index + 1] {
                let touches = other / WIDTH == index / WIDTH || other % WIDTH == index % WIDTH;
                if touches && cells.get(other) == Some(&cell) && !patch.contains(&other) {
                    patch.push(other);
                }
            }
            done += 1;
        }
        if patch.len() % 4 == 0 && divide(&patch, kind, &mut parts, last + 1, &mut tries) {
            last += (patch.len() / 4) as u8;
        } else {
            patch.iter().for_each(|&index| parts[index] = u8::MAX);
        }
    }
    parts
}

fn divide(patch: &[usize], kind: Kind, parts: &mut Parts, number: u8, tries: &mut u32) -> bool {
    let Some(&first) = patch.iter().filter(|&&index| parts[index] == 0).min() else { return true };
    *tries += 1;
    *tries < MOST_TRIES
        && (0..4).any(|orientation| {
            let piece = Piece { kind, orientation, shape: srs::shape(kind, orientation), x: 0, y: 0 };
            let places = piece.cells().map(|(x, y)| isize::from(y) * WIDTH as isize + isize::from(x));
            let lowest = places.into_iter().min().unwrap_or(0);
            let indices = places.map(|place| first + (place - lowest) as usize);
            let shift = |cell: usize| (indices[cell] % WIDTH) as i8 - piece.cells()[cell].0;
            let fits = |cell: usize| {
                shift(cell) == shift(0) && patch.contains(&indices[cell]) && parts[indices[cell]] == 0
            };
            if !(0..4).all(fits) {
                return false;
            }
            indices.iter().for_each(|&index| parts[index] = number);
            let is_divided = divide(patch, kind, parts, number + 1, tries);
            if !is_divided {
                indices.iter().for_each(|&index| parts[index] = 0);
            }
            is_divided
        })
}
