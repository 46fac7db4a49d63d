//! Searches over the rules. They know nothing of time, so the game can use them as it plays.

pub mod finesse;
