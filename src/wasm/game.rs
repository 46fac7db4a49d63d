use js_sys::{Float64Array, Uint8Array};
use wasm_bindgen::prelude::*;

use super::options::{read_edit, read_handling, read_options, write_options};
use super::values::{letters, list, object};
use crate::Code;
use crate::frame::{self, FRAME_BYTES};
use crate::game::{Action, Command, Event, Time};
use crate::records::Standing;
use crate::replay::{Replay, Session};

#[wasm_bindgen]
pub struct Game {
    pub(super) session: Session,
    buffer: Box<[u8; FRAME_BYTES]>,
    /// The event last taken.
    event: [f64; 18],
    /// Whether more than the clock may have changed since the last `advance`.
    is_stirred: bool,
}

impl From<Session> for Game {
    fn from(session: Session) -> Game {
        Game { session, buffer: Box::new([0; FRAME_BYTES]), event: [0.0; 18], is_stirred: true }
    }
}

// A cast to `Time` floors, and turns anything out of range into the nearest valid time.
#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &JsValue) -> Result<Game, JsValue> {
        let options = read_options(options)?;
        let seed = options.fixed_seed().or_else(|| getrandom::u32().ok());
        let seed = seed.ok_or_else(|| Code::NeedsSeed.with(&["seed"]))?;
        Ok(Session::record(options, seed).into())
    }

    pub fn tick(&mut self, time: f64) {
        self.is_stirred |= !self.session.is_quiet_until(time as Time);
        self.session.tick(time as Time);
    }

    /// Ticks, and says whether there can be anything new to draw since this was last asked.
    pub fn advance(&mut self, time: f64) -> bool {
        self.tick(time);
        std::mem::take(&mut self.is_stirred)
    }

    pub fn input(&mut self, action: usize, pressed: bool, time: f64) {
        self.apply(if pressed { Command::Press } else { Command::Release }, action, time);
    }

    pub fn charge(&mut self, action: usize, time: f64) {
        self.apply(Command::Charge, action, time);
    }

    #[wasm_bindgen(js_name = changeHandling)]
    pub fn change_handling(&mut self, changes: &JsValue, time: f64) -> Result<(), JsValue> {
        let handling = read_handling(changes, self.session.game().handling().unwrap_or_default())?;
        self.stir().apply(Command::SetHandling(handling), time as Time);
        Ok(())
    }

    #[wasm_bindgen(js_name = releaseAll)]
    pub fn release_all(&mut self, time: f64) {
        self.stir().apply(Command::ReleaseAll, time as Time);
    }

    pub fn undo(&mut self, time: f64) {
        self.stir().apply(Command::Undo, time as Time);
    }

    pub fn redo(&mut self, time: f64) {
        self.stir().apply(Command::Redo, time as Time);
    }

    pub fn edit(&mut self, changes: &JsValue, time: f64) -> Result<(), JsValue> {
        self.stir().apply(Command::Edit(Box::new(read_edit(changes)?)), time as Time);
        Ok(())
    }

    /// Brings the packed buffer up to date.
    pub fn pack(&mut self) {
        frame::pack(&self.session, &mut self.buffer);
    }

    /// A view of the packed buffer, good until memory grows or the game is freed.
    pub fn field(&self) -> Uint8Array {
        // SAFETY: the buffer is boxed, so it stays put while the game lives. Growing memory only empties
        // the view, and the wrapper then asks for a new one.
        unsafe { Uint8Array::view(&self.buffer[..]) }
    }

    /// A view, good until the next call. Allocating a copy is slow.
    #[wasm_bindgen(js_name = takeEvent)]
    pub fn take_event(&mut self) -> Option<Float64Array> {
        self.event = frame::pack_event(self.session.take_event()?);
        // SAFETY: wasm-bindgen boxes the game, and nothing allocates before the caller has read this.
        Some(unsafe { Float64Array::view(&self.event) })
    }

    #[wasm_bindgen(js_name = lastLock)]
    pub fn last_lock(&self) -> Option<Float64Array> {
        let lock = self.session.game().table().last_lock?;
        Some(Float64Array::from(&frame::pack_event(Event::Lock(lock))[..]))
    }

    pub fn replay(&self) -> Result<String, JsValue> {
        Ok(self.session.replay()?)
    }

    /// The options that the game began with, but for its handling.
    #[wasm_bindgen(js_name = ownOptions)]
    pub fn own_options(&self) -> JsValue {
        write_options(self.session.options())
    }

    /// Plays a replay from its start or, with `resume`, carries on live from its end.
    #[wasm_bindgen(js_name = fromReplay)]
    pub fn from_replay(text: &str, resume: bool) -> Result<Game, JsValue> {
        let replay = Replay::read(text)?;
        Ok(if resume { Session::resume(replay) } else { Session::watch(replay) }.into())
    }

    /// A time and a count of lines for each lock of a playback.
    pub fn locks(&self) -> Result<Float64Array, JsValue> {
        let mut numbers = Vec::new();
        for &number in self.session.watched()?.locks().as_flattened() {
            numbers.push(number as f64);
        }
        Ok(numbers[..].into())
    }

    pub fn ending(&self) -> Result<Game, JsValue> {
        Ok(self.session.ending()?.into())
    }

    pub fn branch(&self) -> Result<Game, JsValue> {
        Ok(self.session.branch()?.into())
    }

    pub fn standing(&self) -> JsValue {
        let Standing { measure, value } = Standing::of(self.session.game().table());
        object(&[("measure", measure.name().into()), ("value", (value as f64).into())])
    }

    #[wasm_bindgen(js_name = tickAgainst)]
    pub fn tick_against(&mut self, other: &mut Game, time: f64) {
        crate::versus::advance(self.stir(), other.stir(), time as Time);
    }

    pub fn attack(&mut self, lines: u8, time: f64) {
        self.stir().apply(Command::Attack(lines), time as Time);
    }

    pub fn seek(&mut self, time: f64) -> Result<(), JsValue> {
        Ok(self.stir().seek(time as Time)?)
    }

    #[wasm_bindgen(js_name = leftInBag)]
    pub fn left_in_bag(&self) -> JsValue {
        crate::versus::left_in_bag(&self.session).as_deref().map(letters).into()
    }

    /// When each section of levels was left.
    pub fn sections(&self) -> JsValue {
        list(self.session.game().table().tally.sections.iter().map(|&time| time as f64))
    }
}

impl Game {
    pub(super) fn stir(&mut self) -> &mut Session {
        self.is_stirred = true;
        &mut self.session
    }

    fn apply(&mut self, command: fn(Action) -> Command, action: usize, time: f64) {
        if let Some(&action) = Action::ALL.get(action) {
            self.stir().apply(command(action), time as Time);
        }
    }
}

#[wasm_bindgen(js_name = matchWinner)]
pub fn match_winner(first_to: usize, winners: &[u8]) -> Option<u8> {
    crate::versus::match_winner(first_to, winners)
}
