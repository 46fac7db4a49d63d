//! The names and tables that the front end needs before, or without, the engine. This module never ships:
//! `scripts/lib/tables.js` runs it, and writes out what it returns.

use std::fmt::Debug;

use wasm_bindgen::prelude::*;

use super::values::{list, object};
use crate::Code;
use crate::analysis::finesse::Step;
use crate::frame::EventType;
use crate::game::{Action, End};
use crate::options::{Goal, Mode};
use crate::records::Measure;
use crate::rules::scoring::{self, Spin};
use crate::rules::sets::{all_spin, retro};
use crate::rules::{Kind, Piece, Rules, classic, srs};
use crate::training::openers::{OPENERS, ORDERS, Opener, branches};
use crate::training::partners::PARTNERS;
use crate::training::routine::SKILLS;
use crate::training::schedule::WINS_TO_MEND;

/// `HardDrop` as `hardDrop`.
fn camel(value: impl Debug) -> String {
    let name = format!("{value:?}");
    name[..1].to_lowercase() + &name[1..]
}

/// `BlockOut` as `block-out`.
fn hyphenated(value: impl Debug) -> String {
    let spell = |letter: char| if letter.is_uppercase() { format!("-{letter}") } else { letter.into() };
    camel(value).chars().map(spell).collect::<String>().to_lowercase()
}

/// Each name at the index of its number.
fn numbered(names: impl IntoIterator<Item = (u32, String)>) -> JsValue {
    let array = js_sys::Array::new();
    names.into_iter().for_each(|(number, name)| array.set(number, name.into()));
    array.into()
}

fn by_mode(value_of: impl Fn(Mode) -> JsValue) -> JsValue {
    object(&Mode::ALL.map(|mode| (mode.rules().name, value_of(mode))))
}

/// The side of the square that a piece turns in, and its cells there after each count of clockwise turns.
fn in_its_box(kind: Kind) -> JsValue {
    let (x, side): (i8, i8) = match kind {
        Kind::O => (-1, 2),
        Kind::I => (0, 4),
        _ => (0, 3),
    };
    let cells = |orientation| {
        let piece = Piece { kind, orientation, shape: srs::shape(kind, orientation), x, y: side - 1 };
        list(piece.cells().map(|(x, y)| list([x, y])))
    };
    object(&[("side", side.into()), ("turns", list([0, 1, 2, 3].map(cells)))])
}

/// An opener's first bag, each branch's signs and chance, and the chances of one of them and of any perfect clear.
fn book_of(Opener { name, first_bag, clears, .. }: Opener) -> JsValue {
    let own = Vec::from_iter(branches().into_iter().filter(|it| it.opener.name == name && !it.is_mirrored));
    let chance = |fits: u32| JsValue::from(f64::from(fits) / f64::from(ORDERS));
    let listed = own.iter().map(|it| {
        object(&[("signs", list(it.signs.iter().map(|sign| sign.text()))), ("chance", chance(it.fits[0]))])
    });
    object(&[
        ("board", first_bag.into()),
        ("branches", list(listed)),
        ("clearChance", chance(clears)),
        ("chance", chance(own.last().map_or(0, |it| it.fits[1]))),
    ])
}

#[wasm_bindgen]
pub fn tables() -> JsValue {
    let shapes = |spawn: fn(Kind) -> Piece| list(Kind::ALL.map(|kind| spawn(kind).shape.mask()));
    let points = |table: &[u16]| list(table.iter().copied());
    let goals = (1..).map_while(|number| {
        let name = Goal::from_numbers(number, (number == 1).into())?.name();
        Some((number, name.trim_end_matches('1').into()))
    });
    let rules_of = |mode: Mode| list(Rules::ALL.iter().filter(|&&it| mode.takes(it)).map(|it| it.name()));
    let partners = PARTNERS.map(|it| {
        object(&[("name", it.name.into()), ("speed", it.speed.into()), ("attack", list(it.attack))])
    });
    object(&[
        ("ACTIONS", numbered(Action::ALL.map(|it| (it as u32, camel(it))))),
        ("EVENTS", numbered(EventType::ALL.map(|it| (it as u32, camel(it))))),
        ("STEPS", numbered(Step::ALL.map(|it| (it as u32, camel(it))))),
        ("SPINS", numbered([Spin::None, Spin::Mini, Spin::Full].map(|it| (it as u32, camel(it))))),
        ("ENDS", numbered(End::ALL.map(|it| (it as u32, hyphenated(it))))),
        ("GOALS", numbered(goals)),
        ("MODES", numbered(Mode::ALL.map(|it| (it as u32, it.rules().name.into())))),
        ("RULES", numbered(Rules::ALL.iter().map(|&it| (it as u32, it.name().into())))),
        ("RULES_BY_MODE", by_mode(rules_of)),
        ("MEASURES", by_mode(|mode| Measure::of(mode).map(Measure::name).into())),
        ("SHAPES", object(&[("modern", shapes(srs::spawn)), ("classic", shapes(classic::first_state))])),
        (
            "POINTS",
            object(&[
                ("plain", points(&scoring::PLAIN)),
                ("mini", points(&scoring::MINI_SPIN)),
                ("full", points(&scoring::FULL_SPIN)),
                ("perfectClear", points(&scoring::PERFECT_CLEAR)),
                ("classic", points(&classic::POINTS)),
                ("allSpinMini", points(&all_spin::MINI_SPIN)),
                ("retro", points(&retro::POINTS)),
            ]),
        ),
        ("BOXES", list(Kind::ALL.map(in_its_box))),
        ("OPENER_BOOK", object(&OPENERS.map(|opener| (opener.name, book_of(opener))))),
        ("PARTNERS", list(partners)),
        ("SKILLS", list(SKILLS)),
        ("WINS_TO_MEND", WINS_TO_MEND.into()),
    ])
}

/// Each error's English, by its code.
#[wasm_bindgen]
pub fn errors() -> JsValue {
    object(&Vec::from_iter(Code::ALL.iter().map(|code| (code.words().name, code.words().english.into()))))
}
