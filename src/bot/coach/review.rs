//! Grades each placement by how much worse the bot finds it than its own choice.

use std::collections::VecDeque;

use super::reason::Reason;
use super::turns::{Move, Story, Turn, aim_of};
use crate::Error;
use crate::analysis::board::Placement;
use crate::bot::tidiness::tidiness;
use crate::bot::{Aim, Position, Search};
use crate::game::End;
use crate::replay::Replay;

/// Expansions for finding the bot's choice.
const CHOOSING: u32 = 220;
/// Expansions for each of the two moves. A move that looks bad gets a second, longer look before it is blamed.
const WEIGHING: [u32; 2] = [90, 360];
/// The least loss for an inaccuracy, a mistake and a blunder, in the units of the aim.
const ATTACK_LOSSES: [f32; 3] = [1.5, 2.5, 4.0];
const TIDINESS_LOSSES: [f32; 3] = [0.6, 1.2, 2.5];
/// The bot mends most holes within a few pieces, but a person pays for that in time. So where speed counts,
/// the loss of a move that makes one is trebled, by at most this much.
const MENDING: f32 = 0.6;
/// However soon the bot could mend it, this share of the mess counts.
const MESS_SHARE: f32 = 0.15;
/// In a race, the stack that these last pieces leave behind no longer matters.
const FINISHING_PIECES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub fn name(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub grade: Grade,
    /// 1 is the least that makes a blunder, whatever the aim.
    pub loss: f32,
    /// The bot's choice, unless the move played is as good.
    pub better: Option<Move>,
    /// For an inaccuracy or worse.
    pub reason: Option<Reason>,
}

const FAULTLESS: Verdict = Verdict { grade: Grade::Best, loss: 0.0, better: None, reason: None };
/// The loss of a move after which the game cannot go on. No other counts for more.
const FATAL: f32 = 4.0;

/// A game's placements, to be judged one at a time and in any order.
pub struct Review {
    pub aim: Aim,
    pub turns: VecDeque<Turn>,
}

impl Review {
    pub fn of(replay: &Replay) -> Result<Review, Error> {
        let Story { game, turns, .. } = Story::of(replay)?;
        Ok(Review { aim: aim_of(game.table()), turns })
    }

    /// None past the last turn.
    pub fn judge(&self, index: usize) -> Option<Verdict> {
        let turn = self.turns.get(index)?;
        let closing = if self.aim == Aim::Attack { 1 } else { FINISHING_PIECES };
        let finishes = self.turns.range(index..).take(closing).any(|turn| turn.end == Some(End::Goal));
        Some(self.find_fault(turn).filter(|_| !finishes).unwrap_or(FAULTLESS))
    }

    fn find_fault(&self, turn: &Turn) -> Option<Verdict> {
        let position = turn.view.position();
        let mut search = Search::new(&position, self.aim);
        search.think(CHOOSING);
        let choice = search.best().filter(|choice| choice.placement != turn.played.placement)?;
        let losses = if self.aim == Aim::Attack { ATTACK_LOSSES } else { TIDINESS_LOSSES };
        let has_died = matches!(turn.end, Some(End::BlockOut | End::LockOut));

        let reason = Reason::of(turn, choice.placement, self.aim);
        let needs_mending = self.aim != Aim::Attack && matches!(reason, Reason::Hole | Reason::BlockedWell);

        let tidiness_after = |placement: Placement| {
            let mut board = position.board;
            placement.apply(&mut board);
            tidiness(&board, self.aim == Aim::Dig)
        };
        let mess = tidiness_after(choice.placement) - tidiness_after(turn.played.placement);

        let mut loss = FATAL * losses[2];
        for effort in WEIGHING {
            let best = value_of(&position, self.aim, choice.placement, effort)?;
            if !has_died {
                // A move that the search does not know, such as one that gravity made possible, is not blamed.
                let gap = best - value_of(&position, self.aim, turn.played.placement, effort)?;
                let mending =
                    if needs_mending { MENDING.min((2.0 * gap).max(MESS_SHARE * mess)) } else { 0.0 };
                loss = loss.min(gap + mending);
            }
            if loss < losses[0] {
                break;
            }
        }
        let grades = [Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];
        let grade = grades[losses.iter().filter(|&&least| loss >= least).count()];
        (loss > 0.0).then_some(Verdict {
            grade,
            loss: loss / losses[2],
            better: Some(Move { placement: choice.placement, hold: choice.hold }),
            reason: (grade > Grade::Good).then_some(reason),
        })
    }
}

pub(super) fn value_of(position: &Position, aim: Aim, placement: Placement, effort: u32) -> Option<f32> {
    let mut search = Search::after(position, aim, placement);
    search.think(effort);
    search.best().map(|choice| choice.value)
}
