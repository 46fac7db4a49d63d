//! Reads TETR.IO's replay files. They hold keys and not placements, so each board is played out by that game's
//! rules, checked against the totals in the file, and written as a replay of our own. See docs/tetrio.md.

mod chance;
mod events;
mod file;
mod garbage;
mod play;
mod settings;
mod totals;
mod transcript;
mod well;

use crate::game::Table;
use crate::rules::Piece;
use crate::rules::scoring::Spin;
use crate::{Code, Error};
use file::{File, Stream};
use play::Player;
use settings::Settings;

pub const MAX_BYTES: usize = 32 << 20;
/// Of one board, and of all the boards in a file. There are 60 frames to the second.
pub const MAX_MINUTES: [u32; 2] = [120, 600];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// Before any rows cleared.
    pub piece: Piece,
    pub lines: u32,
    pub spin: Spin,
    /// Before cancelling.
    pub attack: u32,
}

/// One player's part in a round.
#[derive(Clone, Debug)]
pub struct Board {
    pub name: String,
    pub seed: u64,
    pub is_winner: bool,
    /// The error names a total that the file and the simulation disagree on.
    pub game: Result<Game, String>,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub placements: Vec<Placement>,
    /// Our replay of it, and how that ends. None for a board that is not ten wide, or is taller than ours.
    pub replay: Option<(String, Table)>,
}

/// A match, or a solo game as one round of one board.
#[derive(Clone, Debug)]
pub struct Import {
    /// As the file has them. Either may be empty.
    pub mode: String,
    pub date: String,
    pub rounds: Vec<Vec<Board>>,
}

pub fn read(text: &str) -> Result<Import, Error> {
    if text.len() > MAX_BYTES {
        return Err(Code::FileTooLarge.with(&["replay", &(MAX_BYTES >> 20).to_string()]));
    }
    let File { mode, date, rounds } = File::read(text.trim_start_matches('\u{feff}'))?;
    let lengths = || rounds.iter().flatten().map(Stream::minutes);
    for (length, most) in [lengths().fold(0.0, f64::max), lengths().sum()].into_iter().zip(MAX_MINUTES) {
        if length > f64::from(most) {
            return Err(Code::TooManyMinutes.with(&["replay", &most.to_string()]));
        }
    }
    let read_round = |round: &Vec<Stream>| round.iter().map(|stream| play_out(stream, &date)).collect();
    let rounds = rounds.iter().map(read_round).collect::<Result<_, Error>>()?;
    Ok(Import { mode, date, rounds })
}

fn play_out(stream: &Stream, date: &str) -> Result<Board, Error> {
    let settings = Settings::read(&stream.options)?;
    let mut game = Err(String::new());
    for variant in settings.variants(date) {
        let player = Player::through(stream, &variant);
        game = totals::check(stream, &player).map(|()| Game {
            replay: transcript::write(&variant, &player, &stream.reason),
            placements: player.placements,
        });
        if game.is_ok() {
            break;
        }
    }
    Ok(Board { name: stream.name.clone(), seed: settings.seed, is_winner: stream.reason == "winner", game })
}

fn damaged() -> Error {
    Code::Corrupt.with(&["replay"])
}

/// `option` is TETR.IO's name for it, by which a page finds its own words.
fn unsimulated(option: &str, value: &str) -> Error {
    let value = String::from_iter(value.chars().take(40));
    let name = match option {
        "zenith" => "Quick Play".into(),
        "players" => "more than two players".into(),
        _ => format!("{option} {value}"),
    };
    Code::Unsimulated.with(&["replay", &name, option, &value])
}

#[cfg(test)]
mod tests;
