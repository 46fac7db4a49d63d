//! How one piece gives way to the next: hard drop, lock, hold and spawn.

use super::Modern;
use super::effort::Effort;
use super::gravity::Gravity;
use crate::game::{End, Event, Lock, Table};
use crate::options::{GarbageRule, Hold};
use crate::rules::scoring::{HARD_DROP_ROW, Spin};
use crate::rules::{Kind, WELL_HEIGHT, srs};

const LINES_A_LEVEL: u32 = 10;

impl Modern {
    pub(super) fn hard_drop(&mut self, table: &mut Table) {
        let Some(piece) = table.piece.filter(|_| table.time >= self.hard_drop_from) else { return };
        let rows = table.field.drop_distance(piece);
        if rows > 0 {
            self.last_turn = None;
        }
        let piece = piece.moved(0, -rows);
        table.piece = Some(piece);
        table.add_points(rows as u64 * HARD_DROP_ROW);
        table.events.push(Event::HardDrop { piece, rows: rows as u8 });
        self.lock(table);
    }

    pub(super) fn lock(&mut self, table: &mut Table) {
        let Some(piece) = table.piece else { return };
        let spin = self.last_turn.map_or(Spin::None, |kick| srs::spin(&table.field, piece, kick));
        let fault = self.fault(table, piece).filter(|_| spin == Spin::None);
        table.place(piece);
        let rows = table.field.clear_full_rows();
        let award = self.chain.award(rows.count_ones(), spin, table.field.stack_height() == 0, table.level);
        let lock = Lock { piece, rows, award };
        table.credit(lock);
        table.events.push(Event::Lock(lock));
        if let Some(fault) = fault {
            table.faults += 1;
            table.events.push(fault);
        }
        if table.mode.rules().has_levels || table.mode.rules().garbage == GarbageRule::Timed {
            table.reach_level(self.start_level + table.lines / LINES_A_LEVEL);
        }
        self.hold_used = false;
        if self.meets_goal(table, award) {
            table.finish(End::Goal);
        } else if piece.bottom() >= WELL_HEIGHT as i8 {
            table.finish(End::LockOut);
        } else if table.lines_left() == Some(0) {
            table.finish(End::Goal);
        } else if table.refill() && (rows != 0 || table.raise_incoming()) {
            self.spawn_next(table);
        }
    }

    pub(super) fn swap_hold(&mut self, table: &mut Table) {
        let Some(piece) = table.piece.filter(|_| !self.hold_used) else { return };
        let incoming = match self.hold {
            Hold::Off => None,
            Hold::Empty => self.queue.try_take(),
            Hold::Piece(kind) => Some(kind),
        };
        let Some(incoming) = incoming else { return };
        self.hold = Hold::Piece(piece.kind);
        self.hold_used = true;
        table.events.push(Event::Hold);
        self.spawn(table, incoming);
    }

    pub(super) fn spawn_next(&mut self, table: &mut Table) {
        match (self.queue.try_take(), self.hold) {
            (Some(kind), _) => self.spawn(table, kind),
            (None, Hold::Piece(kind)) => {
                self.hold = Hold::Empty;
                self.spawn(table, kind);
            }
            (None, _) => table.finish(End::OutOfPieces),
        }
    }

    pub(super) fn spawn(&mut self, table: &mut Table, kind: Kind) {
        self.spawned = kind;
        let Some(piece) = srs::enter(&table.field, kind) else { return table.finish(End::BlockOut) };
        self.effort = Effort::default();
        self.last_turn = None;
        self.gravity = Gravity::starting(table.time);
        self.lock_delay = self.lock_delay.for_next_piece();
        self.auto_shift.cut(&self.handling, table.time);
        self.arrive(table, piece);
    }
}
