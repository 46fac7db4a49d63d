//! One hidden layer over sparse facts: add a row of weights for each fact, keep the positive sums, and take the second
//! half from the first. It does so for a position and for its mirror image. It estimates the attack to come, or the rows to be dug.

use std::sync::{Arc, OnceLock};

use super::features::{self, Facts};
use super::{Aim, digging, packing};
use crate::rules::Rules;
use crate::{Code, Error};

pub const UNITS: usize = 32;
/// A weight of one, in whole numbers.
pub const ONE: f32 = 256.0;
/// What each unit counts for.
pub const GAIN: f32 = 0.25;

pub type Weights = [i16; UNITS];

/// What a network has learnt to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Attack,
    AllSpin,
    Dig,
}

static LEARNT: [OnceLock<Arc<Network>>; 3] = [const { OnceLock::new() }; 3];

impl Course {
    pub const ALL: [Course; 3] = [Course::Attack, Course::AllSpin, Course::Dig];

    /// Clearing lines needs no network.
    pub fn of(aim: Aim, rules: Rules) -> Option<Course> {
        match aim {
            Aim::Attack => Some(if rules == Rules::AllSpin { Course::AllSpin } else { Course::Attack }),
            Aim::Dig => Some(Course::Dig),
            Aim::Lines => None,
        }
    }

    pub fn name(self) -> &'static str {
        ["attack", "all-spin", "dig"][self as usize]
    }

    /// For each of its facts, the same fact of the mirror image.
    pub(super) fn mirrors(self) -> Vec<usize> {
        match self {
            Course::Dig => (0..digging::COUNT).map(digging::mirrored).collect(),
            _ => (0..features::COUNT).map(features::mirrored).collect(),
        }
    }

    /// Takes the file that `stackwell-train` wrote.
    pub fn learn(self, file: &[u8]) -> Arc<Network> {
        LEARNT[self as usize].get_or_init(|| Arc::new(Network::new(self, &packing::unpack(file)))).clone()
    }

    /// A browser downloads only the weights that it needs, so there it is None until they are learnt.
    pub fn network(self) -> Option<Arc<Network>> {
        #[cfg(not(target_arch = "wasm32"))]
        self.learn(match self {
            Course::Attack => include_bytes!("weights/attack.bin"),
            Course::AllSpin => include_bytes!("weights/all-spin.bin"),
            Course::Dig => include_bytes!("weights/dig.bin"),
        });
        LEARNT[self as usize].get().cloned()
    }
}

/// The error names the weights that a search with this aim must first be given.
pub fn require_weights(aim: Aim, rules: Rules) -> Result<(), Error> {
    let missing = Course::of(aim, rules).filter(|course| course.network().is_none());
    missing.map_or(Ok(()), |course| Err(Code::NeedsWeights.with(&[course.name()])))
}

/// A fact's own weights, then those of its mirror image.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([Weights; 2]);

impl Row {
    #[cfg(not(target_feature = "simd128"))]
    #[inline(always)]
    fn add(&mut self, other: &Row) {
        for (sum, &weight) in self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened()) {
            *sum = sum.wrapping_add(weight);
        }
    }

    /// The browser's module is compiled for size, which would leave that loop to add one weight at a time.
    #[cfg(target_feature = "simd128")]
    #[inline(always)]
    fn add(&mut self, other: &Row) {
        use std::arch::wasm32::{i16x8_add as add, v128};
        // SAFETY: both are 128 bytes, and any bits are valid in either.
        let [one, two] = unsafe { std::mem::transmute::<[Row; 2], [[v128; 8]; 2]>([*self, *other]) };
        let sum = |at: usize| add(one[at], two[at]);
        let sums = [sum(0), sum(1), sum(2), sum(3), sum(4), sum(5), sum(6), sum(7)];
        // SAFETY: as above.
        *self = unsafe { std::mem::transmute::<[v128; 8], Row>(sums) };
    }
}

pub struct Network(Vec<Row>);

impl Network {
    /// Any weights that are missing are zero.
    pub fn new(course: Course, weights: &[Weights]) -> Network {
        let row =
            |(fact, mirrored)| Row([fact, mirrored].map(|at| weights.get(at).copied().unwrap_or_default()));
        Network(course.mirrors().into_iter().enumerate().map(row).collect())
    }

    #[inline]
    pub fn value(&self, facts: &Facts) -> f32 {
        let mut sums = Row([[0; UNITS]; 2]);
        for &fact in facts.all() {
            sums.add(&self.0[usize::from(fact)]);
        }
        let total = |sums: &Weights| {
            let (gains, losses) = sums.split_at(UNITS / 2);
            gains.iter().zip(losses).map(|(&gain, &loss)| i32::from(gain.max(0) - loss.max(0))).sum::<i32>()
        };
        (total(&sums.0[0]) + total(&sums.0[1])) as f32 * (GAIN / ONE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mirror_image_of_a_mirror_image_is_the_fact_itself() {
        for mirrors in Course::ALL.map(Course::mirrors) {
            assert!(mirrors.iter().enumerate().all(|(fact, &mirrored)| mirrors[mirrored] == fact));
        }
    }
}
