//! The best results and the lifetime totals. Books merge in any order, so tabs and devices can share them.

mod book;
mod entry;
mod save;
mod standing;

pub use book::{Book, Verdict};
pub use entry::{Entry, Key, Measure};
pub use standing::Standing;

#[cfg(test)]
mod tests;
