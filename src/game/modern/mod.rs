//! Modern time: what each command does, and what comes due by itself. Practice has it under any rules.

mod auto_shift;
mod effort;
mod gravity;
mod lock_delay;
mod motion;
mod puzzle;
mod told;
mod turnover;

use super::{Action, Command, End, Keys, Panel, Play, Table, Time};
use crate::options::{Handling, Hold, Options};
use crate::rules::srs::{self, Kick, Kicks, Turn};
use crate::rules::{HEIGHT, Kind, Queue};
use auto_shift::AutoShift;
use effort::Effort;
use gravity::Gravity;
use lock_delay::LockDelay;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Modern {
    pub handling: Handling,
    kicks: Kicks,
    previews: u8,
    /// As [`Options::gravity`].
    practice_gravity: u8,
    pub queue: Queue,
    hold: Hold,
    pub hold_used: bool,
    /// The last piece to spawn, even if it had no room.
    spawned: Kind,
    /// The outline that meets the goal `match`.
    target: [u16; HEIGHT],
    /// Set while the piece's last successful action is a turn.
    last_turn: Option<Kick>,
    effort: Effort,
    gravity: Gravity,
    lock_delay: LockDelay,
    auto_shift: AutoShift,
    soft_dropping: bool,
    held: Keys,
    /// A hard drop before this time was meant for a piece that has just locked by itself.
    hard_drop_from: Time,
}

impl Modern {
    pub fn start(options: &Options, seed: u32, table: &mut Table) -> Modern {
        let mut target = options.target.clone().unwrap_or_default();
        target.clear_full_rows();
        let mut rules = Modern {
            handling: options.handling,
            kicks: options.kicks(),
            previews: options.previews(),
            practice_gravity: options.gravity() as u8,
            queue: Queue::new(table.rules, &options.queue, puzzle::deal(table, options.queue.len()), seed),
            hold: options.hold(),
            hold_used: false,
            spawned: Kind::I,
            target: target.outline(),
            last_turn: None,
            effort: Effort::default(),
            gravity: Gravity::default(),
            lock_delay: LockDelay::new(options.lock_delay()),
            auto_shift: AutoShift::default(),
            soft_dropping: false,
            held: Keys::default(),
            hard_drop_from: 0,
        };
        if table.refill() {
            // Dig's first rows are there from the start, rather than rising.
            table.events = Default::default();
            rules.spawn_next(table);
        }
        rules
    }

    fn press(&mut self, table: &mut Table, action: Action) {
        match action {
            Action::Left | Action::Right => {
                self.auto_shift.hold(direction(action), table.time + Time::from(self.handling.das));
                self.effort.count_shift(direction(action), true, self.lock_delay.has_landed());
                self.shift(table, direction(action), false);
            }
            Action::SoftDrop => {
                self.set_soft_drop(true, table.time);
                self.fall(table, 1);
            }
            Action::HardDrop => self.hard_drop(table),
            Action::Cw => self.turn(table, Turn::Clockwise),
            Action::Ccw => self.turn(table, Turn::Anticlockwise),
            Action::Flip => self.turn(table, Turn::Flip),
            Action::Hold => self.swap_hold(table),
        }
    }

    fn set_soft_drop(&mut self, held: bool, now: Time) {
        if held != self.soft_dropping {
            self.soft_dropping = held;
            self.gravity = Gravity::starting(now);
        }
    }
}

fn direction(action: Action) -> i8 {
    if action == Action::Left { -1 } else { 1 }
}

impl Play for Modern {
    fn next_due(&self, table: &Table) -> Option<Time> {
        let piece = table.piece.filter(|_| !table.is_told)?;
        // A piece either falls or waits to lock, never both.
        let downward = self.speed(table).map(|speed| self.gravity.next_row_at(speed));
        let downward = downward.or(self.lock_delay.lock_at());
        match self.auto_shift.next_repeat() {
            Some((dx, at)) if table.field.fits(piece.moved(dx, 0)) => Some(downward.unwrap_or(at).min(at)),
            _ => downward,
        }
    }

    fn catch_up(&mut self, table: &mut Table) {
        // Goes round again after a lock, since an instant drop or slide acts on the new piece at once.
        while table.piece.is_some() && !table.is_told {
            self.drop_if_instant(table);
            if let Some(speed) = self.speed(table) {
                let rows = self.gravity.take_rows(speed, table.time);
                self.fall(table, rows);
            }
            if let Some(dx) = self.auto_shift.take_repeat(&self.handling, table.time) {
                self.shift(table, dx, self.handling.arr == 0);
            }
            if self.lock_delay.lock_at().is_none_or(|at| at > table.time) {
                break;
            }
            self.hard_drop_from = table.time + Time::from(self.handling.safe_lock);
            self.lock(table);
        }
    }

    fn has_use_for(&self, command: &Command) -> bool {
        !matches!(command, Command::SetHandling(handling) if *handling == self.handling)
    }

    fn apply(&mut self, table: &mut Table, command: &Command) {
        let now = table.time;
        self.held.follow(command);
        match *command {
            Command::Told(ref fact) => self.hear(table, fact),
            Command::Press(_) if table.is_told => {}
            Command::Press(action) => self.press(table, action),
            Command::Charge(Action::SoftDrop) => self.set_soft_drop(true, now),
            Command::Charge(action) => self.auto_shift.hold(direction(action), now),
            Command::Release(Action::SoftDrop) => self.set_soft_drop(false, now),
            Command::Release(action @ (Action::Left | Action::Right)) => {
                self.auto_shift.release(direction(action), &self.handling, now);
            }
            Command::Garbage(holes) => self.rise(table, holes),
            Command::Attack(lines) => table.incoming.receive(lines, now),
            Command::Win => table.finish(End::Goal),
            Command::Edit(ref edit) => self.edit(table, edit),
            Command::Release(_) | Command::Undo | Command::Redo => {}
            Command::ReleaseAll => {
                self.auto_shift.release_all();
                self.set_soft_drop(false, now);
            }
            Command::SetHandling(handling) => {
                if self.soft_dropping && handling.soft_drop != self.handling.soft_drop {
                    self.gravity = Gravity::starting(now);
                }
                self.handling = handling;
            }
        }
    }

    fn panel(&self, table: &Table) -> Panel {
        let mut panel = Panel {
            hold: if let Hold::Piece(kind) = self.hold { Some(srs::spawn(kind)) } else { None },
            hold_enabled: self.hold != Hold::Off,
            hold_used: self.hold_used,
            combo: table.chain.combo(),
            back_to_back: table.chain.is_back_to_back_ready(),
            ..Panel::default()
        };
        for (place, &kind) in panel.next.iter_mut().zip(self.queue.upcoming()).take(self.previews.into()) {
            *place = Some((table.rules.book().spawn)(kind));
        }
        if let Some(piece) = table.piece {
            panel.ghost = Some(piece.moved(0, -table.field.drop_distance(piece)));
            panel.centre = srs::centre(piece);
            panel.lock_left = self.lock_delay.left(table.time);
        }
        panel
    }
}
