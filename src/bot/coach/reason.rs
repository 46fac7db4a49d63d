//! Why one move is worse than another, in a player's terms. The search decides that it is; this only explains.

use super::shape::{burial, column_height, deep_gaps, has_hole_in_column, has_slot, holes, roughness, well};
use super::turns::{Turn, View};
use crate::analysis::board::{Board, Placement};
use crate::analysis::placements::placements;
use crate::bot::Aim;
use crate::rules::Kind;
use crate::rules::scoring::{Award, Spin};

/// From this height on, a taller stack is a danger in itself.
const HIGH: usize = 13;
/// How many moves of a line are shown.
pub const SHOWN: usize = 4;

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
    WastedT,
    Hole,
    BuriedHole,
    BrokeBackToBack,
    MissedClear,
    TooHigh,
    DeepGap,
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
            Reason::WastedT => "wastedT",
            Reason::Hole => "hole",
            Reason::BuriedHole => "buriedHole",
            Reason::BrokeBackToBack => "brokeBackToBack",
            Reason::MissedClear => "missedClear",
            Reason::TooHigh => "tooHigh",
            Reason::DeepGap => "deepGap",
            Reason::Rough => "rough",
            Reason::Outlook => "outlook",
        }
    }

    pub(super) fn is_about_covering(self) -> bool {
        matches!(self, Reason::Hole | Reason::BlockedWell)
    }

    /// Those that are true of the move played and not of the better line's first, the plainest first.
    pub(super) fn all(turn: &Turn, line: &[Placement], aim: Aim) -> Vec<Reason> {
        let (view, attacks, played, better) =
            (&turn.view, aim == Aim::Attack, turn.played.placement, line[0]);
        let before = Board::of(&view.field);
        let ((mine, earned), (theirs, offered)) = (view.after(played), view.after(better));
        let blocks_well = |board, award: Award| {
            award.lines == 0
                && well(before).is_some_and(|x| has_hole_in_column(board, x, column_height(before, x)))
        };
        let keeps_slot = |board| has_slot(board, view.rotations);
        let is_difficult = |award: Award| award.lines >= 4 || award.spin != Spin::None || award.perfect_clear;
        let breaks_chain =
            |award: Award| view.chain.is_back_to_back_ready() && award.lines > 0 && !is_difficult(award);
        let missed = prize(offered).filter(|_| attacks && offered.attack > earned.attack);
        let is_lost = |&prize: &Reason| view.garbage > 0 || !is_put_off(view, played, better, prize);
        let new_holes = |board| holes(board).count().saturating_sub(holes(before).count());
        // The roof of a T-spin's slot is not a hole to a player.
        let their_holes = if attacks && keeps_slot(theirs) { 0 } else { new_holes(theirs) };
        let spins_later = || {
            let mut position = view.position();
            let awards = line.iter().take(SHOWN).map_while(|&next| position.play(next));
            awards.skip(1).any(|award| award.spin == Spin::Full && award.lines >= 2)
        };
        let spends_t = played.kind == Kind::T && better.kind != Kind::T && earned.attack == 0;

        let findings = [
            missed
                .filter(is_lost)
                .filter(|&prize| prize != Reason::MissedTetris || !blocks_well(mine, earned)),
            (blocks_well(mine, earned) && !blocks_well(theirs, offered)).then_some(Reason::BlockedWell),
            (attacks && earned.attack == 0 && keeps_slot(before) && keeps_slot(theirs) && !keeps_slot(mine))
                .then_some(Reason::SpoiledSlot),
            (new_holes(mine) > their_holes).then_some(Reason::Hole),
            (attacks && breaks_chain(earned) && !breaks_chain(offered)).then_some(Reason::BrokeBackToBack),
            (attacks && spends_t && spins_later()).then_some(Reason::WastedT),
            (burial(before, played) > burial(before, better)).then_some(Reason::BuriedHole),
            (offered.lines > earned.lines).then_some(missed.unwrap_or(Reason::MissedClear)),
            (mine.height() >= HIGH && mine.height() > theirs.height().max(before.height()))
                .then_some(Reason::TooHigh),
            (deep_gaps(mine) > deep_gaps(before).max(deep_gaps(theirs)).max(1)).then_some(Reason::DeepGap),
            (roughness(mine) > roughness(theirs).max(roughness(before))).then_some(Reason::Rough),
        ];
        findings.into_iter().flatten().collect()
    }
}

/// Whether the same prize can still be had with the next piece.
fn is_put_off(view: &View, played: Placement, better: Placement, wanted: Reason) -> bool {
    let (mut position, mut all) = (view.position(), Vec::new());
    position.play(played);
    placements(&position.board, better.kind, view.rotations, &mut all);
    all.into_iter().any(|next| position.clone().play(next).and_then(prize) == Some(wanted))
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
