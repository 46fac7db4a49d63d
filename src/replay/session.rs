use super::recorder::Recorder;
use super::{Cursor, Replay};
use crate::game::{Command, Event, Fact, Game, Time};
use crate::options::Options;
use crate::{Code, Error};

#[derive(Clone, Debug)]
enum Source {
    Player(Recorder),
    Replay(Box<Replay>, Cursor),
}

/// A game, with either the recording of it or the replay that drives it.
#[derive(Clone, Debug)]
pub struct Session {
    options: Options,
    seed: u32,
    game: Game,
    source: Source,
}

impl Session {
    /// A new game. `fresh_seed` is used unless the options chose a seed.
    pub fn record(options: Options, fresh_seed: u32) -> Session {
        let seed = options.fixed_seed().unwrap_or(fresh_seed);
        let source = Source::Player(Recorder::new(&options, seed));
        Session { game: Game::new(&options, seed), options, seed, source }
    }

    /// A game that plays the recorded commands as it is ticked.
    pub fn watch(replay: Replay) -> Session {
        let (game, cursor) = replay.start();
        let (options, seed) = (replay.options.clone(), replay.seed);
        Session { options, seed, game, source: Source::Replay(Box::new(replay), cursor) }
    }

    /// A live game that carries on from the replay's end, with no keys down and no events waiting.
    pub fn resume(replay: Replay) -> Session {
        let Replay { options, seed, last: mut game, mut recorder, .. } = replay;
        recorder.apply(&mut game, Command::ReleaseAll, 0);
        recorder.apply(&mut game, Command::Told(Fact::HandOver), 0);
        while game.take_event().is_some() {}
        Session { options, seed, game, source: Source::Player(recorder) }
    }

    /// A new practice game from the present position.
    pub fn branch(&self) -> Result<Session, Error> {
        let options = self.game.position().ok_or_else(|| Code::NoPractice.with(&["game"]))?;
        Ok(Session::record(options, self.seed))
    }

    /// The replay being played.
    pub fn watched(&self) -> Result<&Replay, Error> {
        match &self.source {
            Source::Replay(replay, _) => Ok(replay),
            Source::Player(_) => Err(Code::NotPlayback.with(&["game"])),
        }
    }

    /// Takes a playback to `time`, forwards or back, and drops its waiting events.
    pub fn seek(&mut self, time: Time) -> Result<(), Error> {
        let place;
        (self.game, place) = self.watched()?.seek(time);
        if let Source::Replay(_, cursor) = &mut self.source {
            *cursor = place;
        }
        Ok(())
    }

    /// A separate game that stands where this playback will end.
    pub fn ending(&self) -> Result<Session, Error> {
        let Replay { last, recorder, .. } = self.watched()?;
        let source = Source::Player(recorder.clone());
        Ok(Session { options: self.options.clone(), seed: self.seed, game: last.clone(), source })
    }

    pub(super) fn recorder(&self) -> &Recorder {
        match &self.source {
            Source::Player(recorder) => recorder,
            Source::Replay(replay, _) => &replay.recorder,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    pub fn is_playback(&self) -> bool {
        matches!(self.source, Source::Replay(..))
    }

    pub fn take_event(&mut self) -> Option<Event> {
        self.game.take_event()
    }

    /// Whether a tick to `time` would change nothing but the clock and the running lock delay.
    pub fn is_quiet_until(&self, time: Time) -> bool {
        let table = self.game.table();
        let is_due = |due: Option<Time>| due.is_some_and(|due| due <= time);
        !(self.is_playback()
            || is_due(self.game.next_due())
            || is_due(table.rise_at())
            || is_due(table.time_limit))
    }

    pub fn tick(&mut self, time: Time) {
        match &mut self.source {
            Source::Player(recorder) => {
                recorder.raise_due_rows(&mut self.game, time);
                self.game.tick(time);
            }
            Source::Replay(replay, cursor) => replay.play(&mut self.game, cursor, time),
        }
    }

    /// Advances to `time` and applies the command. A playback only advances.
    pub fn apply(&mut self, command: Command, time: Time) {
        match &mut self.source {
            Source::Player(recorder) => {
                recorder.raise_due_rows(&mut self.game, time);
                recorder.apply(&mut self.game, command, time);
            }
            Source::Replay(..) => self.tick(time),
        }
    }

    /// The replay of the game so far or, for a playback, the whole of the one being played.
    pub fn replay(&self) -> Result<String, Error> {
        match &self.source {
            Source::Player(recorder) => recorder.text(&self.game),
            Source::Replay(replay, _) => replay.recorder.text(&replay.last),
        }
    }
}
