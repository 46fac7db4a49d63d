#![no_main]

use stackwell::import;
use stackwell::replay::Replay;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let boards = import::read(text).into_iter().flat_map(|file| file.rounds).flatten();
    for (replay, _) in boards.filter_map(|board| board.game.ok()?.replay) {
        Replay::read(&replay).unwrap();
    }
});
