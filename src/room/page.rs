//! What a page does with a round: it plays one board, and shows the others a little behind their news.

use super::round::{Round, silenced};
use crate::game::{Command, Time};
use crate::replay::{Cursor, Session};

impl Round {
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

    /// Gives the player's own game each attack on it whose sender has been shown up to that time.
    pub fn take_garbage(&self, side: usize, own: &mut Session, is_shown: impl Fn(usize, Time) -> bool) {
        let received = |own: &Session| own.game().table().incoming.received;
        while let Some(attack) = self.boards[side].ledger.next(received(own))
            && attack.from.is_none_or(|from| is_shown(from, attack.time))
            && own.game().table().end.is_none()
        {
            own.apply(Command::Attack(attack.lines), 0);
        }
    }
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

/// How far behind what is known a remote board is shown, so that it need not wait for each packet.
const CUSHION: Time = 200;
/// From further behind than this it leaps, and from nearer it runs fast.
const LEAP: Time = 2000;

/// How much of a side's game has been shown.
#[derive(Clone, Copy, Debug, Default)]
pub struct Follower {
    commands: usize,
    pub time: Time,
    /// The page's own time, and thousandths of a millisecond left over, when it last followed.
    clock: Time,
    rest: u64,
}

impl Follower {
    /// Plays on for as long as the page's `clock` has run, a little faster or slower to keep its distance.
    pub fn follow(&mut self, round: &Round, side: usize, shown: &mut Session, clock: Time) {
        let passed = clock.saturating_sub(std::mem::replace(&mut self.clock, clock)).min(LEAP);
        let known = round.reached(side);
        let behind = known.saturating_sub(self.time);
        self.rest += passed * (1000 + behind.min(LEAP) - CUSHION);
        self.time = if behind > LEAP { known - CUSHION } else { known.min(self.time + self.rest / 1000) };
        self.rest %= 1000;
        round.boards[side].lead(shown, &mut self.commands, self.time);
    }
}
