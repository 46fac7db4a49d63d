//! A clock of whole frames, with a wait between pieces. Presses act in their own millisecond.

mod master;
mod retro;

use super::{Action, Command, Event, Keys, Lock, Panel, Play, Table, Time};
use crate::options::Options;
use crate::rules::scoring::Spin;
use crate::rules::srs::{Kicks, Turn};
use crate::rules::{Deal, Kind, Piece, Queue, Rules};

/// What the player holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Hand {
    keys: Keys,
    /// The direction that counts, or 0.
    dx: i8,
}

impl Hand {
    fn is_dropping(self) -> bool {
        self.keys.contains(Action::SoftDrop) && self.dx == 0
    }
}

/// One rule set's frames.
trait Timing {
    fn time_of(&self, frame: u64) -> Time;
    /// A direction has been pressed, perhaps between two pieces.
    fn steer(&mut self, table: &mut Table, hand: Hand);
    fn press_soft_drop(&mut self) {}
    fn spawn(&mut self, table: &mut Table, hand: Hand, kind: Kind);
    /// Runs in every frame, before any spawn. If the piece locks, it gives what soft drop has earned.
    fn step(&mut self, table: &mut Table, hand: Hand, frame: u64) -> Option<u32>;
    /// Gives the frame of the next spawn.
    fn after_lock(&mut self, table: &mut Table, lock: Lock, frame: u64) -> u64;
    fn dress(&self, _: &Table, _: &mut Panel) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Timings {
    Retro(retro::Retro),
    Master(master::Master),
}

impl Timings {
    fn get(&mut self) -> &mut dyn Timing {
        match self {
            Timings::Retro(retro) => retro,
            Timings::Master(master) => master,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Framed {
    timing: Timings,
    queue: Queue,
    hand: Hand,
    /// The last that has run.
    frame: u64,
    spawn_at: u64,
}

/// Returns whether there was room.
fn nudge(table: &mut Table, dx: i8, dy: i8) -> bool {
    let moved = table.piece.map(|piece| piece.moved(dx, dy)).filter(|&piece| table.field.fits(piece));
    table.piece = moved.or(table.piece);
    if moved.is_some() && dx != 0 {
        table.events.push(Event::Move);
    }
    moved.is_some()
}

fn direction(action: Action) -> i8 {
    i8::from(action == Action::Right) - i8::from(action == Action::Left)
}

impl Framed {
    pub fn start(options: &Options, seed: u32, table: &mut Table) -> Framed {
        let mut timing = match table.rules {
            Rules::Master => Timings::Master(Default::default()),
            _ => Timings::Retro(Default::default()),
        };
        let mut queue = Queue::new(table.rules, &options.queue, Deal::Bag, seed);
        timing.get().spawn(table, Hand::default(), queue.take());
        Framed { timing, queue, hand: Hand::default(), frame: 0, spawn_at: 0 }
    }

    fn next_frame_at(&self) -> Time {
        { self.timing }.get().time_of(self.frame + 1)
    }

    fn run_frame(&mut self, table: &mut Table) {
        self.frame += 1;
        let timing = self.timing.get();
        if let (Some(soft), Some(piece)) = (timing.step(table, self.hand, self.frame), table.piece) {
            let lock = table.lock(piece, Spin::None, soft, None);
            table.move_on(lock);
            self.spawn_at = timing.after_lock(table, lock, self.frame);
        } else if self.frame == self.spawn_at {
            table.count_spawn();
            timing.spawn(table, self.hand, self.queue.take());
        }
    }

    fn steer(&mut self, table: &mut Table, dx: i8) {
        self.hand.dx = dx;
        self.timing.get().steer(table, self.hand);
    }

    fn turn(table: &mut Table, turn: Turn) {
        let attempt = |piece: Piece| (table.rules.book().turn)(&table.field, piece, turn, Kicks::Srs);
        if let Some((piece, _)) = table.piece.and_then(attempt) {
            table.piece = Some(piece);
            table.events.push(Event::Turn);
        }
    }
}

impl Play for Framed {
    fn next_due(&self, table: &Table) -> Option<Time> {
        table.end.is_none().then(|| self.next_frame_at())
    }

    fn catch_up(&mut self, table: &mut Table) {
        if self.next_due(table).is_some_and(|due| due <= table.time) {
            self.run_frame(table);
        }
    }

    fn has_use_for(&self, command: &Command) -> bool {
        !matches!(
            command,
            Command::Press(Action::HardDrop | Action::Flip | Action::Hold) | Command::SetHandling(_)
        )
    }

    fn apply(&mut self, table: &mut Table, command: &Command) {
        self.hand.keys.follow(command);
        match *command {
            Command::Press(action) | Command::Charge(action) => match action {
                Action::Left | Action::Right => self.steer(table, direction(action)),
                Action::Cw => Framed::turn(table, Turn::Clockwise),
                Action::Ccw => Framed::turn(table, Turn::Anticlockwise),
                _ => self.timing.get().press_soft_drop(),
            },
            Command::Release(action @ (Action::Left | Action::Right))
                if direction(action) == self.hand.dx =>
            {
                self.hand.dx = 0;
                if let Some(older) =
                    [Action::Left, Action::Right].into_iter().find(|&key| self.hand.keys.contains(key))
                {
                    self.steer(table, direction(older));
                }
            }
            Command::ReleaseAll => self.hand.dx = 0,
            _ => {}
        }
    }

    fn panel(&self, table: &Table) -> Panel {
        let mut panel = Panel::default();
        panel.next[0] = self.queue.upcoming().first().map(|&kind| (table.rules.book().spawn)(kind));
        { self.timing }.get().dress(table, &mut panel);
        panel
    }
}
