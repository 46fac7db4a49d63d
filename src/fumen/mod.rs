//! Fumen, the text in which players share diagrams.
//!
//! ```
//! use stackwell::fumen;
//!
//! let pages = fumen::decode("https://fumen.zui.jp/?v115@bhF8NeAgH")?;
//! assert_eq!(fumen::rows_of(&pages[0].board), ["######...."]);
//! assert_eq!(fumen::encode(&pages)?, "v115@bhF8NeAgH");
//! # Ok::<(), stackwell::Error>(())
//! ```

mod caption;
mod decode;
#[cfg(feature = "fumen")]
mod diagram;
mod digits;
mod encode;
mod escape;
#[cfg(feature = "fumen")]
#[doc(hidden)]
pub mod exercise;
#[doc(hidden)]
pub mod figure;
mod picture;
#[cfg(feature = "fumen")]
mod recording;
mod sheet;
#[doc(hidden)]
pub mod stage;

pub use decode::decode;
pub use encode::encode;
#[cfg(feature = "fumen")]
#[doc(hidden)]
pub use {
    diagram::{Attributes, Diagram},
    recording::pages_of_replay,
};

use crate::error::{Words, decimal};
use crate::rules::{Field, Kind, Piece, srs};
use crate::{Code, Error};

/// In bytes of UTF-8, the address around the data included.
pub const MAX_LENGTH: usize = 1_000_000;
pub const MAX_PAGES: usize = 5000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page {
    /// Without the piece.
    pub board: Field,
    pub piece: Option<Piece>,
    pub comment: String,
    /// The piece is only shown on its way, and full rows stay for the next page.
    pub is_unlocked: bool,
}

impl Page {
    fn locked(&self) -> Option<Piece> {
        self.piece.filter(|_| !self.is_unlocked)
    }

    /// A position to play from: its comment is a quiz of the held piece and the queue, the falling piece first.
    pub fn quiz(board: Field, hold: Option<Kind>, queue: &[Kind]) -> Page {
        let mut letters = queue.iter().map(|kind| kind.letter());
        let quiz =
            caption::Quiz { hold: hold.map(Kind::letter), current: letters.next(), rest: letters.collect() };
        Page { board, comment: quiz.text(), ..Page::default() }
    }
}

/// A board as clean rows, top first.
pub fn rows_of(board: &Field) -> Vec<String> {
    board.text_rows().collect()
}

/// The piece of this kind that covers these cells, given in any order.
pub fn piece_covering(kind: Kind, cells: [(i8, i8); 4]) -> Option<Piece> {
    let (x, y) = cells.into_iter().max_by_key(|&(x, y)| (y, !x))?;
    if !(0..10).contains(&x) || !(0..40).contains(&y) {
        return None;
    }
    (0..4).find_map(|orientation| {
        let piece = Piece { kind, orientation, shape: srs::shape(kind, orientation), x: 0, y: 0 };
        let (first_x, first_y) = piece.cells()[0];
        let piece = piece.moved(x - first_x, y - first_y);
        piece.cells().iter().all(|cell| cells.contains(cell)).then_some(piece)
    })
}

/// What is wrong with one page.
pub(crate) type Fault = &'static Words;

pub(crate) fn fault_on_page(index: usize, fault: Fault) -> Error {
    Error::new(fault, &["fumen", &decimal(index as u32 + 1)])
}

pub(crate) fn too_many_pages() -> Error {
    Code::TooManyPages.with(&["fumen", &decimal(MAX_PAGES as u32)])
}

fn too_long() -> Error {
    Code::TooLong.with(&["fumen", &decimal(MAX_LENGTH as u32)])
}
