//! Grades each placement. The search says what a move cost, and the board must show why.

use std::collections::VecDeque;

use super::advice::{Depth, Line, advise};
use super::book;
use super::delays::usual_piece_time;
use super::reason::Reason;
use super::sequel::{Sequel, builds_slot, leaves_perfect_clear, opening_length};
use super::shape::sealed;
use super::turns::{Story, Turn, View, aim_of};
use crate::Error;
use crate::analysis::board::Board;
use crate::analysis::shape::holes;
use crate::bot::Aim;
use crate::bot::search::DEATH;
use crate::game::End;
use crate::replay::Replay;
use crate::rules::scoring::Spin;

/// The least loss for an inaccuracy, a mistake and a blunder.
const LOSSES: [f32; 3] = [0.25, 0.5, 1.0];
/// No move costs more.
const GRAVEST: f32 = 2.0;
/// In a race, the stack that these last pieces leave behind no longer matters.
const FINISHING_PIECES: usize = 3;
/// A cover that is open again after so many pieces did little harm.
const SOON: usize = 3;
/// In a race, a hole spoils a row of two and a half pieces, and about half of such rows have to be stacked again.
const PIECES_A_HOLE: f32 = 1.25;
/// Any less loss is within the search's own error.
const LEAST_LOSS: f32 = 0.015;
const CHOICES_SHOWN: usize = 3;

/// A cover that is still there after so many pieces has become the player's burden.
const LASTING: usize = 6;
/// The least loss that is marked when nothing on the board shows why.
const VAGUE: f32 = 0.4;

/// In the search's own units.
struct Scale {
    blunder: f32,
    /// The least cost at which a flaw that anyone can see is marked.
    noticeable: f32,
    /// What a lasting cover costs beyond the search's figure, which is for a player who digs perfectly.
    burden: f32,
}

fn scale(aim: Aim) -> Scale {
    match aim {
        Aim::Attack => Scale { blunder: 4.0, noticeable: 0.35, burden: 0.9 },
        Aim::Lines => Scale { blunder: 2.0, noticeable: 0.05, burden: 0.0 },
        Aim::Dig => Scale { blunder: 2.0, noticeable: 0.1, burden: 0.2 },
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

    fn of(loss: f32) -> Grade {
        let marks = [Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];
        if loss > 0.0 { marks[LOSSES.partition_point(|&least| least <= loss)] } else { Grade::Best }
    }

    /// The most loss that still gets this grade.
    fn ceiling(self) -> f32 {
        [0.0, 0.96 * LOSSES[0], 0.96 * LOSSES[1], 0.96 * LOSSES[2], GRAVEST][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub grade: Grade,
    /// 1 is the least that makes a blunder, whatever the aim.
    pub loss: f32,
    /// The same, as [`Review::cost`] gives it.
    pub cost: f32,
    /// For an inaccuracy or worse.
    pub reason: Option<Reason>,
    /// The opener that the move is part of.
    pub book: Option<&'static str>,
    /// The best first. The move played is among them if it is good enough.
    pub choices: Vec<Line>,
    pub played: Line,
}

/// A game's placements, to be judged one at a time and in any order.
pub struct Review {
    pub aim: Aim,
    pub turns: VecDeque<Turn>,
    /// Where the replay stops, unless the game is over.
    pub unplayed: Option<View>,
    book: Vec<Option<&'static str>>,
    opening: usize,
    piece_seconds: f32,
}

impl Review {
    pub fn of(replay: &Replay) -> Result<Review, Error> {
        let story = Story::of(replay)?;
        let unplayed = story.game.table().piece.map(|_| story.now());
        let Story { game, turns, .. } = story;
        let (book, opening) = (book::names(&turns), opening_length(&turns));
        let piece_seconds = usual_piece_time(&turns) as f32 / 1000.0;
        Ok(Review { aim: aim_of(game.table()), turns, unplayed, book, opening, piece_seconds })
    }

    /// A difference of value in a player's terms: lines of attack, garbage rows or, in a race, seconds.
    pub fn cost(&self, value: f32) -> f32 {
        if self.aim == Aim::Lines { value * PIECES_A_HOLE * self.piece_seconds } else { value }
    }

    /// The best moves where the replay stops.
    pub fn choices_at_end(&self, depth: Depth) -> Vec<Line> {
        let all = self.unplayed.iter().flat_map(|view| advise(&view.position(), self.aim, depth));
        all.take(CHOICES_SHOWN).collect()
    }

    /// None past the last turn.
    pub fn judge(&self, index: usize, depth: Depth) -> Option<Verdict> {
        let turn = self.turns.get(index)?;
        let (position, own) = (turn.view.position(), turn.played.placement);
        let mut choices = advise(&position, self.aim, depth);
        let known = choices.iter().position(|line| line.begins_with(own, &position));
        let mut played =
            known.map_or_else(|| Line::of(&position, self.aim, own, depth), |at| choices.remove(at));
        let book = self.book.get(index).copied().flatten();
        let closing = if self.aim == Aim::Attack { 1 } else { FINISHING_PIECES };
        let finishes = self.turns.range(index..).take(closing).any(|turn| turn.end == Some(End::Goal));
        // Garbage that came as the piece fell may have killed it, and no move is to blame where every one loses.
        let is_fatal = turn.has_topped_out()
            && played.far <= DEATH
            && choices.first().is_some_and(|best| best.far > DEATH);
        let (loss, reason) = match choices.first() {
            _ if is_fatal => (LOSSES[2], Some(Reason::ToppedOut)),
            Some(best) if !finishes && book.is_none() && best.value() > played.value() => {
                self.weigh(index, &mut played, best)
            }
            _ => (0.0, None),
        };
        let place = choices.partition_point(|line| is_fatal || line.value() > played.value());
        choices.insert(place, played.clone());
        choices.truncate(CHOICES_SHOWN);
        let mut cost = self
            .cost(loss * scale(self.aim).blunder)
            .min(self.cost(choices[0].value() - played.value()).max(0.0));
        if self.aim == Aim::Lines {
            cost = cost.min(self.turns.back()?.totals.time as f32 / 1000.0);
        }
        Some(Verdict { grade: Grade::of(loss), loss, cost, reason, book, choices, played })
    }

    /// The loss and, for a fault, its reason. The line played is charged for any cover that lasted.
    fn weigh(&self, index: usize, played: &mut Line, best: &Line) -> (f32, Option<Reason>) {
        let (Scale { blunder, noticeable, burden }, turn) = (scale(self.aim), &self.turns[index]);
        let (sequel, (after, award)) =
            (Sequel::of(&self.turns, index), turn.view.after(turn.played.placement));
        let mut reasons = Reason::all(turn, &best.moves, self.aim);
        let (before, surest) =
            (Board::of(&turn.view.field), (best.near - played.near).min(best.far - played.far));
        let seals = sealed(after) > sealed(before);
        // A good player spins out of an accident too, so the search must half agree that it was none.
        let is_planned = index < self.opening || sequel.led_to_perfect_clear || self.aim != Aim::Attack;
        let doubt = if seals {
            noticeable
        } else if is_planned {
            f32::MAX
        } else {
            blunder * LOSSES[0]
        };
        let is_set_up = self.is_set_up(index, sequel);
        let is_meant = is_set_up && surest <= doubt;
        reasons.retain(|&reason| !is_meant || reason == Reason::MissedPerfectClear);
        let covers = reasons.iter().any(|reason| reason.is_about_covering());
        let is_slot = covers && builds_slot(&turn.view, turn.played.placement);
        if covers && !is_slot && sequel.mended_in.is_none_or(|pieces| pieces > LASTING) {
            let cells = holes(after).count().saturating_sub(holes(before).count());
            let charge = burden * (cells as f32).sqrt();
            (played.near, played.far) = (played.near - charge, played.far - charge);
        }

        // Both ways of looking must see a good part of the cost.
        let surest = (best.near - played.near).min(best.far - played.far).max(0.0);
        let cost = (best.value() - played.value()).min(2.0 * surest + noticeable / 2.0);
        let is_prize =
            award.perfect_clear || award.lines >= 4 || award.spin == Spin::Full && award.lines >= 2;
        let is_soon_mended = sequel.mended_in.is_some_and(|pieces| (1..=SOON).contains(&pieces));
        let worst = match reasons.first() {
            _ if is_prize => Grade::Good,
            None if is_meant || cost < blunder * VAGUE => Grade::Good,
            None => Grade::Inaccuracy,
            _ if index < self.opening || is_soon_mended || is_slot || is_set_up => Grade::Inaccuracy,
            // These are matters of style until they are very costly.
            Some(Reason::Rough | Reason::DeepGap | Reason::WastedT | Reason::BrokeBackToBack) => {
                if cost < blunder * LOSSES[2] { Grade::Inaccuracy } else { Grade::Mistake }
            }
            Some(_) => Grade::Blunder,
        };
        let is_flaw =
            covers || reasons.iter().any(|reason| matches!(reason, Reason::Rough | Reason::DeepGap));
        let least = if is_flaw && cost >= noticeable || covers && seals { LOSSES[0] } else { 0.0 };
        let loss = Some((cost / blunder).max(least).min(worst.ceiling()))
            .filter(|&loss| loss >= LEAST_LOSS)
            .unwrap_or(0.0);
        (loss, (loss >= LOSSES[0]).then(|| reasons.first().copied().unwrap_or(Reason::Outlook)))
    }

    /// Whether it was a step to a spin or a perfect clear, which can look like any mess until it pays.
    fn is_set_up(&self, index: usize, sequel: Sequel) -> bool {
        let Turn { view, played, .. } = &self.turns[index];
        let is_tucked_under =
            sequel.mended_in.is_some_and(|pieces| pieces > 0 && index + pieces < self.opening);
        is_tucked_under
            || sequel.was_spun_into
            || sequel.led_to_perfect_clear
            || leaves_perfect_clear(view, played.placement)
    }
}
