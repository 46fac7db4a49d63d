use super::*;
use crate::rules::GARBAGE;

fn garbage_holes(game: &Game) -> Vec<usize> {
    let rows = game.table.field.rows().iter().filter(|row| row.contains(&GARBAGE));
    let hole = |row: &[Cell; WIDTH]| {
        assert_eq!(row.iter().filter(|&&cell| cell == GARBAGE).count(), 9);
        row.iter().position(|&cell| cell != GARBAGE).unwrap()
    };
    rows.map(hole).collect()
}

/// Drops an upright I into the top garbage row's hole, and takes away what is left of it.
fn dig_one(game: &mut Game) {
    let hole = *garbage_holes(game).last().unwrap() as i8;
    game.play("cw");
    while game.column() != hole {
        game.play(if game.column() < hole { "right" } else { "left" });
    }
    game.play("drop");
    let mut tidy = crate::rules::Field::default();
    for &row in game.table.field.rows().iter().rev().filter(|row| row.contains(&GARBAGE)) {
        assert!(tidy.raise(row));
    }
    game.table.field = tidy;
}

#[test]
fn a_sprint_stops_its_clock_at_the_last_line() {
    let mut game = start("mode=sprint lines=1 level=9 queue=I", "###....###");
    game.tap(HardDrop, 1234);
    assert_eq!((game.at(9000).table.time, game.table.end, game.table.level), (1234, Some(End::Goal), 1));
}

#[test]
fn the_time_limit_comes_before_a_drop_in_its_millisecond() {
    let mut game = start("mode=ultra queue=IIIIIIIIII", "");
    let pieces = game.at(119_999).table.pieces;
    assert_eq!(game.table.end, None);
    game.tap(HardDrop, 120_000);
    assert_eq!(
        (game.at(130_000).table.time, game.table.end, game.table.pieces),
        (120_000, Some(End::Goal), pieces)
    );
}

#[test]
fn dig_keeps_ten_rows_until_they_run_out() {
    let mut game = start(&format!("mode=dig lines=100 queue={}", "I".repeat(100)), "");
    for left in (1..=100).rev() {
        let holes = garbage_holes(&game);
        assert_eq!((holes.len() as u32, game.table.lines_left()), (left.min(10), Some(left)));
        assert!(holes.windows(2).all(|pair| pair[0] != pair[1]));
        dig_one(&mut game);
    }
    assert_eq!((game.table.end, game.table.pieces), (Some(End::Goal), 100));
}

#[test]
fn dig_counts_only_garbage_and_deals_the_usual_pieces() {
    let mut game = start("mode=dig queue=I", "JJJ....JJJ");
    assert_eq!((game.play("drop").table.lines, game.table.lines_left()), (1, Some(10)));
    assert_eq!(start("mode=dig", "").panel().next, start("mode=sprint", "").panel().next);
    assert_eq!(start("mode=dig", &"#........./".repeat(31)).table.end, Some(End::PushOut));
}

#[test]
fn garbage_comes_before_the_lock_in_its_millisecond() {
    let mut game = start("mode=survival queue=O softDrop=inf", "");
    game.tap(SoftDrop, 4500);
    game.apply(Command::Garbage(Holes(0b11_0000)), 5000);
    // The row rose round the piece, which then locked in it.
    assert_eq!((game.table.pieces, game.table.lines), (1, 1));
    game.shows("....OO....");
}

#[test]
fn a_survival_stage_is_ten_lines_and_leaves_gravity_alone() {
    let mut game = start("mode=survival queue=OO", &"##########/".repeat(10));
    assert_eq!(game.play("drop").table.level, 2);
    assert_eq!((game.at(999).row(), game.at(1000).row()), (19, 18));
}
