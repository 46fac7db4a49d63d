//! A room's log, from three seats in turn, or its summary. Every ending must be a sound replay.
#![no_main]

use stackwell::replay::Replay;
use stackwell::room::{Room, VERSION};

fn playing() -> Room {
    let mut room = Room::new(1);
    for body in ["+", &format!("n{VERSION}"), "r1"] {
        (0..3).for_each(|seat| _ = room.hear(seat, 0, body));
    }
    room
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut room = text.lines().next().and_then(|line| Room::from_summary(1, line)).unwrap_or_else(playing);
    for (index, line) in text.lines().enumerate() {
        // Bare packets are for the first round.
        for body in [line, &format!("m1{line}")] {
            room.hear(index % 3, 3000 + 500 * index as u64, body);
        }
    }
    for round in &room.rounds {
        for side in 0..round.entrants.len() {
            Replay::read(&round.ending(side).replay().unwrap()).unwrap();
        }
    }
});
