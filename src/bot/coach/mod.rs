//! Advice for a player: a hint for the piece in hand, and a review of a finished game.

mod advice;
mod damage;
mod delays;
mod hint;
mod par;
mod reason;
mod review;
mod round;
mod shape;
mod turns;

pub use delays::Delay;
pub use hint::{Hint, Objective, Player, hint};
pub use par::Par;
pub use reason::Reason;
pub use review::{Grade, Review, Verdict};
pub use round::{Cause, Edge, Side};
pub use turns::{MAX_TURNS, Move, Totals, Turn, View, attacks, cut};
