//! Master in frames: gravity in 256ths of a row, a lock delay that only falling restarts, and the trials for the top grade.

use super::{Hand, Timing, nudge};
use crate::game::{Action, End, Event, Lock, Panel, Table, Time};
use crate::rules::Kind;
use crate::rules::sets::{master, stepped};
use crate::rules::srs::Turn;

const ROW: u32 = 256;
const REPEAT_DELAY: u32 = 16;
const LOCK_DELAY: u32 = 30;
const ENTRY_DELAY: u64 = 30;
const ENTRY_DELAY_AFTER_CLEAR: u64 = 71;
const LAST_GHOST_LEVEL: u32 = 99;
/// By level.
#[rustfmt::skip]
const GRAVITY: [(u16, u16); 30] = [
    (0, 4), (30, 6), (35, 8), (40, 10), (50, 12), (60, 16), (70, 32), (80, 48), (90, 64), (100, 80),
    (120, 96), (140, 112), (160, 128), (170, 144), (200, 4), (220, 32), (230, 64), (233, 96), (236, 128), (239, 160),
    (243, 192), (247, 224), (251, 256), (300, 512), (330, 768), (360, 1024), (400, 1280), (420, 1024), (450, 768), (500, 5120),
];
/// A level, and the least score and the last frame to reach it with.
const TRIALS: [(u32, u64, u64); 3] = [(300, 12_000, 15_300), (500, 40_000, 27_000), (999, 126_000, 48_600)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Master {
    /// Frames since the direction was pressed.
    held_for: u32,
    fraction: u32,
    rest: u32,
    /// Rows that this piece has fallen under soft drop.
    soft: u32,
    trials_made: usize,
    has_failed: bool,
}

fn is_resting(table: &Table) -> bool {
    table.piece.is_some_and(|piece| !table.field.fits(piece.moved(0, -1)))
}

impl Master {
    fn fall(&mut self, table: &mut Table, is_soft: bool) {
        if is_resting(table) {
            (self.fraction, self.rest) = (0, self.rest + 1);
            return;
        }
        self.fraction += stepped(&GRAVITY, table.level).max(if is_soft { ROW } else { 0 });
        let rows = (0..self.fraction / ROW).take_while(|_| nudge(table, 0, -1)).count() as u32;
        self.fraction %= ROW;
        if rows > 0 {
            self.rest = 0;
        }
        if rows > 0 && is_soft {
            self.soft += rows;
            table.events.push(Event::SoftDrop);
        }
    }
}

impl Timing for Master {
    fn time_of(&self, frame: u64) -> Time {
        (frame * 50).div_ceil(3)
    }

    fn steer(&mut self, table: &mut Table, hand: Hand) {
        self.held_for = 0;
        nudge(table, hand.dx, 0);
    }

    fn spawn(&mut self, table: &mut Table, hand: Hand, kind: Kind) {
        let turns = [(Action::Ccw, Turn::Anticlockwise), (Action::Cw, Turn::Clockwise)];
        let held = turns.into_iter().find(|&(action, _)| hand.keys.contains(action)).map(|(_, turn)| turn);
        (self.fraction, self.rest, self.soft) = (0, 0, 0);
        table.piece = master::enter_turned(&table.field, kind, held);
        if table.piece.is_some() { self.fall(table, false) } else { table.finish(End::BlockOut) }
    }

    fn step(&mut self, table: &mut Table, hand: Hand, _: u64) -> Option<u32> {
        self.held_for = self.held_for.saturating_add(1);
        table.piece?;
        if hand.dx != 0 && self.held_for >= REPEAT_DELAY {
            nudge(table, hand.dx, 0);
        }
        let is_soft = hand.is_dropping();
        self.fall(table, is_soft);
        (is_resting(table) && (is_soft || self.rest >= LOCK_DELAY)).then_some(self.soft + u32::from(is_soft))
    }

    fn after_lock(&mut self, table: &mut Table, lock: Lock, frame: u64) -> u64 {
        if let Some(&(level, score, last_frame)) = TRIALS.get(self.trials_made)
            && table.level >= level
        {
            self.trials_made += 1;
            self.has_failed |= table.score < score || frame > last_frame;
            table.tally.has_top_grade = self.trials_made == TRIALS.len() && !self.has_failed;
        }
        frame + if lock.rows == 0 { ENTRY_DELAY } else { ENTRY_DELAY_AFTER_CLEAR }
    }

    fn dress(&self, table: &Table, panel: &mut Panel) {
        let piece = table.piece.filter(|_| table.level <= LAST_GHOST_LEVEL);
        panel.ghost = piece.map(|piece| piece.moved(0, -table.field.drop_distance(piece)));
        if is_resting(table) {
            panel.lock_left = (LOCK_DELAY.saturating_sub(self.rest) * 255 / LOCK_DELAY).max(1) as u8;
        }
    }
}
