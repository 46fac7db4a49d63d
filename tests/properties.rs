//! Seeded, quick properties over random games and damaged input.
#![cfg(not(target_arch = "wasm32"))]

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use stackwell::frame::{self, FRAME_BYTES};
use stackwell::game::{Action, Command, MAX_TIME, Time};
use stackwell::options::{Edit, Handling, Options, Value};
use stackwell::records::Book;
use stackwell::replay::{Replay, Session};

const REPLAY: &str = include_str!("samples/marathon.replay");
const SAVE: &str = include_str!("samples/records.save");

prop_compose! {
    fn handling()(
        das in select(&[0, 40, 167][..]),
        arr in select(&[0, 1, 33][..]),
        soft_drop in select(&[Value::Whole(1), Value::Whole(33), Value::Infinity][..]),
        das_cut in select(&[0, 50][..]),
        keep_charge: bool,
        initials: [bool; 2],
    ) -> Handling {
        let mut handling = Handling::default();
        for (name, number) in [("das", das), ("arr", arr), ("dasCut", das_cut)] {
            handling.set(name, Value::Whole(number)).unwrap();
        }
        handling.set("softDrop", soft_drop).unwrap();
        handling.set("keepCharge", Value::Flag(keep_charge)).unwrap();
        handling.set("initialHold", Value::Flag(initials[0])).unwrap();
        handling.set("initialRotation", Value::Flag(initials[1])).unwrap();
        handling
    }
}

prop_compose! {
    fn session()(
        mode in select(&["marathon", "classic", "practice", "sprint", "ultra", "dig", "survival", "survival", "versus"][..]),
        rules in "modern|all-spin|retro|master",
        board in "([.#T]{10}/|#{10}/){0,18}",
        queue in "[IJLOSTZ]{0,9}",
        hold in "[IT]?",
        kicks in "srs\\+?",
        goal in prop::option::of("lines-[1-9]|tetris|match"),
        level in 1..=15_u32,
        handling in handling(),
        seed: u32,
    ) -> Session {
        let mut options = Options::default();
        for (name, text) in [("mode", mode), ("rules", &rules), ("board", &board), ("queue", &queue), ("hold", &hold), ("kicks", &kicks)] {
            options.set(name, Value::Text(text)).unwrap();
        }
        options.set("level", Value::Whole(level)).unwrap();
        if let Some(goal) = goal {
            options.set("goal", Value::Text(&goal)).unwrap();
            options.set("target", Value::Text("...####...")).unwrap();
        }
        options.set_handling(handling);
        Session::record(options, seed)
    }
}

prop_compose! {
    fn edit()(
        board in prop::option::of("([.#T]{10}/){0,23}"),
        queue in prop::option::of("[IJLOSTZ]{0,3}"),
        hold in prop::option::of("[IT]?"),
    ) -> Edit {
        let mut edit = Edit::default();
        for (name, text) in [("board", board), ("queue", queue), ("hold", hold)] {
            if let Some(text) = text {
                edit.set(name, Value::Text(&text)).unwrap();
            }
        }
        edit
    }
}

/// Commands, each with the time since the one before.
fn script() -> impl Strategy<Value = Vec<(Command, Time)>> {
    let action = || select(&Action::ALL[..]);
    let command = prop_oneof![
        20 => action().prop_map(Command::Press),
        20 => action().prop_map(Command::Release),
        2 => action().prop_map(Command::Charge),
        1 => Just(Command::ReleaseAll),
        2 => (0..12_u8).prop_map(Command::Attack),
        3 => Just(Command::Undo),
        2 => Just(Command::Redo),
        1 => edit().prop_map(|edit| Command::Edit(Box::new(edit))),
        1 => handling().prop_map(Command::SetHandling),
    ];
    prop::collection::vec((command, prop_oneof![Just(0), 0..40_u64, 0..700_u64]), 0..120)
}

/// Plays a script, ticking every `frame` ms on the way.
fn play(session: &mut Session, script: &[(Command, Time)], frame: usize) {
    let mut time = session.game().table().time;
    for (command, gap) in script.iter().cloned() {
        (time..time + gap).step_by(frame).for_each(|between| session.tick(between));
        time += gap;
        session.apply(command, time);
    }
}

fn packed(session: &Session) -> [u8; FRAME_BYTES] {
    let mut buffer = [0; FRAME_BYTES];
    frame::pack(session, &mut buffer);
    buffer
}

fn damaged(text: &str, place: Index, letter: char) -> Option<String> {
    let mut letters: Vec<char> = text.trim().chars().collect();
    let before = std::mem::replace(place.get_mut(&mut letters), letter);
    (before != letter).then(|| letters.into_iter().collect())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 128,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_tick_rate_changes_nothing(
        mut seldom in session(),
        script in script(),
        frame in select(&[1, 4, 7, 16, 33][..]),
    ) {
        let mut often = seldom.clone();
        play(&mut seldom, &script, usize::MAX);
        play(&mut often, &script, frame);
        prop_assert_eq!(seldom.game(), often.game());
        prop_assert_eq!(seldom.replay(), often.replay());
    }

    #[test]
    fn a_replay_gives_the_same_game(mut live in session(), script in script(), end in 0..MAX_TIME, shift in 0..53) {
        play(&mut live, &script, usize::MAX);
        live.tick(end >> shift);
        let text = live.replay().unwrap();
        let mut playback = Session::watch(Replay::read(&text).unwrap());
        (0..5000).step_by(16).for_each(|time| playback.tick(time));
        playback.tick(MAX_TIME);
        prop_assert_eq!(playback.game(), live.game());
        prop_assert_eq!(packed(&playback), packed(&live));
        prop_assert_eq!(playback.replay().unwrap(), text);
    }

    #[test]
    fn seeking_gives_what_playing_does(mut live in session(), script in script(), times: [Index; 4]) {
        (0..8).for_each(|_| play(&mut live, &script, usize::MAX));
        let start = Session::watch(Replay::read(&live.replay().unwrap()).unwrap());
        let mut sought = start.clone();
        for time in times.map(|time| time.index(live.game().table().time as usize + 1) as Time) {
            let mut played = start.clone();
            played.tick(time);
            while played.take_event().is_some() {}
            sought.seek(time).unwrap();
            prop_assert_eq!(sought.game(), played.game());
        }
        sought.tick(MAX_TIME);
        prop_assert_eq!(packed(&sought), packed(&live));
        prop_assert!(start.watched().unwrap().locks().len() >= live.game().table().pieces as usize);
    }

    #[test]
    fn a_resumed_game_carries_on_the_same(mut live in session(), before in script(), after in script()) {
        play(&mut live, &before, usize::MAX);
        let mut resumed = Session::resume(Replay::read(&live.replay().unwrap()).unwrap());
        live.apply(Command::ReleaseAll, 0);
        play(&mut live, &after, usize::MAX);
        play(&mut resumed, &after, usize::MAX);
        prop_assert_eq!(resumed.replay(), live.replay());
    }

    #[test]
    fn a_bad_option_is_refused_by_name_and_changes_nothing(
        name in select(&["mode", "board", "queue", "hold", "seed", "lines", "level", "kicks", "goal", "target", "colour"][..]),
        text in prop_oneof![".*", "([.#_xt ]{9,11}[/\n]){0,45}", "[it, ]{0,3000}"],
        place: Index,
    ) {
        // No option has a use for this letter.
        let mut letters: Vec<char> = text.chars().collect();
        letters.insert(place.index(letters.len() + 1), 'q');
        let mut options = Options::default();
        let error = options.set(name, Value::Text(&String::from_iter(letters))).unwrap_err();
        prop_assert!(error.message().contains(name));
        prop_assert_eq!(options, Options::default());
    }

    #[test]
    fn a_cut_off_replay_says_so(place: Index) {
        let error = Replay::read(&REPLAY[..1 + place.index(REPLAY.trim().len() - 1)]).unwrap_err();
        prop_assert!(error.message().contains("cut off"));
    }

    #[test]
    fn one_wrong_letter_is_noticed(place: Index, letter in prop_oneof![prop::char::range('-', 'z'), any::<char>()]) {
        prop_assert!(damaged(REPLAY, place, letter).is_none_or(|text| Replay::read(&text).is_err()));
        prop_assert!(damaged(SAVE, place, letter).is_none_or(|text| Book::read(&text).is_none()));
    }
}
