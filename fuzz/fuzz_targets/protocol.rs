#![no_main]

use stackwell::bot::protocol::Bot;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut bot = Bot::new();
    for message in text.lines().take(12) {
        bot.receive(message);
        bot.think(2);
    }
});
