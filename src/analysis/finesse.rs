//! The fewest keys that bring a piece over its place on an empty board.

use crate::rules::srs::{self, Kicks, Turn};
use crate::rules::{Field, Piece};

/// One key. There is no flip: a player who does without it is never at fault for that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Left = 1,
    Right,
    /// A direction held until the piece stops.
    SlideLeft,
    SlideRight,
    Cw,
    Ccw,
}

impl Step {
    pub(crate) const ALL: [Step; 6] =
        [Step::Left, Step::Right, Step::SlideLeft, Step::SlideRight, Step::Cw, Step::Ccw];

    /// Where the piece is afterwards. A blocked key leaves it where it was.
    fn take(self, field: &Field, mut piece: Piece, kicks: Kicks) -> Piece {
        let dx = match self {
            Step::Left | Step::SlideLeft => -1,
            Step::Right | Step::SlideRight => 1,
            Step::Cw | Step::Ccw => {
                let turn = if self == Step::Cw { Turn::Clockwise } else { Turn::Anticlockwise };
                return srs::turn(field, piece, turn, kicks).map_or(piece, |(turned, _)| turned);
            }
        };
        while field.fits(piece.moved(dx, 0)) {
            piece.x += dx;
            if matches!(self, Step::Left | Step::Right) {
                break;
            }
        }
        piece
    }
}

/// A few steps, as octal digits with the first step lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Path(u32);

impl Path {
    pub fn digits(self) -> u32 {
        self.0
    }

    pub fn keys(self) -> u32 {
        (u32::BITS - self.0.leading_zeros()).div_ceil(3)
    }

    pub fn steps(self) -> impl Iterator<Item = Step> {
        (0..self.keys())
            .filter_map(move |index| Step::ALL.get((self.0 >> (3 * index) & 7) as usize - 1).copied())
    }

    fn then(self, step: Step) -> Path {
        Path(self.0 | (step as u32) << (3 * self.keys()))
    }
}

/// A shortest path from the spawn to the columns and outline of `target`, in whichever orientation has
/// them. None if the target is outside the walls.
pub fn shortest(target: Piece, kicks: Kicks) -> Option<Path> {
    let on_floor = |piece: Piece| piece.moved(0, -piece.bottom()).cells();
    // A box's left column is from -2 to 8.
    let bit = |piece: Piece| 1_u64 << (16 * piece.orientation as i8 + piece.x + 2);
    let (empty, wanted, start) = (Field::default(), on_floor(target), srs::spawn(target.kind));
    // Breadth first. No piece has more than nine places in each of four orientations.
    let mut found = [(start, Path::default()); 36];
    let (mut count, mut seen) = (1, bit(start));
    if on_floor(start) == wanted {
        return Some(Path::default());
    }
    for index in 0..found.len() {
        let (from, path) = found[index];
        for step in Step::ALL {
            let piece = step.take(&empty, from, kicks);
            if seen & bit(piece) != 0 {
                continue;
            }
            if on_floor(piece) == wanted {
                return Some(path.then(step));
            }
            *found.get_mut(count)? = (piece, path.then(step));
            (count, seen) = (count + 1, seen | bit(piece));
        }
    }
    None
}

/// The path that beats `used` keys, if there is one and, with a plain drop, it works on this field too.
pub fn shorter(field: &Field, placed: Piece, used: u32, kicks: Kicks) -> Option<Path> {
    let path = shortest(placed, kicks).filter(|path| path.keys() < used)?;
    let above =
        path.steps().fold(srs::enter(field, placed.kind)?, |piece, step| step.take(field, piece, kicks));
    (above.moved(0, -field.drop_distance(above)).cells() == placed.cells()).then_some(path)
}
