//! What a game starts from. Values are checked as they are set, so an [`Options`] is always valid.

mod edit;
mod goal;
mod handling;
mod mode;
mod text;
mod value;

pub use edit::Edit;
pub use goal::Goal;
pub use handling::{Handling, SoftDrop};
pub(crate) use mode::GarbageRule;
pub use mode::Mode;
#[doc(hidden)]
pub use mode::ModeRules;
#[cfg(all(target_arch = "wasm32", feature = "fumen"))]
pub(crate) use text::read_rows;
pub use text::{MAX_QUEUE, read_board, read_queue};
pub use value::Value;

use crate::rules::srs::Kicks;
use crate::rules::{Field, Kind, Random, Rules, Stream, WELL_HEIGHT};
use crate::{Code, Error};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    Off,
    Empty,
    Piece(Kind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    Lines(u32),
    Endless,
}

/// A game's mode, rules and starting position. The names and values are those of `core.js`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub(crate) mode: Mode,
    pub(crate) board: Field,
    pub(crate) queue: Vec<Kind>,
    pub(crate) hold: Hold,
    pub(crate) seed: Option<u32>,
    pub(crate) previews: u8,
    pub(crate) kicks: Kicks,
    pub(crate) handling: Handling,
    pub(crate) target: Option<Field>,
    // The mode or the rules have a say in these, so they are read through methods.
    pub(crate) rules: Rules,
    daily: Option<u32>,
    pub(crate) goal: Option<Goal>,
    length: Option<Length>,
    level: Option<u32>,
    lock_delay: Option<u32>,
    gravity: u32,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            mode: Mode::Marathon,
            board: Field::default(),
            queue: Vec::new(),
            hold: Hold::Empty,
            seed: None,
            previews: 5,
            kicks: Kicks::Srs,
            handling: Handling::default(),
            target: None,
            daily: None,
            goal: None,
            length: None,
            level: None,
            rules: Rules::Modern,
            lock_delay: None,
            gravity: 0,
        }
    }
}

impl Options {
    /// Sets an option by its name in the JavaScript interface. An error changes nothing. Set `rules` before
    /// `level`, whose range it decides.
    pub fn set(&mut self, name: &str, value: Value) -> Result<(), Error> {
        let expected = |what| value.not_one_of(name, what);
        match name {
            "mode" => {
                let mode = Mode::ALL.into_iter().find(|mode| value.is_word(mode.rules().name));
                let mode = mode.ok_or_else(|| {
                    expected("marathon, classic, practice, sprint, ultra, dig, survival, versus")
                })?;
                check_ceiling(mode, &self.board)?;
                self.mode = mode;
            }
            "rules" => {
                let rules = Rules::ALL.iter().find(|rules| value.is_word(rules.name()));
                self.rules = *rules.ok_or_else(|| expected("modern, all-spin, retro, master"))?;
            }
            "board" => {
                let board = read_board(value.wanted_text(name)?)?;
                check_ceiling(self.mode, &board)?;
                self.board = board;
            }
            "queue" => self.queue = read_queue(value.wanted_text(name)?)?,
            "hold" => self.hold = read_hold(value).ok_or_else(|| expected("IJLOSTZ, false"))?,
            "seed" => self.seed = Some(value.whole(name, 0, u32::MAX)?),
            "daily" => self.daily = Some(value.whole(name, 0, u32::MAX)?),
            "lines" => {
                self.length = Some(match value {
                    Value::Whole(lines @ 1..) => Length::Lines(lines),
                    Value::Infinity => Length::Endless,
                    _ => return Err(value.neither_whole_nor_endless(name, u32::MAX)),
                });
            }
            "level" if self.rules.book().is_framed => self.level = Some(value.whole(name, 0, 19)?),
            "level" => self.level = Some(value.whole(name, 1, 15)?),
            "gravity" => self.gravity = value.whole(name, 0, 15)?,
            "lockDelay" => match value {
                Value::Whole(delay @ (500 | 1000 | 1500)) => self.lock_delay = Some(delay),
                _ => return Err(expected("500, 1000, 1500")),
            },
            "previews" => self.previews = value.whole(name, 0, 5)? as u8,
            "kicks" if value.is_word("srs") => self.kicks = Kicks::Srs,
            "kicks" if value.is_word("srs+") => self.kicks = Kicks::SrsPlus,
            "kicks" => return Err(expected("srs, srs+")),
            "goal" => self.goal = Some(Goal::read(value).ok_or_else(|| expected(Goal::CHOICES))?),
            "target" => self.target = Some(text::read_rows(name, value.wanted_text(name)?)?),
            _ => return Err(Code::UnknownOption.with(&[name])),
        }
        Ok(())
    }

    /// Checks what depends on two options, once all are set. Unchecked, a missing target is an empty one.
    pub fn check(&self) -> Result<(), Error> {
        if self.goal() == Some(Goal::Match) && self.target.is_none() {
            return Err(Code::NeedsTarget.with(&["goal"]));
        }
        let name = self.rules.name();
        if self.rules() != self.rules {
            return Err(Code::WrongRules.with(&["rules", name, self.mode.rules().name]));
        }
        if self.is_framed() && self.board.stack_height() > WELL_HEIGHT {
            return Err(Code::TooHigh.with(&["board", "20", name]));
        }
        Ok(())
    }

    /// Unchecked, rules that the mode refuses are Modern.
    pub fn rules(&self) -> Rules {
        if self.mode.takes(self.rules) { self.rules } else { Rules::Modern }
    }

    fn is_framed(&self) -> bool {
        self.rules().book().is_framed
    }

    /// None in Classic and on a frame clock, which ignore goals.
    pub fn goal(&self) -> Option<Goal> {
        let has_frames = self.is_framed() && self.mode != Mode::Practice;
        self.goal.filter(|_| self.mode != Mode::Classic && !has_frames)
    }

    pub(crate) fn previews(&self) -> u8 {
        if self.is_framed() { 1 } else { self.previews }
    }

    pub(crate) fn hold(&self) -> Hold {
        if self.is_framed() { Hold::Off } else { self.hold }
    }

    pub(crate) fn kicks(&self) -> Kicks {
        self.rules().book().kicks.unwrap_or(self.kicks)
    }

    pub(crate) fn has_levels(&self) -> bool {
        self.mode.rules().has_levels || self.is_framed()
    }

    pub fn set_handling(&mut self, handling: Handling) {
        self.handling = handling;
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The day of a daily sprint, in whole days since 1970 (UTC). Other modes ignore it.
    pub fn daily(&self) -> Option<u32> {
        self.daily.filter(|_| self.mode == Mode::Sprint)
    }

    /// The day's seed or the chosen one. None leaves it to chance.
    pub fn fixed_seed(&self) -> Option<u32> {
        self.daily().map(|day| Random::new(day, Stream::Daily).below(u32::MAX)).or(self.seed)
    }

    pub fn length(&self) -> Length {
        let chosen = self.length.filter(|_| self.daily().is_none());
        self.mode
            .rules()
            .length
            .filter(|_| !self.is_framed())
            .map_or(Length::Endless, |default| chosen.unwrap_or(default))
    }

    pub fn start_level(&self) -> u32 {
        let (least, most) = self.rules().book().start_levels;
        self.level.filter(|_| self.has_levels()).unwrap_or(least).max(least).min(most)
    }

    /// The level at whose speed pieces fall in practice; 0 if they don't, and in other modes.
    pub fn gravity(&self) -> u32 {
        if self.mode.rules().has_gravity || self.is_framed() { 0 } else { self.gravity }
    }

    /// A practice replay has a lock delay only with gravity, which is then in its level's place.
    pub(crate) fn read_level_as_gravity(&mut self) {
        if self.lock_delay.is_some() && !self.mode.rules().has_gravity {
            self.gravity = self.level.unwrap_or(1);
        }
    }

    /// None where only a hard drop locks.
    pub fn lock_delay(&self) -> Option<u32> {
        self.mode
            .rules()
            .lock_delay
            .or((self.gravity() > 0).then_some(500))
            .filter(|_| !self.is_framed())
            .map(|default| self.lock_delay.unwrap_or(default))
    }

    /// Whether the player picked any of the pieces or blocks, rather than leaving them to chance.
    pub fn is_prearranged(&self) -> bool {
        let holds_piece = matches!(self.hold(), Hold::Piece(_)) && self.mode != Mode::Classic;
        let chose_seed = self.seed.is_some() && self.daily().is_none();
        chose_seed || self.board.stack_height() > 0 || !self.queue.is_empty() || holds_piece
    }
}

fn check_ceiling(mode: Mode, board: &Field) -> Result<(), Error> {
    if mode == Mode::Classic && board.stack_height() > WELL_HEIGHT {
        return Err(Code::TooHigh.with(&["board", "20", "classic"]));
    }
    Ok(())
}

fn read_hold(value: Value) -> Option<Hold> {
    match value {
        Value::Flag(false) => Some(Hold::Off),
        Value::Flag(true) => Some(Hold::Empty),
        _ => match read_queue(value.text()?).ok()?[..] {
            [] => Some(Hold::Empty),
            [kind] => Some(Hold::Piece(kind)),
            _ => None,
        },
    }
}
