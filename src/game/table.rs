use super::Time;
use super::event::{Event, Events, Lock};
use super::garbage::{Garbage, Holes};
use super::incoming::{Incoming, MAX_RISE};
use super::tally::Tally;
use crate::options::{GarbageRule, Goal, Length, Mode, Options};
use crate::rules::scoring::{Chain, Spin};
use crate::rules::sets::{Attacks, Clear};
use crate::rules::{Field, Piece, Rules};

/// Why a game ended. Replays and the packed buffer use the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    BlockOut = 1,
    LockOut,
    PushOut,
    Goal,
    OutOfPieces,
}

impl End {
    #[doc(hidden)]
    pub const ALL: [End; 5] = [End::BlockOut, End::LockOut, End::PushOut, End::Goal, End::OutOfPieces];
}

/// What is in play under any rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub mode: Mode,
    pub rules: Rules,
    pub goal: Option<Goal>,
    pub length: Length,
    pub time_limit: Option<Time>,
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
    /// Presses that the game accepted.
    pub keys: u32,
    /// Pieces that took more keys than they needed.
    pub faults: u32,
    pub last_lock: Option<Lock>,
    pub end: Option<End>,
    pub incoming: Incoming,
    pub chain: Chain,
    pub tally: Tally,
    /// Whether it is being told what happened in another program's game.
    #[doc(hidden)]
    pub is_told: bool,
    /// None where the level never rises.
    start_level: Option<u32>,
    pub(super) garbage: Garbage,
    pub(super) events: Events,
}

impl Table {
    pub(super) fn new(options: &Options, seed: u32) -> Table {
        let has_levels = options.has_levels() || options.mode.rules().garbage == GarbageRule::Timed;
        Table {
            mode: options.mode,
            rules: options.rules(),
            chain: Chain::new(options.rules(), 0, 0),
            tally: Tally::default(),
            is_told: false,
            start_level: has_levels.then_some(options.start_level()),
            goal: options.goal(),
            // A goal takes the place of the mode's own finish.
            length: match options.goal() {
                None => options.length(),
                Some(Goal::Lines(lines)) => Length::Lines(lines),
                Some(_) => Length::Endless,
            },
            time_limit: options.mode.rules().time_limit.filter(|_| options.goal().is_none()).map(Time::from),
            time: 0,
            field: options.board.clone(),
            piece: None,
            score: 0,
            lines: 0,
            level: options.start_level(),
            pieces: 0,
            attack: 0,
            keys: 0,
            faults: 0,
            last_lock: None,
            end: None,
            incoming: Incoming::new(seed),
            garbage: Garbage::new(options, seed),
            events: Events::default(),
        }
    }

    /// The lines that count towards the finish: in Dig, only garbage rows.
    pub fn progress(&self) -> u32 {
        let is_dig = self.mode.rules().garbage == GarbageRule::Refilled && self.goal.is_none();
        if is_dig { self.garbage.cleared } else { self.lines }
    }

    /// Survival's next row. A live session sends it as a command.
    pub fn next_row(&self) -> Holes {
        self.garbage.next_row(self.level)
    }

    /// When that row is due.
    pub fn rise_at(&self) -> Option<Time> {
        self.garbage.rise_at.filter(|_| self.end.is_none())
    }

    /// Pushes a row in under the stack, lifting the falling piece if it must.
    pub(super) fn raise(&mut self, holes: Holes) {
        self.garbage.note_rise(holes, self.level, self.time);
        self.events.push(Event::Garbage);
        let had_room = self.field.raise(holes.row());
        self.piece = self.piece.map(|piece| piece.moved(0, i8::from(!self.field.fits(piece))));
        if !had_room || self.piece.is_some_and(|piece| !self.field.fits(piece)) {
            self.finish(End::PushOut);
        }
    }

    /// Brings Dig's rows back up to ten. Returns false if that ended the game.
    pub(super) fn refill(&mut self) -> bool {
        while self.end.is_none() && self.garbage.needs_refill() {
            self.raise(self.next_row());
        }
        self.end.is_none()
    }

    /// Raises the opponent's rows that have waited long enough. Returns false if that ended the game.
    pub(super) fn raise_incoming(&mut self) -> bool {
        for _ in 0..MAX_RISE {
            if self.end.is_none()
                && let Some(holes) = self.incoming.take_ready(self.time)
            {
                self.raise(holes);
            }
        }
        self.end.is_none()
    }

    /// None in an endless game.
    pub fn lines_left(&self) -> Option<u32> {
        match self.length {
            Length::Lines(goal) => Some(goal.saturating_sub(self.progress())),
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

    /// Rules with a frame clock pay for drops at the lock, if at all.
    pub(super) fn add_drop_points(&mut self, points: u64) {
        self.add_points(if self.rules.book().is_framed { 0 } else { points });
    }

    /// Locks the falling piece at `piece`, clears rows, and scores it all by the rulebook. Call [`Self::move_on`] next.
    /// `told` is an attack and points that take the place of the rulebook's.
    pub(super) fn lock(&mut self, piece: Piece, spin: Spin, soft: u32, told: Option<(u16, u32)>) -> Lock {
        let book = self.rules.book();
        let is_jammed = book.has_soft_top && !self.field.fits(piece);
        self.place(piece);
        if book.has_soft_top {
            self.field.empty_above_rim();
        }
        let had_garbage = self.rules != Rules::Modern && self.field.has_full_garbage_row();
        let rows = if is_jammed { 0 } else { self.field.clear_full_rows() };
        let lines = rows.count_ones();
        let (is_perfect, level) = (self.field.stack_height() == 0, self.level);
        let level_after = self.level_after(self.lines + lines, lines);
        let clear = Clear { lines, spin, is_perfect, had_garbage, level, level_after, soft };
        let (award, mut attacks) = (book.award)(&mut self.chain, clear);
        let mut lock = Lock { piece, rows, award };
        if self.rules != Rules::Modern {
            self.tally.count(lock, attacks);
        }
        if let Some((attack, points)) = told {
            (lock.award.attack, lock.award.points, attacks) = (attack, points.into(), [0, 0, 0, attack, 0]);
        }
        self.credit(lock, attacks);
        self.events.push(Event::Lock(lock));
        if is_jammed {
            self.finish(End::BlockOut);
        }
        lock
    }

    fn level_after(&self, lines: u32, cleared: u32) -> u32 {
        self.start_level
            .map_or(self.level, |start| (self.rules.book().level_after)(start, self.level, lines, cleared))
    }

    /// Raises the level after a lock. Returns false if the game is over.
    pub(super) fn move_on(&mut self, lock: Lock) -> bool {
        self.reach_level(self.level_after(self.lines, lock.award.lines));
        if Some(self.level) == self.rules.book().last_level {
            self.finish(End::Goal);
        }
        self.end.is_none()
    }

    /// For every piece but the first.
    pub(super) fn count_spawn(&mut self) {
        self.reach_level((self.rules.book().level_on_spawn)(self.level));
    }

    /// Counted from 0, in rules that have grades.
    pub fn grade(&self) -> Option<u32> {
        Some(self.rules.book().grade?(self.score) + u32::from(self.tally.has_top_grade))
    }

    pub(super) fn credit(&mut self, lock: Lock, attacks: Attacks) {
        self.add_points(lock.award.points);
        self.lines += lock.award.lines;
        self.garbage.note_clear(lock.rows);
        self.attack += u64::from(lock.award.attack);
        self.incoming.answer(attacks);
        self.last_lock = Some(lock);
    }

    pub(super) fn reach_level(&mut self, level: u32) {
        let section = self.rules.book().section;
        if level / section > self.level / section {
            self.events.push(Event::LevelUp);
            if section > 1 {
                self.tally.sections.push(self.time);
            }
        }
        self.level = self.level.max(level);
    }

    pub(super) fn finish(&mut self, end: End) {
        self.piece = None;
        self.end = Some(end);
        self.events.push(Event::End);
    }
}
