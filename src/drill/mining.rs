//! Finds a drill's positions in games: rounds that the sparring partners play out, and the player's own.

use super::theme::{Theme, spoilt_rows};
use crate::analysis::board::{Board, Placement};
use crate::analysis::path::Steering;
use crate::analysis::placements::placements;
use crate::game::MAX_RISE;
use crate::options::Goal;
use crate::rules::scoring::Chain;
use crate::rules::{Field, Kind, MAX_PREVIEWS, Random, Rules, Stream, WIDTH};
use crate::sparring::bout::{Bout, Turn, raise};
use crate::sparring::{DIGGING, STYLES, Seat, Style};

/// After so many pieces without a find, an answer one piece shorter or longer will do too; and so on.
const PATIENCE: usize = 800;
/// So many moments of the player's own games are played on from.
const OWN_TRIES: usize = 40;
const LONGEST_BOUT: usize = 240;
/// Before this, a board is an opener.
const FIRST_PIECE: u32 = 10;
const HIGHEST: usize = 16;

#[derive(Clone, Debug)]
pub struct Find {
    pub theme: Theme,
    pub goal: Goal,
    pub level: u32,
    /// With one piece more than the answer needs, and the lines that wait.
    pub start: Seat,
    /// The board before each placement.
    pub answer: Vec<(Field, Placement)>,
    pub end: Field,
    pub is_own: bool,
}

/// A board of one of the player's games, and the pieces that they placed from there on.
pub type Moment<'a> = (&'a Field, &'a [Kind]);

pub struct Miner {
    pub theme: Theme,
    pub rules: Rules,
    pub steering: Steering,
    /// The drill's game has it too, and so has the same hole in its garbage.
    pub seed: u32,
}

impl Miner {
    /// A partner who makes no slips, and whose taste leads to this theme.
    fn player(&self) -> Style {
        let index = match self.theme {
            Theme::Lines | Theme::Flat => {
                return Style { whim: 0.05, slips: 0, sight: 2, plans: 3, taste: DIGGING, ..STYLES[0] };
            }
            Theme::Downstack | Theme::Spike | Theme::DigFour => 2,
            _ => 4,
        };
        Style { whim: 0.05, slips: 0, knows_openers: false, sight: 3, plans: 4, ..STYLES[index] }
    }

    pub fn in_bouts(&self, level: u32) -> Find {
        let (mut random, mut played) = (Random::new(self.seed, Stream::Pieces), 0);
        let (player, is_solo) = (self.player(), matches!(self.theme, Theme::Lines | Theme::Flat));
        let rival = if self.theme == Theme::Spike { (STYLES[4], 1.5) } else { (player, 1.1) };
        let players = &[(player, 1.0), rival][..if is_solo { 1 } else { 2 }];
        let mut near = None::<Find>;
        loop {
            let mut sides = [Vec::new(), Vec::new()];
            for turn in Bout::new(players, self.rules, random.below(u32::MAX)).take(LONGEST_BOUT) {
                let turns = &mut sides[turn.side];
                turns.extend(Some(turn).filter(|turn| turn.seat.pieces >= FIRST_PIECE));
                for other in 1..=self.theme.top_level() {
                    let is_nearer =
                        near.as_ref().is_none_or(|it| other.abs_diff(level) < it.level.abs_diff(level));
                    let first = turns.len().checked_sub(self.theme.pieces(other)).filter(|_| is_nearer);
                    near = first.and_then(|first| self.examine(&turns[first..], other)).or(near);
                }
                played += 1;
                if let Some(find) = near.take_if(|it| it.level.abs_diff(level) as usize <= played / PATIENCE)
                {
                    return find;
                }
            }
        }
    }

    /// A partner plays on from some of these, with the same pieces.
    pub fn in_own(&self, level: u32, moments: &[Moment]) -> Option<Find> {
        let (mut random, player) = (Random::new(self.seed, Stream::Pieces), self.player());
        let count = self.theme.pieces(level);
        (0..OWN_TRIES.min(moments.len())).find_map(|_| {
            let (field, pieces) = moments[random.below(moments.len() as u32) as usize];
            let queue = pieces.get(..count + 2 + MAX_PREVIEWS)?.to_vec();
            let mut seat =
                Seat { field: field.clone(), queue, chain: Chain::new(self.rules, 0, 0), ..Seat::default() };
            let mut turn = |_| {
                let (before, placement) = (seat.clone(), player.choose(&seat)?);
                Some(Turn { side: 0, seat: before, placement, award: seat.play(placement), risen: 0 })
            };
            let turns = (0..count).map(&mut turn).collect::<Option<Vec<_>>>()?;
            Some(Find { is_own: true, ..self.examine(&turns, level)? })
        })
    }

    /// Plays the turns again as the drill will, where only the lines that waited at the start come.
    fn examine(&self, turns: &[Turn], level: u32) -> Option<Find> {
        let (goal, theme) = self.theme.found_in(turns)?;
        let (mut start, last) = (turns[0].seat.clone(), turns.last()?);
        let drawn = turns.len() - 1 + usize::from(start.hold.is_none() && last.seat.hold.is_some());
        let mut queue = Vec::from_iter(turns.iter().flat_map(|turn| {
            let takes_two = turn.seat.hold.is_none() && turn.seat.queue[0] != turn.placement.kind;
            turn.seat.queue[..1 + usize::from(takes_two)].to_vec()
        }));
        queue.truncate(drawn);
        queue.extend(last.seat.queue.iter().take(2));
        (start.queue, start.chain) = (queue, Chain::new(self.rules, 0, 0));

        let hole = Random::new(self.seed, Stream::Garbage).below(WIDTH as u32) as usize;
        let (mut seat, mut answer, mut lift) = (start.clone(), Vec::new(), 0);
        for turn in turns {
            let placement = Placement { y: turn.placement.y.checked_add_signed(lift)?, ..turn.placement };
            let (board, mut all) = (Board::of(&seat.field), Vec::new());
            placements(&board, placement.kind, self.steering.rotations, &mut all);
            let is_legal = all.contains(&placement) && self.steering.allows(board, placement);
            (is_legal && board.height() <= HIGHEST).then_some(())?;
            answer.push((seat.field.clone(), placement));
            let award = Some(seat.play(placement)).filter(|award| award.lines == turn.award.lines)?;
            // The game would end at an earlier piece that met the goal.
            let pays = award.lines == last.award.lines && placement.spin == last.placement.spin;
            (!pays || answer.len() == turns.len() || matches!(goal, Goal::Lines(_))).then_some(())?;
            let left = seat.waiting.saturating_sub(award.attack.into());
            let rising = if award.lines == 0 { left.min(MAX_RISE) } else { 0 };
            (0..rising).for_each(|_| _ = raise(&mut seat, hole));
            (seat.waiting, lift) = (left - rising, lift + rising as i8 - turn.risen as i8);
        }
        let is_worth_keeping = spoilt_rows(&seat.field) <= spoilt_rows(&start.field).min(2);
        let is_given_away =
            turns.len() == 1 && start.keys(last.placement).is_some_and(|keys| keys.is_empty());
        (is_worth_keeping && !is_given_away).then_some(Find {
            theme,
            goal,
            level,
            start,
            answer,
            end: seat.field,
            is_own: false,
        })
    }
}
