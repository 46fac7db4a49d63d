//! Where a race's time went. Each piece is measured against the player's own usual pace in that game.

use super::damage::{Sequel, price};
use super::review::{Review, SEQUEL};
use crate::analysis::board::Board;
use crate::analysis::shape::holes;

/// A piece that is late by less than this, and by less than half a usual piece, is only uneven play.
const LEAST_PAUSE_MS: f64 = 120.0;
/// Slow pieces this soon after a misdrop, while it is still there, are put down to it.
const MENDING_PIECES: usize = 4;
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
    sorted.sort_by(f64::total_cmp);
    sorted.get(sorted.len() / 2).copied().unwrap_or(0.0)
}

impl Review {
    /// One for each turn.
    pub fn delays(&self) -> Vec<Delay> {
        let turns = &self.turns;
        let efforts = Vec::from_iter(turns.iter().enumerate().map(|(index, turn)| {
            let earlier = index.checked_sub(1).map_or(0, |before| turns[before].totals.keys);
            let time = turn.totals.time.saturating_sub(turn.view.time);
            (time as f64, f64::from(turn.totals.keys.saturating_sub(earlier).max(1)))
        }));
        let piece_time = median(efforts.iter().map(|&(time, _)| time));
        let key_time = median(efforts.iter().map(|&(time, keys)| time / keys));
        let mut delays = Vec::from_iter(turns.iter().zip(&efforts).map(|(turn, &(time, keys))| {
            let late = time - keys * key_time;
            Delay {
                hesitation: if late > LEAST_PAUSE_MS.max(piece_time / 2.0) { late } else { 0.0 },
                keys: f64::from(turn.extra_keys) * key_time.min(time / keys),
                misdrop: 0.0,
            }
        }));

        let spoilt_rows = |board: Board| (0..board.height()).filter(|&y| holes(board).row(y) != 0).count();
        for (index, turn) in turns.iter().enumerate() {
            let (before, (after, _)) = (Board::of(&turn.view.field), turn.view.after(turn.played.placement));
            if price(before, after) == 0.0 {
                continue;
            }
            let sequel = Sequel::of(turns.range(index..).take(SEQUEL));
            if sequel.was_spun_into || sequel.led_to_perfect_clear {
                continue;
            }
            let mending =
                delays[index + 1..].iter_mut().take(sequel.mended_in.unwrap_or(SEQUEL).min(MENDING_PIECES));
            let thought: f64 = mending.map(|delay| std::mem::take(&mut delay.hesitation)).sum();
            // A row that stays spoilt has to be stacked again.
            let wasted = if sequel.mended_in.is_some() {
                0
            } else {
                spoilt_rows(after).saturating_sub(spoilt_rows(before))
            };
            delays[index].misdrop = thought + wasted as f64 * PIECES_A_ROW * piece_time;
        }
        delays
    }
}
