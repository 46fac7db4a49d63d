//! One board's figures in a versus round.

use super::{Review, attacks};
use crate::replay::Replay;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Side {
    pub attack: u64,
    /// The attack that was left after cancelling.
    pub sent: u64,
    pub received: u64,
    pub attack_a_piece: f64,
    pub pieces_a_second: f64,
}

impl Side {
    pub fn of(replay: &Replay, review: &Review) -> Side {
        let last = review.turns.back();
        let (totals, pieces) = last.map(|turn| (turn.totals, f64::from(turn.number))).unwrap_or_default();
        Side {
            attack: totals.attack,
            sent: totals.sent,
            received: attacks(replay, None).map(|(_, lines)| u64::from(lines)).sum(),
            attack_a_piece: totals.attack as f64 / pieces.max(1.0),
            pieces_a_second: 1000.0 * pieces / replay.end_time().max(1) as f64,
        }
    }
}
