//! Counting the keys spent on one piece, and judging them when it locks.

use super::Modern;
use crate::analysis::finesse;
use crate::game::{Event, Table};
use crate::rules::Piece;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Effort {
    keys: u32,
    /// Whether left, and right, have been counted for this piece.
    counted: [bool; 2],
    /// A key came after the piece had landed, as in a tuck, a spin or play at high gravity.
    after_landing: bool,
}

impl Effort {
    pub fn count(&mut self, has_landed: bool) {
        self.keys = self.keys.saturating_add(1);
        self.after_landing |= has_landed;
    }

    /// A repeat costs a key only if its press was spent on an earlier piece.
    pub fn count_shift(&mut self, dx: i8, is_press: bool, has_landed: bool) {
        let counted = std::mem::replace(&mut self.counted[usize::from(dx > 0)], true);
        if is_press || !counted {
            self.count(has_landed);
        }
    }
}

impl Modern {
    /// The fault, if any, in bringing the piece to `placed`, which is not yet part of the field.
    pub(super) fn fault(&self, table: &Table, placed: Piece) -> Option<Event> {
        let Effort { keys: used @ 1.., after_landing: false, .. } = self.effort else { return None };
        finesse::shorter(&table.field, placed, used, self.kicks).map(|best| Event::Fault { used, best })
    }
}
