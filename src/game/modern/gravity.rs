use crate::game::Time;

/// Microseconds a row, by level: (0.8 − 0.007 × (level − 1))^(level − 1) seconds, rounded.
const ROW_MICROS: [u32; 20] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976, 28_218,
    18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824, 455,
];

/// A rate of falling: `factor` rows in `micros`.
#[derive(Clone, Copy)]
pub(super) struct Speed {
    micros: u64,
    factor: u64,
}

impl Speed {
    pub fn new(level: u32, factor: u32) -> Speed {
        let index = (level as usize).saturating_sub(1).min(ROW_MICROS.len() - 1);
        Speed { micros: ROW_MICROS[index].into(), factor: factor.into() }
    }
}

/// Counts rows from a fixed start, so that no rounding builds up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Gravity {
    since: Time,
    rows: u64,
}

impl Gravity {
    pub fn starting(now: Time) -> Gravity {
        Gravity { since: now, rows: 0 }
    }

    pub fn next_row_at(self, speed: Speed) -> Time {
        self.since + ((self.rows + 1) * speed.micros).div_ceil(1000 * speed.factor)
    }

    /// The rows that have come due since the last call.
    pub fn take_rows(&mut self, speed: Speed, now: Time) -> u64 {
        let before = self.rows;
        while self.next_row_at(speed) <= now {
            self.rows += 1;
        }
        self.rows - before
    }
}
