use super::Value;
use crate::{Code, Error};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoftDrop {
    /// Gravity, multiplied by this.
    Times(u32),
    Instant,
}

/// How held keys act in Modern. Times are in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    pub(crate) das: u32,
    pub(crate) arr: u32,
    pub(crate) soft_drop: SoftDrop,
    pub(crate) das_cut: u32,
    pub(crate) keep_charge: bool,
    pub(crate) safe_lock: u32,
    /// Whether hold, and a turn, act on a piece that appears while their key is down.
    pub(crate) initial_hold: bool,
    pub(crate) initial_rotation: bool,
}

impl Default for Handling {
    fn default() -> Handling {
        let soft_drop = SoftDrop::Times(20);
        Handling {
            das: 167,
            arr: 33,
            soft_drop,
            das_cut: 0,
            keep_charge: true,
            safe_lock: 100,
            initial_hold: false,
            initial_rotation: false,
        }
    }
}

impl Handling {
    /// Sets a setting by its name in the JavaScript interface. An error changes nothing.
    pub fn set(&mut self, name: &str, value: Value) -> Result<(), Error> {
        let label = &(String::from("handling.") + name);
        match (name, value) {
            ("das", _) => self.das = value.whole(label, 0, 500)?,
            ("arr", _) => self.arr = value.whole(label, 0, 200)?,
            ("softDrop", Value::Infinity) => self.soft_drop = SoftDrop::Instant,
            ("softDrop", Value::Whole(factor @ 1..=40)) => self.soft_drop = SoftDrop::Times(factor),
            ("softDrop", _) => return Err(value.neither_whole_nor_endless(label, 40)),
            ("dasCut", _) => self.das_cut = value.whole(label, 0, 300)?,
            ("keepCharge", Value::Flag(keep)) => self.keep_charge = keep,
            ("initialHold", Value::Flag(is_on)) => self.initial_hold = is_on,
            ("initialRotation", Value::Flag(is_on)) => self.initial_rotation = is_on,
            ("keepCharge" | "initialHold" | "initialRotation", _) => {
                return Err(value.not_one_of(label, "true, false"));
            }
            ("safeLock", _) => self.safe_lock = value.whole(label, 0, 300)?,
            _ => return Err(Code::UnknownOption.with(&[label])),
        }
        Ok(())
    }
}
