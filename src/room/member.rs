//! One person in a room, and whether they are there.

use super::{Entrant, VERSION};
use crate::game::Time;

/// A page speaks every two seconds.
const SILENCE: Time = 6000;
/// How long a silent page is waited for: one that had gone out of sight, as a phone's does for a chat, and any other.
const PATIENCE_IF_HIDDEN: Time = 120_000;
const PATIENCE: Time = 20_000;
/// A host who has been away for longer is stood in for.
const HOST_ABSENCE: Time = 30_000;
/// Sixteen characters, percent-encoded.
const LONGEST_NAME: usize = 192;
/// Each step takes a quarter off the garbage that a player gets.
pub const MOST_HANDICAP: u64 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Member {
    /// Counts from 1, and tells apart those who have had the same seat.
    pub arrival: u64,
    /// Percent-encoded.
    pub name: String,
    /// None until they have said hello.
    pub version: Option<u32>,
    pub ping: u64,
    pub handicap: u64,
    /// Rounds of this match, and matches in this room.
    pub wins: u64,
    pub titles: u64,
    pub is_ready: bool,
    pub is_watching: bool,
    pub is_removed: bool,
    /// Not waited for, until they are back.
    pub(super) is_skipped: bool,
    pub(super) is_hidden: bool,
    pub(super) is_cut_off: bool,
    pub(super) heard_at: Time,
    pub(super) present_at: Time,
}

impl Member {
    pub(super) fn new(arrival: u64, now: Time) -> Member {
        Member { arrival, heard_at: now, present_at: now, ..Member::default() }
    }

    pub fn is_present(&self, now: Time) -> bool {
        !self.is_hidden && !self.is_cut_off && now.saturating_sub(self.heard_at) <= SILENCE
    }

    pub fn can_play(&self) -> bool {
        self.version == Some(VERSION) && !self.is_watching && !self.is_removed
    }

    pub(super) fn is_expected(&self, now: Time) -> bool {
        let patience = if self.is_hidden { PATIENCE_IF_HIDDEN } else { PATIENCE };
        self.can_play() && !self.is_skipped && now.saturating_sub(self.heard_at) <= patience
    }

    pub(super) fn can_host(&self, now: Time) -> bool {
        self.version == Some(VERSION)
            && !self.is_removed
            && now.saturating_sub(self.present_at) <= HOST_ABSENCE
    }

    pub(super) fn entrant(&self) -> Entrant {
        Entrant { arrival: self.arrival, name: self.name.clone(), handicap: self.handicap }
    }

    pub(super) fn set_handicap(&mut self, text: &str) {
        self.handicap = text.parse().ok().filter(|&steps| steps <= MOST_HANDICAP).unwrap_or(self.handicap);
    }

    /// What a line from their seat says of them.
    pub(super) fn hear(&mut self, kind: &str, rest: &str, now: Time) {
        // The relay says the first, when their line drops. A page says the second as it closes.
        self.is_cut_off = matches!(kind, "-" | "x");
        match kind {
            "-" => return,
            "x" => (self.is_hidden, self.is_ready) = (false, false),
            "h" | "z" => {
                (self.is_hidden, self.ping) = (kind == "z", rest.parse::<u16>().map_or(self.ping, u64::from))
            }
            "r" => self.is_ready = rest == "1",
            "w" => (self.is_watching, self.is_ready) = (rest == "1", false),
            "n" => {
                let (version, name) = rest.split_once(' ').unwrap_or((rest, ""));
                self.version = Some(version.parse().unwrap_or(0));
                self.name = if is_name(name) { name.into() } else { String::new() };
            }
            _ => {}
        }
        self.heard_at = now;
        if self.is_present(now) {
            (self.present_at, self.is_skipped) = (now, false);
        }
    }
}

pub(super) fn is_name(text: &str) -> bool {
    text.len() <= LONGEST_NAME && text.bytes().all(|byte| byte.is_ascii_graphic())
}
