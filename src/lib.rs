//! An exact, deterministic falling-block game: the same options and timed inputs give the same
//! game on every platform and at every frame rate.
//!
//! ```
//! use stackwell::game::{Action, Command};
//! use stackwell::options::{Options, Value};
//! use stackwell::replay::{Replay, Session};
//!
//! let mut options = Options::default();
//! options.set("board", Value::Text("###....###"))?;
//! options.set("queue", Value::Text("IT"))?;
//! let mut session = Session::record(options, 1);
//! session.apply(Command::Press(Action::HardDrop), 12);
//! assert_eq!(session.game().table().lines, 1);
//!
//! let mut playback = Session::watch(Replay::read(&session.replay()?)?);
//! playback.tick(12);
//! assert_eq!(playback.game().table().lines, 1);
//! # Ok::<(), stackwell::Error>(())
//! ```

pub mod analysis;
#[cfg(feature = "bot")]
pub mod bot;
mod codec;
#[cfg(feature = "drills")]
pub mod drill;
mod error;
pub mod frame;
#[cfg(feature = "figure")]
pub mod fumen;
pub mod game;
#[cfg(feature = "online")]
pub mod online;
pub mod options;
pub mod records;
pub mod replay;
pub mod rules;
pub mod versus;
#[cfg(all(
    target_arch = "wasm32",
    any(feature = "play", feature = "figure", feature = "records", feature = "bot", feature = "drills")
))]
pub mod wasm;

pub use error::Error;
