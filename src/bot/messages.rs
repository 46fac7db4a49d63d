//! The Tetris Bot Protocol's messages, and its way of naming a placement.

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize};

use crate::analysis::board::Placement;
use crate::rules::scoring::Spin;
use crate::rules::{Field, Kind, Piece, srs};

/// A `start` with a full board is under 3,000 characters.
pub const LONGEST_MESSAGE: usize = 100_000;

#[derive(Debug, Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToBot {
    Rules,
    Start(Start),
    Suggest,
    Play {
        #[serde(rename = "move")]
        played: Move,
    },
    NewPiece {
        piece: char,
    },
    Stop,
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Start {
    pub hold: Option<char>,
    pub queue: Vec<char>,
    pub combo: u32,
    pub back_to_back: bool,
    /// Floor first.
    pub board: Vec<[Option<char>; 10]>,
    #[serde(deserialize_with = "if_known")]
    pub randomizer: Randomizer,
    /// The rest are our own additions.
    #[serde(skip_serializing, deserialize_with = "if_known")]
    pub garbage: Option<u32>,
    #[serde(skip_serializing, deserialize_with = "if_known")]
    pub skill: Option<usize>,
    #[serde(skip_serializing, deserialize_with = "if_known")]
    pub seed: u32,
    #[serde(skip_serializing, deserialize_with = "if_known")]
    pub aim: Option<String>,
    #[serde(skip_serializing, deserialize_with = "if_known")]
    pub rules: Option<String>,
    #[serde(skip_serializing, deserialize_with = "if_known")]
    pub chain: Option<u16>,
}

/// Another program may mean something else by an optional attribute's name, so a value of another type is ignored.
fn if_known<'a, D: Deserializer<'a>, T: Deserialize<'a> + Default>(source: D) -> Result<T, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Attribute<T> {
        Known(T),
        Foreign(IgnoredAny),
    }
    Ok(match Attribute::deserialize(source)? {
        Attribute::Known(value) => value,
        Attribute::Foreign(_) => T::default(),
    })
}

#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Randomizer {
    SevenBag {
        #[serde(default)]
        bag_state: Vec<char>,
    },
    #[default]
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromBot {
    Info {
        name: String,
        version: String,
        author: String,
        features: Vec<String>,
    },
    Ready,
    Suggestion {
        moves: Vec<Move>,
    },
    Error {
        reason: String,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Move {
    location: Location,
    spin: SpinName,
    /// Our own addition: the presses from the spawn, before the hard drop.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub keys: Option<Vec<&'static str>>,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
struct Location {
    #[serde(rename = "type")]
    kind: char,
    orientation: Orientation,
    x: i8,
    y: i8,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
enum Orientation {
    North,
    East,
    South,
    West,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
enum SpinName {
    None,
    Mini,
    Full,
}

/// From the top left of the game's box to the cell that the protocol calls the centre.
fn centre(kind: Kind, orientation: u8) -> (i8, i8) {
    match kind {
        Kind::I => [(1, -1), (2, -1), (2, -2), (1, -2)][usize::from(orientation)],
        Kind::O => [(1, -1), (1, 0), (2, 0), (2, -1)][usize::from(orientation)],
        _ => (1, -1),
    }
}

impl Move {
    pub fn of(placement: Placement) -> Move {
        use Orientation::*;
        let piece = placement.piece();
        let (dx, dy) = centre(piece.kind, piece.orientation);
        let orientation = [North, East, South, West][usize::from(piece.orientation)];
        let location = Location { kind: piece.kind.letter(), orientation, x: piece.x + dx, y: piece.y + dy };
        Move {
            location,
            spin: [SpinName::None, SpinName::Mini, SpinName::Full][placement.spin as usize],
            keys: None,
        }
    }

    /// None unless it names a piece that lies inside the field.
    pub fn placement(&self) -> Option<Placement> {
        let Location { kind, orientation, x, y } = self.location;
        let (kind, orientation) = (Kind::from_letter(kind)?, orientation as u8);
        let (dx, dy) = centre(kind, orientation);
        let (x, y) = (x.clamp(-9, 99) - dx, y.clamp(-9, 99) - dy);
        let piece = Piece { kind, orientation, shape: srs::shape(kind, orientation), x, y };
        let spin = [Spin::None, Spin::Mini, Spin::Full][self.spin as usize];
        Field::default().fits(piece).then(|| Placement::of(piece, spin))
    }
}
