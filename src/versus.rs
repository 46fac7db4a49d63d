//! Two games on one clock. All that passes between them is recorded commands, so each one's replay
//! plays without the other.

use crate::game::{Command, Time};
use crate::replay::Session;
use crate::rules::{Kind, rest_of_bag};

/// Advances two live versus games together to `time`, passing each attack on at the time of its lock.
/// When one ends, the other wins. Call this before and after giving either an input.
pub fn advance(one: &mut Session, other: &mut Session, time: Time) {
    loop {
        let now = one.game().table().time.max(other.game().table().time);
        deliver(one, other, now);
        deliver(other, one, now);
        if one.game().table().end.is_some() || now >= time {
            return;
        }
        let due = |session: &Session| session.game().next_due().unwrap_or(time);
        let next = due(one).min(due(other)).min(time).max(now + 1);
        one.tick(next);
        other.tick(next);
        // A playback stops at its end time, and any game at the end of the clock.
        if one.game().table().time < next {
            return;
        }
    }
}

/// The first seat to win so many rounds. A drawn round has no winner, and is left out.
pub fn match_winner(first_to: usize, winners: &[u8]) -> Option<u8> {
    let mut wins = [0; 256];
    winners.iter().copied().find(|&seat| {
        wins[usize::from(seat)] += 1;
        wins[usize::from(seat)] >= first_to
    })
}

/// What a player who counts knows to be left in the bag after the last preview, though not in which order.
/// None where chosen pieces came first, or there are no bags.
pub fn left_in_bag(session: &Session) -> Option<Vec<Kind>> {
    let position = session.game().position().filter(|_| session.options().queue.is_empty())?;
    let rest = rest_of_bag(position.queue.get(1 + usize::from(position.previews)..)?);
    Some(Kind::ALL.into_iter().filter(|kind| rest.is_empty() || rest.contains(kind)).collect())
}

/// Gives a game whatever the other has sent, and it has yet to receive.
fn send_attacks(from: &Session, to: &mut Session, now: Time) {
    let received = |session: &Session| session.game().table().incoming.received;
    while let Some(lines) = from.game().table().incoming.owed(received(to)) {
        let before = received(to);
        to.apply(Command::Attack(lines), now);
        if received(to) == before {
            break;
        }
    }
}

fn deliver(from: &Session, to: &mut Session, now: Time) {
    let table = from.game().table();
    send_attacks(from, to, now);
    if table.end.is_some() {
        to.apply(Command::Win, now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Action, End};
    use crate::options::{Options, Value};
    use crate::replay::Replay;

    /// Dropping the I clears a line and the board, which sends ten.
    fn pair() -> (Session, Session) {
        let mut options = Options::default();
        for (name, text) in [("mode", "versus"), ("board", "###....###"), ("queue", "I")] {
            options.set(name, Value::Text(text)).unwrap();
        }
        (Session::record(options.clone(), 7), Session::record(options, 7))
    }

    /// Both leave every piece to fall, but the second has moved its first aside.
    fn idle_game(step: usize) -> [Session; 2] {
        let (mut one, mut other) = pair();
        other.apply(Command::Press(Action::Left), 0);
        other.apply(Command::Release(Action::Left), 0);
        for time in (0..=600_000).step_by(step) {
            advance(&mut one, &mut other, time);
        }
        [one, other]
    }

    #[test]
    fn an_attack_arrives_at_the_time_of_its_lock_however_seldom_the_games_advance() {
        let [one, other] = idle_game(600_000).map(|session| session.replay().unwrap());
        let [first_lock, _] = Replay::read(&one).unwrap().locks()[0];
        assert!(Replay::read(&other).unwrap().commands().any(|it| it == (Command::Attack(10), first_lock)));
        assert_eq!(idle_game(16).map(|session| session.replay().unwrap()), [one, other]);
    }

    #[test]
    fn the_survivor_wins_at_that_moment_and_each_replay_plays_alone() {
        let [one, other] = idle_game(1000).map(|session| {
            let mut playback = Session::watch(Replay::read(&session.replay().unwrap()).unwrap());
            playback.tick(Time::MAX);
            assert_eq!(playback.game().table().field, session.game().table().field);
            playback.game().table().clone()
        });
        assert_eq!((one.end, one.time), (Some(End::Goal), other.time));
        assert!(other.end.is_some_and(|end| end != End::Goal));
    }

    #[test]
    fn the_bag_is_what_has_not_been_shown_through_holds_and_a_resume() {
        let mut session = Session::record(Options::default(), 7);
        let previews = |session: &Session| session.game().panel().next.map(|piece| piece.unwrap().kind);
        let mut shown = vec![session.game().table().piece.unwrap().kind];
        shown.extend(previews(&session));
        for action in [Action::Hold].into_iter().chain([Action::HardDrop; 9]) {
            let drawn = &shown[shown.len() / 7 * 7..];
            let expected = Vec::from_iter(Kind::ALL.into_iter().filter(|kind| !drawn.contains(kind)));
            assert_eq!(left_in_bag(&session), Some(expected));
            session.apply(Command::Press(action), 0);
            session = Session::resume(Replay::read(&session.replay().unwrap()).unwrap());
            shown.push(previews(&session)[4]);
        }
        assert_eq!(left_in_bag(&pair().0), None);
    }

    #[test]
    fn a_match_goes_to_the_first_to_its_number() {
        assert_eq!([1, 2, 3].map(|first_to| match_winner(first_to, &[0, 1, 1, 0])), [Some(0), Some(1), None]);
    }

    #[test]
    fn topping_out_together_is_a_draw() {
        let (mut one, mut other) = pair();
        advance(&mut one, &mut other, Time::MAX);
        assert_eq!(one.game().table().end, other.game().table().end);
        assert!(one.game().table().end.is_some_and(|end| end != End::Goal));
    }
}
