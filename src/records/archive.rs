//! Records from outside: checked before they are merged, and laid out for the screen.

use super::{Book, Entry, KEPT, ROOM, Records, Store};
use crate::codec::{Bits, Fault};

const DAY_MS: u64 = 86_400_000;
/// The latest date that JavaScript can show.
const LAST_DATE: u64 = 100_000_000 * DAY_MS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Damaged,
    CutOff,
    Newer,
    TooLarge,
    /// The store would not take it.
    Unsaved,
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Refusal {
        match fault {
            Fault::Foreign | Fault::Damaged => Refusal::Damaged,
            Fault::CutOff => Refusal::CutOff,
            Fault::Newer => Refusal::Newer,
        }
    }
}

/// Merges a save and its replays, if they are whole and fit. Counts the results that were new.
pub fn import(records: &mut Records<impl Store>, save: &str, replays: &str) -> Result<usize, Refusal> {
    let (theirs, added) = check(records, save, replays)?;
    records.merge(&theirs, &(String::from(replays) + " "));
    if records.store_failed { Err(Refusal::Unsaved) } else { Ok(added) }
}

/// Reads a save as [`import`] would, and counts the results that are new, but merges nothing.
pub fn check(records: &mut Records<impl Store>, save: &str, replays: &str) -> Result<(Book, usize), Refusal> {
    if save.len() > ROOM {
        return Err(Refusal::TooLarge);
    }
    let theirs = Book::parse(save)?;
    for entry in &theirs.entries {
        if entry.date > LAST_DATE || entry.key.day().is_some_and(|day| day > LAST_DATE / DAY_MS) {
            return Err(Refusal::Damaged);
        }
        entry.key.mode().and(entry.key.rules()).ok_or(Refusal::Newer)?;
    }
    for replay in replays.split_ascii_whitespace() {
        Bits::unseal(replay, "SW")?;
    }
    let ours = records.book().clone();
    let mut merged = ours.clone();
    merged.merge(&theirs);
    merged.prune();
    merged.write().filter(|text| text.len() <= ROOM).ok_or(Refusal::TooLarge)?;
    Ok((theirs, merged.entries.iter().filter(|entry| !ours.entries.contains(entry)).count()))
}

/// Every result, by key and best first, with its place if it is among the best ten.
pub fn ranked(book: &Book) -> impl Iterator<Item = (&Entry, Option<usize>)> {
    let lists = book.entries.chunk_by(|one, other| one.key == other.key);
    lists
        .flat_map(|list| list.iter().zip(1..))
        .map(|(entry, place)| (entry, (place <= KEPT).then_some(place)))
}
