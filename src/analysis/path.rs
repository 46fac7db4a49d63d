//! The fewest presses that take a piece to a placement, found with the game's own movement.

use std::collections::HashSet;

use super::board::Placement;
use super::geometry::Rotations;
use crate::rules::scoring::Spin;
use crate::rules::srs::{self, Turn};
use crate::rules::{Field, Piece, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Left,
    Right,
    Cw,
    Ccw,
    Flip,
    /// A soft drop to the floor.
    Sonic,
    /// One row.
    Down,
    SlideLeft,
    SlideRight,
}

impl Step {
    /// Of two paths as short, the one with the earlier steps is taken.
    const ALL: [Step; 9] = {
        use Step::*;
        [Cw, Ccw, Flip, Left, Right, Sonic, Down, SlideLeft, SlideRight]
    };

    pub fn name(self) -> &'static str {
        ["left", "right", "cw", "ccw", "flip", "sonic", "down", "slideLeft", "slideRight"][self as usize]
    }

    /// Where the step leads, and the spin that locking there would be. None if it does nothing.
    pub fn take(self, field: &Field, piece: Piece, rotations: Rotations) -> Option<(Piece, Spin)> {
        self.take_under(Rules::Modern, field, piece, rotations)
    }

    fn take_under(
        self,
        rules: Rules,
        field: &Field,
        piece: Piece,
        rotations: Rotations,
    ) -> Option<(Piece, Spin)> {
        let book = rules.book();
        let turn = |turn| {
            (book.turn)(field, piece, turn, rotations.kicks)
                .map(|(to, kick)| (to, (book.spin)(field, to, kick)))
        };
        let go = |dx, dy, most: i8| {
            let places = (1..=most).map(|count| piece.moved(dx * count, dy * count));
            places.take_while(|&to| field.fits(to)).last().map(|to| (to, Spin::None))
        };
        match self {
            Step::Left => go(-1, 0, 1),
            Step::Right => go(1, 0, 1),
            Step::Down => go(0, -1, 1),
            Step::SlideLeft => go(-1, 0, 10),
            Step::SlideRight => go(1, 0, 10),
            Step::Sonic => go(0, -1, 40),
            Step::Cw => turn(Turn::Clockwise),
            Step::Ccw => turn(Turn::Anticlockwise),
            Step::Flip => rotations.flips.then(|| turn(Turn::Flip))?,
        }
    }
}

/// Where a new piece starts to fall, if it can spawn.
pub fn entry(field: &Field, kind: crate::rules::Kind) -> Option<Piece> {
    srs::enter(field, kind)
}

/// The taps to make before a hard drop.
pub fn keys(field: &Field, from: Piece, to: Placement, rotations: Rotations) -> Option<Vec<Step>> {
    keys_under(Rules::Modern, field, from, to, rotations, false)
}

/// As [`keys`], where holding a direction to the wall is one key too.
pub fn keys_with_slides(
    field: &Field,
    from: Piece,
    to: Placement,
    rotations: Rotations,
) -> Option<Vec<Step>> {
    keys_under(Rules::Modern, field, from, to, rotations, true)
}

/// Either of those, with spins as these rules judge them.
pub fn keys_under(
    rules: Rules,
    field: &Field,
    from: Piece,
    to: Placement,
    rotations: Rotations,
    slides: bool,
) -> Option<Vec<Step>> {
    let steps = &Step::ALL[..if slides { 9 } else { 7 }];
    let mut reached = vec![(from, Spin::None, None::<(usize, Step)>)];
    let mut seen = HashSet::from([(from.x, from.y, from.orientation, Spin::None as u8)]);
    for index in 0.. {
        let &(piece, spin, mut came_by) = reached.get(index)?;
        let rows = field.drop_distance(piece);
        if Placement::of(piece.moved(0, -rows), if rows == 0 { spin } else { Spin::None }) == to {
            let mut path = Vec::new();
            while let Some((before, step)) = came_by {
                path.insert(0, step);
                came_by = reached[before].2;
            }
            return Some(path);
        }
        for &step in steps {
            if let Some((next, spin)) = step.take_under(rules, field, piece, rotations)
                && seen.insert((next.x, next.y, next.orientation, spin as u8))
            {
                reached.push((next, spin, Some((index, step))));
            }
        }
    }
    None
}
