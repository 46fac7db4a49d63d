use super::text::trim;
use crate::error::decimal;
use crate::{Code, Error};

/// An option's value as it arrives, before it is checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
            _ => Err(self.quoted_in(Code::NotInRange.with(&[name, &decimal(least), &decimal(most)]))),
        }
    }

    pub(super) fn not_one_of(self, name: &str, choices: &str) -> Error {
        self.quoted_in(Code::NotOneOf.with(&[name, choices]))
    }

    pub(super) fn neither_whole_nor_endless(self, name: &str, most: u32) -> Error {
        self.quoted_in(Code::NotInRangeOrEndless.with(&[name, "1", &decimal(most)]))
    }

    pub(super) fn wanted_text(self, name: &str) -> Result<&'a str, Error> {
        self.text().ok_or_else(|| Code::WrongType.with(&[name, "text"]))
    }

    fn quoted_in(self, mut error: Error) -> Error {
        const LONGEST_QUOTE: usize = 40;
        error.given = self.text().filter(|text| text.len() <= LONGEST_QUOTE).map(String::from);
        error
    }
}
