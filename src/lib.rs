//! An exact, deterministic falling-block game: the same options and timed inputs give the same
//! game on every platform and at every frame rate.
//!
//! Set the [`Options`](options::Options), start a [`Session`](replay::Session), and give it
//! [`Command`](game::Command)s with their times in milliseconds. Every session can be replayed.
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
//!
//! | Feature | Adds |
//! |---|---|
//! | `play` (default) | On wasm32, the JavaScript exports and a small global allocator |
//! | `fumen` | The `fumen` module, which reads and writes the community's diagrams |
//! | `solver` | `analysis::solver`, which finds perfect clears |
//!
//! The other features, and whatever these pages leave out, serve Stackwell's own programs and may change.

pub mod analysis;
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod bot;
mod codec;
#[cfg(feature = "drills")]
#[doc(hidden)]
pub mod drill;
mod error;
#[doc(hidden)]
pub mod frame;
#[cfg(feature = "figure")]
pub mod fumen;
pub mod game;
#[cfg(feature = "import")]
#[doc(hidden)]
pub mod import;
pub mod options;
#[doc(hidden)]
pub mod records;
pub mod replay;
#[doc(hidden)]
pub mod room;
#[doc(hidden)]
pub mod rules;
#[cfg(feature = "drills")]
#[doc(hidden)]
pub mod sparring;
#[doc(hidden)]
pub mod training;
#[doc(hidden)]
pub mod versus;
#[cfg(all(target_arch = "wasm32", feature = "bindings"))]
#[doc(hidden)]
pub mod wasm;

pub use error::{Code, Error};
