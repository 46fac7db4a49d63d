//! The replays of the best results: one text, each replay followed by a space. It is stored apart from
//! the book, so that looking up a record never reads it.

use super::book::{Book, KEPT};
use super::entry::Key;

/// A replay ends with its checksum, which is enough to tell it from the others.
pub fn fingerprint(replay: &str) -> u64 {
    replay.bytes().rev().take(6).fold(0, |print, letter| print << 7 | u64::from(letter))
}

pub struct Shelf<'a>(Vec<&'a str>);

impl<'a> Shelf<'a> {
    pub fn read(text: &'a str) -> Shelf<'a> {
        let (mut replays, mut start) = (Vec::new(), 0);
        for (index, letter) in text.bytes().enumerate() {
            if letter == b' ' {
                replays.push(text.get(start..index).unwrap_or_default());
                start = index + 1;
            }
        }
        Shelf(replays)
    }

    pub fn find(&self, print: u64) -> Option<&'a str> {
        self.0.iter().copied().find(|replay| fingerprint(replay) == print)
    }

    /// The replays that fit in `room` characters: those of bests first, then the newest.
    pub fn write(&self, book: &Book, room: usize) -> String {
        const IS_BEST: u64 = 1 << 63;
        let mut wanted: Vec<(u64, &str)> = Vec::new();
        let (mut key, mut keys, mut place) = (Key::default(), 0, 0);
        for entry in &book.entries {
            if entry.key != key {
                (key, keys, place) = (entry.key, keys + 1, 0);
            }
            place += 1;
            if place <= KEPT
                && let Some(replay) = self.find(entry.replay)
            {
                // Only the latest daily can still be raced.
                let is_best = place == 1 && (keys == 1 || key.day().is_none());
                let worth = entry.date | if is_best { IS_BEST } else { 0 };
                wanted.insert(wanted.iter().take_while(|other| other.0 > worth).count(), (worth, replay));
            }
        }
        let mut text = String::new();
        for &(_, replay) in &wanted {
            if text.len() + replay.len() < room {
                text.push_str(replay);
                text.push(' ');
            }
        }
        text
    }
}
