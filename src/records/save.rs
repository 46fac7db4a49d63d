//! A book as text. See docs/formats.md.

use super::{Book, Entry};
use crate::codec::{Bits, Reader};

const PREFIX: &str = "SR";
const VERSION: u64 = 2;
/// Several times what a book holds once every list is full.
const LONGEST: usize = 1_000_000;
/// The latest that JavaScript can show.
const LAST_DAY: u64 = 100_000_000;
const DAY_MS: u64 = 86_400_000;

impl Book {
    /// None if the book is too large to be read again.
    pub fn write(&self) -> Option<String> {
        let mut bits = Bits::default();
        let mut put = |numbers: &[u64]| numbers.iter().for_each(|&number| bits.number(number));
        put(&[VERSION, self.writer, self.entries.len() as u64, self.tallies.len() as u64]);
        self.entries.iter().for_each(|entry| put(&entry.numbers()));
        put(self.tallies.as_flattened());
        bits.seal(PREFIX).filter(|text| text.len() <= LONGEST)
    }

    /// None if the text is damaged, or from a newer version.
    pub fn read(text: &str) -> Option<Book> {
        let bits = Bits::unseal(Some(text).filter(|text| text.len() <= LONGEST)?, PREFIX).ok()?;
        let reader = &mut bits.reader(0);
        let [version @ 1..=VERSION, writer, entries, tallies] = numbers(reader)? else { return None };
        let mut book = Book { writer, ..Book::default() };
        for _ in 0..entries {
            let entry = Entry::from_numbers(numbers(reader)?);
            if version == 1 {
                // A fingerprint of its replay.
                reader.number()?;
            }
            // Results out of order would take minutes to merge.
            let is_in_order = book.entries.last().is_none_or(|last| last.order() <= entry.order());
            if !is_in_order || entry.date > LAST_DAY * DAY_MS || entry.key.day() > Some(LAST_DAY) {
                return None;
            }
            book.add(entry);
        }
        for _ in 0..tallies {
            let tally = numbers(reader)?;
            book.tallies.last().is_none_or(|last| last[0] < tally[0]).then(|| book.tallies.push(tally))?;
        }
        reader.is_finished().then_some(book)
    }
}

fn numbers<const COUNT: usize>(reader: &mut Reader) -> Option<[u64; COUNT]> {
    let mut numbers = [0; COUNT];
    for number in &mut numbers {
        *number = reader.number()?;
    }
    Some(numbers)
}
