//! The numbers that follow the cells in the packed buffer. Each is named here and nowhere else:
//! `scripts/lib/frame-reader.js` writes the JavaScript reader from this list.

use crate::game::{Panel, Time};
use crate::options::Goal;
use crate::replay::Session;
use crate::rules::{MAX_PREVIEWS, Piece};

/// A `number` or a `flag` takes one slot. Each list of `previews` comes after them, with a slot for each piece.
macro_rules! slots {
    (|$session:ident, $table:ident, $panel:ident, $revision:ident|
        $($name:ident: $kind:ident = $value:expr,)*;
        $($list:ident: previews = $read:expr,)*
    ) => {
        const SINGLES: usize = [$(stringify!($name)),*].len();
        const LISTS: &[fn(Option<Piece>) -> i64] = &[$($read),*];
        pub(super) const COUNT: usize = SINGLES + LISTS.len() * MAX_PREVIEWS;

        pub(super) fn values($session: &Session, $panel: &Panel, $revision: u32) -> [i64; COUNT] {
            let $table = $session.game().table();
            let mut values = [0; COUNT];
            let (singles, lists) = values.split_at_mut(SINGLES);
            singles.copy_from_slice(&[$($value as i64),*]);
            for (place, value) in lists.iter_mut().enumerate() {
                *value = LISTS[place / MAX_PREVIEWS]($panel.next[place % MAX_PREVIEWS]);
            }
            values
        }
    };
}

slots! {
    |session, table, panel, revision|
    time: number = table.time,
    score: number = table.score,
    lines: number = table.lines,
    level: number = table.level,
    pieces: number = table.pieces,
    // -1 if endless. In dig, garbage rows.
    lines_left: number = table.lines_left().map_or(-1, i64::from),
    current: number = kind_of(table.piece),
    // In half cells.
    centre_x: number = panel.centre.0,
    centre_y: number = panel.centre.1,
    // 255 down to 1 while the lock delay runs, else 0.
    lock_left: number = panel.lock_left,
    stack_height: number = table.field.stack_height(),
    combo: number = panel.combo,
    // A bit for each action.
    keys_held: number = session.game().keys().bits(),
    // Changes whenever the cells, hold or previews do.
    revision: number = revision,
    end: number = table.end.map_or(0, |end| end as i64),
    over: flag = table.end.is_some(),
    hold_enabled: flag = panel.hold_enabled,
    hold_used: flag = panel.hold_used,
    back_to_back: flag = panel.back_to_back,
    mode: number = table.mode,
    seed: number = session.seed(),
    attack: number = table.attack,
    hold: number = kind_of(panel.hold),
    hold_shape: number = shape_of(panel.hold),
    next_count: number = panel.next.iter().flatten().count(),
    // The preview that begins a bag, or -1.
    bag_start: number = session.game().bag_start().map_or(-1, |place| place as i64),
    can_undo: flag = session.game().can_undo(),
    can_redo: flag = session.game().can_redo(),
    goal: number = table.goal.map_or((0, 0), Goal::numbers).0,
    // The N of `lines-N`.
    goal_lines: number = table.goal.map_or((0, 0), Goal::numbers).1,
    keys: number = table.keys,
    faults: number = table.faults,
    // Time until the next garbage row, or -1.
    rise_in: number = until(table.rise_at(), table.time),
    // -1 if there is no limit.
    time_left: number = until(table.time_limit, table.time),
    // The day of a daily sprint, or -1.
    daily: number = session.options().daily().map_or(-1, i64::from),
    waiting: number = table.incoming.waiting(),
    // The part of `attack` that was left after cancelling.
    sent: number = table.incoming.sent,
    rules: number = table.rules,
    chain: number = table.chain.difficult(),
    // What breaking the chain would release, and what the last lock did.
    stored: number = table.chain.surge(),
    surge: number = table.tally.surge,
    // From 0, or -1.
    grade: number = table.grade().map_or(-1, i64::from),
    lines_by_four: number = table.tally.lines_by_four,
    drought: number = table.tally.drought,
    section_start: number = table.tally.sections.last().copied().unwrap_or(0),
    ;
    next: previews = kind_of,
    next_shape: previews = shape_of,
}

fn until(time: Option<Time>, now: Time) -> i64 {
    time.map_or(-1, |time| time.saturating_sub(now) as i64)
}

/// 1-7 for IJLOSTZ, or 0 for none.
pub(super) fn kind_of(piece: Option<Piece>) -> i64 {
    piece.map_or(0, |piece| piece.kind as i64)
}

/// A mask of a 4 × 4 box: bit `row * 4 + column`, with row 0 at the top.
pub(super) fn shape_of(piece: Option<Piece>) -> i64 {
    piece.map_or(0, |piece| piece.shape.mask().into())
}
