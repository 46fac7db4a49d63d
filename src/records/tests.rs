use super::book::{DAILIES, KEPT};
use super::*;
use crate::codec::Bits;
use crate::game::{Action, Command};
use crate::options::{Options, Value};
use crate::replay::{Replay, Session};

fn options(settings: &[(&str, Value)]) -> Options {
    let mut options = Options::default();
    settings.iter().for_each(|&(name, value)| options.set(name, value).unwrap());
    options
}

fn key_of(mode: &str) -> Key {
    Key::of(&options(&[("mode", Value::Text(mode))]))
}

/// A game that has scored a point for each row of soft drop.
fn scoring(points: u64, options: Options) -> Session {
    let mut session = Session::record(options, 1);
    for _ in 0..points {
        session.apply(Command::Press(Action::SoftDrop), 0);
        session.apply(Command::Release(Action::SoftDrop), 0);
    }
    session
}

fn submit(book: &mut Book, points: u64, date: u64) -> Verdict {
    book.submit(&scoring(points, Options::default()), date)
}

fn merged(entries: impl IntoIterator<Item = Entry>) -> Book {
    let (mut ours, mut theirs) = (Book::default(), Book::default());
    entries.into_iter().for_each(|entry| theirs.add(entry));
    ours.merge(&theirs);
    ours
}

#[test]
fn the_best_ten_are_saved() {
    let mut book = Book::default();
    let verdicts = [5, 5, 4, 12].map(|points| submit(&mut book, points, 7));
    assert_eq!(verdicts, [Verdict::NewBest, Verdict::Entered, Verdict::Entered, Verdict::NewBest]);
    (1..=11).for_each(|points| _ = submit(&mut book, points, 7));
    let saved = Book::read(&book.write().unwrap()).unwrap();
    assert!(saved.entries(key_of("marathon")).map(|entry| entry.score).eq((3..=12).rev()));
    assert_eq!(saved, book);
}

#[test]
fn the_key_is_mode_length_level_and_lock_delay() {
    let key = |settings: &[(&str, Value)]| Key::of(&options(settings));
    let classic = ("mode", Value::Text("classic"));
    for setting in [("lines", Value::Infinity), ("level", Value::Whole(2)), ("lockDelay", Value::Whole(500))]
    {
        assert_ne!(key(&[setting]), key(&[]));
        assert_eq!(key(&[classic, setting]), key(&[classic]));
    }
    let same = [("previews", Value::Whole(1)), ("kicks", Value::Text("srs+")), ("lines", Value::Whole(150))];
    assert_eq!(key(&same), key(&[]));
}

#[test]
fn arranged_practice_and_watched_games_set_no_record_but_resumed_ones_do() {
    let mut book = Book::default();
    let reopen = |session: Session| Replay::read(&session.replay().unwrap()).unwrap();
    for setting in [
        ("seed", Value::Whole(1)),
        ("board", Value::Text("#.........")),
        ("queue", Value::Text("T")),
        ("hold", Value::Text("I")),
        ("mode", Value::Text("practice")),
    ] {
        let resumed = Session::resume(reopen(scoring(3, options(&[setting]))));
        assert_eq!(book.submit(&resumed, 0), Verdict::NotEligible);
    }
    let replay = reopen(scoring(3, Options::default()));
    assert_eq!(book.submit(&Session::watch(replay.clone()), 0), Verdict::NotEligible);
    assert_eq!(book.submit(&Session::resume(replay), 0), Verdict::NewBest);
}

#[test]
fn each_mode_ranks_by_its_own_measure() {
    for (mode, date) in [("ultra", 1), ("sprint", 2), ("dig", 2), ("survival", 3)] {
        let key = key_of(mode);
        let entry = |(score, time, lines, date)| Entry { key, score, time, lines, date, pieces: 0 };
        let book = merged([(9, 5, 5, 1), (5, 1, 5, 2), (5, 5, 9, 3)].map(entry));
        assert_eq!(book.entries(key).next().unwrap().date, date, "{mode}");
    }
}

#[test]
fn an_unfinished_sprint_counts_only_towards_the_totals() {
    let mut book = Book::default();
    let sprint = options(&[("mode", Value::Text("sprint"))]);
    assert_eq!(book.submit(&scoring(3, sprint), 1), Verdict::NotEligible);
    assert_eq!((book.entries.len(), book.totals()[0]), (0, 1));
}

#[test]
fn totals_add_up_across_tabs_and_devices_and_never_double() {
    let [mut first, mut second, mut away] = [(); 3].map(|()| Book::default());
    submit(&mut first, 1, 100);
    second.catch_up(&first);
    submit(&mut second, 1, 200);
    away.merge(&second);
    submit(&mut away, 1, 300);
    first.catch_up(&second);
    submit(&mut first, 1, 400);
    for _ in 0..2 {
        first.merge(&away);
        away.merge(&first);
    }
    assert_eq!([first.totals()[0], away.totals()[0], first.tallies.len() as u64], [4, 4, 2]);
}

#[test]
fn the_dig_with_the_fewest_pieces_stays_however_old_and_slow() {
    let key = key_of("dig");
    let dig =
        |date| Entry { key, date, time: 9000 - date, pieces: 20 + date.abs_diff(7), ..Entry::default() };
    let book = merged((0..1500).map(dig));
    assert_eq!(book.entries(key).map(|entry| entry.pieces).min(), Some(20));
    assert_eq!(book.entries.len(), KEPT + 1);
}

#[test]
fn a_book_does_not_grow_with_the_days_or_the_games() {
    let daily = |date| Entry { key: Key([1 + date / 3, 3, 40, 1, 500]), date, ..Entry::default() };
    let marathon = |date| Entry { key: key_of("marathon"), score: 9000 - date, date, ..Entry::default() };
    let book = merged((0..1500).map(daily).chain((0..1500).map(marathon)));
    assert_eq!(book.entries.len(), DAILIES * 3 + KEPT);
    assert_eq!(book.entries[0].key.day(), Some(499));
    assert_eq!(book.entries(key_of("marathon")).next().unwrap().score, 9000);
}

#[test]
fn a_save_that_is_newer_disordered_or_undatable_is_not_read() {
    let reads = |entries: &[Entry]| {
        Book::read(&Book { entries: entries.to_vec(), ..Book::default() }.write().unwrap()).is_some()
    };
    let [early, late, never] = [1, 2, u64::MAX].map(|date| Entry { date, ..Entry::default() });
    assert_eq!([reads(&[early, late]), reads(&[late, early]), reads(&[never])], [true, false, false]);
    let empty = |version| {
        let mut bits = Bits::default();
        [version, 0, 0, 0].into_iter().for_each(|number| bits.number(number));
        Book::read(&bits.seal("SR").unwrap()).is_some()
    };
    assert_eq!([0, 1, 2, 3].map(empty), [false, true, true, false]);
}
