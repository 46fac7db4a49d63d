//! A day's practice: what it holds, and why.

use super::partners;
use super::rating::Rating;

/// The rated drills, in the order in which a newcomer meets them.
pub const SKILLS: [&str; 10] =
    ["lines", "flat", "downstack", "dig-four", "slot", "roof", "skim", "spike", "donate", "perfect-clears"];
/// The first two are the basics. A player is past them at this level, or with this much attack a minute.
const BASICS: (usize, u32, f64) = (2, 4, 15.0);
/// Seeing a slot, which warms up anyone who is past those.
const EASIEST_THEME: usize = 4;
/// A rating means little before so many tries.
const RATED_AFTER: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    WarmUp {
        skill: usize,
        count: u32,
        why: Why,
    },
    Mistakes {
        count: u32,
    },
    Theme {
        skill: usize,
        count: u32,
        why: Why,
    },
    /// `rounds` are those that win it.
    Match {
        partner: usize,
        rounds: u32,
        why: Why,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    Basics,
    Strongest,
    Unrated,
    Weakest,
    NoMatches,
    NearOwnAttack,
}

pub struct Pupil {
    /// The tries and the rating at each of [`SKILLS`].
    pub skills: Vec<(u32, Rating)>,
    pub mistakes_due: u32,
    /// A minute, in their latest versus games.
    pub attack: Option<f64>,
}

impl Pupil {
    /// The skill that needs work most, leaving one out.
    pub fn weakest(&self, but: Option<usize>) -> (usize, Why) {
        let points = |at: usize| self.skills[at].1.points;
        let others = |range: std::ops::Range<usize>| range.filter(move |&at| Some(at) != but);
        let is_seasoned = self.attack.is_some_and(|attack| attack >= BASICS.2);
        if let Some(at) =
            others(0..BASICS.0).find(|&at| !is_seasoned && self.skills[at].1.level(u32::MAX) < BASICS.1)
        {
            return (at, Why::Basics);
        }
        let themes = others(BASICS.0..self.skills.len());
        let unrated = themes.clone().find(|&at| self.skills[at].0 < RATED_AFTER);
        let (rated, start) = (themes.filter(|&at| self.skills[at].0 >= RATED_AFTER), Rating::at(1).points);
        // A theme that has gone badly matters more than one that has yet to be tried.
        match (rated.min_by(|&one, &other| points(one).total_cmp(&points(other))), unrated) {
            (Some(at), next) if next.is_none() || points(at) < start => (at, Why::Weakest),
            (_, next) => (next.unwrap_or(BASICS.0), Why::Unrated),
        }
    }

    fn warm_up(&self) -> (usize, Why) {
        let (needed, why) = self.weakest(None);
        let is_good = |&at: &usize| self.skills[at].1.points > Rating::at(1).points;
        let rated = (0..self.skills.len())
            .filter(is_good)
            .filter(|&at| at != needed && self.skills[at].0 >= RATED_AFTER);
        match rated.max_by(|&one, &other| self.skills[one].1.points.total_cmp(&self.skills[other].1.points)) {
            Some(at) => (at, Why::Strongest),
            None if why == Why::Basics => (0, why),
            None => (if needed == EASIEST_THEME { 1 } else { EASIEST_THEME }, Why::Unrated),
        }
    }

    /// An exercise takes about twenty seconds, and a round a minute and a half.
    pub fn routine(&self, minutes: u32) -> Vec<Step> {
        let (warm, most_mistakes, exercises, rounds) = match minutes {
            ..=5 => (2, 3, 10, 1),
            6..=10 => (3, 6, 18, 2),
            _ => (5, 12, 36, 3),
        };
        let ((first, first_why), mistakes) = (self.warm_up(), self.mistakes_due.min(most_mistakes));
        let (skill, why) = self.weakest(Some(first));
        let (partner, match_why) =
            self.attack.map_or((1, Why::NoMatches), |attack| (partners::nearest(attack), Why::NearOwnAttack));
        let steps = [
            Some(Step::WarmUp { skill: first, count: warm, why: first_why }),
            (mistakes > 0).then_some(Step::Mistakes { count: mistakes }),
            Some(Step::Theme { skill, count: exercises - warm - mistakes, why }),
            Some(Step::Match { partner, rounds, why: match_why }),
        ];
        steps.into_iter().flatten().collect()
    }
}

/// The days in a row that end today or yesterday. `days` are those with a finished routine, by the player's calendar.
pub fn streak(days: &[u32], today: u32) -> u32 {
    let last = if days.contains(&today) { today } else { today.saturating_sub(1) };
    (0..=last).rev().take_while(|day| days.contains(day)).count() as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pupil(levels: &[(usize, u32)], mistakes_due: u32, attack: Option<f64>) -> Pupil {
        let skill =
            |at| levels.iter().find(|it| it.0 == at).map_or((0, Rating::at(1)), |it| (10, Rating::at(it.1)));
        Pupil { skills: (0..SKILLS.len()).map(skill).collect(), mistakes_due, attack }
    }

    #[test]
    fn a_newcomer_clears_lines_and_keeps_flat() {
        let steps = [
            Step::WarmUp { skill: 0, count: 2, why: Why::Basics },
            Step::Theme { skill: 1, count: 8, why: Why::Basics },
            Step::Match { partner: 1, rounds: 1, why: Why::NoMatches },
        ];
        assert_eq!(pupil(&[], 0, None).routine(5), steps);
    }

    #[test]
    fn a_league_player_gets_their_mistakes_their_weakest_theme_and_their_equal() {
        let levels = Vec::from_iter((2..10).map(|at| (at, [4, 6, 3, 2, 5, 4, 3, 3][at - 2])));
        let steps = [
            Step::WarmUp { skill: 3, count: 3, why: Why::Strongest },
            Step::Mistakes { count: 6 },
            Step::Theme { skill: 5, count: 9, why: Why::Weakest },
            Step::Match { partner: 4, rounds: 2, why: Why::NearOwnAttack },
        ];
        assert_eq!(pupil(&levels, 11, Some(44.0)).routine(10), steps);
        assert_eq!(pupil(&[(2, 3)], 0, Some(44.0)).weakest(None), (3, Why::Unrated));
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        assert_eq!([9, 10, 11].map(|today| streak(&[4, 7, 8, 9], today)), [3, 3, 0]);
    }
}
