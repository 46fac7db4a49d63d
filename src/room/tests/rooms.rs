use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// Each word is a seat's digit and what it says. A number alone lets so many seconds pass, in which `talkers` go on speaking.
fn script(room: &mut Room, talkers: &str, words: &str) {
    for word in words.split(' ') {
        let Ok(seconds) = word.parse::<u64>() else {
            let (seat, body) = word.split_at(1);
            room.hear(usize::from_str_radix(seat, 16).unwrap(), room.now, &body.replace('_', " "));
            continue;
        };
        for _ in 0..seconds {
            let now = room.now + 1000;
            talkers.split(' ').for_each(|word| _ = room.hear(word[..1].parse().unwrap(), now, &word[1..]));
        }
    }
}

fn room_of(count: usize) -> Room {
    let mut room = Room::new(1);
    (0..count).for_each(|seat| script(&mut room, "", &format!("{seat:x}+ {seat:x}n{VERSION}_P{seat}")));
    room
}

fn players(room: &Room) -> String {
    let entrants = room.open_round().iter().flat_map(|round| round.entrants.clone()).collect::<Vec<_>>();
    Vec::from_iter(entrants.into_iter().map(|entrant| entrant.name)).join(" ")
}

/// All but the winner top out at once. Their sides must be their seats.
fn play_round(room: &mut Room, winner: usize) {
    let round = room.open_round().unwrap().clone();
    for side in 0..round.entrants.len() {
        let mut player = Player::seated(&round, side);
        if side != winner {
            player.top_out(10);
        }
        room.hear(side, round.starts_at + 50, &format!("m{}", player.packet(&round, 20)));
    }
}

#[test]
fn a_match_waits_for_a_hidden_page_however_long_and_keeps_its_ready() {
    let mut room = room_of(2);
    script(&mut room, "0z 1h", "0r1 0z 1r1 300");
    assert!(!room.is_playing);
    script(&mut room, "", "0h");
    assert_eq!((players(&room).as_str(), room.host()), ("P0 P1", Some(0)));
}

#[test]
fn no_match_begins_against_a_page_that_has_closed_or_dropped() {
    for word in ["1x", "1-"] {
        let mut room = room_of(2);
        script(&mut room, "", &format!("1r1 {word} 0r1 0g"));
        assert!(!room.is_playing);
    }
}

#[test]
fn a_countdown_stops_for_whoever_looks_away_and_the_host_can_go_on_without_them() {
    let mut room = room_of(3);
    script(&mut room, "0h 1h", "0r1 1r1 2r1 1 2z 2- 25");
    assert_eq!((room.is_playing, players(&room).as_str()), (true, ""));
    script(&mut room, "", "1g");
    assert_eq!(players(&room), "");
    script(&mut room, "", "0g");
    assert_eq!(players(&room), "P0 P1");
}

#[test]
fn late_arrivals_play_the_next_round_but_watchers_and_a_ninth_do_not() {
    let mut room = room_of(2);
    script(&mut room, "", "0r1 1r1");
    (2..10).for_each(|seat| script(&mut room, "", &format!("{seat}+ {seat}n{VERSION}_P{seat}")));
    assert_eq!(players(&room), "P0 P1");
    play_round(&mut room, 1);
    assert_eq!(players(&room), "P0 P1 P2 P3 P4 P5 P6 P7");
    script(&mut room, "", "2w1");
    assert_eq!(players(&room), "P0 P1 P3 P4 P5 P6 P7 P8");
}

#[test]
fn the_room_keeps_the_score_and_a_duel_is_forfeit_by_leaving() {
    let mut room = room_of(2);
    script(&mut room, "", "0t2 0r1 1r1");
    for winner in [1, 0, 1] {
        script(&mut room, "0h 1h", "3");
        play_round(&mut room, winner);
    }
    let score = |room: &Room| Vec::from_iter(room.in_order().iter().map(|(_, it)| (it.wins, it.titles)));
    assert_eq!((room.is_playing, score(&room)), (false, vec![(1, 0), (2, 1)]));
    script(&mut room, "0h 1h", "0r1 1r1 4 0q");
    assert_eq!((room.is_playing, score(&room), room.host()), (false, vec![(1, 2)], Some(1)));
}

#[test]
fn a_duel_is_forfeit_by_a_dropped_line_but_waits_for_someone_who_went_to_the_chat() {
    for (word, is_playing) in [("1-", false), ("1z", true)] {
        let mut room = room_of(2);
        script(&mut room, "0h 1h", &format!("0r1 1r1 3 {word}"));
        let round = room.open_round().unwrap().clone();
        let mut player = Player::seated(&round, 0);
        for time in (1000..30_000).step_by(1000) {
            room.hear(0, round.starts_at + time, &format!("m{}", player.packet(&round, time)));
        }
        assert_eq!((room.rounds[0].winner(), room.is_playing), (Some(0), is_playing));
    }
}

#[test]
fn only_the_host_sets_terms_and_removes_and_the_removed_stay_out() {
    let mut room = room_of(3);
    script(&mut room, "", "1t5 1k0 1c03 1c12 0r1 1r1 0uall-spin 0uretro 0t9 0k2 2r1 2n2_Back 0r1");
    let handicaps = Vec::from_iter(room.in_order().iter().map(|(_, member)| member.handicap));
    assert_eq!(
        (room.first_to, room.rules, handicaps, room.is_playing),
        (2, Rules::AllSpin, vec![0, 2, 0], false)
    );
    script(&mut room, "", "1r1");
    assert_eq!(players(&room), "P0 P1");
}

#[test]
fn another_version_sits_out_and_so_does_a_page_left_behind_in_a_chat_app() {
    let mut room = room_of(3);
    script(&mut room, "", &format!("2n1_Old 1r1 1z 3+ 3n{VERSION}_P1 3r1 0r1"));
    assert_eq!(players(&room), "P0 P1");
    assert_eq!(room.open_round().unwrap().entrants[1].arrival, 4);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(24), failure_persistence: None, ..ProptestConfig::with_cases(64) })]

    #[test]
    fn a_summary_stands_for_the_log_before_it(
        lines in prop::collection::vec((0..4_usize, 0..1500_u64, "[-+xzhhhhgq]|r1|r1|r1|w[01]|[ck][0-3][0-3]?|t[1-3]|n2 [ab]?|m.{0,3}"), 120),
    ) {
        let mut room = room_of(4);
        let mut copy = room.clone();
        for (seat, wait, body) in lines {
            let time = room.now + wait;
            room.hear(seat, time, &body);
            copy.hear(seat, time, &body);
            prop_assert_eq!((&copy.members, players(&copy), copy.summary()), (&room.members, players(&room), room.summary()));
            copy = room.summary().map_or(copy, |text| Room::from_summary(1, &text).unwrap());
        }
    }
}
