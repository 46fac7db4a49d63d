//! A game that was played under another program's rules. Its keys do nothing, and it is told what happened.

use super::Modern;
use crate::analysis::finesse;
use crate::game::{Action, Event, Fact, Holes, Table, Time};
use crate::options::Hold;
use crate::rules::scoring::Spin;
use crate::rules::{Deal, Kind, Piece, srs};

impl Modern {
    pub(super) fn hear(&mut self, table: &mut Table, fact: &Fact) {
        match *fact {
            Fact::Begin { .. } => table.is_told = true,
            Fact::Place { x, y, orientation } => {
                let Some(from) = table.piece else { return };
                let to = Piece { x, y, orientation, shape: srs::shape(from.kind, orientation), ..from };
                if table.field.fits(to) {
                    table.piece = Some(to);
                    if (from.x, from.orientation) != (x, orientation) {
                        table.events.push(if from.orientation == orientation {
                            Event::Move
                        } else {
                            Event::Turn
                        });
                    }
                }
            }
            Fact::Hold => {
                let held = std::mem::replace(&mut self.hold, Hold::Piece(self.spawned));
                self.hold_used = true;
                table.events.push(Event::Hold);
                self.show_next(table, if let Hold::Piece(kind) = held { Some(kind) } else { None });
            }
            Fact::Lock { spin, attack, points, keys } => {
                let Some(from) = table.piece else { return };
                let rows = table.field.drop_distance(from);
                let piece = from.moved(0, -rows);
                if self.held.contains(Action::HardDrop) {
                    table.events.push(Event::HardDrop { piece, rows: rows as u8 });
                }
                let shorter = finesse::shorter(&table.field, piece, keys, self.kicks);
                let lock = table.lock(piece, spin, 0, Some((attack, points)));
                if let Some(best) = shorter.filter(|_| spin == Spin::None) {
                    table.faults += 1;
                    table.events.push(Event::Fault { used: keys, best });
                }
                table.move_on(lock);
                self.hold_used = false;
                self.show_next(table, None);
            }
            Fact::Rise(hole) => {
                table.incoming.take_ready(Time::MAX);
                table.events.push(Event::Garbage);
                let _ = table.field.raise(Holes(1 << hole).row());
            }
            Fact::Cancel => drop(table.incoming.take_ready(Time::MAX)),
            Fact::Points(points) => table.add_points(points.into()),
            Fact::Queue(ref pieces) => self.queue.restart(pieces, Deal::Bag),
            Fact::End(end) => table.finish(end),
            Fact::HandOver => {
                table.is_told = false;
                self.spawn(table, self.spawned);
            }
        }
    }

    /// Whether it has room is for the teller to say.
    fn show_next(&mut self, table: &mut Table, kind: Option<Kind>) {
        self.spawned = kind.unwrap_or_else(|| self.queue.take());
        table.piece = Some(srs::spawn(self.spawned));
    }
}
