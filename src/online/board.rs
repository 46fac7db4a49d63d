//! The referee's copy of one player's game, and the checks on what they send.

use super::Reason;
use crate::game::{Command, Time};
use crate::replay::Session;

/// How far a player's clock may run ahead of the relay's.
const CLOCK_SLACK: Time = 3000;
/// How long a player may go on sending, once an attack has been made, without taking it.
pub const LONGEST_DEBT: Time = 10_000;
/// A longer gap between packets is a dropped line, and does not count against a debt.
const LONGEST_GAP: Time = 1000;

#[derive(Clone, Debug)]
pub struct Board {
    pub session: Session,
    commands: Vec<(Command, Time)>,
    heard_at: Time,
    /// The lines in all that the player has yet to reach, and for how long they have been told of them.
    debt: Option<(u64, Time)>,
}

impl Board {
    pub fn new(blank: &Session) -> Board {
        Board { session: blank.clone(), commands: Vec::new(), heard_at: 0, debt: None }
    }

    pub fn time(&self) -> Time {
        self.session.game().table().time
    }

    pub fn is_over(&self) -> bool {
        self.session.game().table().end.is_some()
    }

    fn received(&self) -> u64 {
        self.session.game().table().incoming.received
    }

    /// `sent` is all that the other player has sent so far.
    pub fn play(&mut self, packet: &str, sent: u64, now: Time) -> Result<(), Reason> {
        let (commands, reached) = self.session.read_packet(packet).ok_or(Reason::Impossible)?;
        if reached > now.saturating_add(CLOCK_SLACK) {
            return Err(Reason::Impossible);
        }
        for (command, time) in commands {
            let is_a_players = match command {
                Command::Attack(lines) => self.received() + u64::from(lines) <= sent,
                Command::Garbage(_) | Command::Win | Command::Undo | Command::Redo | Command::Edit(_) => {
                    false
                }
                _ => true,
            };
            if !is_a_players || time < self.time() {
                return Err(Reason::Impossible);
            }
            let before = self.session.end_of_recording();
            self.session.apply(command.clone(), time);
            // A game records only what it accepts.
            if self.session.end_of_recording() == before {
                return Err(Reason::Impossible);
            }
            self.commands.push((command, time));
        }
        self.session.tick(reached);
        self.check_debt(sent, now)
    }

    fn check_debt(&mut self, sent: u64, now: Time) -> Result<(), Reason> {
        let gap = now.saturating_sub(std::mem::replace(&mut self.heard_at, now)).min(LONGEST_GAP);
        self.debt = match self.debt {
            Some((lines, age)) if self.received() < lines => Some((lines, age + gap)),
            _ => (self.received() < sent).then_some((sent, 0)),
        };
        let is_dodged = !self.is_over() && self.debt.is_some_and(|(_, age)| age > LONGEST_DEBT);
        if is_dodged { Err(Reason::Dodged) } else { Ok(()) }
    }

    /// Takes a copy that has had `done` commands on to `time`, or as far as is known.
    pub fn lead(&self, copy: &mut Session, done: &mut usize, time: Time) {
        while let Some((command, at)) = self.commands.get(*done).filter(|(_, at)| *at <= time) {
            copy.apply(command.clone(), *at);
            *done += 1;
        }
        copy.tick(time.min(self.time()));
    }
}
