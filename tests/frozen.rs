#![cfg(not(target_arch = "wasm32"))]

mod samples;

#[test]
fn frozen_replays_give_their_results() {
    samples::check_replays();
}

#[test]
fn the_frozen_save_reads() {
    samples::check_saves();
}
