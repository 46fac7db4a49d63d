use super::Scoring;
use crate::analysis::board::{Board, Placement};
use crate::game::MAX_RISE;
use crate::rules::scoring::Chain;
use crate::rules::{Kind, Rules, WELL_HEIGHT};

/// The cells of the spawn row that every piece but O needs.
const SPAWN_CELLS: usize = 0b111000;

/// A position between two pieces, as the search sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub board: Board,
    /// The piece that can be played instead of the next: the held one or, with nothing held, the falling one.
    pub spare: Option<Kind>,
    pub chain: Chain,
    pub waiting: u8,
    /// Rows of garbage that have risen during the search. Their holes are unknown, so they are only counted.
    pub risen: u8,
    /// In digging, the rows of garbage at the bottom.
    pub garbage: u8,
    pub scoring: Scoring,
}

impl State {
    /// Places `next` or the spare. Gives the new state, the lines and the attack, unless it tops out.
    #[inline]
    pub fn after(&self, placement: Placement, next: Kind) -> Option<(State, u32, u16)> {
        let mut state = *self;
        if placement.kind != next {
            state.spare = Some(next);
        }
        let lines = placement.apply(&mut state.board);
        // A garbage row has one hole, so a piece that reaches into it clears it.
        state.garbage -= self.garbage.saturating_sub(placement.y).min(lines as u8);
        let mut attack = 0;
        if lines == 0 {
            let rising = state.waiting.min(MAX_RISE as u8);
            (state.waiting, state.risen) = (state.waiting - rising, state.risen.saturating_add(rising));
            state.chain = Chain::new(self.chain.rules(), 0, self.chain.difficult());
        } else {
            let award =
                state.chain.award(lines, placement.spin, state.risen == 0 && state.board.is_empty(), 1);
            attack = self.scoring.attack(award, state.chain);
            state.waiting = state.waiting.saturating_sub(attack as u8);
        }
        let locks_out = usize::from(placement.y) + usize::from(self.risen) >= WELL_HEIGHT;
        let spawn_row = WELL_HEIGHT.checked_sub(state.risen.into())?;
        (!locks_out && state.board.row(spawn_row) & SPAWN_CELLS == 0).then_some((state, lines, attack))
    }

    /// The surge that the chain has built, even while it is too short to release any.
    #[inline]
    pub fn stored(&self) -> u16 {
        if self.chain.rules() == Rules::AllSpin { self.chain.difficult().saturating_sub(1) } else { 0 }
    }

    pub fn key(&self) -> u64 {
        let rest = self.spare.map_or(0, |kind| kind as u64)
            | u64::from(self.chain.is_back_to_back_ready()) << 3
            | u64::from(self.waiting) << 4
            | u64::from(self.risen) << 12
            | u64::from(self.chain.clears_in_a_row()) << 20
            | u64::from(self.stored()) << 40;
        let mix = |key: u64, word: u64| (key.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.board.0.into_iter().fold(mix(0, rest), mix)
    }
}
