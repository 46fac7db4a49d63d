//! Works out an order of pieces that builds a coloured picture, using only moves a player has.

use crate::rules::srs::{self, Kicks, Turn};
use crate::rules::{Cell, EMPTY, Field, GARBAGE, HEIGHT, Kind, Piece, WELL_HEIGHT, WIDTH};

/// The search gives up after this many positions.
const MAX_POSITIONS: usize = 300;
const TURNS: [Turn; 3] = [Turn::Clockwise, Turn::Anticlockwise, Turn::Flip];

/// Where a picture starts from, and what it comes to. Rows that are all grey have been cleared already.
pub fn grey_and_whole(picture: &Field) -> (Field, Field) {
    let rows = || picture.rows().iter().copied().filter(|row| *row != [GARBAGE; WIDTH]);
    let grey = rows().map(|row| row.map(|cell| if cell == GARBAGE { cell } else { EMPTY }));
    (field_of(grey), field_of(rows()))
}

/// The picture may hold the rows that are cleared on the way. A 180° turn is the last resort, since not all players have one.
pub fn building_order(start: &Field, picture: &Field) -> Option<Vec<Kind>> {
    let mut order = Vec::new();
    let is_whole_pieces = Kind::ALL.iter().all(|&kind| {
        let cells = picture.rows().as_flattened().iter().zip(start.rows().as_flattened());
        cells.filter(|&(&wanted, &had)| wanted == kind as Cell && had == EMPTY).count() % 4 == 0
    });
    let is_built = is_whole_pieces
        && [&TURNS[..2], &TURNS]
            .iter()
            .any(|turns| build(start, picture, turns, &mut order, &mut Vec::new()));
    (is_built && !order.is_empty()).then_some(order)
}

pub fn can_reach(field: &Field, piece: Piece) -> bool {
    resting_places(field, piece.kind, &TURNS).iter().any(|place| place.cells() == piece.cells())
}

/// From rows, floor first.
pub fn field_of(rows: impl DoubleEndedIterator<Item = [Cell; WIDTH]>) -> Field {
    let mut field = Field::default();
    // The rows come from a field, so none is pushed out.
    rows.rev().for_each(|row| _ = field.raise(row));
    field
}

/// `rows` has bit `y` set for each that goes.
pub fn without_rows(field: &Field, rows: u64) -> Field {
    field_of(field.rows().iter().enumerate().filter(|(y, _)| rows >> y & 1 == 0).map(|(_, &row)| row))
}

fn build(
    field: &Field,
    picture: &Field,
    turns: &[Turn],
    order: &mut Vec<Kind>,
    tried: &mut Vec<[u16; HEIGHT]>,
) -> bool {
    let outline = field.outline();
    if outline == picture.outline() {
        return true;
    }
    if tried.len() == MAX_POSITIONS || tried.contains(&outline) {
        return false;
    }
    tried.push(outline);
    let mut moves = Vec::new();
    for kind in Kind::ALL {
        let is_wanted = |&(x, y): &(i8, i8)| {
            picture.rows()[y as usize][x as usize] == kind as Cell && !field.is_blocked(x, y)
        };
        if (0..HEIGHT as i8).any(|y| (0..WIDTH as i8).any(|x| is_wanted(&(x, y)))) {
            moves.extend(
                resting_places(field, kind, turns)
                    .into_iter()
                    .filter(|piece| piece.cells().iter().all(is_wanted)),
            );
        }
    }
    // Low pieces first, since they seldom block the way of others.
    (0..WELL_HEIGHT as i8).flat_map(|row| moves.iter().filter(move |piece| piece.bottom() == row)).any(
        |&piece| {
            let mut field = field.clone();
            field.place(piece);
            let rest = without_rows(picture, field.clear_full_rows());
            order.push(piece.kind);
            let is_built = build(&field, &rest, turns, order, tried);
            if !is_built {
                order.pop();
            }
            is_built
        },
    )
}

fn resting_places(field: &Field, kind: Kind, turns: &[Turn]) -> Vec<Piece> {
    // A piece's box can stick out of the field by up to this much.
    const MARGIN: i8 = 3;
    let mut seen = [[0_u16; HEIGHT + 2 * MARGIN as usize]; 4];
    let (mut waiting, mut resting) = (vec![srs::spawn(kind)], Vec::new());
    while let Some(piece) = waiting.pop() {
        if !field.fits(piece) {
            continue;
        }
        let row = &mut seen[usize::from(piece.orientation)][(piece.y + MARGIN) as usize];
        let bit = 1 << (piece.x + MARGIN);
        if *row & bit != 0 {
            continue;
        }
        *row |= bit;
        if !field.fits(piece.moved(0, -1)) {
            resting.push(piece);
        }
        waiting.extend([piece.moved(-1, 0), piece.moved(1, 0), piece.moved(0, -1)]);
        for &turn in turns {
            waiting.extend(srs::turn(field, piece, turn, Kicks::Srs).map(|(turned, _)| turned));
        }
    }
    resting
}
