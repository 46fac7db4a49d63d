//! Grades each placement by the worse of two views: what the search loses by it, and the mess that a person sees.

use std::collections::VecDeque;

use super::advice::{advise, value_of};
use super::damage::{Mess, Sequel, builds_slot, leaves_perfect_clear, stake};
use super::reason::Reason;
use super::turns::{Move, Story, Turn, aim_of};
use crate::Error;
use crate::analysis::board::Placement;
use crate::bot::Aim;
use crate::bot::search::DEATH;
use crate::game::End;
use crate::replay::Replay;

/// The least loss for an inaccuracy, a mistake and a blunder.
const LOSSES: [f32; 3] = [0.25, 0.5, 1.0];
/// No move costs more.
const GRAVEST: f32 = 2.0;
/// Expansions for each of the two moves. A move that looks bad gets a second, longer look before it is blamed.
const WEIGHING: [u32; 2] = [90, 300];
/// In a race, the stack that these last pieces leave behind no longer matters.
const FINISHING_PIECES: usize = 3;
/// How far a move's consequences are followed.
pub(super) const SEQUEL: usize = 40;

/// What makes an inaccuracy, for one aim.
struct Scale {
    /// In the search's own units.
    gap: f32,
    /// In cells, as a [`Mess`] counts them.
    roughness: f32,
    /// A mess is excused where the search loses less than this share of `gap` by it.
    doubt: f32,
}

fn scale(aim: Aim) -> Scale {
    match aim {
        Aim::Attack => Scale { gap: 1.5, roughness: 2.0, doubt: 0.3 },
        Aim::Lines => Scale { gap: 0.6, roughness: 2.0, doubt: 0.05 },
        Aim::Dig => Scale { gap: 0.6, roughness: 4.0, doubt: 0.2 },
    }
}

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
        Some(self.explain(index)?.0)
    }

    /// The verdict, and the better move with those that follow it.
    pub fn explain(&self, index: usize) -> Option<(Verdict, Vec<Placement>)> {
        self.turns.get(index)?;
        let closing = if self.aim == Aim::Attack { 1 } else { FINISHING_PIECES };
        let finishes = self.turns.range(index..).take(closing).any(|turn| turn.end == Some(End::Goal));
        Some(if finishes { None } else { self.find_fault(index) }.unwrap_or((FAULTLESS, Vec::new())))
    }

    fn find_fault(&self, index: usize) -> Option<(Verdict, Vec<Placement>)> {
        let turn = &self.turns[index];
        let (view, played) = (&turn.view, turn.played.placement);
        let search = advise(&view.position(), self.aim);
        let choice = search.best().filter(|choice| choice.placement != played)?;
        let loss = if turn.has_topped_out() { LOSSES[2] } else { self.loss(index, choice.placement)? };
        // Once a position is wrecked, a poor move is still poor, but it is not what lost the game.
        let blame = (loss * stake(view)).max(loss.min(LOSSES[0]));
        let grades = [Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];
        let grade = grades[LOSSES.iter().filter(|&&least| blame >= least).count()];
        let verdict = Verdict {
            grade,
            loss: blame,
            better: Some(Move { placement: choice.placement, hold: choice.hold }),
            reason: (grade > Grade::Good).then(|| Reason::of(turn, choice.placement, self.aim)),
        };
        (loss > 0.0).then(|| (verdict, search.line()))
    }

    /// None for a move that the search does not know, such as one that gravity made possible.
    fn loss(&self, index: usize, better: Placement) -> Option<f32> {
        let (Turn { view, played, .. }, scale) = (&self.turns[index], scale(self.aim));
        let (position, played) = (view.position(), played.placement);
        let mess = Mess::of(view, played, better)?;
        let mut gap = f32::MAX;
        for effort in WEIGHING {
            let [best, own] = [better, played].map(|first| value_of(&position, self.aim, first, effort));
            gap = gap.min((best? - own.unwrap_or(DEATH)) / scale.gap);
            if gap < 1.0 {
                break;
            }
        }
        // A rougher surface and a slight loss add up, but never to more than an inaccuracy.
        let roughness = LOSSES[0] * (mess.roughness / scale.roughness + gap).min(1.0);
        let seen = if mess.is_plain || gap >= scale.doubt { mess.damage.max(roughness) } else { 0.0 };
        let loss = seen.max(LOSSES[0] * gap).min(GRAVEST);
        Some(if loss < LOSSES[0] { loss } else { loss.min(self.allowance(index, gap)) })
    }

    /// The most that a move can cost, given what it sets up.
    fn allowance(&self, index: usize, gap: f32) -> f32 {
        let Turn { view, played, .. } = &self.turns[index];
        let sequel = Sequel::of(self.turns.range(index..).take(SEQUEL));
        let is_slot = sequel.was_spun_into || builds_slot(view, played.placement);
        // A good player spins out of an accident too, so where attack counts the search must half agree.
        let was_meant = sequel.was_spun_into && (self.aim != Aim::Attack || gap < 1.0);
        if was_meant || sequel.led_to_perfect_clear || leaves_perfect_clear(view, played.placement) {
            0.9 * LOSSES[0]
        } else if is_slot {
            0.9 * LOSSES[1]
        } else {
            GRAVEST
        }
    }
}
