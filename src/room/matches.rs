//! When a match and each of its rounds begin, and who wins.

use super::{COUNTDOWN, Entrant, MOST_PLAYERS, Member, Reason, Room, Round};
use crate::game::Time;
use crate::rules::Rules;

/// How long a round's end stays on show.
const INTERLUDE: Time = 3000;

impl Room {
    pub(super) fn go_without_stragglers(&mut self, host: usize) {
        let now = self.now;
        let is_set = |&(seat, member): &(usize, &Member)| {
            member.can_play() && member.is_present(now) && (member.is_ready || seat == host)
        };
        let players = entrants(self.in_order().into_iter().filter(is_set));
        if !self.is_playing && players.len() < 2 {
            return;
        }
        self.members.iter_mut().flatten().for_each(|member| member.is_skipped |= !member.is_present(now));
        if !self.is_playing {
            self.begin_match(players);
        }
    }

    pub(super) fn move_on(&mut self) {
        if self.open_round_mut().is_some_and(Round::decide) {
            self.score_round();
        }
        let now = self.now;
        let expected = self.expected();
        let are_here = expected.iter().all(|(_, member)| member.is_present(now));
        let are_ready = expected.iter().all(|(_, member)| member.is_ready);
        let players = entrants(expected.into_iter());
        if !self.is_playing {
            if are_here && are_ready && players.len() > 1 {
                self.begin_match(players);
            }
            return;
        }
        if self.open_round().is_some_and(|round| self.must_redraw(round, &players)) {
            self.rounds.pop();
        }
        match (self.open_round(), &players[..]) {
            (None, [_, _, ..]) if are_here => self.begin_round(players),
            (None, [] | [_]) => {
                self.end_match(players.first().map(|last| last.arrival).filter(|_| self.has_decided_a_round))
            }
            _ => {}
        }
    }

    /// Until it starts, a round waits for anyone who looks away. Until its countdown, it takes late arrivals.
    fn must_redraw(&self, round: &Round, players: &[Entrant]) -> bool {
        let is_here = |entrant: &Entrant| {
            let member = self.seat_of(entrant.arrival).and_then(|seat| self.members[seat].as_ref());
            member.is_some_and(|member| member.can_play() && member.is_present(self.now))
        };
        self.now < round.starts_at
            && (!round.entrants.iter().all(is_here)
                || (self.now < self.next_countdown && round.entrants != players))
    }

    fn begin_match(&mut self, players: Vec<Entrant>) {
        self.unready();
        self.members.iter_mut().flatten().for_each(|member| member.wins = 0);
        self.rounds.clear();
        (self.is_playing, self.champion, self.has_decided_a_round, self.next_countdown) =
            (true, None, false, 0);
        self.matches += 1;
        self.begin_round(players);
    }

    fn begin_round(&mut self, players: Vec<Entrant>) {
        let starts_at = self.now.max(self.next_countdown).saturating_add(COUNTDOWN);
        self.rounds_begun += 1;
        self.rounds.push(Round::new(self.rounds_begun, starts_at, self.options(starts_at), players));
    }

    /// No player chooses the relay's time, so none chooses the pieces.
    pub(super) fn options(&self, starts_at: Time) -> (Rules, u32) {
        (self.rules, self.id ^ (starts_at as u32).wrapping_mul(0x9e37_79b1))
    }

    fn score_round(&mut self) {
        let Some(round) = self.rounds.last() else { return };
        (self.has_decided_a_round, self.next_countdown) = (true, self.now.saturating_add(INTERLUDE));
        let mut champion = None;
        for (side, entrant) in round.entrants.iter().enumerate() {
            let is_entrant = |member: &&mut Member| member.arrival == entrant.arrival;
            let Some(member) = self.members.iter_mut().flatten().find(is_entrant) else { continue };
            member.is_watching |= matches!(round.reason(side), Some(Reason::Impossible | Reason::Dodged));
            if round.winner() == Some(side) {
                member.wins += 1;
                champion = (member.wins >= self.first_to).then_some(member.arrival);
            }
        }
        if champion.is_some() {
            self.end_match(champion);
        }
    }

    fn end_match(&mut self, champion: Option<u64>) {
        (self.is_playing, self.champion) = (false, champion);
        self.unready();
        for member in self.members.iter_mut().flatten() {
            member.titles += u64::from(champion == Some(member.arrival));
        }
    }
}

fn entrants<'a>(members: impl Iterator<Item = (usize, &'a Member)>) -> Vec<Entrant> {
    members.take(MOST_PLAYERS).map(|(_, member)| member.entrant()).collect()
}
