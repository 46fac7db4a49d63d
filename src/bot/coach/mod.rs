//! Advice for a player: a hint for the piece in hand, and a review of a finished game.

mod hint;
mod reason;
mod review;
mod shape;
mod turns;

pub use hint::{Hint, hint, hint_with};
pub use reason::Reason;
pub use review::{Grade, Review, Verdict};
pub use turns::{MAX_TURNS, Move, Turn, View};
