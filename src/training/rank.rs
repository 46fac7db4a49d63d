//! How good a result is, among people who play such games. The bands are rough, and our own.

use crate::options::Mode;
use crate::records::Measure;
use crate::rules::Rules;

/// What each rank after the first takes. A time is in milliseconds for each line.
fn bands(mode: Mode, rules: Rules) -> Option<[u64; 6]> {
    Some(match (rules, mode) {
        (Rules::Retro, _) => [10_000, 50_000, 150_000, 350_000, 650_000, 1_000_000],
        (Rules::Master, _) => [1400, 5500, 16_000, 40_000, 82_000, 120_000],
        (_, Mode::Sprint) => [4500, 2750, 1750, 1125, 750, 500],
        (_, Mode::Dig) => [12_000, 7000, 4000, 2500, 1600, 1000],
        (_, Mode::Ultra) => [4000, 10_000, 20_000, 40_000, 70_000, 110_000],
        (_, Mode::Marathon) => [10_000, 50_000, 150_000, 300_000, 500_000, 800_000],
        (_, Mode::Survival) => [15, 35, 60, 100, 160, 240],
        (_, Mode::Classic) => [100, 300, 600, 1200, 2500, 5000],
        (_, Mode::Practice | Mode::Versus) => return None,
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    /// From 0 to 6.
    pub place: usize,
    /// The result that the next one takes.
    pub next: Option<u64>,
}

/// `result` is by the mode's own measure, and `lines` is the length of a race. None where the mode keeps no records.
pub fn rank(mode: Mode, rules: Rules, result: u64, lines: u32) -> Option<Rank> {
    let is_race = Measure::of(mode)? == Measure::Time;
    let bands = bands(mode, rules)?.map(|least| if is_race { least * u64::from(lines) } else { least });
    let place =
        bands.iter().filter(|&&least| if is_race { result <= least } else { result >= least }).count();
    Some(Rank { place, next: bands.get(place).copied() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_race_is_ranked_by_its_length_and_a_score_by_its_rules() {
        let ranked =
            |mode, rules, result, lines| rank(mode, rules, result, lines).map(|it| (it.place, it.next));
        assert_eq!(ranked(Mode::Sprint, Rules::Modern, 70_000, 40), Some((3, Some(45_000))));
        assert_eq!(ranked(Mode::Sprint, Rules::AllSpin, 70_000, 20), Some((1, Some(55_000))));
        assert_eq!(ranked(Mode::Marathon, Rules::Modern, 9999, 0), Some((0, Some(10_000))));
        assert_eq!(ranked(Mode::Marathon, Rules::Master, 120_000, 0), Some((6, None)));
        assert_eq!(ranked(Mode::Practice, Rules::Retro, 1, 0), None);
    }
}
