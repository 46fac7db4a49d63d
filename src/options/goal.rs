use super::Value;
use super::text::trim;
use crate::error::decimal;

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// This many lines in all.
    Lines(u32),
    TSpinSingle,
    TSpinDouble,
    TSpinTriple,
    Tetris,
    PerfectClear,
    /// The same filled cells as the `target` option.
    Match,
}

const NAMED: [(&str, Goal); 6] = [
    ("tspin-single", Goal::TSpinSingle),
    ("tspin-double", Goal::TSpinDouble),
    ("tspin-triple", Goal::TSpinTriple),
    ("tetris", Goal::Tetris),
    ("perfect-clear", Goal::PerfectClear),
    ("match", Goal::Match),
];

impl Goal {
    pub(super) const CHOICES: &str =
        "lines-N, tspin-single, tspin-double, tspin-triple, tetris, perfect-clear, match";

    pub(super) fn read(value: Value) -> Option<Goal> {
        if let Some(&(_, goal)) = NAMED.iter().find(|(name, _)| value.is_word(name)) {
            return Some(goal);
        }
        let (word, digits) = trim(value.text()?).as_bytes().split_at_checked("lines-".len())?;
        let lines = digits.iter().try_fold(0_u32, |lines, &digit| {
            lines.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?)
        })?;
        (word.eq_ignore_ascii_case(b"lines-") && lines > 0).then_some(Goal::Lines(lines))
    }

    pub fn name(self) -> String {
        match self.numbers() {
            (1, lines) => String::from("lines-") + &decimal(lines),
            (number, _) => NAMED[number as usize - 2].0.to_owned(),
        }
    }

    /// Its number (1-7) and its lines (or 0), as replays and the packed buffer hold them.
    pub(crate) fn numbers(self) -> (u32, u32) {
        match self {
            Goal::Lines(lines) => (1, lines),
            _ => (2 + NAMED.iter().take_while(|(_, goal)| *goal != self).count() as u32, 0),
        }
    }

    pub(crate) fn from_numbers(number: u32, lines: u32) -> Option<Goal> {
        match (number, lines) {
            (1, 1..) => Some(Goal::Lines(lines)),
            (2.., 0) => NAMED.get(number as usize - 2).map(|&(_, goal)| goal),
            _ => None,
        }
    }
}
