use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::archive::{Refusal, import};
use super::*;
use crate::codec::Bits;
use crate::game::{Action, Command};
use crate::options::Value;
use crate::replay::Replay;

#[derive(Default)]
struct Memory {
    items: RefCell<BTreeMap<String, String>>,
    is_full: Cell<bool>,
    /// In characters.
    quota: Cell<Option<usize>>,
}

impl Store for &Memory {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        Ok(self.items.borrow().get(key).cloned())
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Unavailable> {
        let others: usize =
            self.items.borrow().iter().filter(|item| item.0 != key).map(|item| item.1.len()).sum();
        if self.is_full.get() || self.quota.get().is_some_and(|quota| others + text.len() > quota) {
            return Err(Unavailable);
        }
        self.items.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }
}

fn options(settings: &[(&str, Value)]) -> Options {
    let mut options = Options::default();
    settings.iter().for_each(|&(name, value)| options.set(name, value).unwrap());
    options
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

fn submit(records: &mut Records<&Memory>, points: u64) -> Verdict {
    records.submit(&scoring(points, Options::default()), 7)
}

fn best_score(records: &mut Records<&Memory>) -> Option<u64> {
    records.best(&Options::default()).map(|best| best.score)
}

#[test]
fn the_best_ten_are_saved() {
    let store = Memory::default();
    let mut records = Records::open(&store);
    let verdicts = [5, 5, 4, 12].map(|points| submit(&mut records, points));
    assert_eq!(verdicts, [Verdict::NewBest, Verdict::Entered, Verdict::Entered, Verdict::NewBest]);
    (1..=11).for_each(|points| _ = submit(&mut records, points));
    let saved = Records::open(&store).book;
    assert!(
        saved
            .entries(Key::of(&Options::default()))
            .take(KEPT)
            .map(|entry| entry.score)
            .eq([12, 11, 10, 9, 8, 7, 6, 5, 4, 3])
    );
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
    let store = Memory::default();
    let mut records = Records::open(&store);
    let reopen = |session: Session| Replay::read(&session.replay().unwrap()).unwrap();
    for setting in [
        ("seed", Value::Whole(1)),
        ("board", Value::Text("#.........")),
        ("queue", Value::Text("T")),
        ("hold", Value::Text("I")),
        ("mode", Value::Text("practice")),
    ] {
        let resumed = Session::resume(reopen(scoring(3, options(&[setting]))));
        assert_eq!(records.submit(&resumed, 0), Verdict::NotEligible);
    }
    let replay = reopen(scoring(3, Options::default()));
    assert_eq!(records.submit(&Session::watch(replay.clone()), 0), Verdict::NotEligible);
    assert_eq!(records.submit(&Session::resume(replay), 0), Verdict::NewBest);
}

#[test]
fn two_tabs_keep_the_better_record() {
    let store = Memory::default();
    let (mut first, mut second) = (Records::open(&store), Records::open(&store));
    submit(&mut first, 9);
    assert_eq!(submit(&mut second, 4), Verdict::Entered);
    assert_eq!(best_score(&mut Records::open(&store)), Some(9));
}

#[test]
fn unreadable_and_newer_saves_are_each_set_aside() {
    let mut newer = Bits::default();
    newer.number(2);
    newer.number(0);
    let saves = ["{broken".to_owned(), newer.seal("SR").unwrap()];
    let mut store = &Memory::default();
    for save in &saves {
        store.set(SAVE_KEY, save).unwrap();
        let mut records = Records::open(store);
        submit(&mut records, 2);
        assert_eq!(records.problem(), Some(Problem::SetAside));
    }
    assert_eq!([1, 2].map(|place| store.get(&format!("{ASIDE_KEY}{place}")).unwrap().unwrap()), saves);
    assert_eq!(Records::open(store).problem(), None);
}

#[test]
fn a_full_store_is_left_alone_and_caught_up_later() {
    let mut store = &Memory::default();
    store.set(SAVE_KEY, "{broken").unwrap();
    store.is_full.set(true);
    let mut records = Records::open(store);
    submit(&mut records, 6);
    assert_eq!((best_score(&mut records), records.problem()), (Some(6), Some(Problem::Unavailable)));
    assert_eq!(store.get(SAVE_KEY), Ok(Some("{broken".into())));

    store.is_full.set(false);
    submit(&mut records, 1);
    assert_eq!(best_score(&mut Records::open(store)), Some(6));
}

fn imported(records: &mut Records<&Memory>, entries: impl IntoIterator<Item = Entry>, replays: &str) {
    let mut book = Book::default();
    entries.into_iter().for_each(|entry| book.add(&entry));
    records.merge(&book, replays);
}

/// A marathon result, with a stand-in for a replay of that length.
fn with_replay(level: u32, score: u64, date: u64, length: usize) -> (Entry, String) {
    let text = "0".repeat(length - 4) + &format!("{date:04}");
    let key = Key::of(&options(&[("level", Value::Whole(level))]));
    (Entry { key, score, date, replay: shelf::fingerprint(&text), ..Entry::default() }, text + " ")
}

#[test]
fn looking_writes_nothing() {
    let store = Memory::default();
    assert_eq!(best_score(&mut Records::open(&store)), None);
    assert!(store.items.borrow().is_empty());
}

#[test]
fn each_mode_ranks_by_its_own_measure() {
    for (mode, date) in [("ultra", 1), ("sprint", 2), ("dig", 2), ("survival", 3)] {
        let store = Memory::default();
        let mut records = Records::open(&store);
        let options = options(&[("mode", Value::Text(mode))]);
        let results = [(9, 5, 5, 1), (5, 1, 5, 2), (5, 5, 9, 3)];
        let key = Key::of(&options);
        let entry = |(score, time, lines, date)| Entry { key, score, time, lines, date, ..Entry::default() };
        imported(&mut records, results.map(entry), "");
        assert_eq!(records.best(&options).unwrap().date, date, "{mode}");
    }
}

#[test]
fn an_unfinished_sprint_counts_only_towards_the_totals() {
    let store = Memory::default();
    let mut records = Records::open(&store);
    let sprint = options(&[("mode", Value::Text("sprint"))]);
    assert_eq!(records.submit(&scoring(3, sprint.clone()), 1), Verdict::NotEligible);
    assert_eq!((records.best(&sprint), records.book().totals()[0]), (None, 1));
}

#[test]
fn totals_add_up_across_tabs_and_devices_and_never_double() {
    let (home, away) = (Memory::default(), Memory::default());
    let (mut first, mut second, mut other) =
        (Records::open(&home), Records::open(&home), Records::open(&away));
    let play = |records: &mut Records<&Memory>, date| records.submit(&scoring(1, Options::default()), date);
    play(&mut first, 100);
    play(&mut second, 200);
    other.merge(first.book(), "");
    play(&mut other, 300);
    home.is_full.set(true);
    play(&mut first, 400);
    home.is_full.set(false);
    play(&mut second, 500);
    for _ in 0..2 {
        first.merge(other.book(), "");
        other.merge(first.book(), "");
    }
    assert_eq!([second.book().totals()[0], other.book().totals()[0]], [5, 5]);
}

#[test]
fn the_dig_with_the_fewest_pieces_stays_however_old_and_slow() {
    let store = Memory::default();
    let key = Key::of(&options(&[("mode", Value::Text("dig"))]));
    let dig =
        |date| Entry { key, date, time: 9000 - date, pieces: 20 + date.abs_diff(7), ..Entry::default() };
    imported(&mut Records::open(&store), (0..1500).map(dig), "");
    let book = Records::open(&store).book;
    assert_eq!(book.entries(key).map(|entry| entry.pieces).min(), Some(20));
    assert_eq!(book.entries.len(), HISTORY + 1);
}

#[test]
fn history_and_past_dailies_are_bounded_and_old_bests_stay() {
    let store = Memory::default();
    let mut records = Records::open(&store);
    let daily = |date| Entry { key: Key([1 + date / 3, 3, 40, 1, 500]), date, ..Entry::default() };
    let marathons = (0..1500).map(|game| with_replay(1, 9000 - game, 5000 + game, 6).0);
    imported(&mut records, (0..1500).map(daily).chain(marathons), "");
    let book = Records::open(&store).book;
    assert_eq!(book.entries.len(), HISTORY + KEPT + DAILIES + 7 * 2);
    assert_eq!(best_score(&mut records), Some(9000));
}

#[test]
fn old_replays_that_are_not_bests_go_first() {
    let store = Memory::default();
    let mut records = Records::open(&store);
    let games = [(1, 9, 1), (2, 9, 2), (1, 8, 3), (1, 7, 4), (1, 6, 5)];
    for (level, score, date) in games {
        let (entry, replay) = with_replay(level, score, date, 70_000);
        imported(&mut records, [entry], &replay);
    }
    let kept = |records: &Records<&Memory>| -> Vec<u64> {
        records.replays().split_whitespace().map(|text| text.parse().unwrap()).collect()
    };
    assert_eq!(kept(&records), [2, 1, 5, 4]);

    let used: usize = store.items.borrow().values().map(String::len).sum();
    assert!(used <= ROOM);
    assert!(!records.take_dropped_replays());
    store.quota.set(Some(used));
    assert_eq!(submit(&mut records, 1), Verdict::Entered);
    assert_eq!([records.take_dropped_replays(), records.take_dropped_replays()], [true, false]);
    assert_eq!((records.problem(), Records::open(&store).book.entries.len()), (None, 6));
    assert!(records.best_replay(&Options::default()).ends_with("01"));
}

#[test]
fn the_best_replay_plays_back_even_if_the_store_is_full() {
    let store = Memory::default();
    let mut records = Records::open(&store);
    for (points, is_full) in [(3, false), (5, true)] {
        store.is_full.set(is_full);
        submit(&mut records, points);
        let mut playback = Session::watch(Replay::read(&records.best_replay(&Options::default())).unwrap());
        playback.tick(0);
        assert_eq!(playback.game().table().score, points);
    }
}

#[test]
fn a_bad_import_is_refused_with_its_cause() {
    let save = |entry: Entry| Book { entries: vec![entry], ..Book::default() }.write().unwrap();
    let store = Memory::default();
    let check = |save: &str, replays| import(&mut Records::open(&store), save, replays);
    let good = save(Entry::default());
    assert_eq!(check(&good[..12], ""), Err(Refusal::CutOff));
    assert_eq!(check(&good, "hello"), Err(Refusal::Damaged));
    assert_eq!(check(&save(Entry { date: u64::MAX, ..Entry::default() }), ""), Err(Refusal::Damaged));
    assert_eq!(
        check(&save(Entry { key: Key([0, 99, 0, 0, 0]), ..Entry::default() }), ""),
        Err(Refusal::Newer)
    );
    assert_eq!(check(&"A".repeat(ROOM + 1), ""), Err(Refusal::TooLarge));
    store.is_full.set(true);
    assert_eq!(check(&good, ""), Err(Refusal::Unsaved));
    assert!(store.items.borrow().is_empty());
    store.is_full.set(false);
    assert_eq!([check(&good, ""), check(&good, "")], [Ok(1), Ok(0)]);
}
