//! The console game of 1989: no kicks, no bag, and a score that grows with the level.

use super::states::{States, states};
use super::{Attacks, Clear, Recent, Rulebook, modern};
use crate::rules::scoring::{Award, Chain, Spin, look_up};
use crate::rules::srs::Kick;
use crate::rules::{Kind, Piece, Random};

pub const POINTS: [u16; 5] = [0, 40, 100, 300, 1200];

const STATES: States = states![
    [".... .... #### ....", "..#. ..#. ..#. ..#."],
    [".... .... .### ...#", ".... ..#. ..#. .##.", ".... .#.. .### ....", ".... ..## ..#. ..#."],
    [".... .... .### .#..", ".... .##. ..#. ..#.", ".... ...# .### ....", ".... ..#. ..#. ..##"],
    [".... .... .##. .##."],
    [".... .... ..## .##.", ".... ..#. ..## ...#"],
    [".... .... .### ..#.", ".... ..#. .##. ..#.", ".... ..#. .### ....", ".... ..#. ..## ..#."],
    [".... .... .##. ..##", ".... ...# ..## ..#."],
];

/// Chances in 64 of I, J, L, O, S, T and Z: for the first piece, then after each of those.
pub const CHANCES: [[u32; 7]; 8] = [
    [9, 9, 9, 9, 9, 10, 9],
    [2, 10, 10, 10, 12, 10, 10],
    [10, 2, 10, 10, 10, 12, 10],
    [10, 10, 2, 10, 10, 12, 10],
    [10, 10, 10, 4, 10, 10, 10],
    [10, 10, 10, 10, 4, 10, 10],
    [10, 10, 10, 10, 10, 2, 12],
    [10, 12, 10, 10, 10, 10, 2],
];

pub const BOOK: Rulebook = Rulebook {
    is_framed: true,
    spawn,
    enter: |_, kind| Some(spawn(kind)),
    turn: |field, piece, turn, _| {
        STATES.turned(piece, turn).filter(|&to| field.fits(to)).map(|to| (to, Kick::Ordinary))
    },
    spin: |_, _, _| Spin::None,
    pick: Some(pick),
    has_soft_top: true,
    award,
    start_levels: (0, 19),
    level_after,
    ..modern::BOOK
};

fn spawn(kind: Kind) -> Piece {
    STATES.spawn(kind, 21)
}

fn pick(recent: &Recent, random: &mut Random) -> Kind {
    let (roll, mut total) = (random.below(64), 0);
    let chances = CHANCES[recent[0].map_or(0, |kind| kind as usize)];
    let passes = |kind: &Kind| {
        total += chances[kind.index()];
        roll < total
    };
    Kind::ALL.into_iter().find(passes).unwrap_or(Kind::Z)
}

fn level_after(start: u32, _: u32, lines: u32, _: u32) -> u32 {
    let first_rise = 10 * (start + 1).min(start.saturating_sub(5).max(10));
    start + lines.checked_sub(first_rise).map_or(0, |since| 1 + since / 10)
}

fn award(_: &mut Chain, Clear { lines, is_perfect, level_after, soft, .. }: Clear) -> (Award, Attacks) {
    let points = u64::from(look_up(&POINTS, lines)) * (u64::from(level_after) + 1) + u64::from(soft);
    (Award { lines, perfect_clear: is_perfect, points, ..Award::default() }, Attacks::default())
}
