//! Lines of `name=value`, then a short game under whatever options were accepted.
#![no_main]

use stackwell::game::{Action, Command, MAX_TIME};
use stackwell::options::{Handling, Options, Value};
use stackwell::replay::{Replay, Session};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (mut options, mut handling) = (Options::default(), Handling::default());
    for (name, text) in text.lines().filter_map(|line| line.split_once('=')) {
        let flag = text.parse().map(Value::Flag).unwrap_or(if text == "∞" {
            Value::Infinity
        } else {
            Value::Text(text)
        });
        let value = text.parse().map(Value::Whole).unwrap_or(flag);
        let _ = options.set(name, value).or_else(|_| handling.set(name, value));
    }
    options.set_handling(handling);
    let mut session = Session::record(options, 1);
    for (time, byte) in (0..).step_by(37).zip(text.bytes().rev().take(40)) {
        let action = Action::ALL[usize::from(byte % 8)];
        session.apply(if byte & 8 == 0 { Command::Press(action) } else { Command::Release(action) }, time);
    }
    session.tick(MAX_TIME);
    Replay::read(&session.replay().unwrap()).unwrap();
});
