//! The referee's exports. A side other than 0 is 1.

use wasm_bindgen::prelude::*;

use super::game::Game;
use super::values::object;
use crate::game::Time;
use crate::online::{self, Follower, Reason, Sender};
use crate::rules::Rules;

#[wasm_bindgen]
pub struct Round {
    referee: online::Round,
    followers: [Follower; 2],
    sender: Option<Sender>,
}

#[wasm_bindgen]
impl Round {
    #[wasm_bindgen(constructor)]
    pub fn new(room: u32, starts_at: f64, rules: usize) -> Round {
        let rules = Rules::ALL.get(rules).copied().unwrap_or_default();
        Round {
            referee: online::Round::new(rules, online::seed_of(room, starts_at as u64 as u32)),
            followers: Default::default(),
            sender: None,
        }
    }

    pub fn pass(&mut self, now: f64) {
        self.referee.pass(now as Time);
    }

    pub fn hear(&mut self, side: usize, packet: &str, now: f64) {
        self.referee.hear(side.min(1), packet, now as Time);
    }

    pub fn concede(&mut self, side: usize) {
        self.referee.decide(Some(1 - side.min(1)), Reason::Left);
    }

    #[wasm_bindgen(js_name = callOff)]
    pub fn call_off(&mut self) {
        self.referee.decide(None, Reason::Builds);
    }

    pub fn verdict(&self) -> JsValue {
        self.referee.verdict().map_or(JsValue::UNDEFINED, |verdict| {
            let reason = match verdict.reason {
                Reason::ToppedOut => "toppedOut",
                Reason::Away => "away",
                Reason::Left => "left",
                Reason::Builds => "builds",
                Reason::Impossible => "impossible",
                Reason::Dodged => "dodged",
            };
            object(&[
                ("winner", verdict.winner.into()),
                ("reason", reason.into()),
                ("endsMatch", verdict.ends_match().into()),
            ])
        })
    }

    pub fn reached(&self, side: usize) -> f64 {
        self.referee.reached(side.min(1)) as f64
    }

    /// Makes a game into a side's as the verdict leaves it.
    pub fn finish(&self, side: usize, game: &mut Game) {
        *game.stir() = self.referee.ending(side.min(1));
    }

    pub fn blank(&self) -> Game {
        self.referee.blank().into()
    }

    pub fn follow(&mut self, side: usize, shown: &mut Game, time: f64) {
        self.followers[side.min(1)].follow(&self.referee, side.min(1), shown.stir(), time as Time);
    }

    #[wasm_bindgen(js_name = takeSeat)]
    pub fn take_seat(&mut self, side: usize) -> Game {
        let (session, sender) = self.referee.take_seat(side.min(1));
        self.sender = Some(sender);
        session.into()
    }

    #[wasm_bindgen(js_name = hasCommands)]
    pub fn has_commands(&self, own: &Game) -> bool {
        self.sender.is_some_and(|sender| sender.has_commands(&own.session))
    }

    pub fn packet(&mut self, own: &Game) -> String {
        self.sender.as_mut().map(|sender| sender.packet(&own.session)).unwrap_or_default()
    }
}

#[wasm_bindgen(js_name = takeGarbage)]
pub fn take_garbage(own: &mut Game, other: &Game) {
    online::take_garbage(own.stir(), &other.session);
}
