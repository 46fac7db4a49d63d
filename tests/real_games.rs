//! Real people's games, from the folder that `STACKWELL_REPLAYS` names. Beside each is a list of its placements.
#![cfg(all(feature = "import", feature = "bot", not(target_arch = "wasm32")))]

use std::{env, fs};

use serde_json::{Value, json};
use stackwell::bot::coach::Review;
use stackwell::import;
use stackwell::replay::Replay;

#[test]
#[ignore = "needs STACKWELL_REPLAYS"]
fn real_placements_match_in_the_simulation_and_in_the_replay_written_from_it() {
    let folder = fs::read_dir(env::var("STACKWELL_REPLAYS").unwrap()).unwrap();
    let (mut boards, mut faults) = (0, Vec::new());
    for path in
        folder.map(|entry| entry.unwrap().path()).filter(|path| path.to_string_lossy().contains(".ttr"))
    {
        let file = import::read(&fs::read_to_string(&path).unwrap())
            .unwrap_or_else(|error| panic!("{path:?}: {error}"));
        let listed = fs::read_to_string(path.with_extension("jsonl")).unwrap();
        let lines = Vec::from_iter(listed.lines().map(|line| line.parse::<Value>().unwrap()));
        for lines in lines.split_inclusive(|line| line["totals"] == true) {
            let (totals, moves) = lines.split_last().unwrap();
            let [round, player] = ["round", "player"].map(|name| totals[name].as_u64().unwrap() as usize);
            boards += 1;
            match &file.rounds[round][player].game {
                Ok(game) => compare(game, moves, totals, &format!("{path:?} {round} {player}")),
                Err(total) => faults.push(format!("{path:?} {round} {player}: {total}")),
            }
        }
    }
    assert!(boards > 0 && faults.is_empty(), "{} of {boards}: {faults:#?}", faults.len());
}

fn compare(game: &import::Game, moves: &[Value], totals: &Value, name: &str) {
    let sorted = |mut cells: [(i8, i8); 4]| {
        cells.sort_by_key(|&(x, y)| (y, x));
        json!(cells)
    };
    let expected =
        Vec::from_iter(moves.iter().map(|it| json!([it["cells"], it["lines"], it["spin"], it["attack"]])));
    let found = game.placements.iter().map(|placed| {
        let spin = ["none", "mini", "full"][placed.spin as usize];
        json!([sorted(placed.piece.cells()), placed.lines, spin, placed.attack])
    });
    assert_eq!(Vec::from_iter(found), expected, "{name}");

    let board = totals["board"].as_str().unwrap();
    let Some((text, _)) = &game.replay else { return assert!(board.split('/').count() > 40, "{name}") };
    let replay = Replay::read(text).unwrap();
    let table = replay.seek(replay.end_time()).0.table().clone();
    assert_eq!(Vec::from_iter(table.field.text_rows()).join("/"), board, "{name}");
    let figures = json!([table.score, table.lines, table.attack, table.incoming.sent]);
    assert_eq!(
        figures,
        json!([totals["score"], totals["lines"], totals["attack"], totals["sent"]]),
        "{name}"
    );
    let turns = Review::of(&replay).unwrap().turns;
    assert_eq!(turns.len(), moves.len(), "{name}");
    for (turn, listed) in turns.iter().zip(moves) {
        let piece = turn.played.placement.piece();
        assert_eq!(sorted(piece.cells()), listed["cells"], "{name}");
        assert!(
            turn.view.field.fits(piece) && turn.view.field.drop_distance(piece) == 0,
            "{name} {}",
            turn.number
        );
    }
}
