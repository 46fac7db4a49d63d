//! Searches over the rules. They know nothing of time, so the game can use them as it plays.

#[cfg(feature = "bot")]
pub mod bits;
#[cfg(feature = "bot")]
pub mod board;
pub mod finesse;
#[cfg(feature = "bot")]
mod flood;
#[cfg(feature = "bot")]
pub mod geometry;
#[cfg(feature = "bot")]
pub mod path;
#[cfg(feature = "bot")]
pub mod perft;
#[cfg(feature = "bot")]
pub mod placements;
#[cfg(feature = "bot")]
mod spins;
