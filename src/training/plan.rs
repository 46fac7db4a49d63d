//! Where each piece of an opener goes. Its places are on one picture, from which no row is ever cleared.

use super::openers::Opener;
use crate::options::read_board;
use crate::rules::{Cell, EMPTY, Field, Kind, Piece, WIDTH};

pub type Cells = [(i8, i8); 4];
/// A bit for each part.
pub type Placed = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    pub kind: Kind,
    pub cells: Cells,
    /// It must be spun in, and clear every row that it lies in.
    pub is_spin: bool,
}

impl Part {
    pub fn rows(&self) -> u32 {
        self.cells.iter().fold(0_u32, |rows, &(_, y)| rows | 1 << y).count_ones()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub parts: Vec<Part>,
    /// How many of those are the first bag's.
    pub first_bag: usize,
}

pub fn are_same(one: Cells, other: Cells) -> bool {
    one.iter().all(|cell| other.contains(cell))
}

impl Plan {
    /// No picture has two pieces of one kind.
    pub fn of(opener: Opener, later: &[&str], is_mirrored: bool) -> Plan {
        let parts_in = |picture: &str, spins: bool| {
            let field = read_board(picture).unwrap_or_default();
            Kind::ALL.into_iter().filter_map(move |kind| {
                let found = field.rows().as_flattened().iter().enumerate().filter(|it| *it.1 == kind as Cell);
                let across = |x| if is_mirrored { WIDTH - 1 - x } else { x } as i8;
                let cells = Vec::from_iter(found.map(|(at, _)| (across(at % WIDTH), (at / WIDTH) as i8)));
                let kind = if is_mirrored { kind.mirrored() } else { kind };
                Some(Part { kind, cells: cells.try_into().ok()?, is_spin: spins && kind == Kind::T })
            })
        };
        let mut parts = Vec::from_iter(parts_in(opener.first_bag, opener.spins_at_once));
        let first_bag = parts.len();
        parts.extend(later.iter().flat_map(|picture| parts_in(picture, !opener.spins.is_empty())));
        Plan { parts, first_bag }
    }

    pub fn whole(&self) -> Placed {
        (1 << self.parts.len()) - 1
    }

    pub fn whole_first_bag(&self) -> Placed {
        (1 << self.first_bag) - 1
    }

    /// The indexes of the parts among these.
    pub fn among(&self, parts: Placed) -> impl Iterator<Item = usize> + use<> {
        (0..self.parts.len()).filter(move |index| parts >> index & 1 == 1)
    }

    fn cleared_rows(&self, placed: Placed) -> u32 {
        let mut counts = [0; 32];
        self.among(placed)
            .flat_map(|index| self.parts[index].cells)
            .for_each(|(_, y)| counts[y as usize] += 1);
        counts.iter().rfold(0, |rows, &count| rows << 1 | u32::from(count == WIDTH))
    }

    /// Where a part goes, on the board that these have left.
    pub fn place_of(&self, index: usize, placed: Placed) -> Cells {
        let cleared = self.cleared_rows(placed);
        self.parts[index].cells.map(|(x, y)| (x, y - (cleared & ((1 << y) - 1)).count_ones() as i8))
    }

    /// The parts `shown`, without the rows that `placed` have cleared.
    pub fn picture(&self, shown: Placed, placed: Placed) -> Field {
        let (mut rows, cleared) = ([[EMPTY; WIDTH]; 32], self.cleared_rows(placed));
        for Part { kind, cells, .. } in self.among(shown).map(|index| self.parts[index]) {
            cells.into_iter().for_each(|(x, y)| rows[y as usize][x as usize] = kind as Cell);
        }
        let mut field = Field::default();
        (0..rows.len()).rev().filter(|y| cleared >> y & 1 == 0).for_each(|y| _ = field.raise(rows[y]));
        field
    }

    /// What a player is shown: the next bag once its first piece is at hand, and one spin at a time.
    pub fn outline(&self, placed: Placed) -> Field {
        let is_early = placed.count_ones() < Kind::ALL.len() as u32 - 1;
        let left = if is_early { self.whole_first_bag() } else { self.whole() } & !placed;
        let later_spins = self.among(left).filter(|&index| self.parts[index].is_spin).skip(1);
        self.picture(later_spins.fold(left, |shown, index| shown & !(1 << index)), placed)
    }

    /// The parts that these pieces have placed, up to the first that is none.
    pub fn follow(&self, pieces: &[Piece]) -> Placed {
        let step = |placed: Placed, piece: &Piece| {
            let is_it = |&index: &usize| {
                self.parts[index].kind == piece.kind && are_same(self.place_of(index, placed), piece.cells())
            };
            self.among(!placed).find(is_it).map(|index| placed | 1 << index).ok_or(placed)
        };
        let (Ok(placed) | Err(placed)) = pieces.iter().try_fold(0, step);
        placed
    }
}
