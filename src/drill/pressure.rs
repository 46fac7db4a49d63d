//! Attacks from nobody, to practise under.

use crate::game::Time;
use crate::rules::{Random, Stream};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pressure {
    /// Lines a minute.
    pub attack: u32,
    /// Lines at a time.
    pub burst: u8,
    /// The chance, in per cent, that a row of a burst has its hole dealt afresh.
    pub messiness: u32,
}

impl Pressure {
    /// Each attack's time and lines, up to `end`. The rows of one attack share their hole.
    pub fn attacks(self, seed: u32, end: Time) -> Vec<(Time, u8)> {
        let (mut random, mut all) = (Random::new(seed, Stream::Daily), Vec::<(Time, u8)>::new());
        let Some(gap) = (60_000 * u32::from(self.burst)).checked_div(self.attack).filter(|&gap| gap > 0)
        else {
            return all;
        };
        for slot in 1..=end / Time::from(gap) {
            // Each comes early by a little, so that they cannot be counted down to.
            let time = slot * Time::from(gap) - Time::from(random.below(gap / 3));
            for row in 0..self.burst {
                match all.last_mut() {
                    Some((_, lines)) if row > 0 && random.below(100) >= self.messiness => *lines += 1,
                    _ => all.push((time, 1)),
                }
            }
        }
        all
    }
}
