use crate::game::Time;

const RESTARTS: u8 = 15;

/// When one piece locks by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LockDelay {
    /// None where only a hard drop locks.
    delay: Option<u32>,
    /// While the piece rests: when the delay last started.
    resting_since: Option<Time>,
    has_landed: bool,
    restarts_used: u8,
    lowest_row: i8,
}

impl LockDelay {
    pub fn new(delay: Option<u32>) -> LockDelay {
        LockDelay { delay, resting_since: None, has_landed: false, restarts_used: 0, lowest_row: i8::MAX }
    }

    pub fn for_next_piece(self) -> LockDelay {
        LockDelay::new(self.delay)
    }

    pub fn is_resting(self) -> bool {
        self.resting_since.is_some()
    }

    pub fn has_landed(self) -> bool {
        self.has_landed
    }

    /// Counts a successful move or turn. Call it before [`Self::follow`], which may refill the count.
    pub fn use_restart(&mut self) {
        self.restarts_used = self.restarts_used.saturating_add(self.has_landed.into());
    }

    /// The piece has just arrived with its lowest cell in `row`.
    pub fn follow(&mut self, row: i8, resting: bool, now: Time) {
        if row < self.lowest_row {
            self.lowest_row = row;
            self.restarts_used = 0;
        }
        self.has_landed |= resting;
        self.resting_since = resting.then_some(now);
    }

    /// After an undo, a piece that rests has its whole delay again.
    pub fn carry_on_at(&mut self, now: Time) {
        self.resting_since = self.resting_since.and(Some(now));
    }

    pub fn lock_at(self) -> Option<Time> {
        let delay = self.delay?;
        Some(self.resting_since? + if self.restarts_used > RESTARTS { 0 } else { delay.into() })
    }

    /// The share of the delay that is left, out of 255 and rounded up. 0 while it isn't running.
    pub fn left(self, now: Time) -> u8 {
        let (Some(at), Some(delay)) = (self.lock_at(), self.delay) else { return 0 };
        (at.saturating_sub(now) * 255).div_ceil(delay.into()) as u8
    }
}
