//! The finesse search against known places, and the conformance cases in the folder named by `STACKWELL_CASES`.
#![cfg(not(target_arch = "wasm32"))]

use std::path::Path;

use stackwell::analysis::finesse::shortest;
use stackwell::rules::srs::{self, Kicks};
use stackwell::rules::{Kind, Piece};

/// A value from a flat JSON object.
fn value<'a>(line: &'a str, name: &str) -> &'a str {
    let (_, rest) = line.split_once(&format!("\"{name}\":")).unwrap();
    rest.split([',', '}']).next().unwrap().trim().trim_matches('"')
}

/// The T's spawn, a tap, a slide, a slide and a tap back, and two turns.
#[test]
fn some_well_known_places_take_their_keys() {
    let places = [(0, 3), (0, 2), (0, 0), (0, 1), (2, 3)];
    assert_eq!(
        places.map(|(orientation, column)| keys(Kind::T, orientation, column)),
        [0, 1, 1, 2, 2].map(Some)
    );
}

fn keys(kind: Kind, orientation: u8, column: i8) -> Option<u32> {
    let piece = Piece { orientation, shape: srs::shape(kind, orientation), ..srs::spawn(kind) };
    let left = piece.cells().iter().map(|&(x, _)| x).min().unwrap();
    shortest(piece.moved(column - left, 0), Kicks::Srs).map(|path| path.keys())
}

#[test]
#[ignore = "needs STACKWELL_CASES"]
fn conformance_cases() {
    let folder = std::env::var_os("STACKWELL_CASES").expect("STACKWELL_CASES");
    let cases = std::fs::read_to_string(Path::new(&folder).join("finesse.jsonl")).expect("finesse.jsonl");
    assert!(!cases.trim().is_empty());
    for line in cases.lines().filter(|line| !line.trim().is_empty()) {
        let kind = Kind::from_letter(value(line, "piece").parse().unwrap()).unwrap();
        let names = ["north", "east", "south", "west"];
        let orientation = names.iter().position(|&name| name == value(line, "orientation")).unwrap() as u8;
        let found = keys(kind, orientation, value(line, "column").parse().unwrap());
        assert_eq!(found, Some(value(line, "keys").parse().unwrap()), "{line}");
    }
}
