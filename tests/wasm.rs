//! The bindings, in a real browser.
#![cfg(all(target_arch = "wasm32", feature = "play"))]

mod samples;

use js_sys::JSON;
use stackwell::frame::FALLING;
use stackwell::game::Action;
use stackwell::records::{ASIDE_KEY, Problem, SAVE_KEY, Verdict};
use stackwell::wasm::{Game, Records};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

fn game(options: &str) -> Result<Game, JsValue> {
    Game::new(&JSON::parse(options).unwrap())
}

fn storage_holding(save: &str) -> web_sys::Storage {
    let storage = web_sys::window().unwrap().local_storage().unwrap().unwrap();
    storage.clear().unwrap();
    storage.set_item(SAVE_KEY, save).unwrap();
    storage
}

fn best_score(records: &mut Records) -> Option<f64> {
    records.best(&JsValue::UNDEFINED).unwrap().map(|numbers| numbers.get_index(0))
}

#[wasm_bindgen_test]
fn frozen_samples_give_the_same_results_as_natively() {
    samples::check_replays();
    samples::check_save();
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
fn records_come_from_local_storage() {
    storage_holding(samples::SAVE);
    assert_eq!(best_score(&mut Records::open()), Some(3_974.0));
}

#[wasm_bindgen_test]
fn an_unreadable_save_is_set_aside_and_new_records_are_kept() {
    let storage = storage_holding("{broken");
    let mut records = Records::open();
    let mut game = game("{}").unwrap();
    game.input(Action::HardDrop as usize, true, 0.0);
    assert_eq!(records.submit(&game, 1.0), Verdict::NewBest as u8);
    assert_eq!(records.problem(), Problem::SetAside as u8);
    assert_eq!(storage.get_item(&format!("{ASIDE_KEY}1")), Ok(Some("{broken".into())));
    assert_eq!(best_score(&mut Records::open()), Some(38.0));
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
