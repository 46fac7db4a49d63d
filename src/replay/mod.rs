//! Recording games as text, and playing them back.

mod facts;
mod header;
mod packet;
mod recorder;
mod seek;
mod session;
mod stream;

pub use session::Session;

use crate::codec::{Bits, Fault};
use crate::game::{Command, End, Game, Time};
use crate::options::Options;
use crate::rules::Rules;
use crate::{Code, Error};
use recorder::Recorder;
use seek::Snapshots;
use stream::Context;

const PREFIX: &str = "SW";
/// Goes up when the bits change meaning, or gain a tag, a mode or a rule set. A game is written in the oldest
/// format that can hold it.
const FORMAT_VERSION: u64 = 3;
/// Goes up when the same commands would give a different game.
const RULES_VERSION: u64 = 1;

/// A place in a replay's commands. Together with a clone of the game it is a point to seek from.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    position: usize,
    context: Context,
}

/// A replay that is whole, and is known to lead to the result that it stores.
#[derive(Clone, Debug)]
pub struct Replay {
    options: Options,
    seed: u32,
    bits: Bits,
    first_command: Cursor,
    snapshots: Snapshots,
    /// The game at the end time, and a recorder that can carry on from there.
    last: Game,
    recorder: Recorder,
}

impl Replay {
    /// Reads a replay and plays it through once, to check it.
    pub fn read(text: &str) -> Result<Replay, Error> {
        let (replay, stored) = Replay::play_through(text).map_err(explain)?;
        if stored != result_of(&replay.last) {
            return Err(Code::Mismatch.with(&["replay"]));
        }
        Ok(replay)
    }

    fn play_through(text: &str) -> Result<(Replay, [u64; 5]), Fault> {
        let bits = Bits::unseal(text, PREFIX)?;
        let mut reader = bits.reader(0);
        reader.version(FORMAT_VERSION)?;
        reader.version(RULES_VERSION)?;
        let (options, seed) = header::read(&mut reader).ok_or(Fault::Damaged)?;
        let mut context = Context::default();
        let first_command = Cursor { position: reader.position, context };

        let mut last = Game::new(&options, seed);
        let mut recorder = Recorder::new(&options, seed);
        let mut snapshots = Snapshots::for_bits(text.len().saturating_mul(6));
        while let Some(command) = context.read(&mut reader).ok_or(Fault::Damaged)? {
            recorder.apply(&mut last, command, context.time);
            snapshots.offer(&last, Cursor { position: reader.position, context });
        }
        last.tick(context.time);

        let mut stored = [context.time; 5];
        for number in &mut stored[1..] {
            *number = reader.number().ok_or(Fault::Damaged)?;
        }
        if !reader.is_finished() {
            return Err(Fault::Damaged);
        }
        Ok((Replay { options, seed, bits, first_command, snapshots, last, recorder }, stored))
    }

    /// How the game ended, if it did.
    pub fn end(&self) -> Option<End> {
        self.last.table().end
    }

    pub fn rules(&self) -> Rules {
        self.options.rules()
    }

    /// When the recording stops.
    pub fn end_time(&self) -> Time {
        self.last.table().time
    }

    /// The game before any command, and the place of the first.
    #[doc(hidden)]
    pub fn start(&self) -> (Game, Cursor) {
        (Game::new(&self.options, self.seed), self.first_command)
    }

    /// Every command, with its time.
    pub fn commands(&self) -> impl Iterator<Item = (Command, Time)> {
        let Cursor { position, mut context } = self.first_command;
        let mut reader = self.bits.reader(position);
        std::iter::from_fn(move || Some((context.read(&mut reader)??, context.time)))
    }

    /// Plays the commands from `cursor` up to `time`. The clock stops at the end time.
    pub(crate) fn play(&self, game: &mut Game, cursor: &mut Cursor, time: Time) {
        let mut reader = self.bits.reader(cursor.position);
        let mut context = cursor.context;
        while let Some(Some(command)) = context.read(&mut reader)
            && context.time <= time
        {
            game.apply(command, context.time);
            *cursor = Cursor { position: reader.position, context };
        }
        game.tick(time.min(self.end_time()));
    }
}

/// What a playback must arrive at: the end time, then the numbers that follow the last command.
fn result_of(game: &Game) -> [u64; 5] {
    let table = game.table();
    [table.time, table.score, table.lines.into(), table.pieces.into(), table.end.map_or(0, |end| end as u64)]
}

fn explain(fault: Fault) -> Error {
    let about = &["replay"];
    match fault {
        Fault::Foreign => Code::NotAReplay.with(about),
        Fault::CutOff => Code::CutOff.with(about),
        Fault::Damaged => Code::Corrupt.with(about),
        Fault::Newer => Code::Newer.with(about),
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
