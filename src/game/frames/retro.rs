//! Retro in frames: a charge that outlives its key, a soft drop that must be pressed afresh, and no lock delay.

use super::{Hand, Timing, nudge};
use crate::game::{Action, Event, Lock, Table, Time};
use crate::rules::Kind;
use crate::rules::sets::stepped;

const FULL_CHARGE: u8 = 16;
const CHARGE_AFTER_REPEAT: u8 = 10;
/// The first piece hangs for this many frames.
const FIRST_WAIT: u64 = 96;
const CLEAR_DELAY: u64 = 17;
/// By level.
#[rustfmt::skip]
const FRAMES_A_ROW: [(u16, u16); 15] = [
    (0, 48), (1, 43), (2, 38), (3, 33), (4, 28), (5, 23), (6, 18), (7, 13), (8, 8), (9, 6), (10, 5), (13, 4), (16, 3), (19, 2), (29, 1),
];
/// By the height of the box's third row.
const ENTRY_DELAYS: [(u16, u16); 5] = [(0, 10), (2, 12), (6, 14), (10, 16), (14, 18)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Retro {
    charge: u8,
    fall: u32,
    /// Frames since the push started.
    push: Option<u32>,
    /// These two are since the last frame.
    has_steered: bool,
    has_pressed_down: bool,
    has_ever_pressed_down: bool,
}

impl Retro {
    fn shift(&mut self, table: &mut Table, dx: i8, charge: u8) {
        self.charge = if nudge(table, dx, 0) { charge } else { FULL_CHARGE };
    }
}

impl Timing for Retro {
    fn time_of(&self, frame: u64) -> Time {
        (frame * 10_000_000).div_ceil(600_988)
    }

    fn steer(&mut self, table: &mut Table, hand: Hand) {
        self.has_steered = true;
        if table.piece.is_some() && !hand.keys.contains(Action::SoftDrop) {
            self.shift(table, hand.dx, 0);
        }
    }

    fn press_soft_drop(&mut self) {
        (self.has_pressed_down, self.has_ever_pressed_down) = (true, true);
    }

    fn spawn(&mut self, table: &mut Table, _: Hand, kind: Kind) {
        (self.fall, self.push) = (0, None);
        table.piece = (table.rules.book().enter)(&table.field, kind);
    }

    fn step(&mut self, table: &mut Table, hand: Hand, frame: u64) -> Option<u32> {
        let [has_steered, has_pressed_down] =
            [&mut self.has_steered, &mut self.has_pressed_down].map(std::mem::take);
        table.piece?;
        if hand.dx != 0 && !hand.keys.contains(Action::SoftDrop) && !has_steered {
            self.charge += 1;
            if self.charge >= FULL_CHARGE {
                self.shift(table, hand.dx, CHARGE_AFTER_REPEAT);
            }
        }
        let push = self.push.map(|frames| frames + 1).or(has_pressed_down.then_some(0));
        self.push = push.filter(|_| hand.is_dropping());
        let is_pushed = self.push.is_some_and(|frames| frames > 0 && frames % 2 == 0);
        self.fall += 1;
        let is_hanging = frame <= FIRST_WAIT && !self.has_ever_pressed_down;
        if is_hanging || !is_pushed && self.fall < stepped(&FRAMES_A_ROW, table.level) {
            return None;
        }
        self.fall = 0;
        if !nudge(table, 0, -1) {
            return Some(self.push.map_or(0, |frames| (frames / 2).saturating_sub(1)));
        }
        if is_pushed {
            table.events.push(Event::SoftDrop);
        }
        None
    }

    fn after_lock(&mut self, _: &mut Table, lock: Lock, frame: u64) -> u64 {
        let entry = frame + u64::from(stepped(&ENTRY_DELAYS, (lock.piece.y - 2).max(0) as u32));
        if lock.rows == 0 { entry } else { (entry + CLEAR_DELAY).next_multiple_of(4) }
    }
}
