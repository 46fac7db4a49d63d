//! One round between two players who are apart. Everyone in a room hears the same packets in the same order,
//! with the same times on the relay's clock, and the verdict depends on nothing else: so they all agree.

mod board;
#[cfg(test)]
mod tests;

use crate::game::{Command, Time};
use crate::options::{Mode, Options};
use crate::replay::{Cursor, Session};
use crate::rules::Rules;
use board::Board;

/// A board that is this far behind the relay's clock is forfeit.
pub const LONGEST_ABSENCE: Time = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    ToppedOut,
    Away,
    Left,
    /// The two programs may not have the same rules.
    Builds,
    /// A packet that no game could have recorded.
    Impossible,
    /// Garbage was never taken.
    Dodged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// None in a draw.
    pub winner: Option<usize>,
    pub reason: Reason,
}

impl Verdict {
    /// A round that ends in any other way than a top-out takes the match with it.
    pub fn ends_match(self) -> bool {
        self.reason != Reason::ToppedOut
    }
}

/// Neither player chooses the relay's time, so neither chooses the pieces.
pub fn seed_of(room: u32, starts_at: u32) -> u32 {
    room ^ starts_at.wrapping_mul(0x9e37_79b1)
}

/// The referee. Sides are 0 and 1, and `now` is the relay's time since the round began.
#[derive(Clone, Debug)]
pub struct Round {
    blank: Session,
    boards: [Board; 2],
    verdict: Option<Verdict>,
}

impl Round {
    pub fn new(rules: Rules, seed: u32) -> Round {
        let mut options = Options::default();
        (options.mode, options.rules) = (Mode::Versus, rules);
        let blank = Session::record(options, seed);
        Round { boards: [Board::new(&blank), Board::new(&blank)], blank, verdict: None }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// The time up to which a side's game is known.
    pub fn reached(&self, side: usize) -> Time {
        self.boards[side].time()
    }

    /// The first verdict stands.
    pub fn decide(&mut self, winner: Option<usize>, reason: Reason) {
        self.verdict.get_or_insert(Verdict { winner, reason });
    }

    /// Call it before every message, whoever it is from.
    pub fn pass(&mut self, now: Time) {
        let is_away = |board: &Board| !board.is_over() && now.saturating_sub(board.time()) > LONGEST_ABSENCE;
        match [is_away(&self.boards[0]), is_away(&self.boards[1])] {
            [false, false] => {}
            [true, true] => self.decide(None, Reason::Away),
            [first, _] => self.decide(Some(usize::from(first)), Reason::Away),
        }
    }

    pub fn hear(&mut self, side: usize, packet: &str, now: Time) {
        if self.verdict.is_some() {
            return;
        }
        let sent = self.boards[1 - side].session.game().table().incoming.sent;
        if let Err(reason) = self.boards[side].play(packet, sent, now) {
            return self.decide(Some(1 - side), reason);
        }
        // A top-out loses only once the other game is known to have outlasted it.
        let [first, second] = &self.boards;
        if first.is_over() && second.time() > first.time() {
            self.decide(Some(1), Reason::ToppedOut);
        } else if second.is_over() && first.time() > second.time() {
            self.decide(Some(0), Reason::ToppedOut);
        } else if first.is_over() && second.is_over() {
            self.decide(None, Reason::ToppedOut);
        }
    }

    /// A side's game as the verdict leaves it: the winner's is won at the moment that the other was lost.
    pub fn ending(&self, side: usize) -> Session {
        silenced(self.ending_with_events(side))
    }

    fn ending_with_events(&self, side: usize) -> Session {
        let (own, other) = (&self.boards[side], &self.boards[1 - side]);
        let Some(Verdict { reason, .. }) = self.verdict.filter(|verdict| verdict.winner == Some(side)) else {
            return own.session.clone();
        };
        let lost_at = if reason == Reason::ToppedOut { other.time() } else { Time::MAX };
        let time = lost_at.min(own.time().saturating_sub(own.is_over().into()));
        let mut session = self.blank.clone();
        // Even a game that ended in its first millisecond can be won, by forfeit.
        if time < own.time() || !own.is_over() {
            own.lead(&mut session, &mut 0, time);
        }
        session.apply(Command::Win, time);
        session
    }

    /// A game to show a side with, and to give to [`Follower::follow`].
    pub fn blank(&self) -> Session {
        self.blank.clone()
    }

    /// The player's own game, from wherever the room last heard of it, with no keys down.
    pub fn take_seat(&self, side: usize) -> (Session, Sender) {
        let mut session = self.boards[side].session.clone();
        let sender = Sender(session.end_of_recording());
        session.apply(Command::ReleaseAll, 0);
        (silenced(session), sender)
    }
}

/// What has already happened must not be shown or sounded again.
fn silenced(mut session: Session) -> Session {
    while session.take_event().is_some() {}
    session
}

/// How much of the player's own game has been sent.
#[derive(Clone, Copy, Debug)]
pub struct Sender(Cursor);

impl Sender {
    pub fn has_commands(&self, own: &Session) -> bool {
        self.0 != own.end_of_recording()
    }

    pub fn packet(&mut self, own: &Session) -> String {
        own.packet(&mut self.0)
    }
}

/// How many of a side's commands have been shown.
#[derive(Clone, Copy, Debug, Default)]
pub struct Follower(usize);

impl Follower {
    /// Plays on to `time`, or as far as is known.
    pub fn follow(&mut self, round: &Round, side: usize, shown: &mut Session, time: Time) {
        round.boards[side].lead(shown, &mut self.0, time);
    }
}

/// Gives the player's own game whatever the other has been seen to send.
pub fn take_garbage(own: &mut Session, other: &Session) {
    crate::versus::send_attacks(other, own, 0);
}
