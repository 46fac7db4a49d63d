//! The rows that Dig and Survival push in under the stack.

use super::Time;
use crate::options::{GarbageRule, Length, Options};
use crate::rules::{Cell, EMPTY, GARBAGE, Random, Stream, WIDTH};

const DIG_ROWS_ON_BOARD: u32 = 10;

/// A garbage row: bit `x` for each empty cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Holes(pub u16);

impl Holes {
    pub fn row(self) -> [Cell; WIDTH] {
        std::array::from_fn(|x| if self.0 >> x & 1 == 1 { EMPTY } else { GARBAGE })
    }
}

/// How a row is made, from the easiest to clear to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Pattern {
    FourWide,
    ThreeWide,
    TwoWide,
    /// One hole, which makes a well with the next few.
    Wells,
    /// One hole, never in the same column twice running.
    Scattered,
    /// As scattered, and half the rows have a second hole.
    Messy,
}

/// Survival's pattern and milliseconds between rows, by stage. The last goes on for ever.
///
/// Each pattern speeds up until it presses, and the next starts slower than that, so a player has time to
/// learn it. Replays record the rows themselves, so these can be retuned.
const STAGES: [(Pattern, u16); 22] = {
    use Pattern::*;
    [
        (FourWide, 5000),
        (FourWide, 4000),
        (ThreeWide, 4400),
        (ThreeWide, 3500),
        (TwoWide, 4000),
        (TwoWide, 3400),
        (TwoWide, 2800),
        (Wells, 3500),
        (Wells, 3000),
        (Wells, 2500),
        (Wells, 2100),
        (Scattered, 3300),
        (Scattered, 2900),
        (Scattered, 2500),
        (Scattered, 2200),
        (Messy, 2800),
        (Messy, 2400),
        (Messy, 2000),
        (Messy, 1700),
        (Messy, 1400),
        (Messy, 1200),
        (Messy, 1000),
    ]
};

fn stage(level: u32) -> (Pattern, u16) {
    STAGES[(level as usize).saturating_sub(1).min(STAGES.len() - 1)]
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Garbage {
    rule: GarbageRule,
    seed: u32,
    /// How many rows Dig has in all.
    supply: u32,
    risen: u32,
    pub cleared: u32,
    last: Holes,
    /// When Survival's next row is due.
    pub rise_at: Option<Time>,
}

impl Garbage {
    pub fn new(options: &Options, seed: u32) -> Garbage {
        let rule = options.mode.rules().garbage;
        let supply = match (rule, options.length()) {
            (GarbageRule::Refilled, Length::Lines(rows)) => rows,
            (GarbageRule::Refilled, Length::Endless) => u32::MAX,
            _ => 0,
        };
        let rise_at = (rule == GarbageRule::Timed).then_some(stage(1).1.into());
        Garbage { rule, seed, supply, risen: 0, cleared: 0, last: Holes::default(), rise_at }
    }

    /// Whether Dig has room for a row, and one left to give.
    pub fn needs_refill(&self) -> bool {
        self.risen < self.supply && self.risen - self.cleared < DIG_ROWS_ON_BOARD
    }

    /// It depends only on the seed, the stage and the rows so far, so a resumed game gets the same one.
    pub fn next_row(&self, level: u32) -> Holes {
        let pattern = if self.rule == GarbageRule::Timed { stage(level).0 } else { Pattern::Scattered };
        let (width, percent_kept) = match pattern {
            Pattern::FourWide => (4, 70),
            Pattern::ThreeWide => (3, 70),
            Pattern::TwoWide => (2, 65),
            Pattern::Wells => (1, 65),
            Pattern::Scattered | Pattern::Messy => (1, 0),
        };
        let mut random = Random::new(self.seed, Stream::Garbage).branch(self.risen);
        if random.below(100) < percent_kept && self.last.0.count_ones() == width {
            return self.last;
        }
        let gaps = 1 + u32::from(pattern == Pattern::Messy) * random.below(2);
        let mut holes = 0;
        while u16::count_ones(holes) < gaps * width {
            let gap = ((1 << width) - 1) << random.below(WIDTH as u32 + 1 - width);
            // A wide gap may overlap the one before, but a single hole must move.
            if width > 1 || gap & self.last.0 == 0 || self.last.0.count_ones() > 4 {
                holes |= gap;
            }
        }
        Holes(holes)
    }

    pub fn note_rise(&mut self, holes: Holes, level: u32, now: Time) {
        self.risen = self.risen.saturating_add(1);
        self.last = holes;
        self.rise_at = self.rise_at.map(|_| now + Time::from(stage(level).1));
    }

    /// `rows` has bit `y` for each row cleared. Garbage is always the lowest rows of the field.
    pub fn note_clear(&mut self, rows: u64) {
        let on_board = (self.risen - self.cleared).min(u64::BITS - 1);
        self.cleared += (rows & ((1 << on_board) - 1)).count_ones();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::options::Value;

    #[test]
    fn the_pace_eases_exactly_when_the_pattern_gets_harder() {
        for pair in STAGES.windows(2) {
            let ((pattern, gap), (next_pattern, next_gap)) = (pair[0], pair[1]);
            assert!(if next_pattern == pattern {
                next_gap < gap
            } else {
                next_pattern > pattern && next_gap > gap
            });
        }
        assert_eq!((stage(1).1, stage(u32::MAX).1), (5000, 1000));
    }

    #[test]
    fn each_stage_makes_its_own_rows() {
        let mut options = Options::default();
        options.set("mode", Value::Text("survival")).unwrap();
        let mut garbage = Garbage::new(&options, 1);
        for (level, sizes, repeats) in [
            (1, 4..=4, true),
            (3, 3..=3, true),
            (5, 2..=2, true),
            (8, 1..=1, true),
            (12, 1..=1, false),
            (30, 1..=2, false),
        ] {
            let mut rows = Vec::new();
            for _ in 0..100 {
                rows.push(garbage.next_row(level));
                garbage.note_rise(garbage.next_row(level), level, 0);
            }
            assert!(rows.iter().all(|row| row.0 < 1 << WIDTH && sizes.contains(&row.0.count_ones())));
            assert!(rows.iter().any(|row| row.0.count_ones() == *sizes.end()));
            assert_eq!(rows.windows(2).any(|pair| pair[0].0 & pair[1].0 != 0), repeats, "stage {level}");
        }
    }
}
