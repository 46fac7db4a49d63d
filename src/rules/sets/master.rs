//! The arcade game of 1998: a level that rises with every piece, and a grade that follows the score.

use super::states::{States, states};
use super::{Attacks, Clear, Recent, Rulebook, modern};
use crate::rules::scoring::{Award, Chain, Spin};
use crate::rules::srs::{Kick, Kicks, Turn};
use crate::rules::{Field, Kind, Piece, Random};

const LAST_LEVEL: u32 = 999;
/// The least score for 9 down to 1, then S1 to S9, in hundreds.
pub const GRADES: [u16; 18] =
    [0, 4, 8, 14, 20, 35, 55, 80, 120, 160, 220, 300, 400, 520, 660, 820, 1000, 1200];
const DRAWS: usize = 4;

const STATES: States = states![
    [".... #### .... ....", "..#. ..#. ..#. ..#."],
    [".... ###. ..#. ....", ".#.. .#.. ##.. ....", ".... #... ###. ....", ".##. .#.. .#.. ...."],
    [".... ###. #... ....", "##.. .#.. .#.. ....", ".... ..#. ###. ....", ".#.. .#.. .##. ...."],
    [".... .##. .##. ...."],
    [".... .##. ##.. ....", "#... ##.. .#.. ...."],
    [".... ###. .#.. ....", ".#.. ##.. .#.. ....", ".... .#.. ###. ....", ".#.. .##. .#.. ...."],
    [".... ##.. .##. ....", "..#. .##. .#.. ...."],
];

pub const BOOK: Rulebook = Rulebook {
    is_framed: true,
    spawn,
    enter: |field, kind| enter_turned(field, kind, None),
    turn,
    spin: |_, _, _| Spin::None,
    pick: Some(pick),
    award,
    start_levels: (0, 0),
    level_after: |_, level, _, cleared| LAST_LEVEL.min(level + cleared),
    level_on_spawn: |level| level + u32::from(level % 100 != 99 && level != LAST_LEVEL - 1),
    section: 100,
    last_level: Some(LAST_LEVEL),
    grade: Some(|score| GRADES[1..].iter().filter(|&&least| score >= 100 * u64::from(least)).count() as u32),
    ..modern::BOOK
};

fn spawn(kind: Kind) -> Piece {
    STATES.spawn(kind, 20)
}

/// A turn that is held as the piece appears is made if it needs no kick.
pub fn enter_turned(field: &Field, kind: Kind, held: Option<Turn>) -> Option<Piece> {
    let turned = held.and_then(|turn| STATES.turned(spawn(kind), turn));
    turned.into_iter().chain([spawn(kind)]).find(|&piece| field.fits(piece))
}

fn turn(field: &Field, piece: Piece, turn: Turn, _: Kicks) -> Option<(Piece, Kick)> {
    let turned = STATES.turned(piece, turn)?;
    let first_blocked = turned.cells().into_iter().find(|&(x, y)| field.is_blocked(x, y));
    let tries = match piece.kind {
        Kind::I => 1,
        Kind::J | Kind::L | Kind::T if first_blocked.is_some_and(|(x, _)| x == turned.x + 1) => 1,
        _ => 3,
    };
    [0, 1, -1][..tries]
        .iter()
        .map(|&dx| turned.moved(dx, 0))
        .find(|&to| field.fits(to))
        .map(|to| (to, Kick::Ordinary))
}

fn pick(recent: &Recent, random: &mut Random) -> Kind {
    if recent[0].is_none() {
        return [Kind::I, Kind::J, Kind::L, Kind::T][random.below(4) as usize];
    }
    let history = recent.map(|kind| kind.unwrap_or(Kind::Z));
    let mut draw = || Kind::ALL[random.below(7) as usize];
    (1..DRAWS).map(|_| draw()).find(|kind| !history.contains(kind)).unwrap_or_else(draw)
}

fn award(chain: &mut Chain, Clear { lines, is_perfect, level, soft, .. }: Clear) -> (Award, Attacks) {
    chain.bonus = if lines == 0 { 0 } else { chain.bonus.saturating_add(2 * lines as u8 - 2) };
    let factors = [
        (level + lines).div_ceil(4) + soft,
        lines,
        1 + u32::from(chain.bonus),
        if is_perfect { 4 } else { 1 },
    ];
    let points = factors.into_iter().map(u64::from).product();
    (Award { lines, perfect_clear: is_perfect, points, ..Award::default() }, Attacks::default())
}
