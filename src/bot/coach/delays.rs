//! Where a race's time went. Each piece is measured against the player's own usual pace in that game.

use std::collections::VecDeque;

use super::review::Review;
use super::sequel::Sequel;
use super::turns::Turn;
use crate::analysis::board::{Board, Placement};
use crate::analysis::finesse::Path;
use crate::analysis::shape::holes;
use crate::game::End;

/// A piece that is late by less than this, and by less than half a usual piece, is only uneven play.
const LEAST_PAUSE_MS: f64 = 120.0;
/// Slow pieces this soon after a misdrop, while it is still there, are put down to it.
const MENDING_PIECES: usize = 4;
/// A row that stays spoilt has to be stacked again.
const PIECES_A_ROW: f64 = 2.5;

/// Milliseconds lost on one piece.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Delay {
    pub hesitation: f64,
    pub keys: f64,
    pub misdrop: f64,
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut sorted = Vec::from_iter(values);
    sorted.sort_unstable_by(f64::total_cmp);
    sorted.get(sorted.len() / 2).copied().unwrap_or(0.0)
}

fn time_of(turn: &Turn) -> f64 {
    turn.totals.time.saturating_sub(turn.view.time) as f64
}

/// In milliseconds.
pub(super) fn usual_piece_time(turns: &VecDeque<Turn>) -> f64 {
    median(turns.iter().map(time_of))
}

/// One place that a player keeps reaching with too many keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habit {
    /// On the floor.
    pub placement: Placement,
    pub fewest_keys: Path,
    pub count: u32,
    /// The turn of the first.
    pub index: usize,
}

impl Review {
    /// The commonest first.
    pub fn habits(&self) -> Vec<Habit> {
        let mut habits = Vec::<Habit>::new();
        for (index, turn) in self.turns.iter().enumerate() {
            let Some(fewest_keys) = turn.fewest_keys else { continue };
            let placement = Placement { y: 0, ..turn.played.placement };
            let known = habits.iter().position(|habit| habit.placement == placement);
            let mut habit =
                known.map_or(Habit { placement, fewest_keys, count: 0, index }, |at| habits.remove(at));
            habit.count += 1;
            habits.insert(habits.partition_point(|other| other.count >= habit.count), habit);
        }
        habits
    }

    /// One for each turn.
    pub fn delays(&self) -> Vec<Delay> {
        let turns = &self.turns;
        let efforts = Vec::from_iter(turns.iter().enumerate().map(|(index, turn)| {
            let earlier = index.checked_sub(1).map_or(0, |before| turns[before].totals.keys);
            (time_of(turn), f64::from(turn.totals.keys.saturating_sub(earlier).max(1)))
        }));
        let piece_time = usual_piece_time(turns);
        let key_time = median(efforts.iter().map(|&(time, keys)| time / keys));
        let mut delays = Vec::from_iter(turns.iter().zip(&efforts).map(|(turn, &(time, keys))| {
            let late = time - keys * key_time;
            Delay {
                hesitation: if late > LEAST_PAUSE_MS.max(piece_time / 2.0) { late } else { 0.0 },
                keys: f64::from(turn.extra_keys).min(keys) * key_time.min(time / keys),
                misdrop: 0.0,
            }
        }));

        let spoilt_rows = |board: Board| (0..board.height()).filter(|&y| holes(board).row(y) != 0).count();
        // Only a race that was finished took more pieces for its misdrops: at most those still on the board.
        let finish = turns.back().filter(|last| last.end == Some(End::Goal));
        let mut spare_pieces =
            finish.map_or(0.0, |last| f64::from(last.view.after(last.played.placement).0.count()) / 4.0);
        for (index, turn) in turns.iter().enumerate() {
            let (before, (after, _)) = (Board::of(&turn.view.field), turn.view.after(turn.played.placement));
            if holes(after).count() <= holes(before).count() {
                continue;
            }
            let sequel = Sequel::of(turns, index);
            if sequel.was_spun_into || sequel.led_to_perfect_clear {
                continue;
            }
            let mending = delays[index + 1..]
                .iter_mut()
                .take(sequel.mended_in.unwrap_or(usize::MAX).min(MENDING_PIECES));
            let thought: f64 = mending.map(|delay| std::mem::take(&mut delay.hesitation)).sum();
            let wasted = if sequel.mended_in.is_some() {
                0
            } else {
                spoilt_rows(after).saturating_sub(spoilt_rows(before))
            };
            let pieces = spare_pieces.min(wasted as f64 * PIECES_A_ROW);
            spare_pieces -= pieces;
            delays[index].misdrop = thought + pieces * piece_time;
        }
        delays
    }
}
