use super::super::board::LONGEST_DEBT;
use super::*;
use crate::game::End;
use crate::options::{Options, Value};
use crate::replay::Replay;

impl Player {
    fn report(&mut self, round: &mut Round, now: Time) {
        let packet = self.packet(round, now);
        say(round, self.side, &packet, now);
    }
}

fn say(round: &mut Round, side: usize, text: &str, now: Time) {
    if !round.is_decided() {
        round.pass(now);
        round.hear(side as u64, text, now);
        round.decide();
    }
}

/// Dropping the first piece clears the board, which sends ten.
fn begin<const COUNT: usize>(handicaps: [u64; COUNT]) -> (Round, [Player; COUNT]) {
    let mut options = Options::default();
    for (name, text) in [("mode", "versus"), ("board", "###....###"), ("queue", "I")] {
        options.set(name, Value::Text(text)).unwrap();
    }
    let entrants =
        (0..).zip(handicaps).map(|(arrival, handicap)| Entrant { arrival, name: String::new(), handicap });
    let round = Round::from_blank(1, 0, Session::record(options, 7), entrants.collect());
    let players = std::array::from_fn(|side| Player::seated(&round, side));
    (round, players)
}

#[test]
fn the_earlier_top_out_loses_whichever_is_heard_first() {
    for (later, winner) in [(501, Some(1)), (500, None)] {
        for order in [[0, 1], [1, 0]] {
            let (mut round, mut players) = begin([0; 2]);
            players[0].top_out(500);
            players[1].top_out(later);
            for side in order {
                assert!(!round.is_decided());
                players[side].report(&mut round, 900);
            }
            assert_eq!((round.is_decided(), round.winner()), (true, winner));
            let ending = Session::resume(Replay::read(&round.ending(1).replay().unwrap()).unwrap());
            let table = ending.game().table();
            assert_eq!((table.end == Some(End::Goal), table.time), (winner.is_some(), 500));
        }
    }
}

#[test]
fn the_last_one_standing_wins_and_places_go_by_game_time() {
    let (mut round, mut players) = begin([0; 4]);
    for (side, time) in [(0, 700), (3, 300), (1, 700)] {
        players[side].top_out(time);
        players[side].report(&mut round, 900);
    }
    players[2].report(&mut round, 700);
    assert!(!round.is_decided());
    players[2].report(&mut round, 701);
    assert_eq!([0, 1, 2, 3].map(|side| round.place(side).unwrap()), [2, 2, 1, 4]);
    assert_eq!(round.ending(2).game().table().end, Some(End::Goal));
}

#[test]
fn everyone_standing_hits_one_and_is_hit_by_one_and_in_time_each_other() {
    let (mut round, _) = begin([0; 5]);
    round.forfeit(2, Reason::Left);
    let targets = [0, 10_000, 20_000].map(|time| [0, 1, 3, 4].map(|side| round.target(side, time).unwrap()));
    assert_eq!(targets, [[1, 3, 4, 0], [3, 4, 0, 1], [4, 0, 1, 3]]);
    assert_eq!(round.target(2, 0), None);
}

#[test]
fn an_attack_records_its_sender_and_a_handicap_thins_it() {
    let (mut round, mut players) = begin([0, 2, 3]);
    for player in &mut players {
        player.tap(Action::HardDrop, 5);
        player.report(&mut round, 10);
    }
    let attacks =
        [0, 1, 2].map(|side| round.attacks_on(side).iter().map(|it| (it.from, it.lines)).collect::<Vec<_>>());
    assert_eq!(attacks, [[(Some(2), 10)], [(Some(0), 5)], [(Some(1), 2)]]);
}

#[test]
fn pressure_ends_a_round_in_which_nobody_attacks() {
    let (mut round, mut players) = begin([0; 2]);
    let mut now = 0;
    while !round.is_decided() {
        now += 1000;
        for player in &mut players {
            // Spread out and left to fall, the pieces outlast the calm.
            let way =
                [Action::Left, Action::Right, Action::Hold][player.game.game().table().pieces as usize % 3];
            player.tap(way, now);
            round.take_garbage(player.side, &mut player.game, |_, _| true);
            player.report(&mut round, now);
        }
    }
    let first = round.attacks_on(0).iter().find(|attack| attack.from.is_none()).unwrap();
    assert_eq!((first.time, first.lines), (180_000, 1));
    assert!(now < 270_000, "{now}");
}

#[test]
fn a_seat_taken_again_carries_on_from_a_backlog_of_any_length() {
    let (mut round, [mut one, _]) = begin([0; 2]);
    for time in 0..300 {
        one.tap([Action::Left, Action::Right][time as usize % 2], time);
    }
    one.game.apply(Command::Press(Action::Left), 300);
    while one.sender.has_commands(&one.game) {
        one.report(&mut round, 400);
    }
    let mut again = Player::seated(&round, 0);
    assert_eq!(again.game.game().table().piece, one.game.game().table().piece);
    again.tap(Action::HardDrop, 900);
    again.report(&mut round, 1000);
    let mut shown = round.blank();
    Follower::default().follow(&round, 0, &mut shown, 2000);
    assert_eq!((round.is_decided(), shown.replay()), (false, again.game.replay()));
}

#[test]
fn twenty_seconds_away_loses_even_to_a_board_that_has_topped_out() {
    let (mut round, [mut one, mut other]) = begin([0; 2]);
    other.report(&mut round, 100);
    one.top_out(5000);
    one.report(&mut round, 5000);
    say(&mut round, 0, "", 100 + LONGEST_ABSENCE);
    assert!(!round.is_decided());
    say(&mut round, 0, "", 101 + LONGEST_ABSENCE);
    assert_eq!((round.winner(), round.reason(1)), (Some(0), Some(Reason::Away)));
    assert_eq!(round.ending(0).game().table().end, Some(End::Goal));

    let (mut deserted, _) = begin([0; 2]);
    say(&mut deserted, 0, "", LONGEST_ABSENCE + 1);
    assert_eq!((deserted.is_decided(), deserted.winner()), (true, None));
}

#[test]
fn garbage_must_be_taken_but_may_wait_out_a_dropped_line() {
    for takes in [true, false] {
        let (mut round, [mut one, mut other]) = begin([0; 2]);
        one.tap(Action::HardDrop, 0);
        one.report(&mut round, 10);
        other.report(&mut round, 20);
        for now in (15_000..16_000 + LONGEST_DEBT).step_by(250) {
            one.report(&mut round, now);
            other.report(&mut round, now);
            round.take_garbage(1, &mut other.game, |_, _| takes);
        }
        assert_eq!(round.reason(1), Some(Reason::Dodged).filter(|_| !takes));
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
            [*player, _] = begin([0; 2]).1;
            player.tap(Action::Left, 499);
            player.sender.packet(&player.game)
        },
    ];
    for forge in forgeries {
        let (mut round, [mut one, _]) = begin([0; 2]);
        one.report(&mut round, 500);
        say(&mut round, 0, &format!("1{}", forge(&mut one)), 700);
        assert_eq!((round.winner(), round.reason(0)), (Some(1), Some(Reason::Impossible)));
    }
}
