//! What a first try does to a drill's level, an opener's outline and a blunder's return.

/// A blunder comes back until it has been put right this often in a row.
pub const WINS_TO_MEND: u32 = 2;
const WINS_A_LEVEL: u32 = 3;
/// So many wins with one shape leave it no outline, and a miss takes some of them back.
const WINS_TO_LEARN: u32 = 6;
const WINS_A_MISS: u32 = 2;

/// A player's first tries at one drill.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub tries: u32,
    pub wins: u32,
    pub streak: u32,
    pub best: u32,
    pub level: u32,
}

impl Progress {
    /// The level rises no further than `top_level`.
    pub fn after(self, is_won: bool, top_level: u32) -> Progress {
        let streak = if is_won { self.streak.saturating_add(1) } else { 0 };
        let rises = is_won && streak.is_multiple_of(WINS_A_LEVEL) && self.level < top_level;
        Progress {
            tries: self.tries.saturating_add(1),
            wins: self.wins.saturating_add(is_won.into()),
            streak,
            best: self.best.max(streak),
            level: self.level + u32::from(rises),
        }
    }
}

pub fn shape_wins_after(wins: u32, is_won: bool) -> u32 {
    if is_won { wins.saturating_add(1).min(WINS_TO_LEARN) } else { wins.saturating_sub(WINS_A_MISS) }
}

/// How strongly a shape's outline is drawn, in per cent.
pub fn outline_strength(wins: u32) -> u32 {
    100 * WINS_TO_LEARN.saturating_sub(wins) / WINS_TO_LEARN
}

pub fn blunder_wins_after(wins: u32, is_won: bool) -> u32 {
    if is_won { wins.saturating_add(1) } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_wins_in_a_row_raise_the_level_up_to_the_top() {
        let after = |tries: &str| {
            let start = Progress { level: 1, ..Progress::default() };
            tries.chars().fold(start, |progress, mark| progress.after(mark == '+', 3))
        };
        assert_eq!(after("++-++"), Progress { tries: 5, wins: 4, streak: 2, best: 2, level: 1 });
        assert_eq!(["+++", "+++-+++", "+++++++++"].map(|tries| after(tries).level), [2, 3, 3]);
    }

    #[test]
    fn an_outline_goes_in_six_wins_and_a_miss_brings_two_back() {
        let learnt = (0..9).fold(0, |wins, _| shape_wins_after(wins, true));
        assert_eq!([0, learnt, shape_wins_after(learnt, false)].map(outline_strength), [100, 0, 33]);
    }

    #[test]
    fn a_miss_starts_a_blunder_again() {
        assert_eq!([true, false].map(|is_won| blunder_wins_after(1, is_won)), [WINS_TO_MEND, 0]);
    }
}
