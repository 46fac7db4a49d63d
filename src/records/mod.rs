//! Best results, kept in a store that other tabs share and that may fail at any moment.

pub mod archive;
mod book;
mod entry;
mod shelf;
mod standing;

pub use book::{Book, DAILIES, HISTORY, KEPT};
pub use entry::{Entry, Key, Measure};
pub use shelf::Shelf;
pub use standing::Standing;

use crate::error::decimal;
use crate::game::End;
use crate::options::Options;
use crate::replay::Session;

pub const SAVE_KEY: &str = "stackwell:records";
pub const REPLAYS_KEY: &str = "stackwell:replays";
/// Followed by a number from 1.
pub const ASIDE_KEY: &str = "stackwell:records-aside-";
const ASIDE_PLACES: u32 = 20;
/// Characters for the save and the replays together. At two bytes each, that leaves 400 kB of a megabyte
/// for settings, a skin and a saved game.
pub const ROOM: usize = 300_000;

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
    /// The save as last read or written. While it stays the same, there is nothing to merge.
    seen: Option<String>,
    unsaved_replays: String,
    /// Whose tally takes the games that could not be saved at once: 0 until the first.
    lone_writer: u64,
    is_unsaved: bool,
    store_failed: bool,
    has_set_aside: bool,
    has_dropped_replays: bool,
}

impl<S: Store> Records<S> {
    pub fn open(store: S) -> Records<S> {
        let mut records = Records {
            store,
            book: Book::default(),
            seen: None,
            unsaved_replays: String::new(),
            lone_writer: 0,
            is_unsaved: false,
            store_failed: false,
            has_set_aside: false,
            has_dropped_replays: false,
        };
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

    /// Whether a full store has cost any replays since this was last asked.
    pub fn take_dropped_replays(&mut self) -> bool {
        std::mem::take(&mut self.has_dropped_replays)
    }

    /// Everything, including what another tab has saved.
    pub fn book(&mut self) -> &Book {
        self.sync();
        &self.book
    }

    /// The text of a [`Shelf`].
    pub fn replays(&self) -> String {
        self.store.get(REPLAYS_KEY).ok().flatten().unwrap_or_default() + &self.unsaved_replays
    }

    pub fn best(&mut self, options: &Options) -> Option<Entry> {
        self.book().entries(Key::of(options)).next().copied()
    }

    /// Empty if there is none.
    pub fn best_replay(&mut self, options: &Options) -> String {
        let print = self.best(options).map_or(0, |best| best.replay);
        Shelf::read(&self.replays()).find(print).unwrap_or_default().into()
    }

    pub fn submit(&mut self, session: &Session, date: u64) -> Verdict {
        let options = session.options();
        let is_puzzle = options.is_prearranged() || options.goal().is_some();
        if session.is_playback() || is_puzzle || !options.mode().rules().keeps_records {
            return Verdict::NotEligible;
        }
        let table = session.game().table();
        let replay = session.replay().unwrap_or_default();
        let entry = Entry {
            key: Key::of(options),
            score: table.score,
            time: table.time,
            lines: table.lines.into(),
            pieces: table.pieces.into(),
            date,
            replay: shelf::fingerprint(&replay),
        };
        let is_best = self.best(options).is_none_or(|best| entry.merit() < best.merit());
        let is_ranked = entry.key.measure() != Measure::Time || table.end == Some(End::Goal);
        if is_ranked {
            self.book.add(&entry);
            self.unsaved_replays += &(replay + " ");
        }
        self.count_and_save(&entry, date ^ u64::from(session.seed()) << 32 | 1);
        match (is_ranked, is_best) {
            (false, _) => Verdict::NotEligible,
            (true, false) => Verdict::Entered,
            (true, true) => Verdict::NewBest,
        }
    }

    /// Tabs share their store's tally, which is sound only if each game is saved at once. One that isn't
    /// goes to a tally of this tab's own.
    fn count_and_save(&mut self, game: &Entry, fresh_writer: u64) {
        if self.book.writer == 0 {
            self.book.writer = fresh_writer;
        }
        let before = self.book.tallies.clone();
        self.book.count(self.book.writer, game);
        self.is_unsaved = true;
        self.sync();
        if self.store_failed {
            if self.lone_writer == 0 {
                self.lone_writer = !fresh_writer;
            }
            self.book.tallies = before;
            self.book.count(self.lone_writer, game);
        }
    }

    /// Takes in another book, and the text of its shelf.
    pub fn merge(&mut self, book: &Book, replays: &str) {
        self.book.merge(book);
        self.unsaved_replays += replays;
        self.is_unsaved = true;
        self.sync();
    }

    fn sync(&mut self) {
        self.store_failed = self.read_merge_write().is_err();
    }

    /// Reading just before each write keeps other tabs' records. Should two writes still cross, each
    /// tab has its own results in memory, and puts them back the next time.
    fn read_merge_write(&mut self) -> Result<(), Unavailable> {
        let stored = self.store.get(SAVE_KEY)?;
        if stored == self.seen && !self.is_unsaved {
            return Ok(());
        }
        if let Some(text) = &stored {
            match Book::read(text) {
                Some(saved) => {
                    self.book.merge(&saved);
                    self.book.writer = saved.writer.max(self.book.writer);
                }
                None => self.set_aside(text)?,
            }
        }
        self.book.prune();
        let save = self.book.write().ok_or(Unavailable)?;
        if self.is_unsaved || stored.as_ref() != Some(&save) {
            self.write(&save)?;
        }
        (self.seen, self.is_unsaved) = (Some(save), false);
        Ok(())
    }

    /// A full store gives up replays, the least wanted first, until the save fits.
    fn write(&mut self, save: &str) -> Result<(), Unavailable> {
        let stored = self.store.get(REPLAYS_KEY)?.unwrap_or_default();
        let all = self.replays();
        let shelf = Shelf::read(&all);
        let usual_room = ROOM.saturating_sub(save.len());
        let mut room = usual_room;
        loop {
            let kept = shelf.write(&self.book, room);
            let is_shelved = self.store.set(REPLAYS_KEY, &kept).is_ok();
            if (is_shelved || kept.is_empty()) && self.store.set(SAVE_KEY, save).is_ok() {
                self.unsaved_replays.clear();
                self.has_dropped_replays |= room < usual_room;
                return Ok(());
            }
            if kept.is_empty() {
                // Giving them up gained nothing.
                return self.store.set(REPLAYS_KEY, &stored).and(Err(Unavailable));
            }
            room = kept.len() * 7 / 8;
        }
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
