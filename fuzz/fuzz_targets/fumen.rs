#![no_main]

use stackwell::fumen::{decode, encode};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(pages) = decode(text)
        && let Ok(written) = encode(&pages)
    {
        assert!(
            decode(&written).unwrap().iter().map(|page| &page.board).eq(pages.iter().map(|page| &page.board))
        );
    }
});
