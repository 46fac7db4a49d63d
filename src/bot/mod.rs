//! The bot: a search over placements, judged by a small network trained by self-play.

pub mod coach;
mod digging;
mod features;
mod foresight;
mod judge;
pub mod messages;
mod network;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod pace;
mod position;
pub mod protocol;
mod search;
mod skill;
mod state;
mod tidiness;
#[cfg(feature = "tools")]
pub mod training;

pub use position::{Bag, Position};
pub use search::{Aim, Choice, Search};
