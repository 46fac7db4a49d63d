//! Best results, kept in a store that other tabs share and that may fail at any moment.

mod book;

pub use book::{Book, Entry, KEPT, Key};

use crate::error::decimal;
use crate::options::Options;
use crate::replay::Session;

pub const SAVE_KEY: &str = "stackwell:records";
/// Followed by a number from 1.
pub const ASIDE_KEY: &str = "stackwell:records-aside-";
const ASIDE_PLACES: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

/// Text by key, as in `localStorage`.
pub trait Store {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable>;
    fn set(&mut self, key: &str, text: &str) -> Result<(), Unavailable>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// The store failed, so results last only as long as this page.
    Unavailable = 1,
    /// A save that couldn't be read was moved to another key.
    SetAside,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    NotEligible,
    Entered,
    NewBest,
}

pub struct Records<S> {
    store: S,
    book: Book,
    store_failed: bool,
    has_set_aside: bool,
}

impl<S: Store> Records<S> {
    pub fn open(store: S) -> Records<S> {
        let mut records = Records { store, book: Book::default(), store_failed: false, has_set_aside: false };
        records.sync();
        records
    }

    pub fn problem(&self) -> Option<Problem> {
        if self.store_failed {
            Some(Problem::Unavailable)
        } else {
            self.has_set_aside.then_some(Problem::SetAside)
        }
    }

    /// The best result under these options, including any that another tab has saved.
    pub fn best(&mut self, options: &Options) -> Option<Entry> {
        self.sync();
        self.book.entries(Key::of(options)).next()
    }

    pub fn submit(&mut self, session: &Session, date: u64) -> Verdict {
        let options = session.options();
        let is_puzzle = options.is_prearranged() || options.goal().is_some();
        if session.is_playback() || is_puzzle || !options.mode().rules().keeps_records {
            return Verdict::NotEligible;
        }
        let table = session.game().table();
        let entry = Entry { score: table.score, time: table.time, lines: table.lines.into(), date };
        let is_best = self.best(options).is_none_or(|best| entry.score > best.score);
        self.book.add(Key::of(options), entry);
        self.sync();
        if is_best { Verdict::NewBest } else { Verdict::Entered }
    }

    fn sync(&mut self) {
        self.store_failed = self.read_merge_write().is_err();
    }

    /// Reading just before each write keeps other tabs' records. Should two writes still cross, each
    /// tab has its own results in memory, and puts them back the next time.
    fn read_merge_write(&mut self) -> Result<(), Unavailable> {
        let saved = match self.store.get(SAVE_KEY)? {
            None => Some(Book::default()),
            Some(text) => {
                let saved = Book::read(&text);
                if saved.is_none() {
                    self.set_aside(&text)?;
                }
                saved
            }
        };
        if let Some(saved) = &saved {
            self.book.merge(saved);
            if self.book == *saved {
                return Ok(());
            }
        }
        self.store.set(SAVE_KEY, &self.book.write().ok_or(Unavailable)?)
    }

    /// Copies the text to a free key. Unless that works, the save must stay where it is.
    fn set_aside(&mut self, text: &str) -> Result<(), Unavailable> {
        for place in 1..=ASIDE_PLACES {
            let key = String::from(ASIDE_KEY) + &decimal(place);
            if self.store.get(&key)?.is_none_or(|earlier| earlier == text) {
                self.store.set(&key, text)?;
                self.has_set_aside = true;
                return Ok(());
            }
        }
        Err(Unavailable)
    }
}

#[cfg(test)]
mod tests;
