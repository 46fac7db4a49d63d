//! Who sends garbage to whom.

use crate::game::Time;

/// Targets change this often.
const TURN: Time = 10_000;
/// From this time, garbage also comes from nobody, so that every round ends.
const PRESSURE_FROM: Time = 180_000;
const PRESSURE_EVERY: Time = 5000;
/// After so many waves, each has one line more.
const WAVES_A_STEP: u64 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    /// None for pressure.
    pub from: Option<usize>,
    pub to: usize,
    pub lines: u8,
    pub time: Time,
}

/// The standing players make a ring, and each hits the one so many places on. So each is hit by just one.
pub fn target_of(side: usize, standing: &[usize], time: Time) -> Option<usize> {
    let place = standing.iter().position(|&each| each == side)?;
    let others = standing.len() as u64 - 1;
    let step = 1 + (time / TURN).checked_rem(others)? as usize;
    Some(standing[(place + step) % standing.len()])
}

/// When a wave of pressure comes, and its lines.
pub fn wave(number: u64) -> (Time, u8) {
    (PRESSURE_FROM + number * PRESSURE_EVERY, (1 + number / WAVES_A_STEP).min(20) as u8)
}

/// The attacks on one board, in the order in which it must take them.
#[derive(Clone, Debug, Default)]
pub struct Ledger {
    pub attacks: Vec<Attack>,
    /// The lines in all before each.
    before: Vec<u64>,
    pub total: u64,
    /// What a handicap has left of a line so far, in quarters.
    quarters: u64,
}

impl Ledger {
    pub fn add(&mut self, mut attack: Attack, handicap: u64) {
        self.quarters += u64::from(attack.lines) * (4 - handicap.min(3));
        attack.lines = (self.quarters / 4).min(255) as u8;
        self.quarters %= 4;
        if attack.lines > 0 {
            self.attacks.push(attack);
            self.before.push(self.total);
            self.total += u64::from(attack.lines);
        }
    }

    /// The one that a board which has received so many lines must take next.
    pub fn next(&self, received: u64) -> Option<Attack> {
        Some(self.attacks[self.before.binary_search(&received).ok()?])
    }
}
