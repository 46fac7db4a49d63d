/// The seven pieces. The number is also the colour of the piece's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    I = 1,
    J,
    L,
    O,
    S,
    T,
    Z,
}

impl Kind {
    pub const ALL: [Kind; 7] = [Kind::I, Kind::J, Kind::L, Kind::O, Kind::S, Kind::T, Kind::Z];

    pub fn from_number(number: u8) -> Option<Kind> {
        Kind::ALL.get(usize::from(number).wrapping_sub(1)).copied()
    }

    /// Reads a letter in either case.
    pub fn from_letter(letter: char) -> Option<Kind> {
        Kind::ALL.into_iter().find(|kind| kind.letter() == letter.to_ascii_uppercase())
    }

    pub fn mirrored(self) -> Kind {
        match self {
            Kind::J => Kind::L,
            Kind::L => Kind::J,
            Kind::S => Kind::Z,
            Kind::Z => Kind::S,
            other => other,
        }
    }

    pub fn letter(self) -> char {
        char::from(b"IJLOSTZ"[self.index()])
    }

    pub const fn index(self) -> usize {
        self as usize - 1
    }
}

/// Four cells of a 4 × 4 box: bit `row * 4 + column`, with row 0 at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape(u16);

impl Shape {
    /// Reads rows of `#` and `.`, top first, with a space between rows.
    pub(crate) const fn drawn(picture: &str) -> Shape {
        let picture = picture.as_bytes();
        let (mut mask, mut bit, mut index) = (0, 0, 0);
        while index < picture.len() {
            if picture[index] == b'#' {
                mask |= 1 << bit;
            }
            bit += (picture[index] != b' ') as u32;
            index += 1;
        }
        Shape(mask)
    }

    /// The shape after a clockwise turn of the square of side `size` at the box's top left.
    pub(crate) const fn turned(self, size: u32) -> Shape {
        let (mut mask, mut bit) = (0, 0);
        while bit < 16 {
            if self.0 >> bit & 1 == 1 {
                mask |= 1 << (bit % 4 * 4 + size - 1 - bit / 4);
            }
            bit += 1;
        }
        Shape(mask)
    }

    pub const fn mask(self) -> u16 {
        self.0
    }
}

/// A piece at a place. Both rule sets use it, each with its own shapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub kind: Kind,
    /// Which of its kind's shapes it has: 0 at spawn.
    pub orientation: u8,
    pub shape: Shape,
    /// The left column of its box.
    pub x: i8,
    /// The top row of its box.
    pub y: i8,
}

impl Piece {
    /// Its cells as `(x, y)`, from the top row down.
    pub fn cells(self) -> [(i8, i8); 4] {
        let mut cells = [(0, 0); 4];
        let mut rest = self.shape.0;
        for cell in &mut cells {
            let bit = rest.trailing_zeros() as i8;
            rest &= rest.wrapping_sub(1);
            *cell = (self.x + bit % 4, self.y - bit / 4);
        }
        cells
    }

    /// The row of its lowest cell.
    pub fn bottom(self) -> i8 {
        self.cells()[3].1
    }

    pub fn moved(self, dx: i8, dy: i8) -> Piece {
        Piece { x: self.x + dx, y: self.y + dy, ..self }
    }
}
