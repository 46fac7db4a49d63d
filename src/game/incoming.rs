//! Garbage that an opponent has sent, and that has yet to rise.

use super::{Holes, Time};
use crate::rules::sets::Attacks;
use crate::rules::{Random, Stream, WIDTH};

/// How long an attack waits before it may rise.
pub const GARBAGE_DELAY: Time = 500;
/// The most rows that rise after one lock.
pub const MAX_RISE: u32 = 8;
/// Lines beyond these are dropped. It takes far fewer to fill the field.
pub const MAX_WAITING: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Incoming {
    random: Random,
    /// Each row and the time from which it may rise, oldest first.
    rows: Vec<(Holes, Time)>,
    /// Lines received in all.
    pub received: u64,
    /// Lines of attack in all that were left after cancelling.
    pub sent: u64,
    /// `sent` after the latest attack in each place of [`Attacks`].
    ends: [u64; 5],
}

impl Incoming {
    pub(super) fn new(seed: u32) -> Incoming {
        Incoming {
            random: Random::new(seed, Stream::Garbage),
            rows: Vec::new(),
            received: 0,
            sent: 0,
            ends: [0; 5],
        }
    }

    pub fn waiting(&self) -> usize {
        self.rows.len()
    }

    pub(super) fn receive(&mut self, lines: u8, now: Time) {
        let holes = Holes(1 << self.random.below(WIDTH as u32));
        self.received += u64::from(lines);
        for _ in 0..usize::from(lines).min(MAX_WAITING - self.rows.len()) {
            self.rows.push((holes, now + GARBAGE_DELAY));
        }
    }

    /// Cancels waiting lines, and counts the rest of each attack as sent.
    pub(super) fn answer(&mut self, attacks: Attacks) {
        for (index, attack) in attacks.into_iter().enumerate() {
            for _ in 0..attack {
                self.sent += u64::from(self.take_ready(Time::MAX).is_none());
                self.ends[index] = self.sent;
            }
        }
    }

    /// The next attack that an opponent who has `received` so many lines is owed. Each has a hole of its own.
    pub(crate) fn owed(&self, received: u64) -> Option<u8> {
        let end = self.ends.iter().filter(|&&end| end > received).min()?;
        Some((end - received).min(u8::MAX.into()) as u8)
    }

    /// The oldest row, if it has waited long enough.
    pub(super) fn take_ready(&mut self, now: Time) -> Option<Holes> {
        let &(holes, _) = self.rows.first().filter(|&&(_, ready_at)| ready_at <= now)?;
        self.rows.remove(0);
        Some(holes)
    }
}
