//! Endless positions. Each is made from its answer, so each can be solved. A try that comes to nothing gives None.

use super::{Answer, Deal};
use crate::analysis::bits::FULL_ROW;
use crate::analysis::board::{Board, Placement};
use crate::analysis::geometry::{OUTLINES, Rotations};
use crate::analysis::pattern::Pattern;
use crate::analysis::placements::placements;
use crate::analysis::shape::{holes, roughness};
use crate::analysis::solver::{self, Outcome, Terms};
use crate::options::Goal;
use crate::rules::scoring::Spin;
use crate::rules::{Kind, Random, WIDTH};

/// How many pieces are tried when one is to be taken back.
const TAKING_TRIES: usize = 600;
/// A mess of this many pieces may need tucks and spins.
const TUCKS_FROM: usize = 8;

fn below(random: &mut Random, limit: usize) -> usize {
    random.below(limit as u32) as usize
}

/// A four-line clear from two bags, with all but `left` pieces placed.
pub fn perfect_clear(left: usize, rotations: Rotations, random: &mut Random) -> Option<Deal> {
    let mut queue = Pattern::read("*p7,*p4").ok()?.pick(random);
    let Outcome::Solved(way) = solver::clear_in(
        Board::EMPTY,
        4,
        &queue,
        Terms { hold: true, rotations },
        None,
        &mut solver::unwatched,
    ) else {
        return None;
    };
    let whole = Answer { board: 0, start: Default::default(), way };
    let boards = Vec::from_iter(whole.boards());
    let (done, rest) = boards.split_at(boards.len() - left);
    // An empty board on the way would end the game early.
    if boards.iter().skip(1).any(|(board, _)| board.stack_height() == 0) {
        return None;
    }
    for (_, placement) in done {
        queue.remove(usize::from(queue[1] == placement.kind));
    }
    let answer = Answer { board: 0, start: rest[0].0.clone(), way: whole.way[done.len()..].to_vec() };
    Some(Deal { queue, goal: Some(Goal::PerfectClear), answers: vec![answer] })
}

fn cells_of(placement: Placement) -> Board {
    let mut cells = Board::EMPTY;
    cells.add(
        OUTLINES[placement.kind.index()][usize::from(placement.orientation)].mask << placement.x,
        placement.y.into(),
    );
    cells
}

/// Lifts a piece out of the board, from where a player could have put it. It is of none of the kinds just after it,
/// as if from a bag.
fn take_back(
    board: &mut Board,
    later: &[Placement],
    rotations: Rotations,
    random: &mut Random,
    is_wanted: impl Fn(Board, Board) -> bool,
) -> Option<Placement> {
    let mut found = Vec::new();
    (0..TAKING_TRIES).find_map(|_| {
        let (kind, orientation) = (Kind::ALL[below(random, 7)], below(random, 4));
        let x = below(random, WIDTH + 1 - OUTLINES[kind.index()][orientation].width as usize) as u8;
        let y = board.height().saturating_sub(1 + below(random, 5)) as u8;
        let cells = cells_of(Placement { kind, orientation: orientation as u8, x, y, spin: Spin::None });
        let before = *board & !cells;
        let is_repeated = later.iter().take(5).any(|other| other.kind == kind);
        if is_repeated || *board & cells != cells || !is_wanted(before, cells) {
            return None;
        }
        found.clear();
        placements(&before, kind, rotations, &mut found);
        found.iter().copied().find(|&placement| cells_of(placement) == cells).inspect(|_| *board = before)
    })
}

/// The queue has two neighbours swapped here and there, so that hold is needed.
fn deal_of(board: Board, way: Vec<Placement>, goal: Goal, swaps: usize, random: &mut Random) -> Deal {
    let mut queue = Vec::from_iter(way.iter().map(|placement| placement.kind));
    for first in (below(random, 2)..queue.len() - 1).step_by(2).take(swaps) {
        queue.swap(first, first + 1);
    }
    Deal { queue, goal: Some(goal), answers: vec![Answer { board: 0, start: board.field(), way }] }
}

/// A slot, and `pieces` to play, the T included.
pub fn t_spin(pieces: usize, rotations: Rotations, random: &mut Random) -> Option<Deal> {
    let (lines, goal) = match below(random, 6) {
        0 if pieces < 4 => (1, Goal::TSpinSingle),
        1 | 2 if pieces > 1 => (3, Goal::TSpinTriple),
        _ => (2, Goal::TSpinDouble),
    };
    let (x, side) = (1 + below(random, 8) as i32, below(random, 2) as i32 * 2 - 1);
    // Heights near the slot and the cells cut out of them, across from its column towards `side`.
    let (heights, slot): (&[_], &[_]) = match lines {
        3 => (&[(-1, 5), (0, 5), (1, 3), (2, 3)], &[(0, 0), (0, 1), (0, 2), (0, 3), (1, 1)]),
        _ => (&[(-2, 3), (-1, 3), (0, 0), (1, 1)], &[(-1, 1)]),
    };
    let (floor, mut board) = (lines.max(2), Board::EMPTY);
    for column in 0..WIDTH as i32 {
        let near = heights.iter().find(|(dx, _)| x + dx * side == column).map(|&(_, height)| height);
        let height = near.unwrap_or_else(|| floor + below(random, 2 + pieces / 3));
        (0..height).for_each(|y| board = board | Board::cell(column as usize, y));
    }
    for &(dx, y) in slot {
        board = board & !Board::cell((x + dx * side) as usize, y);
    }
    if lines == 1 {
        let column = below(random, WIDTH) as i32;
        board = board & !(Board::columns(column, column + 1) & Board::rows_from(1));
    }
    let mut found = Vec::new();
    placements(&board, Kind::T, rotations, &mut found);
    let is_spin = |placement: &&Placement| {
        placement.spin == Spin::Full && placement.apply(&mut { board }) as usize == lines
    };
    let mut way = vec![*found.iter().find(is_spin)?];
    for _ in 1..pieces {
        // The roof comes off first, and no piece may leave a new hole behind it.
        let covered = holes(board).count();
        let is_wanted = |before, _| holes(before).count() < covered.max(1) && roughness(before) <= 16;
        way.insert(0, take_back(&mut board, &way, rotations, random, is_wanted)?);
    }
    Some(deal_of(board, way, goal, pieces / 3, random))
}

/// A mess that `pieces` can clear, a line or two each.
pub fn downstack(pieces: usize, rotations: Rotations, random: &mut Random) -> Option<Deal> {
    let (mut board, mut way, mut lines) = (Board::EMPTY, Vec::new(), 0);
    // What is left at the end.
    board.raise(below(random, WIDTH));
    let (x, width) = (below(random, WIDTH), 1 + below(random, 5));
    board.add(((1 << width) - 1) << x & FULL_ROW & board.row(0) as u64, 1);
    for _ in 0..pieces {
        let (count, y) =
            (1 + usize::from(below(random, 4) == 0), board.height().saturating_sub(below(random, 3)).max(1));
        let (above, rows) = (Board::rows_from(y), Board::rows_from(y) & !Board::rows_from(y + count));
        board = board & !above | (board & above).moved(0, count as i32) | rows;
        let is_wanted = |before: Board, cells: Board| {
            let drops_in = (before.with_all_below() & cells).is_empty();
            let touched =
                before.moved(1, 0) | before.moved(-1, 0) | before.moved(0, 1) | !Board::rows_from(1);
            let has_loose_block = !(before & !touched).is_empty();
            { before }.clear_full_rows() == 0 && !has_loose_block && (drops_in || pieces >= TUCKS_FROM)
        };
        way.insert(0, take_back(&mut board, &way, rotations, random, is_wanted)?);
        lines += count as u32;
    }
    Some(deal_of(board, way, Goal::Lines(lines), pieces / 4, random))
}
