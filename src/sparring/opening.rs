//! A partner's first two bags, from the book.

use std::sync::OnceLock;

use super::Seat;
use crate::analysis::board::{Board, Placement};
use crate::analysis::path::Steering;
use crate::rules::Kind;
use crate::training::openers::{Branch, branches};
use crate::training::plan::{Placed, Plan};
use crate::training::plan_search::Builder;

const LONGEST: u32 = 14;

/// The parts that make this board, if it is one of the plan's.
fn progress(plan: &Plan, board: Board, pieces: u32) -> Option<Placed> {
    let is_filled = |(x, y): (i8, i8)| board.row(y as usize) >> x & 1 == 1;
    // A first bag that has cleared lines is no longer there to be seen.
    [0, plan.whole_first_bag()].into_iter().find_map(|known| {
        let seen = plan.among(!known).filter(|&index| plan.place_of(index, known).into_iter().all(is_filled));
        let placed = seen.fold(known, |placed, index| placed | 1 << index);
        (placed.count_ones() == pieces && Board::of(&plan.picture(placed, placed)) == board).then_some(placed)
    })
}

/// None once no opener that spins can be carried on with the pieces in sight.
pub fn next(seat: &Seat) -> Option<Placement> {
    static BOOK: OnceLock<Vec<Branch>> = OnceLock::new();
    (seat.pieces < LONGEST).then_some(())?;
    let book = BOOK.get_or_init(|| branches().into_iter().filter(|it| !it.opener.spins.is_empty()).collect());
    let (floor, mut supply) = (seat.garbage_rows(), seat.supply());
    if seat.pieces == 0 && supply.len() == Kind::ALL.len() - 1 {
        supply.extend(Kind::ALL.into_iter().find(|kind| !supply.contains(kind)));
    }
    let (board, enough) = (Board::of(&seat.field).moved(0, -(floor as i32)), supply.len().checked_sub(1)?);
    let steering = Steering::taps(seat.chain.rules(), seat.rotations());
    let (later, sooner) = book.split_at(seat.seed as usize % book.len().max(1));
    let first = sooner.iter().chain(later).find_map(|Branch { plan, .. }| {
        Builder::new(plan, steering)
            .go_on(progress(plan, board, seat.pieces)?, &supply, enough)?
            .first()
            .copied()
    })?;
    let placement = Placement { y: first.y + floor as u8, ..first };
    seat.keys(placement).map(|_| placement)
}
