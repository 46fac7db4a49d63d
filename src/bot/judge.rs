//! What a search is after: what a piece earns, and what a state is worth.

use std::sync::Arc;

use super::features::{self, Facts, Outlook};
use super::network::{Course, Network};
use super::state::State;
use super::tidiness::tidiness;
use super::{Aim, digging};
use crate::analysis::shape::holes;
use crate::rules::Rules;

/// The value of having dug everything.
const DUG_OUT: f32 = 3.0;
/// A line of surge earns this much when it is stored, and the rest when it is sent.
const SURGE_CREDIT: f32 = 0.7;

#[derive(Clone)]
pub enum Measure {
    Attack(Arc<Network>),
    Digging(Arc<Network>),
    Tidiness,
}

#[derive(Clone)]
pub struct Judge {
    pub measure: Measure,
    /// What the future is worth, for each piece further off.
    pub discount: f32,
    /// Taken from what every piece earns, which keeps a network's values near zero.
    usual: f32,
    /// Paid for covering a cell, however soon it is mended. That costs a person time and care, and the bot nothing.
    mending: f32,
}

impl Judge {
    pub fn with(course: Course, network: Arc<Network>) -> Judge {
        let (measure, discount, usual) = match course {
            Course::Attack => (Measure::Attack(network), 0.96, 0.85),
            Course::AllSpin => (Measure::Attack(network), 0.96, 1.2),
            Course::Dig => (Measure::Digging(network), 0.94, 0.5),
        };
        Judge { measure, discount, usual, mending: 0.0 }
    }

    pub fn of(aim: Aim, rules: Rules) -> Judge {
        match Course::of(aim, rules).and_then(|course| Some((course, course.network()?))) {
            Some((course, network)) => Judge::with(course, network),
            None => Judge { measure: Measure::Tidiness, discount: 1.0, usual: 0.0, mending: 0.0 },
        }
    }

    pub fn for_people(aim: Aim, rules: Rules) -> Judge {
        let mending = match aim {
            Aim::Attack => 0.6,
            Aim::Dig => 0.15,
            Aim::Lines => 0.4,
        };
        Judge { mending, ..Judge::of(aim, rules) }
    }

    #[inline]
    pub fn reward(&self, before: &State, after: &State, attack: u16) -> f32 {
        let earned = match self.measure {
            Measure::Attack(_) => {
                f32::from(attack) + SURGE_CREDIT * (f32::from(after.stored()) - f32::from(before.stored()))
            }
            Measure::Digging(_) if before.garbage == 0 => 1.0 + self.usual,
            Measure::Digging(_) => f32::from(before.garbage - after.garbage),
            Measure::Tidiness => 0.0,
        };
        if self.mending == 0.0 {
            return earned - self.usual;
        }
        let covered = holes(after.board).count().saturating_sub(holes(before.board).count());
        earned - self.usual - self.mending * (covered as f32).sqrt()
    }

    #[inline]
    pub fn value(&self, state: &State, outlook: &Outlook) -> f32 {
        match &self.measure {
            Measure::Attack(network) => {
                let mut facts = Facts::default();
                features::describe(state, outlook, &mut facts);
                network.value(&facts)
            }
            Measure::Digging(_) if state.garbage == 0 => DUG_OUT + tidiness(&state.board, true),
            Measure::Digging(network) => {
                let mut facts = Facts::default();
                digging::describe(state, &mut facts) + network.value(&facts)
            }
            Measure::Tidiness => tidiness(&state.board, false),
        }
    }
}
