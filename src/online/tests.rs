use super::board::LONGEST_DEBT;
use super::*;
use crate::game::{Action, End};
use crate::options::Value;
use crate::replay::Replay;

struct Player {
    side: usize,
    game: Session,
    sender: Sender,
}

impl Player {
    fn tap(&mut self, action: Action, time: Time) {
        self.game.apply(Command::Press(action), time);
        self.game.apply(Command::Release(action), time);
    }

    fn top_out(&mut self, time: Time) {
        while self.game.game().table().end.is_none() {
            self.tap(Action::HardDrop, time);
        }
    }

    fn report(&mut self, round: &mut Round, now: Time) {
        self.game.tick(now);
        round.pass(now);
        round.hear(self.side, &self.sender.packet(&self.game), now);
    }
}

fn seat(round: &Round, side: usize) -> Player {
    let (game, sender) = round.take_seat(side);
    Player { side, game, sender }
}

/// Dropping the first piece clears the board, which sends ten.
fn begin() -> (Round, Player, Player) {
    let mut options = Options::default();
    for (name, text) in [("mode", "versus"), ("board", "###....###"), ("queue", "I")] {
        options.set(name, Value::Text(text)).unwrap();
    }
    let blank = Session::record(options, 7);
    let round = Round { boards: [Board::new(&blank), Board::new(&blank)], blank, verdict: None };
    let (one, other) = (seat(&round, 0), seat(&round, 1));
    (round, one, other)
}

fn verdict(winner: Option<usize>, reason: Reason) -> Option<Verdict> {
    Some(Verdict { winner, reason })
}

#[test]
fn the_earlier_top_out_loses_whichever_is_heard_first() {
    for (later, winner) in [(501, Some(1)), (500, None)] {
        for is_heard_first in [true, false] {
            let (mut round, mut one, mut other) = begin();
            one.top_out(500);
            other.top_out(later);
            let order = if is_heard_first { [&mut one, &mut other] } else { [&mut other, &mut one] };
            for player in order {
                assert_eq!(round.verdict(), None);
                player.report(&mut round, 900);
            }
            assert_eq!(round.verdict(), verdict(winner, Reason::ToppedOut));
            let ending = Session::resume(Replay::read(&round.ending(1).replay().unwrap()).unwrap());
            let table = ending.game().table();
            assert_eq!((table.end == Some(End::Goal), table.time), (winner.is_some(), 500));
        }
    }
}

#[test]
fn a_seat_taken_again_carries_on_from_a_backlog_of_any_length() {
    let (mut round, mut one, _) = begin();
    for time in 0..300 {
        one.tap([Action::Left, Action::Right][time as usize % 2], time);
    }
    one.game.apply(Command::Press(Action::Left), 300);
    while one.sender.has_commands(&one.game) {
        one.report(&mut round, 400);
    }
    let mut again = seat(&round, 0);
    assert_eq!(again.game.game().table().piece, one.game.game().table().piece);
    again.tap(Action::HardDrop, 900);
    again.report(&mut round, 1000);
    let mut shown = round.blank();
    Follower::default().follow(&round, 0, &mut shown, Time::MAX);
    assert_eq!((round.verdict(), shown.replay()), (None, again.game.replay()));
}

#[test]
fn twenty_seconds_away_is_a_forfeit_even_against_a_board_that_has_topped_out() {
    let (mut round, mut one, mut other) = begin();
    other.report(&mut round, 100);
    one.top_out(5000);
    one.report(&mut round, 5000);
    round.pass(100 + LONGEST_ABSENCE);
    assert_eq!(round.verdict(), None);
    round.pass(101 + LONGEST_ABSENCE);
    assert_eq!(round.verdict(), verdict(Some(0), Reason::Away));
    assert_eq!(round.ending(0).game().table().end, Some(End::Goal));

    let mut deserted = Round::new(crate::rules::Rules::Modern, 1);
    deserted.pass(LONGEST_ABSENCE + 1);
    assert_eq!(deserted.verdict(), verdict(None, Reason::Away));
}

#[test]
fn garbage_must_be_taken_but_may_wait_out_a_dropped_line() {
    for takes in [true, false] {
        let (mut round, mut one, mut other) = begin();
        one.tap(Action::HardDrop, 0);
        one.report(&mut round, 10);
        other.report(&mut round, 20);
        for now in (15_000..16_000 + LONGEST_DEBT).step_by(250) {
            one.report(&mut round, now);
            other.report(&mut round, now);
            if takes {
                take_garbage(&mut other.game, &one.game);
            }
        }
        assert_eq!(round.verdict(), verdict(Some(0), Reason::Dodged).filter(|_| !takes));
    }
}

#[test]
fn what_no_game_could_have_recorded_loses() {
    let forgeries: [fn(&mut Player) -> String; 6] = [
        |_| "!".into(),
        |_| String::new(),
        |player| {
            player.game.apply(Command::Win, 600);
            player.sender.packet(&player.game)
        },
        |player| {
            player.game.apply(Command::Attack(1), 600);
            player.sender.packet(&player.game)
        },
        |player| {
            player.game.tick(9000);
            player.sender.packet(&player.game)
        },
        |player| {
            *player = seat(&begin().0, 0);
            player.tap(Action::Left, 499);
            player.sender.packet(&player.game)
        },
    ];
    for forge in forgeries {
        let (mut round, mut one, _) = begin();
        one.report(&mut round, 500);
        round.hear(0, &forge(&mut one), 700);
        assert_eq!(round.verdict(), verdict(Some(1), Reason::Impossible));
    }
}
