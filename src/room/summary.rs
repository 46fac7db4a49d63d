//! A room in a few words, which stand for all of the log before them. So joining costs only the present round.

use std::str::{FromStr, Split};

use super::member::{MOST_HANDICAP, is_name};
use super::{Entrant, MOST_PLAYERS, MOST_WINS, Member, Room, Round, SEATS, VERSION};
use crate::options::Mode;
use crate::rules::Rules;

/// Far above any count or time that a room reaches, and far below an overflow.
const LARGEST: u64 = 1 << 48;

struct Words<'a>(Split<'a, char>);

impl Words<'_> {
    fn parse<Value: FromStr>(&mut self) -> Option<Value> {
        self.0.next()?.parse().ok()
    }

    fn up_to(&mut self, most: u64) -> Option<u64> {
        self.parse().filter(|&number| number <= most)
    }

    fn number(&mut self) -> Option<u64> {
        self.up_to(LARGEST)
    }

    fn flag(&mut self) -> Option<bool> {
        Some(self.up_to(1)? == 1)
    }

    fn name(&mut self) -> Option<String> {
        self.parse().filter(|name: &String| is_name(name))
    }

    fn member(&mut self) -> Option<Member> {
        Some(Member {
            name: self.name()?,
            arrival: self.number()?,
            version: self.up_to(1 << 32)?.checked_sub(1).map(|version| version as u32),
            ping: self.number()?,
            handicap: self.up_to(MOST_HANDICAP)?,
            wins: self.number()?,
            titles: self.number()?,
            heard_at: self.number()?,
            present_at: self.number()?,
            is_ready: self.flag()?,
            is_watching: self.flag()?,
            is_removed: self.flag()?,
            is_skipped: self.flag()?,
            is_hidden: self.flag()?,
            is_cut_off: self.flag()?,
        })
    }

    fn entrant(&mut self) -> Option<Entrant> {
        Some(Entrant { name: self.name()?, arrival: self.number()?, handicap: self.up_to(MOST_HANDICAP)? })
    }
}

fn words_of<const COUNT: usize>(numbers: [u64; COUNT]) -> [String; COUNT] {
    numbers.map(|number| number.to_string())
}

impl Room {
    /// None once a round has begun, since its boards are in no summary.
    pub fn summary(&self) -> Option<String> {
        let round = self.open_round();
        if round.is_some_and(|round| !round.is_blank) {
            return None;
        }
        let Room { first_to, matches, now, arrivals, rounds_begun, next_countdown, .. } = *self;
        let mut words = Vec::from(words_of([
            VERSION.into(),
            self.rules as u64,
            first_to,
            matches,
            now,
            arrivals,
            rounds_begun,
            next_countdown,
        ]));
        words.extend(words_of([
            self.champion.unwrap_or(0),
            self.is_playing.into(),
            self.has_decided_a_round.into(),
        ]));
        for member in &self.members {
            words.extend(words_of([member.is_some().into()]));
            let Some(member) = member else { continue };
            let Member { arrival, ping, handicap, wins, titles, heard_at, present_at, .. } = *member;
            let Member { is_ready, is_watching, is_removed, is_skipped, is_hidden, is_cut_off, .. } = *member;
            let version = member.version.map_or(0, |version| u64::from(version) + 1);
            words.push(member.name.clone());
            words.extend(words_of([arrival, version, ping, handicap, wins, titles, heard_at, present_at]));
            words.extend(words_of(
                [is_ready, is_watching, is_removed, is_skipped, is_hidden, is_cut_off].map(u64::from),
            ));
        }
        words.extend(words_of(round.map_or([0, 0], |round| [round.starts_at, round.entrants.len() as u64])));
        for entrant in round.iter().flat_map(|round| &round.entrants) {
            words.push(entrant.name.clone());
            words.extend(words_of([entrant.arrival, entrant.handicap]));
        }
        Some(words.join(" "))
    }

    /// None if it is damaged, or of another version.
    pub fn from_summary(id: u32, text: &str) -> Option<Room> {
        let mut words = Words(text.split(' '));
        words.parse().filter(|&version: &u32| version == VERSION)?;
        let mut room = Room {
            rules: Rules::ALL.get(words.parse::<usize>()?).copied().filter(|&it| Mode::Versus.takes(it))?,
            first_to: words.up_to(MOST_WINS)?,
            matches: words.number()?,
            now: words.number()?,
            arrivals: words.number()?,
            rounds_begun: words.number()?,
            next_countdown: words.number()?,
            champion: Some(words.number()?).filter(|&arrival| arrival > 0),
            is_playing: words.flag()?,
            has_decided_a_round: words.flag()?,
            ..Room::new(id)
        };
        for seat in 0..SEATS {
            room.members[seat] = if words.flag()? { Some(words.member()?) } else { None };
        }
        let (starts_at, count) = (words.number()?, words.up_to(MOST_PLAYERS as u64)?);
        let entrants = (0..count).map(|_| words.entrant()).collect::<Option<Vec<_>>>()?;
        if entrants.len() > 1 {
            room.rounds.push(Round::new(room.rounds_begun, starts_at, room.options(starts_at), entrants));
        }
        words.0.next().is_none().then_some(room)
    }
}
