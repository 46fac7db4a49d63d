use super::{Hold, Options, Value};
use crate::rules::{Field, Kind};
use crate::{Code, Error};

/// A change to a practice game's position. What it leaves out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Edit {
    pub(crate) board: Option<Field>,
    /// The falling piece first.
    pub(crate) queue: Option<Vec<Kind>>,
    pub(crate) hold: Option<Hold>,
}

impl Edit {
    /// Sets `board`, `queue` or `hold`, read as the option of that name is.
    pub fn set(&mut self, name: &str, value: Value) -> Result<(), Error> {
        let mut options = Options::default();
        options.set(name, value)?;
        match name {
            "board" => self.board = Some(options.board),
            "queue" => self.queue = Some(options.queue),
            "hold" => self.hold = Some(options.hold),
            _ => return Err(Code::UnknownOption.with(&[name])),
        }
        Ok(())
    }
}
