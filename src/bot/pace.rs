//! When the bot thinks and presses, by level. Times are milliseconds.

const PIECES_A_SECOND: [f64; 6] = [0.5, 0.8, 1.2, 1.7, 2.3, 3.0];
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
        Pace { piece: 1000.0 / PIECES_A_SECOND[level.clamp(1, PIECES_A_SECOND.len()) - 1] }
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

#[cfg(test)]
mod tests {
    use super::Pace;

    fn times(path: &str, level: usize) -> Vec<u32> {
        let pace = Pace::of(level);
        let times = pace.schedule(&Vec::from_iter(path.split(' ')), pace.thought());
        times.iter().map(|time| time.round() as u32).collect()
    }

    #[test]
    fn the_level_sets_the_pace_and_every_level_thinks_for_100_ms() {
        assert_eq!([1, 6].map(|level| times("cw left", level)[2]), [2000, 333]);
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
