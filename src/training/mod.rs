//! The rules of getting better: what comes back and when, and how good a result is.

pub mod openers;
pub mod rank;
pub mod schedule;
pub mod well;
