use super::*;
use crate::options::Edit;

fn puzzle(settings: &str, board: &str) -> Game {
    start(&format!("mode=practice softDrop=inf {settings}"), board)
}

fn edit(name: &str, text: &str) -> Command {
    let mut edit = Edit::default();
    edit.set(name, Value::Text(text)).unwrap();
    Command::Edit(Box::new(edit))
}

#[test]
fn each_goal_takes_only_its_own_clear() {
    let well = "#####.####/".repeat(4);
    let moves = [
        ("T", "####....../###...####/####.####.", "cw down cw drop", &["tspin-single"][..]),
        ("T", "####....../###...####/####.#####", "cw down cw drop", &["tspin-double", "LINES-2"]),
        ("T", "###...####/####.#####", "flip down drop", &["LINES-2", "perfect-clear"]),
        ("I", &well, "cw drop", &["LINES-2", "Tetris", "perfect-clear"]),
    ];
    for (queue, board, keys, met) in moves {
        for goal in ["LINES-2", "tspin-single", "tspin-double", "tspin-triple", "Tetris", "perfect-clear"] {
            let end = puzzle(&format!("queue={queue} goal={goal}"), board).play(keys).table.end;
            assert_eq!(
                end,
                Some(if met.contains(&goal) { End::Goal } else { End::OutOfPieces }),
                "{goal} {board}"
            );
        }
    }
}

#[test]
fn a_match_ignores_colours_and_full_rows() {
    let mut game = puzzle("queue=IO goal=match target=....XX..../....XX..../##########", "###....###");
    assert_eq!(game.play("drop").table.end, None);
    assert_eq!(game.clone().play("left drop").table.end, Some(End::OutOfPieces));
    assert_eq!(game.play("drop").table.end, Some(End::Goal));
}

#[test]
fn the_held_piece_plays_last_and_cannot_be_held_again() {
    let mut game = puzzle("queue=TO goal=tetris", "");
    assert_eq!(game.panel().next.iter().flatten().count(), 1);
    assert_eq!(game.play("hold drop hold").kind(), Some(Kind::T));
    assert_eq!(game.panel().hold, None);
    assert_eq!(game.play("drop").table.end, Some(End::OutOfPieces));
}

#[test]
fn bags_go_on_without_a_queue_and_classic_has_no_goal() {
    assert_eq!(puzzle("goal=tetris", "").play(&"drop ".repeat(8)).table.end, None);
    assert_eq!(start("mode=classic goal=tetris queue=T", "").table.goal, None);
}

#[test]
fn undo_returns_to_the_spawn_before_and_redo_comes_back() {
    let mut game = practice("TIO", "");
    assert!(!game.can_undo());
    game.play("hold drop left");
    game.apply(Command::Undo, 50);
    game.shows("");
    assert_eq!((game.kind(), game.panel().hold, game.table.time), (Some(Kind::T), None, 50));
    game.apply(Command::Redo, 60);
    game.shows("...IIII...");
    assert_eq!((game.kind(), game.column()), (Some(Kind::O), 4));
    game.apply(Command::Undo, 70);
    assert!(!game.play("drop").can_redo());
}

#[test]
fn undo_revives_an_ended_game_with_no_keys_down() {
    let mut game = puzzle("queue=T goal=tetris", "");
    game.press(Left, 0);
    game.play("drop");
    game.apply(Command::Undo, 900);
    assert_eq!((game.at(2000).table.end, game.column(), game.table.time), (None, 3, 2000));
}

#[test]
fn only_the_latest_moves_are_kept() {
    let mut game = practice("T", "");
    (0..MAX_UNDO + 50).for_each(|_| assert!(game.apply(edit("hold", "I"), 0)));
    assert_eq!((0..).take_while(|_| game.apply(Command::Undo, 0)).count(), MAX_UNDO);
}

#[test]
fn an_edit_keeps_what_it_leaves_out() {
    let mut game = practice("TI", "");
    game.apply(edit("board", &"#########./".repeat(22)), 0);
    assert_eq!(game.table.end, Some(End::BlockOut));
    game.apply(edit("board", "#........."), 0);
    assert_eq!((game.table.end, game.kind()), (None, Some(Kind::T)));
    game.apply(edit("queue", "SZ"), 0);
    game.shows("#.........");
    assert_eq!(game.kind(), Some(Kind::S));
    game.apply(Command::Undo, 0);
    assert_eq!(game.kind(), Some(Kind::T));
}

#[test]
fn other_modes_refuse_undo_and_edits() {
    let mut game = start("mode=marathon", "");
    game.play("drop");
    assert!(!game.apply(Command::Undo, 0) && !game.apply(edit("hold", "I"), 0));
}
