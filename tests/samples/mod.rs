//! Frozen replays and a frozen save, checked both natively and in wasm. If one stops passing, players'
//! own data has broken too: mend the code, or add a version and keep reading this one.

use stackwell::game::{End, MAX_TIME};
use stackwell::options::{Options, Value};
use stackwell::records::{Book, Key};
use stackwell::replay::{Replay, Session};

pub const SAVE: &str = include_str!("records.save");

pub fn check_replays() {
    for (text, expected) in [
        (include_str!("marathon.replay"), (111_696, 31_745, 43, 121, Some(End::LockOut))),
        (include_str!("classic.replay"), (100_500, 290, 22, 76, Some(End::BlockOut))),
        (include_str!("sprint.replay"), (64_481, 8_710, 40, 103, Some(End::Goal))),
        (include_str!("ultra.replay"), (120_000, 5_670, 28, 73, Some(End::Goal))),
        (include_str!("dig.replay"), (85_234, 13_230, 70, 137, Some(End::Goal))),
        (include_str!("survival.replay"), (116_253, 17_922, 43, 95, Some(End::LockOut))),
        (include_str!("daily.replay"), (69_426, 8_432, 40, 106, Some(End::Goal))),
        (include_str!("goal.replay"), (765, 1_576, 2, 2, Some(End::Goal))),
        (include_str!("undo-edit.replay"), (10_191, 860, 3, 14, None)),
        (include_str!("pressure.replay"), (12_000, 28, 0, 4, None)),
        (include_str!("versus-1.replay"), (9_700, 162, 0, 7, Some(End::BlockOut))),
        (include_str!("versus-2.replay"), (9_700, 7_086, 7, 29, Some(End::Goal))),
        // Format 2.
        (include_str!("all-spin.replay"), (14_604, 4_620, 20, 52, Some(End::Goal))),
        (include_str!("retro.replay"), (31_482, 641, 2, 16, Some(End::BlockOut))),
        (include_str!("master.replay"), (21_367, 39, 2, 17, Some(End::BlockOut))),
        (include_str!("initial.replay"), (1_680, 140, 0, 6, None)),
        // Format 3.
        (include_str!("imported.replay"), (3_833, 270, 0, 12, Some(End::LockOut))),
    ] {
        let mut playback = Session::watch(Replay::read(text).unwrap());
        playback.tick(MAX_TIME);
        let table = playback.game().table();
        assert_eq!((table.time, table.score, table.lines, table.pieces, table.end), expected);
        assert_eq!(playback.replay().unwrap(), text.trim());
    }
}

pub fn check_saves() {
    for text in [SAVE, include_str!("records-v2.save")] {
        check_book(&Book::read(text).unwrap());
    }
}

fn check_book(book: &Book) {
    let mut options = Options::default();
    assert!(book.entries(Key::of(&options)).map(|entry| entry.score).eq([3_974, 38]));
    options.set("mode", Value::Text("classic")).unwrap();
    let classic =
        book.entries(Key::of(&options)).map(|entry| (entry.score, entry.time, entry.lines, entry.date));
    assert!(classic.eq([(0, 6_500, 0, 1_798_000_500_000)]));
    assert_eq!(book.totals(), [3, 31_000, 14, 51]);
}
