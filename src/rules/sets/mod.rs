//! What tells one rule set from another, time apart. Each is a [`Rulebook`] in a file of its own.

pub(crate) mod all_spin;
pub(crate) mod master;
mod modern;
pub(crate) mod retro;
mod states;

use super::scoring::{Award, Chain, Spin};
use super::srs::{Kick, Kicks, Turn};
use super::{Field, Kind, Piece, Random};

/// The option `rules`. Replays and records store the number, so a new one goes at the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rules {
    #[default]
    Modern,
    AllSpin,
    Retro,
    Master,
}

impl Rules {
    pub const ALL: &[Rules] = &[Rules::Modern, Rules::AllSpin, Rules::Retro, Rules::Master];

    pub fn name(self) -> &'static str {
        ["modern", "all-spin", "retro", "master"][self as usize]
    }

    #[inline(always)]
    pub(crate) fn book(self) -> &'static Rulebook {
        match self {
            Rules::Modern => &modern::BOOK,
            Rules::AllSpin => &all_spin::BOOK,
            Rules::Retro => &retro::BOOK,
            Rules::Master => &master::BOOK,
        }
    }
}

/// A lock, as scoring sees it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clear {
    pub lines: u32,
    pub spin: Spin,
    pub is_perfect: bool,
    pub had_garbage: bool,
    pub level: u32,
    pub level_after: u32,
    /// What soft drop has earned towards it, where that is paid at the lock.
    pub soft: u32,
}

/// The lines of each of a lock's attacks: three of a surge, the clear's own, and a perfect clear's. Most are 0.
pub(crate) type Attacks = [u16; 5];

/// The last four pieces dealt, the latest first.
pub(crate) type Recent = [Option<Kind>; 4];
type Turned = Option<(Piece, Kick)>;

pub(crate) struct Rulebook {
    /// It has a frame clock and shapes of its own, one preview and no hold, and only Marathon and practice.
    pub is_framed: bool,
    /// In place of the option.
    pub kicks: Option<Kicks>,
    pub spawn: fn(Kind) -> Piece,
    /// Where a new piece starts to fall from. None ends the game.
    pub enter: fn(&Field, Kind) -> Option<Piece>,
    pub turn: fn(&Field, Piece, Turn, Kicks) -> Turned,
    /// Judges a piece whose last successful action was a turn.
    pub spin: fn(&Field, Piece, Kick) -> Spin,
    /// In place of the bag.
    pub pick: Option<fn(&Recent, &mut Random) -> Kind>,
    /// Cells that lock above the rim are lost, and locking over a block ends the game.
    pub has_soft_top: bool,
    pub award: fn(&mut Chain, Clear) -> (Award, Attacks),
    /// What breaking a chain of this length would release.
    pub surge: fn(u16) -> u16,
    /// The least and the most that a game can start at.
    pub start_levels: (u32, u32),
    /// From the start level, the level, the lines in all, and those of them just cleared.
    pub level_after: fn(u32, u32, u32, u32) -> u32,
    pub level_on_spawn: fn(u32) -> u32,
    /// How many levels make one step up, as a player feels it.
    pub section: u32,
    /// Reaching it ends the game.
    pub last_level: Option<u32>,
    /// From the score, counted from 0.
    pub grade: Option<fn(u64) -> u32>,
}

/// The value of the last entry that `from` has reached.
pub(crate) fn stepped(table: &[(u16, u16)], from: u32) -> u32 {
    table.iter().rfind(|&&(least, _)| u32::from(least) <= from).map_or(0, |&(_, value)| value.into())
}
