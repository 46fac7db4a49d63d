//! The bindings, in a real browser.
#![cfg(all(target_arch = "wasm32", feature = "play"))]

mod samples;

use js_sys::JSON;
use stackwell::frame::FALLING;
use stackwell::game::Action;
use stackwell::records::Verdict;
use stackwell::wasm::{Book, Game};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

fn game(options: &str) -> Result<Game, JsValue> {
    Game::new(&JSON::parse(options).unwrap())
}

#[wasm_bindgen_test]
fn frozen_samples_give_the_same_results_as_natively() {
    samples::check_replays();
    samples::check_saves();
}

#[wasm_bindgen_test]
fn input_and_tick_show_in_the_field() {
    let mut game = game(r##"{ "queue": "I", "board": ["#........."] }"##).unwrap();
    game.input(Action::Left as usize, true, 990.5);
    game.tick(1000.0);
    game.pack();
    let field = game.field().to_vec();
    assert_eq!((field[0], &field[182..186]), (8, &[FALLING | 1; 4][..]));
}

#[wasm_bindgen_test]
fn a_bad_option_is_an_error_that_names_it() {
    let error: js_sys::Error = game(r#"{ "handling": { "das": 1.5 } }"#).err().unwrap().dyn_into().unwrap();
    assert!(String::from(error.message()).contains("handling.das"));
}

#[wasm_bindgen_test]
fn games_without_a_seed_differ() {
    assert_ne!(game("{}").unwrap().replay(), game("{}").unwrap().replay());
}

#[wasm_bindgen_test]
fn a_book_takes_a_save_and_a_game_and_refuses_damage() {
    let mut book = Book::new();
    assert_eq!([book.merge("{broken", true), book.merge(samples::SAVE, true)], [false, true]);
    let mut game = game("{}").unwrap();
    game.input(Action::HardDrop as usize, true, 0.0);
    assert_eq!(book.submit(&game, 1.0), Verdict::Entered as u8);
    let numbers = book.list(&JsValue::UNDEFINED).unwrap().to_vec();
    assert!(numbers[5..].chunks(5).map(|result| result[0]).eq([3_974.0, 38.0, 38.0]));
}

#[wasm_bindgen_test]
fn allocations_never_overlap_and_are_reused() {
    let fill_and_check = || {
        let blocks: Vec<Vec<u8>> =
            (0..=255).map(|byte| vec![byte; 1 + usize::from(byte).pow(2) * 3]).collect();
        assert!(blocks.iter().zip(0..=255).all(|(block, byte)| block.iter().all(|&found| found == byte)));
        std::arch::wasm32::memory_size::<0>()
    };
    assert_eq!(fill_and_check(), fill_and_check());
}
