//! When the bot thinks and presses, and how strong it is for a player. Times are milliseconds.

/// Each level's own speed.
const PIECES_A_SECOND: [f64; 6] = [0.5, 0.8, 1.2, 1.7, 2.3, 3.0];
const SLOWEST: f64 = 0.3;
const FASTEST: f64 = 5.0;
/// The adapting bot's ladder. Each rung is a tenth faster than the last.
const TOP_RUNG: u32 = 29;
const RUNGS_A_LEVEL: u32 = 4;
/// Both are well inside the lock delay, so that a piece that rests never locks before its next key.
const LONGEST_THOUGHT: f64 = 300.0;
const LONGEST_GAP: f64 = 150.0;
const SHORTEST_GAP: f64 = 20.0;
/// A path holds from the spawn, so it is played before gravity first moves the piece, after a second.
const STEERED_BY: f64 = 900.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pace {
    piece: f64,
}

impl Pace {
    pub fn of(level: usize) -> Pace {
        Pace::at(PIECES_A_SECOND[level.clamp(1, PIECES_A_SECOND.len()) - 1])
    }

    pub fn at(pieces_a_second: f64) -> Pace {
        Pace { piece: 1000.0 / SLOWEST.max(pieces_a_second).min(FASTEST) }
    }

    pub fn pieces_a_second(self) -> f64 {
        1000.0 / self.piece
    }

    pub fn thought(self) -> f64 {
        LONGEST_THOUGHT.min(0.4 * self.piece)
    }

    /// The time since the spawn of each key of a path, then of its hard drop. `now` is since the spawn too.
    pub fn schedule(self, path: &[&str], now: f64) -> Vec<f64> {
        let count = path.len() + 1;
        let gap = ((self.piece.min(STEERED_BY) - now) / count as f64).clamp(SHORTEST_GAP, LONGEST_GAP);
        // Time to spare is spent in the air: before a last fall to the floor, or else before the hard drop.
        let landing = path.iter().position(|&key| key == "sonic").unwrap_or(path.len());
        let spare =
            if path.contains(&"down") { 0.0 } else { (self.piece - now - count as f64 * gap).max(0.0) };
        (0..count)
            .map(|index| now + (index + 1) as f64 * gap + if index < landing { 0.0 } else { spare })
            .collect()
    }
}

/// The level and the pace on a rung of the ladder.
pub(crate) fn on_rung(rung: u32) -> (usize, Pace) {
    let level = (rung.saturating_sub(RUNGS_A_LEVEL) / RUNGS_A_LEVEL + 1) as usize;
    (level.min(PIECES_A_SECOND.len()), Pace::at(SLOWEST * 1.1_f64.powi(rung.min(TOP_RUNG) as i32)))
}

/// One rung up after the player's win and one down after a loss, which settles where they win half. A streak, which is
/// negative for losses and includes this round, takes longer strides.
pub(crate) fn next_rung(rung: u32, streak: i32) -> u32 {
    rung.saturating_add_signed(streak.clamp(-3, 3)).min(TOP_RUNG)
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

    fn times(path: &str, level: usize) -> Vec<u32> {
        let pace = Pace::of(level);
        let times = pace.schedule(&Vec::from_iter(path.split(' ')), pace.thought());
        times.iter().map(|time| time.round() as u32).collect()
    }

    #[test]
    fn the_level_sets_the_pace_and_every_level_thinks_for_100_ms() {
        assert_eq!([1, 6].map(|level| times("cw left", level)[2]), [2000, 333]);
        let speeds = [0, 5, TOP_RUNG].map(|rung| on_rung(rung).1.pieces_a_second());
        assert_eq!(speeds.map(|speed| (speed * 10.0).round() as u32), [3, 5, 48]);
        assert_eq!([0, 8, TOP_RUNG].map(|rung| on_rung(rung).0), [1, 2, 6]);
        assert!((1..=6).all(|level| Pace::of(level).thought() >= 100.0));
    }

    #[test]
    fn a_slow_bot_steers_before_gravity_acts_and_never_lingers_on_the_floor() {
        let [.., steered, landed, turned, dropped] = times("hold cw left left sonic cw", 1)[..] else {
            panic!()
        };
        assert!(steered < 1000 && turned - landed < 500 && dropped - turned < 500);
        assert_eq!(dropped, 2000);
        assert!(times("down down left", 1)[3] < 1000);
    }
}
