//! The referee's copy of one player's game, and the checks on what they send.

use super::Reason;
use super::attacks::Ledger;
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
    pub ledger: Ledger,
    /// Why it is out of the round, if it is.
    pub out: Option<Reason>,
    /// How many of the lines that it has sent have been passed on.
    passed_on: u64,
    commands: Vec<(Command, Time)>,
    heard_at: Time,
    /// The lines in all that the player has yet to reach, and for how long they have been told of them.
    debt: Option<(u64, Time)>,
}

impl Board {
    pub fn new(blank: &Session) -> Board {
        Board {
            session: blank.clone(),
            ledger: Ledger::default(),
            out: None,
            passed_on: 0,
            commands: Vec::new(),
            heard_at: 0,
            debt: None,
        }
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

    fn note_attacks(&mut self, made: &mut Vec<(u8, Time)>) {
        while let Some(lines) = self.session.game().table().incoming.owed(self.passed_on) {
            self.passed_on += u64::from(lines);
            made.push((lines, self.time()));
        }
    }

    /// Adds the lines and time of each attack that the packet makes to `made`.
    pub fn play(&mut self, packet: &str, now: Time, made: &mut Vec<(u8, Time)>) -> Result<(), Reason> {
        let (commands, reached) = self.session.read_packet(packet).ok_or(Reason::Impossible)?;
        if reached > now.saturating_add(CLOCK_SLACK) {
            return Err(Reason::Impossible);
        }
        for (command, time) in commands {
            let is_a_players = match command {
                Command::Attack(lines) => {
                    self.ledger.next(self.received()).is_some_and(|due| due.lines == lines)
                }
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
            self.note_attacks(made);
        }
        self.session.tick(reached);
        self.note_attacks(made);
        self.check_debt(self.ledger.total, now)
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
