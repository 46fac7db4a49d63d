//! Shifting, and auto-repeat.

use super::Player;
use crate::game::Action;
use crate::rules::scoring::Spin;

const SIDES: [Action; 2] = [Action::Left, Action::Right];

/// Each pair is for left, then right.
#[derive(Default)]
pub struct Sideways {
    pub is_at_wall: bool,
    latest: usize,
    charge: [f64; 2],
    repeat: [f64; 2],
}

impl Player<'_> {
    /// Returns false if the piece could not move.
    fn shift(&mut self, side: usize) -> bool {
        let moved = self.pose.moved([-1, 1][side], 0.0);
        self.sideways.is_at_wall = !self.well.fits(moved);
        if !self.sideways.is_at_wall {
            self.notes.count_shift(SIDES[side], self.is_resting());
            self.pose = moved;
            self.life.spin = Spin::None;
            self.life.resets = (self.life.resets + 1.0).min(31.0);
            self.fall_at_once();
            self.restart_lock_timer();
        }
        !self.sideways.is_at_wall
    }

    pub(super) fn restart_lock_timer(&mut self) {
        if self.life.resets < self.settings.lockresets {
            self.life.lock_timer = 0.0;
        }
    }

    pub(super) fn press_side(&mut self, action: Action, is_hoisted: bool) {
        let (side, handling) = (usize::from(action == Action::Right), &self.settings.handling);
        self.sideways.latest = side;
        self.sideways.charge[side] = if is_hoisted { handling.das - handling.dcd } else { 0.0 };
        self.sideways.repeat[side] = handling.arr;
        self.shift(side);
    }

    pub(super) fn release(&mut self, action: Action) {
        let Some(side) = SIDES.iter().position(|&side| side == action) else { return };
        let (other, handling, sideways) = (1 - side, &self.settings.handling, &mut self.sideways);
        sideways.charge[side] = 0.0;
        if self.keys.contains(SIDES[other]) {
            sideways.latest = other;
        }
        if handling.cancel {
            (sideways.charge[other], sideways.repeat[other]) = (0.0, handling.arr);
        }
    }

    pub(super) fn repeat(&mut self, slice: f64) {
        let (side, das, arr) = (self.sideways.latest, self.settings.handling.das, self.settings.handling.arr);
        if !self.keys.contains(SIDES[side]) {
            return;
        }
        let (charge, repeat) = (&mut self.sideways.charge[side], &mut self.sideways.repeat[side]);
        let spare = (slice - (das - *charge).max(0.0)).max(0.0);
        *charge = (*charge + slice).min(das);
        if *charge < das {
            return;
        }
        *repeat += spare;
        if *repeat < arr {
            return;
        }
        let shifts = if arr == 0.0 { self.well.width as f64 } else { (*repeat / arr).floor() };
        *repeat -= shifts * arr;
        // After one that is blocked, the rest would change nothing.
        let _ = (0..shifts as usize).all(|_| self.shift(side));
    }

    /// After a turn or a spawn, a piece that was against a wall waits before it slides.
    pub(super) fn cut_charge(&mut self) {
        let (handling, sideways) = (&self.settings.handling, &mut self.sideways);
        if sideways.is_at_wall && handling.dcd > 0.0 {
            sideways.charge = sideways.charge.map(|charge| charge.min(handling.das - handling.dcd));
            sideways.repeat = [handling.arr; 2];
        }
    }
}
