//! The bot: a search over placements, judged by a small network trained by self-play.

pub mod coach;
mod digging;
mod features;
mod foresight;
mod judge;
pub mod messages;
mod network;
mod opponent;
mod packing;
mod position;
pub mod protocol;
mod scoring;
mod search;
mod skill;
mod state;
mod tidiness;
#[cfg(feature = "tools")]
pub mod training;

pub use network::{Course, require_weights};
pub use opponent::Opponent;
pub use position::{Bag, Position};
pub use scoring::Scoring;
pub use search::{Aim, Choice, Search};
pub use skill::Skill;
