//! An online room: its members, and the match that they play. Every page hears the same lines in the same order, with
//! the same times on the relay's clock, and the room depends on nothing else: so they all agree. See docs/online.md.

mod attacks;
mod board;
mod matches;
mod member;
mod page;
mod round;
mod summary;
#[cfg(test)]
mod tests;

pub use attacks::Attack;
pub use member::Member;
pub use page::{Follower, Sender};
pub use round::{Entrant, LONGEST_ABSENCE, Reason, Round};

use crate::game::Time;
use crate::options::Mode;
use crate::rules::Rules;

/// Goes up whenever a log could be read differently: by a change here, or to the rules of a versus game.
pub const VERSION: u32 = 2;
pub const SEATS: usize = 16;
pub const MOST_PLAYERS: usize = 8;
pub const MOST_WINS: u64 = 7;
pub const COUNTDOWN: Time = 3000;

#[derive(Clone, Debug)]
pub struct Room {
    id: u32,
    pub members: [Option<Member>; SEATS],
    pub first_to: u64,
    pub rules: Rules,
    /// Whether a match is on. Between its rounds, it may be waiting for someone.
    pub is_playing: bool,
    /// The arrival of whoever won the last match.
    pub champion: Option<u64>,
    /// How many matches have begun.
    pub matches: u64,
    /// The rounds of the present or last match that this page has heard. Only the last can be undecided.
    pub rounds: Vec<Round>,
    /// The time of the latest line.
    pub now: Time,
    arrivals: u64,
    rounds_begun: u64,
    has_decided_a_round: bool,
    next_countdown: Time,
}

impl Room {
    pub fn new(id: u32) -> Room {
        Room {
            id,
            members: Default::default(),
            first_to: 2,
            rules: Rules::Modern,
            is_playing: false,
            champion: None,
            matches: 0,
            rounds: Vec::new(),
            now: 0,
            arrivals: 0,
            rounds_begun: 0,
            has_decided_a_round: false,
            next_countdown: 0,
        }
    }

    /// The round that is being played, or is about to be.
    pub fn open_round(&self) -> Option<&Round> {
        self.rounds.last().filter(|round| !round.is_decided())
    }

    fn open_round_mut(&mut self) -> Option<&mut Round> {
        self.rounds.last_mut().filter(|round| !round.is_decided())
    }

    /// Those who have said hello, by seat, in the order in which they came.
    pub fn in_order(&self) -> Vec<(usize, &Member)> {
        let seated = self.members.iter().enumerate();
        let mut all = Vec::from_iter(seated.filter_map(|(seat, member)| Some((seat, member.as_ref()?))));
        all.retain(|(_, member)| member.version.is_some());
        all.sort_unstable_by_key(|(_, member)| member.arrival);
        all
    }

    /// The seat of someone who is still in the room.
    pub fn seat_of(&self, arrival: u64) -> Option<usize> {
        self.members.iter().position(|member| member.as_ref().is_some_and(|it| it.arrival == arrival))
    }

    /// The first to have come. While they are away for long, the next stands in.
    pub fn host(&self) -> Option<usize> {
        self.in_order().into_iter().find(|(_, member)| member.can_host(self.now)).map(|(seat, _)| seat)
    }

    /// Those whom the next round is for: they are here, or are being waited for.
    pub fn expected(&self) -> Vec<(usize, &Member)> {
        let mut all = self.in_order();
        all.retain(|(_, member)| member.is_expected(self.now));
        all.truncate(MOST_PLAYERS);
        all
    }

    /// Takes one line of the log. Moves are nearly all of them, so it says whether anything but a board has changed.
    pub fn hear(&mut self, seat: usize, time: Time, body: &str) -> bool {
        let Some((kind, rest)) = body.split_at_checked(1).filter(|_| seat < SEATS) else { return false };
        let outs = self.open_round().map(Round::outs);
        self.now = self.now.max(time);
        let now = self.now;
        if let Some(round) = self.open_round_mut() {
            round.pass(now);
        }
        match kind {
            "+" => {
                self.vacate(seat);
                self.arrivals += 1;
                self.members[seat] = Some(Member::new(self.arrivals, now));
            }
            "q" => self.vacate(seat),
            _ => self.hear_member(seat, kind, rest),
        }
        self.move_on();
        kind != "m" || outs != self.open_round().map(Round::outs)
    }

    fn hear_member(&mut self, seat: usize, kind: &str, rest: &str) {
        let now = self.now;
        let Some(member) = self.members[seat].as_mut().filter(|member| !member.is_removed) else { return };
        member.hear(kind, rest, now);
        let arrival = member.arrival;
        // A seat's digit, and perhaps a number.
        let (target, level) = rest.split_at_checked(1).unwrap_or_default();
        let target = usize::from_str_radix(target, 16).ok();
        match kind {
            "m" => {
                if let Some(round) = self.open_round_mut() {
                    round.hear(arrival, rest, now);
                }
            }
            "n" => self.note_hello(seat),
            "c" if target == Some(seat) || self.host() == Some(seat) => {
                if let Some(member) = target.and_then(|target| self.members[target].as_mut()) {
                    member.set_handicap(level);
                }
            }
            "t" | "u" | "g" | "k" if self.host() == Some(seat) => match kind {
                "g" => self.go_without_stragglers(seat),
                "k" => self.remove(target.filter(|&target| target != seat)),
                _ => self.change_terms(kind, rest),
            },
            _ => {}
        }
    }

    fn note_hello(&mut self, seat: usize) {
        let Some(Member { name, version, arrival, .. }) = self.members[seat].clone() else { return };
        if version != Some(VERSION) {
            self.forfeit(arrival, Reason::Version);
        }
        // Whoever has moved from a chat app's browser to their own must not be waited for in the first.
        let now = self.now;
        for other in self.members.iter_mut().flatten() {
            other.is_skipped |=
                !name.is_empty() && other.name == name && other.arrival != arrival && !other.is_present(now);
        }
    }

    fn change_terms(&mut self, kind: &str, text: &str) {
        let wins = text.parse().ok().filter(|wins| (1..=MOST_WINS).contains(wins));
        let rules = Rules::ALL.iter().copied().find(|&it| it.name() == text && Mode::Versus.takes(it));
        match (kind, wins, rules) {
            _ if self.is_playing => return,
            ("t", Some(wins), _) => self.first_to = wins,
            ("u", _, Some(rules)) => self.rules = rules,
            _ => return,
        }
        // Nobody is held to terms that they have not seen.
        self.unready();
    }

    fn unready(&mut self) {
        self.members.iter_mut().flatten().for_each(|member| member.is_ready = false);
    }

    fn forfeit(&mut self, arrival: u64, reason: Reason) {
        let now = self.now;
        if let Some(round) = self.open_round_mut().filter(|round| now >= round.starts_at) {
            round.forfeit(arrival, reason);
        }
    }

    fn vacate(&mut self, seat: usize) {
        if let Some(member) = self.members[seat].take() {
            self.forfeit(member.arrival, Reason::Left);
        }
    }

    fn remove(&mut self, seat: Option<usize>) {
        if let Some(member) = seat.and_then(|seat| self.members[seat].as_mut()) {
            member.is_removed = true;
            let arrival = member.arrival;
            self.forfeit(arrival, Reason::Left);
        }
    }
}
