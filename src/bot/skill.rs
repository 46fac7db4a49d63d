//! The protocol's levels. The weaker ones look less far ahead, and now and then a finger slips.

use super::{Aim, Choice, Position, Search};
use crate::analysis::placements::slipped;
use crate::rules::{Random, Stream};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skill {
    aim: Aim,
    /// Pieces that it looks at, the falling one included.
    sight: usize,
    uses_hold: bool,
    /// Slips in a hundred pieces.
    slips: u32,
}

impl Skill {
    pub const LEVELS: [Skill; 6] = [
        Skill { aim: Aim::Lines, sight: 1, uses_hold: false, slips: 16 },
        Skill { aim: Aim::Lines, sight: 2, uses_hold: true, slips: 6 },
        Skill { aim: Aim::Attack, sight: 1, uses_hold: true, slips: 4 },
        Skill { aim: Aim::Attack, sight: 2, uses_hold: true, slips: 2 },
        Skill { aim: Aim::Attack, sight: 4, uses_hold: true, slips: 1 },
        Skill { aim: Aim::Attack, sight: usize::MAX, uses_hold: true, slips: 0 },
    ];

    /// The lowest levels only stack, even when told to attack.
    pub fn aiming(self, aim: Aim) -> Skill {
        if aim == Aim::Attack { self } else { Skill { aim, ..self } }
    }

    pub fn search(self, position: &Position) -> Search {
        let mut position = position.clone();
        position.can_hold &= self.uses_hold;
        // An empty hold is of no use without a second piece to see.
        position
            .queue
            .truncate(self.sight.saturating_add(usize::from(self.uses_hold && position.hold.is_none())));
        Search::new(&position, self.aim)
    }

    /// The chosen move or, on a slip, the same piece dropped one column off.
    pub fn carry_out(self, position: &Position, choice: Choice, seed: u32) -> Choice {
        let mut random = Random::new(
            seed ^ position.board.count().wrapping_mul(0x9e37) ^ position.board.0[0] as u32,
            Stream::Pieces,
        );
        if random.below(100) >= self.slips {
            return choice;
        }
        let is_right = random.below(2) == 0;
        Choice {
            placement: slipped(&position.board, choice.placement, position.rotations, is_right),
            ..choice
        }
    }
}
