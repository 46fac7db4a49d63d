//! The last moment at which a lost game could be saved: the coach plays on from each, at the player's own pace, with the
//! same pieces and the same attacks.

use std::collections::VecDeque;

use super::advice::{Depth, advise};
use super::delays::usual_piece_time;
use super::{Review, attacks};
use crate::analysis::board::Board;
use crate::analysis::shape::heights;
use crate::bot::Search;
use crate::bot::judge::Judge;
use crate::game::{End, GARBAGE_DELAY, MAX_RISE, Time};
use crate::replay::Replay;
use crate::rules::{Random, Stream, WIDTH};

const MOST_TRIED: usize = 40;
/// A rescue must outlast the game by so many pieces.
const PIECES_BEYOND: usize = 8;
/// It sees so many pieces, and looks about as hard as a good player in a hurry.
const SIGHT: usize = 3;
const EXPANSIONS: u32 = 6;
/// A tower has at least so many columns side by side that are so much lower.
const TOWER: (usize, u32) = (3, 9);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    pub index: usize,
    /// If no rescue was found, the index is that of the earliest try.
    pub is_savable: bool,
    pub height: u32,
    /// The lines that were waiting, or arrived before the end.
    pub coming: u32,
    /// If the stack was a tower, the open columns on its wider side.
    pub open_columns: Option<usize>,
}

impl Review {
    /// None if the game did not top out, or was lost before any move or attack.
    pub fn turning_point(&self, replay: &Replay) -> Option<TurningPoint> {
        replay.end().filter(|end| matches!(end, End::BlockOut | End::LockOut | End::PushOut))?;
        let earliest = self.turns.len().saturating_sub(MOST_TRIED);
        let saved = (earliest..self.turns.len()).rfind(|&index| self.rescue(replay, index).is_some());
        let index = saved.unwrap_or(earliest);
        let view = &self.turns.get(index)?.view;
        let heights = heights(Board::of(&view.field));
        let height = heights.into_iter().max()?;
        let open = heights.split(|&other| other + TOWER.1 > height).map(<[u32]>::len).max();
        let arriving: u32 = attacks(replay, Some(view)).map(|(_, lines)| u32::from(lines)).sum();
        let coming = u32::from(view.garbage) + arriving;
        let (is_savable, open_columns) = (saved.is_some(), open.filter(|&count| count >= TOWER.0));
        (is_savable || coming > 0).then_some(TurningPoint { index, is_savable, height, coming, open_columns })
    }

    /// None if it tops out too.
    fn rescue(&self, replay: &Replay, from: usize) -> Option<()> {
        let (view, pace) = (&self.turns[from].view, usual_piece_time(&self.turns) as Time);
        let (mut position, mut unseen) = (view.position(), view.queue[view.visible().len()..].iter());
        let mut arrivals = attacks(replay, Some(view)).peekable();
        let mut holes = Random::new(0, Stream::Garbage);
        let mut rows_of =
            |lines: u8, ready_at| vec![(holes.below(WIDTH as u32) as usize, ready_at); lines.into()];
        let (mut waiting, mut time) = (VecDeque::from(rows_of(view.garbage, 0)), view.time);
        for index in from..self.turns.len() + PIECES_BEYOND {
            position.garbage = waiting.len().min(u8::MAX.into()) as u8;
            let placement = if index == from {
                advise(&position, self.aim, Depth::Full).first()?.moves[0]
            } else {
                let mut search = Search::among(
                    &position,
                    Judge::for_people(self.aim, position.chain.rules()),
                    None,
                    SIGHT,
                );
                search.think(EXPANSIONS);
                search.best()?.placement
            };
            time = self.turns.get(index).map_or(time + pace, |turn| turn.totals.time);
            while let Some((sent_at, lines)) = arrivals.next_if(|&(sent_at, _)| sent_at <= time) {
                waiting.extend(rows_of(lines, sent_at + GARBAGE_DELAY));
            }
            let award = position.play(placement)?;
            waiting.drain(..waiting.len().min(award.attack.into()));
            for _ in 0..if award.lines == 0 { MAX_RISE } else { 0 } {
                let Some((hole, _)) = waiting.pop_front_if(|(_, ready_at)| *ready_at <= time) else { break };
                position.board.raise(hole).then_some(())?;
            }
            for &kind in unseen.by_ref().take(view.visible().len() - position.queue.len()) {
                position.reveal(kind);
            }
        }
        Some(())
    }
}
