//! Classic in time: steps, the pause after a lock, and keyboard-style repeat.

use super::{Action, Command, End, Event, Lock, Panel, Play, Table, Time};
use crate::options::Options;
use crate::rules::scoring::{Award, look_up};
use crate::rules::sets::Attacks;
use crate::rules::{Deal, Piece, Queue, classic};

const CLEAR_DELAY: Time = 100;
const REPEAT_DELAY: Time = 250;
const REPEAT_INTERVAL: Time = 33;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Classic {
    queue: Queue,
    next: Piece,
    /// When the piece steps down or, between pieces, when the next one comes.
    step_at: Time,
    /// Presses made between pieces.
    waiting: Vec<Action>,
    /// The repeating keys that are down, oldest first.
    held: Vec<Action>,
    repeat_at: Time,
}

impl Classic {
    pub fn start(options: &Options, seed: u32, table: &mut Table) -> Classic {
        let mut queue = Queue::new(crate::rules::Rules::Modern, &options.queue, Deal::Uniform, seed);
        let next = classic::first_state(queue.take());
        let mut rules = Classic { queue, next, step_at: 0, waiting: vec![], held: vec![], repeat_at: 0 };
        rules.spawn(table);
        rules
    }

    fn spawn(&mut self, table: &mut Table) {
        table.piece = classic::spawn(&table.field, self.next);
        if table.piece.is_none() {
            return table.finish(End::BlockOut);
        }
        self.next = classic::first_state(self.queue.take());
        self.schedule_step(table);
        for action in std::mem::take(&mut self.waiting) {
            self.act(table, action);
        }
    }

    fn schedule_step(&mut self, table: &Table) {
        let (_, interval) = classic::speed(table.score);
        self.step_at = table.time + interval;
    }

    fn step(&mut self, table: &mut Table, piece: Piece) {
        let lower = piece.moved(0, -1);
        if table.field.fits(lower) {
            table.piece = Some(lower);
            return self.schedule_step(table);
        }
        let lock = Lock { piece, rows: 0, award: Award::default() };
        table.place(piece);
        table.credit(lock, Attacks::default());
        table.events.push(Event::Lock(lock));
        self.step_at = table.time + CLEAR_DELAY;
    }

    fn clear(table: &mut Table) {
        let rows = table.field.clear_full_rows();
        let lines = rows.count_ones();
        let Some(Lock { piece, .. }) = table.last_lock.filter(|_| lines > 0) else { return };
        let points = look_up(&classic::POINTS, lines).into();
        let lock = Lock { piece, rows, award: Award { lines, points, ..Award::default() } };
        table.credit(lock, Attacks::default());
        table.events.push(Event::Clear(lock));
        let (tier, _) = classic::speed(table.score);
        table.reach_level(tier);
    }

    fn act(&mut self, table: &mut Table, action: Action) {
        let Some(piece) = table.piece else { return };
        let (changed, event) = match action {
            Action::Left => (piece.moved(-1, 0), Event::Move),
            Action::Right => (piece.moved(1, 0), Event::Move),
            Action::SoftDrop => (piece.moved(0, -1), Event::SoftDrop),
            Action::Cw | Action::Ccw => (classic::turned(piece), Event::Turn),
            Action::Hold => {
                let Some(incoming) = classic::swapped(&table.field, piece, self.next) else { return };
                self.next = piece;
                (incoming, Event::Hold)
            }
            Action::HardDrop | Action::Flip => return,
        };
        if classic::fits(&table.field, changed) {
            table.piece = Some(changed);
            table.events.push(event);
        }
    }
}

impl Play for Classic {
    fn next_due(&self, _: &Table) -> Option<Time> {
        Some(if self.held.is_empty() { self.step_at } else { self.step_at.min(self.repeat_at) })
    }

    fn catch_up(&mut self, table: &mut Table) {
        if self.step_at <= table.time {
            if let Some(piece) = table.piece {
                self.step(table, piece);
            } else {
                Classic::clear(table);
                self.spawn(table);
            }
        }
        if let Some(&action) = self.held.last()
            && self.repeat_at <= table.time
        {
            self.repeat_at = table.time + REPEAT_INTERVAL;
            self.act(table, action);
        }
    }

    fn has_use_for(&self, command: &Command) -> bool {
        !matches!(command, Command::Press(Action::HardDrop | Action::Flip) | Command::SetHandling(_))
    }

    fn apply(&mut self, table: &mut Table, command: &Command) {
        match *command {
            Command::Press(action) => {
                if action.repeats() {
                    self.held.push(action);
                    self.repeat_at = table.time + REPEAT_DELAY;
                }
                if table.piece.is_some() { self.act(table, action) } else { self.waiting.push(action) }
            }
            Command::Charge(action) => {
                self.held.push(action);
                self.repeat_at = table.time;
            }
            Command::Release(action) => {
                if self.held.last() == Some(&action) {
                    self.repeat_at = table.time + REPEAT_DELAY;
                }
                self.held.retain(|&held| held != action);
            }
            Command::ReleaseAll => self.held.clear(),
            _ => {}
        }
    }

    fn panel(&self, table: &Table) -> Panel {
        Panel {
            centre: table.piece.map_or((0, 0), |piece| (2 * piece.x + 4, 2 * piece.y - 2)),
            next: [Some(self.next), None, None, None, None],
            ..Panel::default()
        }
    }
}
