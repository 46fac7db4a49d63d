use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::*;
use crate::codec::Bits;
use crate::game::{Action, Command};
use crate::options::Value;
use crate::replay::Replay;

#[derive(Default)]
struct Memory {
    items: RefCell<BTreeMap<String, String>>,
    is_full: Cell<bool>,
}

impl Store for &Memory {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        Ok(self.items.borrow().get(key).cloned())
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Unavailable> {
        if self.is_full.get() {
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
    assert!(saved.entries(Key::of(&Options::default())).map(|entry| entry.score).eq((3..=12).rev()));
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
