//! Which queues can build a picture of coloured pieces on its grey cells. Full rows clear on the way.

use std::ops::ControlFlow::{self, Continue};

use rustc_hash::FxHashMap;

use super::orders::{DONE, NONE, Orders, Queues, Set};
use super::{Terms, Watch, too_large};
use crate::analysis::bits::FULL_ROW;
use crate::analysis::board::{Board, Placement};
use crate::analysis::geometry::{Geometry, Rotations};
use crate::analysis::pattern::{MAX_QUEUES, Pattern};
use crate::analysis::placements::placements;
use crate::error::decimal;
use crate::rules::scoring::Spin;
use crate::rules::{Cell, Field, GARBAGE, Kind, WIDTH};
use crate::{Code, Error};

/// A packed queue holds two more.
const MOST_PIECES: usize = 19;

/// A piece as it lies in the picture, where rows that were cleared before it may pass through it.
#[derive(Clone, Copy)]
pub(super) struct Part {
    /// Its `y` is of the picture.
    pub placement: Placement,
    pub cells: Board,
    /// A bit for each such row.
    skipped: u64,
}

pub(super) fn cells_where(picture: &Field, is_wanted: impl Fn(Cell) -> bool) -> Board {
    let mut cells = Board::EMPTY;
    for (y, row) in picture.rows().iter().enumerate() {
        cells.add(row.iter().rfold(0, |bits, &cell| bits << 1 | u64::from(is_wanted(cell))), y);
    }
    cells
}

fn full_rows(board: Board) -> u64 {
    (0..board.height()).filter(|&y| board.row(y) == FULL_ROW as usize).fold(0, |rows, y| rows | 1 << y)
}

/// Every place for a piece within `room`. It may lie across the rows that `whole` fills.
pub(super) fn parts_in(kind: Kind, room: Board, whole: Board) -> Vec<Part> {
    let (Geometry { outlines, distinct, .. }, full, mut all) =
        (Geometry::of(kind, Rotations::PLAIN), full_rows(whole), Vec::new());
    for (orientation, outline) in (0..).zip(&outlines[..distinct]) {
        for (x, y) in
            (0..=WIDTH as u8 - outline.width as u8).flat_map(|x| (0..room.height()).map(move |y| (x, y)))
        {
            let placement = Placement { kind, orientation, x, y: y as u8, spin: Spin::None };
            let mut growing =
                vec![(Part { placement, cells: Board::EMPTY, skipped: 0 }, outline.mask << x, y)];
            while let Some((mut part, rest, row)) = growing.pop() {
                if rest == 0 {
                    all.push(part);
                    continue;
                }
                if row > y && full >> row & 1 == 1 {
                    growing.push((Part { skipped: part.skipped | 1 << row, ..part }, rest, row + 1));
                }
                if rest & FULL_ROW & !(room.row(row) as u64) == 0 {
                    part.cells.add(rest & FULL_ROW, row);
                    growing.push((part, rest >> WIDTH, row + 1));
                }
            }
        }
    }
    all
}

/// Visits each way to fill `needed` with parts that do not overlap. `stock` is how many of each kind there are.
pub(super) fn fill(
    needed: Board,
    parts: &[Part],
    stock: [u8; 8],
    chosen: &mut Vec<Part>,
    watch: &mut dyn Watch,
    visit: &mut dyn FnMut(&[Part]) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let Some(y) = (0..needed.height()).find(|&y| needed.row(y) != 0) else { return visit(chosen) };
    let first = Board::cell(needed.row(y).trailing_zeros() as usize, y);
    watch.step(0.0)?;
    for &part in
        parts.iter().filter(|part| !(part.cells & first).is_empty() && stock[part.placement.kind.index()] > 0)
    {
        let (rest, mut stock) =
            (Vec::from_iter(parts.iter().copied().filter(|it| (it.cells & part.cells).is_empty())), stock);
        stock[part.placement.kind.index()] -= 1;
        chosen.push(part);
        fill(needed & !part.cells, &rest, stock, chosen, watch, visit)?;
        chosen.pop();
    }
    Continue(())
}

struct Building<'a> {
    parts: &'a [Part],
    rotations: Rotations,
    orders: &'a mut Orders,
    /// By the parts placed so far, a bit each.
    known: FxHashMap<u32, Set>,
}

impl Building<'_> {
    fn can_place(&self, part: &Part, filled: Board) -> bool {
        let (cleared, mut board) = (full_rows(filled), filled);
        board.clear_full_rows();
        let y = part.placement.y - (cleared & ((1 << part.placement.y) - 1)).count_ones() as u8;
        let (placement, mut all) = (Placement { y, ..part.placement }, Vec::new());
        let cells = placement
            .piece()
            .cells()
            .into_iter()
            .fold(Board::EMPTY, |all, (x, y)| all | Board::cell(x as usize, y as usize));
        let rests = y == 0 || !(cells.moved(0, -1) & board).is_empty();
        part.skipped & !cleared == 0
            && rests
            && ((board.with_all_below() & cells).is_empty() && board.height() < 16 || {
                placements(&board, placement.kind, self.rotations, &mut all);
                all.into_iter().any(|other| Placement { spin: Spin::None, ..other } == placement)
            })
    }

    /// The orders in which the other parts can follow.
    fn after(&mut self, placed: u32, filled: Board) -> Set {
        if let Some(&set) = self.known.get(&placed) {
            return set;
        }
        let mut next = [NONE; 7];
        for (index, part) in self.parts.iter().enumerate().filter(|(index, _)| placed >> index & 1 == 0) {
            if self.can_place(part, filled) {
                let (kind, rest) =
                    (part.placement.kind.index(), self.after(placed | 1 << index, filled | part.cells));
                next[kind] = self.orders.union(next[kind], rest);
            }
        }
        let set = self.orders.node(next);
        self.known.insert(placed, set);
        set
    }
}

/// A pattern's queues, to be held against pictures.
pub struct Cover {
    pub(super) queues: Queues,
    pub(super) terms: Terms,
}

/// How many pieces a picture shows.
fn pieces_in(picture: &Field) -> Result<usize, Error> {
    let counts = Kind::ALL.map(|kind| (kind, cells_where(picture, |cell| cell == kind as Cell).count()));
    if let Some(&(kind, count)) = counts.iter().find(|it| it.1 % 4 != 0) {
        return Err(Code::BrokenPicture.with(&["board", &String::from(kind.letter()), &decimal(count)]));
    }
    match counts.iter().map(|it| it.1 as usize / 4).sum() {
        0 => Err(Code::NothingToBuild.with(&["cover"])),
        1..=MOST_PIECES => Ok(counts.iter().map(|it| it.1 as usize / 4).sum()),
        _ => Err(Code::TooManyPieces.with(&["board", "19"])),
    }
}

impl Cover {
    /// Queues stay whole, unless there are too many. Then they are cut to what the largest picture can use.
    pub fn new(pictures: &[Field], pattern: &Pattern, terms: Terms) -> Result<Cover, Error> {
        let most =
            pictures.iter().map(pieces_in).try_fold(0, |most, count| count.map(|count| count.max(most)))?;
        Cover::of(most, pattern, terms)
    }

    pub(super) fn of(pieces: usize, pattern: &Pattern, terms: Terms) -> Result<Cover, Error> {
        let whole = pattern.length();
        if whole < pieces {
            return Err(Code::QueueTooShort.with(&[
                "queue",
                &decimal(whole as u32),
                &decimal(pieces as u32),
            ]));
        }
        let is_listed = whole <= MOST_PIECES && pattern.count(whole) <= MAX_QUEUES as f64;
        let length = if is_listed { whole } else { whole.min(pieces + usize::from(terms.hold)) };
        Ok(Cover { queues: Queues { all: pattern.queues(length)?, length, hold: terms.hold }, terms })
    }

    pub fn total(&self) -> usize {
        self.queues.all.len()
    }

    /// The queues that are not marked, split by spaces.
    pub fn failing(&self, marks: &[bool]) -> String {
        let Queues { all, length, .. } = &self.queues;
        let letters: [u8; 8] =
            std::array::from_fn(|at| Kind::from_number(at as u8).map_or(b' ', |kind| kind.letter() as u8));
        let mut text = Vec::with_capacity(all.len() * (length + 1));
        for (queue, _) in all.iter().zip(marks).filter(|(_, is_marked)| !**is_marked) {
            // The place after the last piece reads as a space.
            text.extend((0..=*length).rev().map(|place| letters[(queue << 3 >> (3 * place) & 7) as usize]));
        }
        text.pop();
        String::from_utf8(text).unwrap_or_default()
    }

    /// Marks the queues that can place these parts on the grey cells.
    pub(super) fn mark(&self, grey: Board, parts: &[Part], marks: &mut [bool]) {
        let (mut orders, known) = (Orders::new(), FxHashMap::from_iter([((1 << parts.len()) - 1, DONE)]));
        let set =
            Building { parts, rotations: self.terms.rotations, orders: &mut orders, known }.after(0, grey);
        orders.cover_beginnings(set, &self.queues, parts.len(), &mut |indexes| marks[indexes].fill(true));
    }

    /// For each queue, whether it can build the picture. Pieces of one colour that touch may be parted in any way.
    pub fn of_picture(&self, picture: &Field, watch: &mut dyn Watch) -> Result<Vec<bool>, Error> {
        let (whole, grey) = (Board::of(picture), cells_where(picture, |cell| cell == GARBAGE));
        let parts = Kind::ALL
            .map(|kind| parts_in(kind, cells_where(picture, |cell| cell == kind as Cell), whole))
            .concat();
        let mut marks = vec![false; self.total()];
        let visit = &mut |parts: &[Part]| {
            self.mark(grey, parts, &mut marks);
            Continue(())
        };
        fill(whole & !grey, &parts, [u8::MAX; 8], &mut Vec::new(), watch, visit)
            .continue_value()
            .ok_or_else(too_large)?;
        Ok(marks)
    }
}

pub fn mirrored(picture: &Field) -> Field {
    let mut turned = Field::default();
    for row in picture.rows().iter().rev() {
        let cell = |x| {
            Kind::from_number(row[WIDTH - 1 - x]).map_or(row[WIDTH - 1 - x], |kind| kind.mirrored() as Cell)
        };
        _ = turned.raise(std::array::from_fn(cell));
    }
    turned
}
