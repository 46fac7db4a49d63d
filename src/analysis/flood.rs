//! Finds every position that a piece can reach, all at once.
//!
//! Pieces and orientations are type parameters so that each function is reduced to constant shifts before
//! it is inlined. Passing them as arguments and inlining everything takes the compiler many minutes.

use super::bits::{Bits, FULL_ROW, WORD_BITS};
use super::geometry::{Outline, Source};
use crate::rules::{HEIGHT, Kind, WELL_HEIGHT, WIDTH, srs};

/// Repeats the body with each value as a constant.
macro_rules! unrolled {
    ($name:ident in [$($value:literal),*] $body:block) => { $({ const $name: usize = $value; $body })* };
}
pub(super) use unrolled;

/// Whether a new piece can turn and travel anywhere above this stack before it comes down, and `N` words
/// hold every position from which a turn can touch the stack.
#[inline(always)]
pub fn has_open_sky<const N: usize, const M: usize>(board: &Bits<M>, kind: Kind) -> bool {
    let turning_room = if kind == Kind::I { 2 } else { 1 };
    (*board & Bits::rows_from(Bits::<N>::ROWS.min(WELL_HEIGHT - 1) - turning_room)).is_empty()
}

/// By orientation, where the piece's corner can be.
#[derive(Clone, Copy)]
pub struct Flood<S, const N: usize> {
    pub source: S,
    pub fits: [Bits<N>; 4],
    pub reached: [Bits<N>; 4],
}

/// Where a piece lies between the walls.
#[inline(always)]
fn inside<const N: usize>(outline: &Outline) -> Bits<N> {
    Bits::columns(0, WIDTH as i32 + 1 - outline.width)
}

/// Where a piece overlaps nothing.
#[inline(always)]
fn clear_of<const N: usize>(outline: &Outline, board: Bits<N>) -> Bits<N> {
    let mut clear = inside(outline);
    for (x, y) in outline.cells {
        clear = clear & !board.slid(-x, -y);
    }
    clear
}

#[inline(never)]
fn clear_by_table<const N: usize>(outline: &Outline, board: Bits<N>) -> Bits<N> {
    clear_of(outline, board)
}

impl<S: Source, const N: usize> Flood<S, N> {
    /// Whether these words hold the whole field. If not, all is empty above them.
    pub const IS_WHOLE: bool = Bits::<N>::ROWS >= HEIGHT;

    #[inline]
    fn fitting<const ORIENTATION: usize>(source: S, board: Bits<N>) -> Bits<N> {
        let outline = &source.geometry().outlines[ORIENTATION];
        if S::IS_CONSTANT { clear_of(outline, board) } else { clear_by_table(outline, board) }
    }

    /// Where the piece has nothing above it.
    #[inline]
    fn unshaded<const ORIENTATION: usize>(source: S, shadow: Bits<N>) -> Bits<N> {
        let outline = &source.geometry().outlines[ORIENTATION];
        if !S::IS_CONSTANT {
            return clear_by_table(outline, shadow);
        }
        let mut clear = inside(outline);
        for (x, y) in outline.cells {
            // A cell that has another of the piece below it is in shadow only if that one is.
            if y == 0 || outline.mask >> ((y - 1) * WIDTH as i32 + x) & 1 == 0 {
                clear = clear & !shadow.slid(-x, -y);
            }
        }
        clear
    }

    #[inline(always)]
    fn unreached(source: S, board: Bits<N>) -> Self {
        let mut flood = Flood { source, fits: [Bits::EMPTY; 4], reached: [Bits::EMPTY; 4] };
        unrolled!(EACH in [0, 1, 2, 3] {
            flood.fits[EACH] = Self::fitting::<EACH>(source, board);
        });
        flood
    }

    /// Starts with every position that has nothing above it. It needs [`has_open_sky`].
    #[inline(always)]
    pub fn from_sky(source: S, board: Bits<N>) -> Self {
        let (mut flood, shadow) = (Self::unreached(source, board), board.with_all_below());
        unrolled!(EACH in [0, 1, 2, 3] {
            flood.reached[EACH] = Self::unshaded::<EACH>(source, shadow);
        });
        flood
    }

    /// Starts where the piece enters. Kicks can lift it, so short of the whole field, the top four rows of
    /// the words must be empty.
    pub fn from_spawn(source: S, board: Bits<N>) -> Self {
        let mut flood = Self::unreached(source, board | Bits::rows_from(HEIGHT));
        let (spawn, (dx, dy)) = (srs::spawn(source.geometry().kind), source.geometry().outlines[0].corner);
        let at = Bits::cell((i32::from(spawn.x) + dx) as usize, (i32::from(spawn.y) + dy) as usize)
            & flood.fits[0];
        let lower = at.moved(0, -1) & flood.fits[0];
        flood.reached[0] = if lower.is_empty() { at } else { lower };
        flood
    }

    /// Where the piece fits and cannot fall.
    #[inline(always)]
    pub fn rests(&self, orientation: usize) -> Bits<N> {
        self.fits[orientation] & !self.fits[orientation].slid(0, 1)
    }

    #[inline(always)]
    fn reached_with_twin(&self, orientation: usize) -> Bits<N> {
        match self.source.geometry().distinct {
            2 => self.reached[orientation % 2] | self.reached[orientation % 2 + 2],
            _ => self.reached[orientation],
        }
    }

    /// Where the piece can lock with the cells of this orientation, unless an earlier one has the same.
    #[inline(always)]
    pub fn landings(&self, orientation: usize) -> Bits<N> {
        let is_distinct = orientation < self.source.geometry().distinct;
        if is_distinct { self.rests(orientation) & self.reached_with_twin(orientation) } else { Bits::EMPTY }
    }

    /// Whether every resting place has been reached.
    #[inline(always)]
    pub fn is_complete(&self) -> bool {
        let mut missing = Bits::EMPTY;
        unrolled!(EACH in [0, 1, 2, 3] {
            if self.source.geometry().distinct > EACH {
                missing = missing | self.rests(EACH) & !self.reached_with_twin(EACH);
            }
        });
        missing.is_empty()
    }

    /// One column either way, unmasked.
    #[inline(always)]
    fn sideways<const M: usize>(&self, orientation: usize, from: Bits<M>) -> Bits<M> {
        // Only a piece one column wide can wrap round the wall into a place that fits.
        match self.source.geometry().outlines[orientation].width {
            1 => from.moved(1, 0) | from.moved(-1, 0),
            _ => from.slid(1, 0) | from.slid(-1, 0),
        }
    }

    /// One column either way, or one row down.
    #[inline(always)]
    pub fn stepped(&self, orientation: usize) -> Bits<N> {
        let from = self.reached[orientation];
        (self.sideways(orientation, from) | from.slid(0, -1)) & self.fits[orientation]
    }

    /// Slides two columns under overhangs, without a branch. On most boards nothing is left after that.
    #[inline(always)]
    pub fn tuck(&mut self) {
        unrolled!(EACH in [0, 1, 2, 3] {
            for _ in 0..2 {
                let from = self.reached[EACH];
                self.reached[EACH] = from | self.sideways(EACH, from) & self.fits[EACH];
            }
        });
    }

    /// Follows steps as far as they go. None leads up, so each word is finished before the one below.
    #[inline(always)]
    fn spread(&mut self, orientation: usize) {
        let mut from_above = 0;
        for index in (0..N).rev() {
            let fits = self.fits[orientation].0[index];
            let mut word = self.reached[orientation].0[index] | from_above & fits;
            loop {
                let grown = word | (self.sideways(orientation, Bits([word])).0[0] | word >> WIDTH) & fits;
                if grown == word {
                    break;
                }
                word = grown;
            }
            self.reached[orientation].0[index] = word;
            from_above = (word & FULL_ROW) << (WORD_BITS - WIDTH);
        }
    }

    /// The positions of one orientation from which this step leads to a place where another fits.
    #[inline(always)]
    fn room(&self, from: usize, to: usize, (dx, dy): (i32, i32)) -> Bits<N> {
        let outlines = &self.source.geometry().outlines;
        let mut room = self.fits[to].slid(-dx, -dy);
        // A shorter step through a wall wraps round to a column where the piece never fits.
        if !S::IS_CONSTANT || dx >= outlines[from].width || -dx >= outlines[to].width {
            room = room & Bits::columns(-dx, WIDTH as i32 - dx);
        }
        if dy > 0 && !Self::IS_WHOLE {
            let between_walls = Bits::columns(-dx, WIDTH as i32 + 1 - outlines[to].width - dx);
            room = room | Bits::top_rows(dy as usize) & between_walls;
        }
        room
    }

    /// Where one turn leads from every position reached: by its earlier offsets, and by its last.
    #[inline(always)]
    #[allow(unused_assignments, reason = "the last copy of the loop's body")]
    fn kick(&self, from: usize, quarters: usize) -> (Bits<N>, Bits<N>) {
        let (to, tries) = ((from + quarters) % 4, &self.source.geometry().turns[from][quarters - 1]);
        let (mut waiting, mut early, mut last) = (self.reached[from], Bits::EMPTY, Bits::EMPTY);
        unrolled!(TRY in [0, 1, 2, 3, 4, 5] {
            if tries.count > TRY {
                let ((dx, dy), room) = (tries.steps[TRY], self.room(from, to, tries.steps[TRY]));
                let moved = (waiting & room).slid(dx, dy);
                if tries.count == TRY + 1 {
                    last = moved;
                } else {
                    (early, waiting) = (early | moved, waiting & !room);
                }
            }
        });
        (early & self.fits[to], last & self.fits[to])
    }

    #[inline(never)]
    fn kick_by_table(&self, from: usize, quarters: usize) -> (Bits<N>, Bits<N>) {
        self.kick(from, quarters)
    }

    /// As [`Self::kick`], for the turn that ends in this orientation.
    #[inline]
    pub fn turned<const TO: usize, const QUARTERS: usize>(&self) -> (Bits<N>, Bits<N>) {
        let from = (TO + 4 - QUARTERS) % 4;
        if S::IS_CONSTANT { self.kick(from, QUARTERS) } else { self.kick_by_table(from, QUARTERS) }
    }

    /// Turns into one orientation from those with a bit in `sources`. Returns whether that found anything.
    /// Inlined, the masks of every kick would be worked out before the loop, needed or not.
    #[inline(never)]
    fn enter<const TO: usize>(&mut self, sources: u32) -> bool {
        let missing = self.fits[TO] & !self.reached[TO];
        let mut new = Bits::EMPTY;
        unrolled!(QUARTERS in [1, 2, 3] {
            let from = (TO + 4 - QUARTERS) % 4;
            if self.source.geometry().turns[from][QUARTERS - 1].count > 0 && sources >> from & 1 == 1 {
                let (early, last) = self.turned::<TO, QUARTERS>();
                new = new | (early | last) & missing;
            }
        });
        if new.is_empty() {
            return false;
        }
        self.reached[TO] = self.reached[TO] | new;
        self.spread(TO);
        true
    }

    /// Follows moves and turns until nothing new is reached. Spins need every way in, not only every landing.
    #[inline(never)]
    pub fn fill(&mut self, every_way: bool) {
        unrolled!(EACH in [0, 1, 2, 3] {
            if !(self.stepped(EACH) & !self.reached[EACH]).is_empty() {
                self.spread(EACH);
            }
        });
        // A bit for each orientation that has grown since turns were last tried from it.
        let mut grown = if self.source.geometry().distinct > 1 { 0b1111 } else { 0 };
        while grown != 0 {
            let sources = std::mem::take(&mut grown);
            unrolled!(TO in [0, 1, 2, 3] {
                if self.fits[TO] != self.reached[TO] && self.enter::<TO>(sources | grown) {
                    if !every_way && self.is_complete() {
                        return;
                    }
                    grown |= 1 << TO;
                }
            });
        }
    }
}
