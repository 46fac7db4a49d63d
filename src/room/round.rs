//! The referee of one round. A side is a place in its list of entrants.

use super::attacks::{Attack, target_of, wave};
use super::board::Board;
use crate::game::{Command, Time};
use crate::options::{Mode, Options};
use crate::replay::Session;
use crate::rules::Rules;

/// A board that is this far behind the relay's clock is out.
pub const LONGEST_ABSENCE: Time = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    ToppedOut,
    Away,
    Left,
    /// Their page may not have the same rules.
    Version,
    /// A packet that no game could have recorded.
    Impossible,
    /// Garbage was never taken.
    Dodged,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub arrival: u64,
    pub name: String,
    pub handicap: u64,
}

#[derive(Clone, Debug)]
pub struct Round {
    pub number: u64,
    /// On the relay's clock. Every other time here counts from it.
    pub starts_at: Time,
    pub entrants: Vec<Entrant>,
    pub(super) blank: Session,
    pub(super) boards: Vec<Board>,
    /// Nothing has been heard of it, so its entrants say all that there is to say.
    pub(super) is_blank: bool,
    waves: u64,
    is_decided: bool,
    winner: Option<usize>,
}

impl Round {
    pub fn new(number: u64, starts_at: Time, (rules, seed): (Rules, u32), entrants: Vec<Entrant>) -> Round {
        let mut options = Options::default();
        (options.mode, options.rules) = (Mode::Versus, rules);
        Round::from_blank(number, starts_at, Session::record(options, seed), entrants)
    }

    pub(super) fn from_blank(number: u64, starts_at: Time, blank: Session, entrants: Vec<Entrant>) -> Round {
        let boards = vec![Board::new(&blank); entrants.len()];
        Round {
            number,
            starts_at,
            entrants,
            blank,
            boards,
            is_blank: true,
            waves: 0,
            is_decided: false,
            winner: None,
        }
    }

    pub fn is_decided(&self) -> bool {
        self.is_decided
    }

    /// None in a draw, and until it is decided.
    pub fn winner(&self) -> Option<usize> {
        self.winner
    }

    /// Why a side lost, if it has.
    pub fn reason(&self, side: usize) -> Option<Reason> {
        self.boards[side].out.filter(|_| self.winner != Some(side))
    }

    /// The time up to which a side's game is known.
    pub fn reached(&self, side: usize) -> Time {
        self.boards[side].time()
    }

    /// From 1, for a side that is out or has won. Those who went out together share one.
    pub fn place(&self, side: usize) -> Option<usize> {
        let lasted = |side| self.reason(side).map_or(Time::MAX, |_| self.reached(side));
        let ahead = (0..self.boards.len()).filter(|&other| lasted(other) > lasted(side)).count();
        (self.is_decided || self.reason(side).is_some()).then_some(ahead + 1)
    }

    pub(super) fn outs(&self) -> usize {
        self.boards.len() - self.standing().len()
    }

    fn standing(&self) -> Vec<usize> {
        (0..self.boards.len()).filter(|&side| self.boards[side].out.is_none()).collect()
    }

    /// Whom a side's attacks go to at this time, as far as the log has got.
    pub fn target(&self, side: usize, time: Time) -> Option<usize> {
        target_of(side, &self.standing(), time)
    }

    /// Those that a side has been sent, oldest first.
    pub fn attacks_on(&self, side: usize) -> &[Attack] {
        &self.boards[side].ledger.attacks
    }

    fn side_of(&self, arrival: u64) -> Option<usize> {
        let side = self.entrants.iter().position(|entrant| entrant.arrival == arrival)?;
        self.boards[side].out.is_none().then_some(side)
    }

    /// The last digit of its number, in base 36, tells its packets from the late ones of the round before.
    pub fn tag(&self) -> char {
        char::from_digit((self.number % 36) as u32, 36).unwrap_or('0')
    }

    /// Call it before every line, whoever it is from. `now` is on the relay's clock.
    pub fn pass(&mut self, now: Time) {
        let now = now.saturating_sub(self.starts_at);
        self.is_blank &= now == 0;
        for board in self.boards.iter_mut().filter(|board| now.saturating_sub(board.time()) > LONGEST_ABSENCE)
        {
            board.out.get_or_insert(Reason::Away);
        }
        while let (time, lines) = wave(self.waves)
            && time <= now
            && !self.standing().is_empty()
        {
            self.waves += 1;
            for to in self.standing() {
                self.boards[to].ledger.add(Attack { from: None, to, lines, time }, 0);
            }
        }
    }

    /// `text` is the round's tag, and a packet.
    pub fn hear(&mut self, arrival: u64, text: &str, now: Time) {
        let Some((side, packet)) = self.side_of(arrival).zip(text.strip_prefix(self.tag())) else { return };
        self.is_blank = false;
        let mut made = Vec::new();
        let fault = self.boards[side].play(packet, now.saturating_sub(self.starts_at), &mut made).err();
        for (lines, time) in made {
            if let Some(to) = self.target(side, time) {
                self.boards[to]
                    .ledger
                    .add(Attack { from: Some(side), to, lines, time }, self.entrants[to].handicap);
            }
        }
        self.boards[side].out = fault.or(self.boards[side].is_over().then_some(Reason::ToppedOut));
    }

    pub(super) fn forfeit(&mut self, arrival: u64, reason: Reason) {
        if let Some(side) = self.side_of(arrival) {
            self.boards[side].out = Some(reason);
        }
    }

    /// Whether it can be decided now, and so has been.
    pub fn decide(&mut self) -> bool {
        let has_topped_out = |&side: &usize| self.boards[side].out == Some(Reason::ToppedOut);
        let sides = || 0..self.boards.len();
        let outlasts = |side, other| other == side || self.reached(side) > self.reached(other);
        self.winner = match self.standing()[..] {
            // A top-out loses only once another game is known to have outlasted it.
            [last] if sides().filter(has_topped_out).all(|other| outlasts(last, other)) => Some(last),
            [] => sides().filter(has_topped_out).find(|&side| {
                sides()
                    .all(|other| outlasts(side, other) || (!has_topped_out(&other) && !outlasts(other, side)))
            }),
            _ => return false,
        };
        self.is_decided = true;
        true
    }

    /// A side's game as the round leaves it: the winner's is won at the moment that the last other was lost.
    pub fn ending(&self, side: usize) -> Session {
        let own = &self.boards[side];
        if self.winner != Some(side) {
            return silenced(own.session.clone());
        }
        let others = self.boards.iter().enumerate().filter(|&(other, _)| other != side);
        let last_loss = others.map(|(_, board)| (board.time(), board.is_over())).max();
        let lost_at =
            last_loss.filter(|&(_, has_topped_out)| has_topped_out).map_or(Time::MAX, |(time, _)| time);
        let time = lost_at.min(own.time().saturating_sub(own.is_over().into()));
        let mut session = self.blank.clone();
        // Even a game that ended in its first millisecond can be won, by forfeit.
        if time < own.time() || !own.is_over() {
            own.lead(&mut session, &mut 0, time);
        }
        session.apply(Command::Win, time);
        silenced(session)
    }
}

/// What has already happened must not be shown or sounded again.
pub(super) fn silenced(mut session: Session) -> Session {
    while session.take_event().is_some() {}
    session
}
