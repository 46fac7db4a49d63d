//! Answers where each placement is right or wrong by itself: building a picture, and keeping a combo.

use crate::analysis::board::{Board, Placement};
use crate::analysis::geometry::Rotations;
use crate::analysis::placements::placements;
use crate::options::Hold;
use crate::rules::{Cell, EMPTY, Field, GARBAGE, Kind, WIDTH};

const MOST_POSITIONS: u32 = 3000;
/// A combo's answer shows this many pieces.
pub const LONGEST_COMBO: usize = 8;
/// A well is at least this high for that, since in play its top row keeps it going.
const WELL_ROWS: usize = 12;

type Rows = Vec<[Cell; WIDTH]>;

/// Depth first, for the longest run of right placements.
struct Search<Judge> {
    rotations: Rotations,
    may_hold: bool,
    wanted: usize,
    /// Gives the state after a placement, if that is right.
    judge: Judge,
    positions: u32,
    way: Vec<Placement>,
    best: Vec<Placement>,
}

fn longest<State>(
    start: (Board, State),
    queue: &[Kind],
    hold: Hold,
    rotations: Rotations,
    wanted: usize,
    judge: impl Fn(&State, Board, Placement) -> Option<State>,
) -> Vec<Placement> {
    let held = if let Hold::Piece(kind) = hold { Some(kind) } else { None };
    let mut search = Search {
        rotations,
        may_hold: hold != Hold::Off,
        wanted,
        judge,
        positions: 0,
        way: Vec::new(),
        best: Vec::new(),
    };
    search.go_on(start.0, &start.1, &Vec::from_iter(held.iter().chain(queue).take(wanted + 1).copied()));
    search.best
}

impl<Judge> Search<Judge> {
    /// With hold, either of the queue's first two pieces can be played.
    fn go_on<State>(&mut self, board: Board, state: &State, queue: &[Kind])
    where
        Judge: Fn(&State, Board, Placement) -> Option<State>,
    {
        self.positions += 1;
        if self.way.len() > self.best.len() {
            self.best = self.way.clone();
        }
        for index in 0..queue.len().min(1 + usize::from(self.may_hold)) {
            let (mut rest, mut found) = (queue.to_vec(), Vec::new());
            placements(&board, rest.remove(index), self.rotations, &mut found);
            for placement in found {
                if self.best.len() == self.wanted || self.positions >= MOST_POSITIONS {
                    return;
                }
                let Some(state) = (self.judge)(state, board, placement) else { continue };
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
pub fn build(
    picture: &Field,
    queue: &[Kind],
    hold: Hold,
    rotations: Rotations,
) -> Option<(Field, Vec<Placement>)> {
    let rows = Rows::from_iter(picture.rows().iter().copied().filter(|row| *row != [GARBAGE; WIDTH]));
    let grey = field_of(&Rows::from_iter(
        rows.iter().map(|row| row.map(|cell| if cell == GARBAGE { cell } else { EMPTY })),
    ));
    let cells = rows.as_flattened().iter().filter(|&&cell| Kind::from_number(cell).is_some()).count();
    let way =
        longest((Board::of(&grey), rows), queue, hold, rotations, cells / 4, |rows, mut board, placement| {
            let cells = placement.piece().cells().map(|(x, y)| (x as usize, y as usize));
            cells.iter().all(|&(x, y)| rows.get(y).is_some_and(|row| row[x] == placement.kind as Cell)).then(
                || {
                    cells.iter().for_each(|&(x, y)| board = board | Board::cell(x, y));
                    let kept =
                        rows.iter().enumerate().filter(|(y, _)| board.row(*y).count_ones() < WIDTH as u32);
                    kept.map(|(_, &row)| row).collect()
                },
            )
        });
    (cells > 0 && way.len() * 4 == cells).then_some((grey, way))
}

/// The well, and the way from there.
pub fn combo(field: &Field, queue: &[Kind], hold: Hold, rotations: Rotations) -> (Field, Vec<Placement>) {
    let mut rows = field.rows()[..field.stack_height().max(1)].to_vec();
    rows.resize(rows.len().max(WELL_ROWS), rows[rows.len() - 1]);
    let well = field_of(&rows);
    let clears =
        |_: &(), mut board: Board, placement: Placement| (placement.apply(&mut board) > 0).then_some(());
    let way = longest((Board::of(&well), ()), queue, hold, rotations, LONGEST_COMBO, clears);
    (well, way)
}
