//! Timed commands as bits. Nearly all are a key going down or up, and half undo the one before.

use super::facts;
use super::header::{read_edit, read_handling, write_edit, write_handling};
use crate::codec::{Bits, Reader};
use crate::game::{Action, Command, Holes, Keys, MAX_TIME, Time};
use crate::rules::WIDTH;

const TAG_BITS: u32 = 4;
const ACTION_BITS: u32 = 3;
// Tags 0-7 toggle the action with that number.
const PRESS_AGAIN: u64 = 8;
const CHARGE: u64 = 9;
const RELEASE_ALL: u64 = 10;
const SET_HANDLING: u64 = 11;
const END: u64 = 12;
/// Followed by a number: one of the next three, or a later one that begins a fact.
const SELDOM: u64 = 13;
const UNDO: u64 = 0;
const REDO: u64 = 1;
const EDIT: u64 = 2;
/// Followed by a bit for each column.
const GARBAGE: u64 = 14;
/// Followed by a number: the lines of an attack, or 0 for a win. Those above 255 are free.
const VERSUS: u64 = 15;

/// What the writer and the reader both know of the stream so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Context {
    pub time: Time,
    keys: Keys,
    last_tag: u64,
}

impl Context {
    /// Writes a command, or the end of the stream for None.
    pub fn write(&mut self, bits: &mut Bits, command: Option<&Command>, time: Time) {
        let tag = match command {
            Some(&Command::Press(action)) if self.keys.contains(action) => PRESS_AGAIN,
            Some(Command::Press(action) | Command::Release(action)) => *action as u64,
            Some(Command::Charge(_)) => CHARGE,
            Some(Command::ReleaseAll) => RELEASE_ALL,
            Some(Command::SetHandling(_)) => SET_HANDLING,
            Some(Command::Undo | Command::Redo | Command::Edit(_) | Command::Told(_)) => SELDOM,
            Some(Command::Garbage(_)) => GARBAGE,
            Some(Command::Attack(_) | Command::Win) => VERSUS,
            None => END,
        };
        bits.number(time - self.time);
        bits.flag(tag == self.last_tag);
        if tag != self.last_tag {
            bits.fixed(tag, TAG_BITS);
        }
        match (tag, command) {
            (PRESS_AGAIN | CHARGE, Some(Command::Press(action) | Command::Charge(action))) => {
                bits.fixed(*action as u64, ACTION_BITS);
            }
            (_, Some(Command::SetHandling(handling))) => write_handling(bits, handling),
            (_, Some(Command::Garbage(holes))) => bits.fixed(holes.0.into(), WIDTH as u32),
            (_, Some(&Command::Attack(lines))) => bits.number(lines.into()),
            (_, Some(Command::Win)) => bits.number(0),
            (_, Some(Command::Undo)) => bits.number(UNDO),
            (_, Some(Command::Redo)) => bits.number(REDO),
            (_, Some(Command::Edit(edit))) => {
                bits.number(EDIT);
                write_edit(bits, edit);
            }
            (_, Some(Command::Told(fact))) => facts::write(bits, fact),
            _ => {}
        }
        self.follow(tag, command, time);
    }

    /// Reads what [`Self::write`] wrote, and moves `time` on to it. The outer None means damage.
    pub fn read(&mut self, reader: &mut Reader) -> Option<Option<Command>> {
        let time = self.time.checked_add(reader.number()?).filter(|&time| time <= MAX_TIME)?;
        let tag = if reader.flag()? { self.last_tag } else { reader.fixed(TAG_BITS)? };
        let action = |number: u64| Action::ALL.get(number as usize).copied();
        let command = match tag {
            PRESS_AGAIN => Some(Command::Press(action(reader.fixed(ACTION_BITS)?)?)),
            CHARGE => Some(Command::Charge(action(reader.fixed(ACTION_BITS)?)?)),
            RELEASE_ALL => Some(Command::ReleaseAll),
            SET_HANDLING => Some(Command::SetHandling(read_handling(reader)?)),
            SELDOM => Some(match reader.number()? {
                UNDO => Command::Undo,
                REDO => Command::Redo,
                EDIT => Command::Edit(Box::new(read_edit(reader)?)),
                number => Command::Told(facts::read(number, reader)?),
            }),
            GARBAGE => Some(Command::Garbage(Holes(reader.fixed(WIDTH as u32)? as u16))),
            VERSUS => Some(match u8::try_from(reader.number()?).ok()? {
                0 => Command::Win,
                lines => Command::Attack(lines),
            }),
            END => None,
            _ if self.keys.contains(action(tag)?) => Some(Command::Release(action(tag)?)),
            _ => Some(Command::Press(action(tag)?)),
        };
        self.follow(tag, command.as_ref(), time);
        Some(command)
    }

    fn follow(&mut self, tag: u64, command: Option<&Command>, time: Time) {
        self.time = time;
        self.last_tag = tag;
        if let Some(command) = command {
            self.keys.follow(command);
        }
    }
}
