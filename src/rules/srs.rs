//! Modern shapes, spawning, turning and T-spins: the Super Rotation System.

use super::scoring::Spin;
use super::{Field, Kind, Piece, Shape};

/// Which offsets a turn tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kicks {
    Srs,
    SrsPlus,
    /// SRS with one offset for a half turn. Only the solver offers it.
    Jstris,
}

impl Kicks {
    pub fn name(self) -> &'static str {
        if self == Kicks::SrsPlus { "srs+" } else { "srs" }
    }
}

/// The number is in clockwise quarter turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Clockwise = 1,
    Flip,
    Anticlockwise,
}

/// How a turn came to fit, as far as T-spins care.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kick {
    Ordinary,
    /// A quarter turn that needed its last offset.
    Last,
}

const fn orientations(picture: &str, size: u32) -> [Shape; 4] {
    let spawn = Shape::drawn(picture);
    let flipped = spawn.turned(size).turned(size);
    [spawn, spawn.turned(size), flipped, flipped.turned(size)]
}

const SHAPES: [[Shape; 4]; 7] = [
    orientations(".... ####", 4),
    orientations("#... ###.", 3),
    orientations("..#. ###.", 3),
    [Shape::drawn(".##. .##."); 4],
    orientations(".##. ##..", 3),
    orientations(".#.. ###.", 3),
    orientations("##.. .##.", 3),
];

type Offset = (i8, i8);
/// By the orientation turned from (0, R, 2, L): clockwise, then anticlockwise.
type QuarterTurns = [[[Offset; 4]; 2]; 4];

const COMMON: QuarterTurns = [
    [[(-1, 0), (-1, 1), (0, -2), (-1, -2)], [(1, 0), (1, 1), (0, -2), (1, -2)]],
    [[(1, 0), (1, -1), (0, 2), (1, 2)], [(1, 0), (1, -1), (0, 2), (1, 2)]],
    [[(1, 0), (1, 1), (0, -2), (1, -2)], [(-1, 0), (-1, 1), (0, -2), (-1, -2)]],
    [[(-1, 0), (-1, -1), (0, 2), (-1, 2)], [(-1, 0), (-1, -1), (0, 2), (-1, 2)]],
];
const I_SRS: QuarterTurns = [
    [[(-2, 0), (1, 0), (-2, -1), (1, 2)], [(-1, 0), (2, 0), (-1, 2), (2, -1)]],
    [[(-1, 0), (2, 0), (-1, 2), (2, -1)], [(2, 0), (-1, 0), (2, 1), (-1, -2)]],
    [[(2, 0), (-1, 0), (2, 1), (-1, -2)], [(1, 0), (-2, 0), (1, -2), (-2, 1)]],
    [[(1, 0), (-2, 0), (1, -2), (-2, 1)], [(-2, 0), (1, 0), (-2, -1), (1, 2)]],
];
const I_SRS_PLUS: QuarterTurns = [
    [[(1, 0), (-2, 0), (-2, -1), (1, 2)], [(-1, 0), (2, 0), (2, -1), (-1, 2)]],
    [[(-1, 0), (2, 0), (-1, 2), (2, -1)], [(-1, 0), (2, 0), (-1, -2), (2, 1)]],
    [[(2, 0), (-1, 0), (2, 1), (-1, -2)], [(-2, 0), (1, 0), (-2, 1), (1, -2)]],
    [[(1, 0), (-2, 0), (1, -2), (-2, 1)], [(1, 0), (-2, 0), (1, 2), (-2, -1)]],
];
/// By the orientation turned from. The I piece tries only the first of each.
const FLIPS: [[Offset; 5]; 4] = [
    [(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];

pub const fn shape(kind: Kind, orientation: u8) -> Shape {
    SHAPES[kind.index()][orientation as usize % 4]
}

/// A new piece, with its lower row just above the rim.
pub fn spawn(kind: Kind) -> Piece {
    Piece { kind, orientation: 0, shape: shape(kind, 0), x: 3, y: 21 }
}

/// Where a new piece starts to fall from: one row below its spawn if that is free. None if it has no room.
pub fn enter(field: &Field, kind: Kind) -> Option<Piece> {
    let piece = spawn(kind);
    field.fits(piece).then(|| piece.moved(0, -i8::from(field.fits(piece.moved(0, -1)))))
}

/// The point that the piece turns about, in half cells.
pub fn centre(piece: Piece) -> (i8, i8) {
    let (dx, dy) = match piece.kind {
        Kind::I => (4, -2),
        Kind::O => (4, 0),
        _ => (3, -1),
    };
    (2 * piece.x + dx, 2 * piece.y + dy)
}

/// The offsets to try, in order, when a turn doesn't fit in place.
pub const fn offsets(kind: Kind, from: u8, turn: Turn, kicks: Kicks) -> &'static [Offset] {
    let from = from as usize % 4;
    let quarter_turns = match (kind, turn, kicks) {
        (Kind::O, ..) => return &[],
        (Kind::I, Turn::Flip, _) | (_, Turn::Flip, Kicks::Jstris) => return FLIPS[from].split_at(1).0,
        (_, Turn::Flip, _) => return &FLIPS[from],
        (Kind::I, _, Kicks::Srs | Kicks::Jstris) => &I_SRS,
        (Kind::I, _, Kicks::SrsPlus) => &I_SRS_PLUS,
        _ => &COMMON,
    };
    &quarter_turns[from][matches!(turn, Turn::Anticlockwise) as usize]
}

/// The piece after the turn, if it fits anywhere.
pub fn turn(field: &Field, piece: Piece, turn: Turn, kicks: Kicks) -> Option<(Piece, Kick)> {
    let orientation = (piece.orientation + turn as u8) % 4;
    let turned = Piece { orientation, shape: shape(piece.kind, orientation), ..piece };
    if field.fits(turned) {
        return Some((turned, Kick::Ordinary));
    }
    let offsets = offsets(piece.kind, piece.orientation, turn, kicks);
    offsets.iter().enumerate().find_map(|(index, &(dx, dy))| {
        let kicked = turned.moved(dx, dy);
        let is_last = turn != Turn::Flip && index + 1 == offsets.len();
        field.fits(kicked).then_some((kicked, if is_last { Kick::Last } else { Kick::Ordinary }))
    })
}

/// Clockwise from the top left of its box, so a T in orientation n points between corners n and n + 1.
pub const T_CORNERS: [Offset; 4] = [(0, 0), (2, 0), (2, -2), (0, -2)];

/// Judges a piece whose last successful action was a turn, before its lines clear.
pub fn spin(field: &Field, piece: Piece, kick: Kick) -> Spin {
    if piece.kind != Kind::T {
        return Spin::None;
    }
    let blocked = |corner: u8| {
        let (dx, dy) = T_CORNERS[usize::from((piece.orientation + corner) % 4)];
        u8::from(field.is_blocked(piece.x + dx, piece.y + dy))
    };
    let (front, back) = (blocked(0) + blocked(1), blocked(2) + blocked(3));
    if front + back < 3 {
        Spin::None
    } else if front == 2 || kick == Kick::Last {
        Spin::Full
    } else {
        Spin::Mini
    }
}
