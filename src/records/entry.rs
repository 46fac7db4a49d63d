//! One result, and how it ranks against others.

use crate::options::{Length, Mode, Options};
use crate::rules::Rules;

/// A key has the rules above its mode.
const MODES: u64 = 16;

/// Which results compete: daily (its day plus one, else 0), mode and rules, length (0 if endless), start level and
/// lock delay (0 if none).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Key(pub [u64; 5]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Score,
    /// The shorter the better, so only a finished game counts.
    Time,
    Lines,
}

impl Key {
    pub fn of(options: &Options) -> Key {
        let daily = options.daily().map_or(0, |day| u64::from(day) + 1);
        let lines = if let Length::Lines(lines) = options.length() { lines } else { 0 };
        let lock_delay = options.lock_delay().unwrap_or(0);
        let mode = options.mode() as u64 + MODES * options.rules() as u64;
        Key([daily, mode, lines.into(), options.start_level().into(), lock_delay.into()])
    }

    pub fn day(&self) -> Option<u64> {
        self.0[0].checked_sub(1)
    }

    pub fn mode(&self) -> Option<Mode> {
        Mode::ALL.get((self.0[1] % MODES) as usize).copied()
    }

    pub fn rules(&self) -> Option<Rules> {
        Rules::ALL.get(usize::try_from(self.0[1] / MODES).ok()?).copied()
    }

    pub fn measure(&self) -> Measure {
        self.mode().and_then(Measure::of).unwrap_or(Measure::Score)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub key: Key,
    pub score: u64,
    pub time: u64,
    pub lines: u64,
    pub pieces: u64,
    /// Milliseconds since 1970.
    pub date: u64,
}

impl Entry {
    /// Lower is better.
    pub(super) fn merit(&self) -> u64 {
        match self.key.measure() {
            Measure::Score => !self.score,
            Measure::Time => self.time,
            Measure::Lines => !self.lines,
        }
    }

    /// By key with the latest daily first, then by merit, and of equals the earlier stands. No two
    /// different entries tie, so books merge to the same result in any order.
    pub(super) fn order(&self) -> [u64; 11] {
        let [daily, mode, length, level, delay, score, time, lines, pieces, date] = self.numbers();
        [!daily, mode, length, level, delay, self.merit(), date, score, time, lines, pieces]
    }

    pub fn numbers(&self) -> [u64; 10] {
        let Entry { key: Key([daily, mode, length, level, delay]), score, time, lines, pieces, date } = *self;
        [daily, mode, length, level, delay, score, time, lines, pieces, date]
    }

    pub fn from_numbers(numbers: [u64; 10]) -> Entry {
        let [daily, mode, length, level, delay, score, time, lines, pieces, date] = numbers;
        Entry { key: Key([daily, mode, length, level, delay]), score, time, lines, pieces, date }
    }
}
