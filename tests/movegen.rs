//! The move generator against the conformance cases, the perft table and the game's own movement.
#![cfg(all(feature = "bot", not(target_arch = "wasm32")))]

use std::collections::BTreeSet;
use std::path::Path;

use stackwell::analysis::board::{Board, Placement};
use stackwell::analysis::geometry::Rotations;
use stackwell::analysis::path::{self, Step};
use stackwell::analysis::perft::perft;
use stackwell::analysis::placements::{judged_placements, placements};
use stackwell::options::read_queue;
use stackwell::rules::scoring::Spin;
use stackwell::rules::srs::Kicks;
use stackwell::rules::{Field, HEIGHT, Kind, Piece, Rules, WIDTH};

const ROTATIONS: [Rotations; 4] = [
    Rotations::PLAIN,
    Rotations { kicks: Kicks::Srs, flips: true },
    Rotations { kicks: Kicks::SrsPlus, flips: false },
    Rotations { kicks: Kicks::SrsPlus, flips: true },
];

/// The cells that a piece locks in, and its spin.
type Lock = ([(i8, i8); 4], u8);

fn lock(piece: Piece, spin: Spin) -> Lock {
    let mut cells = piece.cells();
    cells.sort_unstable();
    (cells, spin as u8)
}

fn generated(board: &Board, kind: Kind, rotations: Rotations) -> Vec<Placement> {
    let mut found = Vec::new();
    placements(board, kind, rotations, &mut found);
    found
}

fn distinct_cells(found: &[Placement]) -> BTreeSet<[(i8, i8); 4]> {
    found.iter().map(|placement| lock(placement.piece(), Spin::None).0).collect()
}

/// Tries every key from every position, one at a time.
fn searched(field: &Field, kind: Kind, rotations: Rotations) -> BTreeSet<Lock> {
    let mut waiting: Vec<_> =
        stackwell::rules::srs::enter(field, kind).map(|piece| (piece, Spin::None)).into_iter().collect();
    let (mut seen, mut locks) = ([[[false; 16]; 48]; 4], BTreeSet::new());
    while let Some((piece, spin)) = waiting.pop() {
        if !field.fits(piece.moved(0, -1)) {
            locks.insert(lock(piece, spin));
        }
        let seen = &mut seen[usize::from(piece.orientation)][piece.y as usize][(piece.x + 3) as usize];
        if !std::mem::replace(seen, true) {
            let steps = [Step::Left, Step::Right, Step::Down, Step::Cw, Step::Ccw, Step::Flip];
            waiting.extend(
                steps.iter().filter_map(|step| {
                    step.take(field, piece, path::Steering::taps(Rules::Modern, rotations))
                }),
            );
        }
    }
    locks
}

/// A stack exactly this high, with no full row: noise, ragged columns with overhangs, or towers.
fn random_board(seed: &mut u64, height: usize) -> Board {
    let mut below = |bound: usize| {
        *seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (*seed >> 33) as usize % bound
    };
    let (style, density) = (below(4), 15 + below(80));
    let mut tops: [usize; WIDTH] = std::array::from_fn(|_| match style {
        0 => height,
        1 => height.saturating_sub(below(5)),
        2 => below(height + 1),
        _ => [height, below(height + 1).min(19)][below(2)],
    });
    if below(4) > 0 {
        tops[3..7].iter_mut().for_each(|top| *top = (*top).min(20));
    }
    let peak = below(WIDTH);
    let mut board = Board::EMPTY;
    for y in 0..height {
        let gap = (peak + 1 + below(WIDTH - 1)) % WIDTH;
        for (x, &top) in tops.iter().enumerate() {
            if (x, y + 1) == (peak, height) || x != gap && y < top && below(100) < density {
                board.add(1 << x, y);
            }
        }
    }
    board
}

/// The same boards in every run: this many of each height.
fn boards(each: usize) -> impl Iterator<Item = Board> {
    let mut seed = 1;
    (0..each * (HEIGHT + 1)).map(move |index| random_board(&mut seed, index % (HEIGHT + 1)))
}

#[test]
#[ignore = "needs STACKWELL_CASES"]
fn conformance_cases() {
    let folder = std::env::var_os("STACKWELL_CASES").expect("STACKWELL_CASES");
    let file = Path::new(&folder).join("placements.jsonl");
    let text = std::fs::read_to_string(&file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    assert!(!text.trim().is_empty(), "{} has no cases", file.display());
    for line in text.lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let mut board = Board::EMPTY;
        for (y, row) in case["board"].as_array().unwrap().iter().rev().enumerate() {
            board.add(
                row.as_str().unwrap().bytes().rfold(0, |bits, cell| bits << 1 | u64::from(cell != b'.')),
                y,
            );
        }
        let queue = read_queue(case["piece"].as_str().unwrap()).unwrap();
        assert_eq!(
            distinct_cells(&generated(&board, queue[0], Rotations::PLAIN)).len(),
            case["count"],
            "{line}"
        );
        assert_eq!(perft(&board, &queue), case["count"], "{line}");
    }
}

#[test]
fn perft_table() {
    let queue = read_queue("IOLJS").unwrap();
    let counts: Vec<_> = (0..=5).map(|depth| perft(&Board::EMPTY, &queue[..depth])).collect();
    assert_eq!(counts, [1, 17, 153, 5_266, 188_374, 3_497_187]);
}

#[test]
fn placements_are_those_of_the_games_own_movement() {
    let mut spins = BTreeSet::new();
    for (index, board) in boards(16).enumerate() {
        let (field, rotations) = (board.field(), ROTATIONS[index % 4]);
        for kind in Kind::ALL {
            let mut found: Vec<_> =
                generated(&board, kind, rotations).iter().map(|each| lock(each.piece(), each.spin)).collect();
            found.sort_unstable();
            let expected = Vec::from_iter(searched(&field, kind, rotations));
            assert_eq!(found, expected, "{kind:?} with {rotations:?} on {board:?}");
            spins.extend(found.iter().map(|lock| lock.1));
        }
    }
    assert_eq!(spins.len(), 3, "the boards must give every kind of spin");
}

#[test]
fn perft_counts_what_the_game_would_on_any_board() {
    for (index, board) in boards(6).enumerate() {
        let (first, second) = (Kind::ALL[index % 7], Kind::ALL[index / 7 % 7]);
        let mut found = generated(&board, first, Rotations::PLAIN);
        found.sort_by_key(|each| (each.orientation, each.x, each.y));
        found.dedup_by_key(|each| each.piece());
        assert_eq!(perft(&board, &[first]), found.len() as u64, "{first:?} on {board:?}");
        let mut expected = 0;
        for placement in found {
            let (mut field, mut child) = (board.field(), board);
            field.place(placement.piece());
            assert_eq!(placement.apply(&mut child), field.clear_full_rows().count_ones());
            assert_eq!(child, Board::of(&field));
            expected += distinct_cells(&generated(&child, second, Rotations::PLAIN)).len() as u64;
        }
        assert_eq!(perft(&board, &[first, second]), expected, "{first:?} then {second:?} on {board:?}");
    }
}

#[test]
fn keys_reach_every_placement() {
    for (index, board) in boards(1).enumerate() {
        let (field, rotations) = (board.field(), ROTATIONS[index % 4]);
        let steering = path::Steering {
            can_slide: index / 4 % 2 == 1,
            ..path::Steering::taps(Rules::Modern, rotations)
        };
        for kind in [Kind::T, Kind::ALL[index % 7]] {
            for placement in generated(&board, kind, rotations) {
                let start = stackwell::rules::srs::enter(&field, kind).unwrap();
                let keys = path::keys(&field, start, placement, steering).expect("a path");
                let press = |(piece, _), key: &Step| key.take(&field, piece, steering).unwrap();
                let (piece, spin) = keys.iter().fold((start, Spin::None), press);
                let rows = field.drop_distance(piece);
                let reached = lock(piece.moved(0, -rows), if rows == 0 { spin } else { Spin::None });
                assert_eq!(reached, lock(placement.piece(), placement.spin), "{keys:?} on {board:?}");
            }
        }
    }
}

#[test]
fn every_all_spin_placement_has_keys_that_earn_its_spin() {
    let (rotations, mut minis) = (ROTATIONS[3], 0);
    for board in boards(6).filter(|board| board.height() < 12) {
        for kind in Kind::ALL {
            let (field, mut found) = (board.field(), Vec::new());
            judged_placements(Rules::AllSpin, &board, kind, rotations, &mut found);
            assert_eq!(distinct_cells(&found), distinct_cells(&generated(&board, kind, rotations)));
            for placement in found
                .into_iter()
                .filter(|each| each.spin != Spin::None || !field.fits(each.piece().moved(0, 1)))
            {
                let from = stackwell::rules::srs::enter(&field, kind).unwrap();
                assert!(
                    path::keys(&field, from, placement, path::Steering::taps(Rules::AllSpin, rotations))
                        .is_some(),
                    "{placement:?}"
                );
                minis += u32::from(placement.spin == Spin::Mini && kind != Kind::T);
            }
        }
    }
    assert!(minis > 50, "{minis}");
}
