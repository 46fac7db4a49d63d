//! The computer's opponents as a player meets them, and the ladder that climbs through them. `sparring` has how they play.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Label {
    pub name: &'static str,
    /// In pieces a second.
    pub speed: f64,
    /// A minute at that speed, under Modern and under All-spin. `tests/sparring.rs` holds them to it.
    pub attack: [u32; 2],
}

/// The weakest first. A setting counts them from 1.
pub const PARTNERS: [Label; 6] = [
    Label { name: "beginner", speed: 0.5, attack: [6, 6] },
    Label { name: "stacker", speed: 0.9, attack: [20, 21] },
    Label { name: "downstacker", speed: 1.2, attack: [33, 34] },
    Label { name: "four-wider", speed: 1.4, attack: [47, 31] },
    Label { name: "opener", speed: 1.8, attack: [64, 67] },
    Label { name: "machine", speed: 3.0, attack: [185, 195] },
];

const SLOWEST: f64 = 0.3;
/// Each rung is a tenth faster than the last.
const TOP_RUNG: u32 = 29;
const RUNGS_A_PARTNER: u32 = 4;

/// The partner, from 1, and the speed on a rung of the ladder.
pub fn on_rung(rung: u32) -> (usize, f64) {
    let partner = (rung.saturating_sub(RUNGS_A_PARTNER) / RUNGS_A_PARTNER + 1) as usize;
    (partner.min(PARTNERS.len()), SLOWEST * 1.1_f64.powi(rung.min(TOP_RUNG) as i32))
}

/// One rung up after the player's win and one down after a loss, which settles where they win half. A streak, which is
/// negative for losses and includes this round, takes longer strides.
pub fn next_rung(rung: u32, streak: i32) -> u32 {
    rung.saturating_add_signed(streak.clamp(-3, 3)).min(TOP_RUNG)
}

/// The partner, from 1, whose attack a minute is nearest in proportion.
pub fn nearest(attack: f64) -> usize {
    let apart = |at: &usize| {
        let ratio = attack.max(1.0) / f64::from(PARTNERS[*at].attack[0]);
        ratio.max(1.0 / ratio)
    };
    (0..PARTNERS.len()).min_by(|one, other| apart(one).total_cmp(&apart(other))).unwrap_or(0) + 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Random, Stream};

    #[test]
    fn the_ladder_settles_where_any_player_wins_half() {
        for strength in [3.0, 12.0, 24.0] {
            let (mut random, mut rung, mut streak, mut wins) = (Random::new(1, Stream::Pieces), 5, 0_i32, 0);
            for round in 0..410 {
                let chance = 1.0 / (1.0 + ((f64::from(rung) - strength) / 2.0).exp());
                let way = if f64::from(random.below(1000)) < 1000.0 * chance { 1 } else { -1 };
                streak = if streak.signum() == way { streak + way } else { way };
                rung = next_rung(rung, streak);
                wins += u32::from(way > 0 && round >= 10);
            }
            assert!((180..=220).contains(&wins), "{wins} of 400 at strength {strength}");
        }
    }

    #[test]
    fn the_ladder_runs_through_every_partner() {
        let rungs =
            [0, 5, 8, TOP_RUNG].map(on_rung).map(|(partner, speed)| (partner, (speed * 10.0).round() as u32));
        assert_eq!(rungs, [(1, 3), (1, 5), (2, 6), (6, 48)]);
    }

    #[test]
    fn a_player_meets_the_partner_of_their_own_attack() {
        assert_eq!([0.0, 18.0, 33.0, 70.0, 400.0].map(nearest), [1, 2, 3, 5, 6]);
    }
}
