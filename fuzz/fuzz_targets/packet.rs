//! An online round's packets, a line each, from the two sides in turn. Both endings must be sound replays.
#![no_main]

use stackwell::online::Round;
use stackwell::replay::Replay;
use stackwell::rules::Rules;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut round = Round::new([Rules::Modern, Rules::AllSpin][text.len() % 2], 1);
    for (index, packet) in text.lines().enumerate() {
        let now = 500 * index as u64;
        round.pass(now);
        round.hear(index % 2, packet, now);
    }
    for side in 0..2 {
        Replay::read(&round.ending(side).replay().unwrap()).unwrap();
    }
});
