//! Modern score and attack. The tables are by lines cleared at once.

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
    last_was_difficult: bool,
}

/// Past its end a table repeats its last entry: a chosen board may start with rows already full.
pub(crate) fn look_up(table: &[u16], index: u32) -> u16 {
    table.get(index as usize).or(table.last()).copied().unwrap_or(0)
}

impl Chain {
    pub fn new(clears_in_a_row: u32, last_was_difficult: bool) -> Chain {
        Chain { clears_in_a_row, last_was_difficult }
    }

    pub fn clears_in_a_row(self) -> u32 {
        self.clears_in_a_row
    }

    pub fn combo(self) -> u32 {
        self.clears_in_a_row.saturating_sub(1)
    }

    /// Whether a difficult clear now would be back-to-back.
    pub fn is_back_to_back_ready(self) -> bool {
        self.last_was_difficult
    }

    /// Scores a lock at the level before its clear, and moves the chain on.
    pub fn award(&mut self, lines: u32, spin: Spin, perfect_clear: bool, level: u32) -> Award {
        let spin = if spin == Spin::Mini && lines >= 3 { Spin::Full } else { spin };
        let difficult = lines >= 4 || (lines > 0 && spin != Spin::None);
        let back_to_back = difficult && self.last_was_difficult;
        if lines > 0 {
            self.clears_in_a_row += 1;
            self.last_was_difficult = difficult;
        } else {
            self.clears_in_a_row = 0;
        }
        let combo = self.combo();

        let (values, attacks): (&[u16], &[u16]) = match spin {
            Spin::None => (&PLAIN, &PLAIN_ATTACK),
            Spin::Mini => (&MINI_SPIN, &MINI_SPIN_ATTACK),
            Spin::Full => (&FULL_SPIN, &FULL_SPIN_ATTACK),
        };
        let mut value = look_up(values, lines);
        let mut attack = look_up(attacks, lines) + look_up(&COMBO_ATTACK, combo);
        if back_to_back {
            value += value / 2;
            attack += 1;
        }
        if perfect_clear {
            let is_best = back_to_back && lines >= 4;
            value += if is_best { BACK_TO_BACK_PERFECT_CLEAR } else { look_up(&PERFECT_CLEAR, lines) };
            attack = PERFECT_CLEAR_ATTACK;
        }
        let points = (u64::from(value) + COMBO_STEP * u64::from(combo)).saturating_mul(level.into());
        Award { lines, spin, back_to_back, combo, perfect_clear, attack, points }
    }
}
