use crate::game::Time;
use crate::options::Handling;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Held {
    dx: i8,
    repeat_at: Time,
}

/// When a held direction repeats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct AutoShift {
    active: Option<Held>,
    /// The older of two held directions.
    overridden: Option<Held>,
    paused_until: Time,
}

impl AutoShift {
    pub fn hold(&mut self, dx: i8, first_repeat_at: Time) {
        self.overridden = self.active.replace(Held { dx, repeat_at: first_repeat_at });
    }

    pub fn release(&mut self, dx: i8, handling: &Handling, now: Time) {
        let older = self.overridden.take();
        if self.active.is_some_and(|held| held.dx == dx) {
            self.active = older.map(|Held { dx, repeat_at }| Held {
                dx,
                repeat_at: if handling.keep_charge {
                    repeat_at.max(now)
                } else {
                    now + Time::from(handling.das)
                },
            });
        }
    }

    pub fn release_all(&mut self) {
        (self.active, self.overridden) = (None, None);
    }

    /// After a spawn or a turn.
    pub fn cut(&mut self, handling: &Handling, now: Time) {
        self.paused_until = now + Time::from(handling.das_cut);
    }

    /// The direction and time of the next repeat.
    pub fn next_repeat(&self) -> Option<(i8, Time)> {
        self.active.map(|held| (held.dx, held.repeat_at.max(self.paused_until)))
    }

    /// The direction, if a repeat falls at `now`. With no interval it stays due for as long as it is held.
    ///
    /// The game doesn't stop for repeats that are blocked, so this skips any that were missed and keeps
    /// their rhythm. Holding a key against a wall then costs nothing.
    pub fn take_repeat(&mut self, handling: &Handling, now: Time) -> Option<i8> {
        let (dx, due) = self.next_repeat()?;
        let overdue = now.checked_sub(due)?;
        let interval = Time::from(handling.arr);
        let Some(off_beat) = overdue.checked_rem(interval) else { return Some(dx) };
        self.active = Some(Held { dx, repeat_at: now - off_beat + interval });
        (off_beat == 0).then_some(dx)
    }
}
