use super::{End, Holes};
use crate::options::{Edit, Handling};
use crate::rules::Kind;
use crate::rules::scoring::Spin;

/// What a player can press. Replays and the packed buffer use the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Left,
    Right,
    SoftDrop,
    HardDrop,
    Cw,
    Ccw,
    Flip,
    Hold,
}

impl Action {
    pub const ALL: [Action; 8] = {
        use Action::*;
        [Left, Right, SoftDrop, HardDrop, Cw, Ccw, Flip, Hold]
    };

    /// Whether it goes on acting while it is held.
    pub fn repeats(self) -> bool {
        matches!(self, Action::Left | Action::Right | Action::SoftDrop)
    }
}

/// Everything from outside that can change a game, and so everything that a replay records.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    Press(Action),
    Release(Action),
    /// A direction or soft drop that was held through a countdown starts repeating at once.
    Charge(Action),
    /// Unlike releasing keys one by one, this never lets an older direction resume.
    ReleaseAll,
    SetHandling(Handling),
    /// A row rises, before anything else in its millisecond. So if that has begun, it waits for the next.
    Garbage(Holes),
    /// In versus, these lines start to wait.
    Attack(u8),
    /// In versus, the opponent has topped out.
    Win,
    /// This and the next two work only in practice, and there even after the end.
    Undo,
    Redo,
    Edit(Box<Edit>),
    #[doc(hidden)]
    Told(Fact),
}

/// What happened in a game that another program ran.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    /// From here on, only facts change the game. With chain levels, a longer back-to-back chain sends more.
    Begin {
        has_chain_levels: bool,
    },
    /// Where the falling piece's box now is.
    Place {
        x: i8,
        y: i8,
        orientation: u8,
    },
    Hold,
    /// The piece drops and locks. `keys` is what finesse is judged by, or 0.
    Lock {
        spin: Spin,
        attack: u16,
        points: u32,
        keys: u32,
    },
    /// A waiting line rises, with its hole in this column.
    Rise(u8),
    /// A waiting line goes, beyond those that an attack cancels.
    Cancel,
    Points(u32),
    /// The pieces after the falling one.
    Queue(Vec<Kind>),
    End(End),
    /// From here on, it is played by our own rules.
    HandOver,
}

/// The keys that are down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys(u8);

impl Keys {
    pub fn contains(self, action: Action) -> bool {
        self.0 >> action as u8 & 1 == 1
    }

    /// A bit for each action, by its number.
    pub fn bits(self) -> u8 {
        self.0
    }

    pub(crate) fn follow(&mut self, command: &Command) {
        match *command {
            Command::Press(action) | Command::Charge(action) => self.0 |= 1 << action as u8,
            Command::Release(action) => self.0 &= !(1 << action as u8),
            Command::ReleaseAll => self.0 = 0,
            _ => {}
        }
    }
}
