//! The exports of the room module. `www/engine/room.js` describes the objects.

use wasm_bindgen::prelude::*;

use super::game::Game;
use super::values::{list, object};
use crate::game::Time;
use crate::room::{self, Follower, MOST_PLAYERS, Member, Reason, Round, Sender};

fn number(value: u64) -> JsValue {
    (value as f64).into()
}

#[wasm_bindgen]
pub fn terms() -> JsValue {
    object(&[
        ("version", room::VERSION.into()),
        ("mostPlayers", MOST_PLAYERS.into()),
        ("mostWins", number(room::MOST_WINS)),
        ("countdown", number(room::COUNTDOWN)),
        ("longestAbsence", number(room::LONGEST_ABSENCE)),
    ])
}

fn name_of(reason: Reason) -> &'static str {
    match reason {
        Reason::ToppedOut => "toppedOut",
        Reason::Away => "away",
        Reason::Left => "left",
        Reason::Version => "version",
        Reason::Impossible => "impossible",
        Reason::Dodged => "dodged",
    }
}

#[wasm_bindgen]
pub struct Room(room::Room);

impl Room {
    /// The round, if it has that side.
    fn round(&self, number: f64, side: usize) -> Option<&Round> {
        self.0.rounds.iter().rfind(|round| round.number == number as u64 && side < round.entrants.len())
    }

    fn member(&self, seat: usize, member: &Member, is_expected: bool) -> JsValue {
        object(&[
            ("seat", seat.into()),
            ("arrival", number(member.arrival)),
            ("name", member.name.as_str().into()),
            ("ping", number(member.ping)),
            ("handicap", number(member.handicap)),
            ("wins", number(member.wins)),
            ("titles", number(member.titles)),
            ("isReady", member.is_ready.into()),
            ("isWatching", member.is_watching.into()),
            ("isRemoved", member.is_removed.into()),
            ("isOutdated", (member.version != Some(room::VERSION)).into()),
            ("isPresent", member.is_present(self.0.now).into()),
            ("isExpected", is_expected.into()),
        ])
    }
}

fn round_view(round: &Round) -> JsValue {
    let sides = round.entrants.iter().enumerate().map(|(side, entrant)| {
        object(&[
            ("arrival", number(entrant.arrival)),
            ("name", entrant.name.as_str().into()),
            ("reason", round.reason(side).map(name_of).into()),
            ("place", round.place(side).into()),
        ])
    });
    object(&[
        ("number", number(round.number)),
        ("startsAt", number(round.starts_at)),
        ("isDecided", round.is_decided().into()),
        ("winner", round.winner().into()),
        ("sides", list(sides)),
    ])
}

#[wasm_bindgen]
impl Room {
    /// A blank summary is a new room's.
    pub fn open(id: u32, summary: &str) -> Option<Room> {
        if summary.is_empty() { Some(room::Room::new(id)) } else { room::Room::from_summary(id, summary) }
            .map(Room)
    }

    pub fn hear(&mut self, seat: usize, time: f64, body: &str) -> bool {
        self.0.hear(seat, time as Time, body)
    }

    pub fn summary(&self) -> Option<String> {
        self.0.summary()
    }

    pub fn view(&self) -> JsValue {
        let room = &self.0;
        let expected = room.expected();
        let is_expected = |seat| expected.iter().any(|&(each, _)| each == seat);
        let members = room.in_order().into_iter().map(|(seat, it)| self.member(seat, it, is_expected(seat)));
        object(&[
            ("members", list(members)),
            ("host", room.host().into()),
            ("firstTo", number(room.first_to)),
            ("rules", room.rules.name().into()),
            ("isPlaying", room.is_playing.into()),
            ("matches", number(room.matches)),
            ("champion", room.champion.map(number).into()),
            ("rounds", list(room.rounds.iter().map(round_view))),
        ])
    }

    pub fn reached(&self, round: f64, side: usize) -> f64 {
        self.round(round, side).map_or(0.0, |round| round.reached(side) as f64)
    }

    pub fn target(&self, round: f64, side: usize, time: f64) -> Option<usize> {
        self.round(round, side)?.target(side, time as Time)
    }

    /// The sender and the lines of a side's attack with this index. Pressure has no sender.
    #[wasm_bindgen(js_name = attackOn)]
    pub fn attack_on(&self, round: f64, side: usize, index: usize) -> JsValue {
        let attack = self.round(round, side).and_then(|round| round.attacks_on(side).get(index));
        attack.map(|it| object(&[("from", it.from.into()), ("lines", it.lines.into())])).into()
    }

    pub fn blank(&self, round: f64) -> Option<Game> {
        Some(self.round(round, 0)?.blank().into())
    }

    /// Makes a game into a side's as the round leaves it.
    pub fn finish(&self, round: f64, side: usize, game: &mut Game) {
        if let Some(round) = self.round(round, side) {
            *game.stir() = round.ending(side);
        }
    }
}

/// One page's part in one round.
#[wasm_bindgen]
pub struct Part {
    round: f64,
    followers: [Follower; MOST_PLAYERS],
    own: Option<(usize, Sender)>,
}

#[wasm_bindgen]
impl Part {
    #[wasm_bindgen(constructor)]
    pub fn new(round: f64) -> Part {
        Part { round, followers: Default::default(), own: None }
    }

    #[wasm_bindgen(js_name = takeSeat)]
    pub fn take_seat(&mut self, room: &Room, side: usize) -> Option<Game> {
        let (session, sender) = room.round(self.round, side)?.take_seat(side);
        self.own = Some((side, sender));
        Some(session.into())
    }

    pub fn follow(&mut self, room: &Room, side: usize, shown: &mut Game, clock: f64) {
        if let Some(round) = room.round(self.round, side) {
            self.followers[side].follow(round, side, shown.stir(), clock as Time);
        }
    }

    #[wasm_bindgen(js_name = takeGarbage)]
    pub fn take_garbage(&self, room: &Room, own: &mut Game) {
        let Some((side, _)) = self.own else { return };
        if let Some(round) = room.round(self.round, side) {
            round.take_garbage(side, own.stir(), |from, time| self.followers[from].time >= time);
        }
    }

    #[wasm_bindgen(js_name = hasCommands)]
    pub fn has_commands(&self, own: &Game) -> bool {
        self.own.is_some_and(|(_, sender)| sender.has_commands(&own.session))
    }

    /// All that has happened since the last call, after the round's tag.
    pub fn packet(&mut self, room: &Room, own: &Game) -> String {
        let Some(((_, sender), round)) = self.own.as_mut().zip(room.round(self.round, 0)) else {
            return String::new();
        };
        String::from(round.tag()) + &sender.packet(&own.session)
    }
}
