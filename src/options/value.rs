use super::text::trim;
use crate::Error;
use crate::error::decimal;

/// An option's value as it arrives, before it is checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value<'a> {
    Whole(u32),
    Infinity,
    Flag(bool),
    Text(&'a str),
    /// Something that no option takes, such as a fraction.
    Other,
}

impl<'a> Value<'a> {
    pub(super) fn text(self) -> Option<&'a str> {
        if let Value::Text(text) = self { Some(text) } else { None }
    }

    pub(super) fn is_word(self, word: &str) -> bool {
        self.text().is_some_and(|text| trim(text).eq_ignore_ascii_case(word))
    }

    pub(super) fn whole(self, name: &str, least: u32, most: u32) -> Result<u32, Error> {
        match self {
            Value::Whole(number) if (least..=most).contains(&number) => Ok(number),
            _ => {
                let range = Error::new(&["a whole number from ", &decimal(least), " to ", &decimal(most)]);
                Err(self.refusal(name, range.message()))
            }
        }
    }

    pub(super) fn refusal(self, name: &str, expected: &str) -> Error {
        const LONGEST_QUOTE: usize = 40;
        match self {
            Value::Text(text) if text.len() <= LONGEST_QUOTE => {
                Error::new(&[name, " must be ", expected, ", not \"", text, "\""])
            }
            _ => Error::new(&[name, " must be ", expected]),
        }
    }
}
