//! Why one move is worse than another, in a player's terms. The search decides that it is; this only explains.

use super::shape::{column_height, cover, has_hole_in_column, has_slot, holes, roughness, well};
use super::turns::Turn;
use crate::analysis::board::{Board, Placement};
use crate::bot::Aim;
use crate::rules::scoring::{Award, Spin};

/// From this height on, a taller stack is a danger in itself.
const HIGH: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    ToppedOut,
    MissedPerfectClear,
    MissedSpinSingle,
    MissedSpinDouble,
    MissedSpinTriple,
    MissedTetris,
    BlockedWell,
    SpoiledSlot,
    Hole,
    BuriedHole,
    BrokeBackToBack,
    MissedClear,
    TooHigh,
    Rough,
    /// Nothing shows on the board yet: the pieces to come fit worse.
    Outlook,
}

impl Reason {
    pub fn name(self) -> &'static str {
        match self {
            Reason::ToppedOut => "toppedOut",
            Reason::MissedPerfectClear => "missedPerfectClear",
            Reason::MissedSpinSingle => "missedSpinSingle",
            Reason::MissedSpinDouble => "missedSpinDouble",
            Reason::MissedSpinTriple => "missedSpinTriple",
            Reason::MissedTetris => "missedTetris",
            Reason::BlockedWell => "blockedWell",
            Reason::SpoiledSlot => "spoiledSlot",
            Reason::Hole => "hole",
            Reason::BuriedHole => "buriedHole",
            Reason::BrokeBackToBack => "brokeBackToBack",
            Reason::MissedClear => "missedClear",
            Reason::TooHigh => "tooHigh",
            Reason::Rough => "rough",
            Reason::Outlook => "outlook",
        }
    }

    /// The first that is true of the move played and not of the better one.
    pub(super) fn of(turn: &Turn, better: Placement, aim: Aim) -> Reason {
        let (view, attacks) = (&turn.view, aim == Aim::Attack);
        let before = Board::of(&view.field);
        let ((mine, earned), (theirs, offered)) = (view.after(turn.played.placement), view.after(better));
        let blocks_well = |board, award: Award| {
            award.lines == 0
                && well(before).is_some_and(|x| has_hole_in_column(board, x, column_height(before, x)))
        };
        let keeps_slot = |board| has_slot(board, view.rotations);
        let is_difficult = |award: Award| award.lines >= 4 || award.spin != Spin::None;
        let breaks_chain =
            |award: Award| view.chain.is_back_to_back_ready() && award.lines > 0 && !is_difficult(award);
        let missed = prize(offered).filter(|_| attacks && offered.attack > earned.attack);
        let new_holes = |board| holes(board).count().saturating_sub(holes(before).count());
        // The roof of a T-spin's slot is not a hole to a player.
        let their_holes = if attacks && keeps_slot(theirs) { 0 } else { new_holes(theirs) };

        let findings = [
            turn.has_topped_out().then_some(Reason::ToppedOut),
            missed.filter(|&reason| reason != Reason::MissedTetris || !blocks_well(mine, earned)),
            (blocks_well(mine, earned) && !blocks_well(theirs, offered)).then_some(Reason::BlockedWell),
            (attacks && earned.attack == 0 && keeps_slot(before) && keeps_slot(theirs) && !keeps_slot(mine))
                .then_some(Reason::SpoiledSlot),
            (new_holes(mine) > their_holes).then_some(Reason::Hole),
            (attacks && breaks_chain(earned) && !breaks_chain(offered)).then_some(Reason::BrokeBackToBack),
            (cover(mine) > cover(before).max(cover(theirs))).then_some(Reason::BuriedHole),
            (offered.lines > earned.lines).then_some(Reason::MissedClear),
            (mine.height() >= HIGH && mine.height() > theirs.height() + 1).then_some(Reason::TooHigh),
            (roughness(mine) > roughness(theirs) + 2).then_some(Reason::Rough),
        ];
        findings.into_iter().flatten().next().unwrap_or(Reason::Outlook)
    }
}

fn prize(award: Award) -> Option<Reason> {
    match (award.spin, award.lines) {
        _ if award.perfect_clear => Some(Reason::MissedPerfectClear),
        (Spin::Full, 1) => Some(Reason::MissedSpinSingle),
        (Spin::Full, 2) => Some(Reason::MissedSpinDouble),
        (Spin::Full, 3) => Some(Reason::MissedSpinTriple),
        (_, 4..) => Some(Reason::MissedTetris),
        _ => None,
    }
}
