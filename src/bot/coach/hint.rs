//! Where to put the piece in hand, and the keys that take it there from where it is now.

use super::advice::{advise, value_of};
use super::turns::{Move, Story, View, aim_of};
use crate::Error;
use crate::analysis::board::{Board, Placement};
use crate::analysis::geometry::Rotations;
use crate::analysis::path::{Step, keys_under};
use crate::analysis::puzzle::{Outcome, Puzzle};
use crate::bot::Aim;
use crate::game::{Action, Command, Game};
use crate::options::{Goal, Hold};
use crate::replay::{Replay, Session};
use crate::rules::scoring::Chain;
use crate::rules::{Kind, srs};

/// Expansions for each move that is left, if the bot's choice is out of reach.
const WEIGHING: u32 = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The steps come after any hold, and before a hard drop.
    Play(Move, Vec<Step>),
    /// Every way was tried.
    Impossible,
    /// The search stopped at its bounds.
    NotFound,
}

/// A hint for the position at the replay's end. With `slides`, the steps may hold a direction down.
pub fn hint(replay: Replay, slides: bool) -> Result<Hint, Error> {
    hint_with(replay, slides, true)
}

/// The same, for a player who may have no 180° turns.
pub fn hint_with(replay: Replay, slides: bool, flips: bool) -> Result<Hint, Error> {
    let story = Story::of(&replay)?;
    let session = Session::watch(replay);
    let (options, table, mut view) = (session.options(), story.game.table(), story.now());
    view.rotations.flips &= flips;
    // A puzzle's search knows only Modern's spins.
    if table.goal.is_some() {
        view.chain = Chain::new(view.chain.clears_in_a_row(), view.chain.is_back_to_back_ready());
    }
    if table.piece.is_none() {
        return Ok(Hint::Impossible);
    }
    let hand = Hand { game: &story.game, view: &view, slides };
    // A puzzle that names its pieces may expect all of them to be known.
    let is_dealt = table.goal.is_some() && !options.queue.is_empty();
    let queue = if is_dealt { &view.queue } else { view.visible() };
    let moves = || hand.moves(queue.get(1).copied());

    if let Some(goal) = table.goal {
        let mut target = Board::of(&options.target.clone().unwrap_or_default());
        target.clear_full_rows();
        let (board, View { hold, rotations, .. }, moves) = (Board::of(&view.field), &view, moves());
        let puzzle = Puzzle {
            goal,
            target,
            lines: table.lines,
            board,
            hold: *hold,
            rotations: *rotations,
            queue,
            is_dealt,
        };
        match puzzle.solve(Some(&moves)) {
            Outcome::Solved(way) => {
                let first = moves.into_iter().find(|next| Some(&next.placement) == way.first());
                return Ok(first.and_then(|first| hand.hint(first)).unwrap_or(Hint::NotFound));
            }
            Outcome::Impossible => return Ok(Hint::Impossible),
            // Lines that lie beyond the search still come from playing well.
            Outcome::Unknown if matches!(goal, Goal::Lines(_)) || !is_dealt && goal != Goal::Match => {}
            Outcome::Unknown => return Ok(Hint::NotFound),
        }
    }
    Ok(hand.ask_bot(aim_of(table), moves).unwrap_or(Hint::NotFound))
}

/// The falling piece, which may have left the top already.
struct Hand<'a> {
    game: &'a Game,
    view: &'a View,
    slides: bool,
}

impl Hand<'_> {
    fn ask_bot(&self, aim: Aim, moves: impl Fn() -> Vec<Move>) -> Option<Hint> {
        let position = self.view.position();
        let choice = advise(&position, aim).best()?;
        self.hint(Move { placement: choice.placement, hold: choice.hold }).or_else(|| {
            let weigh = |next: Move| Some((value_of(&position, aim, next.placement, WEIGHING)?, next));
            self.hint(moves().into_iter().filter_map(weigh).max_by(|a, b| a.0.total_cmp(&b.0))?.1)
        })
    }

    /// Those that can still be reached.
    fn moves(&self, next: Option<Kind>) -> Vec<Move> {
        let view = self.view;
        let swapped = view.held().or(next).filter(|_| view.hold != Hold::Off && !view.hold_used);
        let mut moves = Vec::new();
        for (kind, hold) in [(view.queue.first().copied(), false), (swapped, true)] {
            let all = kind.map(|kind| view.placements(kind)).unwrap_or_default();
            moves.extend(all.into_iter().map(|placement| Move { placement, hold }));
        }
        moves.retain(|&next| self.hint(next).is_some());
        moves
    }

    fn hint(&self, next: Move) -> Option<Hint> {
        let View { field, rotations, .. } = self.view;
        let from = if next.hold { srs::enter(field, next.placement.kind) } else { self.game.table().piece }?;
        let find = |rotations| {
            keys_under(self.view.chain.rules(), field, from, next.placement, rotations, self.slides)
        };
        // Not every player has a key for the flip, so it is the last resort.
        let mut steps = find(Rotations { flips: false, ..*rotations }).or_else(|| find(*rotations));
        if !next.hold && self.is_spun_into(next.placement) {
            steps = Some(Vec::new());
        }
        Some(Hint::Play(next, steps?))
    }

    /// Only the game knows whether the piece came to where it is by a turn.
    fn is_spun_into(&self, placement: Placement) -> bool {
        let table = self.game.table();
        table.piece.is_some_and(|piece| Placement::of(piece, placement.spin) == placement) && {
            let mut trial = self.game.clone();
            trial.apply(Command::Press(Action::HardDrop), table.time);
            trial.table().last_lock.is_some_and(|lock| lock.award.spin == placement.spin)
        }
    }
}
