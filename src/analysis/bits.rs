//! Sets of cells as machine words, so that one operation moves every position at once.

use std::ops::{BitAnd, BitOr, Not};

use crate::rules::WIDTH;

pub const ROWS_A_WORD: usize = 6;
pub const WORD_BITS: usize = ROWS_A_WORD * WIDTH;
pub const WORD: u64 = (1 << WORD_BITS) - 1;
pub const FULL_ROW: u64 = (1 << WIDTH) - 1;
/// The left column of a word's six rows.
const LEFT_COLUMN: u64 = WORD / FULL_ROW;

/// `6 × N` rows from the floor. Cell (x, y) is bit `y % 6 * 10 + x` of word `y / 6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits<const N: usize>(pub [u64; N]);

impl<const N: usize> Bits<N> {
    pub const EMPTY: Self = Bits([0; N]);
    pub const ROWS: usize = N * ROWS_A_WORD;

    #[inline(always)]
    pub fn from_fn(mut word: impl FnMut(usize) -> u64) -> Self {
        let (mut words, mut index) = ([0; N], 0);
        while index < N {
            words[index] = word(index);
            index += 1;
        }
        Bits(words)
    }

    /// The columns from `first` up to, but without, `end`. Either may lie outside the field.
    #[inline(always)]
    pub fn columns(first: i32, end: i32) -> Self {
        let below = |column: i32| (1u64 << column.clamp(0, WIDTH as i32)) - 1;
        Bits([(below(end) & !below(first)) * LEFT_COLUMN; N])
    }

    #[inline(always)]
    pub fn rows_from(first: usize) -> Self {
        Self::from_fn(|index| {
            WORD << (first.saturating_sub(index * ROWS_A_WORD).min(ROWS_A_WORD) * WIDTH) & WORD
        })
    }

    /// At most six.
    #[inline(always)]
    pub fn top_rows(count: usize) -> Self {
        Self::from_fn(|index| if index + 1 == N { WORD & !(WORD >> (count * WIDTH)) } else { 0 })
    }

    pub fn cell(x: usize, y: usize) -> Self {
        Self::from_fn(|index| u64::from(index == y / ROWS_A_WORD) << (y % ROWS_A_WORD * WIDTH + x))
    }

    /// The lowest `M` words.
    #[inline(always)]
    pub fn resized<const M: usize>(&self) -> Bits<M> {
        Bits::from_fn(|index| if index < N { self.0[index] } else { 0 })
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    pub fn row(&self, y: usize) -> usize {
        self.0.get(y / ROWS_A_WORD).map_or(0, |word| (word >> (y % ROWS_A_WORD * WIDTH) & FULL_ROW) as usize)
    }

    /// Moves every cell by fewer than six rows. What leaves the sides or the floor is lost.
    #[inline(always)]
    pub fn moved(self, dx: i32, dy: i32) -> Self {
        self.slid(dx, dy) & Self::columns(dx, WIDTH as i32 + dx)
    }

    /// Like [`Self::moved`], but leaves stray bits where cells crossed the sides or the top of a word. It
    /// is for callers who mask the result anyway.
    #[inline(always)]
    pub fn slid(self, dx: i32, dy: i32) -> Self {
        let by = dy * WIDTH as i32 + dx;
        let (forward, back) = (by.unsigned_abs(), WORD_BITS as u32 - by.unsigned_abs());
        Self::from_fn(|index| match (by >= 0, dy) {
            (true, 1..) if index > 0 => self.0[index] << forward | self.0[index - 1] >> back,
            (true, _) => self.0[index] << forward,
            (false, ..0) if index + 1 < N => self.0[index] >> forward | self.0[index + 1] << back,
            (false, _) => self.0[index] >> forward,
        })
    }

    /// These cells, and every cell below one of them.
    #[inline(always)]
    pub fn with_all_below(self) -> Self {
        let mut words = self.0;
        let mut from_above = 0;
        for word in words.iter_mut().rev() {
            *word |= *word >> WIDTH;
            *word |= *word >> (2 * WIDTH);
            *word |= *word >> (4 * WIDTH) | from_above;
            from_above = (*word & FULL_ROW) * LEFT_COLUMN;
        }
        Bits(words)
    }

    /// Visits each cell as (x, y), lowest first.
    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(usize, usize)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                let bit = word.trailing_zeros() as usize;
                visit(bit % WIDTH, index * ROWS_A_WORD + bit / WIDTH);
                word &= word - 1;
            }
        }
    }

    /// The number of rows up to the highest cell.
    #[inline]
    pub fn height(&self) -> usize {
        let top = self.0.iter().rposition(|&word| word != 0);
        top.map_or(0, |index| index * ROWS_A_WORD + self.0[index].ilog2() as usize / WIDTH + 1)
    }

    /// Adds up to four rows of cells, packed like a word, with their lowest row at `y`.
    #[inline]
    pub fn add(&mut self, cells: u64, y: usize) {
        let (index, shift) = (y / ROWS_A_WORD, y % ROWS_A_WORD * WIDTH);
        self.0[index] |= cells << shift & WORD;
        if let Some(word) = self.0.get_mut(index + 1) {
            *word |= cells >> (WORD_BITS - shift);
        }
    }

    /// Removes the full rows, and returns how many there were.
    #[inline(always)]
    pub fn clear_full_rows(&mut self) -> u32 {
        const RIGHT_COLUMN: u64 = LEFT_COLUMN << (WIDTH - 1);
        // Adding one to a row's first nine cells carries into the tenth only if they are all set.
        let full = Self::from_fn(|index| {
            ((self.0[index] & !RIGHT_COLUMN) + LEFT_COLUMN) & self.0[index] & RIGHT_COLUMN
        });
        if full.is_empty() {
            return 0;
        }
        // By value, so that the caller's board can stay in registers.
        let removed;
        (*self, removed) = self.without_rows(full);
        removed
    }

    #[inline(never)]
    fn without_rows(mut self, marked: Self) -> (Self, u32) {
        let mut removed = 0;
        marked.for_each(|_, y| {
            let above = Self::rows_from(y - removed);
            self = self & !above | self.moved(0, -1) & above;
            removed += 1;
        });
        (self, removed as u32)
    }
}

impl<const N: usize> BitAnd for Bits<N> {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self::from_fn(|index| self.0[index] & other.0[index])
    }
}

impl<const N: usize> BitOr for Bits<N> {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self::from_fn(|index| self.0[index] | other.0[index])
    }
}

/// This also sets each word's four spare bits, so the result is only for masking.
impl<const N: usize> Not for Bits<N> {
    type Output = Self;
    #[inline]
    fn not(self) -> Self {
        Self::from_fn(|index| !self.0[index])
    }
}
