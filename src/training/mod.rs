//! The rules of getting better: what comes back and when, and how good a result is.

pub mod openers;
pub mod pace;
pub mod partners;
pub mod plan;
#[cfg(feature = "solver")]
pub mod plan_search;
pub mod rank;
pub mod rating;
pub mod routine;
pub mod schedule;
pub mod well;
