#![no_main]

use stackwell::records::Book;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(book) = Book::read(text) {
        let mut merged = Book::default();
        merged.merge(&book);
        merged.totals();
        assert!(Book::read(&merged.write().unwrap()).is_some());
    }
});
