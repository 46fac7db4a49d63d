//! What a first try does to a drill's rating, an opener's outline and a blunder's return.

use super::rating::Rating;

/// A blunder comes back until it has been put right this often in a row.
pub const WINS_TO_MEND: u32 = 2;
/// So many wins with one shape leave it no outline, and a miss takes some of them back.
const WINS_TO_LEARN: u32 = 6;
const WINS_A_MISS: u32 = 2;

/// A player's first tries at one drill.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    pub tries: u32,
    pub wins: u32,
    pub streak: u32,
    pub best: u32,
    pub rating: Rating,
}

impl Progress {
    /// A drill with no levels is not rated.
    pub fn after(self, is_won: bool, level: Option<u32>) -> Progress {
        let streak = if is_won { self.streak.saturating_add(1) } else { 0 };
        Progress {
            tries: self.tries.saturating_add(1),
            wins: self.wins.saturating_add(is_won.into()),
            streak,
            best: self.best.max(streak),
            rating: level.map_or(self.rating, |level| self.rating.after(level, is_won)),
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

/// One that was put right rests until the next day, since an answer just seen proves little.
pub fn is_blunder_due(wins: u32, tried_on: Option<u32>, today: u32) -> bool {
    wins == 0 || wins < WINS_TO_MEND && tried_on != Some(today)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wins_raise_the_level_and_misses_lower_it() {
        let after = |tries: &str| {
            let start = Progress { tries: 0, wins: 0, streak: 0, best: 0, rating: Rating::at(1) };
            tries.chars().fold(start, |it, mark| it.after(mark == '+', Some(it.rating.level(3))))
        };
        let Progress { tries, wins, streak, best, .. } = after("++-++");
        assert_eq!([tries, wins, streak, best], [5, 4, 2, 2]);
        assert_eq!(["", "++++++++", "++++------"].map(|tries| after(tries).rating.level(3)), [1, 3, 1]);
    }

    #[test]
    fn a_blunder_that_was_put_right_comes_back_the_next_day() {
        let due = |(wins, day)| is_blunder_due(wins, Some(day), 10);
        assert_eq!([(0, 10), (1, 10), (1, 9), (2, 9)].map(due), [true, false, true, false]);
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
