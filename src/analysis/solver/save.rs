//! Which pieces a clear must save for the next one, as in `T||O`, `TO` or `!(S||Z)`.

use std::iter::Peekable;
use std::str::Chars;

use crate::rules::Kind;
use crate::{Code, Error};

const LONGEST: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Save {
    Pieces(Vec<Kind>),
    Not(Box<Save>),
    All(Vec<Save>),
    Any(Vec<Save>),
}

type Letters<'a> = Peekable<Chars<'a>>;

/// One or more parts, joined by `sign`, which may be doubled.
fn joined(letters: &mut Letters, sign: char, part: fn(&mut Letters) -> Option<Save>) -> Option<Vec<Save>> {
    let mut parts = vec![part(letters)?];
    while letters.next_if_eq(&sign).is_some() {
        letters.next_if_eq(&sign);
        parts.push(part(letters)?);
    }
    Some(parts)
}

fn any(letters: &mut Letters) -> Option<Save> {
    joined(letters, '|', |letters| joined(letters, '&', one).map(Save::All)).map(Save::Any)
}

fn one(letters: &mut Letters) -> Option<Save> {
    match letters.next_if(|letter| "!^(".contains(*letter)) {
        Some('(') => any(letters).filter(|_| letters.next() == Some(')')),
        Some(_) => one(letters).map(|inner| Save::Not(Box::new(inner))),
        None => {
            let next =
                || letters.next_if(|&letter| Kind::from_letter(letter).is_some()).and_then(Kind::from_letter);
            Some(Vec::from_iter(std::iter::from_fn(next))).filter(|kinds| !kinds.is_empty()).map(Save::Pieces)
        }
    }
}

impl Save {
    /// It also takes the words `or`, `and`, and a `no` that denies all that follows.
    pub fn read(text: &str) -> Result<Save, Error> {
        let (mut signs, mut closers) = (String::new(), String::new());
        for word in text.split_whitespace() {
            closers.extend(matches!(word, "no" | "not").then_some(')'));
            signs += match word {
                "no" | "not" => "!(",
                "or" => "|",
                "and" => "&",
                _ => word,
            };
        }
        signs += &closers;
        let mut letters = signs.chars().peekable();
        let read = (signs.len() <= LONGEST).then(|| any(&mut letters)).flatten();
        read.filter(|_| letters.next().is_none()).ok_or_else(|| Code::BadSave.with(&["save"]))
    }

    pub fn is_met_by(&self, saved: &[Kind]) -> bool {
        let count = |kinds: &[Kind], kind: Kind| kinds.iter().filter(|&&other| other == kind).count();
        match self {
            Save::Pieces(kinds) => kinds.iter().all(|&kind| count(saved, kind) >= count(kinds, kind)),
            Save::Not(inner) => !inner.is_met_by(saved),
            Save::All(parts) => parts.iter().all(|part| part.is_met_by(saved)),
            Save::Any(parts) => parts.iter().any(|part| part.is_met_by(saved)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::options::read_queue;

    #[test]
    fn expressions_read_as_guides_write_them() {
        let met = |text| {
            ["T", "TO", "S", "OZ"]
                .map(|saved| Save::read(text).unwrap().is_met_by(&read_queue(saved).unwrap()))
        };
        assert_eq!(met("T||O"), [true, true, false, true]);
        assert_eq!(met("TO"), [false, true, false, false]);
        assert_eq!(met("S || T && !O"), [true, false, true, false]);
        for text in ["no S or Z", "!(S||Z)", "^S&&^Z"] {
            assert_eq!(met(text), [true, true, false, false], "{text}");
        }
        assert!(["", "T||", "(T", "T)", "Q"].into_iter().all(|text| Save::read(text).is_err()));
    }
}
