//! A player's rating at one skill, by Glickman's Glicko-2. Each first try is a rating period, and each level an opponent.

use std::f64::consts::PI;

/// From rating points to Glicko-2's own scale.
const SCALE: f64 = 173.7178;
const FIRST_LEVEL: f64 = 900.0;
const POINTS_A_LEVEL: f64 = 200.0;
/// A level's exercises differ among themselves by about this much.
const LEVEL_DEVIATION: f64 = 80.0;
/// A player is dealt a level this far below their rating, and so solves about two in three.
const MARGIN: f64 = 120.0;
/// After a win, the next deal is harder by this much for each point of deviation over the usual.
const DARING: (f64, f64) = (1.6, 110.0);
/// How fast the volatility may change.
const TAU: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub points: f64,
    pub deviation: f64,
    pub volatility: f64,
}

pub fn points_of(level: u32) -> f64 {
    FIRST_LEVEL + POINTS_A_LEVEL * f64::from(level.saturating_sub(1))
}

impl Rating {
    /// Of a player who is thought to be at this level, with no evidence. The volatility is a learner's.
    pub fn at(level: u32) -> Rating {
        Rating { points: points_of(level) + MARGIN, deviation: 600.0, volatility: 0.2 }
    }

    pub fn level(self, top_level: u32) -> u32 {
        (((self.points - MARGIN - FIRST_LEVEL) / POINTS_A_LEVEL).round() as u32)
            .saturating_add(1)
            .min(top_level.max(1))
    }

    /// While the rating is unsure, a win is followed by a harder try, so that a strong player is soon found out.
    pub fn level_to_deal(self, top_level: u32, has_won: bool) -> u32 {
        let daring = if has_won { DARING.0 * (self.deviation - DARING.1).max(0.0) } else { 0.0 };
        Rating { points: self.points + daring, ..self }.level(top_level)
    }

    pub fn after(self, level: u32, is_won: bool) -> Rating {
        self.after_period(&[(points_of(level), LEVEL_DEVIATION, is_won)])
    }

    /// Each game is an opponent's points and deviation, and whether the player won.
    fn after_period(self, games: &[(f64, f64, bool)]) -> Rating {
        let (mut information, mut surprise) = (0.0, 0.0);
        for &(points, deviation, is_won) in games {
            let weight = 1.0 / (1.0 + 3.0 * (deviation / SCALE / PI).powi(2)).sqrt();
            let expected =
                (1.0 / (1.0 + (weight * (points - self.points) / SCALE).exp())).clamp(0.001, 0.999);
            information += weight * weight * expected * (1.0 - expected);
            surprise += weight * (f64::from(u8::from(is_won)) - expected);
        }
        let before = (self.deviation / SCALE).powi(2);
        let volatility = self.next_volatility(before + 1.0 / information, surprise / information);
        let variance = 1.0 / (1.0 / (before + volatility * volatility) + information);
        let points = (self.points + SCALE * variance * surprise).max(100.0);
        Rating { points, deviation: SCALE * variance.sqrt(), volatility }
    }

    /// The root of the paper's step 5, by bisection.
    fn next_volatility(self, spread: f64, improvement: f64) -> f64 {
        let start = 2.0 * self.volatility.ln();
        let (mut low, mut high) = (start - 3.0, start + 3.0);
        for _ in 0..40 {
            let (middle, grown) = ((low + high) / 2.0, ((low + high) / 2.0).exp());
            let pull = grown * (improvement.powi(2) - spread - grown) / (2.0 * (spread + grown).powi(2));
            *(if pull > (middle - start) / (TAU * TAU) { &mut low } else { &mut high }) = middle;
        }
        (low / 2.0).exp()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Random, Stream};

    #[test]
    fn it_matches_the_example_in_glickmans_paper() {
        let games = [(1400.0, 30.0, true), (1550.0, 100.0, false), (1700.0, 300.0, false)];
        let after = Rating { points: 1500.0, deviation: 200.0, volatility: 0.06 }.after_period(&games);
        assert!(
            (after.points - 1464.06).abs() < 0.02 && (after.deviation - 151.52).abs() < 0.02,
            "{after:?}"
        );
        assert!((after.volatility - 0.05999).abs() < 0.00001);
    }

    /// After so many tries by a player whose true rating is `truth`.
    fn simulated(start: Rating, truth: f64, tries: u32, random: &mut Random) -> Rating {
        let one_try = |(rating, has_won): (Rating, bool), _| {
            let level = rating.level_to_deal(8, has_won);
            let chance = 1.0 / (1.0 + ((points_of(level) - truth) / SCALE).exp());
            let is_won = f64::from(random.below(1000)) < 1000.0 * chance;
            (rating.after(level, is_won), is_won)
        };
        (0..tries).fold((start, false), one_try).0
    }

    #[test]
    fn twenty_tries_find_any_players_level_and_it_can_fall_again() {
        let mut random = Random::new(1, Stream::Pieces);
        for level in 1..=8 {
            let is_near = |_: &u32| {
                simulated(Rating::at(1), Rating::at(level).points, 20, &mut random).level(8).abs_diff(level)
                    <= 1
            };
            let near = (0..1000).filter(is_near).count();
            println!("level {level}: {near} of 1000 are within one");
            assert!(near >= 800, "{near} of 1000 at level {level}");
        }
        let settled = simulated(Rating::at(6), Rating::at(6).points, 200, &mut random);
        assert!(simulated(settled, Rating::at(2).points, 40, &mut random).level(8) <= 3);
    }
}
