//! A played game as pages.

use super::{MAX_PAGES, Page, piece_covering};
use crate::error::decimal;
use crate::game::{Command, Game, Holes, Lock, Time};
use crate::options::Mode;
use crate::replay::Replay;
use crate::{Code, Error};

/// A page for each piece placed, leaving out moves that were undone.
pub fn pages_of_replay(replay: &Replay) -> Result<Vec<Page>, Error> {
    let (game, _) = replay.start();
    if game.table().mode == Mode::Classic {
        return Err(Code::NoPages.with(&["replay"]));
    }
    let mut recording = Recording { game, pages: Vec::new() };
    for (command, time) in replay.commands() {
        // Garbage comes before anything else in its millisecond.
        let rising = if let Command::Garbage(holes) = command { Some(holes) } else { None };
        recording.advance(time.saturating_sub(rising.is_some().into()))?;
        match command {
            Command::Undo | Command::Redo => _ = recording.game.apply(command, time),
            _ => recording.watch(rising, |game| _ = game.apply(command, time))?,
        }
    }
    recording.advance(replay.end_time())?;
    recording.pages.truncate(recording.game.table().pieces as usize);
    Ok(recording.pages)
}

struct Recording {
    game: Game,
    /// By piece number. Those past the game's count were undone, and may yet be redone.
    pages: Vec<Page>,
}

impl Recording {
    /// Stops at each due moment, since pieces also lock by themselves.
    fn advance(&mut self, time: Time) -> Result<(), Error> {
        while self.game.table().end.is_none() && self.game.table().time < time {
            self.watch(None, |game| game.tick(game.next_due().map_or(time, |due| due.min(time))))?;
        }
        Ok(())
    }

    /// Takes a step in which at most one piece locks, after the row `rising` if there is one.
    fn watch(&mut self, rising: Option<Holes>, step: impl FnOnce(&mut Game)) -> Result<(), Error> {
        let (mut board, placed) = (self.game.table().field.clone(), self.game.table().pieces);
        if let Some(holes) = rising {
            _ = board.raise(holes.row());
        }
        step(&mut self.game);
        let table = self.game.table();
        if table.pieces as usize > MAX_PAGES {
            return Err(Code::TooManyPieces.with(&["replay", &decimal(MAX_PAGES as u32)]));
        }
        if table.pieces > placed {
            self.pages.truncate(placed as usize);
            // A fumen knows only SRS states, which other rules' pieces are not in.
            let piece = table.last_lock.and_then(|Lock { piece, .. }| {
                if table.rules.book().is_framed {
                    piece_covering(piece.kind, piece.cells())
                } else {
                    Some(piece)
                }
            });
            self.pages.push(Page { board, piece, ..Page::default() });
        }
        Ok(())
    }
}
