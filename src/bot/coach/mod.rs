//! Advice for a player: a hint for the piece in hand, and a review of a finished game.

mod advice;
mod damage;
mod delays;
mod hint;
mod par;
mod reason;
mod review;
mod shape;
mod turns;

pub use delays::Delay;
pub use hint::{Hint, hint, hint_with};
pub use par::Par;
pub use reason::Reason;
pub use review::{Grade, Review, Verdict};
pub use turns::{MAX_TURNS, Move, Totals, Turn, View, attacks, cut};
