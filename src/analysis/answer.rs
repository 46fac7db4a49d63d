//! Answers where each placement is right or wrong by itself: building a picture, and keeping a combo.

use super::board::{Board, Placement};
use super::path::Steering;
use super::placements::placements;
use super::solver::{Outcome, Watch};
use crate::options::Hold;
use crate::rules::{Cell, EMPTY, Field, GARBAGE, Kind, WIDTH};

const MOST_POSITIONS: u32 = 3000;
/// A combo's answer shows this many pieces.
pub const LONGEST_COMBO: usize = 8;
/// A well is at least this high for that, since in play its top row keeps it going.
const WELL_ROWS: usize = 12;

type Rows = Vec<[Cell; WIDTH]>;

/// The pieces, and what can be done with them.
#[derive(Clone, Copy)]
pub struct Supply<'a> {
    pub queue: &'a [Kind],
    pub hold: Hold,
    pub steering: Steering,
    /// The first placement must be one of these.
    pub first: Option<&'a [Placement]>,
}

/// Gives the state after a placement, if that is right.
type Judge<'a, State> = &'a dyn Fn(&State, Board, Placement) -> Option<State>;

/// Depth first, for the longest run of right placements.
struct Search<'a, State> {
    supply: Supply<'a>,
    wanted: usize,
    judge: Judge<'a, State>,
    watch: &'a mut dyn Watch,
    positions: u32,
    way: Vec<Placement>,
    best: Vec<Placement>,
}

/// The run, and whether every way was tried.
fn longest<State>(
    start: (Board, State),
    supply: Supply,
    wanted: usize,
    judge: Judge<State>,
    watch: &mut dyn Watch,
) -> (Vec<Placement>, bool) {
    let held = if let Hold::Piece(kind) = supply.hold { Some(kind) } else { None };
    let queue = Vec::from_iter(held.iter().chain(supply.queue).take(wanted + 1).copied());
    let mut search = Search { supply, wanted, judge, watch, positions: 0, way: Vec::new(), best: Vec::new() };
    search.go_on(start.0, &start.1, &queue);
    (search.best, search.positions < MOST_POSITIONS)
}

impl<State> Search<'_, State> {
    /// With hold, either of the queue's first two pieces can be played.
    fn go_on(&mut self, board: Board, state: &State, queue: &[Kind]) {
        let Supply { hold, steering, first, .. } = self.supply;
        self.positions = if self.watch.step(0.0).is_break() { MOST_POSITIONS } else { self.positions + 1 };
        if self.way.len() > self.best.len() {
            self.best = self.way.clone();
        }
        for index in 0..queue.len().min(1 + usize::from(hold != Hold::Off)) {
            let (mut rest, mut found) = (queue.to_vec(), Vec::new());
            let kind = rest.remove(index);
            match first.filter(|_| self.way.is_empty()) {
                Some(first) => found.extend(first.iter().filter(|placement| placement.kind == kind)),
                None => placements(&board, kind, steering.rotations, &mut found),
            }
            for placement in found {
                if self.best.len() == self.wanted || self.positions >= MOST_POSITIONS {
                    return;
                }
                let judged = (self.judge)(state, board, placement);
                let Some(state) = judged.filter(|_| steering.allows(board, placement)) else { continue };
                let mut after = board;
                placement.apply(&mut after);
                self.way.push(placement);
                self.go_on(after, &state, &rest);
                self.way.pop();
            }
        }
    }
}

fn field_of(rows: &[[Cell; WIDTH]]) -> Field {
    let mut field = Field::default();
    rows.iter().rev().for_each(|&row| _ = field.raise(row));
    field
}

/// The picture's grey cells, and the way from there.
pub fn build(picture: &Field, supply: Supply, watch: &mut dyn Watch) -> (Field, Outcome) {
    let rows = Rows::from_iter(picture.rows().iter().copied().filter(|row| *row != [GARBAGE; WIDTH]));
    let grey = field_of(&Rows::from_iter(
        rows.iter().map(|row| row.map(|cell| if cell == GARBAGE { cell } else { EMPTY })),
    ));
    let cells = rows.as_flattened().iter().filter(|&&cell| Kind::from_number(cell).is_some()).count();
    let is_shown = |rows: &Rows, mut board: Board, placement: Placement| {
        let cells = placement.piece().cells().map(|(x, y)| (x as usize, y as usize));
        cells.iter().all(|&(x, y)| rows.get(y).is_some_and(|row| row[x] == placement.kind as Cell)).then(
            || {
                cells.iter().for_each(|&(x, y)| board = board | Board::cell(x, y));
                let kept = rows.iter().enumerate().filter(|(y, _)| board.row(*y).count_ones() < WIDTH as u32);
                kept.map(|(_, &row)| row).collect()
            },
        )
    };
    let outcome = match longest((Board::of(&grey), rows), supply, cells / 4, &is_shown, watch) {
        (way, _) if cells > 0 && way.len() * 4 == cells => Outcome::Solved(way),
        (_, true) => Outcome::Impossible,
        (_, false) => Outcome::Unknown,
    };
    (grey, outcome)
}

/// The well, and the longest combo that was found from there.
pub fn combo(field: &Field, supply: Supply, watch: &mut dyn Watch) -> (Field, Vec<Placement>) {
    let mut rows = field.rows()[..field.stack_height().max(1)].to_vec();
    rows.resize(rows.len().max(WELL_ROWS), rows[rows.len() - 1]);
    let well = field_of(&rows);
    let clears =
        |_: &(), mut board: Board, placement: Placement| (placement.apply(&mut board) > 0).then_some(());
    let (way, _) = longest((Board::of(&well), ()), supply, LONGEST_COMBO, &clears, watch);
    (well, way)
}
