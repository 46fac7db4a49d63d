use super::Rulebook;
use crate::rules::{scoring, srs};

const LINES_A_LEVEL: u32 = 10;

pub const BOOK: Rulebook = Rulebook {
    is_framed: false,
    kicks: None,
    spawn: srs::spawn,
    enter: srs::enter,
    turn: srs::turn,
    spin: srs::spin,
    pick: None,
    has_soft_top: false,
    award: scoring::award,
    surge: |_| 0,
    start_levels: (1, 15),
    level_after: |start, _, lines, _| start + lines / LINES_A_LEVEL,
    level_on_spawn: |level| level,
    section: 1,
    last_level: None,
    grade: None,
};
