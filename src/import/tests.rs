//! Each rule, on a file of a few keys. The seed deals O I L T Z S J, then Z J T O S I L.

use serde_json::{Value, json};

use super::*;
use crate::game::{Action, Command, End};
use crate::replay::{Replay, Session};
use crate::rules::Kind;

fn key(frame: u32, kind: &str, key: &str) -> Value {
    json!({ "frame": frame, "type": kind, "data": { "key": key, "subframe": 0 } })
}

/// Taps a key in each frame from `first`: `<` `>` `_` (hard drop), `c` `a` `f` (turns) and `h`. A `v` is a soft drop.
fn taps(first: u32, script: &str) -> Vec<Value> {
    let names =
        ["moveLeft", "moveRight", "hardDrop", "rotateCW", "rotateCCW", "rotate180", "hold", "softDrop"];
    let signs = script.chars().filter_map(|sign| "<>_cafhv".find(sign));
    let tap = |(frame, name): (u32, usize)| {
        [key(frame, "keydown", names[name]), key(frame + 1, "keyup", names[name])]
    };
    (first..).zip(signs).flat_map(tap).collect()
}

fn attack(frame: u32, id: u32, lines: u32, acknowledged: u32) -> Vec<Value> {
    let payload = json!({ "type": "garbage", "amt": lines, "cid": id, "iid": id, "ackiid": acknowledged });
    let event = |(number, kind)| json!({ "frame": frame, "type": "ige", "data": { "id": number, "type": kind, "data": payload } });
    [(2 * id, "interaction"), (2 * id + 1, "interaction_confirm")].map(event).into()
}

fn file(changes: Value, events: &[Vec<Value>], last_frame: u32, totals: Value) -> Value {
    let handling = json!({ "das": 10, "arr": 2, "dcd": 0, "sdf": 41, "safelock": true });
    let mut options =
        json!({ "version": 19, "seed": 813_129_307, "g": 0, "allow180": true, "handling": handling });
    options.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    let mut events = events.concat();
    events.push(json!({ "frame": last_frame, "type": "end", "data": {} }));
    let results = json!({ "stats": totals, "gameoverreason": "winner" });
    let stream = json!({ "frames": last_frame, "events": events, "options": options, "results": results });
    json!({ "ts": "2026-01-01", "users": [{ "username": "ann" }], "replay": stream })
}

/// Plays it out, whatever its totals.
fn played<Seen>(
    changes: Value,
    events: &[Vec<Value>],
    last_frame: u32,
    look: impl Fn(&Player) -> Seen,
) -> Seen {
    let File { rounds, .. } = File::read(&file(changes, events, last_frame, json!({})).to_string()).unwrap();
    look(&Player::through(&rounds[0][0], &Settings::read(&rounds[0][0].options).unwrap()))
}

fn picture(player: &Player) -> String {
    let row =
        |cells: u32| String::from_iter((0..player.well.width).map(|x| ['.', '#'][cells as usize >> x & 1]));
    let rows = player.well.rows.iter().rev().skip_while(|row| row.cells == 0);
    Vec::from_iter(rows.map(|it| row(it.cells))).join("/")
}

fn column_of_first(changes: Value, events: &[Value]) -> i8 {
    played(changes, &[events.into()], 99, |player| player.placements[0].piece.cells()[0].0)
}

fn two_drops() -> Value {
    file(json!({}), &[taps(0, "<<<<_ _")], 10, json!({ "piecesplaced": 2, "lines": 0, "score": 84 }))
}

fn refusal(file: &Value) -> String {
    read(&file.to_string()).unwrap_err().message()
}

#[test]
fn a_held_key_repeats_after_its_delay_unless_it_was_held_through_the_countdown() {
    let held = |frames| [key(0, "keydown", "moveLeft"), key(frames, "keydown", "hardDrop")];
    assert_eq!([9, 10, 12, 30].map(|frames| column_of_first(json!({}), &held(frames))), [3, 2, 1, 0]);
    let mut hoisted = held(1);
    hoisted[0]["data"]["hoisted"] = true.into();
    assert_eq!(column_of_first(json!({}), &hoisted), 2);
    assert_eq!(column_of_first(json!({ "handling": { "das": 5, "arr": 0 } }), &held(5)), 0);
}

#[test]
fn a_resting_piece_locks_after_its_time_and_a_hard_drop_just_then_is_ignored() {
    let count =
        |events: &[Vec<Value>], frames| played(json!({ "g": 30 }), events, frames, |it| it.placements.len());
    assert_eq!([30, 31].map(|frames| count(&[], frames)), [0, 1]);
    assert_eq!([33, 40].map(|frame| count(&[taps(frame, "_")], 45)), [1, 2]);
}

#[test]
fn a_slow_soft_drop_moves_once_for_each_slice_of_a_frame() {
    let slow = json!({ "handling": { "sdf": 20 } });
    let mut chat = key(0, "keydown", "chat");
    chat["data"]["subframe"] = 0.5.into();
    let rows = |more: Vec<Value>| {
        played(slow.clone(), &[vec![key(0, "keydown", "softDrop")], more], 3, |player| player.counts.score)
    };
    assert_eq!([rows(vec![]), rows(vec![chat])], [3.0, 4.0]);
}

#[test]
fn hold_works_once_between_locks() {
    let kinds = |changes| {
        played(changes, &[taps(0, "hh_h_")], 9, |it| {
            Vec::from_iter(it.placements.iter().map(|it| it.piece.kind))
        })
    };
    assert_eq!(kinds(json!({})), [Kind::I, Kind::O]);
    assert_eq!(kinds(json!({ "infinite_hold": true })), [Kind::O, Kind::I]);
}

/// On a board four wide, I is a single. After the held O it is also a perfect clear.
fn narrow(more: Value) -> Value {
    let mut options = json!({ "boardwidth": 4, "hasgarbage": true });
    options.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    options
}

#[test]
fn a_perfect_clear_scores_and_sends_by_the_options() {
    let outcome = |more| {
        played(narrow(more), &[taps(0, "h_")], 5, |it| (it.counts.score, it.garbage.sent, it.counts.chain))
    };
    assert_eq!(outcome(json!({})), (3642.0, 10, 0));
    assert_eq!(outcome(json!({ "allclear_garbage": 5, "allclear_b2b": 1 })), (3642.0, 5, 1));
    assert_eq!(outcome(json!({ "garbagemultiplier": 1.55 })), (3642.0, 15, 0));
    assert_eq!(outcome(json!({ "levels": true, "levelspeed": 0.1 })).0, 7242.0, "the level rises first");
}

#[test]
fn attacks_cancel_in_flight_in_the_queue_and_twice_in_the_opening() {
    let rows_after = |more, events: &[Vec<Value>]| {
        let events = [events, &[taps(50, "_")]].concat();
        played(narrow(more), &events, 60, |it| (picture(it).matches('/').count() - 1, it.garbage.sent))
    };
    assert_eq!(rows_after(json!({}), &[taps(0, "h_"), attack(5, 1, 13, 0)]), (3, 10));
    assert_eq!(rows_after(json!({}), &[taps(0, "h_"), attack(5, 1, 13, 1)]), (8, 10), "eight is the cap");
    assert_eq!(rows_after(json!({ "passthrough": false }), &[taps(0, "h_"), attack(5, 1, 4, 0)]), (4, 10));
    assert_eq!(rows_after(json!({}), &[attack(0, 1, 16, 0), taps(0, "h_")]), (6, 0));
    assert_eq!(rows_after(json!({ "openerphase": 14 }), &[attack(0, 1, 16, 0), taps(0, "h_")]), (0, 0));
}

#[test]
fn garbage_rises_once_it_is_ripe_and_each_attack_keeps_one_hole() {
    let board = |more, frame| played(more, &[attack(0, 1, 2, 0), taps(frame, "_")], frame + 6, picture);
    assert_eq!(board(json!({}), 19), "....##..../....##....");
    let risen = board(json!({}), 20);
    let rows = Vec::from_iter(risen.split('/').skip(2));
    assert!(rows.len() == 2 && rows[0] == rows[1] && rows[0].matches('.').count() == 1, "{risen}");
    assert_eq!(board(json!({ "garbageentry": "continuous" }), 20).split('/').count(), 3);
    assert!(board(json!({ "version": 15 }), 20).ends_with("/.#########/.#########"));
}

#[test]
fn a_spin_counts_by_the_rooms_rule() {
    // I lies against the left wall but for one cell, and T is kicked into that gap.
    let t_spin = |rule| {
        let events = [taps(0, ">>>>_ <<_ >>>>_ <<<vc_")];
        played(json!({ "spinbonuses": rule }), &events, 40, |it| {
            (it.placements[3].spin, it.placements[3].piece.bottom())
        })
    };
    assert_eq!(["T-spins", "none"].map(t_spin), [(Spin::Mini, 0), (Spin::None, 0)]);
}

#[test]
fn a_stack_in_the_middle_locks_out() {
    let ending = played(json!({}), &[taps(0, &"_".repeat(20))], 30, |it| {
        (it.placements.len(), it.counts.score, it.end)
    });
    assert_eq!(ending, (12, 270.0, Some(End::LockOut)));
}

#[test]
fn a_game_is_given_only_if_every_total_in_the_file_agrees() {
    let outcome = |file: &Value| {
        read(&file.to_string()).unwrap().rounds.remove(0).remove(0).game.map(|it| it.placements.len())
    };
    assert_eq!(outcome(&two_drops()), Ok(2));
    for (name, wrong) in
        [("score", json!(85)), ("lines", Value::Null), ("holds", json!(1)), ("topbtb", json!(1))]
    {
        let mut file = two_drops();
        file["replay"]["results"]["stats"][name] = wrong;
        assert_eq!(outcome(&file), Err(name.into()));
    }
    let mut file = two_drops();
    file["replay"]["events"][12]["data"] = json!({ "game": { "board": vec![[(); 10]; 40] } });
    assert_eq!(outcome(&file), Err("board".into()));
}

#[test]
fn the_old_layout_reads_alike() {
    let new = two_drops()["replay"].clone();
    let mut events = new["events"].as_array().unwrap().clone();
    events[12]["data"] = json!({ "reason": "winner", "export": { "stats": new["results"]["stats"] } });
    events.insert(0, json!({ "frame": 0, "type": "full", "data": { "options": new["options"] } }));
    let stream = json!({ "frames": 10, "events": events });
    let solo = json!({ "data": stream, "user": { "username": "ann" } });
    let rounds = read(&format!("\u{feff}{solo:#}")).unwrap().rounds;
    assert_eq!((rounds[0][0].name.as_str(), rounds[0][0].game.is_ok()), ("ann", true));
    let duel = json!({ "data": [{ "replays": [stream, stream] }] });
    assert!(read(&duel.to_string()).unwrap().rounds[0].iter().map(|board| board.game.is_ok()).eq([true; 2]));
    assert!(
        refusal(&json!({ "data": [{ "replays": [stream, stream, stream] }] }))
            .contains("more than two players")
    );
}

#[test]
fn what_is_not_simulated_is_refused_by_name() {
    for (name, value) in
        [("bagtype", json!("14-bag")), ("are", json!(6)), ("version", json!(20)), ("usebombs", json!(true))]
    {
        let mut file = two_drops();
        file["replay"]["options"][name] = value.clone();
        assert!(refusal(&file).contains(&format!("{name} {value}").replace('"', "")), "{name}");
    }
    let mut file = two_drops();
    file["gamemode"] = "zenith".into();
    assert_eq!(refusal(&file), "replay uses Quick Play, which Stackwell does not simulate");
}

#[test]
fn a_bad_file_names_its_fault() {
    let text = two_drops().to_string();
    let code = |text: &str| read(text).unwrap_err().code();
    assert!((1..text.len()).all(|length| code(&text[..length]) == Code::CutOff));
    assert_eq!(code(&text.replace("\"frames\":", "\"frames\"")), Code::Corrupt);
    assert_eq!(code(&text.replace("\"seed\"", "\"reed\"")), Code::Corrupt);
    assert_eq!(code(&text.replace("\"frames\":10", "\"frames\":1e15")), Code::TooManyMinutes);
    assert_eq!(code(&text.replace("\"frame\":10", "\"frame\":4e9")), Code::TooManyMinutes);
    assert_eq!(code(&" ".repeat(MAX_BYTES + 1)), Code::FileTooLarge);
    assert_eq!(["{}", "[1]", "hello", r#"{"data":[1,2]}"#].map(code), [Code::NotAReplay; 4]);
}

#[test]
fn the_replay_shows_the_game_and_can_be_played_on() {
    let totals = json!({ "piecesplaced": 1, "lines": 0, "score": 42 });
    let file = file(json!({ "hasgarbage": true }), &[taps(0, "<<<<_"), attack(30, 1, 3, 0)], 60, totals);
    let game = read(&file.to_string()).unwrap().rounds.remove(0).remove(0).game.unwrap();
    let replay = Replay::read(&game.replay.unwrap().0).unwrap();
    let left_edge = |time| replay.seek(time).0.table().piece.unwrap().cells()[0].0;
    assert_eq!([0, 17, 50].map(left_edge), [3, 2, 0]);
    assert_eq!((replay.end(), replay.end_time()), (Some(End::Goal), 1000));

    let mut cut = Session::record(Session::watch(replay.clone()).options().clone(), 0);
    replay
        .commands()
        .take_while(|&(_, time)| time <= 500)
        .for_each(|(command, time)| cut.apply(command, time));
    let mut live = Session::resume(Replay::read(&cut.replay().unwrap()).unwrap());
    live.apply(Command::Press(Action::HardDrop), 1100);
    let table = live.game().table();
    assert_eq!((table.last_lock.unwrap().piece.kind, table.piece.unwrap().kind), (Kind::I, Kind::L));
    assert_eq!(table.field.stack_height(), 2 + 3, "the attack has risen");
}

#[cfg(feature = "bot")]
#[test]
fn a_game_longer_than_a_queue_keeps_its_pieces() {
    use crate::analysis::board::{Board, Placement};
    use crate::bot::{Aim, Position, Search};

    let pieces = Vec::from_iter(chance::pieces(813_129_307, false).take(1600));
    let (mut board, mut script) = (Board::EMPTY, String::new());
    for seen in pieces.windows(1) {
        let position = Position { can_hold: false, ..Position::new(board, seen.into()) };
        let field = board.field();
        let above = (0..4).flat_map(|orientation| {
            let shape = crate::rules::srs::shape(seen[0], orientation);
            (-2..9).map(move |x| Piece { kind: seen[0], orientation, shape, x, y: 25 })
        });
        let drops = above.filter(|&it| field.fits(it)).map(|it| it.moved(0, -field.drop_distance(it)));
        let value = |&piece: &Piece| {
            let search = Search::after(&position, Aim::Lines, Placement::of(piece, Spin::None));
            search.best().map_or(i32::MIN, |best| (1000.0 * best.value) as i32)
        };
        let piece = drops.max_by_key(value).unwrap();
        Placement::of(piece, Spin::None).apply(&mut board);
        script += &"c".repeat(piece.orientation.into());
        script += &(if piece.x < 3 { "<" } else { ">" }).repeat(piece.x.abs_diff(3).into());
        script += "_";
    }
    let settings = Settings::read(&file(json!({}), &[], 0, json!({}))["replay"]["options"]).unwrap();
    let (_, table) =
        played(json!({}), &[taps(0, &script)], 20_000, |it| transcript::write(&settings, it, "")).unwrap();
    assert_eq!((table.pieces, Board::of(&table.field)), (1600, board));
}

#[test]
fn a_race_takes_the_time_that_tetrio_shows() {
    let mut file = two_drops();
    file["replay"]["options"]["objective_type"] = "lines".into();
    file["replay"]["results"]["gameoverreason"] = "clear".into();
    let game = read(&file.to_string()).unwrap().rounds.remove(0).remove(0).game.unwrap();
    assert_eq!(game.replay.unwrap().1.time, 100, "the last lock is in frame 5");
}
