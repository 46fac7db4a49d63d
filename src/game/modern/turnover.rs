//! How one piece gives way to the next: hard drop, lock, hold and spawn.

use super::Modern;
use super::effort::Effort;
use super::gravity::Gravity;
use crate::game::{Action, End, Event, Table};
use crate::options::Hold;
use crate::rules::scoring::{HARD_DROP_ROW, Spin};
use crate::rules::srs::Turn;
use crate::rules::{Kind, Piece, WELL_HEIGHT};

impl Modern {
    pub(super) fn hard_drop(&mut self, table: &mut Table) {
        let Some(piece) = table.piece.filter(|_| table.time >= self.hard_drop_from) else { return };
        let rows = table.field.drop_distance(piece);
        if rows > 0 {
            self.last_turn = None;
        }
        let piece = piece.moved(0, -rows);
        table.piece = Some(piece);
        table.add_drop_points(rows as u64 * HARD_DROP_ROW);
        table.events.push(Event::HardDrop { piece, rows: rows as u8 });
        self.lock(table);
    }

    pub(super) fn lock(&mut self, table: &mut Table) {
        let Some(piece) = table.piece else { return };
        let book = table.rules.book();
        let spin = self.last_turn.map_or(Spin::None, |kick| (book.spin)(&table.field, piece, kick));
        let fault = if spin == Spin::None && !book.is_framed { self.fault(table, piece) } else { None };
        let lock = table.lock(piece, spin, 0, None);
        if let Some(fault) = fault {
            table.faults += 1;
            table.events.push(fault);
        }
        self.hold_used = false;
        if !table.move_on(lock) {
            return;
        }
        if self.meets_goal(table, lock.award) {
            table.finish(End::Goal);
        } else if piece.bottom() >= WELL_HEIGHT as i8 {
            table.finish(End::LockOut);
        } else if table.lines_left() == Some(0) {
            table.finish(End::Goal);
        } else if table.refill() && (lock.rows != 0 || table.raise_incoming()) {
            table.count_spawn();
            self.spawn_next(table);
        }
    }

    pub(super) fn swap_hold(&mut self, table: &mut Table) {
        if let Some(incoming) = table.piece.and_then(|piece| self.exchange(table, piece.kind)) {
            self.spawn(table, incoming);
        }
    }

    /// Holds a piece, if that is allowed, and gives the one to play instead.
    fn exchange(&mut self, table: &mut Table, kind: Kind) -> Option<Kind> {
        let incoming = match self.hold {
            Hold::Empty if !self.hold_used => self.queue.try_take()?,
            Hold::Piece(held) if !self.hold_used => held,
            _ => return None,
        };
        (self.hold, self.hold_used) = (Hold::Piece(kind), true);
        table.events.push(Event::Hold);
        Some(incoming)
    }

    /// A new piece as a held key turns it, even out of a spawn that is blocked.
    fn enter_turned(&self, table: &Table, kind: Kind) -> Option<Piece> {
        let book = table.rules.book();
        let turns =
            [(Action::Cw, Turn::Clockwise), (Action::Ccw, Turn::Anticlockwise), (Action::Flip, Turn::Flip)];
        let is_on = self.handling.initial_rotation && !book.is_framed;
        let &(_, turn) = turns.iter().find(|&&(action, _)| is_on && self.held.contains(action))?;
        let (piece, _) = (book.turn)(&table.field, (book.spawn)(kind), turn, self.kicks)?;
        Some(piece.moved(0, -i8::from(table.field.fits(piece.moved(0, -1)))))
    }

    pub(super) fn spawn_next(&mut self, table: &mut Table) {
        match (self.queue.try_take(), self.hold) {
            (Some(mut kind), _) => {
                if self.handling.initial_hold && self.held.contains(Action::Hold) {
                    kind = self.exchange(table, kind).unwrap_or(kind);
                }
                self.spawn(table, kind);
            }
            (None, Hold::Piece(kind)) => {
                self.hold = Hold::Empty;
                self.spawn(table, kind);
            }
            (None, _) => table.finish(End::OutOfPieces),
        }
    }

    pub(super) fn spawn(&mut self, table: &mut Table, kind: Kind) {
        self.spawned = kind;
        let piece = self.enter_turned(table, kind).or_else(|| (table.rules.book().enter)(&table.field, kind));
        let Some(piece) = piece else { return table.finish(End::BlockOut) };
        self.effort = Effort::default();
        self.last_turn = None;
        self.gravity = Gravity::starting(table.time);
        self.lock_delay = self.lock_delay.for_next_piece();
        self.auto_shift.cut(&self.handling, table.time);
        self.arrive(table, piece);
    }
}
