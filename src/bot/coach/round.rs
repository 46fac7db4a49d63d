//! Why a versus round went as it did.

use super::{Review, attacks};
use crate::game::{End, Time};
use crate::replay::Replay;

/// So many lines in the last so many milliseconds are a spike.
const SPIKE: (u64, Time) = (8, 5000);
/// One side has out-attacked the other from this many lines more, and this many per cent as much.
const LEAD: (u64, u64) = (4, 130);

/// One board's figures.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Side {
    pub attack: u64,
    /// The attack that was left after cancelling.
    pub sent: u64,
    pub received: u64,
    /// What arrived at the very end, if that was a spike.
    pub spike: Option<u64>,
    pub attack_a_piece: f64,
    pub pieces_a_second: f64,
    pub is_winner: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    WonByAttack,
    WonByLasting,
    OutAttacked(Option<Edge>),
    Spiked,
    SelfMade,
}

/// Where the stronger attack came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Worth,
    Speed,
}

impl Side {
    pub fn of(replay: &Replay, review: &Review) -> Side {
        let (end, last) = (replay.end_time(), review.turns.back());
        let (totals, pieces) = last.map(|turn| (turn.totals, f64::from(turn.number))).unwrap_or_default();
        let since =
            |from: Time| attacks(replay, None).filter(|it| it.0 >= from).map(|it| u64::from(it.1)).sum();
        Side {
            attack: totals.attack,
            sent: totals.sent,
            received: since(0),
            spike: Some(since((end + 1).saturating_sub(SPIKE.1))).filter(|&lines| lines >= SPIKE.0),
            attack_a_piece: totals.attack as f64 / pieces.max(1.0),
            pieces_a_second: 1000.0 * pieces / end.max(1) as f64,
            is_winner: replay.end() == Some(End::Goal),
        }
    }

    /// Without the other board, all that is known of its attack is what arrived.
    pub fn cause(&self, other: Option<&Side>) -> Cause {
        let against = other.map_or(self.received, |other| other.attack);
        let leads = |one: u64, two: u64| one >= two + LEAD.0 && 100 * one >= two * LEAD.1;
        let edge = |other: &Side| {
            let by_worth =
                other.attack_a_piece * self.pieces_a_second > other.pieces_a_second * self.attack_a_piece;
            if by_worth { Edge::Worth } else { Edge::Speed }
        };
        match self.is_winner {
            true if leads(self.attack, against) => Cause::WonByAttack,
            true => Cause::WonByLasting,
            false if leads(against, self.attack) => Cause::OutAttacked(other.map(edge)),
            false if self.spike.is_some() => Cause::Spiked,
            false => Cause::SelfMade,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_round_is_put_down_to_attack_only_past_a_clear_lead() {
        let side = |attack, pieces_a_second: f64| Side {
            attack,
            pieces_a_second,
            attack_a_piece: attack as f64 / pieces_a_second / 60.0,
            ..Side::default()
        };
        let own = side(20, 1.0);
        let causes = [side(25, 1.0), side(26, 1.0), side(40, 2.0)].map(|other| own.cause(Some(&other)));
        let [by_worth, by_speed] = [Edge::Worth, Edge::Speed].map(|edge| Cause::OutAttacked(Some(edge)));
        assert_eq!(causes, [Cause::SelfMade, by_worth, by_speed]);
        assert_eq!(Side { spike: Some(9), ..own }.cause(None), Cause::Spiked);
        let winner = |received| Side { is_winner: true, received, ..own }.cause(None);
        assert_eq!([3, 18].map(winner), [Cause::WonByAttack, Cause::WonByLasting]);
    }
}
