//! The rules that have no time in them.

pub mod classic;
mod field;
mod piece;
mod queue;
mod random;
pub mod scoring;
pub mod sets;
pub mod srs;

pub use field::{Cell, EMPTY, Field, GARBAGE, HEIGHT, WELL_HEIGHT, WIDTH};
pub use piece::{Kind, Piece, Shape};
pub(crate) use queue::rest_of_bag;
pub use queue::{Deal, MAX_PREVIEWS, Queue};
pub use random::{Random, Stream};
pub use sets::Rules;
