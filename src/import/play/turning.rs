//! Turns, and the spins that they earn.

use super::Player;
use crate::import::well::Pose;
use crate::rules::Kind;
use crate::rules::scoring::Spin;
use crate::rules::srs::{self, Kicks, Turn};

impl Player<'_> {
    pub(super) fn turn(&mut self, turn: Turn) {
        if turn == Turn::Flip && !self.settings.allow180 {
            return;
        }
        let Pose { kind, state, y, .. } = self.pose;
        let turned = Pose { state: (state + turn as u8) % 4, ..self.pose };
        let is_stalling = self.life.turns_ever > self.settings.lockresets + 15.0;
        let base = Pose { y: if is_stalling { y } else { y.floor() + 0.1 }, ..turned };
        let kicked = srs::offsets(kind, state, turn, Kicks::SrsPlus).iter();
        let tries = [turned].into_iter().chain(kicked.map(|&(dx, up)| base.moved(dx, -f64::from(up))));
        let Some((offset, pose)) = tries.enumerate().find(|&(_, pose)| self.well.fits(pose)) else { return };
        self.pose = pose;
        self.life.resets = (self.life.resets + 1.0).min(31.0);
        self.life.turns_here = (self.life.turns_here + 1.0).min(63.0);
        self.life.turns_ever += 1.0;
        self.life.spin = match (self.settings.spinbonuses.as_str(), self.spin(offset == 4)) {
            ("none", _) => Spin::None,
            ("mini-only", Spin::Full) => Spin::Mini,
            (_, spin) => spin,
        };
        self.cut_charge();
        self.restart_lock_timer();
    }

    fn spin(&self, took_fourth_offset: bool) -> Spin {
        let (piece, is_t) = (self.well.piece(self.pose), self.pose.kind == Kind::T);
        let solid = |corner: u8| {
            let (dx, dy) = srs::T_CORNERS[usize::from((piece.orientation + corner) % 4)];
            u8::from(self.well.is_solid(piece.x + dx, piece.y + dy))
        };
        let (front, back) = (solid(0) + solid(1), solid(2) + solid(3));
        let ways_out = [(-1, 0.0), (1, 0.0), (0, -1.0)];
        if !self.is_resting() {
            Spin::None
        } else if is_t && front + back >= 3 {
            if front == 2 || took_fourth_offset { Spin::Full } else { Spin::Mini }
        } else if ways_out.into_iter().any(|(dx, dy)| self.well.fits(self.pose.moved(dx, dy))) {
            Spin::None
        } else {
            self.settings.stuck_spin(is_t)
        }
    }
}
