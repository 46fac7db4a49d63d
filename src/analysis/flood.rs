//! Finds every position that a piece can reach, all at once. Everything here is inlined, so that a
//! caller with a constant [`Geometry`] gets straight-line code with constant shifts.

use super::bits::Bits;
use super::geometry::{Geometry, Outline};
use crate::rules::{HEIGHT, Kind, WIDTH, srs};

/// Up to this height, a piece can turn and travel anywhere above the stack before it comes down.
pub const OPEN_SKY_HEIGHT: usize = 15;

/// Repeats the body for each value, written out rather than looped.
macro_rules! unrolled {
    ($name:ident in [$($value:literal),*] $body:block) => { $({ let $name: usize = $value; $body })* };
}
pub(super) use unrolled;

/// By orientation, where the piece's corner can be.
pub struct Flood<'a, const N: usize> {
    geometry: &'a Geometry,
    fits: [Bits<N>; 4],
    reached: [Bits<N>; 4],
}

/// The T placements of one orientation, by the spin that they can be given.
#[derive(Clone, Copy)]
pub struct Spins<const N: usize> {
    pub none: Bits<N>,
    pub mini: Bits<N>,
    pub full: Bits<N>,
}

#[inline(always)]
fn inside<const N: usize>(outline: &Outline) -> Bits<N> {
    Bits::columns(0, WIDTH as i32 + 1 - outline.width)
}

impl<'a, const N: usize> Flood<'a, N> {
    /// Whether these words hold the whole field, rather than a low stack with open sky above.
    const IS_WHOLE: bool = Bits::<N>::ROWS >= HEIGHT;

    /// Unless `board` is the whole field, it must be at most [`OPEN_SKY_HEIGHT`] high, and have an empty
    /// row at the top of its words: two for the I piece.
    #[inline(always)]
    pub fn start(board: Bits<N>, geometry: &'a Geometry) -> Self {
        let board = if Self::IS_WHOLE { board | Bits::rows_from(HEIGHT) } else { board };
        let shadow = board.with_all_below();
        let mut flood = Flood { geometry, fits: [Bits::EMPTY; 4], reached: [Bits::EMPTY; 4] };
        unrolled!(orientation in [0, 1, 2, 3] {
            let outline = &geometry.outlines[orientation];
            let (mut blocked, mut shaded) = (Bits::EMPTY, Bits::EMPTY);
            unrolled!(cell in [0, 1, 2, 3] {
                let (x, y) = outline.cells[cell];
                blocked = blocked | board.slid(-x, -y);
                // A cell that has another of the piece below it is in shadow only if that one is.
                if y == 0 || outline.mask >> ((y - 1) * WIDTH as i32 + x) & 1 == 0 {
                    shaded = shaded | shadow.slid(-x, -y);
                }
            });
            flood.fits[orientation] = inside(outline) & !blocked;
            if !Self::IS_WHOLE {
                flood.reached[orientation] = inside(outline) & !shaded;
            }
        });
        if Self::IS_WHOLE {
            let (spawn, (dx, dy)) = (srs::spawn(geometry.kind), geometry.outlines[0].corner);
            let at = Bits::cell((i32::from(spawn.x) + dx) as usize, (i32::from(spawn.y) + dy) as usize) & flood.fits[0];
            let lower = at.moved(0, -1) & flood.fits[0];
            flood.reached[0] = if lower.is_empty() { at } else { lower };
        }
        flood
    }

    #[inline(always)]
    fn rests(&self, orientation: usize) -> Bits<N> {
        self.fits[orientation] & !self.fits[orientation].slid(0, 1)
    }

    #[inline(always)]
    fn reached_as(&self, orientation: usize) -> Bits<N> {
        match self.geometry.distinct {
            2 => self.reached[orientation % 2] | self.reached[orientation % 2 + 2],
            _ => self.reached[orientation],
        }
    }

    /// Where the piece can lock with the cells of this orientation.
    #[inline(always)]
    pub fn landings(&self, orientation: usize) -> Bits<N> {
        if orientation < self.geometry.distinct { self.rests(orientation) & self.reached_as(orientation) } else { Bits::EMPTY }
    }

    /// Whether every position that fits has been reached in one orientation or its twin.
    #[inline(always)]
    fn is_complete(&self) -> bool {
        let mut missing = Bits::EMPTY;
        unrolled!(orientation in [0, 1, 2, 3] {
            if orientation < self.geometry.distinct {
                missing = missing | self.fits[orientation] & !self.reached_as(orientation);
            }
        });
        missing.is_empty()
    }

    /// One column either way, or one row down.
    #[inline(always)]
    fn stepped(&self, orientation: usize) -> Bits<N> {
        let from = self.reached[orientation];
        // Only a piece one column wide can wrap round the wall into a place that fits.
        let sideways = match self.geometry.outlines[orientation].width {
            1 => from.moved(1, 0) | from.moved(-1, 0),
            _ => from.slid(1, 0) | from.slid(-1, 0),
        };
        (sideways | from.slid(0, -1)) & self.fits[orientation]
    }

    #[inline]
    fn spread(&mut self, orientation: usize) {
        loop {
            let new = self.stepped(orientation) & !self.reached[orientation];
            if new.is_empty() {
                return;
            }
            self.reached[orientation] = self.reached[orientation] | new;
        }
    }

    /// Where one turn leads from every position reached: in all, and by its last offset.
    #[inline]
    fn turned(&self, from: usize, quarters: usize) -> (Bits<N>, Bits<N>) {
        let to = (from + quarters) % 4;
        let tries = &self.geometry.turns[from][quarters - 1];
        let (mut waiting, mut all, mut last) = (self.reached[from], Bits::EMPTY, Bits::EMPTY);
        for &(dx, dy) in &tries.steps[..tries.count] {
                last = waiting.moved(dx, dy) & self.fits[to];
                all = all | last;
                waiting = waiting & !last.slid(-dx, -dy);
                if dy > 0 && !Self::IS_WHOLE {
                    // A try that leaves the top of the words is in open sky, so it fits between the walls.
                    let between = inside::<N>(&self.geometry.outlines[to]).moved(-dx, 0);
                    waiting = waiting & !(Bits::rows_from(Bits::<N>::ROWS - dy as usize) & between);
                }
        }
        (all, last)
    }

    /// Follows moves and turns until nothing new is reached. Spins need every way in, not only every landing.
    #[inline(always)]
    pub fn fill(&mut self, every_way: bool) {
        if !every_way && self.is_complete() {
            return;
        }
        let turning = self.geometry.distinct > 1;
        unrolled!(orientation in [0, 1, 2, 3] {
            if orientation < self.geometry.distinct || Self::IS_WHOLE {
                self.spread(orientation);
            } else if turning {
                self.reached[orientation] = self.reached[orientation % 2];
            }
        });
        // A bit for each orientation that has grown since turns were last tried from it.
        let mut grown = if turning { 0b1111 } else { 0 };
        while grown != 0 && (every_way || !self.is_complete()) {
            let sources = std::mem::take(&mut grown);
            unrolled!(to in [0, 1, 2, 3] {
                let missing = self.fits[to] & !self.reached[to];
                if !missing.is_empty() {
                    let mut new = Bits::EMPTY;
                    unrolled!(quarters in [1, 2, 3] {
                        let from = (to + 4 - quarters) % 4;
                        if (sources | grown) >> from & 1 == 1 {
                            new = new | self.turned(from, quarters).0 & missing;
                        }
                    });
                    if !new.is_empty() {
                        self.reached[to] = self.reached[to] | new;
                        self.spread(to);
                        grown |= 1 << to;
                    }
                }
            });
        }
    }

    /// The resting places of a T that have three blocked corners, and those of them that have both in front.
    #[inline]
    pub fn cornered(&self, board: Bits<N>, orientation: usize) -> (Bits<N>, Bits<N>) {
        if self.geometry.kind != Kind::T {
            return (Bits::EMPTY, Bits::EMPTY);
        }
        let empty = Bits::columns(0, WIDTH as i32) & !board;
        let (left, low) = self.geometry.outlines[orientation].corner;
        let blocked = |corner: usize| {
            let (x, y) = srs::T_CORNERS[(orientation + corner) % 4];
            let (dx, dy) = (i32::from(x) - left, i32::from(y) - low);
            let sky = if dy > 0 && !Self::IS_WHOLE { Bits::rows_from(Bits::<N>::ROWS - dy as usize) } else { Bits::EMPTY };
            !(empty.moved(-dx, -dy) | sky & Bits::columns(-dx, WIDTH as i32 - dx))
        };
        let (a, b, c, d) = (blocked(0), blocked(1), blocked(2), blocked(3));
        let three = (a & b & (c | d) | c & d & (a | b)) & self.rests(orientation);
        (three, three & a & b)
    }

    /// After `fill(true)`.
    #[inline]
    pub fn spins(&self, board: Bits<N>, orientation: usize) -> Spins<N> {
        let landings = self.landings(orientation);
        let (three, front) = self.cornered(board, orientation);
        if (three & landings).is_empty() {
            return Spins { none: landings, mini: Bits::EMPTY, full: Bits::EMPTY };
        }
        let (mut ordinary, mut by_last) = (Bits::EMPTY, Bits::EMPTY);
        unrolled!(quarters in [1, 2, 3] {
            let (all, last) = self.turned((orientation + 4 - quarters) % 4, quarters);
            let last = if quarters == 2 { Bits::EMPTY } else { last };
            (ordinary, by_last) = (ordinary | all & !last, by_last | last);
        });
        let turned = three & (ordinary | by_last);
        Spins {
            none: landings & (!turned | self.stepped(orientation)),
            mini: three & ordinary & !front,
            full: turned & (front | by_last),
        }
    }
}
