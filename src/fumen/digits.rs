//! Finding the data in pasted text, and its base-64 numbers.

use super::escape::unescape;
use super::{Fault, MAX_LENGTH, too_long};
use crate::{Code, Error};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const SLASH: u8 = 63;
/// More digits than this without a gap are data, and not a word that follows it.
const LONGEST_WORD: usize = 24;

/// The data after one marker. White space may be a line break inside it, or its end.
pub struct Digits {
    pub values: Vec<u8>,
    /// The places in `values` that white space came before, in order.
    gaps: Vec<usize>,
    /// What ended the data, unless it is a usual end for an address or a sentence.
    pub stray: Option<char>,
    /// More data follows the stray character.
    pub is_interrupted: bool,
    /// Of the field, in this version.
    pub height: usize,
    position: usize,
}

fn digit_of(letter: char) -> Option<u8> {
    ALPHABET.iter().position(|&known| char::from(known) == letter).map(|digit| digit as u8)
}

fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{feff}')
}

/// Splits off a closing marker such as `v115`, which a line break may have fallen in.
fn split_version(before: &str) -> Option<(&str, String)> {
    let mut letters = before.char_indices().rev().filter(|&(_, letter)| !is_gap(letter));
    let digits = [letters.next()?.1, letters.next()?.1, letters.next()?.1];
    let (start, kind) = letters.next()?;
    let version: String = digits.iter().rev().collect();
    // An address such as bob123@example.org is no marker.
    let is_known = matches!(&*version, "115" | "110");
    let is_marker = if is_known { kind.is_ascii_alphabetic() } else { matches!(kind, 'v' | 'm' | 'd') };
    (is_marker && digits.iter().all(char::is_ascii_digit)).then_some((before.get(..start)?, version))
}

impl Digits {
    /// The data of each fumen in the text: at least one.
    pub fn find(text: &str) -> Result<Vec<Digits>, Error> {
        if text.len() > MAX_LENGTH {
            return Err(too_long());
        }
        let (mut found, mut version, mut unsupported) = (Vec::new(), None::<String>, None);
        let text = unescape(text);
        let mut parts = text.split('@').peekable();
        while let Some(part) = parts.next() {
            let next = split_version(part).filter(|_| parts.peek().is_some());
            let data = next.as_ref().map_or(part, |(data, _)| data);
            match version.as_deref() {
                Some("115") => found.push(Digits::read(data, 23)),
                Some("110") => found.push(Digits::read(data, 21)),
                _ => unsupported = unsupported.or(version),
            }
            version = next.map(|(_, version)| version);
        }
        match unsupported {
            _ if !found.is_empty() => Ok(found),
            Some(other) => Err(Code::FumenVersion.with(&["fumen", &other])),
            None => Err(Code::FumenUnmarked.with(&["fumen"])),
        }
    }

    fn read(data: &str, height: usize) -> Digits {
        let mut digits = Digits {
            values: Vec::new(),
            gaps: Vec::new(),
            stray: None,
            is_interrupted: false,
            height,
            position: 0,
        };
        let mut letters = data.chars().filter(|&letter| letter != '?');
        while let Some(letter) = letters.next() {
            if let Some(digit) = digit_of(letter) {
                digits.values.push(digit);
            } else if is_gap(letter) {
                digits.gaps.push(digits.values.len());
            } else {
                digits.stray =
                    (!matches!(letter, '&' | '#' | '<' | '>' | ')' | ']' | '"' | '\'' | '.' | ','))
                        .then_some(letter);
                let following = letters.map_while(digit_of).take(LONGEST_WORD + 1).count();
                digits.is_interrupted = !matches!(letter, '&' | '#') && following > LONGEST_WORD;
                break;
            }
        }
        digits
    }

    /// The digits before the first gap.
    pub fn first_run(&self) -> &[u8] {
        &self.values[..self.gap_from(1)]
    }

    fn gap_from(&self, place: usize) -> usize {
        let index = self.gaps.partition_point(|&gap| gap < place);
        self.gaps.get(index).copied().unwrap_or(self.values.len())
    }

    /// A link may leave one `/` after the last page.
    pub fn is_finished(&self) -> bool {
        matches!(self.values[self.position..], [] | [SLASH])
    }

    /// Whether what comes next could be words after the fumen.
    pub fn is_before_word(&self) -> bool {
        let gap = self.gap_from(self.position);
        matches!(self.values[self.position..gap], [] | [SLASH])
            && self.gap_from(gap + 1) - gap <= LONGEST_WORD
    }

    pub fn number(&mut self, width: u32) -> Result<usize, Fault> {
        (0..width).try_fold(0, |value, place| {
            let digit = *self.values.get(self.position).ok_or(Code::PageCutOff.words())?;
            self.position += 1;
            Ok(value | usize::from(digit) << (6 * place))
        })
    }
}

pub fn push_number(data: &mut Vec<u8>, value: usize, width: u32) {
    data.extend((0..width).map(|place| ALPHABET[value >> (6 * place) & 63]));
}
