//! Undo and redo: the position at each spawn, lately.

use super::modern::Modern;
use super::{Event, Table};

/// How many moves can be taken back.
pub const MAX_UNDO: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct History {
    positions: Vec<(Table, Modern)>,
    /// The position that the falling piece started from. Those after it can be redone.
    now: usize,
}

impl History {
    pub fn can_undo(&self, rules: &Modern) -> bool {
        // With no move before it, the first piece's hold can still be taken back.
        self.now > 0 || rules.hold_used
    }

    pub fn can_redo(&self) -> bool {
        self.now + 1 < self.positions.len()
    }

    pub fn remember(&mut self, table: &mut Table, rules: &Modern) {
        self.positions.truncate(self.now + 1);
        if self.positions.len() > MAX_UNDO {
            self.positions.remove(0);
        }
        self.now = self.positions.len();
        let events = std::mem::take(&mut table.events);
        self.positions.push((table.clone(), rules.clone()));
        table.events = events;
    }

    /// Goes `steps` positions on or back. The clock, the waiting events and the counts of keys and faults carry on.
    pub fn travel(&mut self, steps: isize, table: &mut Table, rules: &mut Modern) {
        self.now = self.now.saturating_add_signed(steps);
        let Some((then, rules_then)) = self.positions.get(self.now) else { return };
        let left = std::mem::replace(table, then.clone());
        (table.time, table.events) = (left.time, left.events);
        (table.keys, table.faults) = (left.keys, left.faults);
        rules.return_to(rules_then, table.time);
        if table.end.is_some() {
            table.events.push(Event::End);
        }
    }
}
