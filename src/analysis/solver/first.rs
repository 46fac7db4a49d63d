//! One solution for one queue.

use std::ops::ControlFlow;

use super::fragment::Fragment;
use super::stack::{Moves, Stack, placement_of};
use super::tiling::{has_sound_areas, stock_of, tile};
use super::{Terms, Watch, open_cells};
use crate::analysis::bits::Bits;
use crate::analysis::board::{Board, Placement};
use crate::analysis::placements::placements;
use crate::analysis::shape::{holes, roughness};
use crate::rules::scoring::Spin;
use crate::rules::{Kind, Random, Stream};

/// From this many pieces on, tilings are few enough to try them all at once.
const TAIL: usize = 6;

/// Follows one tiling with one queue.
pub struct Player<'a> {
    moves: &'a Moves,
    hold: bool,
    /// The held piece, if hold is on, and then the rest.
    queue: &'a [Kind],
    /// The first placement must be one of these.
    first: Option<&'a [Placement]>,
    /// By the pieces placed, the last tiling in which they led nowhere. They also settle which piece is held.
    failed_in: Vec<u32>,
    count: u32,
    way: Vec<Placement>,
}

/// The pieces that can be played at this step, each with what is then held.
fn choices(queue: &[Kind], hold: bool, step: usize, held: Option<Kind>) -> [(Option<Kind>, Option<Kind>); 2] {
    let next = queue.get(step + usize::from(hold)).copied();
    [(next, held), (held.filter(|_| hold && held != next), next)]
}

impl<'a> Player<'a> {
    pub fn new(
        moves: &'a Moves,
        hold: bool,
        queue: &'a [Kind],
        first: Option<&'a [Placement]>,
    ) -> Player<'a> {
        Player { moves, hold, queue, first, failed_in: Vec::new(), count: 0, way: Vec::new() }
    }

    pub fn plays(&mut self, filled: u64, tiling: &[&Fragment]) -> bool {
        self.failed_in.resize(1 << tiling.len(), 0);
        self.count += 1;
        self.way.clear();
        self.go_on(0, filled, tiling, self.queue.first().copied())
    }

    fn go_on(&mut self, placed: usize, filled: u64, tiling: &[&Fragment], held: Option<Kind>) -> bool {
        let (step, stack) = (self.way.len(), Stack::new(filled));
        for (kind, held) in choices(self.queue, self.hold, step, held) {
            for (index, fragment) in tiling.iter().enumerate() {
                if Some(fragment.kind) != kind
                    || placed >> index & 1 == 1
                    || self.failed_in[placed | 1 << index] == self.count
                {
                    continue;
                }
                let Some(y) = stack.rest_of(fragment).filter(|&y| stack.reaches(fragment, y, self.moves))
                else {
                    continue;
                };
                let placement = placement_of(fragment, y);
                let Some(placement) = allowed(placement, self.first.filter(|_| step == 0)) else { continue };
                self.way.push(placement);
                if self.go_on(placed | 1 << index, filled | fragment.cells, tiling, held) {
                    return true;
                }
                self.way.pop();
            }
        }
        self.failed_in[placed] = self.count;
        step == tiling.len()
    }
}

/// A spin makes no difference here, so it is whichever the list has.
fn allowed(placement: Placement, list: Option<&[Placement]>) -> Option<Placement> {
    let plain = |placement: Placement| Placement { spin: Spin::None, ..placement };
    list.map_or(Some(placement), |list| list.iter().copied().find(|&other| plain(other) == plain(placement)))
}

pub struct Search<'a> {
    pub terms: Terms,
    pub moves: &'a Moves,
    pub watch: &'a mut dyn Watch,
}

impl Search<'_> {
    /// The board has no full rows. It breaks if the watch does.
    pub fn find(
        &mut self,
        board: u64,
        lines: usize,
        queue: &[Kind],
        first: Option<&[Placement]>,
    ) -> ControlFlow<(), Option<Vec<Placement>>> {
        let pieces = open_cells(board, lines).count_ones() as usize / 4;
        let queue = &queue[..queue.len().min(pieces + usize::from(self.terms.hold))];
        // Most long queues have very many solutions, so a few tidy openings find one long before all tilings would.
        let openings = if pieces > TAIL + 1 { 1 << (pieces - 3).min(12) } else { 0 };
        let mut random = Random::new(0, Stream::Pieces);
        for _ in 0..openings {
            let Some((mut way, board, lines, rest)) =
                self.open_tidily(board, lines, queue, first, pieces - TAIL, &mut random)
            else {
                continue;
            };
            if let Some(tail) = self.try_all(board, lines, &rest, None)? {
                way.extend(tail);
                return ControlFlow::Continue(Some(way));
            }
        }
        self.try_all(board, lines, queue, first)
    }

    fn try_all(
        &mut self,
        board: u64,
        lines: usize,
        queue: &[Kind],
        first: Option<&[Placement]>,
    ) -> ControlFlow<(), Option<Vec<Placement>>> {
        let (mut player, mut is_found) = (Player::new(self.moves, self.terms.hold, queue, first), false);
        let flow = tile(open_cells(board, lines), stock_of(queue.iter().copied()), self.watch, |tiling| {
            is_found = player.plays(board, tiling);
            if is_found { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        if is_found { ControlFlow::Continue(Some(player.way)) } else { flow.map_continue(|()| None) }
    }

    /// The placements, and the board, lines and queue that they leave.
    fn open_tidily(
        &self,
        board: u64,
        mut lines: usize,
        queue: &[Kind],
        first: Option<&[Placement]>,
        count: usize,
        random: &mut Random,
    ) -> Option<(Vec<Placement>, u64, usize, Vec<Kind>)> {
        let (mut board, mut held): (Board, _) = (Bits([board]).resized(), queue.first().copied());
        let (mut way, mut found) = (Vec::new(), Vec::new());
        for step in 0..count {
            let mut best: Option<(u32, Placement, Board, usize, Option<Kind>)> = None;
            for (kind, held) in choices(queue, self.terms.hold, step, held) {
                found.clear();
                kind.into_iter().for_each(|kind| placements(&board, kind, self.terms.rotations, &mut found));
                for placement in
                    found.iter().filter_map(|&placement| allowed(placement, first.filter(|_| step == 0)))
                {
                    let mut after = board;
                    let left = lines - placement.apply(&mut after) as usize;
                    if after.height() > left || !has_sound_areas(open_cells(after.0[0], left)) {
                        continue;
                    }
                    let cost = 6 * holes(after).count() + roughness(after) + random.below(8);
                    if best.is_none_or(|(least, ..)| cost < least) {
                        best = Some((cost, placement, after, left, held));
                    }
                }
            }
            let placement;
            (_, placement, board, lines, held) = best?;
            way.push(placement);
        }
        let rest = held
            .filter(|_| self.terms.hold)
            .into_iter()
            .chain(queue.iter().skip(count + usize::from(self.terms.hold)).copied());
        Some((way, board.0[0], lines, rest.collect()))
    }
}
