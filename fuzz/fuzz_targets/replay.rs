//! Under fuzzing the envelope's checksum is not checked, so that damage reaches the parser behind it.
#![no_main]

use stackwell::fumen::pages_of_replay;
use stackwell::replay::{Replay, Session};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(replay) = Replay::read(text) {
        let _ = pages_of_replay(&replay);
        let middle = replay.end_time() / 2;
        let mut session = Session::watch(replay);
        session.seek(middle).unwrap();
        let _ = session.branch();
    }
});
