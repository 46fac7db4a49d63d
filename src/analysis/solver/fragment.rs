//! Pieces as they lie in the finished picture, where rows that were cleared earlier may pass through them.

use std::sync::OnceLock;

use super::MAX_LINES;
use crate::analysis::bits::FULL_ROW;
use crate::analysis::geometry::{Geometry, Rotations};
use crate::rules::{Kind, WIDTH};

#[derive(Clone, Copy, Debug)]
pub struct Fragment {
    /// Packed like a word of a bitboard.
    pub cells: u64,
    /// The same cells, column by column, which is the order in which they are tiled.
    pub columns: u64,
    /// Whole, with its lowest row on the floor.
    pub whole: u64,
    /// Bit `6 * a + b`: row `a` must be cleared before row `b`. `never` is the same the other way round.
    pub needs: u64,
    pub never: u64,
    /// A bit for each row that passes through it.
    pub skipped: u8,
    pub kind: Kind,
    pub orientation: u8,
    pub x: u8,
    pub row: u8,
}

pub fn by_columns(cells: u64) -> u64 {
    let (mut rest, mut columns) = (cells, 0);
    while rest != 0 {
        let bit = rest.trailing_zeros() as usize;
        rest &= rest - 1;
        columns |= 1 << (bit % WIDTH * MAX_LINES + bit / WIDTH);
    }
    columns
}

/// All that there are, in the order of their first cells by columns.
pub fn all() -> &'static [Fragment] {
    static ALL: OnceLock<Vec<Fragment>> = OnceLock::new();
    ALL.get_or_init(|| {
        let mut all = Vec::new();
        for kind in Kind::ALL {
            let Geometry { outlines, distinct, .. } = Geometry::of(kind, Rotations::PLAIN);
            for (orientation, outline) in outlines.iter().enumerate().take(distinct) {
                let height = outline.mask.ilog2() / WIDTH as u32 + 1;
                for rows in (1..1_u8 << MAX_LINES).filter(|rows| rows.count_ones() == height) {
                    let places = 0..=WIDTH as u8 - outline.width as u8;
                    all.extend(places.map(|x| spread(kind, orientation as u8, outline.mask << x, x, rows)));
                }
            }
        }
        // Whole pieces first, since they are the likeliest to be playable.
        all.sort_by_key(|fragment| (fragment.columns.trailing_zeros(), fragment.skipped.count_ones()));
        all
    })
}

fn spread(kind: Kind, orientation: u8, whole: u64, x: u8, rows: u8) -> Fragment {
    let each = |bits: u8| (0..MAX_LINES).filter(move |y| bits >> y & 1 == 1);
    let cells =
        each(rows).enumerate().map(|(own, y)| (whole >> (own * WIDTH) & FULL_ROW) << (y * WIDTH)).sum();
    let row = rows.trailing_zeros() as u8;
    let skipped = ((2 << rows.ilog2()) - (1 << row)) & !rows;
    let pairs = |first: u8, then: u8| each(first).map(|y| u64::from(then) << (y * MAX_LINES)).sum();
    let (needs, never) = (pairs(skipped, rows), pairs(rows, skipped));
    Fragment { cells, columns: by_columns(cells), whole, needs, never, skipped, kind, orientation, x, row }
}
