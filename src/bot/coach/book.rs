//! Which of a game's first moves belong to a known opener.

use std::collections::VecDeque;

use super::turns::Turn;
use crate::bot::features::mirrored_piece;
use crate::options::read_board;
use crate::rules::{Kind, WIDTH};
use crate::training::openers::{OPENERS, VARIANTS};

/// An opener has variants, so this many of its pieces make it.
const ENOUGH: usize = 5;
const BAG: usize = Kind::ALL.len();

/// The opener's name, for each of the first turns that is part of it.
pub fn names(turns: &VecDeque<Turn>) -> Vec<Option<&'static str>> {
    let is_fresh = turns.front().is_some_and(|turn| turn.view.field.stack_height() == 0);
    let pictures = OPENERS.iter().map(|opener| (opener.name, opener.first_bag)).chain(VARIANTS);
    let known = pictures.filter(|_| is_fresh).flat_map(|opener| [(opener, false), (opener, true)]);
    let matches = known.filter_map(|((name, picture), is_mirrored)| {
        let picture = read_board(picture).ok()?;
        let cell = |(x, y): (i8, i8)| {
            let row = picture.rows()[y as usize];
            if is_mirrored {
                mirrored_piece(row[WIDTH - 1 - x as usize].into())
            } else {
                row[x as usize].into()
            }
        };
        let pieces = turns.iter().take(BAG + 1).map(|turn| turn.played.placement.piece());
        let names =
            Vec::from_iter(pieces.map(|piece| {
                piece.cells().iter().all(|&at| cell(at) == piece.kind as usize).then_some(name)
            }));
        Some((names.iter().flatten().count(), names))
    });
    matches.max_by_key(|it| it.0).filter(|it| it.0 >= ENOUGH).unwrap_or_default().1
}
