//! Gravity, soft drop and hard drop.

use super::Player;
use crate::game::Action;
use crate::import::well::Pose;
use crate::rules::scoring::Spin;

/// The soft drop factor that stands for "at once".
const INSTANT: f64 = 41.0;
const SAFE_FALLS: u32 = 7;

impl Player<'_> {
    pub(super) fn is_resting(&self) -> bool {
        !self.well.fits(self.pose.moved(0, 1.0))
    }

    fn is_soft_dropping(&self) -> bool {
        self.keys.contains(Action::SoftDrop)
    }

    /// Moves down by at most a row, if there is room. A height is never left whole.
    fn step(&mut self, rows: f64) -> bool {
        let y = self.pose.y;
        let (target, probe, nudge) = if self.settings.version >= 19 {
            (((y + rows) * 1e6).round() / 1e6, y + 1.0, 1e-6)
        } else {
            let cut = (y * 1e13).floor() / 1e13;
            (cut + rows, cut + 1.0, 1e-5)
        };
        let nudged = |y: f64, by: f64| if y.fract() == 0.0 { y + by } else { y };
        let (target, probe) = (nudged(target, nudge), nudged(probe, -2.0 * nudge));
        if ![target, probe].into_iter().all(|y| self.well.fits(Pose { y, ..self.pose })) {
            return false;
        }
        self.pose.y = target;
        if target > self.life.lowest {
            (self.life.lowest, self.life.resets, self.life.turns_here) = (target.ceil(), 0.0, 0.0);
        }
        true
    }

    /// A step by gravity or soft drop.
    fn sink(&mut self, rows: f64) -> bool {
        let row = self.pose.y.ceil();
        let has_moved = self.step(rows);
        if self.pose.y.ceil() != row {
            self.life.spin = Spin::None;
            self.counts.score += f64::from(self.is_soft_dropping());
        }
        has_moved
    }

    pub(super) fn fall(&mut self, slice: f64) {
        let (settings, factor) = (self.settings, self.settings.handling.sdf);
        self.safe_falls = self.safe_falls.saturating_sub(1);
        let mut distance = self.gravity * slice;
        if self.is_soft_dropping() {
            distance = if factor == INSTANT { 400.0 * slice } else { (distance * factor).max(0.05 * factor) };
        }
        if self.life.resets >= settings.lockresets && self.is_resting() {
            (distance, self.life.is_forced) = (20.0, true);
        }
        distance += 0.5 * slice * (self.life.turns_here - (settings.lockresets + 15.0)).max(0.0);
        while distance > 0.0 {
            let rows = distance.min(1.0);
            distance -= rows;
            if !self.sink(rows) {
                self.life.lock_timer += slice;
                if self.life.lock_timer > settings.locktime || self.life.is_forced {
                    self.safe_falls = if settings.handling.safelock { SAFE_FALLS } else { 0 };
                    self.note_piece();
                    self.lock();
                }
                return;
            }
        }
    }

    pub(super) fn hard_drop(&mut self) {
        if self.safe_falls > 0 {
            return;
        }
        let points = 2.0 + f64::from(self.settings.version < 19 && self.is_soft_dropping());
        while self.step(1.0) {
            self.counts.score += points;
        }
        self.lock();
    }

    /// After a shift or a spawn, where gravity or soft drop is as fast as the board is high.
    pub(super) fn fall_at_once(&mut self) {
        let (settings, height) = (self.settings, self.settings.boardheight as f64);
        let is_total = self.gravity >= height && settings.gravitymay20g;
        let factor = settings.handling.sdf;
        let applies = if self.is_soft_dropping() {
            (factor == INSTANT || self.gravity * factor >= height) && (settings.handling.may20g || is_total)
        } else {
            is_total
        };
        while applies && settings.version >= 17 && self.sink(1.0) {}
    }
}
