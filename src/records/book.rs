//! Results and totals, and how they merge.

use super::entry::{Entry, Key, Measure};
use crate::game::End;
use crate::options::Mode;
use crate::replay::Session;

/// How many of the best results are kept for each key.
pub(super) const KEPT: usize = 10;
/// Each day has a key of its own, so only the latest are here. The player's history has the rest.
pub(super) const DAILIES: usize = 14;

/// Who counted, then games, time, lines and pieces. Each has one writer and only grows, so of two copies
/// the larger is the later, and merging again adds nothing.
pub(super) type Tally = [u64; 5];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    NotEligible,
    Entered,
    NewBest,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book {
    /// Whose tally this profile's games go to: 0 until the first.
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

    /// Every result, by key and best first, with its place if it is among the best ten.
    pub fn ranked(&self) -> impl Iterator<Item = (&Entry, Option<usize>)> {
        let placed = self.lists().flat_map(|list| list.iter().zip(1..));
        placed.map(|(entry, place)| (entry, (place <= KEPT).then_some(place)))
    }

    /// Games, time, lines and pieces.
    pub fn totals(&self) -> [u64; 4] {
        [1, 2, 3, 4].map(|column| self.tallies.iter().fold(0, |sum, tally| tally[column].saturating_add(sum)))
    }

    /// Counts a game that has ended, and ranks it if it can be ranked.
    pub fn submit(&mut self, session: &Session, date: u64) -> Verdict {
        let options = session.options();
        let is_puzzle = options.is_prearranged() || options.goal().is_some();
        if session.is_playback() || is_puzzle || !options.mode().rules().keeps_records {
            return Verdict::NotEligible;
        }
        let table = session.game().table();
        let (key, lines, pieces) = (Key::of(options), table.lines.into(), table.pieces.into());
        let entry = Entry { key, score: table.score, time: table.time, lines, pieces, date };
        if self.writer == 0 {
            self.writer = date ^ u64::from(session.seed()) << 32 | 1;
        }
        for (total, more) in self.tally_of(self.writer).iter_mut().zip([0, 1, entry.time, lines, pieces]) {
            *total = total.saturating_add(more);
        }
        if key.measure() == Measure::Time && table.end != Some(End::Goal) {
            return Verdict::NotEligible;
        }
        let beats_best = self.entries(key).next().is_none_or(|best| entry.merit() < best.merit());
        self.add(entry);
        self.prune();
        // A daily that is finished weeks late has no rivals here to be judged against.
        if beats_best && self.entries(key).next().is_some() { Verdict::NewBest } else { Verdict::Entered }
    }

    /// Puts a result in its place, however far down that is.
    pub fn add(&mut self, entry: Entry) {
        let place = self.entries.partition_point(|other| other.order() < entry.order());
        if self.entries.get(place) != Some(&entry) {
            self.entries.insert(place, entry);
        }
    }

    /// Takes in another profile's results and totals.
    pub fn merge(&mut self, other: &Book) {
        for &entry in &other.entries {
            self.add(entry);
        }
        for theirs in &other.tallies {
            let ours = self.tally_of(theirs[0]);
            if ours[1] < theirs[1] {
                *ours = *theirs;
            }
        }
        self.prune();
    }

    /// Takes in another copy of this profile's book, whose tally the two then share.
    pub fn catch_up(&mut self, copy: &Book) {
        self.merge(copy);
        self.writer = self.writer.max(copy.writer);
    }

    fn lists(&self) -> impl Iterator<Item = &[Entry]> {
        self.entries.chunk_by(|one, other| one.key == other.key)
    }

    fn tally_of(&mut self, writer: u64) -> &mut Tally {
        let place = self.tallies.partition_point(|tally| tally[0] < writer);
        if self.tallies.get(place).is_none_or(|tally| tally[0] != writer) {
            self.tallies.insert(place, [writer, 0, 0, 0, 0]);
        }
        &mut self.tallies[place]
    }

    /// Leaves only bests, so that the book does not grow with the number of games.
    fn prune(&mut self) {
        let mut kept = Vec::new();
        // Dailies come first, the latest at the head, so the index says how far back one is.
        for (index, list) in self.lists().enumerate() {
            let key = list[0].key;
            // A dig has a second record, and the fastest that holds it is kept.
            let thriftiest = list.iter().min_by_key(|entry| entry.pieces);
            for (place, entry) in list.iter().enumerate() {
                let is_best = place < KEPT || (key.mode() == Some(Mode::Dig) && Some(entry) == thriftiest);
                if is_best && (key.day().is_none() || index < DAILIES) {
                    kept.push(*entry);
                }
            }
        }
        self.entries = kept;
    }
}
