//! The best results, how they merge, and their saved form.

use crate::codec::{Bits, Reader};
use crate::options::{Length, Options};

const PREFIX: &str = "SR";
const VERSION: u64 = 1;
/// How many results are kept for each key.
pub const KEPT: usize = 10;

/// Which results compete: mode, length (0 if endless), start level and lock delay (0 if none).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key([u64; 4]);

impl Key {
    pub fn of(options: &Options) -> Key {
        let lines = if let Length::Lines(lines) = options.length() { lines } else { 0 };
        let lock_delay = options.lock_delay().unwrap_or(0);
        Key([options.mode() as u64, lines.into(), options.start_level().into(), lock_delay.into()])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub score: u64,
    pub time: u64,
    pub lines: u64,
    /// Milliseconds since 1970.
    pub date: u64,
}

impl Entry {
    /// Lower is better, and of equal scores the earlier stands. No two different entries tie, so
    /// books merge to the same result in any order.
    fn rank(self) -> [u64; 4] {
        [u64::MAX - self.score, self.date, self.time, self.lines]
    }
}

/// Results in order of key, and the best first within each key.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book(Vec<(Key, Entry)>);

impl Book {
    /// The results for a key, best first.
    pub fn entries(&self, key: Key) -> impl Iterator<Item = Entry> {
        let rows = self.0.iter().skip(self.start_of(key));
        rows.take_while(move |(other, _)| *other == key).map(|&(_, entry)| entry)
    }

    fn start_of(&self, key: Key) -> usize {
        self.0.partition_point(|(other, _)| other.0 < key.0)
    }

    pub fn add(&mut self, key: Key, entry: Entry) {
        let (mut count, mut better) = (0, 0);
        for other in self.entries(key) {
            if other == entry {
                return;
            }
            count += 1;
            better += usize::from(other.rank() < entry.rank());
        }
        let start = self.start_of(key);
        self.0.insert(start + better, (key, entry));
        if count == KEPT {
            self.0.remove(start + KEPT);
        }
    }

    pub fn merge(&mut self, other: &Book) {
        for &(key, entry) in &other.0 {
            self.add(key, entry);
        }
    }

    /// None if the book is too large to save.
    pub fn write(&self) -> Option<String> {
        let mut bits = Bits::default();
        bits.number(VERSION);
        bits.number(self.0.len() as u64);
        for (key, entry) in &self.0 {
            for numbers in [key.0, [entry.score, entry.time, entry.lines, entry.date]] {
                for number in numbers {
                    bits.number(number);
                }
            }
        }
        bits.seal(PREFIX)
    }

    /// None if the text is damaged, or from a newer version.
    pub fn read(text: &str) -> Option<Book> {
        let bits = Bits::unseal(text, PREFIX).ok()?;
        let mut reader = bits.reader(0);
        reader.version(VERSION).ok()?;
        let mut book = Book::default();
        for _ in 0..reader.number()? {
            let key = Key(read_four(&mut reader)?);
            let [score, time, lines, date] = read_four(&mut reader)?;
            book.add(key, Entry { score, time, lines, date });
        }
        reader.is_finished().then_some(book)
    }
}

fn read_four(reader: &mut Reader) -> Option<[u64; 4]> {
    Some([reader.number()?, reader.number()?, reader.number()?, reader.number()?])
}
