//! Finding the data in pasted text, and its base-64 numbers.

use super::escape::unescape;
use super::{MAX_LENGTH, too_long};
use crate::Error;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// The rest of an address, or whatever closes the link or quotation around it.
const ENDINGS: [char; 11] = ['&', '#', ')', ']', '<', '>', '"', '\'', '`', '”', '’'];

pub struct Digits(std::vec::IntoIter<u8>);

impl Digits {
    /// The digits, and the height of the field in their version.
    pub fn find(text: &str) -> Result<(Digits, usize), Error> {
        if text.len() > MAX_LENGTH {
            return Err(too_long());
        }
        let mut text = unescape(text);
        text.retain(|letter| !letter.is_whitespace() && !matches!(letter, '?' | '\u{200b}' | '\u{feff}'));
        let is_marker = |five: &[u8]| {
            five[0].is_ascii_alphabetic() && five[1..4].iter().all(u8::is_ascii_digit) && five[4] == b'@'
        };
        let start = text.as_bytes().windows(5).position(is_marker);
        let start = start.ok_or_else(|| Error::new(&["fumen has no v115@ to mark the start of its data"]))?;
        let height = match &text[start + 1..start + 4] {
            "115" => 23,
            "110" => 21,
            other => {
                return Err(Error::new(&[
                    "fumen version ",
                    other,
                    " is not supported: only 115 and 110 are",
                ]));
            }
        };
        let data = text[start + 5..].split(ENDINGS).next().unwrap_or_default();
        let digits = data.trim_end_matches(['.', ',', '。', '，']).chars().map(|letter| {
            let digit = ALPHABET.iter().position(|&known| char::from(known) == letter);
            digit.map(|digit| digit as u8).ok_or_else(|| {
                Error::new(&[
                    "fumen has \"",
                    &String::from(letter),
                    "\": its data is letters, digits, + and /",
                ])
            })
        });
        Ok((Digits(digits.collect::<Result<Vec<u8>, Error>>()?.into_iter()), height))
    }

    /// A link may leave one `/` after the last page.
    pub fn is_finished(&self) -> bool {
        matches!(self.0.as_slice(), [] | [63])
    }

    pub fn number(&mut self, width: u32) -> Result<usize, &'static str> {
        (0..width).try_fold(0, |value, place| {
            Ok(value | usize::from(self.0.next().ok_or("is cut off")?) << (6 * place))
        })
    }
}

pub fn push_number(data: &mut Vec<u8>, value: usize, width: u32) {
    data.extend((0..width).map(|place| ALPHABET[value >> (6 * place) & 63]));
}
