//! The solver against a plain search of every placement, on seeded boards.
#![cfg(all(feature = "solver", not(target_arch = "wasm32")))]

use stackwell::analysis::board::Board;
use stackwell::analysis::geometry::Rotations;
use stackwell::analysis::pattern::Pattern;
use stackwell::analysis::placements::placements;
use stackwell::analysis::solver::{Outcome, Problem, Terms, budget, clear_at_any_height, unwatched};
use stackwell::options::{read_board, read_queue};
use stackwell::rules::{Kind, Random, Stream};

fn clears(board: Board, lines: usize, queue: &[Kind], terms: Terms) -> bool {
    lines == 0
        || (0..queue.len().min(1 + usize::from(terms.hold))).any(|index| {
            let (mut rest, mut found) = (queue.to_vec(), Vec::new());
            placements(&board, rest.remove(index), terms.rotations, &mut found);
            found.iter().any(|placement| {
                let mut after = board;
                let left = lines - placement.apply(&mut after) as usize;
                after.height() <= left && clears(after, left, &rest, terms)
            })
        })
}

/// Full, but for a winding cave of twelve cells.
fn cave(lines: usize, random: &mut Random) -> Board {
    let (mut board, mut x, mut y) =
        (!Board::rows_from(lines) & Board::columns(0, 10), random.below(10) as usize, lines - 1);
    while board.count() as usize > lines * 10 - 12 {
        board = board & !Board::cell(x, y);
        x = (x + random.below(3) as usize).clamp(1, 10) - 1;
        y = (y + random.below(3) as usize).clamp(1, lines) - 1;
    }
    board
}

#[test]
fn every_queue_is_judged_as_a_plain_search_judges_it() {
    let (mut random, mut solved) = (Random::new(1, Stream::Pieces), 0);
    for round in 0..240 {
        let (lines, rotations) = (2 + round % 5, Rotations { flips: round % 2 == 0, ..Rotations::PLAIN });
        let (mut board, terms) = (cave(lines, &mut random), Terms { hold: round % 3 > 0, rotations });
        let pattern = Pattern::read(if terms.hold { "[TL]!,*p2" } else { "*,*,*" }).unwrap();
        let problem = Problem::new(&board.field(), Some(lines), pattern, terms).unwrap();
        let (chance, listed) =
            (problem.chance(&mut budget(1 << 30)).unwrap(), problem.solutions(&mut budget(1 << 30)).unwrap());
        let left = lines - board.clear_full_rows() as usize;
        let failing = Vec::from_iter(
            (0..chance.total()).filter(|&index| !clears(board, left, &chance.queue(index), terms)),
        );
        assert_eq!(
            (Vec::from_iter(chance.failing()), Vec::from_iter(listed.failing())),
            (failing.clone(), failing),
            "round {round}"
        );
        solved += chance.solved();
    }
    assert!(solved > 300, "only {solved} queues were solvable");
}

#[test]
fn long_queues_are_counted_alike_one_by_one_and_all_at_once() {
    let terms = Terms { hold: false, rotations: Rotations::PLAIN };
    let pattern = Pattern::read("SZOI,[JL]!,[SZT]!").unwrap();
    let problem = Problem::new(&read_board("####......").unwrap(), Some(4), pattern, terms).unwrap();
    let (chance, listed) =
        (problem.chance(&mut budget(1 << 30)).unwrap(), problem.solutions(&mut budget(1 << 30)).unwrap());
    assert_eq!(Vec::from_iter(chance.failing()), Vec::from_iter(listed.failing()));
    assert!((1..chance.total()).contains(&chance.solved()), "{} solved", chance.solved());
    assert!(problem.chance(&mut budget(50)).is_err(), "a search that was cut short gave a count");
}

#[test]
fn a_clear_is_sought_at_each_height_and_only_a_finished_search_says_impossible() {
    let terms = Terms { hold: true, rotations: Rotations::PLAIN };
    let outcome = |board, queue| {
        clear_at_any_height(
            Board::of(&read_board(board).unwrap()),
            &read_queue(queue).unwrap(),
            terms,
            None,
            &mut unwatched,
        )
    };
    assert!(matches!(outcome("######....", "SZSZSZ"), Outcome::Impossible));
    assert!(matches!(outcome("######....", "OOOIJJ"), Outcome::Solved(way) if way.len() == 6));
    assert!(matches!(outcome("######....", "SSSSSSSSSSSSSSSSSSSS"), Outcome::Unknown));
}
