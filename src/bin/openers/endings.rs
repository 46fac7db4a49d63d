//! Every way in which a second bag can bring an opener to its payoff, in whatever order its pieces come.

use stackwell::analysis::board::{Board, Placement};
use stackwell::analysis::geometry::{OUTLINES, Rotations};
use stackwell::analysis::placements::placements;
use stackwell::rules::scoring::Spin;
use stackwell::rules::{Kind, WIDTH};
use stackwell::training::openers::Opener;
use stackwell::training::plan::{Cells, Part, Plan, are_same};

/// No part lies higher on the picture.
const ROWS: i8 = 9;
const CLEAR_ROWS: i8 = 4;
const SPIN_ROWS: usize = 5;
/// A triple's roof leaves a cell or two under it, which the next bag fills.
const MOST_COVERED: u32 = 2;

fn board_of(cells: impl IntoIterator<Item = (i8, i8)>) -> Board {
    cells.into_iter().fold(Board::EMPTY, |board, (x, y)| board | Board::cell(x as usize, y as usize))
}

fn filled(plan: &Plan) -> Board {
    board_of(plan.parts.iter().flat_map(|part| part.cells))
}

fn covered(mut board: Board) -> u32 {
    board.clear_full_rows();
    (board.with_all_below() & !board).count()
}

fn with(plan: &Plan, part: Part) -> Plan {
    Plan { parts: [&plan.parts[..], &[part]].concat(), ..*plan }
}

/// Every place for a piece that lies in these rows, as if no others lay between them.
fn places(kind: Kind, rows: &[i8]) -> Vec<Cells> {
    let mut all = Vec::<Cells>::new();
    for (outline, x, y) in OUTLINES[kind.index()].iter().flat_map(|outline| {
        (0..=WIDTH as i32 - outline.width).flat_map(move |x| (0..rows.len()).map(move |y| (outline, x, y)))
    }) {
        let cells = outline.cells.map(|(dx, dy)| rows.get(y + dy as usize).map(|&row| ((x + dx) as i8, row)));
        let cells = Cells::try_from(Vec::from_iter(cells.into_iter().flatten())).ok();
        all.extend(cells.filter(|&cells| !all.iter().any(|&other| are_same(cells, other))));
    }
    all
}

/// The rows that are left, once those that spins clear have gone.
fn rows_left(plan: &Plan) -> Vec<i8> {
    let is_cleared =
        |y: &i8| plan.parts.iter().any(|part| part.is_spin && part.cells.iter().any(|cell| cell.1 == *y));
    (0..ROWS).filter(|y| !is_cleared(y)).collect()
}

/// Fills every cell of `needed` with pieces of `supply`, and hands on what is left of that.
fn tile(
    plan: &Plan,
    needed: Board,
    supply: &[Kind],
    spots: &[Vec<Cells>],
    found: &mut dyn FnMut(&Plan, &[Kind]),
) {
    let (taken, mut first) = (filled(plan), None);
    (needed & !taken).for_each(|x, y| _ = first.get_or_insert((x as i8, y as i8)));
    let Some(first) = first else { return found(plan, supply) };
    for (at, &kind) in supply.iter().enumerate().filter(|&(at, kind)| !supply[..at].contains(kind)) {
        let rest = [&supply[..at], &supply[at + 1..]].concat();
        for &cells in spots[kind.index()].iter().filter(|cells| cells.contains(&first)) {
            if (board_of(cells) & taken).is_empty() {
                tile(&with(plan, Part { kind, cells, is_spin: false }), needed, &rest, spots, found);
            }
        }
    }
}

/// Lays the pieces that no cleared row needs, each on something.
fn lay_rest(plan: &Plan, rest: &[Kind], found: &mut dyn FnMut(&Plan)) {
    let (taken, mut all) = (filled(plan), Vec::new());
    if covered(taken) > MOST_COVERED {
        return;
    } else if rest.is_empty() {
        return found(plan);
    }
    let mut board = taken;
    let left = Vec::from_iter((0..24).filter(|&y| taken.row(y).count_ones() < WIDTH as u32));
    board.clear_full_rows();
    for (at, &kind) in rest.iter().enumerate() {
        all.clear();
        placements(&board, kind, Rotations::PLAIN, &mut all);
        for placement in all.iter().filter(|it| it.spin == Spin::None) {
            let (mut after, cells) = (board, placement.piece().cells());
            let cells = cells.map(|(x, y)| (x, left[y as usize] as i8));
            let is_whole = cells[0].1 < ROWS && cells.windows(2).all(|pair| pair[0].1 - pair[1].1 <= 1);
            if is_whole && placement.apply(&mut after) == 0 && covered(after) <= MOST_COVERED {
                let others = [&rest[..at], &rest[at + 1..]].concat();
                lay_rest(&with(plan, Part { kind, cells, is_spin: false }), &others, found);
            }
        }
    }
}

/// How rough the board is afterwards. None if a spin cannot be made.
fn roughness_after(plan: &Plan) -> Option<u32> {
    let mut last = filled(plan);
    last.clear_full_rows();
    let spins =
        Vec::from_iter(plan.among(!plan.whole_first_bag()).filter(|&index| plan.parts[index].is_spin));
    let mut placed = spins.iter().fold(plan.whole(), |placed, index| placed & !(1 << index));
    for index in spins {
        let (board, mut all) = (Board::of(&plan.picture(placed, placed)), Vec::new());
        placements(&board, Kind::T, Rotations::PLAIN, &mut all);
        let is_it = |it: &Placement| {
            it.spin == Spin::Full && are_same(it.piece().cells(), plan.place_of(index, placed))
        };
        all.iter().any(is_it).then_some(())?;
        placed |= 1 << index;
    }
    let heights =
        Vec::from_iter((0..WIDTH as i32).map(|x| (last.with_all_below() & Board::columns(x, x + 1)).count()));
    Some(heights.windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum::<u32>() + 4 * covered(last))
}

/// Each with the roughness that it leaves.
pub fn of(opener: Opener) -> Vec<(u32, Plan)> {
    let base = Plan::of(opener, &[], false);
    let held = Kind::ALL.into_iter().filter(|&kind| base.parts.iter().all(|part| part.kind != kind));
    let supply =
        Vec::from_iter(held.chain(Kind::ALL).filter(|&kind| kind != Kind::T || opener.spins.is_empty()));
    let mut all = Vec::new();
    if opener.spins.is_empty() {
        // In a perfect clear, a piece may lie across rows that were cleared before it.
        let subsets =
            (1..1 << CLEAR_ROWS).map(|bits| Vec::from_iter((0..CLEAR_ROWS).filter(|y| bits >> y & 1 == 1)));
        let spots = Kind::ALL.map(|kind| {
            let mut spots = Vec::from_iter(subsets.clone().flat_map(|rows| places(kind, &rows)));
            spots.sort();
            spots.dedup();
            spots
        });
        tile(
            &base,
            Board::columns(0, WIDTH as i32) & !Board::rows_from(CLEAR_ROWS as usize),
            &supply,
            &spots,
            &mut |plan, _| all.push((0, plan.clone())),
        );
        return all;
    }
    let spots = Kind::ALL.map(|kind| places(kind, &rows_left(&base)));
    let with_spin = |plan: Plan, lines: u32| {
        let parts = places(Kind::T, &rows_left(&plan)).into_iter().map(|cells| Part {
            kind: Kind::T,
            cells,
            is_spin: true,
        });
        let fitting =
            parts.filter(|part| part.rows() == lines && (board_of(part.cells) & filled(&plan)).is_empty());
        Vec::from_iter(fitting.map(|part| with(&plan, part)))
    };
    let starts = opener.spins.iter().fold(vec![base], |plans, &lines| {
        plans.into_iter().flat_map(|plan| with_spin(plan, lines)).collect()
    });
    let mut seen = std::collections::HashSet::new();
    for start in starts {
        let left = rows_left(&start);
        let needed = board_of(
            (0..ROWS).filter(|y| !left.contains(y)).flat_map(|y| (0..WIDTH as i8).map(move |x| (x, y))),
        );
        if needed.height() > SPIN_ROWS || (needed & !filled(&start)).count() as usize > 4 * supply.len() {
            continue;
        }
        tile(&start, needed, &supply, &spots, &mut |plan, rest| {
            lay_rest(plan, rest, &mut |plan| {
                let Some(roughness) = roughness_after(plan) else { return };
                let mut key = Vec::from_iter(plan.parts.iter().map(|part| board_of(part.cells).0));
                key.sort();
                all.extend(seen.insert(key).then(|| (roughness, plan.clone())));
            });
        });
    }
    all
}
