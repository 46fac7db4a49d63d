//! What a move does to a stack, priced as a person would, and whether it was done on purpose.

use super::turns::{Turn, View};
use crate::analysis::board::{Board, Placement};
use crate::analysis::placements::placements;
use crate::analysis::shape::{heights, holes};
use crate::analysis::solver::{self, Outcome, Terms};
use crate::options::Hold;
use crate::rules::scoring::Spin;
use crate::rules::{GARBAGE, Kind, Rules, WIDTH};

/// Prices, where 1 is a blunder. A piece can be tucked under an overhang, but a sealed hole must be dug out.
const OVERHANG: f32 = 0.25;
const SEALED: f32 = 0.55;
const EACH_FURTHER_CELL: f32 = 0.25;
const CLOSED_OVERHANG: f32 = 0.15;
/// A perfect clear is ten pieces from an empty board, and a cannon's second spin two bags from its roof.
const PIECES_TO_CLEAR: usize = 10;
const PIECES_TO_SPIN: usize = 14;
/// From this height on, a stack is in trouble even without holes.
const CROWDED: usize = 13;
/// With no more spoilt rows than this, the whole game is still there.
const EASILY_MENDED: usize = 3;

/// The holes that no piece can be slid into from the side.
fn sealed(board: Board) -> u32 {
    let (covered, open) = (holes(board), !board.with_all_below());
    let slid_into = |dx| {
        let first = open.moved(dx, 0) & covered;
        first | first.moved(dx, 0) & covered
    };
    (covered & !(slid_into(1) | slid_into(-1))).count()
}

/// What it will take to mend all that was covered between two boards.
pub fn price(before: Board, after: Board) -> f32 {
    let covered = holes(after).count().saturating_sub(holes(before).count());
    let further = EACH_FURTHER_CELL * covered.saturating_sub(1) as f32;
    match (covered, sealed(after) > sealed(before)) {
        (0, false) => 0.0,
        (0, true) => CLOSED_OVERHANG,
        (_, false) => OVERHANG + further,
        (_, true) => SEALED + further,
    }
}

/// How much worse a move looks than the best that the same piece could do.
pub struct Mess {
    pub damage: f32,
    /// Whether it does clearly more damage than the advice.
    pub is_plain: bool,
    /// Further steps in the surface, and rows higher up.
    pub roughness: f32,
}

impl Mess {
    /// None for a move that the generator does not know.
    pub fn of(view: &View, played: Placement, better: Placement) -> Option<Mess> {
        let (before, mut places) = (Board::of(&view.field), view.placements(played.kind));
        places.iter().find(|&&place| place == played)?;
        let damage = |place| price(before, view.after(place).0);
        let least = places.iter().map(|&place| damage(place)).fold(damage(better), f32::min);
        places.retain(|&place| damage(place) <= damage(played));
        let unevenness = |place: Placement| {
            let heights = heights(view.after(place).0);
            heights.windows(2).map(|pair| pair[0].abs_diff(pair[1]).min(4)).sum::<u32>() + u32::from(place.y)
        };
        let neatest = places.into_iter().map(unevenness).min()?;
        Some(Mess {
            damage: damage(played) - least,
            is_plain: damage(played) > damage(better) + OVERHANG,
            roughness: unevenness(played).saturating_sub(neatest) as f32,
        })
    }
}

/// How much of the game is still there to lose, from 1 down. Garbage is not the player's own mess.
pub fn stake(view: &View) -> f32 {
    let board = Board::of(&view.field);
    let is_garbage = |y: usize| (0..WIDTH).any(|x| view.field.rows()[y][x] == GARBAGE);
    let spoilt = (0..board.height()).filter(|&y| holes(board).row(y) != 0 && !is_garbage(y)).count();
    1.0 / (1.0
        + 0.3 * spoilt.saturating_sub(EASILY_MENDED) as f32
        + 0.2 * board.height().saturating_sub(CROWDED) as f32)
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
    /// The pieces until none was covered any more, if that happened in the turns given.
    pub mended_in: Option<usize>,
    /// A spin cleared lines through them, and soon none was left.
    pub was_spun_into: bool,
    pub led_to_perfect_clear: bool,
}

impl Sequel {
    /// `turns` begins with the move.
    pub fn of<'a>(turns: impl Iterator<Item = &'a Turn> + Clone) -> Sequel {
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
                sequel.was_spun_into |= is_filled && is_spin && award.lines > 0;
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
        sequel.was_spun_into &= sequel.mended_in.is_some_and(|pieces| pieces <= PIECES_TO_SPIN);
        sequel.led_to_perfect_clear = turns.take(PIECES_TO_CLEAR).any(is_clear);
        sequel
    }
}
