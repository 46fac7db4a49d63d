//! Modern score and attack. The tables are by lines cleared at once.

use super::Rules;
use super::sets::{Attacks, Clear};

pub const PLAIN: [u16; 5] = [0, 100, 300, 500, 800];
pub const MINI_SPIN: [u16; 3] = [100, 200, 400];
pub const FULL_SPIN: [u16; 4] = [400, 800, 1200, 1600];
pub const PERFECT_CLEAR: [u16; 5] = [0, 800, 1200, 1800, 2000];
pub const BACK_TO_BACK_PERFECT_CLEAR: u16 = 3200;
pub const COMBO_STEP: u64 = 50;
pub const SOFT_DROP_ROW: u64 = 1;
pub const HARD_DROP_ROW: u64 = 2;

const PLAIN_ATTACK: [u16; 5] = [0, 0, 1, 2, 4];
const MINI_SPIN_ATTACK: [u16; 3] = [0, 0, 1];
const FULL_SPIN_ATTACK: [u16; 4] = [0, 2, 4, 6];
const COMBO_ATTACK: [u16; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const PERFECT_CLEAR_ATTACK: u16 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spin {
    #[default]
    None,
    Mini,
    Full,
}

/// What one lock earned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Award {
    pub lines: u32,
    pub spin: Spin,
    pub back_to_back: bool,
    /// 0 for the first clear of a run.
    pub combo: u32,
    pub perfect_clear: bool,
    pub attack: u16,
    pub points: u64,
}

/// What earlier locks carry over to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chain {
    clears_in_a_row: u32,
    /// Difficult clears in a row.
    difficult: u16,
    /// What a run of clears has added to a multiplier, in rules that have one.
    pub(super) bonus: u8,
    /// Which score it.
    rules: Rules,
}

/// Past its end a table repeats its last entry: a chosen board may start with rows already full.
pub(crate) fn look_up(table: &[u16], index: u32) -> u16 {
    table.get(index as usize).or(table.last()).copied().unwrap_or(0)
}

impl Chain {
    pub fn new(rules: Rules, clears_in_a_row: u32, difficult: u16) -> Chain {
        Chain { clears_in_a_row, difficult, bonus: 0, rules }
    }

    pub fn rules(self) -> Rules {
        self.rules
    }

    /// Difficult clears in a row.
    pub fn difficult(self) -> u16 {
        self.difficult
    }

    /// The lines that breaking it would release.
    pub fn surge(self) -> u16 {
        (self.rules.book().surge)(self.difficult)
    }

    pub fn clears_in_a_row(self) -> u32 {
        self.clears_in_a_row
    }

    pub fn combo(self) -> u32 {
        self.clears_in_a_row.saturating_sub(1)
    }

    /// Whether a difficult clear now would be back-to-back.
    pub fn is_back_to_back_ready(self) -> bool {
        self.difficult > 0
    }

    /// Scores a lock at the level before its clear, and moves the chain on.
    pub fn award(&mut self, lines: u32, spin: Spin, perfect_clear: bool, level: u32) -> Award {
        let clear =
            Clear { lines, spin, is_perfect: perfect_clear, level, level_after: level, ..Clear::default() };
        (self.rules.book().award)(self, clear).0
    }

    /// Moves on by one lock, and gives all that it earns but attack.
    pub(super) fn follow(&mut self, clear: Clear, is_difficult: bool, mini_points: &[u16]) -> Award {
        let Clear { lines, spin, is_perfect, level, .. } = clear;
        let back_to_back = lines > 0 && is_difficult && self.difficult > 0;
        if lines > 0 {
            self.clears_in_a_row = self.clears_in_a_row.saturating_add(1);
            self.difficult = if is_difficult { self.difficult.saturating_add(1) } else { 0 };
        } else {
            self.clears_in_a_row = 0;
        }
        let combo = self.combo();
        let mut value = look_up([&PLAIN[..], mini_points, &FULL_SPIN][spin as usize], lines);
        if back_to_back {
            value += value / 2;
        }
        if is_perfect {
            let is_best = back_to_back && lines >= 4;
            value += if is_best { BACK_TO_BACK_PERFECT_CLEAR } else { look_up(&PERFECT_CLEAR, lines) };
        }
        let points = (u64::from(value) + COMBO_STEP * u64::from(combo)).saturating_mul(level.into());
        Award { lines, spin, back_to_back, combo, perfect_clear: is_perfect, attack: 0, points }
    }
}

pub(super) fn award(chain: &mut Chain, clear: Clear) -> (Award, Attacks) {
    let Clear { lines, is_perfect, .. } = clear;
    let spin = if clear.spin == Spin::Mini && lines >= 3 { Spin::Full } else { clear.spin };
    let award = chain.follow(Clear { spin, ..clear }, lines >= 4 || spin != Spin::None, &MINI_SPIN);
    let base = look_up([&PLAIN_ATTACK[..], &MINI_SPIN_ATTACK, &FULL_SPIN_ATTACK][spin as usize], lines);
    let usual = base + look_up(&COMBO_ATTACK, award.combo) + u16::from(award.back_to_back);
    let attack = if is_perfect { PERFECT_CLEAR_ATTACK } else { usual };
    (Award { attack, ..award }, [0, 0, 0, attack, 0])
}
