//! How the falling piece moves, turns and falls.

use super::Modern;
use super::gravity::{Gravity, Speed};
use crate::game::{Event, Holes, Table};
use crate::options::SoftDrop;
use crate::rules::Piece;
use crate::rules::scoring::SOFT_DROP_ROW;
use crate::rules::srs::Turn;

impl Modern {
    /// Puts the piece somewhere new, and keeps the gravity and lock timers in step with it.
    pub(super) fn arrive(&mut self, table: &mut Table, piece: Piece) {
        let resting = !table.field.fits(piece.moved(0, -1));
        if self.lock_delay.is_resting() && !resting {
            self.gravity = Gravity::starting(table.time);
        }
        self.lock_delay.follow(piece.bottom(), resting, table.time);
        table.piece = Some(piece);
    }

    /// A piece that rested before the row rose, and still does, keeps its lock delay running.
    pub(super) fn rise(&mut self, table: &mut Table, holes: Holes) {
        table.raise(holes);
        if let Some(piece) = table.piece
            && table.field.fits(piece.moved(0, -1)) == self.lock_delay.is_resting()
        {
            self.arrive(table, piece);
        }
    }

    /// None while the piece isn't falling on a timer.
    pub(super) fn speed(&self, table: &Table) -> Option<Speed> {
        let factor = match self.handling.soft_drop {
            _ if self.lock_delay.is_resting() => return None,
            SoftDrop::Times(factor) if self.soft_dropping => factor,
            _ if table.mode.rules().has_gravity || self.practice_gravity > 0 => 1,
            _ => return None,
        };
        Some(Speed::new(
            if table.mode.rules().has_levels { table.level } else { self.practice_gravity.into() },
            factor,
        ))
    }

    /// Moves down by `rows`, or as far as there is room.
    pub(super) fn fall(&mut self, table: &mut Table, rows: u64) {
        let Some(piece) = table.piece.filter(|_| rows > 0) else { return };
        let rows = rows.min(table.field.drop_distance(piece) as u64);
        if rows == 0 {
            return;
        }
        if self.soft_dropping {
            table.add_drop_points(rows * SOFT_DROP_ROW);
            table.events.push(Event::SoftDrop);
        }
        self.last_turn = None;
        self.arrive(table, piece.moved(0, -(rows as i8)));
    }

    pub(super) fn drop_if_instant(&mut self, table: &mut Table) {
        if self.soft_dropping && self.handling.soft_drop == SoftDrop::Instant {
            self.fall(table, u64::MAX);
        }
    }

    /// Moves one column, or slides as far as it can. Either is one move.
    pub(super) fn shift(&mut self, table: &mut Table, dx: i8, slide: bool) {
        let beside = |table: &Table| table.piece.map(|at| at.moved(dx, 0)).filter(|&to| table.field.fits(to));
        if beside(table).is_none() {
            return;
        }
        self.effort.count_shift(dx, false, self.lock_delay.has_landed());
        self.last_turn = None;
        self.lock_delay.use_restart();
        table.events.push(Event::Move);
        // Only where the slide ends counts as arriving: brushing over a block is not a landing.
        while let Some(piece) = beside(table) {
            table.piece = Some(piece);
            self.drop_if_instant(table);
            if !slide {
                break;
            }
        }
        if let Some(piece) = table.piece {
            self.arrive(table, piece);
        }
    }

    pub(super) fn turn(&mut self, table: &mut Table, turn: Turn) {
        self.effort.count(self.lock_delay.has_landed());
        let turned =
            table.piece.and_then(|piece| (table.rules.book().turn)(&table.field, piece, turn, self.kicks));
        let Some((piece, kick)) = turned else { return };
        self.last_turn = Some(kick);
        self.lock_delay.use_restart();
        self.auto_shift.cut(&self.handling, table.time);
        table.events.push(Event::Turn);
        self.arrive(table, piece);
    }
}
