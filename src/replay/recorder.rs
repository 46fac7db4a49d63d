use super::stream::Context;
use super::{PREFIX, RULES_VERSION, header, result_of};
use crate::codec::Bits;
use crate::game::{Command, Game, Time};
use crate::options::Options;
use crate::rules::Rules;
use crate::{Code, Error};

/// A replay in the making. It is kept encoded, so a long game costs about two bytes an input.
#[derive(Clone, Debug)]
pub(super) struct Recorder {
    pub bits: Bits,
    pub context: Context,
    /// The oldest that can hold it.
    format: u8,
}

impl Recorder {
    pub fn new(options: &Options, seed: u32) -> Recorder {
        let mut bits = Bits::default();
        bits.number(1);
        bits.number(RULES_VERSION);
        header::write(&mut bits, options, seed);
        let format =
            1 + u8::from(options.rules() != Rules::Modern || header::initials(&options.handling) > 0);
        Recorder { bits, context: Context::default(), format }
    }

    /// Applies a command, and records it at its effective time unless the game ignored it.
    pub fn apply(&mut self, game: &mut Game, command: Command, time: Time) {
        if game.apply(command.clone(), time) {
            self.format = self.format.max(match &command {
                Command::Told(_) => 3,
                Command::SetHandling(new) if header::initials(new) > 0 => 2,
                _ => 1,
            });
            self.context.write(&mut self.bits, Some(&command), game.table().time);
        }
    }

    /// Sends Survival's rows up to `time` as commands, so that a playback needs no schedule.
    pub fn raise_due_rows(&mut self, game: &mut Game, time: Time) {
        while let Some(due) = game.table().rise_at().filter(|&due| due <= time) {
            // A lock on the way may change the stage, and so the row.
            game.tick(due - 1);
            self.apply(game, Command::Garbage(game.table().next_row()), due);
        }
    }

    /// The replay of the game so far.
    pub fn text(&self, game: &Game) -> Result<String, Error> {
        let Recorder { mut bits, mut context, format } = self.clone();
        bits.change_version(format);
        let [end_time, totals @ ..] = result_of(game);
        context.write(&mut bits, None, end_time);
        for number in totals {
            bits.number(number);
        }
        bits.seal(PREFIX).ok_or_else(|| Code::GameTooLong.with(&["replay"]))
    }
}
