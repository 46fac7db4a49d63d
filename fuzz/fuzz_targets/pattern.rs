#![no_main]

use stackwell::analysis::pattern::Pattern;
use stackwell::rules::{Random, Stream};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(pattern) = Pattern::read(text) {
        assert_eq!(pattern.pick(&mut Random::new(0, Stream::Pieces)).len(), pattern.length());
        assert!(pattern.queues(4).is_err() || !pattern.queues(4).unwrap().is_empty());
    }
});
