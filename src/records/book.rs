//! Results and totals, how they merge, and their saved form.

use super::entry::{Entry, Key};
use crate::codec::{Bits, Fault, Reader};
use crate::options::Mode;

const PREFIX: &str = "SR";
const VERSION: u64 = 1;
/// How many of the best results are kept for each key.
pub const KEPT: usize = 10;
/// How many of the latest results are kept, however they rank.
pub const HISTORY: usize = 1000;
/// The latest dailies keep their best ten, and earlier ones their best alone.
const FULL_DAILIES: usize = 7;
pub const DAILIES: usize = 365;

/// Who counted, then games, time, lines and pieces. Each has one writer and only grows, so of two copies
/// the larger is the later, and merging again adds nothing.
pub(super) type Tally = [u64; 5];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book {
    /// Whose tally this store's games go to: 0 until the first. Merging leaves it alone.
    pub(super) writer: u64,
    /// In order of key, and the best first within each key.
    pub(super) entries: Vec<Entry>,
    pub(super) tallies: Vec<Tally>,
}

impl Book {
    /// The results for a key, best first.
    pub fn entries(&self, key: Key) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.key == key)
    }

    /// Games, time, lines and pieces.
    pub fn totals(&self) -> [u64; 4] {
        [1, 2, 3, 4].map(|column| self.tallies.iter().fold(0, |sum, tally| tally[column].saturating_add(sum)))
    }

    pub(super) fn add(&mut self, entry: &Entry) {
        let place = self.entries.partition_point(|other| other.order() < entry.order());
        if self.entries.get(place) != Some(entry) {
            self.entries.insert(place, *entry);
        }
    }

    fn tally_of(&mut self, writer: u64) -> &mut Tally {
        let place = self.tallies.partition_point(|tally| tally[0] < writer);
        if self.tallies.get(place).is_none_or(|tally| tally[0] != writer) {
            self.tallies.insert(place, [writer, 0, 0, 0, 0]);
        }
        &mut self.tallies[place]
    }

    pub(super) fn count(&mut self, writer: u64, game: &Entry) {
        for (total, more) in self.tally_of(writer).iter_mut().zip(&[0, 1, game.time, game.lines, game.pieces])
        {
            *total = total.saturating_add(*more);
        }
    }

    pub fn merge(&mut self, other: &Book) {
        for entry in &other.entries {
            self.add(entry);
        }
        for theirs in &other.tallies {
            let ours = self.tally_of(theirs[0]);
            if ours[1] < theirs[1] {
                *ours = *theirs;
            }
        }
    }

    /// Drops the results that are neither among the best nor among the latest.
    pub(super) fn prune(&mut self) {
        // The latest date with a full history from it on, found a bit at a time.
        let mut recent = 0;
        for bit in (0..u64::BITS).rev() {
            let date = recent | 1 << bit;
            if self.entries.iter().filter(|entry| entry.date >= date).count() >= HISTORY {
                recent = date;
            }
        }
        let (mut key, mut keys, mut place, mut fewest) = (Key::default(), 0, 0, 0);
        let all = self.entries.clone();
        self.entries.retain(|entry| {
            if entry.key != key {
                (key, keys, place, fewest) = (entry.key, keys + 1, 0, u64::MAX);
                all.iter()
                    .filter(|other| other.key == key)
                    .for_each(|other| fewest = fewest.min(other.pieces));
            }
            place += 1;
            // Dailies come first, so `keys` says how far back this one is.
            let places =
                if key.day().is_none() || keys <= FULL_DAILIES { KEPT } else { (keys <= DAILIES).into() };
            // A dig has a second record, and the fastest that holds it is kept.
            let is_thrifty = key.mode() == Some(Mode::Dig) && entry.pieces == fewest;
            fewest -= u64::from(is_thrifty && fewest > 0);
            place <= places || entry.date >= recent || is_thrifty
        });
    }

    /// None if the book is too large to save.
    pub fn write(&self) -> Option<String> {
        let mut bits = Bits::default();
        let mut put = |numbers: &[u64]| numbers.iter().for_each(|&number| bits.number(number));
        put(&[VERSION, self.writer, self.entries.len() as u64, self.tallies.len() as u64]);
        self.entries.iter().for_each(|entry| put(&entry.numbers()));
        put(self.tallies.as_flattened());
        bits.seal(PREFIX)
    }

    /// None if the text is damaged, or from a newer version.
    pub fn read(text: &str) -> Option<Book> {
        Book::parse(text).ok()
    }

    pub(super) fn parse(text: &str) -> Result<Book, Fault> {
        let bits = Bits::unseal(text, PREFIX)?;
        let mut reader = bits.reader(0);
        reader.version(VERSION)?;
        Book::read_body(&mut reader).ok_or(Fault::Damaged)
    }

    fn read_body(reader: &mut Reader) -> Option<Book> {
        let mut numbers = [0; 11];
        fill(&mut numbers[..3], reader)?;
        let [writer, entries, tallies, ..] = numbers;
        let mut book = Book { writer, ..Book::default() };
        for _ in 0..entries {
            fill(&mut numbers, reader)?;
            book.add(&Entry::from_numbers(numbers));
        }
        for _ in 0..tallies {
            fill(&mut book.tally_of(reader.number()?)[1..], reader)?;
        }
        reader.is_finished().then_some(book)
    }
}

fn fill(numbers: &mut [u64], reader: &mut Reader) -> Option<()> {
    for number in numbers {
        *number = reader.number()?;
    }
    Some(())
}
