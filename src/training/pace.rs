//! When the computer thinks and presses. Times are milliseconds.

const SLOWEST: f64 = 0.3;
const FASTEST: f64 = 5.0;
/// Both are well inside the lock delay, so that a piece that rests never locks before its next key.
const LONGEST_THOUGHT: f64 = 300.0;
const LONGEST_GAP: f64 = 150.0;
const SHORTEST_GAP: f64 = 20.0;
/// A path holds from the spawn, so it is played before gravity first moves the piece, after a second.
const STEERED_BY: f64 = 900.0;

#[derive(Clone, Copy, Debug)]
pub struct Pace {
    piece: f64,
}

impl Pace {
    pub fn at(pieces_a_second: f64) -> Pace {
        Pace { piece: 1000.0 / SLOWEST.max(pieces_a_second).min(FASTEST) }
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
    use super::*;

    fn times(path: &str, speed: f64) -> Vec<u32> {
        let pace = Pace::at(speed);
        let times = pace.schedule(&Vec::from_iter(path.split(' ')), pace.thought());
        times.iter().map(|time| time.round() as u32).collect()
    }

    #[test]
    fn a_piece_takes_its_whole_time() {
        assert_eq!([0.5, 3.0].map(|speed| times("cw left", speed)[2]), [2000, 333]);
    }

    #[test]
    fn a_slow_bot_steers_before_gravity_acts_and_never_lingers_on_the_floor() {
        let [.., steered, landed, turned, dropped] = times("hold cw left left sonic cw", 0.5)[..] else {
            panic!()
        };
        assert!(steered < 1000 && turned - landed < 500 && dropped - turned < 500);
        assert_eq!(dropped, 2000);
        assert!(times("down down left", 0.5)[3] < 1000);
    }
}
