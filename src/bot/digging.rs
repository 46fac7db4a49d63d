//! What the digging network is told: the stack as it lies on the garbage, and how it covers the next three holes.

use super::features::{Facts, Profile, mirrored_piece};
use super::state::State;
use crate::analysis::bits::FULL_ROW;
use crate::analysis::board::Board;
use crate::rules::WIDTH;

// Where each family of facts starts. Changing any of them means training afresh.
const ROW: usize = 0;
const GAPS: usize = ROW + 6 * 10 * 8;
const COLUMN: usize = GAPS + 4 * 4 * 4 * 4;
const BESIDE: usize = COLUMN + WIDTH * 8;
const SLOPES: usize = BESIDE + 3 * 7 * 7;
const MOUTH: usize = SLOPES + 3 * 49;
const NEXT_MOUTH: usize = MOUTH + 8 * 75;
const APART: usize = NEXT_MOUTH + 3 * 75;
pub const COUNT: usize = APART + 2 * 11;

/// The rows from the floor up that have one hole each.
pub fn garbage_rows(board: &Board) -> u8 {
    (0..).take_while(|&y| board.row(y).count_ones() == WIDTH as u32 - 1).count() as u8
}

/// Notes the facts, and returns a rough value for the network to correct. That keeps it sane on boards far worse than it
/// has trained on.
#[inline]
pub fn describe(state: &State, facts: &mut Facts) -> f32 {
    let (profile, floor) = (Profile::of(&state.board), usize::from(state.garbage));
    let gaps: [usize; 3] = std::array::from_fn(|down| {
        floor.checked_sub(down + 1).map_or(0, |y| !state.board.row(y) & FULL_ROW as usize)
    });
    let (mut shadow, mut rough) = (0, 0.0);
    for y in (floor..profile.height).rev() {
        let (row, above) = (usize::from(profile.rows[y]), y - floor);
        let covers = gaps.iter().rfold(0, |bits, gap| bits * 2 + usize::from(row & gap != 0));
        let buried = (shadow & !row).count_ones() as usize;
        let stretches = (!row & (row << 1 | 1) & FULL_ROW as usize).count_ones() as usize;
        facts.note(ROW + (above.min(5) * 10 + row.count_ones() as usize % 10) * 8 + covers);
        facts.note(
            GAPS + ((above.min(3) * 4 + buried.min(3)) * 4 + stretches.min(4).saturating_sub(1)) * 4
                + covers % 4,
        );
        rough -= 0.05 + 0.02 * above as f32 + 0.25 * buried.min(2) as f32 + [0.0, 0.4, 0.2, 0.5][covers % 4];
        shadow |= row;
    }

    let height = |x: usize| profile.height_of(x) - floor as i32;
    let slope = |x: usize| ((height(x + 1).max(-1) - height(x).max(-1)).clamp(-3, 3) + 3) as usize;
    for x in 0..WIDTH {
        facts.note(COLUMN + x * 8 + (height(x).clamp(-1, 6) + 1) as usize);
    }
    for x in 0..WIDTH - 2 {
        let edge = if x == 0 { 0 } else { 1 + usize::from(x == WIDTH - 3) };
        facts.note(SLOPES + edge * 49 + slope(x) * 7 + slope(x + 1));
    }
    let holes = gaps.map(|gap| gap.trailing_zeros() as usize);
    let level =
        |x: usize, most: i32| if x < WIDTH { height(x).clamp(0, most) as usize } else { most as usize + 1 };
    let mouth = |x: usize| (level(x.wrapping_sub(1), 3) * 5 + level(x + 1, 3)) * 3 + level(x, 2);
    for (down, &hole) in holes.iter().enumerate().filter(|&(_, &hole)| hole < WIDTH) {
        for offset in down..7 - down {
            facts.note(BESIDE + (down * 7 + offset) * 7 + level((hole + offset).wrapping_sub(3), 5));
        }
        let apart = hole as i32 - holes[down.saturating_sub(1)] as i32;
        match down {
            0 => facts.note(MOUTH + state.spare.map_or(0, |kind| kind as usize) * 75 + mouth(hole)),
            1 => facts.note(
                NEXT_MOUTH + (if apart.abs() == 1 { apart + 1 } else { 1 }) as usize * 75 + mouth(hole),
            ),
            _ => {}
        }
        if down > 0 {
            facts.note(APART + (down - 1) * 11 + (apart.clamp(-5, 5) + 5) as usize);
        }
    }
    rough
}

/// The same fact of the position's mirror image.
pub fn mirrored(fact: usize) -> usize {
    let mouth = |at: usize| (at % 15 / 3 * 5 + at % 75 / 15) * 3 + at % 3;
    let family = [COLUMN, BESIDE, SLOPES, MOUTH, NEXT_MOUTH, APART].into_iter().rfind(|&first| first <= fact);
    let Some((family, at)) = family.map(|family| (family, fact - family)) else { return fact };
    family
        + match family {
            COLUMN => (WIDTH - 1 - at / 8) * 8 + at % 8,
            BESIDE => at / 49 * 49 + (6 - at % 49 / 7) * 7 + at % 7,
            SLOPES => [2, 1, 0][at / 49] * 49 + (6 - at % 7) * 7 + 6 - at % 49 / 7,
            MOUTH => mirrored_piece(at / 75) * 75 + mouth(at),
            NEXT_MOUTH => (2 - at / 75) * 75 + mouth(at),
            _ => at / 11 * 11 + 10 - at % 11,
        }
}
