//! The bot digs the player's own garbage, with the same pieces and previews.

use super::turns::View;
use crate::analysis::path::{self, Step};
use crate::bot::{Aim, Search};
use crate::game::{Action, Command, Game};
use crate::options::Handling;
use crate::replay::{Replay, Session};
use crate::rules::srs;

const EXPANSIONS: u32 = 1500;

/// Gives the rows dug so far after each piece, until the bot has dug as many as the player did.
pub struct Par {
    game: Game,
    rows: u32,
    is_countable: bool,
}

impl Par {
    pub fn of(replay: &Replay) -> Par {
        let (mut game, _) = replay.start();
        game.apply(Command::SetHandling(Handling::default()), 0);
        let rows = replay.seek(replay.end_time()).0.table().progress();
        Par { game, rows, is_countable: Session::watch(replay.clone()).options().queue.is_empty() }
    }

    fn tap(&mut self, action: Action) {
        self.game.apply(Command::Press(action), 0);
        self.game.apply(Command::Release(action), 0);
    }
}

impl Iterator for Par {
    type Item = u32;

    fn next(&mut self) -> Option<u32> {
        self.game.table().piece.filter(|_| self.game.table().progress() < self.rows)?;
        let view = View::of(&self.game, self.is_countable)?;
        let mut search = Search::new(&view.position(), Aim::Dig);
        search.think(EXPANSIONS);
        let choice = search.best()?;
        if choice.hold {
            self.tap(Action::Hold);
        }
        let start = srs::enter(&view.field, choice.placement.kind)?;
        for step in path::keys(
            &view.field,
            start,
            choice.placement,
            path::Steering::taps(view.chain.rules(), view.rotations),
        )? {
            let (action, taps) = match step {
                Step::Left | Step::SlideLeft => (Action::Left, 1),
                Step::Right | Step::SlideRight => (Action::Right, 1),
                Step::Cw => (Action::Cw, 1),
                Step::Ccw => (Action::Ccw, 1),
                Step::Flip => (Action::Flip, 1),
                Step::Down => (Action::SoftDrop, 1),
                Step::Sonic => (Action::SoftDrop, crate::rules::HEIGHT),
            };
            (0..taps).for_each(|_| self.tap(action));
        }
        self.tap(Action::HardDrop);
        Some(self.game.table().progress())
    }
}
