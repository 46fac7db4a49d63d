//! Advice for a player: a hint for the piece in hand, and a review of a finished game.

mod advice;
mod book;
mod delays;
mod hint;
mod par;
mod reason;
mod review;
mod round;
mod sequel;
mod shape;
mod turning_point;
mod turns;

pub use advice::{Depth, Line};
pub use delays::{Delay, Habit};
pub use hint::{Hint, Objective, Player, hint};
pub use par::Par;
pub use reason::{Reason, SHOWN};
pub use review::{Grade, Review, Verdict};
pub use round::Side;
pub use turning_point::TurningPoint;
pub use turns::{MAX_TURNS, Move, Totals, Turn, View, attacks, cut};
