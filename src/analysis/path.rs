//! The fewest presses that take a piece to a placement, found with the game's own movement.

use std::collections::HashSet;

use super::board::{Board, Placement};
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
    pub fn take(self, field: &Field, piece: Piece, steering: Steering) -> Option<(Piece, Spin)> {
        let Steering { rules, rotations, can_slide, can_stop } = steering;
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
            Step::Down if !can_stop => None,
            Step::SlideLeft | Step::SlideRight if !can_slide => None,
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

/// What a player can do with a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steering {
    /// Which judge a spin.
    pub rules: Rules,
    pub rotations: Rotations,
    /// Whether holding a direction to the wall counts as one key.
    pub can_slide: bool,
    /// Whether a soft drop can stop short of the floor. An instant one cannot.
    pub can_stop: bool,
}

impl Steering {
    /// Single taps, with an ordinary soft drop.
    pub const fn taps(rules: Rules, rotations: Rotations) -> Steering {
        Steering { rules, rotations, can_slide: false, can_stop: true }
    }

    /// Whether these keys can make a placement that the move generator lists, with or without its spin.
    pub fn allows(self, board: Board, placement: Placement) -> bool {
        self.can_stop || {
            let field = board.field();
            let spins = if placement.spin == Spin::Full {
                &[Spin::Full][..]
            } else {
                &[Spin::None, Spin::Mini, Spin::Full]
            };
            srs::enter(&field, placement.kind).is_some_and(|from| {
                spins.iter().any(|&spin| keys(&field, from, Placement { spin, ..placement }, self).is_some())
            })
        }
    }

    /// As [`Self::allows`], for each placement in turn.
    pub fn allows_all(self, mut board: Board, way: &[Placement]) -> bool {
        way.iter().all(|&placement| {
            let before = board;
            placement.apply(&mut board);
            self.allows(before, placement)
        })
    }
}

/// The keys to press before a hard drop.
pub fn keys(field: &Field, from: Piece, to: Placement, steering: Steering) -> Option<Vec<Step>> {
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
        for step in Step::ALL {
            if let Some((next, spin)) = step.take(field, piece, steering)
                && seen.insert((next.x, next.y, next.orientation, spin as u8))
            {
                reached.push((next, spin, Some((index, step))));
            }
        }
    }
    None
}
