use std::collections::VecDeque;

use crate::analysis::finesse::Path;
use crate::rules::Piece;
use crate::rules::scoring::Award;

/// The most events that wait to be read. Older ones are dropped.
pub const MAX_EVENTS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    /// Where the piece was before any rows cleared.
    pub piece: Piece,
    /// Bit `y` for each row cleared.
    pub rows: u64,
    pub award: Award,
}

/// Something to show or sound. Events never affect the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    Move,
    Turn,
    /// Also Classic's swap.
    Hold,
    SoftDrop,
    HardDrop {
        piece: Piece,
        rows: u8,
    },
    Lock(Lock),
    /// Classic's rows go some time after the lock.
    Clear(Lock),
    /// Follows the lock of a piece that took more keys than it needed.
    Fault {
        used: u32,
        best: Path,
    },
    /// A row rose.
    Garbage,
    LevelUp,
    End,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Events(VecDeque<Event>);

impl Events {
    pub fn push(&mut self, event: Event) {
        if self.0.len() == MAX_EVENTS {
            self.0.pop_front();
        }
        self.0.push_back(event);
    }

    pub fn take(&mut self) -> Option<Event> {
        self.0.pop_front()
    }
}
