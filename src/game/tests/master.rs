use super::*;
use crate::rules::{Deal, Queue, Rules};

fn master(level: u32, settings: &str, board: &str) -> Game {
    let mut game = start(&format!("rules=master {settings}"), board);
    game.table.level = level;
    game
}

fn frame(number: u64) -> Time {
    (number * 50).div_ceil(3)
}

#[test]
fn gravity_counts_in_256ths_from_the_spawn() {
    assert_eq!([1, 2, 3, 1000].map(frame), [17, 34, 50, 16667]);
    assert_eq!(master(0, "", "").changes(frame(127), Game::place), [63, 127].map(frame));
    for (level, rows) in [(160, 2), (200, 0), (251, 4), (300, 8), (420, 16), (450, 12), (500, 18)] {
        assert_eq!(18 - master(level, "queue=O", "").at(frame(4)).row(), rows, "level {level}");
    }
    assert_eq!([99, 100].map(|level| master(level, "", "").panel().ghost.is_some()), [true, false]);
}

#[test]
fn only_falling_restarts_the_lock_delay_and_the_next_piece_adds_a_level() {
    let mut game = master(500, "queue=OO", "");
    game.tap(Left, frame(20));
    game.locks_at(frame(31));
    assert_eq!(
        (game.changes(frame(70), Game::place), game.table.level, game.row()),
        (vec![frame(61)], 501, 2)
    );
    let mut game = master(599, "queue=OO", "####..####");
    game.locks_at(frame(31));
    assert_eq!((game.changes(frame(110), Game::place), game.table.level), (vec![frame(102)], 601));
    assert_eq!(game.table.tally.sections, [frame(31)]);
    assert_eq!([599, 998].map(|level| master(level, "", "").at(frame(70)).table.level), [599, 998]);
}

#[test]
fn a_direction_repeats_from_its_16th_frame_and_charges_between_pieces() {
    let mut game = master(0, "queue=OO", "");
    game.press(Left, 0);
    assert_eq!(game.changes(frame(30), Game::place), [16, 17, 18].map(frame));
    let mut game = master(500, "queue=OO", "");
    game.press(Right, frame(35));
    assert_eq!(game.changes(frame(62), Game::place), [61, 62].map(frame));
}

#[test]
fn a_held_turn_acts_at_the_spawn_and_anticlockwise_wins() {
    let mut game = master(500, "queue=OT", "");
    [Cw, Ccw].into_iter().for_each(|turn| game.press(turn, frame(40)));
    assert_eq!(game.at(frame(61)).table.piece.unwrap().orientation, 3);
}

#[test]
fn soft_drop_locks_at_once_and_counts_in_the_score() {
    let mut game = master(10, "queue=O", "####..####\n####..####");
    game.press(SoftDrop, 0);
    game.locks_at(frame(18));
    assert_eq!((game.table.score, game.table.grade()), ((3 + 19) * 2 * 3 * 4, Some(1)));
}

#[test]
fn a_turn_kicks_off_a_wall_but_not_off_the_centre_column_and_never_the_i() {
    let after = |queue: &str, board: &str, keys: &str| {
        let piece =
            master(0, &format!("mode=practice softDrop=inf queue={queue}"), board).play(keys).table.piece;
        piece.map(|piece| (piece.orientation, piece.x)).unwrap()
    };
    assert_eq!(after("T", "", "ccw left left left left cw"), (0, 0));
    assert_eq!(after("T", ".#........\n..........\n..........", "down left left left cw"), (0, 0));
    assert_eq!(after("I", "", "cw right right right right cw"), (1, 7));
}

#[test]
fn the_top_grade_needs_all_three_trials() {
    let finish = |scores: [u64; 3]| {
        let mut game = master(0, "queue=OOO", &["####..####"; 6].join("\n"));
        game.press(SoftDrop, 0);
        for (level, score) in [299, 499, 998].into_iter().zip(scores) {
            (game.table.level, game.table.score) = (level, score);
            while game.table.level == level {
                game.tick(game.table.time + 1);
            }
        }
        (game.table.end, game.table.level, game.table.grade())
    };
    assert_eq!(finish([12_000, 40_000, 126_000]), (Some(End::Goal), 999, Some(18)));
    assert_eq!(finish([0, 40_000, 126_000]).2, Some(17));
}

#[test]
fn the_first_piece_is_never_awkward_and_repeats_are_as_rare_as_four_draws_make_them() {
    let deal = |chosen: &[Kind], seed| {
        let mut queue = Queue::new(Rules::Master, chosen, Deal::Bag, seed);
        chosen.iter().for_each(|_| _ = queue.take());
        queue.take()
    };
    assert!((0..200).all(|seed| [Kind::I, Kind::J, Kind::L, Kind::T].contains(&deal(&[], seed))));
    for (chosen, history) in [(&[Kind::I][..], &[Kind::I, Kind::Z][..]), (&Kind::ALL[..5], &Kind::ALL[1..5])]
    {
        let repeats = (0..40_000).filter(|&seed| history.contains(&deal(chosen, seed))).count() as f64;
        let expected = 40_000.0 * (history.len() as f64 / 7.0).powi(4);
        assert!((repeats - expected).abs() < 4.0 * expected.sqrt(), "{repeats} for {expected}");
    }
}
