//! Searches over the rules. They know nothing of time, so the game can use them as it plays.

#[cfg(feature = "solver")]
mod all_spin;
#[cfg(feature = "solver")]
#[doc(hidden)]
pub mod answer;
#[cfg(feature = "solver")]
#[doc(hidden)]
pub mod bits;
#[cfg(feature = "solver")]
#[doc(hidden)]
pub mod board;
#[doc(hidden)]
pub mod finesse;
#[cfg(feature = "solver")]
mod flood;
#[cfg(feature = "solver")]
pub mod geometry;
#[cfg(feature = "solver")]
#[doc(hidden)]
pub mod path;
#[cfg(feature = "solver")]
pub mod pattern;
#[cfg(feature = "solver")]
#[doc(hidden)]
pub mod perft;
#[cfg(feature = "solver")]
#[doc(hidden)]
pub mod placements;
#[cfg(feature = "solver")]
#[doc(hidden)]
pub mod puzzle;
#[cfg(feature = "solver")]
pub(crate) mod shape;
#[cfg(feature = "solver")]
mod slots;
#[cfg(feature = "solver")]
pub mod solver;
#[cfg(feature = "solver")]
mod spins;
