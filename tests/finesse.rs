//! The finesse search against the conformance cases in the folder named by `STACKWELL_CASES`.
#![cfg(not(target_arch = "wasm32"))]

use std::io::Write;
use std::path::Path;

use stackwell::analysis::finesse::shortest;
use stackwell::rules::srs::{self, Kicks};
use stackwell::rules::{Kind, Piece};

/// A value from a flat JSON object.
fn value<'a>(line: &'a str, name: &str) -> &'a str {
    let (_, rest) = line.split_once(&format!("\"{name}\":")).unwrap();
    rest.split([',', '}']).next().unwrap().trim().trim_matches('"')
}

#[test]
fn the_search_finds_the_fewest_keys() {
    let Some(folder) = std::env::var_os("STACKWELL_CASES") else {
        // Not `eprintln!`, which the test runner hides.
        return writeln!(std::io::stderr(), "skipped the finesse cases: STACKWELL_CASES is not set").unwrap();
    };
    let cases = std::fs::read_to_string(Path::new(&folder).join("finesse.jsonl")).expect("finesse.jsonl");
    assert!(!cases.trim().is_empty());
    for line in cases.lines().filter(|line| !line.trim().is_empty()) {
        let kind = Kind::from_letter(value(line, "piece").parse().unwrap()).unwrap();
        let names = ["north", "east", "south", "west"];
        let orientation = names.iter().position(|&name| name == value(line, "orientation")).unwrap() as u8;
        let piece = Piece { orientation, shape: srs::shape(kind, orientation), ..srs::spawn(kind) };
        let left = piece.cells().iter().map(|&(x, _)| x).min().unwrap();
        let target = piece.moved(value(line, "column").parse::<i8>().unwrap() - left, 0);
        assert_eq!(
            shortest(target, Kicks::Srs).map(|path| path.keys()),
            value(line, "keys").parse().ok(),
            "{line}"
        );
    }
}
