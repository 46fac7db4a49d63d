//! What puzzles and practice add: judging a goal, and changing the position.

use super::Modern;
use super::gravity::Gravity;
use crate::game::{End, Table, Time};
use crate::options::{Edit, Goal, MAX_QUEUE, Mode, Options};
use crate::rules::Deal;
use crate::rules::scoring::{Award, Spin};

/// A puzzle that names its pieces gets no others.
pub(super) fn deal(table: &Table, chosen: usize) -> Deal {
    if table.goal.is_some() && chosen > 0 { Deal::Nothing } else { Deal::Bag }
}

impl Modern {
    /// Judges the lock that earned `award`, after its rows have cleared.
    pub(super) fn meets_goal(&self, table: &Table, award: Award) -> bool {
        let spun_lines = if award.spin == Spin::Full { award.lines } else { 0 };
        table.goal.is_some_and(|goal| match goal {
            Goal::Lines(lines) => table.lines >= lines,
            Goal::TSpinSingle => spun_lines == 1,
            Goal::TSpinDouble => spun_lines == 2,
            Goal::TSpinTriple => spun_lines == 3,
            Goal::Tetris => award.lines >= 4,
            Goal::PerfectClear => award.perfect_clear,
            Goal::Match => table.field.outline() == self.target,
        })
    }

    /// Changes the position, and starts the falling piece again from the top.
    pub(super) fn edit(&mut self, table: &mut Table, edit: &Edit) {
        if let Some(board) = &edit.board {
            table.field = board.clone();
        }
        self.hold = edit.hold.unwrap_or(self.hold);
        self.hold_used = false;
        let was_blocked = table.end.take() == Some(End::BlockOut);
        match &edit.queue {
            Some(queue) => self.queue.restart(queue, deal(table, queue.len())),
            None if was_blocked || table.piece.is_some() => return self.spawn(table, self.spawned),
            None => {}
        }
        self.spawn_next(table);
    }

    /// Options for a practice game from here, with the falling piece back at its spawn.
    pub fn position(&self, table: &Table) -> Options {
        let mut options = Options::default();
        (options.mode, options.board, options.hold) = (Mode::Practice, table.field.clone(), self.hold);
        (options.previews, options.kicks, options.handling) = (self.previews, self.kicks, self.handling);
        options.rules = table.rules;
        if table.piece.is_some() || table.end == Some(End::BlockOut) {
            options.queue.push(self.spawned);
        }
        self.queue.foresee(&mut options.queue, MAX_QUEUE);
        options
    }

    /// Takes up an earlier or later position. The player's settings and held keys stay as they are.
    pub fn return_to(&mut self, then: &Modern, now: Time) {
        let Modern { handling, auto_shift, soft_dropping, held, .. } = *self;
        let gravity = Gravity::starting(now);
        *self = Modern { handling, auto_shift, soft_dropping, held, gravity, ..then.clone() };
        self.lock_delay.carry_on_at(now);
    }
}
