use super::*;

/// An O that has rested on the floor since time 0, with a lock delay of 500.
fn landed(board: &str) -> Game {
    let mut game = start("queue=OO lockDelay=500 softDrop=inf", board);
    game.play("down");
    game
}

fn wiggle(game: &mut Game, moves: u64) {
    for count in 1..=moves {
        game.tap(if count % 2 == 1 { Left } else { Right }, count * 100);
    }
}

#[test]
fn gravity_follows_the_formula_and_carries_the_remainder() {
    for level in 1..=15 {
        let micros = ((0.8 - 0.007 * f64::from(level - 1)).powi(level - 1) * 1e6).round() as u64;
        let mut game = start(&format!("queue=O level={level}"), "");
        for rows in 1..=19 {
            let due = (rows * micros).div_ceil(1000);
            assert_eq!(game.at(due - 1).row(), 20 - rows as i8);
            assert_eq!(game.at(due).row(), 19 - rows as i8);
        }
    }
}

#[test]
fn soft_drop_moves_at_once_scores_and_restarts_the_timer() {
    let mut game = start("queue=O", "");
    game.press(SoftDrop, 990);
    assert_eq!([game.row(), game.at(1039).row(), game.at(1040).row()], [18, 18, 17]);
    game.release(SoftDrop, 1060);
    assert_eq!([game.at(2059).row(), game.at(2060).row()], [17, 16]);
    assert_eq!(game.play("drop").table.score, 2 + 2 * 16);
}

#[test]
fn practice_falls_only_on_soft_drop_and_locks_only_on_hard_drop() {
    let mut game = start("mode=practice queue=O level=9", "");
    game.press(SoftDrop, 60_000);
    assert_eq!([game.row(), game.at(60_050).row()], [18, 17]);
    game.press(Left, 61_000);
    assert_eq!((game.at(MAX_TIME).table.pieces, game.row(), game.column()), (0, 0, 0));
}

#[test]
fn a_resting_piece_locks_after_the_delay() {
    landed("").locks_at(500);
    start("queue=O", "").locks_at(19_000 + 1000);
    assert_eq!([0, 250, 499].map(|time| landed("").at(time).panel().lock_left), [255, 128, 1]);
}

#[test]
fn the_fifteenth_restart_runs_in_full_and_a_sixteenth_locks() {
    let mut game = landed("");
    wiggle(&mut game, 15);
    game.clone().locks_at(2000);
    game.tap(Cw, 1600);
    assert_eq!(game.table.pieces, 1);
}

#[test]
fn a_blocked_move_restarts_nothing() {
    let mut game = landed("...#......");
    game.tap(Left, 400);
    game.locks_at(500);
}

#[test]
fn a_new_lowest_row_refills_the_restarts() {
    let mut game = landed("....#.....");
    wiggle(&mut game, 14);
    game.tap(Right, 1500);
    game.tap(Right, 1600);
    assert_eq!([game.at(2499).row(), game.at(2500).row()], [1, 0]);
    game.tap(Left, 2600);
    game.locks_at(3100);
}

#[test]
fn sliding_to_and_fro_on_a_ledge_cannot_stall() {
    let mut game = landed(".....#....");
    wiggle(&mut game, 15);
    assert_eq!(game.table.pieces, 0);
    game.tap(Right, 1600);
    assert_eq!(game.table.pieces, 1);
}

#[test]
fn a_repeat_comes_before_a_lock_in_the_same_millisecond_and_an_input_after() {
    let mut game = start("queue=OO lockDelay=500 softDrop=inf das=500", "");
    game.play("down").press(Left, 0);
    assert_eq!((game.at(500).table.pieces, game.column()), (0, 2));

    let mut game = landed("");
    game.tap(Left, 500);
    assert_eq!((game.table.pieces, game.column(), game.row()), (1, 3, 19));
}

#[test]
fn inputs_keep_their_order_and_never_turn_the_clock_back() {
    let mut game = start("queue=OO", "");
    game.tap(HardDrop, 1);
    game.tap(Left, 5);
    game.tap(Left, 2);
    game.shows("....OO.... ....OO....");
    assert_eq!((game.column(), game.table.time), (2, 5));
}
