//! Seeded, quick properties of the fumen codec.
#![cfg(all(feature = "fumen", not(target_arch = "wasm32")))]

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use stackwell::fumen::{Attributes, Diagram, Page, decode, encode};
use stackwell::options::read_board;
use stackwell::rules::{Kind, Piece, srs};

prop_compose! {
    fn piece()(kind in select(&Kind::ALL[..]), orientation in 0..4_u8, x in 0..7_i8, y in 3..23_i8) -> Piece {
        Piece { kind, orientation, shape: srs::shape(kind, orientation), x, y }
    }
}

prop_compose! {
    fn page()(
        board in "([.#IJLOSTZ]{10}/|\\.{10}/){0,23}|",
        piece in prop::option::of(piece()),
        comment in "|.{0,9}|[%u0-9]{0,9}|(#Q=\\[[Ti方]?\\]\\([IO]?\\)[TIO ]{0,3};?){1,2}.?",
        is_unlocked: bool,
    ) -> Page {
        Page { board: read_board(&board).unwrap(), piece, comment, is_unlocked }
    }
}

/// Orientations that look alike are the same to fumen.
fn shown(page: &Page) -> impl PartialEq + std::fmt::Debug {
    (&page.board, page.piece.map(|piece| (piece.kind, piece.cells())), &page.comment, page.is_unlocked)
}

fn is_read_or_named(fumen: &str) -> bool {
    let error = Diagram::read(Attributes { fumen, goal: "match", ..Attributes::default() }).err();
    error.is_none_or(|error| ["fumen", "goal", "queue"].contains(&&*error.values()[0]))
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 300,
        ..ProptestConfig::default()
    })]

    #[test]
    fn pages_survive_the_text(pages in prop::collection::vec(page(), 1..6)) {
        let read = decode(&encode(&pages).unwrap()).unwrap();
        prop_assert_eq!(read.iter().map(shown).collect::<Vec<_>>(), pages.iter().map(shown).collect::<Vec<_>>());
    }

    #[test]
    fn any_text_is_read_or_refused(text in ".*|v11[05]@[%u4方?]{0,9}|v115@(vhA[A-Za-z0-9+/]{2}[A-O]){1,4}|v110@7e[A-Za-z0-9+/]{0,40}") {
        prop_assert!(is_read_or_named(&text));
    }

    #[test]
    fn a_damaged_fumen_is_read_or_refused(
        pages in prop::collection::vec(page(), 1..3),
        place: Index,
        letters in "[A-Za-z0-9+/]{0,2}",
    ) {
        let mut text = encode(&pages).unwrap();
        let place = place.index(text.len());
        text.replace_range(place..=place, &letters);
        prop_assert!(is_read_or_named(&text));
    }
}
