//! Modern, but any piece can spin, combos multiply, and a long chain stores a surge.

use super::{Attacks, Clear, Rulebook, modern, stepped};
use crate::rules::scoring::{Award, Chain, Spin, look_up};
use crate::rules::srs::{self, Kick, Kicks, Turn};
use crate::rules::{Field, Piece};

pub const MINI_SPIN: [u16; 5] = [100, 200, 400, 800, 1600];

const PLAIN_ATTACK: [u16; 5] = [0, 0, 1, 2, 4];
const FULL_SPIN_ATTACK: [u16; 5] = [0, 2, 4, 6, 10];
/// By combo, for a clear that sends nothing by itself.
const BARE_COMBO_ATTACK: [(u16, u16); 5] = [(2, 1), (6, 2), (16, 3), (43, 4), (118, 5)];
const PERFECT_CLEAR_ATTACK: u16 = 5;
const SHORTEST_SURGING_CHAIN: u16 = 5;

pub const BOOK: Rulebook = Rulebook { kicks: Some(Kicks::SrsPlus), turn, spin, award, surge, ..modern::BOOK };

/// Only a last offset that goes down makes a spin full.
fn turn(field: &Field, piece: Piece, turn: Turn, kicks: Kicks) -> Option<(Piece, Kick)> {
    srs::turn(field, piece, turn, kicks)
        .map(|(to, kick)| (to, if to.y < piece.y { kick } else { Kick::Ordinary }))
}

fn spin(field: &Field, piece: Piece, kick: Kick) -> Spin {
    let is_stuck =
        || [(-1, 0), (1, 0), (0, 1), (0, -1)].iter().all(|&(dx, dy)| !field.fits(piece.moved(dx, dy)));
    match srs::spin(field, piece, kick) {
        Spin::None if is_stuck() => Spin::Mini,
        spin => spin,
    }
}

fn surge(chain: u16) -> u16 {
    if chain >= SHORTEST_SURGING_CHAIN { chain - 1 } else { 0 }
}

/// A clear's own lines, with `bonus` for its chain.
pub(crate) fn multiplied_attack(Award { lines, spin, combo, .. }: Award, bonus: u32) -> u16 {
    let table = if spin == Spin::Full { &FULL_SPIN_ATTACK } else { &PLAIN_ATTACK };
    let base = u32::from(look_up(table, lines)) + bonus;
    (if base > 0 { base * (4 + combo.min(1000)) / 4 } else { stepped(&BARE_COMBO_ATTACK, combo) }) as u16
}

fn award(chain: &mut Chain, clear: Clear) -> (Award, Attacks) {
    let Clear { lines, spin, is_perfect, .. } = clear;
    let (is_skilful, stored) = (lines >= 4 || spin != Spin::None, surge(chain.difficult()));
    let award = chain.follow(clear, is_skilful || is_perfect, &MINI_SPIN);
    if lines == 0 {
        return (award, Attacks::default());
    }
    let own = multiplied_attack(award, award.back_to_back.into());
    let released = if chain.difficult() == 0 { stored } else { 0 };
    let third = released / 3 + u16::from(released % 3 == 2);
    let attacks = [
        third,
        third,
        released - 2 * third,
        own + u16::from(is_skilful && clear.had_garbage),
        if is_perfect { PERFECT_CLEAR_ATTACK } else { 0 },
    ];
    (Award { attack: attacks.into_iter().fold(0, u16::saturating_add), ..award }, attacks)
}
