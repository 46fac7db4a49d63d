//! The attack of an imported game that Modern stands in for. There, combos multiply.

use crate::rules::scoring::{Award, Chain};
use crate::rules::sets::all_spin::multiplied_attack;

const PERFECT_CLEAR_ATTACK: u16 = 10;
/// The shortest chain that earns each further line.
const CHAIN_LEVELS: [u16; 4] = [2, 4, 9, 25];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scoring {
    /// By the rule set's own table.
    #[default]
    Own,
    Multiplied {
        has_chain_levels: bool,
    },
}

impl Scoring {
    /// `chain` is as the lock has left it.
    #[inline]
    pub fn attack(self, award: Award, chain: Chain) -> u16 {
        let Scoring::Multiplied { has_chain_levels } = self else { return award.attack };
        let level = CHAIN_LEVELS.iter().filter(|&&least| chain.difficult() >= least).count() as u32;
        let bonus = if has_chain_levels { level } else { level.min(1) };
        let own = if award.lines > 0 { multiplied_attack(award, bonus) } else { 0 };
        own + if award.perfect_clear { PERFECT_CLEAR_ATTACK } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;
    use crate::rules::scoring::Spin;

    #[test]
    fn a_combo_multiplies_a_chained_spin() {
        let sent = |scoring: Scoring| {
            let mut chain = Chain::new(Rules::Modern, 2, 3);
            scoring.attack(chain.award(2, Spin::Full, false, 1), chain)
        };
        let [plain, levelled] =
            [false, true].map(|has_chain_levels| Scoring::Multiplied { has_chain_levels });
        assert_eq!([Scoring::Own, plain, levelled].map(sent), [6, 7, 9]);
    }
}
