//! The rules that have time in them. A game jumps from one due moment to the next, so neither its
//! outcome nor its cost depends on how often it is ticked.

mod classic;
mod command;
mod event;
mod frames;
mod garbage;
mod history;
mod incoming;
mod modern;
mod table;
mod tally;

#[doc(hidden)]
pub use command::Fact;
pub use command::{Action, Command, Keys};
pub use event::{Event, Lock, MAX_EVENTS};
#[doc(hidden)]
pub use garbage::Holes;
#[doc(hidden)]
pub use history::MAX_UNDO;
#[doc(hidden)]
pub use incoming::{GARBAGE_DELAY, Incoming, MAX_RISE, MAX_WAITING};
pub use table::{End, Table};
#[doc(hidden)]
pub use tally::Tally;

use crate::options::{GarbageRule, Handling, Mode, Options};
use crate::rules::{MAX_PREVIEWS, Piece};
use classic::Classic;
use history::History;
use modern::Modern;

/// Milliseconds since the first piece appeared.
pub type Time = u64;
/// The clock goes no further: this is the largest whole number that JavaScript holds exactly.
pub const MAX_TIME: Time = (1 << 53) - 1;

/// What a rule set shows on and beside the field.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Panel {
    pub ghost: Option<Piece>,
    /// The falling piece's centre of rotation, in half cells.
    pub centre: (i8, i8),
    pub next: [Option<Piece>; MAX_PREVIEWS],
    pub hold: Option<Piece>,
    pub hold_enabled: bool,
    pub hold_used: bool,
    /// From 255 down to 1 while the lock delay runs, else 0.
    pub lock_left: u8,
    pub combo: u32,
    pub back_to_back: bool,
}

/// One kind of clock, and what a player's commands do under it.
trait Play {
    /// When something will next happen by itself.
    fn next_due(&self, table: &Table) -> Option<Time>;
    /// Does all that is due at the table's time. Doing so twice changes nothing.
    fn catch_up(&mut self, table: &mut Table);
    fn has_use_for(&self, command: &Command) -> bool;
    fn apply(&mut self, table: &mut Table, command: &Command);
    fn panel(&self, table: &Table) -> Panel;
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Driver {
    Modern(Modern),
    Classic(Classic),
    Framed(frames::Framed),
}

impl Driver {
    fn get(&self) -> &dyn Play {
        match self {
            Driver::Modern(modern) => modern,
            Driver::Classic(classic) => classic,
            Driver::Framed(framed) => framed,
        }
    }

    fn get_mut(&mut self) -> &mut dyn Play {
        match self {
            Driver::Modern(modern) => modern,
            Driver::Classic(classic) => classic,
            Driver::Framed(framed) => framed,
        }
    }
}

/// A whole game's state. A clone is a snapshot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    table: Table,
    keys: Keys,
    driver: Driver,
    /// Only in a mode with undo.
    history: Option<History>,
}

impl Game {
    /// `fresh_seed` is used unless the options chose a seed.
    pub fn new(options: &Options, fresh_seed: u32) -> Game {
        let seed = options.fixed_seed().unwrap_or(fresh_seed);
        let mut table = Table::new(options, seed);
        let driver = match options.mode {
            Mode::Classic => Driver::Classic(Classic::start(options, seed, &mut table)),
            _ if table.rules.book().is_framed && !options.mode.rules().has_undo => {
                Driver::Framed(frames::Framed::start(options, seed, &mut table))
            }
            _ => Driver::Modern(Modern::start(options, seed, &mut table)),
        };
        let history = options.mode.rules().has_undo.then(History::default);
        let mut game = Game { table, keys: Keys::default(), driver, history };
        game.remember();
        game
    }

    fn remember(&mut self) {
        if let (Some(history), Driver::Modern(rules)) = (&mut self.history, &self.driver) {
            history.remember(&mut self.table, rules);
        }
    }

    pub fn can_undo(&self) -> bool {
        matches!((&self.history, &self.driver), (Some(history), Driver::Modern(rules)) if history.can_undo(rules))
    }

    pub fn can_redo(&self) -> bool {
        self.history.as_ref().is_some_and(History::can_redo)
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn panel(&self) -> Panel {
        self.driver.get().panel(&self.table)
    }

    /// Which preview begins a bag, if any does.
    pub fn bag_start(&self) -> Option<usize> {
        if let Driver::Modern(modern) = &self.driver { modern.queue.bag_start() } else { None }
    }

    pub fn keys(&self) -> Keys {
        self.keys
    }

    /// None in Classic and on a frame clock, which have no settings.
    pub fn handling(&self) -> Option<Handling> {
        match &self.driver {
            Driver::Modern(modern) => Some(modern.handling),
            _ => None,
        }
    }

    pub fn take_event(&mut self) -> Option<Event> {
        self.table.events.take()
    }

    /// When something will next happen by itself, unless the game has ended.
    pub fn next_due(&self) -> Option<Time> {
        self.driver.get().next_due(&self.table)
    }

    /// Advances to `time`, or to the end of the game if that comes first.
    pub fn tick(&mut self, time: Time) {
        match self.table.time_limit {
            Some(limit) if limit <= time => {
                if self.begin(limit) {
                    self.table.finish(End::Goal);
                }
            }
            _ => self.run_to(time.min(MAX_TIME)),
        }
    }

    /// Advances to the later millisecond `time`, but does nothing that is due in it. Returns false if the
    /// game ends first.
    fn begin(&mut self, time: Time) -> bool {
        self.run_to(time - 1);
        if self.table.end.is_none() {
            self.table.time = time;
        }
        self.table.end.is_none()
    }

    fn run_to(&mut self, time: Time) {
        while self.table.end.is_none() && self.table.time < time {
            self.table.time = self.next_due().map_or(time, |due| due.min(time));
            self.catch_up();
        }
    }

    fn catch_up(&mut self) {
        let pieces = self.table.pieces;
        self.driver.get_mut().catch_up(&mut self.table);
        if pieces != self.table.pieces {
            self.remember();
        }
    }

    /// Advances to `time` and applies the command. Returns false if the command was ignored.
    pub fn apply(&mut self, command: Command, time: Time) -> bool {
        if matches!(command, Command::Garbage(_)) && self.accepts(&command) {
            self.begin(time.max(self.table.time + 1).min(MAX_TIME));
        } else {
            self.tick(time);
        }
        if !self.accepts(&command) {
            return false;
        }
        if self.table.end.is_some() {
            // The clock stood still at the end, and releases since then were ignored.
            self.table.time = self.table.time.max(time.min(MAX_TIME));
            self.act(&Command::ReleaseAll);
        }
        self.act(&command);
        self.catch_up();
        true
    }

    fn accepts(&self, command: &Command) -> bool {
        let changes_keys = match *command {
            Command::Press(action) => !(action.repeats() && self.keys.contains(action)),
            Command::Charge(action) => action.repeats() && !self.keys.contains(action),
            Command::Release(action) => self.keys.contains(action),
            Command::ReleaseAll => self.keys != Keys::default(),
            Command::SetHandling(_) => true,
            Command::Garbage(_) => self.table.rise_at().is_some(),
            Command::Attack(0) => false,
            Command::Attack(_) if self.history.is_some() => true,
            Command::Attack(_) | Command::Win => self.table.mode.rules().garbage == GarbageRule::Sent,
            Command::Told(Fact::Begin { .. }) => {
                self.table.time == 0 && self.history.is_none() && self.handling().is_some()
            }
            Command::Told(_) => self.table.is_told,
            Command::Undo => return self.can_undo(),
            Command::Redo => return self.can_redo(),
            Command::Edit(_) => return self.history.is_some(),
        };
        self.table.end.is_none() && changes_keys && self.driver.get().has_use_for(command)
    }

    fn act(&mut self, command: &Command) {
        let before = (self.table.pieces, self.table.end);
        self.keys.follow(command);
        self.table.keys = self.table.keys.saturating_add(matches!(command, Command::Press(_)).into());
        self.driver.get_mut().apply(&mut self.table, command);
        let (Some(history), Driver::Modern(rules)) = (&mut self.history, &mut self.driver) else { return };
        match command {
            Command::Undo => history.travel(-1, &mut self.table, rules),
            Command::Redo => history.travel(1, &mut self.table, rules),
            Command::Edit(_) => self.remember(),
            _ if before != (self.table.pieces, self.table.end) => self.remember(),
            _ => {}
        }
    }

    /// Options for a practice game that starts from this position. None in Classic and on a frame clock.
    pub fn position(&self) -> Option<Options> {
        let Driver::Modern(rules) = &self.driver else { return None };
        Some(rules.position(&self.table))
    }
}

#[cfg(test)]
mod tests;
