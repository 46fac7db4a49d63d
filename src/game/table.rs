use super::Time;
use super::event::{Event, Events, Lock};
use crate::options::{Goal, Length, Mode, Options};
use crate::rules::{Field, Piece};

/// Why a game ended. Replays and the packed buffer use the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    BlockOut = 1,
    LockOut,
    PushOut,
    Goal,
    OutOfPieces,
}

/// What is in play under either rule set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub mode: Mode,
    pub goal: Option<Goal>,
    pub length: Length,
    pub time: Time,
    pub field: Field,
    /// The falling piece.
    pub piece: Option<Piece>,
    pub score: u64,
    pub lines: u32,
    pub level: u32,
    /// Locked so far.
    pub pieces: u32,
    pub attack: u64,
    pub last_lock: Option<Lock>,
    pub end: Option<End>,
    pub(super) events: Events,
}

impl Table {
    pub(super) fn new(options: &Options) -> Table {
        Table {
            mode: options.mode,
            goal: options.goal(),
            // A goal takes the place of the mode's own finish.
            length: match options.goal() {
                None => options.length(),
                Some(Goal::Lines(lines)) => Length::Lines(lines),
                Some(_) => Length::Endless,
            },
            time: 0,
            field: options.board.clone(),
            piece: None,
            score: 0,
            lines: 0,
            level: options.start_level(),
            pieces: 0,
            attack: 0,
            last_lock: None,
            end: None,
            events: Events::default(),
        }
    }

    /// None in an endless game.
    pub fn lines_left(&self) -> Option<u32> {
        match self.length {
            Length::Lines(goal) => Some(goal.saturating_sub(self.lines)),
            Length::Endless => None,
        }
    }

    /// Makes the falling piece, now at `piece`, part of the field.
    pub(super) fn place(&mut self, piece: Piece) {
        self.field.place(piece);
        self.piece = None;
        self.pieces += 1;
    }

    pub(super) fn add_points(&mut self, points: u64) {
        self.score = self.score.saturating_add(points);
    }

    pub(super) fn credit(&mut self, lock: Lock) {
        self.add_points(lock.award.points);
        self.lines += lock.award.lines;
        self.attack += u64::from(lock.award.attack);
        self.last_lock = Some(lock);
    }

    pub(super) fn reach_level(&mut self, level: u32) {
        if level > self.level {
            self.level = level;
            self.events.push(Event::LevelUp);
        }
    }

    pub(super) fn finish(&mut self, end: End) {
        self.piece = None;
        self.end = Some(end);
        self.events.push(Event::End);
    }
}
