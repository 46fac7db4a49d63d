//! Searches over the rules. They know nothing of time, so the game can use them as it plays.

#[cfg(all(feature = "solver", feature = "rule-sets"))]
mod all_spin;
#[cfg(feature = "solver")]
pub mod bits;
#[cfg(feature = "solver")]
pub mod board;
pub mod finesse;
#[cfg(feature = "solver")]
mod flood;
#[cfg(feature = "solver")]
pub mod geometry;
#[cfg(feature = "solver")]
pub mod path;
#[cfg(feature = "solver")]
pub mod pattern;
#[cfg(feature = "solver")]
pub mod perft;
#[cfg(feature = "solver")]
pub mod placements;
#[cfg(feature = "solver")]
pub mod puzzle;
#[cfg(feature = "solver")]
pub(crate) mod shape;
#[cfg(feature = "solver")]
pub mod solver;
#[cfg(feature = "solver")]
mod spins;
