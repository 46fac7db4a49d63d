use super::*;
use crate::rules::sets::retro::CHANCES;
use crate::rules::{Deal, Queue, Rules};

fn retro(settings: &str, board: &str) -> Game {
    start(&format!("rules=retro {settings}"), board)
}

fn frame(number: u64) -> Time {
    (number * 10_000_000).div_ceil(600_988)
}

#[test]
fn the_first_piece_hangs_and_then_falls_at_its_levels_speed() {
    assert_eq!([1, 2, 3, 1000].map(frame), [17, 34, 50, 16640]);
    for (level, frames) in [(0, 48), (8, 8), (9, 6), (12, 5), (15, 4), (18, 3), (19, 2)] {
        let moves = retro(&format!("level={level}"), "").changes(frame(97 + 2 * frames), Game::place);
        assert_eq!(moves, [97, 97 + frames, 97 + 2 * frames].map(frame), "level {level}");
    }
}

#[test]
fn a_direction_repeats_after_16_frames_and_a_blocked_one_at_once() {
    let mut game = retro("queue=OO", "");
    game.press(Left, 0);
    assert_eq!(game.changes(frame(60), Game::place), [17, 23, 29].map(frame));

    // The charge from the wall is inherited by a direction pressed between pieces.
    game.release(Left, frame(60));
    game.press(SoftDrop, frame(60));
    game.locks_at(frame(61 + 2 * 18));
    game.release(SoftDrop, frame(105));
    game.press(Right, frame(105));
    assert_eq!(game.changes(frame(114), Game::place), [107, 108, 114].map(frame));
}

#[test]
fn a_push_scores_its_steps_after_the_first_and_ends_with_its_piece() {
    let mut game = retro("queue=OO", "");
    game.press(SoftDrop, 0);
    game.locks_at(frame(1 + 2 * 19));
    assert_eq!(game.table.score, 18);
    assert_eq!(game.changes(frame(100), Game::place), [49, 97].map(frame));
}

#[test]
fn the_wait_grows_with_height_and_after_a_clear_ends_on_a_fourth_frame() {
    let post = "....#.....";
    for (rows, row, lock, wait) in
        [(1, post, 37, 12), (5, post, 29, 14), (13, post, 13, 18), (1, "####..####", 39, 29)]
    {
        let mut game = retro("queue=OO", &vec![row; rows].join("\n"));
        game.press(SoftDrop, 0);
        game.locks_at(frame(lock));
        assert_eq!(game.changes(frame(lock + 32), Game::place), [frame(lock + wait)], "{rows} of {row}");
    }
}

#[test]
fn the_level_first_rises_by_its_start_and_the_clear_scores_at_the_new_one() {
    let book = Rules::Retro.book();
    for (start, lines) in [(0, 10), (9, 100), (10, 100), (15, 100), (16, 110), (19, 140)] {
        assert_eq!(
            [lines - 1, lines, lines + 10].map(|at| (book.level_after)(start, 0, at, 1) - start),
            [0, 1, 2]
        );
    }
    let mut game = retro("mode=practice queue=I", "#.........\n###....###");
    game.table.lines = 9;
    assert_eq!((game.play("hold flip drop").table.score, game.table.level), (80, 1));
}

#[test]
fn only_locking_over_a_block_ends_the_game_and_cells_above_the_rim_are_lost() {
    let mut game = retro("mode=practice queue=IO", &[".....#...."; 18].join("\n"));
    assert_eq!((game.play("cw drop").table.field.stack_height(), game.table.end), (20, None));
    assert_eq!(game.play("drop").table.end, Some(End::BlockOut));
    assert!(retro("", "").at(MAX_TIME).table.time < 600_000);
}

#[test]
fn each_piece_follows_the_last_as_the_table_says() {
    let (mut queue, mut counts) = (Queue::new(Rules::Retro, &[], Deal::Bag, 1), [[0.0; 7]; 8]);
    let mut last = queue.take();
    for _ in 0..300_000 {
        let next = queue.take();
        counts[std::mem::replace(&mut last, next) as usize][next.index()] += 1.0;
    }
    (0..40_000)
        .for_each(|seed| counts[0][Queue::new(Rules::Retro, &[], Deal::Bag, seed).take().index()] += 1.0);
    for (seen, chances) in counts.iter().zip(CHANCES) {
        let shares = seen.map(|count: f64| (64.0 * count / seen.iter().sum::<f64>()).round() as u32);
        assert_eq!(shares, chances);
    }
    let after = |kind: Kind, next: Kind| CHANCES[kind as usize][next.index()];
    assert_eq!([after(Kind::T, Kind::Z), after(Kind::I, Kind::S), after(Kind::O, Kind::O)], [12, 12, 4]);
}
