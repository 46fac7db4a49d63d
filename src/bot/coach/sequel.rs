//! Whether a move was made on purpose: what it sets up, and what the player went on to do with it.

use std::collections::VecDeque;

use super::turns::{Turn, View};
use crate::analysis::board::{Board, Placement};
use crate::analysis::placements::placements;
use crate::analysis::shape::holes;
use crate::analysis::solver::{self, Outcome, Terms};
use crate::options::Hold;
use crate::rules::scoring::Spin;
use crate::rules::{GARBAGE, Kind, Rules, WIDTH};

/// A perfect clear is ten pieces from an empty board, and a cannon's second spin two bags from its roof.
const PIECES_TO_CLEAR: usize = 10;
const PIECES_TO_SPIN: usize = 14;
/// How far a move's consequences are followed.
const FOLLOWED: usize = 40;

/// How many of a game's first moves led, on an empty board and before any garbage, to a T-spin or a perfect clear.
pub fn opening_length(turns: &VecDeque<Turn>) -> usize {
    let is_fresh = turns.front().is_some_and(|turn| turn.view.field.stack_height() == 0);
    let has_garbage = |turn: &Turn| turn.view.field.rows()[0].contains(&GARBAGE);
    let opening = turns.iter().take(PIECES_TO_SPIN).take_while(|turn| is_fresh && !has_garbage(turn));
    let pays_off = |turn: &Turn| {
        let (_, award) = turn.view.after(turn.played.placement);
        award.perfect_clear || award.lines >= 4 || award.lines > 0 && award.spin == Spin::Full
    };
    (1..).zip(opening).filter(|(_, turn)| pays_off(turn)).last().map_or(0, |(number, _)| number)
}

/// Whether the move leaves a T slot that mends what it covered.
pub fn builds_slot(view: &View, placement: Placement) -> bool {
    let (before, (after, _)) = (holes(Board::of(&view.field)).count(), view.after(placement));
    let mut all = Vec::new();
    placements(&after, Kind::T, view.rotations, &mut all);
    all.iter().filter(|spin| spin.spin == Spin::Full).any(|spin| {
        let mut board = after;
        let lines = spin.apply(&mut board);
        // A slot that points down may be roofed before its rows are full.
        (lines >= 2 || spin.orientation == 2)
            && holes(board).count() <= before
            && holes(after).count() > before
    })
}

/// Whether the pieces in sight can clear the board after the move.
pub fn leaves_perfect_clear(view: &View, placement: Placement) -> bool {
    let mut position = view.position();
    position.play(placement).is_some() && position.board.height() <= solver::MAX_LINES && {
        let queue = Vec::from_iter(position.hold.iter().chain(&position.queue).copied());
        let terms = Terms { hold: view.hold != Hold::Off, rotations: view.rotations };
        matches!(
            solver::clear_at_any_height(position.board, &queue, terms, None, &mut solver::unwatched),
            Outcome::Solved(_)
        )
    }
}

/// What the player went on to do with the cells that a move covered.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sequel {
    /// The pieces until none was covered any more, if that was soon. It is 0 for a move that covered none.
    pub mended_in: Option<usize>,
    /// A spin soon cleared lines through them.
    pub was_spun_into: bool,
    pub led_to_perfect_clear: bool,
}

impl Sequel {
    pub fn of(turns: &VecDeque<Turn>, index: usize) -> Sequel {
        let turns = turns.range(index..).take(FOLLOWED);
        let (mut sequel, mut cells, mut height) = (Sequel::default(), Vec::new(), 0);
        for (later, turn) in turns.clone().enumerate() {
            let (before, Placement { spin, .. }) = (Board::of(&turn.view.field), turn.played.placement);
            let (after, award) = turn.view.after(turn.played.placement);
            let is_spin =
                spin == Spin::Full || spin == Spin::Mini && turn.view.chain.rules() == Rules::AllSpin;
            let mut placed = before;
            for (x, y) in turn.played.placement.piece().cells() {
                placed = placed | Board::cell(x as usize, y as usize);
            }
            if later == 0 {
                (holes(placed) & !holes(before)).for_each(|x, y| cells.push((x, y)));
            }
            let risen = if later == 0 { 0 } else { before.height().saturating_sub(height) };
            cells.retain_mut(|(x, y)| {
                *y += risen;
                let is_filled = placed.row(*y) >> *x & 1 == 1;
                sequel.was_spun_into |= is_filled && is_spin && award.lines > 0 && later <= PIECES_TO_SPIN;
                *y -= (0..*y).filter(|&below| placed.row(below).count_ones() == WIDTH as u32).count();
                !is_filled && holes(after).row(*y) >> *x & 1 == 1
            });
            height = after.height();
            if cells.is_empty() {
                sequel.mended_in = Some(later);
                break;
            }
        }
        let is_clear = |turn: &Turn| turn.view.after(turn.played.placement).1.perfect_clear;
        sequel.led_to_perfect_clear = turns.take(PIECES_TO_CLEAR).any(is_clear);
        sequel
    }
}
