//! Moving about in a replay.

use super::{Cursor, Replay};
use crate::game::{Game, Time};

/// A replay keeps at most this many, however long it is.
const MAX_SNAPSHOTS: usize = 64;
/// Fewer bits of commands than this play too quickly to need one.
const LEAST_SPACING: usize = 4096;

/// The game at points spread evenly over a replay's commands, since those are what a seek costs.
#[derive(Clone, Debug)]
pub(super) struct Snapshots {
    taken: Vec<(Game, Cursor)>,
    spacing: usize,
}

impl Snapshots {
    pub fn for_bits(bits: usize) -> Snapshots {
        Snapshots { taken: Vec::new(), spacing: bits / MAX_SNAPSHOTS + LEAST_SPACING }
    }

    pub fn offer(&mut self, game: &Game, cursor: Cursor) {
        if cursor.position / self.spacing > self.taken.len() {
            self.taken.push((game.clone(), cursor));
        }
    }
}

impl Replay {
    /// The game as it was at `time`, with no events waiting, and the place to play on from.
    pub fn seek(&self, time: Time) -> (Game, Cursor) {
        let nearest = self.snapshots.taken.iter().rfind(|(_, cursor)| cursor.context.time <= time);
        let (mut game, mut cursor) = nearest.cloned().unwrap_or_else(|| self.start());
        self.play(&mut game, &mut cursor, time);
        while game.take_event().is_some() {}
        (game, cursor)
    }

    /// For each lock, its time and the lines towards the mode's goal once its rows have gone.
    pub fn locks(&self) -> Vec<[Time; 2]> {
        let (mut game, _) = self.start();
        let (mut locks, mut pieces) = (Vec::new(), 0);
        let mut commands = self.commands();
        let mut next = commands.next();
        loop {
            let time = next.as_ref().map_or(self.end_time(), |&(_, time)| time);
            // Pieces also lock by themselves, so this stops at each due moment.
            let due = game.next_due().filter(|&due| due < time && game.table().end.is_none());
            let is_last = due.is_none() && next.is_none();
            if let Some((command, _)) = next.take_if(|_| due.is_none()) {
                game.apply(command, time);
                next = commands.next();
            } else {
                game.tick(due.unwrap_or(time));
            }
            let table = game.table();
            for _ in pieces..table.pieces {
                locks.push([table.time, 0]);
            }
            pieces = table.pieces;
            // Not only for a new lock: Classic's rows go some time later.
            if let Some([_, lines]) = locks.last_mut() {
                *lines = Time::from(table.progress()).max(*lines);
            }
            if is_last {
                return locks;
            }
        }
    }
}
