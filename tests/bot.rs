//! The bot through its protocol, as a front end would use it.
#![cfg(all(feature = "bot", not(target_arch = "wasm32")))]

use std::io::{BufRead, BufReader, Write};
use std::process::{Command as Process, Stdio};

use serde_json::{Value as Json, json};
use stackwell::analysis::board::Board;
use stackwell::bot::protocol::Bot;
use stackwell::bot::{Aim, Position, Search};
use stackwell::game::{Action, Command, Game};
use stackwell::options::{Options, Value, read_board};
use stackwell::rules::Kind;
use stackwell::rules::scoring::Spin;

fn ask(bot: &mut Bot, message: Json) -> Json {
    bot.receive(&message.to_string()).map_or(Json::Null, |answer| serde_json::from_str(&answer).unwrap())
}

fn start_of(game: &Game, skill: u32) -> Json {
    let (table, panel) = (game.table(), game.panel());
    let queue: Vec<_> =
        [table.piece].into_iter().chain(panel.next).flatten().map(|piece| piece.kind.letter()).collect();
    let board: Vec<_> =
        table.field.rows().iter().map(|row| row.map(|cell| (cell != 0).then_some("I"))).collect();
    let hold = panel.hold.map(|piece| piece.kind.letter());
    json!({ "type": "start", "queue": queue, "hold": hold, "board": board, "back_to_back": panel.back_to_back, "combo": table.chain.clears_in_a_row(), "skill": skill })
}

/// Lets the bot play a real game with the keys that it gives.
fn play(skill: u32, pieces: u32) -> Game {
    let mut options = Options::default();
    options.set("mode", Value::Text("practice")).unwrap();
    play_as(&options, json!({ "skill": skill }), pieces)
}

/// `terms` are added to each `start`.
fn play_as(options: &Options, terms: Json, pieces: u32) -> Game {
    let (mut game, mut bot) = (Game::new(options, 7), Bot::new());
    while game.table().end.is_none() && game.table().pieces < pieces {
        let mut start = start_of(&game, 6);
        start.as_object_mut().unwrap().extend(terms.as_object().unwrap().clone());
        start["chain"] = game.table().chain.difficult().into();
        ask(&mut bot, start);
        bot.think(100);
        let answer = ask(&mut bot, json!({ "type": "suggest" }));
        let keys = answer["moves"][0]["keys"].as_array().unwrap().iter().map(|key| key.as_str().unwrap());
        for key in keys.chain(["drop"]) {
            let (action, times) = match key {
                "hold" => (Action::Hold, 1),
                "left" => (Action::Left, 1),
                "right" => (Action::Right, 1),
                "cw" => (Action::Cw, 1),
                "ccw" => (Action::Ccw, 1),
                "down" => (Action::SoftDrop, 1),
                "sonic" => (Action::SoftDrop, 24),
                _ => (Action::HardDrop, 1),
            };
            for _ in 0..times {
                game.apply(Command::Press(action), 0);
                game.apply(Command::Release(action), 0);
            }
        }
    }
    game
}

#[test]
fn its_keys_play_a_strong_game_and_the_first_level_a_weak_one() {
    let (strong, weak) = (play(6, 200), play(1, 200));
    assert_eq!(strong.table().end, None);
    assert!(strong.table().attack >= 120, "{}", strong.table().attack);
    assert!(weak.table().attack < 30 && weak.table().lines > 10);
}

/// The page always sends `garbage`, and the arena never does.
#[test]
fn it_plays_the_same_game_for_the_arena_as_for_the_page() {
    let mut options = Options::default();
    options.set("mode", Value::Text("practice")).unwrap();
    let [arena, page] = [json!({}), json!({ "garbage": 0 })].map(|terms| play_as(&options, terms, 100));
    assert_eq!(arena.table().pieces, 100);
    assert_eq!((arena.table().score, &arena.table().field), (page.table().score, &page.table().field));
}

fn position(rows: &str, queue: &str) -> Position {
    Position::new(
        Board::of(&read_board(rows).unwrap()),
        queue.chars().filter_map(Kind::from_letter).collect(),
    )
}

#[test]
fn it_takes_a_t_spin_double_out_of_hold_when_garbage_would_kill_it() {
    let stack = "/#########.".repeat(12);
    let mut position = position(&format!("##......../#...######/##.#######{stack}"), "O");
    position.hold = Some(Kind::T);
    position.garbage = 8;
    let choice = Search::new(&position, Aim::Attack).best().unwrap();
    assert_eq!((choice.hold, choice.placement.spin, choice.placement.y), (true, Spin::Full, 12));
    (position.hold_used, position.garbage) = (true, 0);
    assert_eq!(Search::new(&position, Aim::Attack).best().unwrap().placement.kind, Kind::O);
}

#[test]
fn a_bad_message_is_named_and_changes_nothing() {
    let mut bot = Bot::new();
    ask(
        &mut bot,
        json!({ "type": "start", "queue": ["I"], "board": [["G", "G", "G", null, null, null, null, "G", "G", "G"]] }),
    );
    let outside =
        json!({ "location": { "type": "I", "orientation": "north", "x": 9, "y": 0 }, "spin": "none" });
    for (message, cause) in [
        (json!({ "type": "new_piece", "piece": "Q" }), "Q is not a piece"),
        (json!({ "type": "play", "move": outside }), "outside the field"),
        (json!({ "type": "start", "skill": 9 }), "skill"),
        (json!({ "type": "start", "board": [[null]] }), "length 10"),
        (json!({ "type": "start", "queue": vec!["I"; 50_000] }), "at most"),
    ] {
        assert!(ask(&mut bot, message)["reason"].as_str().unwrap().contains(cause), "{cause}");
    }
    assert_eq!(ask(&mut bot, json!({ "type": "from_the_future" })), Json::Null);
    let location = &ask(&mut bot, json!({ "type": "suggest" }))["moves"][0]["location"];
    assert_eq!(*location, json!({ "type": "I", "orientation": "north", "x": 4, "y": 0 }));
}

#[test]
fn the_executable_speaks_the_protocol_and_counts_placements() {
    let program = env!("CARGO_BIN_EXE_stackwell-bot");
    let mut bot = Process::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let script = r#"{"type":"rules"}|{"type":"start","queue":["O","T"],"hold":null,"board":[]}|{"type":"suggest"}|{"type":"quit"}|"#;
    bot.stdin.as_mut().unwrap().write_all(script.replace('|', "\r\n").as_bytes()).unwrap();
    let lines = BufReader::new(bot.stdout.take().unwrap()).lines();
    let types: Vec<_> =
        lines.map(|line| serde_json::from_str::<Json>(&line.unwrap()).unwrap()["type"].clone()).collect();
    assert_eq!(types, ["info", "ready", "suggestion"]);
    assert!(bot.wait().unwrap().success());
    let counted = Process::new(program).args(["perft", "IOLJSZT", "3"]).output().unwrap();
    assert!(counted.stdout.starts_with(b"5266\n"));
}

#[cfg(feature = "tools")]
#[test]
fn the_arena_referees_a_game() {
    let bot = env!("CARGO_BIN_EXE_stackwell-bot");
    let arguments = ["versus", bot, bot, "--ms", "2", "--games", "1", "--pieces", "20"];
    let output = Process::new(env!("CARGO_BIN_EXE_stackwell-arena")).args(arguments).output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(
        report.contains("over 20 pieces, 0 top-outs") && report.contains("won 0 of 1, with 1 drawn"),
        "{report}"
    );
}

#[test]
fn optional_attributes_of_another_type_are_ignored() {
    let foreign =
        [json!("abc"), json!(-1), json!(1.5), json!([2, 3]), json!({ "lines": 4 }), json!(1_u64 << 40)];
    for name in ["seed", "garbage", "randomizer"] {
        for value in &foreign {
            let mut bot = Bot::new();
            assert_eq!(ask(&mut bot, json!({ "type": "start", "queue": ["I"], name: value })), Json::Null);
            assert_eq!(ask(&mut bot, json!({ "type": "suggest" }))["moves"][0]["location"]["type"], "I");
        }
    }
}

#[test]
fn an_aim_is_read_in_any_case_and_an_unknown_one_refused() {
    let mut options = Options::default();
    for (name, text) in [("board", "####......\n###...####\n####.#####"), ("queue", "TOOOOO")] {
        options.set(name, Value::Text(text)).unwrap();
    }
    let answer = |aim: &str| {
        let (mut bot, mut start) = (Bot::new(), start_of(&Game::new(&options, 7), 6));
        start["aim"] = aim.into();
        Some(ask(&mut bot, start)).filter(|error| !error.is_null()).unwrap_or_else(|| {
            bot.think(100);
            ask(&mut bot, json!({ "type": "suggest" }))
        })
    };
    assert!(["attack", "sprint", " Dig "].iter().all(|aim| answer(aim)["type"] == "suggestion"));
    assert!(answer("win")["reason"].as_str().unwrap().contains("attack, sprint or dig"));
}

#[test]
fn it_digs_in_fewer_pieces_than_it_would_stack_in() {
    let pieces = |aim: &str| {
        let mut options = Options::default();
        options.set("mode", Value::Text("dig")).unwrap();
        options.set("lines", Value::Whole(40)).unwrap();
        play_as(&options, json!({ "aim": aim }), 300).table().pieces
    };
    let (digging, stacking) = (pieces("dig"), pieces("sprint"));
    assert!(digging <= 95 && digging < stacking, "{digging} and {stacking}");
}

#[test]
fn its_keys_play_a_strong_game_of_all_spin() {
    let mut options = Options::default();
    options.set("mode", Value::Text("practice")).unwrap();
    options.set("rules", Value::Text("all-spin")).unwrap();
    let game = play_as(&options, json!({ "rules": "all-spin" }), 200);
    assert!(game.table().end.is_none() && game.table().attack >= 180, "{}", game.table().attack);
}
