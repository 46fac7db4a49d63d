//! Two partners play a round, piece by piece and with no keys. Garbage behaves as it does in versus.

use std::collections::VecDeque;

use super::{Seat, Style};
use crate::analysis::board::Placement;
use crate::game::{GARBAGE_DELAY, MAX_RISE, Time};
use crate::rules::scoring::{Award, Chain};
use crate::rules::{Deal, EMPTY, GARBAGE, MAX_PREVIEWS, Queue, Random, Rules, Stream, WIDTH};

#[derive(Clone, Debug)]
pub struct Turn {
    pub side: usize,
    /// As the piece appeared.
    pub seat: Seat,
    pub placement: Placement,
    pub award: Award,
    /// The rows of garbage that rose after it.
    pub risen: u8,
}

struct Side {
    style: Style,
    piece_time: Time,
    seat: Seat,
    queue: Queue,
    /// Each row's hole, and when it may rise.
    waiting: VecDeque<(usize, Time)>,
}

/// It ends when one of them tops out.
pub struct Bout {
    sides: Vec<Side>,
    holes: Random,
}

/// Returns false if that pushed a block out at the top.
pub fn raise(seat: &mut Seat, hole: usize) -> bool {
    seat.field.raise(std::array::from_fn(|x| if x == hole { EMPTY } else { GARBAGE }))
}

impl Bout {
    /// One player or two, each with a speed in pieces a second.
    pub fn new(players: &[(Style, f64)], rules: Rules, seed: u32) -> Bout {
        let side = |(index, &(style, speed)): (usize, &(Style, f64))| Side {
            style,
            piece_time: (1000.0 / speed) as Time,
            seat: Seat {
                chain: Chain::new(rules, 0, 0),
                seed: seed.wrapping_add(index as u32 * 7),
                ..Seat::default()
            },
            queue: Queue::new(rules, &[], Deal::Bag, seed),
            waiting: VecDeque::new(),
        };
        Bout {
            sides: players.iter().enumerate().map(side).collect(),
            holes: Random::new(seed, Stream::Garbage),
        }
    }
}

impl Iterator for Bout {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        let locks_at = |side: &Side| side.piece_time * Time::from(side.seat.pieces + 1);
        let (index, time) = self.sides.iter().map(locks_at).enumerate().min_by_key(|it| it.1)?;
        let Side { style, seat, queue, waiting, .. } = &mut self.sides[index];
        seat.queue.resize_with(1 + MAX_PREVIEWS, || queue.take());
        seat.waiting = waiting.len() as u32;
        let (before, placement) = (seat.clone(), style.choose(seat)?);
        let (award, mut risen) = (seat.play(placement), 0);
        let cancelled = waiting.drain(..waiting.len().min(award.attack.into())).count();
        while award.lines == 0 && u32::from(risen) < MAX_RISE {
            let Some((hole, _)) = waiting.pop_front_if(|row| row.1 <= time) else { break };
            raise(seat, hole).then_some(())?;
            risen += 1;
        }
        if let Some(other) = self.sides.get_mut(1 - index) {
            let row = (self.holes.below(WIDTH as u32) as usize, time + GARBAGE_DELAY);
            other.waiting.extend(vec![row; usize::from(award.attack) - cancelled]);
        }
        Some(Turn { side: index, seat: before, placement, award, risen })
    }
}
